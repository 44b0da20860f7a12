"""The exact chances of each total, from what the scorer says of each rank alone.

Every match is of one rank, so without wild cards a total is a sum, over ranks, of what that rank's
spots score on their own. No rule is stated here.
"""

from collections import Counter
from math import perm

from golfcli.cards.card import FACE_DOWN, Card
from golfcli.cards.layout import Layout
from golfcli.chances.deals import Pool, Spread, deals, filled, hidden_spots
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import score_layout
from golfcli.scoring.shortcuts import WITHIN_A_RANK, keeps_to

MOST_DEALS = 60_000  # that are dealt one by one
_MOST_SCORINGS = 200_000
_MOST_WORK = 70_000_000  # steps of the dealing below, each weighed by the size of its numbers
_WIDEST_RANGE = 5_000


# For each set of hidden spots, as bits: the ways for a rank to fill just those, by what it scores.
_Fillings = dict[int, dict[int, int]]


class Chances:
    """Answers for layouts whose hidden cards come from one pool."""

    def __init__(self, rules: Ruleset, pool: Pool) -> None:
        self._rules, self._pool = rules, pool
        self._size = sum(pool.values())
        self._by_rank = keeps_to(WITHIN_A_RANK, rules)
        self._kinds: dict[str, dict[Card, int]] = {rank: {} for rank in rules.deck.ranks}
        for card, copies in pool.items():
            self._kinds[card.rank][card] = copies
        self._totals: dict[Layout, int] = {}

    def spread(self, layout: Layout) -> Spread:
        hidden = len(hidden_spots(layout))
        if self._ranks_will_do(hidden):
            ranks = [self._fillings(layout, rank) for rank in self._kinds]
            if ways := _deal_ranks(ranks, hidden, perm(self._size, hidden)):
                return Spread(ways, exact=True)
        return self._dealt(layout, MOST_DEALS)

    def mean(self, layout: Layout, share: int) -> tuple[float, float | None]:
        """The expected total, and its margin if it was sampled. It is one of `share` questions."""
        hidden = len(hidden_spots(layout))
        if not self._ranks_will_do(hidden):
            spread = self._dealt(layout, 2 * MOST_DEALS // share)
            return spread.mean, spread.margin
        points = 0
        for rank, kinds in self._kinds.items():
            others = self._size - sum(kinds.values())
            for spots, scores in self._fillings(layout, rank).items():
                rest = perm(others, hidden - spots.bit_count())
                points += rest * sum(score * ways for score, ways in scores.items())
        return points / perm(self._size, hidden), None

    def _ranks_will_do(self, hidden: int) -> bool:
        scorings = sum((len(kinds) + 1) ** hidden for kinds in self._kinds.values())
        return self._by_rank and scorings <= _MOST_SCORINGS

    def _dealt(self, layout: Layout, most: int) -> Spread:
        spots = hidden_spots(layout)
        dealt, exact = deals(self._pool, len(spots), most)
        ways: Counter[int] = Counter()
        for cards, count in dealt:
            ways[score_layout(filled(layout, spots, cards), self._rules).total] += count
        return Spread(ways, exact)

    def _fillings(self, layout: Layout, rank: str) -> _Fillings:
        alone = tuple(card if card.rank == rank else FACE_DOWN for card in layout.cards)
        # The spots filled, the layout's cards, those that were dealt, and the ways to deal them.
        cases: list[tuple[int, tuple[Card, ...], tuple[Card, ...], int]] = [(0, alone, (), 1)]
        for bit, spot in enumerate(hidden_spots(layout)):
            cases += [
                (
                    spots | 1 << bit,
                    (*cards[:spot], card, *cards[spot + 1 :]),
                    (*dealt, card),
                    ways * left,
                )
                for spots, cards, dealt, ways in cases
                for card, copies in self._kinds[rank].items()
                if (left := copies - dealt.count(card))
            ]
        fillings: _Fillings = {}
        for spots, cards, _, ways in cases:
            case = Layout(cards, layout.height)
            if (score := self._totals.get(case)) is None:
                score = self._totals[case] = score_layout(case, self._rules).total
            scores = fillings.setdefault(spots, {})
            scores[score] = scores.get(score, 0) + ways
        return fillings


def _subsets(hidden: int) -> list[list[int]]:
    """For each set of spots, all its subsets."""
    subsets = [[0]]
    for bit in range(hidden):
        subsets += [[*some, *(part | 1 << bit for part in some)] for some in subsets]
    return subsets


def _deal_ranks(ranks: list[_Fillings], hidden: int, deals_in_all: int) -> dict[int, int] | None:
    """The ways to reach each total; or None, if that is too much work.

    The ranks are dealt one after another, keeping the ways to reach each total for every set of
    spots filled so far. Those ways are packed into one integer, a field for each total, so that
    multiplying two such integers adds up their scores.
    """
    lows = [min(min(scores) for scores in rank.values()) for rank in ranks]
    spans = [
        max(max(s) for s in rank.values()) - low for rank, low in zip(ranks, lows, strict=True)
    ]
    bits, span = deals_in_all.bit_length(), 2 * max(spans)
    if span > _WIDEST_RANGE or len(ranks) * 3**hidden * (1 + span * bits // 4000) > _MOST_WORK:
        return None
    subsets, everything = _subsets(hidden), (1 << hidden) - 1
    so_far = [1] + [0] * everything
    for rank, low in zip(ranks, lows, strict=True):
        kinds: dict[int, int] = {0: 0}  # a number for each different packed filling
        kind_of = [0] * (everything + 1)
        for spots, scores in rank.items():
            packed = sum(ways << (score - low) * bits for score, ways in scores.items())
            kind_of[spots] = kinds.setdefault(packed, len(kinds))
        # Most fillings have one score, and a shift is far quicker than a long multiplication.
        factors = [
            (n >> zeros, zeros) for n in kinds for zeros in [max((n & -n).bit_length() - 1, 0)]
        ]
        after = [0] * (everything + 1)
        for done, ways in enumerate(so_far):
            products: dict[int, int] = {}
            for spots in subsets[everything ^ done] if ways else ():
                if kind := kind_of[spots]:
                    if kind not in products:
                        products[kind] = ways * factors[kind][0] << factors[kind][1]
                    after[done | spots] += products[kind]
        so_far = after
    packed, field = so_far[everything], (1 << bits) - 1
    counts = (packed >> n * bits & field for n in range(packed.bit_length() // bits + 1))
    return {total: ways for total, ways in enumerate(counts, sum(lows)) if ways}
