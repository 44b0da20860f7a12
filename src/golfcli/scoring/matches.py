"""Finding the matches in a layout: first every candidate, then those that get their cards."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from golfcli.cards.layout import Spots
from golfcli.rules.model import MatchRule, Ruleset


class Match(NamedTuple):
    rule: MatchRule
    rank: str
    spots: Spots
    wilds: int = 0


@lru_cache(maxsize=256)
def places_of(rule: MatchRule, height: int, width: int) -> list[Spots]:
    """Every set of spots that could hold this match. Sets anywhere have none of their own."""
    whole = rule.shape.places(height, width) if rule.shape.places else []
    return [part for spots in whole for part in combinations(spots, rule.size)]


def spots_of(matches: Iterable[Match]) -> set[int]:
    return {spot for match in matches for spot in match.spots}


def _sets(
    rule: MatchRule, ranks: list[str], worth: list[int], used: set[int], share: bool
) -> list[Spots]:
    """The spots of each set anywhere. What is left over is worth least, or already matched."""
    by_rank: dict[str, list[int]] = {}
    for spot in sorted(range(len(ranks)), key=lambda spot: (-worth[spot], spot in used)):
        if share or spot not in used:
            by_rank.setdefault(ranks[spot], []).append(spot)
    sets = []
    for spots in by_rank.values():
        for start in range(0, len(spots) - rule.size + 1, rule.size):
            sets.append(tuple(sorted(spots[start : start + rule.size])))
    return sorted(sets)


def natural_matches(
    ranks: list[str], worth: list[int], height: int, rules: Ruleset, made: Sequence[Match] = ()
) -> list[Match]:
    """The matches already `made`, and then those with no wild card, each rule in its turn."""
    share, width = rules.shares_cards, len(ranks) // height
    matches = list(made)
    used = spots_of(made) if made else set()
    for rule in rules.matches:
        for spots in places_of(rule, height, width) or _sets(rule, ranks, worth, used, share):
            rank = ranks[spots[0]]
            if (
                rank == ranks[spots[-1]]  # the cheap test that most places fail
                and all(ranks[spot] == rank for spot in spots)
                and rule.takes(rank)
                and (share or used.isdisjoint(spots))
            ):
                matches.append(Match(rule, rank, spots))
                used.update(spots)
    return matches
