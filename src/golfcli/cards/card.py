"""Cards and their spellings. A card knows nothing of its worth: the ruleset prices it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from golfcli.errors import FaceDownError, NotACardError
from golfcli.text.english import listing, quoted
from golfcli.text.normalise import folded, is_integer

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER = "joker"
SUITS = ("C", "D", "H", "S")
COLOURS = {"red": ("D", "H"), "black": ("C", "S")}
RANK_WORDS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_GLYPHS = {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}
# Unicode's playing cards: a block for each suit, in which a knight comes between jack and queen.
_PICTURE_BLOCKS = {"S": 0x1F0A1, "H": 0x1F0B1, "D": 0x1F0C1, "C": 0x1F0D1}
_NUMBERED_RANKS = {"1": "A", "11": "J", "12": "Q", "13": "K"}


class Card(NamedTuple):
    rank: str
    suit: str = ""  # one of SUITS, one of COLOURS, or empty when it was not given

    def __str__(self) -> str:
        return f"{self.suit}-{self.rank}" if self.suit in COLOURS else self.rank + self.suit

    @property
    def with_glyph(self) -> str:
        return self.rank + _GLYPHS[self.suit][0] if self.suit in SUITS else str(self)

    @property
    def possible_suits(self) -> tuple[str, ...]:
        return COLOURS.get(self.suit, (self.suit,)) if self.suit else SUITS

    @property
    def colour(self) -> str:
        """Red or black; empty if the suit was not given."""
        for colour, suits in COLOURS.items():
            if self.suit == colour or self.suit in suits:
                return colour
        return ""

    def covers(self, other: "Card") -> bool:
        """Whether `other` is surely this card: K covers red-K, and red-K covers KH."""
        return self.rank == other.rank and self.suit in ("", other.suit, other.colour)


# What a spot may hold in place of a card. Each scores 0 and matches nothing.
GAP, FACE_DOWN = Card("-"), Card("?")
FACE_DOWN_WORDS = ("?", "??", "_")
NO_RANKS = (GAP.rank, FACE_DOWN.rank)

# str(card), remembered: bulk output spells the same few cards millions of times.
spell = lru_cache(maxsize=1024)(Card.__str__)

Spellings = Mapping[str, Card]


@lru_cache(maxsize=32)
def spellings(own_cards: tuple[str, ...]) -> Spellings:
    """Every folded way to write each card of a deck: its own cards, or else the standard ones."""
    if own_cards:
        return {folded(name): Card(name) for name in own_cards}
    known = dict.fromkeys((JOKER, "jk", "🃏", "🂿", "🃟"), Card(JOKER))
    for suit in SUITS:
        known |= _pictures(suit)
        for mark in _GLYPHS[suit] + suit.lower():
            known[f"0{mark}"] = Card("10", suit)
    for rank in RANKS:
        known |= _spellings_of(rank)
    return known


def _pictures(suit: str) -> dict[str, Card]:
    """The cards of a suit, by their Unicode pictures."""
    with_knight = [*RANKS[:11], "", *RANKS[11:]]
    by_code = enumerate(with_knight, _PICTURE_BLOCKS[suit])
    return {chr(code): Card(rank, suit) for code, rank in by_code if rank}


def _spellings_of(rank: str) -> dict[str, Card]:
    """The ways to write a rank: alone, with a colour, and with a suit."""
    short_names = ["10", "t"] if rank == "10" else [rank.lower()]
    known = {}
    for name in [*short_names, RANK_WORDS.get(rank, rank)]:
        known[name] = Card(rank)
        for colour in COLOURS:
            known[f"{colour}-{name}"] = Card(rank, colour)
        for suit, glyphs in _GLYPHS.items():
            # A word takes no suit letter, or "kings" would be the king of spades.
            marks = glyphs + suit.lower() if name in short_names else glyphs
            for mark in marks:
                known[name + mark] = Card(rank, suit)
    return known


def find_card(word: str, deck: Spellings) -> Card | None:
    return deck.get(word.lower()) or deck.get(folded(word))


def read_card(word: str, deck: Spellings) -> Card:
    if card := find_card(word, deck):
        return card
    problem = f"{quoted(word)} is not a card"
    if folded(word).startswith(FACE_DOWN_WORDS):
        raise FaceDownError(problem, "turn every card up before scoring, and type what it is")
    if deck != spellings(()):
        ranks = describe_ranks(card.rank for card in deck.values())
        raise NotACardError(f"{problem} in this deck", f"its cards are {ranks}", word)
    rank, suit = folded(word)[:-1].upper(), folded(word)[-1:].upper()
    if rank in RANKS and suit.isalpha():
        hint = f"the suits are {listing(SUITS)}, and a suit can be left out"
        raise NotACardError(f"{problem}: there is no suit {suit}", hint, word)
    raise NotACardError(problem, _spelling_hint(folded(word)), word)


def _spelling_hint(word: str) -> str:
    """How to write the standard card that this word may have been meant for."""
    without_suit = word.rstrip("cdhs" + "".join(_GLYPHS.values()))
    if rank := _NUMBERED_RANKS.get(without_suit):
        return f"write the {RANK_WORDS[rank]} as {rank}"
    if word.startswith("#"):
        return "type the card; a comment in a file needs a space after its #"
    if word in COLOURS:
        return f"join a colour to its rank, as in {word}-K"
    return (
        "a card is A, 2 to 10, J, Q or K, with a suit if you like (7H); "
        "put spaces between cards, and a colon after a name"
    )


def describe_ranks(ranks: Iterable[str]) -> str:
    """List ranks in the order given, with each run of numbers shortened to "3 to 10"."""
    runs: list[list[str]] = []
    for rank in ranks:
        last = runs[-1][-1] if runs else ""
        if is_integer(last) and is_integer(rank) and int(rank) == int(last) + 1:
            runs[-1].append(rank)
        else:
            runs.append([rank])
    parts = []
    for run in runs:
        if len(run) > 2:
            parts.append(f"{run[0]} to {run[-1]}")
        else:
            parts += run
    return listing(parts)


def plural(rank: str) -> str:
    return f"{RANK_WORDS.get(rank, rank)}s"


def wildness(card: Card, wild: Sequence[Card]) -> set[bool]:
    """{True} for a wild card and {False} for another. It holds both if the suit would decide."""
    answers = set()
    for suit in card.possible_suits:
        exact = Card(card.rank, suit)
        answers.add(any(named.covers(exact) for named in wild))
    return answers
