"""Telling a title or a name from an attempt at a hand, even one that was mistyped."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from golfcli.cards.card import GAP, find_card, spellings
from golfcli.cards.layout import EMPTY
from golfcli.notation.runs import cards_in_run
from golfcli.notation.split import has_label, split_label, words_in
from golfcli.reading.record import Wanted
from golfcli.rules.model import Ruleset
from golfcli.text.english import NUMBER_WORDS
from golfcli.text.normalise import folded

_RANK = r"(?:10|[2-9atjqk])"
_SUIT = "[cdhs♣♦♥♠]"
_MISTYPED = re.compile(
    "|".join(
        [
            r"[+-]?[0-9]{1,3}(?:\.0*)?\D{0,2}",  # 11, 5Z, 7.0
            r"[ajqk]\D",  # KX
            f"{_SUIT}{_RANK}",  # H7
            f"(?:{_RANK}{_SUIT}?[-_.+]?){{4,}}",  # 7-7-K-Q
            r"(?=.*[0-9])(?=.*[ajqk])(?:[0-9atjqkcdhs]{3,}.?[0-9atjqkcdhs]*)",  # 77KQ1Z
            r"[?*x_]+|#.+",  # a hidden card, or a spreadsheet's #N/A
            f"(?:{'|'.join(NUMBER_WORDS[1:])}|eleven|twelve|\\w+teen|twenty|thirty|zero|ace|jack|queen|king|joker)s?",
        ]
    )
)
_LONGEST_WORD = 300
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_WHEN = re.compile(
    "|".join(
        [
            r"\b\d{1,2}(?::\d\d)+\b",
            r"\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|(?:19|20)\d\d)\b",
            rf"\b\d\d?(?:st|nd|rd|th)? {_MONTH}\b",
        ]
    ),
    re.IGNORECASE,
)
_SOME_TIME = "Then"  # stands in for a date, whose numbers are neither cards nor a total
_COUNTED = "hole|round|game|deal|table|week|night|^day"
_NUMBERED = re.compile(
    rf"\b({_COUNTED}) *#? *(?:\d+|{'|'.join(NUMBER_WORDS)})(?: of \d+)?\b", re.IGNORECASE
)
# Words that head a page, and that nobody is called.
_TITLE_WORD = re.compile(
    rf"\b(?:(?:{_COUNTED}|date|time|place|venue|title|note|rule|variant|player|score|result|hand"
    r"|layout|card|total|winner|dealer|ender|golf|cup|league|club|tournament|scorecard|today)s?"
    r"|location|event|host|session|season|match|author|source|generated|exported|played"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|entries|tonight)\b",
    re.IGNORECASE,
)


def is_card(word: str, rules: Ruleset) -> bool:
    known = find_card(word, rules.deck.spellings) or find_card(word, spellings(()))
    return known is not None or folded(word) in (EMPTY, *[GAP.rank] * rules.grid.empty_spots)


def is_card_like(word: str, rules: Ruleset) -> bool:
    if is_card(word, rules) or _MISTYPED.fullmatch(folded(word)[:_LONGEST_WORD]):
        return True
    if cards_in_run(word, rules):
        return not word.islower() or not word.isalpha()
    return bool(get_close_matches(folded(word), rules.deck.own_cards, n=1, cutoff=0.65))


def card_share(text: str, rules: Ruleset) -> float:
    """The share of the words that are cards, or look like mistyped ones."""
    words = words_in(text)
    return sum(is_card_like(word, rules) for word in words) / len(words) if words else 0


def is_name(field: str, rules: Ruleset) -> bool:
    """Whether a field cannot be a card too many. Jo and Al are names; Jack and 11 are not."""
    return any(word[0].isalpha() and not is_card(word, rules) for word in words_in(field))


def is_footer(label: str) -> bool:
    """Whether a label belongs to the page, although a number follows it."""
    return folded(label) in ("total", "totals", "sum", "hole", "round", "game", "date", "players")


def is_title(line: str, following: Callable[[], str], wanted: Wanted) -> bool:
    """Whether a line above the first hand can be skipped. `following` gives the line after it."""
    rules = wanted.rules
    if not line.replace("\t", " ").replace("\xa0", " ").isprintable() and has_label(line):
        return False
    line = re.sub(r"(?i)\b\d+(?:st|nd|rd|th)\b", "", _WHEN.sub(_SOME_TIME, line))
    if set(words_in(line)) == {_SOME_TIME}:
        return True
    label, rest = split_label(line.replace("\t", " "))
    if label is None:
        return _is_plain_title(_NUMBERED.sub(r"\1", rest), wanted)
    heads_a_page = bool(_TITLE_WORD.search(label)) and not re.match(r"(?i)player \S", label)
    if not words_in(rest):
        return heads_a_page or _heads_no_cards(label, following(), wanted)
    if heads_a_page:
        return card_share(rest, rules) < 1 / 2
    return not wanted.totals and card_share(rest, rules) == 0 and len(words_in(rest)) > 1


def _heads_no_cards(label: str, following: str, wanted: Wanted) -> bool:
    """Whether a lone label is neither the name for the next line nor a player with no hand."""
    if wanted.totals:
        return False
    return not following.strip() or (has_label(following) and " " in label)


def _is_plain_title(text: str, wanted: Wanted) -> bool:
    rules, words = wanted.rules, words_in(text)
    heads_a_page = bool(_TITLE_WORD.search(text))
    if wanted.totals:  # a skipped entry would drop a player from the hole
        has_number = re.search(r"\d(?!-card)", text) is not None
        could_be_name = len(words) <= 2 and (text.istitle() or len(words) == 1)
        if has_number or (not heads_a_page and (could_be_name or card_share(text, rules))):
            return False
    cards = sum(is_card(word, rules) for word in words)
    if 2 * cards >= len(words) > 0 or (cards > 1 and not heads_a_page):
        return False
    return card_share(text, rules) <= 1 / 2
