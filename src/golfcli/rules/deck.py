"""Building the deck and its price list from a merged ruleset."""

import re

from golfcli import limits
from golfcli.cards.card import COLOURS, JOKER, RANKS, SUITS, Card, read_card
from golfcli.errors import GolfError
from golfcli.rules.merge import deck_spellings, own_cards
from golfcli.rules.model import NOT_PUBLISHED, RESOLVED, Deck
from golfcli.storage.schema import Data, make
from golfcli.text.normalise import folded, is_integer

# Nothing here can be taken for a separator, a label or a comment in a layout.
_CARD_NAME = re.compile(r"0|-?[1-9][0-9]*|[^\W\d_][\w-]*")
_LONGEST_NAME = 20


def build_deck(toml: Data) -> Deck:
    own = own_cards(toml)
    _check_names(own)
    jokers = (JOKER,) if JOKER in toml["values"] else ()
    deck: Deck = make(
        RESOLVED.keys["deck"],
        toml["deck"],
        own_cards={name: None if n == NOT_PUBLISHED else n for name, n in own.items()},
        ranks=tuple(own) or RANKS + jokers,
        spellings=deck_spellings(toml),
    )
    return deck


def _can_name_a_card(name: str) -> bool:
    if len(name) > _LONGEST_NAME or folded(name) == "none":
        return False
    if is_integer(name) and abs(int(folded(name))) > limits.NUMBER:
        return False
    return _CARD_NAME.fullmatch(name) is not None


def _check_names(own: Data) -> None:
    seen = set()
    for name in own:
        if not _can_name_a_card(name):
            raise GolfError(
                f"deck.cards.{name}: this cannot be the name of a card",
                f"use a whole number, or one word of up to {_LONGEST_NAME} letters other than none",
            )
        if folded(name) in seen:
            raise GolfError(f"deck.cards.{name}: this card is listed twice", "keep one of them")
        seen.add(folded(name))


def with_face_values(values: Data, deck: Deck) -> Data:
    """Every rank's value in deck order, where a number is worth itself unless it is set."""
    complete = {}
    for rank in deck.ranks:
        if rank not in values and not is_integer(rank):
            raise GolfError(
                f"values.{rank}: this card has no value",
                f'under [values], add {rank} = a number, or "{NOT_PUBLISHED}"',
            )
        complete[rank] = values[rank] if rank in values else int(folded(rank))
    return complete | values


def price_list(values: Data, deck: Deck) -> dict[Card, int]:
    """The value of each way to write a card. K is left out if red and black kings differ."""
    given = {read_card(key, deck.spellings): value for key, value in values.items()}
    prices = {}
    for rank in deck.ranks:
        if deck.own_cards or rank == JOKER:
            prices[Card(rank)] = given[Card(rank)]
            continue
        by_suit: Data = {}
        for colour, suits in COLOURS.items():
            of_colour = given.get(Card(rank, colour), given[Card(rank)])
            by_suit |= {suit: given.get(Card(rank, suit), of_colour) for suit in suits}
        for card in (Card(rank, suit) for suit in ("", *COLOURS, *SUITS)):
            possible = {by_suit[suit] for suit in card.possible_suits}
            if len(possible) == 1:
                prices[card] = possible.pop()
    return {card: price for card, price in prices.items() if price != NOT_PUBLISHED}
