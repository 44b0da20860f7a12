"""A player's cards, and where each one lies."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

from golfcli.cards.card import Card, spell

EMPTY = "none"
T = TypeVar("T")
Order = Literal["columns", "rows"]  # how a flat list of cards runs
Spots = tuple[int, ...]


class Layout(NamedTuple):
    cards: tuple[Card, ...]  # column by column; a card's index here is its spot
    height: int
    order: Order | None = None  # the order that was assumed, when the text left that open

    @property
    def width(self) -> int:
        return len(self.cards) // self.height

    @property
    def spelled_rows(self) -> list[tuple[str, ...]]:
        return into_rows(tuple(map(spell, self.cards)), self.height)

    @property
    def column_spots(self) -> list[range]:
        return [range(top, top + self.height) for top in range(0, len(self.cards), self.height)]

    def spot_name(self, spot: int) -> str:
        return f"r{spot % self.height + 1}c{spot // self.height + 1}"

    def __str__(self) -> str:
        return slash_form(self.spelled_rows)

    def read_other_way(self) -> "Layout":
        """What the same flat list would be in the other order."""
        if self.order == "columns":
            return Layout(from_rows(self.cards, self.height), self.height, "rows")
        return Layout(from_rows(self.cards, self.width), self.height, "columns")  # the way back


def slash_form(rows: Sequence[Sequence[str]]) -> str:
    return " / ".join(map(" ".join, rows)) or EMPTY


def into_rows(items: tuple[T, ...], height: int) -> list[tuple[T, ...]]:
    """The rows of a list that runs column by column. An empty list has none."""
    return [items[row::height] for row in range(height) if items]


def from_rows(items: Sequence[T], height: int) -> tuple[T, ...]:
    """Reorder a list from row by row to column by column."""
    width = len(items) // height
    return tuple(item for column in range(width) for item in items[column::width])


def spot_numbers(cells: int, height: int, order: Order | None) -> tuple[str, ...]:
    """What players call each spot, column by column: its place among the cards as typed."""
    return tuple(str(place + 1) for place in typed_places(cells, height, order or "columns"))


def typed_places(cells: int, height: int, order: Order) -> Sequence[int]:
    """For each cell, column by column, where its card stands among the cards as typed."""
    return from_rows(range(cells), height) if order == "rows" else range(cells)
