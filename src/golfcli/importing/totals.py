"""A sheet of final totals, in which each row is a whole game."""

from collections.abc import Sequence

from golfcli.errors import GolfError
from golfcli.importing.tally import HOLE_KINDS, SheetRow, Tally, adds_up, left_out
from golfcli.notes import Note
from golfcli.text.english import quoted


def one_game_a_row(tallies: Sequence[Tally]) -> tuple[list[Tally], list[Note]]:
    """A tally of one hole for each row of totals. A row of zeros is a week to come."""
    games, notes = [], []
    for tally in tallies:
        if not all(adds_up(row, tally.holes) for row in tally.totals):
            raise GolfError("the games do not add up to the total", "correct it, or delete it")
        for row in tally.rows:
            label = tally.label or row.label
            if row.kind not in HOLE_KINDS or set(row.cells.values()) <= {"", "0"}:
                notes.append(left_out(f"the row {quoted(row.label or tally.title)}"))
            else:
                games.append(tally._replace(label=label, rows=[SheetRow("1", row.cells)]))
    if not games:
        raise GolfError("there are no totals", "fill in at least one game")
    return games, notes
