"""What turns the hands of a hole into its scores: an ordered list of steps."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from golfcli.rules.model import HoleRules

Numbers = Mapping[str, int]  # a hand or a score for each player


class Field(NamedTuple):
    """The hands or scores that a step judges."""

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
    """A way to pick the players that a step applies to."""

    picks: Callable[[Field, str], bool]
    needs_ender: bool


def _ender_who(test: Callable[[Field, str], bool]) -> Who:
    return Who(lambda field, player: player == field.ender and test(field, player), True)


def _takes_the_zero(field: Field, player: str) -> bool:
    """A safe ender shares the reward for the lowest hand with nobody, and a failed one has none."""
    if field.ender is not None and field.is_safe(field.ender):
        return player == field.ender
    return player != field.ender and field.is_lowest(player)


FAILED_ENDER = _ender_who(lambda field, ender: not field.is_safe(ender))
SAFE_ENDER = _ender_who(Field.is_safe)
LOWEST_HAND = Who(_takes_the_zero, True)

_ACTIONS: dict[str, Callable[[int, int], int]] = {
    "set": lambda _score, amount: amount,
    "cap": min,
    "add": lambda score, amount: score + amount,
    "multiply": lambda score, amount: score * amount if score > 0 else score,
}
HIGHEST_HAND = "highest hand"


class Step(NamedTuple):
    who: Who
    action: str
    amount: int | str

    def apply(self, hands: Field, scores: Numbers) -> dict[str, int]:
        """The new score of each player that this step has something to say of."""
        amount = self.amount if isinstance(self.amount, int) else max(hands.numbers.values())
        picked = [player for player in scores if self.who.picks(hands, player)]
        new = {player: _ACTIONS[self.action](scores[player], amount) for player in picked}
        return {p: n for p, n in new.items() if n != scores[p] or self.amount == HIGHEST_HAND}


@lru_cache(maxsize=8)
def steps_of(hole: HoleRules) -> tuple[Step, ...]:
    steps = []
    if penalty := hole.failed_ender:
        if penalty.take_highest:
            steps.append(Step(FAILED_ENDER, "set", HIGHEST_HAND))
        if penalty.multiply != 1:
            steps.append(Step(FAILED_ENDER, "multiply", penalty.multiply))
        if penalty.add:
            steps.append(Step(FAILED_ENDER, "add", penalty.add))
    if hole.ender_at_most_zero and not hole.lowest_scores_zero:
        steps.append(Step(SAFE_ENDER, "cap", 0))
    if hole.lowest_scores_zero:
        steps.append(Step(LOWEST_HAND, "set", 0))
    return tuple(steps)


def ender_matters(hole: HoleRules) -> bool:
    return hole.ender_tie == "loses" or any(step.who.needs_ender for step in steps_of(hole))
