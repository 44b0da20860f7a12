"""Telling cards, and attempts at cards, from names and other words."""

import re

from golfcli.cards.card import GAP, find_card, spellings
from golfcli.cards.layout import EMPTY
from golfcli.notation.runs import cards_in_run
from golfcli.notation.split import words_in
from golfcli.rules.model import Ruleset
from golfcli.text.english import NUMBER_WORDS, nearest
from golfcli.text.normalise import folded

_RANK = r"(?:10|[2-9atjqk])"
_SUIT = "[cdhs♣♦♥♠]"
_NUMBER_WORDS = "|".join([*NUMBER_WORDS[1:], "eleven|twelve|\\w+teen|twenty|thirty|zero"])
_MISTYPED = re.compile(
    "|".join(
        [
            r"[+-]?[0-9]{1,3}(?:\.0*)?\D{0,2}",  # 11, 5Z, 7.0
            r"[ajqk]\D",  # KX
            f"{_SUIT}{_RANK}",  # H7
            f"(?:{_RANK}{_SUIT}?[-_.+]?){{4,}}",  # 7-7-K-Q
            r"(?=.*[0-9])(?=.*[ajqk])(?:[0-9atjqkcdhs]{3,}.?[0-9atjqkcdhs]*)",  # 77KQ1Z
            r"[?*x_]+|#[^#]+",  # a hidden card, or a spreadsheet's #N/A
            f"(?:{_NUMBER_WORDS}|ace|jack|queen|king|joker)s?",
        ]
    )
)
_LONGEST_WORD = 300  # that is matched against those patterns
_ALIKE_ENOUGH = 0.65


def is_card(word: str, rules: Ruleset) -> bool:
    """Whether a word is a card of these rules or of a standard deck, or stands for none."""
    if find_card(word, rules.deck.spellings) or find_card(word, spellings(())):
        return True
    has_gaps = rules.grid.empty_spots or rules.grid.removable
    return folded(word) == EMPTY or (has_gaps and folded(word) == GAP.rank)


def is_card_like(word: str, rules: Ruleset) -> bool:
    """Whether a word is a card, a run of cards, or what looks like a mistyped one."""
    if is_card(word, rules) or _MISTYPED.fullmatch(folded(word)[:_LONGEST_WORD]):
        return True
    if cards_in_run(word, rules):
        return not (word.islower() and word.isalpha())  # "at" and "that" are runs too
    own_cards = rules.deck.own_cards
    return bool(own_cards) and nearest(folded(word), own_cards, _ALIKE_ENOUGH) is not None


def card_share(text: str, rules: Ruleset) -> float:
    """The share of the words that are cards, or look like them."""
    words = words_in(text)
    return sum(is_card_like(word, rules) for word in words) / len(words) if words else 0


def is_name(field: str, rules: Ruleset) -> bool:
    """Whether a field cannot be a card too many. Jo and Al are names; Jack and 11 are not."""
    return any(word[0].isalpha() and not is_card(word, rules) for word in words_in(field))
