"""A sheet of final totals, in which each row is a whole game."""

from collections.abc import Sequence

from golfcli.errors import GolfError
from golfcli.importing.tally import Remarks, Row, Tally
from golfcli.reading.table.cells import is_score
from golfcli.text.english import quoted
from golfcli.text.numbers import read_number


def one_game_a_row(tallies: Sequence[Tally], remarks: Remarks) -> list[Tally]:
    """A tally of one hole for each row of totals."""
    games = []
    for tally in tallies:
        for row in tally.rows:
            if row.kind not in ("hole", "blank", "unknown"):
                remarks.left_out.append(f"the row {quoted(row.label)}")
            elif any(map(row.has, tally.players)):
                label = tally.label or ("" if tally.date else row.label)
                games.append(tally._replace(label=label, rows=[Row("1", row.cells)]))
    if not games:
        raise GolfError("there are no totals", "fill in at least one game")
    if len(games) > 2 and _adds_up([game.rows[0] for game in games]):
        remarks.notes.append("The last row adds up the others, and is left out.")
        games.pop()
    return games


def _adds_up(rows: Sequence[Row]) -> bool:
    *above, last = rows
    for player in filter(last.has, last.cells):
        cells = [row.cells[player] for row in [last, *above] if row.has(player)]
        if not all(map(is_score, cells)):
            return False
        total, *parts = map(read_number, cells)
        if total != sum(parts):
            return False
    return True


def as_one_tally(games: Sequence[Tally]) -> Tally:
    """All the games as if they were holes, which shows the columns that are worked out."""
    players = list(dict.fromkeys(player for game in games for player in game.players))
    return Tally("", "", players, [game.rows[0] for game in games])
