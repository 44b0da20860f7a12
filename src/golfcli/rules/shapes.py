"""The shapes that a match can take. Everything that differs between them is in one table."""

from collections.abc import Callable
from typing import NamedTuple

from golfcli.cards.layout import Spots


class Shape(NamedTuple):
    name: str
    # Every set of spots that makes the shape in a grid of this height and width, from the top
    # left. None for sets anywhere, which depend on the cards.
    places: Callable[[int, int], list[Spots]] | None
    where: str  # on the rules page
    found: str  # in a breakdown, given the row and the column of its first and last cards
    overlaps: bool = False  # whether two of its places can share a card
    is_line: bool = False  # whether a smaller match may lie within it
    noun: str = ""  # for several of its matches, where that is not its name with an s

    def __str__(self) -> str:
        return self.name

    @property
    def plural(self) -> str:
        return self.noun or f"{self.name}s"


def _columns(height: int, width: int) -> list[Spots]:
    return [tuple(range(top, top + height)) for top in range(0, height * width, height)]


def _rows(height: int, width: int) -> list[Spots]:
    return [tuple(range(row, height * width, height)) for row in range(height)]


def _diagonals(height: int, width: int) -> list[Spots]:
    if height != width:
        return []
    falling = tuple(row * height + row for row in range(height))
    return [falling, tuple((width - 1 - row) * height + row for row in range(height))]


def _blocks(height: int, width: int) -> list[Spots]:
    corners = [column * height + row for row in range(height - 1) for column in range(width - 1)]
    return [(spot, spot + 1, spot + height, spot + height + 1) for spot in corners]


def _neighbours(height: int, width: int) -> list[Spots]:
    pairs: list[Spots] = []
    for row in range(height):
        for column in range(width):
            spot = column * height + row
            if row + 1 < height:
                pairs.append((spot, spot + 1))
            if column + 1 < width:
                pairs.append((spot, spot + height))
    return pairs


COLUMN = Shape("column", _columns, "in a column", " in column {column}", is_line=True)
ANYWHERE = Shape("anywhere", None, "anywhere", "", noun="sets")
SHAPES = {
    shape.name: shape
    for shape in (
        COLUMN,
        Shape("row", _rows, "in a row", " in row {row}", is_line=True),
        Shape(
            "diagonal",
            _diagonals,
            "on a diagonal",
            " on the diagonal from column {column}",
            overlaps=True,
            is_line=True,
        ),
        Shape(
            "block",
            _blocks,
            "in a square block",
            " in the block from row {row}, column {column}",
            overlaps=True,
        ),
        Shape(
            "adjacent",
            _neighbours,
            "of neighbours (across or down)",
            " at row {row}, column {column} and row {last_row}, column {last_column}",
            overlaps=True,
            noun="adjacent pairs",
        ),
        ANYWHERE,
    )
}
