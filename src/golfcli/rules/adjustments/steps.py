"""What turns the hands of a hole into its scores: an ordered list of steps."""

from functools import lru_cache
from typing import NamedTuple

from golfcli.rules.adjustments.who import (
    ACTIONS,
    FAILED_ENDER,
    LOWEST_HAND,
    SAFE_ENDER,
    WHO,
    Field,
    Numbers,
    Who,
)
from golfcli.rules.model import AdjustRule, HoleRules

HIGHEST_HAND = "highest hand"


class Step(NamedTuple):
    who: Who
    action: str
    amount: int | str
    rule: AdjustRule | None = None  # None for the fixed keys of [hole], which judge the hands

    def apply(self, hands: Field, scores: Numbers) -> dict[str, int]:
        """The new score of each player whom this step changes."""
        field = hands._replace(numbers=scores) if self.rule else hands
        changes = {}
        for player, score in scores.items():
            if not self._picks(player, score, field):
                continue
            amount = self._amount_for(player, field)
            if amount is None:
                continue
            new_score = ACTIONS[self.action](score, amount)
            # Taking the highest hand is worth reporting even when that hand is one's own.
            if new_score != score or self.amount == HIGHEST_HAND:
                changes[player] = new_score
        return changes

    def widened(self, reach: tuple[int, int], players: int) -> tuple[int, int]:
        """The least and the most that any score can be after this step, given those before it."""
        amounts = [self.amount] if isinstance(self.amount, int) else [*reach, 0]
        if self.rule and self.rule.per_player:
            amounts = [amount * players for amount in amounts]
        after = [ACTIONS[self.action](score, amount) for score in reach for amount in amounts]
        return min(*reach, *after), max(*reach, *after)

    def _picks(self, player: str, score: int, field: Field) -> bool:
        if self.rule and self.rule.score not in (None, score):
            return False
        return self.who.picks(field, player)

    def _amount_for(self, player: str, field: Field) -> int | None:
        """The number that the action works with. None if it is a rival's score, with no rival."""
        if self.amount == HIGHEST_HAND:
            return max(field.numbers.values())
        if isinstance(self.amount, int):
            amount = self.amount
        elif others := field.others(player):
            amount = min(others) if self.amount == "lowest" else max(others)
        else:
            return None
        if self.rule and self.rule.per_player:
            amount *= len(field.numbers)
        return max(amount, 0) if self.rule and self.rule.never_negative else amount


@lru_cache(maxsize=8)
def steps_of(hole: HoleRules) -> tuple[Step, ...]:
    """The steps in the order in which they run: the named ones, then the fixed keys."""
    steps = []
    for rule in hole.adjust:
        for action in ACTIONS:
            amount = getattr(rule, action)
            if amount is not None:
                steps.append(Step(WHO[rule.who], action, amount, rule))
    if penalty := hole.failed_ender:
        if penalty.take_highest:
            steps.append(Step(FAILED_ENDER, "set", HIGHEST_HAND))
        if penalty.multiply != 1:
            steps.append(Step(FAILED_ENDER, "multiply", penalty.multiply))
        if penalty.add:
            steps.append(Step(FAILED_ENDER, "add", penalty.add))
    if hole.lowest_scores_zero:
        steps.append(Step(LOWEST_HAND, "set", 0))
    elif hole.ender_at_most_zero:
        steps.append(Step(SAFE_ENDER, "cap", 0))
    return tuple(steps)


def ender_matters(hole: HoleRules) -> bool:
    return hole.ender_tie == "loses" or any(step.who.needs_ender for step in steps_of(hole))
