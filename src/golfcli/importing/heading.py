"""What the lines above a card's table say of its rules and its date."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.questions import Choice, Question, ask
from golfcli.reading.table.cells import MARKDOWN, split_cells
from golfcli.reading.titles import confirm_rules
from golfcli.rules import find
from golfcli.rules.load import load
from golfcli.rules.model import Ruleset
from golfcli.rules.stored import for_a_game
from golfcli.text.dates import date_in
from golfcli.text.normalise import comma_list, folded

_MOST_LINES = 12
_OWN_TITLE = re.compile(r"(?P<title>.+): (?:(?P<holes>\d+) holes?|until \D*(?P<end>\d+).*)")


class CardHeading(NamedTuple):
    titles: list[str]
    house: list[str]
    date: str


def read_card_heading(lines: Sequence[str], titles: Sequence[str]) -> CardHeading:
    """`titles` are the rows above the header, which a Markdown heading is not among."""
    marked = takewhile(lambda line: not line.startswith(MARKDOWN), lines[:_MOST_LINES])
    headings = [line[: limits.LINE_BYTES].strip("# ") for line in marked if line.startswith("#")]
    texts = [split_cells(text, MARKDOWN)[0] for text in headings if "," not in text] + list(titles)
    house = [found[1] for text in texts if (found := re.match(r"(?i)house rules:(.+)", text))]
    date = next(filter(None, map(date_in, texts)), "")
    return CardHeading(texts, " ".join(comma_list(house)).split(), date)


def confirm_card_rules(heading: CardHeading, rules: Ruleset, title: str) -> None:
    """Ask if a card names other rules than these, whose own card would have this title."""
    own = _OWN_TITLE.fullmatch(heading.titles[0]) if heading.titles else None
    if own is None:
        confirm_rules(" ".join(heading.titles[:1]), rules)
        return
    is_same_house = set(map(folded, heading.house)) == set(map(folded, for_a_game(rules).changes))
    if folded(own[0]) == folded(title) and is_same_house:
        return
    choices = [Choice(rules.name, f"the rules given: {rules.full_title}")]
    with suppress(GolfError):  # since the card may be of rules that are not at hand
        choices.insert(0, Choice(_rules_of(own, heading.house), "the card's own rules"))
    named = ", ".join([own[0], *heading.house])
    ask(Question(f"this card is headed with other rules: {named}", choices, "variant"))


def _rules_of(own: re.Match[str], house: list[str]) -> str:
    """The variant and its changes, a word each."""
    name = find.name_of(find.find_variant(own["title"]))
    usual = load(name).game
    if own["holes"] and int(own["holes"]) != usual.holes:
        house = [*house, f"holes={own['holes']}"]
    elif own["end"] and int(own["end"]) not in (usual.until_reaches, usual.until_passes):
        house = [*house, f"play-to={own['end']}"]
    return " ".join([name, *house])
