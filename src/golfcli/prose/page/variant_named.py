"""Telling the variant from the question, among the arguments of golf rules."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcli.cards.card import find_card, spellings
from golfcli.errors import GolfError
from golfcli.prose.page.terms import terms_of, words_of
from golfcli.rules import find
from golfcli.text.english import NUMBER_WORDS, nearest, quoted

_ALIKE_ENOUGH = 0.8


class Asked(NamedTuple):
    variant: str | None
    question: str  # empty where the whole page is wanted


def split_variant(arguments: Sequence[str]) -> Asked:
    """The first argument names the variant; or else a built-in game's name in the question does."""
    first, *rest = arguments
    text = " ".join(arguments)
    with find.remembering_folders():
        if find.look_up(text):  # a title, such as Play Nine
            return Asked(text, "")
        if _is_a_file(first) or (find.look_up(first) and not _is_a_count_or_a_card(first, rest)):
            return _asked(first, " ".join(rest))
    if named := find.built_in_named_in(text):
        return _asked(*named)
    _check_for_a_misspelt_game(text)
    return Asked(None, text)


def _check_for_a_misspelt_game(text: str) -> None:
    """Refuse "jokers in cabbo", so that another game does not answer."""
    games = find.files_in(find.BUILT_IN).keys() - NUMBER_WORDS
    for word in words_of(text):
        if game := nearest(word, sorted(games), _ALIKE_ENOUGH):
            raise GolfError(f"there is no variant named {quoted(word)}", f"did you mean {game}?")


def _is_a_file(argument: str) -> bool:
    """A question may hold a slash too, between its words or a layout's rows."""
    return argument.lower().endswith(".toml") or (find.is_path(argument) and " " not in argument)


def _is_a_count_or_a_card(first: str, rest: Sequence[str]) -> bool:
    """Whether a number starts words with no quotes: four of a kind, or 9 9 K 4 A J."""
    starts_a_layout = first.isdigit() and all(find_card(w, spellings(())) for w in rest[:2])
    return rest[:1] == ["of"] or starts_a_layout


def _asked(variant: str, words: str) -> Asked:
    """A word or two of filler, as in "cabo rules" or "nine card golf", asks nothing."""
    is_idle = set(terms_of(words)) <= {"card"} and len(words.split()) <= 2 and words.upper() != "A"
    return Asked(variant, "" if is_idle else words)
