"""The matches that give the lowest total, where each card can serve in only one.

Any choice of matches is allowed, as long as it passes up none that is still open. The one match
that need not be made is a set anywhere with a wild card in it.

Each rank is searched alone, and the wild cards are shared out afterwards. Where the ranks score
apart, only each rank's best selections are kept. Otherwise every selection is, to be scored whole.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from golfcli.cards.layout import Layout
from golfcli.rules.model import MatchRule, Ruleset
from golfcli.rules.shapes import ANYWHERE
from golfcli.scoring.effort import Effort
from golfcli.scoring.matches import Match, match_at, packings, placed_matches, spots_of
from golfcli.scoring.shortcuts import ranks_score_apart

_JOINS_IN_A_WAY = 20  # joining two ranks' choices is this much less work than finding one


class _Bearing(NamedTuple):
    """All that one rank's matches mean to the other ranks."""

    taken: frozenset[int] = frozenset()
    # The wild cards of each match that was passed up, of which another rank must take one.
    owed: frozenset[frozenset[int]] = frozenset()
    matches: frozenset[Match] = frozenset()  # all of them, unless the ranks score apart


class _Selection(NamedTuple):
    gain: int  # what the matches add to the total
    lateness: int  # which breaks a tie in favour of the rules' own order
    matches: list[Match]


_Selections = dict[_Bearing, _Selection]  # the best for each use of the wild cards


def _keep_if_better(choices: _Selections, use: _Bearing, choice: _Selection) -> None:
    if use not in choices or choice[:2] < choices[use][:2]:
        choices[use] = choice


class BestMatches:
    """The search for one layout. `gain` says what a list of matches adds to its total."""

    def __init__(
        self, layout: Layout, rules: Ruleset, gain: Callable[[list[Match]], int], effort: Effort
    ) -> None:
        self._layout, self._rules, self._gain, self._effort = layout, rules, gain, effort
        self._ranks_score_apart = ranks_score_apart(rules)
        cards = layout.cards
        self._wild = frozenset(spot for spot, card in enumerate(cards) if card in rules.wilds)
        self._placed = placed_matches(layout, rules)
        # Each match outweighs all those after it together.
        self._weight = {match: 1 << n for n, match in enumerate(reversed(self._placed))}

    def find(self) -> list[Match]:
        so_far = {_Bearing(): _Selection(0, 0, [])}
        for rank, copies in Counter(card.rank for card in self._layout.cards).items():
            if copies > 1 or self._wild:
                so_far = self._joined(so_far, self._choices_for(rank))
        allowed = [choice for use, choice in so_far.items() if not use.owed]
        if not self._ranks_score_apart:
            allowed = [choice._replace(gain=self._gain(choice.matches)) for choice in allowed]
        best = min(allowed, key=lambda choice: choice[:2])
        return sorted(best.matches, key=lambda match: (-self._weight.get(match, 0), match.spots))

    def _joined(self, first: _Selections, second: _Selections) -> _Selections:
        self._effort.try_ways(len(first) * len(second) // _JOINS_IN_A_WAY)
        joined: _Selections = {}
        for use, choice in first.items():
            for other_use, other in second.items():
                if use.taken.isdisjoint(other_use.taken):
                    taken = use.taken | other_use.taken
                    owed = frozenset(filter(taken.isdisjoint, use.owed | other_use.owed))
                    both = _Selection(
                        choice.gain + other.gain,
                        choice.lateness + other.lateness,
                        choice.matches + other.matches,
                    )
                    _keep_if_better(
                        joined, _Bearing(taken, owed, use.matches | other_use.matches), both
                    )
        return joined

    def _choices_for(self, rank: str) -> _Selections:
        cards = self._layout.cards
        own = [spot for spot, card in enumerate(cards) if card.rank == rank]
        natural = [spot for spot in own if spot not in self._wild]
        placed = [match for match in self._placed if match.rank == rank]
        set_rules = [rule for rule in self._rules.matches_of(ANYWHERE) if rule.takes(rank)]
        smallest_set = min((rule.size for rule in set_rules), default=len(cards) + 1)
        # Which card goes in which set matters only to a bonus in place, and to a wild card's rank.
        has_bonus_in_place = any(bonus.in_place for bonus in self._rules.bonuses)
        if natural != own or has_bonus_in_place or not self._ranks_score_apart:
            ways = packings([*placed, *self._every_set(rank, natural, set_rules)])
        else:
            ways = self._ways_by_size(rank, natural, placed, set_rules)
        choices: _Selections = {}
        for way in ways:
            self._effort.try_ways()
            used = spots_of(way)
            if len(set(natural) - used) >= smallest_set:
                continue
            passed_up = (match for match in placed if used.isdisjoint(match.spots))
            owed = frozenset(self._wild.intersection(match.spots) for match in passed_up)
            if all(owed):  # or else one has no wild card, and so stays open for good
                lateness = -sum(self._weight.get(match, 0) for match in way)
                choice = _Selection(self._gain(way), lateness, way)
                that_matter = frozenset(() if self._ranks_score_apart else way)
                _keep_if_better(choices, _Bearing(self._wild & used, owed, that_matter), choice)
        return choices

    def _every_set(self, rank: str, natural: list[int], rules: list[MatchRule]) -> Iterator[Match]:
        for rule in rules:
            for spots in combinations(sorted([*natural, *self._wild]), rule.size):
                self._effort.try_ways()
                match = match_at(spots, rule, self._layout, self._rules)
                if match and match.rank == rank:
                    yield match

    def _ways_by_size(
        self, rank: str, natural: list[int], placed: list[Match], set_rules: list[MatchRule]
    ) -> Iterator[list[Match]]:
        """Each choice of placed matches, with each way to size the sets of the cards left."""
        for made in packings(placed):
            if not set_rules:
                yield made
                continue
            used = spots_of(made)
            free = [spot for spot in natural if spot not in used]
            for members in self._members(free, sorted(self._wild - used), set_rules):
                for sizing in self._sizings(len(members), set_rules):
                    if len(sizing) <= len(set(members) - self._wild):
                        yield made + self._dealt_into_sets(members, sizing, rank)

    def _members(
        self, natural: list[int], wild: list[int], set_rules: list[MatchRule]
    ) -> Iterator[list[int]]:
        """Each choice of cards to go into sets, with the wild ones last."""
        sizes = [rule.size for rule in set_rules]
        fewest = max(len(natural) - min(sizes) + 1, 0)  # or those left over would make a set
        for count in range(len(natural), fewest - 1, -1):
            most_wild = min(len(wild), count * (max(sizes) - 1))
            for chosen in combinations(natural, count):
                for wild_count in range(most_wild + 1):
                    for wilds in combinations(wild, wild_count):
                        yield [*chosen, *wilds]

    def _sizings(self, cards: int, rules: Sequence[MatchRule]) -> Iterator[list[MatchRule]]:
        """Each list of sets whose sizes add up to this many cards."""
        self._effort.try_ways()
        if not cards:
            yield []
        for place, rule in enumerate(rules):
            if rule.size <= cards:
                for rest in self._sizings(cards - rule.size, rules[place:]):
                    yield [rule, *rest]

    def _dealt_into_sets(
        self, members: list[int], sizing: list[MatchRule], rank: str
    ) -> list[Match]:
        """The sets, each of which starts with a card that is not wild."""
        rest = iter(members[len(sizing) :])
        sets = []
        for first, rule in zip(members, sizing, strict=False):
            spots = sorted([first, *(next(rest) for _ in range(rule.size - 1))])
            sets.append(Match(rule, rank, tuple(spots), len(self._wild.intersection(spots))))
        return sets
