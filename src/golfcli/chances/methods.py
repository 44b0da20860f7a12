"""Choosing how to answer: by ranks, by every deal, or from a sample that the work allows."""

from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, TypeVar

from golfcli.cards.card import Card
from golfcli.cards.layout import Layout
from golfcli.chances.by_ranks import ByRanks, TooMuchWork
from golfcli.chances.deals import (
    Pool,
    Spread,
    every_deal,
    filled,
    hidden_spots,
    sampled_deals,
    without_one,
)
from golfcli.chances.symmetry import in_standard_order
from golfcli.errors import GolfError
from golfcli.rules.model import Ruleset
from golfcli.scoring.effort import Effort, steps_for
from golfcli.scoring.score import Score, score_layout
from golfcli.scoring.shortcuts import WITHIN_A_RANK, interchangeable, keeps_to

MOST_STEPS = 2_400_000  # for one question, however many layouts it takes
_TRIAL_DEALS = 30  # which show what a deal costs, and are the smallest sample

_Played = TypeVar("_Played", bound=Hashable)


class Estimate(NamedTuple):
    expected: float
    margin: float | None  # None if it is exact


class Chances:
    """Answers for one question, whose hidden cards come from one pool.

    Each method takes `parts`, the number of answers that the work still allowed must stretch to.
    """

    def __init__(self, rules: Ruleset, pool: Pool) -> None:
        self._rules, self.pool = rules, pool
        self._by_ranks = ByRanks(rules, pool) if keeps_to(WITHIN_A_RANK, rules) else None
        self._alike = interchangeable(rules)
        self._means: dict[tuple[Layout, Card | None], Estimate] = {}
        self._spreads: dict[Layout, Spread] = {}
        self._steps = 0

    def spread(self, layout: Layout, parts: int) -> Spread:
        if layout not in self._spreads:
            self._spreads[layout] = self._spread(layout, parts)
        return self._spreads[layout]

    def _spread(self, layout: Layout, parts: int) -> Spread:
        if self._by_ranks:
            with suppress(TooMuchWork):
                return Spread(self._by_ranks.ways(layout, MOST_STEPS // parts), exact=True)
        return self._dealt(layout, self.pool, parts)

    def mean(self, layout: Layout, parts: int, drawn: Card | None = None) -> Estimate:
        """The expected total, once any `drawn` card has left the pool."""
        key = in_standard_order(layout, self._alike), drawn
        if key not in self._means:
            pool = without_one(self.pool, drawn) if drawn else self.pool
            self._means[key] = self._mean(layout, pool, parts)
        return self._means[key]

    def _mean(self, layout: Layout, pool: Pool, parts: int) -> Estimate:
        if self._by_ranks:
            with suppress(TooMuchWork):
                return Estimate(self._by_ranks.mean(layout, pool), None)
        spread = self._dealt(layout, pool, parts)
        return Estimate(spread.mean, spread.margin)

    def score(self, layout: Layout) -> Score:
        """Score a layout, and count the work."""
        effort = Effort(self._rules)
        score = score_layout(layout, self._rules, effort)
        self.spend(steps_for(effort.ways, len(layout.cards), self._rules))
        return score

    def spend(self, steps: int) -> None:
        self._steps += steps

    def _dealt(self, layout: Layout, pool: Pool, parts: int) -> Spread:
        spots = hidden_spots(layout)

        def total(cards: tuple[Card, ...]) -> int:
            return self.score(filled(layout, spots, cards)).total

        return Spread(*self.deal(pool, len(spots), total, parts))

    def deal(
        self, pool: Pool, count: int, play: Callable[[tuple[Card, ...]], _Played], parts: int
    ) -> tuple[Counter[_Played], bool]:
        """How often `play` gives each outcome for `count` cards, and whether that is exact."""
        start = self._steps
        already = start + (self._by_ranks.steps if self._by_ranks else 0)
        allowed = (MOST_STEPS - already) // parts
        different, sample = len(pool) ** count, sampled_deals(pool, count)
        outcomes: Counter[_Played] = Counter()
        if different > _TRIAL_DEALS:
            for cards in islice(sample, _TRIAL_DEALS):
                outcomes[play(cards)] += 1
                self._check_within(start + allowed)
        trial = self._steps - start
        if trial * different // _TRIAL_DEALS <= allowed:
            outcomes.clear()
            for cards, ways in every_deal(pool, count):
                outcomes[play(cards)] += ways
                self._check_within(2 * MOST_STEPS)  # in case the trial missed the costly deals
            return outcomes, True
        for cards in sample:
            outcomes[play(cards)] += 1
            self.spend(count)
            if self._steps > start + allowed:
                break
        return outcomes, False

    def _check_within(self, limit: int) -> None:
        if self._steps <= limit:
            return
        cause = "the layout is so large"
        if self._rules.chooses_matches or (self._rules.wilds and not self._rules.shares_cards):
            cause = "each deal can be matched in so many ways"
        raise GolfError(
            f"this question is too much work, even from a sample, because {cause}",
            "ask again when more cards are up, or ask for the layout's own chances alone",
        )
