"""How a layout stands against other hands, if the hole ended now."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from golfcli.cards.card import FACE_DOWN, Card
from golfcli.cards.layout import Layout
from golfcli.chances.by_ranks import MOST_DEALS
from golfcli.chances.deals import Pool, Spread, deals, filled, hidden_spots
from golfcli.game.entries import Entry
from golfcli.game.hole import Hole, HoleScore, lowest, score_hole
from golfcli.rules.model import ExactHand, Ruleset
from golfcli.scoring.score import score_layout

OUTCOMES = ("lowest", "tied", "beaten")


_YOU = "you"


class Contest(NamedTuple):
    outcomes: Spread  # by their place in OUTCOMES
    as_ender: Spread

    @property
    def margin(self) -> float | None:
        """The widest margin of the three chances."""
        ways, size = self.outcomes.ways, sum(self.outcomes.ways.values())
        spreads = (Spread({1: n, 0: size - n}, self.outcomes.exact) for n in ways.values())
        return None if self.outcomes.exact else max(spread.margin or 0 for spread in spreads)


def contest_against(
    layout: Layout, spread: Spread, rivals: Sequence[Layout | int], pool: Pool, rules: Ruleset
) -> Contest:
    hands = [layout, *rivals]
    hidden = [hidden_spots(hand) if isinstance(hand, Layout) else [] for hand in hands]

    def entries(cards: Sequence[Card]) -> list[Entry]:
        dealt = iter(cards)
        scores = (
            hand if isinstance(hand, int) else score_layout(filled(hand, spots, dealt), rules)
            for hand, spots in zip(hands, hidden, strict=True)
        )
        return [Entry(s, None) if isinstance(s, int) else Entry(s.total, s) for s in scores]

    cases: Iterable[tuple[list[Entry], int]]
    if hidden[0] and not any(hidden[1:]) and not _may_be_exact_hand(layout, rules):
        others, exact = entries(())[1:], spread.exact  # only your total matters
        cases = (([Entry(total, None), *others], ways) for total, ways in spread.ways.items())
    else:
        dealt, exact = deals(pool, sum(map(len, hidden)), MOST_DEALS)
        cases = ((entries(cards), ways) for cards, ways in dealt)
    outcomes: Counter[int] = Counter()
    as_ender: Counter[int] = Counter()
    names = [_YOU, *map(str, range(len(rivals)))]
    for table, ways in cases:
        result = score_hole(Hole(dict(zip(names, table, strict=True)), _YOU), rules)
        outcomes[_outcome(result)] += ways
        as_ender[result.scores[_YOU]] += ways
    return Contest(Spread(outcomes, exact), Spread(as_ender, exact))


def _may_be_exact_hand(layout: Layout, rules: Ruleset) -> bool:
    showing = Counter(card.rank for card in layout.cards if card != FACE_DOWN)
    hands = (hand.ranks for hand in rules.hole.exact_hands)
    return any(len(ranks) == len(layout.cards) and showing <= Counter(ranks) for ranks in hands)


def _outcome(result: HoleScore) -> int:
    """Hands are compared before any penalty, unless particular cards have decided the hole."""
    causes = (made.cause for made in result.adjustments[_YOU])
    if result.decided_by == "empty hand" or any(isinstance(cause, ExactHand) for cause in causes):
        best = list(result.winners)
    else:
        best = lowest({player: entry.hand for player, entry in result.hole.entries.items()})
    return OUTCOMES.index("beaten" if _YOU not in best else "tied" if len(best) > 1 else "lowest")
