"""Finding the matches in a layout: first every candidate, then those that get their cards."""

from functools import lru_cache
from typing import NamedTuple

from golfcli.cards.layout import Layout, Spots
from golfcli.rules.model import MatchRule, Ruleset


class Match(NamedTuple):
    rule: MatchRule
    rank: str
    spots: Spots


@lru_cache(maxsize=256)
def places_of(rule: MatchRule, height: int, width: int) -> list[Spots]:
    return rule.shape.places(height, width) if rule.shape.places else []


def _candidates(rule: MatchRule, ranks: list[str], places: list[Spots]) -> list[Match]:
    """The places of a rule's shape that hold one rank."""
    return [
        Match(rule, rank, spots)
        for spots in places
        if (rank := ranks[spots[0]]) == ranks[spots[-1]]  # the cheap test that most places fail
        and all(ranks[spot] == rank for spot in spots)
        and rule.takes(rank)
    ]


def _sets(
    rule: MatchRule, ranks: list[str], worth: list[int], used: set[int], share: bool
) -> list[Match]:
    """Deal each rank into sets, so that what is left over is worth least, or already matched."""
    by_rank: dict[str, list[int]] = {}
    for spot in sorted(range(len(ranks)), key=lambda spot: (-worth[spot], spot in used)):
        if (share or spot not in used) and rule.takes(ranks[spot]):
            by_rank.setdefault(ranks[spot], []).append(spot)
    sets = sorted(
        tuple(sorted(spots[start : start + rule.size]))
        for spots in by_rank.values()
        for start in range(0, len(spots) - rule.size + 1, rule.size)
    )
    return [Match(rule, ranks[spots[0]], spots) for spots in sets]


def find_matches(layout: Layout, worth: list[int], rules: Ruleset) -> list[Match]:
    ranks = [rank for rank, _ in layout.cards]
    share = rules.scoring.share_cards
    matches = []
    used: set[int] = set()
    for rule in rules.matches:
        if places := places_of(rule, layout.height, layout.width):
            candidates = _candidates(rule, ranks, places)
        else:
            candidates = _sets(rule, ranks, worth, used, share)
        for match in candidates:
            if share or used.isdisjoint(match.spots):
                matches.append(match)
                used.update(match.spots)
    return matches
