"""The scorer: one layout to an itemised score."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from golfcli.cards import plural
from golfcli.layout import Layout
from golfcli.rules.model import MatchRule, Ruleset
from golfcli.words import spelled

Spots = tuple[int, ...]


class Match(NamedTuple):
    rule: MatchRule
    rank: str
    spots: Spots


class Bonus(NamedTuple):
    reason: str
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
    matches = _find_matches(layout, points, rules)
    if not matches:
        return Score(layout, tuple(points), (), (), sum(points))
    for match in matches:
        for spot in match.spots:
            if points[spot] > 0 or not rules.negatives_keep_value:
                points[spot] = 0
    bonuses = tuple(_bonuses(matches, layout, rules))
    total = sum(points) + sum(bonus.points for bonus in bonuses)
    return Score(layout, tuple(points), tuple(matches), bonuses, total)


@cache
def _places(shape: str, height: int, width: int) -> list[Spots]:
    """Every set of spots that makes a shape, from the top left."""

    def spot(row: int, column: int) -> int:
        return column * height + row

    rows, columns = range(height), range(width)
    if shape == "column":
        return [tuple(spot(r, c) for r in rows) for c in columns]
    if shape == "row":
        return [tuple(spot(r, c) for c in columns) for r in rows]
    if shape == "diagonal":
        return [tuple(spot(n, n) for n in rows), tuple(spot(n, width - 1 - n) for n in rows)]
    return [
        (spot(r, c), spot(r + 1, c), spot(r, c + 1), spot(r + 1, c + 1))
        for r in rows[:-1]
        for c in columns[:-1]
    ]


def _find_matches(layout: Layout, worth: list[int], rules: Ruleset) -> list[Match]:
    ranks = [card.rank for card in layout.cards]
    height, width = layout.height, layout.width
    matches = []
    used: set[int] = set()
    for rule in rules.matches:
        if rule.shape == "anywhere":
            places = _sets_anywhere(rule.size, ranks, worth, used, rules.share_cards)
        else:
            places = _places(rule.shape, height, width)
        for spots in places:
            rank = ranks[spots[0]]
            if (
                rank == ranks[spots[-1]]  # the cheap test that most places fail
                and all(ranks[spot] == rank for spot in spots)
                and rule.takes(rank)
                and (rules.share_cards or used.isdisjoint(spots))
            ):
                matches.append(Match(rule, rank, spots))
                used.update(spots)
    return matches


def _sets_anywhere(
    size: int, ranks: list[str], worth: list[int], used: set[int], share: bool
) -> list[Spots]:
    """Deal each rank into sets, so that what is left over is worth least, or already matched."""
    by_rank: dict[str, list[int]] = {}
    for spot in sorted(range(len(ranks)), key=lambda spot: (-worth[spot], spot in used)):
        if share or spot not in used:
            by_rank.setdefault(ranks[spot], []).append(spot)
    return sorted(
        tuple(sorted(spots[start : start + size]))
        for spots in by_rank.values()
        for start in range(0, len(spots) - size + 1, size)
    )


def column_bonus(columns: int, rules: Ruleset) -> int:
    """What this many matched columns of one rank earn together."""
    steps = rules.column_bonus
    return sum(steps[min(n, len(steps) - 1)] for n in range(columns - 1)) if steps else 0


def _bonuses(matches: list[Match], layout: Layout, rules: Ruleset) -> Iterator[Bonus]:
    for match in matches:
        if match.rule.earns:
            yield Bonus(describe_match(match, layout), match.rule.earns)
    if rules.column_bonus:
        # By spots, since two rules may match the same column.
        columns = {match.spots: match.rank for match in matches if match.rule.shape == "column"}
        for rank, count in Counter(columns.values()).items():
            if points := column_bonus(count, rules):
                yield Bonus(f"{spelled(count)} columns of {plural(rank)}", points)


def describe_match(match: Match, layout: Layout) -> str:
    cards = f"{spelled(len(match.spots))} {plural(match.rank)}"
    column, row = divmod(match.spots[0], layout.height)
    return {
        "column": f"{cards} in column {column + 1}",
        "row": f"{cards} in row {row + 1}",
        "diagonal": f"{cards} on the diagonal from {layout.spot_name(match.spots[0])}",
        "block": f"{cards} in the block from {layout.spot_name(match.spots[0])}",
        "anywhere": cards,
    }[match.rule.shape]


def columns_are_independent(rules: Ruleset) -> bool:
    """Whether a layout's total is always the sum of its columns, each scored alone."""
    only_columns = all(rule.shape == "column" for rule in rules.matches)
    return rules.grid.fixed and only_columns and not rules.column_bonus


@lru_cache(maxsize=1)  # a game asks once for every entry
def highest_total(rules: Ruleset) -> int | None:
    """A total that no layout can pass; None for a hand that may grow or has unknown values."""
    grid = rules.grid
    best: dict[str, int] = {}
    for card, value in rules.values.items():
        best[card.rank] = max(value, best.get(card.rank, 0))
    if grid.loose or len(best) < len(rules.deck.ranks):
        return None
    top, *others = sorted(best, key=best.__getitem__, reverse=True)
    cancels = any(rule.takes(top) for rule in rules.matches_of("column"))
    last = max(map(best.__getitem__, others), default=0) if cancels else best[top]
    earnings = [rule.earns for rule in rules.matches] + list(rules.column_bonus)
    earned = sum(points * grid.cells for points in earnings if points > 0)
    return grid.columns * (best[top] * (grid.rows - 1) + last) + earned
