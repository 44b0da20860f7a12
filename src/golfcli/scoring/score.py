"""The scorer: one layout to an itemised score."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from golfcli.cards.layout import Layout
from golfcli.rules.model import BonusRule, Ruleset
from golfcli.rules.shapes import COLUMN
from golfcli.scoring.effort import Effort
from golfcli.scoring.matches import Match, natural_matches, spots_of
from golfcli.scoring.ways_to_match import ways_to_match


class Bonus(NamedTuple):
    matches: tuple[Match, ...]  # what earned it: one match, or several of a rank
    points: int


class Score(NamedTuple):
    layout: Layout
    points: tuple[int, ...]  # what each card scores, by spot
    matches: tuple[Match, ...]
    bonuses: tuple[Bonus, ...]
    total: int

    @property
    def columns(self) -> list[int]:
        height = self.layout.height
        return [sum(self.points[top : top + height]) for top in range(0, len(self.points), height)]

    @property
    def matched_spots(self) -> set[int]:
        return spots_of(self.matches)


def score_layout(layout: Layout, rules: Ruleset, effort: Effort | None = None) -> Score:
    """Score a layout. Pass `effort` to learn how many ways of matching it were tried."""
    cards = layout.cards
    worth = list(map(rules.worth.__getitem__, cards))
    has_wild_card = bool(rules.wilds) and not rules.wilds.isdisjoint(cards)
    if not (has_wild_card or rules.chooses_matches):
        matches = natural_matches([rank for rank, _ in cards], worth, layout.height, rules)
        return _itemised(layout, worth, matches, rules)
    effort = effort or Effort(rules)
    effort.has_wild_card = has_wild_card
    if rules.chooses_matches:
        return _with_best_matches(layout, worth, rules, effort)
    ways = ways_to_match(layout, worth, rules, effort)
    scores = (_itemised(layout, worth, matches, rules) for matches in ways)
    return min(scores, key=lambda score: score.total)


def _with_best_matches(layout: Layout, worth: list[int], rules: Ruleset, effort: Effort) -> Score:
    from golfcli.scoring.best_matches import BestMatches  # which few rules need

    def gain(matches: list[Match]) -> int:
        return _itemised(layout, worth, matches, rules).total - sum(worth)

    return _itemised(layout, worth, BestMatches(layout, rules, gain, effort).find(), rules)


def column_bonus(columns: int, rules: Ruleset) -> int:
    """What this many matched columns of one rank earn together."""
    steps = rules.scoring.column_bonus
    if not steps:
        return 0
    last_step = len(steps) - 1  # which repeats for every further column
    return sum(steps[min(further, last_step)] for further in range(columns - 1))


def _itemised(layout: Layout, worth: list[int], matches: list[Match], rules: Ruleset) -> Score:
    if not matches:
        return Score(layout, tuple(worth), (), (), sum(worth))
    bonuses, replaced = _bonuses(matches, layout.height, rules)
    points = list(worth)
    for spot in spots_of(matches):
        if spot in replaced or not rules.scoring.keeps(layout.cards[spot].rank, points[spot]):
            points[spot] = 0
    total = sum(points) + sum(bonus.points for bonus in bonuses)
    return Score(layout, tuple(points), tuple(matches), tuple(bonuses), total)


def _bonuses(matches: list[Match], height: int, rules: Ruleset) -> tuple[list[Bonus], set[int]]:
    """The bonuses, and the spots whose values one of them replaces."""
    bonuses: list[Bonus] = []
    replaced: set[int] = set()
    for rule in sorted(rules.bonuses, key=lambda rule: not rule.in_place):
        earned = list(_earned(rule, matches))
        bonuses += earned
        if rule.in_place:
            replaced |= spots_of(match for bonus in earned for match in bonus.matches)
            matches = [match for match in matches if not replaced.issuperset(match.spots)]
    bonuses += [Bonus((match,), match.rule.earns) for match in matches if match.rule.earns]
    if rules.scoring.column_bonus:
        whole = [m for m in matches if m.rule.shape is COLUMN and m.rule.size == height]
        for columns in _by_rank(whole):
            if points := column_bonus(len(columns), rules):
                bonuses.append(Bonus(columns, points))
    return bonuses, replaced


def _earned(rule: BonusRule, matches: list[Match]) -> Iterator[Bonus]:
    """A bonus for each time that the matches of one rank are enough, counting from the left."""
    counting = [match for match in matches if rule.counts(match.rule, match.rank)]
    for group in _by_rank(counting):
        in_order = sorted(group, key=lambda match: sorted(match.spots))
        for start in range(0, len(group) - rule.matches + 1, rule.matches):
            yield Bonus(tuple(in_order[start : start + rule.matches]), rule.earns)


def _by_rank(matches: Iterable[Match]) -> list[tuple[Match, ...]]:
    """Matches grouped by rank, where two rules that match the same spots count once."""
    groups: dict[str, dict[frozenset[int], Match]] = {}
    for match in matches:
        groups.setdefault(match.rank, {}).setdefault(frozenset(match.spots), match)
    return [tuple(group.values()) for group in groups.values()]
