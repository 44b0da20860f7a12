"""Finding the variant among the words of a question."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from golfcli.cards.card import find_card, spellings
from golfcli.errors import GolfError
from golfcli.prose.page.terms import FILLER, ONLY_IN_PHRASES, synonym_words, with_synonyms
from golfcli.rules import find
from golfcli.text.english import NUMBER_WORDS, nearest, quoted
from golfcli.text.normalise import folded

_LONGEST_NAME = 5  # words, as in "Cabo with a standard deck"
_ALIKE_ENOUGH = 0.8
_QUESTION_STARTS = {"who", "what", "whats", "when", "where", "which", "how", "can", "may", "do"}
_SMALL_WORDS = FILLER | ONLY_IN_PHRASES - {"1", "2", "3"}


class Asked(NamedTuple):
    variant: str | None
    question: str  # empty where the whole page is wanted


def is_number_word(word: str) -> bool:
    return word.isdigit() or word.removesuffix("s") in NUMBER_WORDS


def _is_file(argument: str, place: int) -> bool:
    """Whether an argument is a ruleset's path, and not words such as "up/down"."""
    if argument.lower().endswith(".toml"):
        return True
    looks_like_one = find.is_path(argument) and " " not in argument and place == 0
    return looks_like_one or (find.is_path(argument) and os.path.isfile(argument))  # noqa: PTH113


def bare(word: str) -> str:
    """A word without what may cling to a name, as in "cabo?", "Skyjo's" or "skyjo-style"."""
    return re.sub(r"^[^\w-]+|(['\u2019]s|-style|-like)?[^\w]*$", "", folded(word))


def _number_chooses(words: list[str], place: int, arguments: Sequence[str]) -> bool:
    """Whether a number word at this place is a variant, as against a card or a count."""
    if place == 0 and len(arguments[0].split()) == 1 and len(arguments) > 1 and len(words) > 1:
        before_a_question = " " in arguments[1].strip() or words[1] in _QUESTION_STARTS
        if before_a_question:
            return True
    near = words[max(place - 2, 0) : place + 3]
    if sum(find_card(word, spellings(())) is not None for word in near) > 2:  # 9 9 K 4 A J
        return False
    others = [*words[:place], *words[place + 1 :]]
    follows_a_count = place > 0 and words[place - 1] in ("two", "three", "2", "3")
    return not follows_a_count and all(w not in _SMALL_WORDS or w == "rules" for w in others)


def _names_among(words: list[str], arguments: Sequence[str]) -> list[tuple[int, int]]:
    """Where each variant's name starts and ends, with those that are only a number last."""
    names, numbers = [], []
    place = 0
    while place < len(words):
        length = _name_length(words[place : place + _LONGEST_NAME], words[:place])
        if length == 1 and is_number_word(words[place]):
            if _number_chooses(words, place, arguments):
                numbers.append((place, place + 1))
        elif length:
            names.append((place, place + length))
        place += length or 1
    return names + numbers


def _name_length(words: list[str], before: list[str]) -> int:
    """How many of these words make a variant's name or title. 0 if they do not start with one."""
    for length in range(len(words), 0, -1):
        name = words[:length]
        # "four pairs" asks about pairs in four-card Golf, and "play nine card" names no Play Nine.
        keyword_follows = length == 2 and is_number_word(name[0]) and name[1] != "card"
        is_a_verb = name[0] == "play" and (words[2:3] in (["card"], ["holes"]) or "we" in before)
        if not (keyword_follows or is_a_verb) and find.look_up("-".join(name)):
            return length
    return 0


def _sound(word: str) -> str:
    return re.sub("^k", "c", word)  # Kabo


def _check_near_misses(words: list[str], arguments: Sequence[str]) -> None:
    """Refuse a word that is nearly a variant's name, so that the wrong game never answers."""
    names = [name for name in find.variant_names() if not name.isdigit()]
    for place, word in enumerate(words):
        if len(word) < 4 or word in _SMALL_WORDS or word in synonym_words() or word in names:
            continue
        same_start = [name for name in names if _sound(name)[0] == _sound(word)[0]]
        shuffled = [name for name in same_start if sorted(name) == sorted(word)]
        alike = (nearest(form, same_start, _ALIKE_ENOUGH) for form in (word, _sound(word)))
        name = next(filter(None, [*alike, *shuffled]), None)
        if name is None or word in find.house_rule_files():
            continue
        before_card = words[place + 1 : place + 2] == ["card"]
        if not is_number_word(name) or before_card or _number_chooses(words, place, arguments):
            raise GolfError(f"there is no variant named {quoted(word)}", f"did you mean {name}?")


def split_variant(arguments: Sequence[str]) -> Asked:
    """The variant that some of the words name, if any, and the question that the rest make."""
    for place, argument in enumerate(arguments):
        if _is_file(argument, place):
            return Asked(argument, " ".join([*arguments[:place], *arguments[place + 1 :]]))
    typed = " ".join(arguments).split()
    words = [bare(word) for word in typed]
    with find.remembering_folders():
        spans = _names_among(words, arguments)
        if not spans:
            _check_near_misses(words, arguments)
            return Asked(None, " ".join(typed))
    start, end = spans[0]
    rest = [*typed[:start], *typed[end:]]
    asks_something = any(term not in FILLER for term in with_synonyms(list(map(bare, rest))))
    asks_something |= len(rest) > 2  # "explain the rules of"
    is_a_card = rest in (["A"], ["a"])
    return Asked("-".join(words[start:end]), " ".join(rest) if asks_something or is_a_card else "")
