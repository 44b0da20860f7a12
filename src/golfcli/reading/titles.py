"""The one rule for titles: a line is one only if it is neither a hand nor an attempt at one."""

import re
from collections.abc import Callable
from itertools import groupby

from golfcli.errors import GolfError
from golfcli.game.entries import read_entry
from golfcli.notation.lookalikes import card_share, is_card, is_card_like
from golfcli.notation.runs import card_counts
from golfcli.notation.split import has_label, split_label, words_in
from golfcli.notes import Note
from golfcli.reading.record import ReadOptions
from golfcli.reading.vocabulary import DATES, GAMES, HOLES, PAGE_WORDS, read_heading
from golfcli.text.english import NUMBER_WORDS, quoted
from golfcli.text.numbers import is_number

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# Times, dates and ordinals, whose numbers are neither cards nor a total.
_WHEN = re.compile(
    "|".join(
        [
            r"\b\d{1,2}(?::\d\d)+\b",
            r"\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|(?:19|20)\d\d)\b",
            rf"\b\d\d?(?:st|nd|rd|th)? {_MONTH}\b",
            r"\b\d+(?:st|nd|rd|th)\b",
        ]
    ),
    re.IGNORECASE,
)
_POSSESSIVE = re.compile(r"[^\W\d_]{2,}['\u2019]s\b")  # Jack's is somebody's, and no card
_COUNTED = "|".join(sorted((HOLES | GAMES) - {"hand", "hands", "turn"} | {"table"}))
# Such as "Hole 2". Day is somebody's name too, so it counts only at the start of a line.
_NUMBERED = re.compile(
    rf"(?i)(\b(?:{_COUNTED})|^(?:{'|'.join(sorted(DATES))})) *#? *"
    rf"(?:\d+|{'|'.join(NUMBER_WORDS)})(?: of \d+)?\b"
)


def title_note(line: str, number: int) -> Note:
    return Note(f"skipped as a title: {quoted(line.strip())}", number, kind="titles skipped")


def is_caption(line: str) -> bool:
    """Whether a line only says which hole or game comes next. Such a line may stand anywhere."""
    if not _NUMBERED.search(line):
        return False
    return not re.search(r"\w", _WHEN.sub("", _NUMBERED.sub("", line)))


def is_title(line: str, following: Callable[[], str], options: ReadOptions) -> bool:
    """Whether a line above the first hand can be skipped. `following` gives the line after it."""
    if not line.replace("\t", " ").replace("\xa0", " ").isprintable() and has_label(line):
        return False  # a label with a control character, which is an error to report
    line = _POSSESSIVE.sub("someone", line.replace("\t", " "))
    undated = _WHEN.sub("", line)
    if _has_page_word(line):  # "Golf night 12/28"; elsewhere, 3/4 may be two rows of cards
        undated = re.sub(r"(?<=[^\W\d_]{3} )\d\d?/\d\d?(?:/\d\d)?$", "", undated)
    if not words_in(undated) or (is_caption(line) and not has_label(line)):
        return True
    if _is_a_hand(line, options):
        return False
    label, rest = split_label(undated)
    if label is None:
        return not _attempts_a_hand(_NUMBERED.sub(r"\1", rest), options, dated=undated != line)
    heads_a_page = _has_page_word(label) and not re.match(r"(?i)player \S", label)
    if heads_a_page:  # "Venue: the cabin"
        return card_share(rest, options.rules) < 1 / 2
    if options.is_hole:
        return False  # skipping it would drop a player from the hole
    if words_in(rest):
        return card_share(rest, options.rules) == 0 and len(words_in(rest)) > 1
    # A lone label is the name for the next line, unless that is blank or has its own.
    return not following().strip() or (has_label(following()) and " " in label)


def _has_page_word(text: str) -> bool:
    return any(word in PAGE_WORDS or word[:-1] in PAGE_WORDS for word in read_heading(text).words)


def _is_a_hand(line: str, options: ReadOptions) -> bool:
    try:
        name, hand = options.split_entry(line)
        is_numbered_title = name and not has_label(line) and _has_page_word(name)
        if is_numbered_title or (is_number(hand) and not options.is_hole):
            return False
        read_entry(hand, options.rules)
    except GolfError:
        return False
    return True


def _attempts_a_hand(text: str, options: ReadOptions, *, dated: bool) -> bool:
    """Whether a line with no label has enough cards, or what look like cards, to be a bad hand."""
    rules, words = options.rules, words_in(text)
    heads_a_page = dated or _has_page_word(text)
    cards = [word for word in words if is_card(word, rules)]
    if 2 * len(cards) >= len(words) or card_share(text, rules) > 1 / 2:
        return True
    if options.is_hole and re.search(r"\d(?!-card)", text):
        return True
    for are_cards, run in groupby(words, lambda word: is_card_like(word, rules)):
        if are_cards and card_counts(list(run), rules)[0] > 2:
            return True
    if heads_a_page:
        return False
    if options.is_hole:
        could_be_name = len(words) == 1 or (len(words) == 2 and text.istitle())
        return could_be_name or card_share(text, rules) > 0
    # Where one card can be a hand, a name and a card are an entry with no colon.
    return len(cards) > 1 or (not rules.grid.fixed and is_card(words[-1], rules))
