"""The lowest and highest totals that a hand can have.

They may be generous, but never shut out a real hand. Both are found by the same code: a card's
"gain" is its value times `sign`, which is 1 when seeking the highest total and -1 for the lowest.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import repeat

from golfcli import limits
from golfcli.rules.model import Ruleset
from golfcli.rules.shapes import COLUMN
from golfcli.scoring.matches import places_of
from golfcli.scoring.score import column_bonus
from golfcli.scoring.shortcuts import BOUNDED, keeps_to


def _best_by_rank(rules: Ruleset, sign: int) -> dict[str, int] | None:
    """The greatest gain of each rank. None if some rank's value is not published."""
    best: dict[str, int] = {}
    for card, value in rules.values.items():
        gain = sign * value
        best[card.rank] = max(gain, best.get(card.rank, gain))
    return best if len(best) == len(rules.deck.ranks) else None


def _column(best: Mapping[str, int], rules: Ruleset, *, cancels: bool = True) -> int:
    """The most that one column's cards can gain."""
    top_rank, *other_ranks = sorted(best, key=best.__getitem__, reverse=True)
    top_gain = max(best[top_rank], 0)
    last_gain = top_gain
    cancels = cancels and top_rank not in rules.scoring.keep_value
    if cancels and any(rule.takes(top_rank) for rule in rules.matches_of(COLUMN)):
        # A column of the top rank alone would cancel, so its last card is the next best.
        last_gain = max([0, *(best[rank] for rank in other_ranks)])
    return top_gain * (rules.grid.rows - 1) + last_gain


def _earnings(rules: Ruleset, sign: int) -> int:
    """The most that matches could gain by themselves, if every place held one."""
    grid, total, matches = rules.grid, 0, 0
    cells = limits.LOOSE_CARDS if grid.loose else grid.cells
    for rule in rules.matches:
        places = len(places_of(rule, grid.rows, grid.columns)) or cells // rule.size
        total += max(sign * rule.earns, 0) * places
        matches += places
    for bonus in rules.bonuses:
        total += max(sign * bonus.earns, 0) * (matches // bonus.matches)
    return total


def _grid_ceiling(rules: Ruleset, best: Mapping[str, int]) -> int:
    stepped = max([0, *rules.scoring.column_bonus])
    return rules.grid.columns * (_column(best, rules) + stepped) + _earnings(rules, 1)


def _grid_floor(rules: Ruleset, best: Mapping[str, int]) -> int:
    grid, keeps = rules.grid, rules.scoring.negatives_keep_value or rules.scoring.keep_value
    if not (rules.matches or grid.removable or grid.empty_spots):
        return -max(best.values()) * grid.cells
    plain = _column(best, rules, cancels=not keeps)
    matched = plain if keeps else 0
    # The most that each number of columns can gain, however they are split among ranks.
    gains = [0]
    for count in range(1, grid.columns + 1):
        most = gains[-1] + plain
        for alike in range(1, count + 1):
            of_one_rank = alike * matched - column_bonus(alike, rules)
            most = max(most, gains[count - alike] + of_one_rank)
        gains.append(most)
    return -gains[-1] - _earnings(rules, -1)


def _loose_reach(rules: Ruleset, sign: int) -> int:
    """The most that a loose hand can gain: every card that helps, up to a full hand."""
    decks = rules.deck.decks_for(rules.players.max or limits.PLAYERS)
    gains: list[int] = []
    for card, value in rules.values.items():
        # Only a game's own deck limits the copies in a hand, since tables add standard decks.
        each = rules.deck.own_cards.get(card.rank)
        copies = min(each * decks, limits.LOOSE_CARDS) if each else limits.LOOSE_CARDS
        if sign * value > 0:
            gains += repeat(sign * value, copies)
    best = sorted(gains, reverse=True)[: limits.LOOSE_CARDS]
    return sum(best) + _earnings(rules, sign)


@lru_cache(maxsize=1)  # a hole asks once for every entry
def total_range(rules: Ruleset) -> tuple[int, int] | None:
    """The lowest and highest totals. None where a card's value, or a rule, is unknown."""
    lows, highs = _best_by_rank(rules, -1), _best_by_rank(rules, 1)
    if lows is None or highs is None or not (rules.bounds_totals and keeps_to(BOUNDED, rules)):
        return None
    if rules.grid.loose:
        return -_loose_reach(rules, -1), _loose_reach(rules, 1)
    return _grid_floor(rules, lows), _grid_ceiling(rules, highs)
