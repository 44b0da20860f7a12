"""Where a drawn card should go."""

from typing import NamedTuple

from golfcli.cards.card import GAP, Card
from golfcli.cards.layout import Layout
from golfcli.chances.by_ranks import Chances
from golfcli.chances.deals import filled, hidden_spots
from golfcli.errors import GolfError
from golfcli.rules.model import Ruleset

_MOST_MOVES = 30  # with more spots to try a card in, only two cards may be face down


class Option(NamedTuple):
    """A place for the drawn card."""

    spot: int | None  # None to throw it away
    expected: float
    margin: float | None
    goes_out: bool

    def label(self, layout: Layout) -> str:
        """A spot such as "r1c2", or "discard"."""
        return "discard" if self.spot is None else layout.spot_name(self.spot)


def ranked_moves(layout: Layout, drawn: Card, chances: Chances, rules: Ruleset) -> list[Option]:
    spots = [spot for spot, card in enumerate(layout.cards) if card != GAP]
    hidden = hidden_spots(layout)
    if len(spots) > _MOST_MOVES and len(hidden) > 2:
        raise GolfError(
            f"a drawn card is tried in at most {_MOST_MOVES} spots, unless "
            f"two or fewer are face down",
            "ask again when more are up",
        )
    last_card = len(hidden) == 1 and rules.play.ends == "all-up"
    options = []
    for spot in (None, *spots):
        after = layout if spot is None else filled(layout, [spot], [drawn])
        flips = rules.play.flip_on_discard == "always" if spot is None else spot in hidden
        options.append(Option(spot, *chances.mean(after, len(spots) + 1), last_card and flips))
    return sorted(options, key=lambda option: option.expected)
