"""A sheet of final totals, in which each row is a whole game."""

from collections.abc import Sequence

from golfcli.errors import GolfError
from golfcli.importing.tally import SheetRow, Tally, adds_up, left_out
from golfcli.notes import Note
from golfcli.text.english import quoted


def one_game_a_row(tallies: Sequence[Tally]) -> tuple[list[Tally], list[Note]]:
    """A tally of one hole for each row of totals."""
    games, notes = [], []
    for tally in tallies:
        for row in tally.rows:
            if row.kind not in ("hole", "blank", "unknown"):
                notes.append(left_out(f"the row {quoted(row.label)}"))
            elif any(map(row.has, tally.players)):
                label = tally.label or ("" if tally.date else row.label)
                games.append(tally._replace(label=label, rows=[SheetRow("1", row.cells)]))
    if not games:
        raise GolfError("there are no totals", "fill in at least one game")
    *above, last = (game.rows[0] for game in games)
    if len(above) > 1 and adds_up(last, above):
        notes.append(Note("The last row adds up the others, and is left out."))
        games.pop()
    return games, notes
