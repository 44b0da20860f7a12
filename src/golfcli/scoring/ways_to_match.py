"""The ways in which wild cards can be used, where other cards match in the rules' own order."""

from collections.abc import Iterator, Sequence

from golfcli.cards.card import GAP, Card
from golfcli.cards.layout import Layout
from golfcli.rules.model import MatchRule, Ruleset
from golfcli.rules.shapes import ANYWHERE
from golfcli.scoring.effort import Effort
from golfcli.scoring.matches import (
    Match,
    natural_matches,
    packings,
    placed_matches,
    spots_of,
)


def ways_to_match(
    layout: Layout, worth: list[int], rules: Ruleset, effort: Effort
) -> Iterator[list[Match]]:
    """Every list of matches that the rules allow. The scorer takes the lowest."""
    ranks = [GAP.rank if card in rules.wilds else card.rank for card in layout.cards]
    with_wilds = [match for match in placed_matches(layout, rules) if match.wilds]
    for start in [with_wilds] if rules.shares_cards else packings(with_wilds):
        effort.try_ways()
        ways = [natural_matches(ranks, worth, layout.height, rules, start)]
        for rule in rules.matches_of(ANYWHERE):
            longer = []
            for way in ways:
                further = [way + more for more in _wild_sets(rule, way, layout, worth, rules)]
                effort.try_ways(len(further) - 1)
                longer += further
            ways = longer
        for way in ways:
            used = spots_of(way)
            if not any(used.isdisjoint(match.spots) for match in with_wilds):  # none is passed up
                yield way


def _wild_sets(
    rule: MatchRule, made: list[Match], layout: Layout, worth: list[int], rules: Ruleset
) -> Iterator[list[Match]]:
    """Wild cards complete the highest cards left, then each other, and may stop at any point."""
    used, cards = spots_of(made), layout.cards
    left: dict[str, list[int]] = {}
    spare = []
    for spot, card in enumerate(cards):
        if card in rules.wilds:
            if rules.shares_cards or spot not in used:
                spare.append(spot)
        elif spot not in used and rule.takes(card.rank):
            left.setdefault(card.rank, []).append(spot)
    spare.sort(key=lambda spot: (spot in used, -worth[spot]))
    sets: list[Match] = []
    yield from _with_own_sets(rule, sets, spare, cards)
    for rank in sorted(left, key=lambda rank: -sum(worth[spot] for spot in left[rank])):
        if (needed := rule.size - len(left[rank])) <= len(spare):
            sets = [*sets, Match(rule, rank, tuple(sorted(left[rank] + spare[:needed])), needed)]
            spare = spare[needed:]
            yield from _with_own_sets(rule, sets, spare, cards)


def _with_own_sets(
    rule: MatchRule, sets: list[Match], spare: list[int], cards: Sequence[Card]
) -> Iterator[list[Match]]:
    yield sets
    for start in range(0, len(spare) - rule.size + 1, rule.size):
        spots = tuple(sorted(spare[start : start + rule.size]))
        if rule.takes(rank := cards[spots[0]].rank):
            sets = [*sets, Match(rule, rank, spots, rule.size)]
            yield sets
