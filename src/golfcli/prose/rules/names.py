"""Cards, changes and the end of a hole, named as players name them."""

from collections.abc import Iterable

from golfcli.cards.card import COLOURS, RANK_WORDS, SUITS, Card, find_card, plural
from golfcli.prose.rules.sentence import own_words
from golfcli.rules.model import Ruleset

_SUIT_WORDS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_ENDING_VERBS = {"knock": ("knocks", "knocked"), "call": ("calls", "called")}


def card_name(card: Card) -> str:
    """Name a card in words: "king", "red king" or "king of hearts"."""
    rank = RANK_WORDS.get(card.rank, card.rank)
    if card.suit in COLOURS:
        return f"{card.suit} {rank}"
    return f"{rank} of {_SUIT_WORDS[card.suit]}" if card.suit else rank


def one_card(card: Card) -> str:
    """Name a card with its article: "an ace", "a red king" or "the king of hearts"."""
    name = card_name(card)
    if card.suit in SUITS:
        return f"the {name}"
    starts_with_vowel = name.startswith(("a", "e", "i", "o", "8", "X")) or name in ("11", "18")
    return f"an {name}" if starts_with_vowel else f"a {name}"


def all_cards(card: Card) -> str:
    """Name every such card: "kings", "red kings" or "the king of hearts"."""
    if card.suit in SUITS:
        return one_card(card)
    return f"{card.suit} {plural(card.rank)}".strip()


def rank_words(ranks: Iterable[str]) -> str:
    """The words by which a question can name cards of these ranks."""
    return " ".join(plural(rank) for rank in ranks)


def value_keys(rank: str) -> str:
    """Every key that can set the value of a card of this rank."""
    return " ".join(f"values.{Card(rank, suit)}" for suit in ("", *COLOURS, *SUITS))


def title_in_words(rules: Ruleset) -> str:
    """The title, with house rules by name and each changed value in words."""
    changes = []
    for change in rules.changes_beyond_title:
        name, _, number = change.partition("=")
        card = find_card(name, rules.deck.spellings)
        changes.append(f"{all_cards(card)} worth {number}" if card else change)
    return f"{rules.title} ({', '.join(changes)})" if changes else rules.title


def ending_verb(rules: Ruleset, *, past: bool = False) -> str:
    """What the ender does: "knocks", "calls" or "goes out"."""
    present_form, past_form = _ENDING_VERBS.get(rules.play.ends, ("goes out", "went out"))
    if own_words(rules, "ending"):
        present_form, past_form = "ends the hole", "ended the hole"
    return past_form if past else present_form
