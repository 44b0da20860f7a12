"""The exact chances of each total, from what the scorer says of each rank alone.

Every match is of one rank, so without wild cards a total is a sum, over ranks, of what that rank's
spots score on their own. No rule is stated here.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations_with_replacement, product
from math import perm, prod
from typing import NamedTuple

from golfcli.cards.card import FACE_DOWN, GAP, Card
from golfcli.cards.layout import Layout, Spots
from golfcli.chances.deals import Pool, filled, hidden_spots
from golfcli.chances.packed import WIDEST_RANGE, Fillings, deal_ranks, range_of_totals, steps_to_add
from golfcli.chances.symmetry import Twins, in_standard_order, most_steps, orderings, twins_in
from golfcli.rules.model import Ruleset
from golfcli.scoring.effort import Effort, steps_for
from golfcli.scoring.score import score_layout
from golfcli.scoring.shortcuts import interchangeable

_MOST_STEPS = 1_500_000  # for one question

Dealt = tuple[Card, ...]


class TooMuchWork(Exception):
    """This method will not do, and the cards must be dealt instead."""


class _Case(NamedTuple):
    """Some cards of one rank on some of the hidden spots. It stands for all that are like it."""

    filling: int  # the number of its spots' counts, as `all_steps` gives it
    spots: Spots
    dealt: Dealt
    choices: int  # of which spots exactly
    orderings: int  # of the cards on those spots


class ByRanks:
    """Answers for layouts whose hidden cards come from this pool, or from a part of it."""

    def __init__(self, rules: Ruleset, pool: Pool) -> None:
        self._rules, self._pool = rules, pool
        self._alike = interchangeable(rules)
        self._kinds: dict[str, list[Card]] = {rank: [] for rank in rules.deck.ranks}
        for card in pool:
            self._kinds[card.rank].append(card)
        self._totals: dict[Layout, int] = {}
        self._points: dict[tuple[str, Layout], Counter[Dealt]] = {}
        self.steps = 0

    def ways(self, layout: Layout, most: int) -> dict[int, int]:
        """The number of deals that give each total, if dealing takes at most so many steps."""
        groups = twins_in(layout, self._alike)
        additions = most_steps(groups) * len(self._kinds)
        if steps_to_add(additions) > most:
            raise TooMuchWork
        ranks = [self._fillings(_alone(layout, rank), groups, rank) for rank in self._kinds]
        deals_in_all = perm(sum(self._pool.values()), len(hidden_spots(layout)))
        fields = range_of_totals(ranks)
        steps = steps_to_add(additions, fields * deals_in_all.bit_length())
        if steps > most or fields > WIDEST_RANGE:
            raise TooMuchWork
        self.steps += steps
        return deal_ranks(ranks, groups, deals_in_all)

    def mean(self, layout: Layout, pool: Pool) -> float:
        size, hidden = sum(pool.values()), len(hidden_spots(layout))
        points = 0
        for rank, kinds in self._kinds.items():
            others = size - sum(pool.get(card, 0) for card in kinds)
            for dealt, score in self._points_by_cards(layout, rank).items():
                points += score * _ways_to_deal(dealt, pool) * perm(others, hidden - len(dealt))
        return points / perm(size, hidden)

    def _fillings(self, alone: Layout, groups: list[Twins], rank: str) -> Fillings:
        fillings: Fillings = {}
        for case in self._cases(groups, rank):
            ways = case.orderings * _ways_to_deal(case.dealt, self._pool)
            fillings.setdefault(case.filling, Counter())[self._total(alone, case)] += ways
        return fillings

    def _points_by_cards(self, layout: Layout, rank: str) -> Counter[Dealt]:
        """For the cards of a rank that may be hidden, its scores in all their places, added up."""
        self._spend(len(layout.cards))
        alone = in_standard_order(_alone(layout, rank), self._alike)
        if (rank, alone) not in self._points:
            points: Counter[Dealt] = Counter()
            for case in self._cases(twins_in(alone, self._alike), rank):
                score = self._total(alone, case)
                points[tuple(sorted(case.dealt))] += score * case.choices * case.orderings
            self._points[rank, alone] = points
        return self._points[rank, alone]

    def _cases(self, groups: list[Twins], rank: str) -> list[_Case]:
        """Every way for a rank to lie among the hidden spots, as far as the pool has its cards."""
        copies = sum(self._pool[card] for card in self._kinds[rank])
        cases = [_Case(0, (), (), 1, 1)]
        for twins in groups:
            base, own = len(twins.all_counts), list(self._cases_among(twins, rank, copies))
            self._spend(len(cases) * len(own))
            cases = [
                _Case(
                    case.filling * base + more.filling,
                    case.spots + more.spots,
                    case.dealt + more.dealt,
                    case.choices * more.choices,
                    case.orderings * more.orderings,
                )
                for case in cases
                for more in own
                if len(case.dealt) + len(more.dealt) <= copies
            ]
        return [case for case in cases if _ways_to_deal(case.dealt, self._pool)]

    def _cases_among(self, twins: Twins, rank: str, copies: int) -> Iterator[_Case]:
        for number, counts in enumerate(twins.all_counts):
            if sum(counts) > copies:
                continue
            piles = [pile[:count] for pile, count in zip(twins.piles, counts, strict=True)]
            spots, choices = tuple(chain.from_iterable(piles)), twins.choices(counts)
            options = [combinations_with_replacement(self._kinds[rank], n) for n in counts]
            for cards_by_pile in product(*options):
                self._spend(5)
                dealt = tuple(chain.from_iterable(cards_by_pile))
                ways = 1 if len(set(dealt)) < 2 else prod(map(orderings, cards_by_pile))
                yield _Case(number, spots, dealt, choices, ways)

    def _total(self, alone: Layout, case: _Case) -> int:
        self._spend(len(alone.cards) // 2)
        cards = filled(alone, case.spots, case.dealt).cards
        known = Layout(tuple([GAP if card == FACE_DOWN else card for card in cards]), alone.height)
        if known not in self._totals:
            effort = Effort(self._rules)
            self._totals[known] = score_layout(known, self._rules, effort).total
            self._spend(steps_for(effort.ways, len(cards), self._rules))
        return self._totals[known]

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > _MOST_STEPS:
            raise TooMuchWork


def _alone(layout: Layout, rank: str) -> Layout:
    """The layout with an empty spot in place of each card that shows another rank."""
    kept = (rank, FACE_DOWN.rank)
    return Layout(
        tuple([card if card.rank in kept else GAP for card in layout.cards]), layout.height
    )


def _ways_to_deal(dealt: Sequence[Card], pool: Pool) -> int:
    """The ways in which the pool can give these cards, in this order."""
    ways = 1
    for card in set(dealt):
        ways *= perm(pool.get(card, 0), dealt.count(card))
    return ways
