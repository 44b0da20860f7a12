"""The summary: everything that scores, and a hole from start to end."""

import textwrap

from golfcli.prose.page.model import Item, Line, Page, Section
from golfcli.prose.rules.names import title_in_words
from golfcli.prose.rules.outline import outline
from golfcli.prose.rules.sentence import Sentence, brief_texts
from golfcli.rules.model import Ruleset

_SCREEN_LINES = 23  # under the title
_TEXT_WIDTH = 69  # beside the labels, on 80 columns


def short_card(rules: Ruleset, players: int | None = None) -> Page:
    chapters = {each.label: list(each.sentences) for each in outline(rules, players) if each.label}
    rows = {label: " ".join(brief_texts(row)) for label, row in chapters.items()}
    if sum(len(textwrap.wrap(text, _TEXT_WIDTH)) for text in rows.values()) > _SCREEN_LINES:
        for label, row in chapters.items():
            rows[label] = " ".join(brief_texts(_cut_short(each, rules) for each in row))
    items: list[Item] = [Line(text, label) for label, text in rows.items() if text]
    return Page(rules, title_in_words(rules), [], [Section("short", "", items)], players)


def _cut_short(sentence: Sentence, rules: Ruleset) -> Sentence:
    """Keep only the first sentence of an extra rule, and leave its details to the full page."""
    first, more, _ = sentence.text.partition(". ")
    if more and sentence.text in rules.play.extra.values():
        return sentence._replace(brief=f"{first}.")
    return sentence
