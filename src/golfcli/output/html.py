"""The rules and the scorecard as one self-contained HTML page that prints well."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape as _text
from itertools import groupby
from typing import Literal

from golfcli.cards.card import Card
from golfcli.cards.layout import into_rows
from golfcli.output.scorecard import Row, Scorecard
from golfcli.prose.page.model import Drawing, Item, Line, Page, Section
from golfcli.prose.results.breakdown import column_sums, remarks
from golfcli.prose.rules.summary import card_title
from golfcli.scoring.score import Score

_STYLE = """
@page { margin: 14mm; }
body { font: 11pt/1.4 system-ui, sans-serif; color: #111; background: #fff; max-width: 46em;
  margin: 1.5em auto; padding: 0 1em; overflow-wrap: anywhere; }
h1 { font-size: 1.7em; margin: 0 0 .3em; }
h2 { font-size: 1.1em; margin: 1.1em 0 .3em; border-bottom: 1px solid #bbb; }
p, ul { margin: .25em 0; }
ul { padding-left: 1.2em; }
section, tr { break-inside: avoid; }
table { border-collapse: collapse; margin: .5em 0; }
th, td { padding: .15em .7em; vertical-align: top; }
.list th { text-align: left; padding-left: 0; overflow-wrap: normal; }
.short { font-size: 1.15em; }
.short th { white-space: nowrap; }
.short tr > * { border-top: 1px solid #bbb; padding-block: .5em; }
.grid { border-collapse: separate; border-spacing: .3em; text-align: center; }
.grid td { padding: 0 .3em; }
.grid .card { border: 1px solid #555; border-radius: .3em; padding: .5em .3em; min-width: 1.8em; }
.red { color: #b00; }
.changed { background: #fff3c4; }
.rules { font-size: .85em; }
.scores { width: 100%; table-layout: fixed; text-align: center; }
.scores tr > * { border: 1px solid #555; padding: var(--room) .2em; }
.total, .subtotal, .won { font-weight: bold; }
.total > * { border-top-width: 2px; }
@media print { body { margin: 0; padding: 0; max-width: none; } }
"""
# What a printed sheet holds at full size. A larger card is shrunk to fit.
_SHEET_LINES, _SHEET_PLAYERS, _LINE_LETTERS = 38, 10, 95
_LINES_AROUND = 5  # for the title, the names and the remarks
_SMALLEST_SCALE = 0.3
_LEAST_PADDING, _MOST_PADDING = 0.05, 0.6  # in ems, above and below each number


def _document(title: str, body: Iterable[str]) -> str:
    head = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{_text(title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
    ]
    return "\n".join([*head, *body, "</body>\n</html>\n"])


def _tag(name: str, text: object, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{_text(str(text))}</{name}>"


def _table(rows: Iterable[Iterable[str]], style: str) -> str:
    body = "\n".join(f"<tr>{''.join(row)}</tr>" for row in rows)
    return f'<table class="{style}">\n{body}\n</table>'


def rules_html(page: Page) -> str:
    body = [_tag("h1", page.title), *(_tag("p", text) for text in page.intro)]
    for section in page.sections:
        body.append("<section>")
        if section.title:
            body.append(_tag("h2", section.title))
        body += [*_items(section), "</section>"]
    return _document(page.title, body)


def _marked(name: str, text: str, line: Line) -> str:
    if line.changed:
        return _tag(name, f"{text} *", "changed")
    return _tag(name, text)


def _kind_of(item: Item) -> Literal["labelled", "bullet", "picture"]:
    if not isinstance(item, Line):
        return "picture"
    return "labelled" if item.label else "bullet"


def _items(section: Section) -> Iterator[str]:
    for kind, run in groupby(section.items, _kind_of):
        items = list(run)
        lines = [item for item in items if isinstance(item, Line)]
        if kind == "labelled":
            rows = [[_marked("th", line.label, line), _tag("td", line.text)] for line in lines]
            yield _table(rows, "list" if section.title else "list short")
        elif kind == "bullet":
            yield "\n".join(["<ul>", *(_marked("li", line.text, line) for line in lines), "</ul>"])
        for item in items:
            if isinstance(item, Drawing):
                spots = [[_tag("td", spot, "card") for spot in row] for row in item.rows]
                yield _table(spots, "grid")
            elif isinstance(item, Score):
                yield from _example(item)


def _card(card: Card) -> str:
    return _tag("td", card.with_glyph, "card red" if card.colour == "red" else "card")


def _example(score: Score) -> Iterator[str]:
    layout = score.layout
    rows = into_rows(tuple(map(_card, layout.cards)), layout.height)
    if layout.height > 1:
        rows.append(tuple(_tag("td", text) for text in column_sums(score)))
    rows.append(tuple(_tag("th", points) for points in score.columns))
    yield _table(rows, "grid")
    yield from (_tag("p", remark) for remark in remarks(score))
    yield _tag("p", f"Total {score.total}", "total")


def _fitting_one_sheet(card: Scorecard, rules: list[str]) -> str:
    """The style that makes a card fill one printed sheet, and no more."""
    rules_lines = sum(len(text) // _LINE_LETTERS + 1 for text in rules)
    lines = _LINES_AROUND + rules_lines + len(card.rows)
    scale = min(1, _SHEET_LINES / lines, _SHEET_PLAYERS / len(card.players))
    spare_lines_a_row = (_SHEET_LINES - lines) / (len(card.rows) + 1)
    padding = min(_MOST_PADDING, max(_LEAST_PADDING, spare_lines_a_row * _MOST_PADDING))
    return f"font-size: {max(scale, _SMALLEST_SCALE):.0%}; --room: {padding:.2f}em"


def _card_row(row: Row, players: Sequence[str]) -> str:
    cells = [_tag("th", row.label)]
    for player, text in zip(players, row.texts, strict=True):
        cells.append(_tag("td", text, "won" if player in row.winners else ""))
    return f'<tr class="{row.kind}">{"".join(cells)}</tr>'


def card_html(card: Scorecard) -> str:
    title, rules = card_title(card.rules), card.heading
    names = "".join(_tag("th", name) for name in ["Hole", *card.players])
    body = [f'<main style="{_fitting_one_sheet(card, rules)}">', _tag("h1", title)]
    body += [_tag("p", text, "rules") for text in rules]
    body += ['<table class="scores">', f"<tr>{names}</tr>"]
    body += [_card_row(row, card.players) for row in card.rows]
    body.append("</table>")
    if card.remarks:
        body.append(_tag("p", " ".join(card.remarks)))
    return _document(title, [*body, "</main>"])
