"""The lines above the first hand, or above a scorecard."""

import re

from golfcli.game.entries import hand_named, is_total
from golfcli.notation.lookalikes import card_share
from golfcli.notes import Note
from golfcli.questions import Choice, Question, ask
from golfcli.reading.headings import read_heading
from golfcli.reading.record import ReadOptions
from golfcli.rules import find
from golfcli.rules.model import Ruleset
from golfcli.text.english import quoted

# A word that heads a page and that nobody is called, or a year.
_PAGE_WORD = re.compile(
    r"(?i)\b(?:golf|table|cup|league|club|tournament|scorecard|night|evening|date|played|tonight"
    r"|(?:game|hole|round|deal|hand|card|score|result|rule)s?"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:19|20)\d\d)\b"
)
_NO_CARDS = re.compile(r" at |\w+['\u2019]s\b")  # as in "Supper at Jack's"
_DATE_OR_TIME = re.compile(r"\d+(?:[/.-]\d+){1,2}|\d+:\d\d")


def is_caption(line: str) -> bool:
    """Whether a line is such as "Hole 2", which may also stand between hands."""
    is_worded = re.fullmatch(r"[^\W\d_]{3,} #?\d+", line.strip()) is not None
    return is_worded and read_heading(line).hole_number is not None


def is_title(line: str, options: ReadOptions) -> bool:
    """In a hole, only a word of the page makes a title, since any other may be a player's name."""
    rules, line = options.rules, _NO_CARDS.sub(" ", line)
    undated = _DATE_OR_TIME.sub(" ", line)
    has_page_word = _PAGE_WORD.search(line) is not None
    if named := re.match(r".*?[:\uff1a=]\s*(.*)", undated.rstrip()):
        hand = named[1]
        is_entry = is_total(hand) or hand_named(hand, rules) or card_share(hand, rules) > 1 / 2
        return has_page_word and not is_entry
    if has_page_word:
        return card_share(undated, rules) <= 1 / 2
    return not options.is_hole and card_share(line, rules) < 1 / 3


def title_note(line: str, number: int) -> Note:
    return Note(f"skipped as a title: {quoted(line.strip())}", number, "titles skipped")


def confirm_rules(title: str, rules: Ruleset) -> None:
    """Ask about a title that names another variant, where none was chosen."""
    named, _ = find.built_in_named_in(title) or (None, title)
    if named not in (None, rules.name):
        choices = [Choice(name, f"the rules of {name}") for name in (str(named), rules.name)]
        ask(Question(f"the title {quoted(title.strip())} names {named}", choices, "variant"))
