"""One game of a scorecard, laid out by hole and player whatever the sheet's own shape."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from golfcli.reading.vocabulary import HALVES, read_heading
from golfcli.text.normalise import folded

Cells = dict[str, str]  # by player
RowKind = Literal["hole", "total", "reset", "out", "in", "aside", "blank", "unknown"]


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


def kind_of(label: str) -> RowKind:
    """What a row or a column with this label holds."""
    heading = read_heading(label)
    if heading.hole_number is not None:
        return "hole"
    if heading.is_only_a_total:
        return "total"
    if heading.phrase == "reset":
        return "reset"
    if heading.phrase in HALVES:
        return "out" if HALVES[heading.phrase] == "out" else "in"
    is_a_running_total = heading.phrase in ("sub total", "running total")
    is_an_aside = heading.role in ("aside", "hole", "game", "date") or heading.phrase == "went out"
    if is_an_aside or is_a_running_total or heading.words[:1] in (("card",), ("cards",)):
        return "aside"
    return "unknown" if label else "blank"
