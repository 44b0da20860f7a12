"""The summary: enough to start playing, on one screen."""

import textwrap

from golfcli.prose.page.model import Item, Line, Page, Section
from golfcli.prose.rules import setup
from golfcli.prose.rules.outline import outline
from golfcli.prose.rules.sentence import Sentence, brief_texts, own_words
from golfcli.rules.model import Ruleset

_SCREEN_LINES = 22  # between the title and the last line
_TEXT_WIDTH = 72  # beside the labels, on 80 columns


def short_card(rules: Ruleset, choice: str, players: int | None = None) -> Page:
    """`choice` is the arguments that choose these rules."""
    rows: dict[str, list[Sentence]] = {"Aim": [setup.overview()]}
    for chapter in outline(rules, players):
        rows.setdefault(chapter.label, []).extend(chapter.sentences)
    del rows[""]
    # Where the screen is full, a ruleset's extra rules wait for the whole page, the last first.
    extras = [*rules.play.extra.values(), own_words(rules, "rearranging")]
    left_out: list[str | None] = []
    while _height(texts := _texts(rows, left_out)) > _SCREEN_LINES and extras:
        left_out.append(extras.pop())
    items: list[Item] = [Line(text, label) for label, text in texts.items() if text]
    items.append(Line(f"golf rules {choice}", "More"))
    title = f"{rules.title}, with house rules" if rules.changes_beyond_title else rules.title
    return Page(rules, title, [], [Section("short", "", items)], players)


def _texts(rows: dict[str, list[Sentence]], left_out: list[str | None]) -> dict[str, str]:
    return {
        label: " ".join(text for text in brief_texts(row) if text not in left_out)
        for label, row in rows.items()
    }


def _height(texts: dict[str, str]) -> int:
    return sum(len(textwrap.wrap(t, _TEXT_WIDTH, break_on_hyphens=False)) for t in texts.values())
