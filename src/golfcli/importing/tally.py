"""One game of a scorecard, laid out by hole and player whatever the sheet's own shape."""

from dataclasses import dataclass, field
from typing import NamedTuple

from golfcli.reading.vocabulary import RowKind, kind_of
from golfcli.text.normalise import folded

Cells = dict[str, str]  # by player


class Row(NamedTuple):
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
    rows: list[Row]

    @property
    def title(self) -> str:
        """What a message calls this game."""
        label = f"game {self.label}" if self.label.isdigit() else self.label
        return f"{label} {self.date}".strip()


@dataclass
class Remarks:
    """What the user should know about how a sheet was read."""

    left_out: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
