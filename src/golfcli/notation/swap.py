"""Trying another card in a layout."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from golfcli.cards.card import Card, read_card
from golfcli.cards.layout import Layout
from golfcli.errors import GolfError, within
from golfcli.notation.parse import check_copies, parse_card
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing, quoted

SPOT = re.compile(r"r([0-9]{1,2})c([0-9]{1,2})", re.IGNORECASE)


class Swap(NamedTuple):
    old: Card | str  # a card, or a spot such as "r2c3"
    new: Card


def parse_swap(text: str, rules: Ruleset) -> Swap:
    old, equals, new = (part.strip() for part in text.partition("="))
    with within(f"swap {quoted(text)}"):
        if not (old and equals and new):
            raise GolfError("expected OLD=NEW", "write it as 5=K, or with a spot as r2c3=K")
        return Swap(
            old.lower() if SPOT.fullmatch(old) else read_card(old, rules.deck.spellings),
            parse_card(new, rules),
        )


def apply_swaps(
    layout: Layout, swaps: Sequence[Swap], rules: Ruleset, decks: int | None = None
) -> Layout:
    for swap in swaps:
        cards = list(layout.cards)
        cards[_spot_meant(swap, layout)] = swap.new
        layout = layout._replace(cards=tuple(cards))
    check_copies(layout.cards, rules, decks)
    return layout


def _spot_meant(swap: Swap, layout: Layout) -> int:
    old, cards = swap.old, list(enumerate(layout.cards))
    if isinstance(old, str):
        spots = [spot for spot, _ in cards if layout.spot_name(spot) == old]
    else:
        # Failing a card that surely is the one named, take one typed without its suit.
        spots = [n for n, card in cards if old.covers(card)]
        spots = spots or [n for n, card in cards if card.covers(old)]
    if not spots:
        raise GolfError(
            f"there is no {old} to swap in {layout}",
            "name one of its cards, or a spot: r1c2 is row 1, column 2",
        )
    if len(spots) > 1:
        options = listing((f"{layout.spot_name(n)}={swap.new}" for n in spots), "or")
        raise GolfError(f"more than one {old} could be swapped", f"name its spot: {options}")
    return spots[0]
