"""Scoring a hole: from every player's hand to the scores that go on the card."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from golfcli import limits
from golfcli.errors import EnderNeededError, GolfError, within
from golfcli.game.entries import Entry
from golfcli.game.players import find_ender, find_player, roll_call
from golfcli.rules.adjustments.steps import Step, ender_matters, steps_of
from golfcli.rules.adjustments.who import Field, Numbers
from golfcli.rules.model import ExactHand, HoleRules, Ruleset
from golfcli.scoring.bounds import total_range
from golfcli.text.english import quoted
from golfcli.text.normalise import read_integer

PENALTY = "penalty"  # the cause of points that were added by hand


DecidedBy = Literal["empty hand", "lowest hand", "ender's tie", "last hole", "card"]


class Missed(NamedTuple):
    """A hole that a player did not play, and still pays for."""

    away: bool  # not at the table at all, as against sitting one out
    price: int | None = None  # None for the hole's highest score


class Hole(NamedTuple):
    """The facts of a hole, before the rules are applied."""

    entries: Mapping[str, Entry]  # by player, in seat order
    ender: str | None = None
    ender_given: bool = False  # so that "nobody" differs from "not said"
    penalties: Numbers = MappingProxyType({})
    missed: Mapping[str, Missed] = MappingProxyType({})
    final: bool = False  # the entries are scores from another card, which no rule changes
    winners: tuple[str, ...] = ()  # as that card gave them, where its scores do not show it

    def involves(self, player: str) -> bool:
        return player in self.entries or player in self.missed


class Adjustment(NamedTuple):
    cause: Step | ExactHand | str
    score: int  # once it is made


class HoleScore(NamedTuple):
    hole: Hole
    adjustments: Mapping[str, Sequence[Adjustment]]
    scores: Mapping[str, int]
    winners: tuple[str, ...]
    # What named the winners, when the lowest score alone does not.
    decided_by: DecidedBy | None


def with_ender(hole: Hole, name: str | None, rules: Ruleset, *, starts: bool = False) -> Hole:
    """The hole with its ender. `name` is a player, "none" for nobody, or None if not said."""
    players = list(hole.entries)
    if name is not None:
        with within("ender"):
            return hole._replace(ender=find_ender(name, players, starts=starts), ender_given=True)
    if needs_ender(hole, rules):
        raise EnderNeededError(
            "under these rules the scores depend on who ended the hole", roll_call(players)
        )
    return hole


def needs_ender(hole: Hole, rules: Ruleset) -> bool:
    return ender_matters(rules.hole) and not (hole.ender_given or hole.final)


def with_penalties(hole: Hole, options: Iterable[str]) -> Hole:
    """Set the penalties of the players named, from NAME=N. Several for one player add up."""
    given: Counter[str] = Counter()
    for option in options:
        for item in re.split(r"(?<=[0-9]),(?=[^,]*=)", option):
            name, equals, digits = item.rpartition("=")
            with within(f"penalty {quoted(item)}"):
                if not equals:
                    raise GolfError("expected NAME=N", "write it as Ann=2")
                player = find_player(name, list(hole.entries), starts=True)
                given[player] = read_integer(str(given[player] + read_integer(digits)))
    penalties = {**hole.penalties, **given}
    return hole._replace(penalties={player: n for player, n in penalties.items() if n})


def holders(hole: Hole, ranks: Sequence[str]) -> list[str]:
    """The players whose cards are exactly these."""
    return [
        player
        for player, entry in hole.entries.items()
        if entry.score and sorted(card.rank for card in entry.score.layout.cards) == sorted(ranks)
    ]


def lowest(numbers: Numbers) -> list[str]:
    least = min(numbers.values(), default=None)
    return [player for player, number in numbers.items() if number == least]


def score_hole(hole: Hole, rules: Ruleset) -> HoleScore:
    scores = {player: entry.hand for player, entry in hole.entries.items()}
    adjustments: dict[str, list[Adjustment]] = {player: [] for player in scores}

    def make(cause: Step | ExactHand | str, changes: Numbers) -> None:
        scores.update(changes)
        for player, score in changes.items():
            adjustments[player].append(Adjustment(cause, score))

    emptied = holders(hole, ()) if rules.hole.empty_hand_wins else []
    if not (emptied or hole.final):
        for cause, changes in _changes(hole, dict(scores), rules.hole):
            make(cause, changes)
    make(PENALTY, {p: scores[p] + n for p, n in hole.penalties.items() if p in scores})
    winners, decided_by = _winners(hole, scores, emptied, rules.hole)
    return HoleScore(hole, adjustments, scores, tuple(winners), decided_by)


def _winners(
    hole: Hole, scores: Numbers, emptied: list[str], rules: HoleRules
) -> tuple[list[str], DecidedBy | None]:
    """Who wins the hole, and what decided that if the lowest score alone did not."""
    winners = lowest(scores)
    decided_by: DecidedBy | None = None
    if as_given := [player for player in hole.winners if player in scores]:
        return as_given, "card"
    if emptied:
        winners, decided_by = emptied, "empty hand"
    elif rules.won_by == "hand":
        by_hand = lowest({player: entry.hand for player, entry in hole.entries.items()})
        if set(by_hand) - {hole.ender} != set(winners) - {hole.ender}:
            decided_by = "lowest hand"
        winners = by_hand
    if rules.ender_tie == "loses" and hole.ender in winners and len(winners) > 1:
        winners = [player for player in winners if player != hole.ender]
        decided_by = decided_by or "ender's tie"
    return winners, decided_by


def _changes(
    hole: Hole, hands: dict[str, int], rules: HoleRules
) -> Iterator[tuple[Step | ExactHand, dict[str, int]]]:
    """Each rule in its turn, with the scores that it changes."""
    for hand in rules.exact_hands:
        if held := holders(hole, hand.ranks):
            yield hand, {p: hand.scores if p in held else hand.others_score for p in hands}
            return
    judged, scores = Field(hands, hole.ender, rules.ender_tie != "safe"), hands
    for step in steps_of(rules):
        changed = step.apply(judged, scores)
        scores = scores | changed
        yield step, changed


def score_range(rules: Ruleset, players: int) -> tuple[int, int]:
    """The bounds of a hole's score, adjustments included."""
    if (reach := total_range(rules)) is None:
        return -limits.NUMBER, limits.NUMBER
    for step in steps_of(rules.hole):
        reach = step.widened(reach, players)
    exact = [score for hand in rules.hole.exact_hands for score in (hand.scores, hand.others_score)]
    return min([reach[0], *exact]), max([reach[1], *exact])
