"""The totals that a hand cannot pass. They may be generous, but never shut out a real hand."""

from collections.abc import Mapping
from functools import lru_cache

from golfcli import limits
from golfcli.rules.model import Ruleset
from golfcli.rules.shapes import COLUMN
from golfcli.scoring.matches import places_of
from golfcli.scoring.score import column_bonus
from golfcli.scoring.shortcuts import BOUNDED, keeps_to


def _best_by_rank(rules: Ruleset, sign: int) -> dict[str, int] | None:
    """Each rank's furthest value in one direction, as a gain. None if a value is unknown."""
    best: dict[str, int] = {}
    for card, value in rules.values.items():
        best[card.rank] = max(sign * value, best.get(card.rank, sign * value))
    return best if len(best) == len(rules.deck.ranks) else None


def _column(best: Mapping[str, int], rules: Ruleset, *, cancels: bool = True) -> int:
    """The most that a column's cards can gain, given that one rank throughout would cancel."""
    top, *others = sorted(best, key=best.__getitem__, reverse=True)
    most = max(best[top], 0)
    cancels = cancels and any(rule.takes(top) for rule in rules.matches_of(COLUMN))
    last = max([0, *map(best.__getitem__, others)]) if cancels else most
    return most * (rules.grid.rows - 1) + last


def _earnings(rules: Ruleset, sign: int) -> int:
    """The most that matches could gain by themselves, if every place held one."""
    grid, total, matches = rules.grid, 0, 0
    cells = limits.LOOSE_CARDS if grid.loose else grid.cells
    for rule in rules.matches:
        places = len(places_of(rule, grid.rows, grid.columns)) or cells // rule.size
        total += max(sign * rule.earns, 0) * places
        matches += places
    return total + sum(
        max(sign * rule.earns, 0) * (matches // rule.matches) for rule in rules.bonuses
    )


@lru_cache(maxsize=1)  # a game asks once for every entry
def grid_ceiling(rules: Ruleset) -> int | None:
    """The bound that stored totals are held to, so it must never get any tighter."""
    grid, best = rules.grid, _best_by_rank(rules, 1)
    if grid.loose or best is None or not keeps_to(BOUNDED, rules):
        return None
    earnings = [rule.earns for rule in rules.matches] + list(rules.scoring.column_bonus)
    earned = sum(points * grid.cells for points in earnings if points > 0)
    stepped = max([0, *rules.scoring.column_bonus]) * grid.columns
    return grid.columns * _column(best, rules) + max(earned, _earnings(rules, 1) + stepped)


def _grid_floor(rules: Ruleset, best: Mapping[str, int]) -> int:
    grid, keeps = rules.grid, rules.scoring.negatives_keep_value
    if not (rules.matches or grid.removable or grid.empty_spots):
        return -max(best.values()) * grid.cells
    plain = _column(best, rules, cancels=not keeps)
    matched = plain if keeps else 0
    # The most that each number of columns can gain, however they are split among ranks.
    gains = [0]
    for count in range(1, grid.columns + 1):
        of_one_rank = (
            gains[count - n] + n * matched - column_bonus(n, rules) for n in range(1, count + 1)
        )
        gains.append(max(gains[-1] + plain, *of_one_rank))
    return -gains[-1] - _earnings(rules, -1)


def _loose_reach(rules: Ruleset, sign: int) -> int:
    """The most that a loose hand can gain: every card of the deck that helps, up to a full hand."""
    decks = rules.deck.decks_for(rules.players.max or limits.PLAYERS)
    gains = [
        sign * rules.values.get(card, 0)
        for card, copies in rules.deck.contents().items()
        for _ in range(min((copies or limits.LOOSE_CARDS) * decks, limits.LOOSE_CARDS))
    ]
    best = sorted((gain for gain in gains if gain > 0), reverse=True)[: limits.LOOSE_CARDS]
    return sum(best) + _earnings(rules, sign)


@lru_cache(maxsize=1)
def total_range(rules: Ruleset) -> tuple[int, int] | None:
    """The lowest and highest totals. None where a card's value, or a rule, is unknown."""
    lows = _best_by_rank(rules, -1)
    if lows is None or not keeps_to(BOUNDED, rules):
        return None
    if (ceiling := grid_ceiling(rules)) is None:
        return -_loose_reach(rules, -1), _loose_reach(rules, 1)
    return _grid_floor(rules, lows), ceiling
