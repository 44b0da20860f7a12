"""The scorer: one layout to an itemised score."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from golfcli.cards.layout import Layout, Spots
from golfcli.rules.model import Ruleset
from golfcli.rules.shapes import COLUMN
from golfcli.scoring.matches import Match, find_matches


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
        return {spot for match in self.matches for spot in match.spots}


def score_layout(layout: Layout, rules: Ruleset) -> Score:
    values = rules.values
    points = [values[card] for card in layout.cards]
    matches = find_matches(layout, points, rules)
    if not matches:
        return Score(layout, tuple(points), (), (), sum(points))
    for match in matches:
        for spot in match.spots:
            if points[spot] > 0 or not rules.scoring.negatives_keep_value:
                points[spot] = 0
    bonuses = tuple(_bonuses(matches, rules))
    total = sum(points) + sum(bonus.points for bonus in bonuses)
    return Score(layout, tuple(points), tuple(matches), bonuses, total)


def column_bonus(columns: int, rules: Ruleset) -> int:
    """What this many matched columns of one rank earn together."""
    steps = rules.scoring.column_bonus
    return sum(steps[min(n, len(steps) - 1)] for n in range(columns - 1)) if steps else 0


def _bonuses(matches: list[Match], rules: Ruleset) -> Iterator[Bonus]:
    yield from (Bonus((match,), match.rule.earns) for match in matches if match.rule.earns)
    if rules.scoring.column_bonus:
        for columns in _by_rank(match for match in matches if match.rule.shape is COLUMN):
            if points := column_bonus(len(columns), rules):
                yield Bonus(columns, points)


def _by_rank(matches: Iterable[Match]) -> list[tuple[Match, ...]]:
    """Matches grouped by rank, where two rules that match the same spots count once."""
    groups: dict[str, dict[Spots, Match]] = {}
    for match in matches:
        groups.setdefault(match.rank, {})[match.spots] = match
    return [tuple(group.values()) for group in groups.values()]
