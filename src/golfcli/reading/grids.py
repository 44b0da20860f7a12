"""Gathering the lines that are the rows of one grid."""

import re
from collections.abc import Iterator
from functools import partial

from golfcli import limits
from golfcli.cards.layout import EMPTY
from golfcli.errors import GolfError
from golfcli.notation.runs import card_counts
from golfcli.notation.split import words_in
from golfcli.questions import Choice, Question, answering, ask
from golfcli.reading.record import ReadOptions, Record
from golfcli.text.english import counted

_WHOLE = re.compile(f"(?i)/|{EMPTY}")  # what no row holds
_FRAME = re.compile(r"[\[\]|]")  # the sides of a box, or the brackets of an array


class Grids:
    """Holds short lines back until a blank line, a name or a long line shows where they end."""

    def __init__(self, options: ReadOptions) -> None:
        self._options = options
        self._grid = grid = options.rules.grid
        self._widest_row = grid.cells // 2 if grid.loose else grid.columns
        self._name: Record | None = None  # a name that has a line to itself
        self._rows: list[Record] = []
        self._is_a_list = False  # the lines since the last blank or name are a hand each

    @property
    def is_open(self) -> bool:
        return bool(self._name or self._rows)

    def add(self, record: Record) -> Iterator[Record]:
        if record.label:
            yield from self.close()
        words = words_in(str(record.cards))
        if record.label and not words:
            self._name = record
        elif self._is_a_row(str(record.cards), words):
            self._rows.append(record)
        elif self._name and not self._rows:
            name, self._name = self._name, None
            yield name._replace(cards=record.cards)
        else:
            yield from self.close(is_a_list=not self._grid.fixed)
            yield record

    def _is_a_row(self, text: str, words: list[str]) -> bool:
        counts = card_counts(words, self._options.rules)
        is_short = 0 < counts[0] <= self._widest_row and counts[-1] < self._grid.cells
        has_room = len(self._rows) <= limits.GRID_SIDE and not self._is_a_list
        return (
            is_short and has_room and not _WHOLE.search(text) and not self._options.is_total(text)
        )

    def close_if_full(self) -> Iterator[Record]:
        """A comment or a rule may lie between two rows, or between two grids."""
        if len(self._rows) >= max(self._grid.rows, 2):
            yield from self.close()

    def before_waiting(self) -> Iterator[Record]:
        """Lines that are hands in themselves are not kept waiting for more."""
        if self._rows and not self._name and self._are_hands(self._rows):
            yield from self.close()
            self._is_a_list = True

    def close(self, *, is_a_list: bool = False) -> Iterator[Record]:
        name, rows = self._name, self._rows
        self._name, self._rows, self._is_a_list = None, [], is_a_list
        if not rows:
            yield from filter(None, [name])
            return
        if name:
            rows[0] = name._replace(cards=rows[0].cards)
        try:
            is_one = answering(partial(self._are_one_grid, rows, is_sure=name is not None))
        except GolfError as error:
            yield rows[0]._replace(error=error)
            return
        text = " / ".join(_FRAME.sub(" ", str(row.cards)) for row in rows)
        yield from [rows[0]._replace(cards=text)] if is_one else rows

    def _sizes(self, rows: list[Record]) -> list[int]:
        return [card_counts(words_in(str(row.cards)), self._options.rules)[-1] for row in rows]

    def _are_hands(self, rows: list[Record]) -> bool:
        grid = self._grid
        return not grid.fixed and all(size % grid.rows == 0 for size in self._sizes(rows))

    def _are_one_grid(self, rows: list[Record], *, is_sure: bool) -> bool:
        grid = self._grid
        fits = sum(self._sizes(rows)) == grid.cells if grid.loose else len(rows) == grid.rows
        if not self._are_hands(rows):
            if not fits and len(rows) > 1:
                raise GolfError(
                    f"{self._options.rules.title} needs {counted(grid.rows, 'row')} of "
                    f"{grid.columns} cards, but the grid that starts here has {len(rows)} rows",
                    "type the whole layout, and leave a blank line between grids",
                )
            return fits
        if not fits or is_sure or self._is_a_list:
            return fits and is_sure
        choices = [Choice("hand", "a hand on each line"), Choice("grid", "the rows of one hand")]
        message = f"the {len(rows)} lines that start here could be one hand or several"
        hint = "for one hand, put its rows on one line, with / between them"
        return ask(Question(message, choices, "lines", hint)) == "grid"
