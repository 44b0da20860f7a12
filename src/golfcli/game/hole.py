"""Scoring a hole: from every player's hand to the scores that go on the card."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from golfcli.cards.layout import Order
from golfcli.errors import EnderNeededError, within
from golfcli.game.entries import Entry, Labelled, read_entries, seat
from golfcli.game.players import find_ender, roll_call
from golfcli.rules.adjustments import Field, Numbers, Step, ender_matters, steps_of
from golfcli.rules.model import ExactHand, HoleRules, Ruleset


class Hole(NamedTuple):
    """The facts of a hole, before the rules are applied."""

    entries: Mapping[str, Entry]  # by player, in seat order
    ender: str | None


class Adjustment(NamedTuple):
    cause: Step | ExactHand
    score: int  # once it is made


class HoleScore(NamedTuple):
    hole: Hole
    adjustments: Mapping[str, Sequence[Adjustment]]
    scores: Mapping[str, int]
    winners: tuple[str, ...]
    # What named the winners, when the lowest score alone does not.
    decided_by: Literal["empty hand", "ender's tie"] | None


def read_ender(name: str | None, players: Sequence[str], rules: Ruleset) -> str | None:
    if name is not None:
        with within("ender"):
            return find_ender(name, players)
    if ender_matters(rules.hole):
        raise EnderNeededError(
            "under these rules the scores depend on who ended the hole", roll_call(players)
        )
    return None


def read_hole(
    entries: Sequence[Labelled],
    ender: str | None,
    players: Sequence[str],
    rules: Ruleset,
    order: Order = "columns",
    *,
    stored: bool = False,
) -> Hole:
    read = read_entries(seat(entries, players), rules, order, stored=stored)
    return Hole(read, read_ender(ender, players, rules))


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
    emptied = holders(hole, ()) if rules.hole.empty_hand_wins else []
    for cause, changed in () if emptied else _changes(hole, scores, rules.hole):
        scores = scores | changed
        for player, score in changed.items():
            adjustments[player].append(Adjustment(cause, score))
    winners = emptied or lowest(scores)
    result = HoleScore(hole, adjustments, scores, tuple(winners), "empty hand" if emptied else None)
    if rules.hole.ender_tie == "loses" and hole.ender in winners and len(winners) > 1:
        others = tuple(player for player in winners if player != hole.ender)
        return result._replace(winners=others, decided_by=result.decided_by or "ender's tie")
    return result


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
