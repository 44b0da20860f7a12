"""The rules page and the scorecard as Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from golfcli.cards.layout import into_rows
from golfcli.game.past import Kept
from golfcli.game.season import Season
from golfcli.output.scorecard import Scorecard
from golfcli.output.season import games_table, stats_table
from golfcli.prose.page.model import Drawing, Item, Line, Page
from golfcli.prose.results.breakdown import column_sums, remarks
from golfcli.prose.results.season import how_ranked
from golfcli.prose.rules.summary import card_title
from golfcli.scoring.score import Score

_SPECIAL = re.compile(r"[\\`*_\[\]<>|#&~$]")
_BLOCK_START = re.compile(r"^([0-9]*)([.)](?= |$)|[-+=](?=[-= ]|$))")


def escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def _paragraph(text: str) -> str:
    """Escaped text that cannot start a list or a rule either."""
    return _BLOCK_START.sub(r"\1\\\2", escape(text))


def _table(rows: Sequence[Iterable[str]], align: str) -> str:
    head, *body = (list(row) for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, [align] * len(head), *body])


def rules_page(page: Page) -> str:
    blocks = [f"# {escape(page.title)}", *map(_paragraph, page.intro)]
    for section in page.sections:
        if section.title:
            blocks.append(f"## {escape(section.title)}")
        for are_lines, items in groupby(section.items, lambda item: isinstance(item, Line)):
            between = "\n" if are_lines else "\n\n"
            blocks.append(between.join(map(_item, items)))
    return "\n\n".join(blocks) + "\n"


def _bullet(line: Line) -> str:
    text = _paragraph(line.text)
    if line.label:
        text = f"**{escape(line.label)}**: {escape(line.text)}"
    return f"- \\* {text}" if line.changed else f"- {text}"


def _item(item: Item) -> str:
    if isinstance(item, Line):
        return _bullet(item)
    if isinstance(item, Drawing):
        rows = (" ".join(f"[{spot:^3}]" for spot in row) for row in item.rows)
        return "\n".join(["```text", *rows, "```"])
    return "\n\n".join(_example(item))


def _example(score: Score) -> Iterator[str]:
    layout = score.layout
    if layout.cards:
        noun = "Column" if layout.height > 1 else "Card"
        rows = [[f"{noun} {number}" for number in range(1, layout.width + 1)]]
        for cards in into_rows(layout.cards, layout.height):
            rows.append([escape(card.with_glyph) for card in cards])
        if layout.height > 1:
            rows.append(column_sums(score))
        yield _table([*rows, [f"**{points}**" for points in score.columns]], ":-:")
    yield from map(_paragraph, remarks(score))
    yield f"**Total {score.total}**"


def card_page(card: Scorecard) -> str:
    rows = [["Hole", *map(escape, card.players)]]
    rows += [[str(row.label), *map(escape, row.texts)] for row in card.importable_rows]
    heading = [f"# {escape(card_title(card.rules))}", *map(_paragraph, card.heading)]
    return "\n\n".join([*heading, _table(rows, "--:"), *map(_paragraph, card.remarks)]) + "\n"


def _number_table(rows: Sequence[Sequence[str]]) -> str:
    return _table([map(escape, row) for row in rows], "--:")


def stats_page(season: Season) -> str:
    parts = []
    for ranking in season.rankings:
        parts += [f"## {escape(ranking.variant)}", _number_table(stats_table(ranking))]
        parts.append(how_ranked(ranking))
    return "\n".join(f"{part}\n" for part in parts)


def games_page(games: Sequence[Kept]) -> str:
    return _table([map(escape, row) for row in games_table(games)], ":--") + "\n"
