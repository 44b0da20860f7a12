"""Hidden spots that are alike, so that the ways of filling them are counted and not each tried.

A *pile* is a set of hidden spots whose order makes no difference, such as those of one column.
Piles are *twins* if they can trade places as well, as wholly hidden columns can.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from itertools import chain, combinations_with_replacement, product
from math import comb, factorial, prod
from typing import NamedTuple

from golfcli.cards.card import FACE_DOWN
from golfcli.cards.layout import Layout, Spots
from golfcli.chances.deals import hidden_spots
from golfcli.scoring.shortcuts import Interchangeable

Counts = tuple[int, ...]  # a number of spots for each pile, from the least to the greatest


class Transition(NamedTuple):
    """One way for a rank to take some of the spots that are still free."""

    filling: int  # the number of the counts that it takes
    rest: int  # the number of the counts that stay free
    choices: int  # of which spots exactly


class Twins(NamedTuple):
    piles: list[Spots]

    @property
    def all_counts(self) -> list[Counts]:
        """Every way to count some of the spots. The first counts none, and the last all."""
        return list(combinations_with_replacement(range(len(self.piles[0]) + 1), len(self.piles)))

    def choices(self, counts: Counts) -> int:
        """The number of sets of spots that have these counts."""
        return orderings(counts) * prod(comb(len(self.piles[0]), count) for count in counts)

    def steps_from(self, free: Counts) -> list[Transition]:
        numbers = {counts: number for number, counts in enumerate(self.all_counts)}
        found: Counter[tuple[int, int]] = Counter()
        for taken in product(*(range(count + 1) for count in free)):
            rest = sorted(count - some for count, some in zip(free, taken, strict=True))
            found[numbers[tuple(sorted(taken))], numbers[tuple(rest)]] += prod(
                map(comb, free, taken)
            )
        return [Transition(filling, rest, choices) for (filling, rest), choices in found.items()]


def orderings(items: Iterable[Hashable]) -> int:
    """The number of different orders of some items, of which several may be equal."""
    copies = Counter(items).values()
    return factorial(sum(copies)) // prod(map(factorial, copies))


def in_standard_order(layout: Layout, alike: Interchangeable) -> Layout:
    """The one layout that stands for all those that differ from this only by trading places."""
    cards, height = layout.cards, layout.height
    if alike == "all":
        cards = tuple(sorted(cards))
    elif alike == "columns":
        columns = [sorted(cards[top : top + height]) for top in range(0, len(cards), height)]
        cards = tuple(chain.from_iterable(sorted(columns)))
    return Layout(cards, height)


def twins_in(layout: Layout, alike: Interchangeable) -> list[Twins]:
    hidden = tuple(hidden_spots(layout))
    if alike == "none":
        return [Twins([(spot,)]) for spot in hidden]
    if alike == "all":
        return [Twins([hidden])]
    by_cards: dict[Hashable, list[Spots]] = {}
    for column in layout.column_spots:
        if pile := tuple(spot for spot in column if layout.cards[spot] == FACE_DOWN):
            cards = tuple(sorted(layout.cards[spot] for spot in column))
            by_cards.setdefault(cards, []).append(pile)
    return [Twins(piles) for piles in by_cards.values()]


def most_steps(groups: list[Twins]) -> int:
    """An upper bound on the size of `all_steps`."""
    return prod(
        sum(prod(count + 1 for count in free) for free in twins.all_counts) for twins in groups
    )


def all_steps(groups: list[Twins]) -> list[list[tuple[int, int, int]]]:
    """The steps from each state of the whole layout, where the last state has every spot free.

    A state or a filling is numbered with a digit for each set of twins, the last being the lowest.
    """
    steps = [[(0, 0, 1)]]
    for twins in groups:
        own = [twins.steps_from(free) for free in twins.all_counts]
        base = len(own)
        steps = [
            [
                (filling * base + step.filling, rest * base + step.rest, choices * step.choices)
                for filling, rest, choices in earlier
                for step in further
            ]
            for earlier in steps
            for further in own
        ]
    return steps
