"""Scoring a hole: from every player's hand to the scores that go on the card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from golfcli.entries import Entry, Labelled, seat_entries
from golfcli.errors import GolfError, within
from golfcli.players import NOBODY, find_ender, roll_call
from golfcli.rules.model import HoleRules, Penalty, Ruleset
from golfcli.words import listing


class Hole(NamedTuple):
    """The facts of a hole, before the rules are applied."""

    entries: tuple[Entry, ...]
    ender: int | None  # a seat


class Adjustment(NamedTuple):
    reason: str
    score: int  # once it is made


class HoleScore(NamedTuple):
    hole: Hole
    players: tuple[str, ...]
    adjustments: tuple[tuple[Adjustment, ...], ...]  # by seat
    scores: tuple[int, ...]
    winners: tuple[str, ...]
    decided_by: str | None  # why, when the lowest score alone does not name the winners


def read_ender(name: str | None, players: Sequence[str], rules: Ruleset) -> int | None:
    if name is not None:
        with within("ender"):
            return find_ender(name, players)
    if rules.hole.ender_matters:
        raise GolfError(
            "under these rules the scores depend on who ended the hole",
            f"add --ender NAME, or --ender {NOBODY}; {roll_call(players)}",
        )
    return None


def read_hole(
    entries: Sequence[Labelled],
    ender: str | None,
    players: Sequence[str],
    rules: Ruleset,
    order: str = "columns",
) -> Hole:
    return Hole(seat_entries(entries, players, rules, order), read_ender(ender, players, rules))


def score_hole(hole: Hole, players: tuple[str, ...], rules: Ruleset) -> HoleScore:
    seats = range(len(players))
    emptied = [seat for seat in seats if rules.hole.empty_hand_wins and _ranks(hole, seat) == []]
    if emptied:
        adjustments: list[tuple[Adjustment, ...]] = [() for _ in seats]
    else:
        failure = _failure(hole, players, rules.hole)
        hands = [entry.hand for entry in hole.entries]
        adjustments = _exact_hand(hole, players, rules.hole) or [
            tuple(_adjust(seat, hands, hole.ender, failure, rules.hole)) for seat in seats
        ]
    scores = tuple(
        made[-1].score if made else entry.hand
        for entry, made in zip(hole.entries, adjustments, strict=True)
    )
    lowest = min(scores)
    winners = emptied or [seat for seat in seats if scores[seat] == lowest]
    decided_by = "an empty hand wins at once, whatever the others hold" if emptied else None
    if rules.hole.ender_tie == "loses" and hole.ender in winners and len(winners) > 1:
        winners = [seat for seat in winners if seat != hole.ender]
        decided_by = decided_by or "the ender loses a tie"
    names = tuple(players[seat] for seat in winners)
    return HoleScore(hole, players, tuple(adjustments), scores, names, decided_by)


def _ranks(hole: Hole, seat: int) -> list[str] | None:
    score = hole.entries[seat].score
    return sorted(card.rank for card in score.layout.cards) if score else None


def _exact_hand(
    hole: Hole, players: tuple[str, ...], rules: HoleRules
) -> list[tuple[Adjustment, ...]]:
    for hand in rules.exact_hands:
        held = [_ranks(hole, seat) == sorted(hand.ranks) for seat in range(len(players))]
        if any(held):
            holders = listing(name for name, holds in zip(players, held, strict=True) if holds)
            own = Adjustment(f"holds exactly {' '.join(hand.ranks)} ({hand.name})", hand.scores)
            other = Adjustment(f"{hand.name} by {holders}", hand.others_score)
            return [(own if holds else other,) for holds in held]
    return []


def _failure(hole: Hole, players: tuple[str, ...], rules: HoleRules) -> str | None:
    """How the ender failed, if there was one and they did."""
    if hole.ender is None:
        return None
    hand = hole.entries[hole.ender].hand
    best, seat = min((e.hand, seat) for seat, e in enumerate(hole.entries) if seat != hole.ender)
    if best < hand:
        return f"{players[seat]} was lower"
    return f"{players[seat]} tied" if best == hand and rules.ender_tie != "safe" else None


def _adjust(
    seat: int, hands: list[int], ender: int | None, failure: str | None, rules: HoleRules
) -> Iterator[Adjustment]:
    hand = hands[seat]
    if seat == ender and failure:
        if rules.failed_ender:
            for what, score in _penalise(hand, max(hands), rules.failed_ender):
                yield Adjustment(f"failed as the ender ({failure}), so {what}", score)
        return
    # An ender who has not failed is among the lowest, and shares the reward with nobody.
    rewarded = seat == ender or ender is None or failure
    if rules.lowest_scores_zero and rewarded and hand == min(hands) != 0:
        yield Adjustment("has the lowest hand", 0)
    elif rules.ender_at_most_zero and seat == ender and hand > 0:
        yield Adjustment("ended the hole with the lowest hand", 0)


def _penalise(score: int, highest: int, penalty: Penalty) -> Iterator[tuple[str, int]]:
    if penalty.take_highest:
        score = highest
        yield "takes the highest hand", score
    if penalty.multiply != 1 and score > 0:
        score *= penalty.multiply
        yield multiplies(penalty.multiply), score
    if penalty.add:
        yield f"adds {penalty.add}", score + penalty.add


def multiplies(factor: int) -> str:
    return "doubles the score" if factor == 2 else f"multiplies the score by {factor}"
