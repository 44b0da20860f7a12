"""Noticing a stream of flat layouts that was written row by row, and is being read by columns."""

from collections.abc import Sequence
from contextlib import suppress
from math import comb

from golfcli.cards.layout import Layout
from golfcli.errors import GolfError
from golfcli.notes import Note, doubt
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import score_layout

SAMPLE_SIZE = 100
_BY_CHANCE = 1e-4  # the most often that a stream of random layouts may get the warning


def doubt_about_order(layouts: Sequence[Layout], rules: Ruleset) -> Note | None:
    """Players build matches, so the reading in which more cards cancel is the one that they meant.

    This is a sign test: where neither order is right, each is as likely to do better on a layout.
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
    return doubt(
        f"these layouts are read column by column, but {by_rows} of the first {len(layouts)} "
        f"would cancel more if read row by row, and {by_columns} less",
        settled_by="order",
    )
