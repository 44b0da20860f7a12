"""The one parser of an entry, for arguments, lines, the prompt and the API: whose hand is it?"""

import csv
import re
from collections.abc import Sequence

from golfcli.errors import GolfError
from golfcli.game.entering.marks import OUT, split_mark
from golfcli.game.entries import MINUS, Labelled, hand_named, is_total
from golfcli.game.players import called, starting_with
from golfcli.notation.lookalikes import is_card_like, is_name
from golfcli.notation.parse import split_named
from golfcli.notation.runs import card_counts, cards_in_run
from golfcli.notation.split import FIELD_MARKS, has_label, words_in
from golfcli.rules.model import Ruleset
from golfcli.text.normalise import check_printable
from golfcli.text.numbers import is_number, read_number

_LONGEST_NAME = 4  # words, for a seated player's name with no mark after it
# As in "• Ann: 13". A dash or a star may be a spot, so it counts only before a name and its colon.
_BULLET = re.compile(r"^\s*(?:[•◦▪‣·]\s*|[-*] +(?=[^\W\d_][^:]*:))")


def split_entry(
    text: str, rules: Ruleset, players: Sequence[str] = (), *, totals: bool = True
) -> tuple[str | None, str]:
    """The name, if there is one, and the hand.

    A name ends at a colon or an equals sign. With neither, it is a seated player's name, or a
    first field or word that is no card and leaves a whole hand. Where `totals` are taken, one
    number is a whole hand too.
    """
    text = _BULLET.sub("", text)
    if in_field := _name_in_first_field(text, rules, players, totals):
        return in_field
    if has_label(text):
        return split_named(text, rules)
    name, equals, hand = text.rpartition("=")
    if equals and (called(name, players) or is_name(name, rules)):
        return split_named(f"{name}:{hand}", rules)
    return _name_in_first_words(text, rules, players, totals) or (None, text)


def split_layout(text: str, rules: Ruleset) -> tuple[str | None, str]:
    """The name, if there is one, and the cards, where a hand cannot be given as a number."""
    return split_entry(text, rules, totals=False)


def split_marked_entry(
    text: str, rules: Ruleset, players: Sequence[str] = ()
) -> tuple[str | None, str]:
    """The name and the hand, where the hand keeps any "out" that follows it."""
    unmarked, is_marked = split_mark(text, rules)
    if not is_marked:
        return split_entry(text, rules, players)
    if is_plainly_a_name(unmarked, rules) and starting_with(unmarked, players):  # "bob out"
        return clean_name(unmarked), OUT
    name, hand = split_entry(unmarked, rules, players)
    return name, f"{hand} {OUT}"


def split_entries(
    entries: Sequence[str | Labelled], rules: Ruleset, players: Sequence[str] = ()
) -> list[Labelled]:
    """The entries, with a name and a hand found in each that is still one text."""
    labelled: list[Labelled] = []
    for entry in entries:
        if not isinstance(entry, str):
            labelled.append(entry)
            continue
        name, hand = split_marked_entry(entry, rules, players)
        if not hand.strip():
            raise GolfError(
                "an entry is empty", 'quote each entry whole: "Ann: 7 7 K Q 2 5" "Bob: 9"'
            )
        labelled.append((name, hand))
    return labelled


def clean_name(name: str) -> str | None:
    return check_printable(" ".join(name.split())) or None


def is_plainly_a_name(word: str, rules: Ruleset) -> bool:
    """Whether a word with no mark after it can only be a name."""
    is_part_of_a_hand = (
        is_card_like(word, rules) or cards_in_run(word, rules) or hand_named(word, rules)
    )
    return word[:1].isalpha() and not is_part_of_a_hand and word.lower() != MINUS


def _is_whole_hand(text: str, rules: Ruleset, totals: bool) -> bool:
    if totals and (is_total(text) or hand_named(text, rules)):
        return True
    return rules.grid.cells in card_counts(words_in(text), rules)


def _name_in_first_field(
    text: str, rules: Ruleset, players: Sequence[str], totals: bool
) -> tuple[str | None, str] | None:
    """Split a row of a spreadsheet, such as Ann,7,7,K,Q,2,5."""
    for mark in FIELD_MARKS:
        if mark not in text or re.search("[\r\n]", text):
            continue
        name, *fields = map(
            str.strip, next(csv.reader([text], delimiter=mark, skipinitialspace=True))
        )
        if has_label(name) and not text.startswith('"'):
            return None
        hand = ";".join(fields).rstrip(";")
        is_seated = len(name) > 1 and not is_number(name) and called(name, players)
        if not hand or has_label(hand) or not (is_seated or is_name(name, rules)):
            continue
        if totals and is_number(hand):
            return clean_name(name), str(read_number(hand))
        if is_seated:
            return clean_name(name), hand
        # Where a hand may be any size, no count would show that this field was a mistyped card.
        is_sure = rules.grid.fixed or (is_plainly_a_name(name, rules) and len(name.split()) < 3)
        if is_sure and _is_whole_hand(hand, rules, totals):
            return clean_name(name), hand
    return None


def _name_in_first_words(
    text: str, rules: Ruleset, players: Sequence[str], totals: bool
) -> tuple[str | None, str] | None:
    """Split an entry with only a space after its name, such as Ann 13."""
    words = text.split(" ")
    for length in range(min(_LONGEST_NAME, len(words) - 1), 0, -1):
        name, hand = " ".join(words[:length]), " ".join(words[length:]).strip()
        if hand and name[:1].isalpha() and len(name) > 1 and called(name, players):
            return clean_name(name), hand
    name, _, hand = text.strip().partition(" ")
    if hand and name.isalnum() and is_plainly_a_name(name, rules):
        is_seated = len(starting_with(name, players)) == 1
        if is_seated or _is_whole_hand(hand, rules, totals):
            return clean_name(name), hand
    return None
