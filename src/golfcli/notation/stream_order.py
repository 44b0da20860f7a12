"""Noticing a stream of flat layouts that was written row by row."""

from collections.abc import Sequence
from contextlib import suppress
from math import comb

from golfcli.cards.layout import Layout, Order
from golfcli.errors import GolfError
from golfcli.questions import Choice, Question, ask
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import score_layout

SAMPLE_SIZE = 100
_BY_CHANCE = 1e-4  # the most often that a stream of random layouts may be stopped


def order_of_stream(layouts: Sequence[Layout], rules: Ruleset) -> Order | None:
    """None, unless layouts that were read by columns call for a question; then, its answer.

    Players build matches, so the order in which more cards cancel is likely the one that they
    meant. This is a sign test: where neither is right, each is as likely to do better on a layout.
    """
    by_rows = by_columns = 0
    for layout in layouts:
        with suppress(GolfError):  # too many ways to match
            as_read = len(score_layout(layout, rules).matched_spots)
            other_way = len(score_layout(layout.read_other_way(), rules).matched_spots)
            by_rows += other_way > as_read
            by_columns += other_way < as_read
    unequal = by_rows + by_columns
    as_lopsided = sum(comb(unequal, count) for count in range(by_rows, unequal + 1))
    if as_lopsided > _BY_CHANCE * 2**unequal:
        return None
    choices = [
        Choice("columns", f"column by column, where {by_columns} of them cancel more"),
        Choice("rows", f"row by row, where {by_rows} of them cancel more"),
    ]
    message = f"the first {len(layouts)} layouts look as if they were written row by row"
    return "rows" if ask(Question(message, choices, "order")) == "rows" else "columns"
