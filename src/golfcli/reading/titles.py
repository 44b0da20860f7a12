"""Telling a title or a name from cards, even from cards that were mistyped."""

import re
from collections.abc import Callable

from golfcli.cards.card import find_card, spellings
from golfcli.cards.layout import EMPTY
from golfcli.notation.split import after_label, has_label, words_in
from golfcli.reading.headings import likeliest_mark, numbered_columns, split_fields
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
            f"(?:{_RANK}{_SUIT}?[-_.+]?){{4,}}",  # 7H7SKQ25
            r"[?*x]+|#.+",  # a hidden card, or a spreadsheet's #N/A
            f"(?:{'|'.join(NUMBER_WORDS[1:])}|ace|jack|queen|king|joker)s?",
        ]
    )
)
_CLOCK_TIME = re.compile(r"\b[0-9]{1,2}(:[0-9]{2})+\b")


def is_card(word: str, rules: Ruleset) -> bool:
    known = find_card(word, rules.deck.spellings) or find_card(word, spellings(()))
    return known is not None or folded(word) == EMPTY


def is_card_like(word: str, rules: Ruleset) -> bool:
    return is_card(word, rules) or _MISTYPED.fullmatch(folded(word)) is not None


def _share(words: list[str], test: Callable[[str, Ruleset], bool], rules: Ruleset) -> float:
    return sum(test(word, rules) for word in words) / len(words) if words else 0


def could_be_cards(text: str, rules: Ruleset) -> bool:
    return _share(words_in(text), is_card_like, rules) >= 1 / 2


def is_name(field: str, rules: Ruleset) -> bool:
    """Whether a field cannot be a card too many. Jo and Al are names; Jack and 11 are not."""
    return any(word[0].isalpha() and not is_card(word, rules) for word in words_in(field))


def is_title(line: str, rules: Ruleset) -> bool:
    line = _CLOCK_TIME.sub("time", line)
    if has_label(line) and could_be_cards(after_label(line), rules):
        return False
    words = words_in(line)
    fields = [field for field in split_fields(line, likeliest_mark(line)) if field]
    parts = fields if len(fields) > 1 else words
    cards = sum(_share(words_in(part), is_card, rules) == 1 for part in parts)
    if 2 * cards >= len(parts):
        return False
    return bool(numbered_columns(parts)) or _share(words, is_card_like, rules) <= 1 / 2
