"""One game of a scorecard, laid out by hole and player whatever the sheet's own shape."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from golfcli.notes import Note
from golfcli.reading.table.cells import MISSED_MARK, is_score
from golfcli.reading.vocabulary import RowKind, kind_of
from golfcli.text.normalise import folded
from golfcli.text.numbers import as_float

LEFT_OUT = "left out"  # the kind of note that is listed with its like, in one sentence
Cells = dict[str, str]  # by player


class SheetRow(NamedTuple):
    label: str
    cells: Cells

    @property
    def kind(self) -> RowKind:
        return kind_of(self.label)

    def has(self, player: str) -> bool:
        return folded(self.cells.get(player, "")) not in ("", "-")


class Tally(NamedTuple):
    """One game's cells, as they were written."""

    label: str  # its cell in the column of games
    date: str
    players: list[str]
    rows: list[SheetRow]

    def with_players(self, names: Mapping[str, str]) -> "Tally":
        """The game with only these players, each under the name that is given for them."""
        players = [player for player in self.players if player in names]
        rows = [
            SheetRow(row.label, {names[player]: row.cells.get(player, "") for player in players})
            for row in self.rows
        ]
        return self._replace(players=[names[player] for player in players], rows=rows)

    @property
    def title(self) -> str:
        """What a message calls this game."""
        label = f"game {self.label}" if self.label.isdigit() else self.label
        return f"{label} {self.date}".strip()


def left_out(what: str) -> Note:
    return Note(what, kind=LEFT_OUT)


def adds_up(last: SheetRow, above: Sequence[SheetRow]) -> bool:
    """Whether a row is the sum of those above it."""
    for player in filter(last.has, last.cells):
        cells = [row.cells[player] for row in [last, *above] if row.has(player)]
        if not all(map(is_score, cells)):
            return False
        total, *parts = (as_float(cell.removesuffix(MISSED_MARK)) for cell in cells)
        if total != sum(parts):
            return False
    return True
