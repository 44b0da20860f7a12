"""Finding the matches in a layout: first every candidate, then those that get their cards."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from golfcli.cards.layout import Layout, Spots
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


@lru_cache(maxsize=256)
def longer_lines(rule: MatchRule, height: int, width: int) -> list[Spots]:
    """The lines that this match may lie within. There are none if it fills its whole shape."""
    whole = rule.shape.places(height, width) if rule.shape.places else []
    return [spots for spots in whole if len(spots) > rule.size]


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


def _runs(rule: MatchRule, lines: list[Spots], ranks: list[str]) -> list[Spots]:
    """All the cards of a rank in one line, wherever they are enough. However many, they are one."""
    runs = []
    for line in lines:
        by_rank: dict[str, list[int]] = {}
        for spot in line:
            by_rank.setdefault(ranks[spot], []).append(spot)
        runs += [tuple(spots) for spots in by_rank.values() if len(spots) >= rule.size]
    return runs


def natural_matches(
    ranks: list[str], worth: list[int], height: int, rules: Ruleset, made: Sequence[Match] = ()
) -> list[Match]:
    """The matches already `made`, and then those with no wild card, each rule in its turn."""
    share, width = rules.shares_cards, len(ranks) // height
    matches = list(made)
    used = spots_of(made) if made else set()
    for rule in rules.matches:
        if share and (lines := longer_lines(rule, height, width)):
            lengthened = [set(match.spots) for match in made if match.rule is rule]
            runs = _runs(rule, lines, ranks)
            tries = [run for run in runs if not any(spots >= set(run) for spots in lengthened)]
        else:
            tries = places_of(rule, height, width) or _sets(rule, ranks, worth, used, share)
        for spots in tries:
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


def match_at(spots: Spots, rule: MatchRule, layout: Layout, rules: Ruleset) -> Match | None:
    """The match that these cards make, if they share a rank apart from any wild ones."""
    cards = [layout.cards[spot] for spot in spots]
    natural = [card for card in cards if card not in rules.wilds]
    rank = (natural or cards)[0].rank
    if all(card.rank == rank for card in natural) and rule.takes(rank):
        return Match(rule, rank, spots, len(cards) - len(natural))
    return None


def placed_matches(layout: Layout, rules: Ruleset) -> list[Match]:
    """Every match that could be made in a place of its own, even if others need its cards."""
    found = []
    for rule in rules.matches:
        lines = longer_lines(rule, layout.height, layout.width)
        if rules.shares_cards and lines:
            places = [run for line in lines for run in _runs_with_wilds(line, rule, layout, rules)]
        else:
            places = places_of(rule, layout.height, layout.width)
        found += [match for spots in places if (match := match_at(spots, rule, layout, rules))]
    return found


def _runs_with_wilds(line: Spots, rule: MatchRule, layout: Layout, rules: Ruleset) -> list[Spots]:
    """Each rank's cards in a line, with all its wild ones; or else those alone."""
    cards = layout.cards
    wild = tuple(spot for spot in line if cards[spot] in rules.wilds)
    runs = []
    for rank in dict.fromkeys(cards[spot].rank for spot in line if spot not in wild):
        run = tuple(spot for spot in line if spot in wild or cards[spot].rank == rank)
        if rule.takes(rank):
            runs.append(run)
    return [run for run in runs or [wild] if len(run) >= rule.size]


def packings(matches: Sequence[Match]) -> Iterator[list[Match]]:
    """Every choice of these matches in which no two share a card, the earliest matches first."""
    for place, match in enumerate(matches):
        spots = set(match.spots)
        for rest in packings(
            [other for other in matches[place + 1 :] if spots.isdisjoint(other.spots)]
        ):
            yield [match, *rest]
    yield []
