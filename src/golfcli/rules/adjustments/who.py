"""The ways in which an adjustment picks its players, and what it can do to their scores."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

Numbers = Mapping[str, int]  # a hand, a score or a total for each player


class Field(NamedTuple):
    """The players of a hole, with the hands or scores by which a step judges them."""

    numbers: Numbers
    ender: str | None
    tie_fails: bool

    def others(self, player: str) -> list[int]:
        return [number for name, number in self.numbers.items() if name != player]

    def is_lowest(self, player: str) -> bool:
        return self.numbers[player] == min(self.numbers.values())

    def is_tied(self, player: str) -> bool:
        return self.numbers[player] in self.others(player)

    def is_safe(self, player: str) -> bool:
        return self.is_lowest(player) and not (self.tie_fails and self.is_tied(player))


class Who(NamedTuple):
    name: str
    picks: Callable[[Field, str], bool]
    needs_ender: bool = False


def _ender(name: str, test: Callable[[Field, str], bool]) -> Who:
    """A `Who` that picks the ender, if they pass the test."""
    return Who(name, lambda field, player: player == field.ender and test(field, player), True)


def _is_at_or_below_ender(field: Field, player: str) -> bool:
    ender = field.ender
    return ender is not None and player != ender and field.numbers[player] <= field.numbers[ender]


def _takes_the_zero(field: Field, player: str) -> bool:
    """Whether this player gets the 0 for the lowest hand.

    A safe ender gets it alone, and a failed ender never does.
    """
    if field.ender is not None and field.is_safe(field.ender):
        return player == field.ender
    return player != field.ender and field.is_lowest(player)


FAILED_ENDER = _ender("failed-ender", lambda field, ender: not field.is_safe(ender))
BEATEN_ENDER = _ender("beaten-ender", lambda field, ender: not field.is_lowest(ender))
SAFE_ENDER = _ender("safe-ender", Field.is_safe)
LOWEST_HAND = Who("lowest-hand", _takes_the_zero, True)  # only for hole.lowest-scores-zero
WHO = {
    who.name: who
    for who in (
        Who("everyone", lambda _field, _player: True),
        _ender("ender", lambda _field, _ender: True),
        _ender("lowest-ender", lambda field, p: field.is_lowest(p) and not field.is_tied(p)),
        _ender("tied-ender", lambda field, p: field.is_lowest(p) and field.is_tied(p)),
        BEATEN_ENDER,
        SAFE_ENDER,
        FAILED_ENDER,
        Who("lowest", Field.is_lowest),
        Who("highest", lambda field, p: field.numbers[p] == max(field.numbers.values())),
        Who("tied", Field.is_tied),
        Who("at-or-below-ender", _is_at_or_below_ender, True),
    )
}

ACTIONS: dict[str, Callable[[int, int], int]] = {
    "set": lambda _score, amount: amount,
    "cap": min,
    "add": lambda score, amount: score + amount,
    "subtract": lambda score, amount: score - amount,
    "multiply": lambda score, amount: score * amount if score > 0 else score,
}
