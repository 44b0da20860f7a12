"""Where a drawn card should go, and whether to take the discard or to draw blind."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from golfcli.cards.card import GAP, Card
from golfcli.cards.layout import Layout
from golfcli.chances.against import Contest
from golfcli.chances.deals import filled, hidden_spots
from golfcli.chances.methods import Chances, Estimate
from golfcli.rules.model import Ruleset


class Option(NamedTuple):
    """A place for the drawn card."""

    spot: int | None  # None to throw it away
    expected: float
    margin: float | None
    goes_out: bool
    contest: Contest | None = None  # for a move that takes you out, where there are opponents

    def label(self, layout: Layout) -> str:
        """A spot such as "r1c2", or "discard"."""
        return "discard" if self.spot is None else layout.spot_name(self.spot)


class TakeOrDraw(NamedTuple):
    """The two ways to start a turn, each with the best use of its card."""

    discard: Card
    spot: int  # the best for the discard
    take: Estimate
    draw: Estimate

    @property
    def margin(self) -> float | None:
        """The wider of the two margins. None if both figures are exact."""
        margins = [each.margin for each in (self.take, self.draw) if each.margin is not None]
        return max(margins, default=None)


def open_spots(layout: Layout) -> list[int]:
    """The spots that hold a card, which another could replace."""
    return [spot for spot, card in enumerate(layout.cards) if card != GAP]


def _after(layout: Layout, spot: int | None, card: Card) -> Layout:
    return layout if spot is None else filled(layout, [spot], [card])


def ranked_moves(layout: Layout, drawn: Card, chances: Chances, rules: Ruleset) -> list[Option]:
    uses, hidden = [None, *open_spots(layout)], hidden_spots(layout)
    last_card = len(hidden) == 1 and rules.play.ends == "all-up"
    options = []
    for done, spot in enumerate(uses):
        estimate = chances.mean(_after(layout, spot, drawn), parts=len(uses) - done)
        flips = rules.play.flip_on_discard == "always" if spot is None else spot in hidden
        options.append(Option(spot, *estimate, last_card and flips))
    return sorted(options, key=lambda option: option.expected)


def with_contests(
    options: Sequence[Option],
    layout: Layout,
    drawn: Card,
    contest: Callable[[Layout, int], Contest],
) -> list[Option]:
    """The moves, where each that takes you out has its `contest`, given its share of the work."""
    parts = sum(option.goes_out for option in options)
    judged = []
    for option in options:
        if option.goes_out:
            option = option._replace(contest=contest(_after(layout, option.spot, drawn), parts))
            parts -= 1
        judged.append(option)
    return judged


def take_or_draw(layout: Layout, discard: Card, chances: Chances) -> TakeOrDraw:
    """A card from the discard pile must be used, but one from the stock may be thrown away."""
    spots, pool = open_spots(layout), chances.pool
    parts = len(spots) + len(pool) * (len(spots) + 1)

    def best_use(card: Card, uses: list[int | None], drawn: Card | None) -> tuple[Estimate, int]:
        nonlocal parts
        estimates = []
        for use in uses:
            estimates.append(chances.mean(_after(layout, use, card), parts, drawn))
            parts -= 1
        best = min(estimates, key=lambda estimate: estimate.expected)
        return best, estimates.index(best)

    take, place = best_use(discard, [*spots], drawn=None)
    expected, margins = 0.0, []
    for card, copies in pool.items():
        best, _ = best_use(card, [None, *spots], drawn=card)
        chance = copies / sum(pool.values())
        expected += chance * best.expected
        if best.margin is not None:
            margins.append(chance * best.margin)
    return TakeOrDraw(
        discard, spots[place], take, Estimate(expected, sum(margins) if margins else None)
    )
