"""One game of a scorecard, laid out by hole and player whatever the sheet's own shape."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.notes import Note
from golfcli.reading.headings import RowKind, kind_of
from golfcli.reading.table.cells import is_score, score_in
from golfcli.text.normalise import folded

LEFT_OUT = "left out"  # the kind of note that is listed with its like, in one sentence
HOLE_KINDS = ("hole", "blank", "unknown")  # of the rows that no label rules out as a hole
Cells = dict[str, str]  # by player


class SheetRow(NamedTuple):
    label: str
    cells: Cells

    @property
    def kind(self) -> RowKind:
        return kind_of(self.label)

    def has(self, player: str) -> bool:
        return is_filled(self.cells.get(player, ""))

    @property
    def numbers(self) -> dict[str, float]:
        return {player: score_in(cell) for player, cell in self.cells.items() if is_score(cell)}


class Tally(NamedTuple):
    """One game's cells, as they were written."""

    label: str  # its cell in the column of games
    date: str
    players: list[str]
    rows: list[SheetRow]

    @property
    def holes(self) -> list[SheetRow]:
        """The rows with scores that no label rules out as a hole."""
        return [row for row in self.rows if row.kind in HOLE_KINDS and row.numbers]

    @property
    def totals(self) -> list[SheetRow]:
        return [row for row in self.rows if row.kind == "total" and row.numbers]

    @property
    def title(self) -> str:
        """What a message calls this game."""
        label = f"game {self.label}" if self.label.isdigit() else self.label
        return f"{label} {self.date}".strip()


def is_filled(cell: str) -> bool:
    return folded(cell) not in ("", "-")


def too_many_holes() -> GolfError:
    return GolfError(f"a game holds at most {limits.HOLES:,} holes", "add a Game column")


def left_out(what: str) -> Note:
    return Note(what, kind=LEFT_OUT)


def adds_up(last: SheetRow, above: Sequence[SheetRow]) -> bool:
    """Whether a row is the sum of those above it."""
    rows = [row.numbers for row in above]
    return all(sum(row.get(p, 0) for row in rows) == total for p, total in last.numbers.items())
