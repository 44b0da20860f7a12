"""From lines to records, one for each layout, with the allowances that saved files need."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.notation.split import FIELD_MARKS, has_label, split_label, words_in
from golfcli.reading.headings import Header, has_open_quote, read_header, split_fields
from golfcli.reading.titles import could_be_cards, is_name, is_title
from golfcli.rules.model import Ruleset
from golfcli.text.english import counted
from golfcli.text.normalise import check_length, check_printable, is_integer

_COMMENT = re.compile(r'"[^"]*"|(?<!\S)(#)(?!\S)')
# Nothing but padding, or the fence that comes with text copied from Markdown.
_BLANK = re.compile(f'[\\s{FIELD_MARKS}"]*|```[a-z]*\\s*')


class Record(NamedTuple):
    line: int
    label: str | None
    text: str
    error: GolfError | None = None


@dataclass
class _Grid:
    """A layout that is arriving a row at a time, or a label that may yet get one."""

    line: int
    label: str | None
    rows: list[str] = field(default_factory=list)
    height: int = 0  # counted apart from `rows`, which stops growing once it is too long


class RecordReader:
    """Feed it lines, and it yields each record as soon as that record is complete.

    `on_title` hears of each skipped title; without it, no line is taken for one.
    With `totals`, a bare number stands for a whole hand.
    """

    def __init__(
        self,
        rules: Ruleset,
        on_title: Callable[[int, str], None] | None = None,
        *,
        strict: bool = False,
        totals: bool = False,
    ) -> None:
        self._rules = rules
        self._on_title = None if strict else on_title
        self._strict = strict
        self._totals = totals
        self._cells = rules.grid.cells if rules.grid.fixed else None
        # The commonest line, which no allowance touches: a grid's worth of short bare words.
        self._plain_layout = re.compile(rf"[\w-]{{1,9}}(?: [\w-]{{1,9}}){{{rules.grid.cells - 1}}}")
        self._header: Header | None = None
        self._grid: _Grid | None = None
        self._open_row: list[tuple[int, str]] = []
        # Whether a plain layout on the next line would be one record, and change nothing here.
        self.idle = self._on_title is None

    def feed(self, number: int, line: str) -> list[Record]:
        if self.idle and self._plain_layout.fullmatch(line):
            return [Record(number, None, line)]
        return self._settle(list(self._read(number, line)))

    def finish(self) -> list[Record]:
        return self._settle([*self._give_up_open_row(), *self._close_grid()])

    def read_all(self, lines: Iterable[str]) -> Iterator[Record]:
        for number, line in enumerate(lines, 1):
            yield from self.feed(number, line)
        yield from self.finish()

    def _settle(self, records: list[Record]) -> list[Record]:
        if records:
            self._on_title = None
        self.idle = not (self._on_title or self._grid or self._open_row)
        return records

    def _read(self, number: int, line: str) -> Iterator[Record]:
        try:
            check_length(line)
            if self._strict:
                yield Record(number, *split_label(line))
            else:
                yield from self._join_open_row(number, line)
        except GolfError as error:
            yield from self._give_up_open_row()
            yield from self._close_grid()
            yield Record(number, None, "", error)

    def _join_open_row(self, number: int, line: str) -> Iterator[Record]:
        """Gather a CSV row with line breaks inside a quoted field."""
        if self._open_row and '"' not in line and len(self._open_row) < limits.GRID_SIDE:
            self._open_row.append((number, line))
        elif self._open_row and line.count('"') % 2 and not has_open_quote(line):
            rows, self._open_row = [*self._open_row, (number, line)], []
            # A line break that parts the rows of a layout, and that the csv module leaves alone.
            yield from self._read_row(rows[0][0], "\u2028".join(text for _, text in rows))
        else:
            yield from self._give_up_open_row()
            if self._header and has_open_quote(line):
                self._open_row.append((number, line))
            else:
                yield from self._read_row(number, line)

    def _give_up_open_row(self) -> Iterator[Record]:
        rows, self._open_row = self._open_row, []
        if rows:
            yield from self._close_grid()
            error = GolfError("a quote is opened but not closed", 'add the closing "')
            yield Record(rows[0][0], None, rows[0][1], error)
        for number, line in rows[1:]:
            yield from self._read(number, line)

    def _read_row(self, number: int, line: str) -> Iterator[Record]:
        text = _without_comment(line)
        if _BLANK.fullmatch(text):
            # A comment may lie between the rows of a grid.
            if text == line or (self._grid and self._grid.height >= self._rules.grid.rows):
                yield from self._close_grid()
            return
        if self._on_title and not (self._grid and self._grid.rows) and self._is_title(text):
            yield from self._close_grid()
            if self._cells and text.rstrip().endswith(":"):
                self._grid = _Grid(number, split_label(text)[0])
            else:
                self._on_title(number, text)
                self._header = read_header(text, self._cells) or self._header
            return
        label, cards = self._split_name(text)
        if label or cards.strip() or not self._header:
            yield from self._place(Record(number, label, cards))
        else:  # a spreadsheet row with something only in a column that is not read
            yield from self._close_grid()

    def _is_title(self, text: str) -> bool:
        if self._totals and (has_label(text) or self._split_first_field(text)):
            return False  # a skipped entry would drop a player from the hole
        if self._header and self._header.mark in text and not read_header(text, None):
            return False  # under a header, only a fuller header is not a row
        return is_title(text, self._rules)

    def _split_name(self, text: str) -> tuple[str | None, str]:
        if self._header and self._header.mark in text:
            name, cards = self._header.split(text)
        elif named := self._split_first_field(text):
            name, cards = named
        else:
            return split_label(text)
        return (check_printable(" ".join(name.split())), cards) if name else split_label(cards)

    def _split_first_field(self, text: str) -> tuple[str, str] | None:
        """The name and the cards of a row with no header and one field too many."""
        for mark in FIELD_MARKS:
            if mark in text and not has_open_quote(text):
                name, *fields = split_fields(text, mark)
                if has_label(name) and not text.lstrip().startswith('"'):
                    return None
                cards = ";".join(fields).rstrip(";")
                whole = len(words_in(cards)) == self._cells or (self._totals and is_integer(cards))
                if whole and not has_label(cards) and is_name(name, self._rules):
                    return name, cards
        return None

    def _place(self, record: Record) -> Iterator[Record]:
        """Add the line to the grid in hand, start a grid with it, or pass it on."""
        if self._cells is None:
            yield record
            return
        count = len(words_in(record.text))
        whole = count >= self._cells or (self._totals and is_integer(record.text))
        is_row = count == self._rules.grid.columns and could_be_cards(record.text, self._rules)
        grid = self._grid
        if not (grid and record.label is None and not whole and (grid.rows or is_row)):
            yield from self._close_grid()
            if whole or not (is_row or (record.label and not count and not self._header)):
                yield record
                return
            grid = self._grid = _Grid(record.line, record.label)
        if count:
            grid.height += 1
            if grid.height <= self._rules.grid.rows:
                grid.rows.append(record.text.strip())

    def _close_grid(self) -> Iterator[Record]:
        grid, self._grid = self._grid, None
        if grid is None:
            return
        if not grid.rows and self._on_title:
            self._on_title(grid.line, f"{grid.label}:")
            return
        error, rows = None, self._rules.grid.rows
        if grid.rows and grid.height != rows:
            error = GolfError(
                f"{self._rules.title} needs {counted(rows, 'row')} of {self._rules.grid.columns} "
                f"cards, but the grid that starts here has {counted(grid.height, 'row')}",
                "type the whole layout, and leave a blank line between grids",
            )
        yield Record(grid.line, grid.label, " / ".join(grid.rows), error)


def _without_comment(line: str) -> str:
    if "#" in line:
        for found in _COMMENT.finditer(line):
            if found[1]:
                return line[: found.start()]
    return line
