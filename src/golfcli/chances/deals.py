"""The cards that may lie face down, and dealing them: every way, or a seeded sample."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from math import sqrt
from random import Random
from typing import NamedTuple

from golfcli.cards.card import FACE_DOWN, NO_RANKS, Card
from golfcli.cards.layout import Layout
from golfcli.errors import GolfError, UnpublishedError
from golfcli.rules.model import Ruleset
from golfcli.scoring.shortcuts import stand_ins

SAMPLE_SIZE = 10_000
_SEED = 18
_SURE_TO_95 = 1.96

Pool = Mapping[Card, int]  # the copies left of each card that stands in for its like


def unseen(rules: Ruleset, decks: int, in_view: Iterable[Card]) -> Pool:
    pool: Counter[Card] = Counter()
    for card, copies in rules.deck.contents().items():
        if copies is None:
            raise GolfError(
                f"the number of copies of {card} in {rules.title} is not published",
                "count your deck, and give the numbers under [deck.cards] in a ruleset of your own",
            )
        if card not in rules.values:
            raise UnpublishedError(str(card))
        pool[stand_ins(rules)[card]] += copies * decks
    pool.subtract(stand_ins(rules)[card] for card in in_view if card.rank not in NO_RANKS)
    return +pool


def without_one(pool: Pool, card: Card) -> Pool:
    return Counter(pool) - Counter([card])


def hidden_spots(layout: Layout) -> list[int]:
    return [spot for spot, card in enumerate(layout.cards) if card == FACE_DOWN]


def filled(layout: Layout, spots: Sequence[int], dealt: Iterable[Card]) -> Layout:
    cards = list(layout.cards)
    for spot, card in zip(spots, dealt, strict=False):
        cards[spot] = card
    return Layout(tuple(cards), layout.height)


def every_deal(pool: Pool, count: int) -> Iterator[tuple[tuple[Card, ...], int]]:
    """Each way to fill some spots, with the number of ways in which it can come about."""
    if not count:
        yield (), 1
        return
    for cards, ways in every_deal(pool, count - 1):
        for card, copies in pool.items():
            if left := copies - cards.count(card):
                yield (*cards, card), ways * left


def sampled_deals(pool: Pool, count: int) -> Iterator[tuple[Card, ...]]:
    random, kinds, ends = Random(_SEED), list(pool), list(accumulate(pool.values()))
    for _ in range(SAMPLE_SIZE):
        yield tuple(kinds[bisect(ends, n)] for n in random.sample(range(ends[-1]), count))


class Spread(NamedTuple):
    """How often each number comes up."""

    ways: Mapping[int, int]
    exact: bool

    @property
    def mean(self) -> float:
        return sum(n * ways for n, ways in self.ways.items()) / sum(self.ways.values())

    @property
    def margin(self) -> float | None:
        """For a sample, how far off its mean may be, 95 times in 100."""
        if self.exact:
            return None
        mean, size = self.mean, sum(self.ways.values())
        squares = sum((n - mean) ** 2 * ways for n, ways in self.ways.items())
        return _SURE_TO_95 * sqrt(squares / (size - 1) / size)

    def chances(self) -> dict[int, float]:
        size = sum(self.ways.values())
        return {n: self.ways[n] / size for n in sorted(self.ways)}
