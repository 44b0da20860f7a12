"""The totals that a hand cannot pass."""

from functools import lru_cache

from golfcli.rules.model import Ruleset
from golfcli.rules.shapes import COLUMN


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
    cancels = any(rule.takes(top) for rule in rules.matches_of(COLUMN))
    last = max(map(best.__getitem__, others), default=0) if cancels else best[top]
    earnings = [rule.earns for rule in rules.matches] + list(rules.scoring.column_bonus)
    earned = sum(points * grid.cells for points in earnings if points > 0)
    return grid.columns * (best[top] * (grid.rows - 1) + last) + earned
