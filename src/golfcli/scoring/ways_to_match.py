"""Layouts that can be matched in several ways: by wild cards, or by choosing the best matches."""

from collections.abc import Iterator, Sequence

from golfcli import limits
from golfcli.cards.card import GAP, Card
from golfcli.cards.layout import Layout
from golfcli.errors import GolfError
from golfcli.rules.model import MatchRule, Ruleset
from golfcli.rules.shapes import ANYWHERE
from golfcli.scoring.matches import Match, natural_matches, places_of, spots_of


def ways_to_match(layout: Layout, worth: list[int], rules: Ruleset) -> Iterator[list[Match]]:
    """Every list of matches that the rules allow. The scorer takes the lowest."""
    wild = [spot for spot, card in enumerate(layout.cards) if card in rules.wilds]
    ranks = [GAP.rank if card in rules.wilds else card.rank for card in layout.cards]
    chooses = rules.scoring.best_matches and not rules.shares_cards
    optional = [match for match in _placed(layout, rules) if match.wilds or chooses]
    starts = [optional] if rules.shares_cards else _packings(optional, frozenset())
    for count, start in enumerate(starts):
        if count == limits.WAYS_TO_MATCH:
            raise GolfError(
                f"this layout can be matched in more than {limits.WAYS_TO_MATCH:,} ways",
                "use fewer wild cards or a smaller grid, or let matches share their cards",
            )
        ways = [natural_matches(ranks, worth, layout.height, rules, start)]
        for rule in rules.matches_of(ANYWHERE) if wild else ():
            ways = [
                way + more for way in ways for more in _wild_sets(rule, way, layout, worth, rules)
            ][: limits.WAYS_TO_MATCH]
        for way in ways:
            used = spots_of(way)
            if not any(used.isdisjoint(match.spots) for match in optional):  # none is passed up
                yield way


def _placed(layout: Layout, rules: Ruleset) -> Iterator[Match]:
    """The places whose cards share a rank, apart from any wild ones."""
    for rule in rules.matches:
        for spots in places_of(rule, layout.height, layout.width):
            cards = [layout.cards[spot] for spot in spots]
            natural = [card for card in cards if card not in rules.wilds]
            rank = (natural or cards)[0].rank
            if all(card.rank == rank for card in natural) and rule.takes(rank):
                yield Match(rule, rank, spots, len(cards) - len(natural))


def _packings(matches: list[Match], used: frozenset[int]) -> Iterator[list[Match]]:
    """Every choice of these matches in which no two share a card."""
    for n, match in enumerate(matches):
        if used.isdisjoint(match.spots):
            for rest in _packings(matches[n + 1 :], used.union(match.spots)):
                yield [match, *rest]
    yield []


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
