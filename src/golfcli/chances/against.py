"""How a layout stands against other hands, if the hole ended now."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from golfcli.cards.card import Card
from golfcli.cards.layout import Layout
from golfcli.chances.deals import Spread, filled, hidden_spots
from golfcli.chances.methods import Chances
from golfcli.game.entries import Entry
from golfcli.game.hole import Hole, HoleScore, lowest, score_hole
from golfcli.rules.model import ExactHand, Ruleset
from golfcli.scoring.shortcuts import total_decides_the_hole

Placing = Literal["lowest", "tied", "beaten"]
PLACINGS: tuple[Placing, ...] = ("lowest", "tied", "beaten")


_YOU = "you"
_STEPS_FOR_A_PLAYER = 8  # in scoring a hole


class Contest(NamedTuple):
    outcomes: Spread  # by their place in PLACINGS
    as_ender: Spread

    def chance_of(self, outcome: Placing) -> float:
        return self.outcomes.chances().get(PLACINGS.index(outcome), 0.0)

    @property
    def margin(self) -> float | None:
        """The widest margin of the three chances. None if they are exact."""
        if self.outcomes.exact:
            return None
        deals_in_all = sum(self.outcomes.ways.values())
        margins = []
        for hits in self.outcomes.ways.values():
            hit_or_miss = Spread({1: hits, 0: deals_in_all - hits}, exact=False)
            margins.append(hit_or_miss.margin or 0)
        return max(margins)


def contest_against(
    layout: Layout, rivals: Sequence[Layout | int], chances: Chances, rules: Ruleset, parts: int
) -> Contest:
    hands = [layout, *rivals]
    hidden = [hidden_spots(hand) if isinstance(hand, Layout) else [] for hand in hands]
    names = [_YOU, *map(str, range(len(rivals)))]

    def entries(cards: Sequence[Card]) -> list[Entry]:
        dealt = iter(cards)
        table = []
        for hand, spots in zip(hands, hidden, strict=True):
            if isinstance(hand, int):
                table.append(Entry(hand, None))
            else:
                score = chances.score(filled(hand, spots, dealt))
                table.append(Entry(score.total, score))
        return table

    def played(table: list[Entry]) -> tuple[int, int]:
        """Your place in PLACINGS, and your score."""
        chances.spend(_STEPS_FOR_A_PLAYER * len(table))
        result = score_hole(Hole(dict(zip(names, table, strict=True)), _YOU), rules)
        return _outcome(result), result.scores[_YOU]

    results: Counter[tuple[int, int]] = Counter()
    if hidden[0] and not any(hidden[1:]) and total_decides_the_hole(layout, rules):
        spread = chances.spread(layout, parts)
        others, exact = entries(())[1:], spread.exact
        for total, ways in spread.ways.items():
            results[played([Entry(total, None), *others])] += ways
    else:
        count = sum(map(len, hidden))
        results, exact = chances.deal(chances.pool, count, lambda c: played(entries(c)), parts)
    outcomes: Counter[int] = Counter()
    as_ender: Counter[int] = Counter()
    for (outcome, score), ways in results.items():
        outcomes[outcome] += ways
        as_ender[score] += ways
    return Contest(Spread(outcomes, exact), Spread(as_ender, exact))


def _outcome(result: HoleScore) -> int:
    """Your place in PLACINGS. Hands count before any penalty, unless certain cards decide."""
    causes = (made.cause for made in result.adjustments[_YOU])
    if result.decided_by == "empty hand" or any(isinstance(cause, ExactHand) for cause in causes):
        best = list(result.winners)
    else:
        best = lowest({player: entry.hand for player, entry in result.hole.entries.items()})
    if _YOU not in best:
        return PLACINGS.index("beaten")
    return PLACINGS.index("tied" if len(best) > 1 else "lowest")
