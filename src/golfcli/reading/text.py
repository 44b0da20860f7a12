"""Plain text: a hand a line, or a grid a row a line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import repeat

from golfcli import limits
from golfcli.cards.card import GAP
from golfcli.errors import GolfError
from golfcli.notation.lookalikes import card_share
from golfcli.notation.parse import split_named
from golfcli.notation.runs import card_counts
from golfcli.notation.split import has_label, words_in
from golfcli.notes import Note
from golfcli.reading.json import value_records
from golfcli.reading.lines import LineSource
from golfcli.reading.objects import ObjectReader
from golfcli.reading.record import (
    PLAIN_NAME,
    PlainLines,
    PlainLinesBuilder,
    ReadItem,
    ReadOptions,
    Record,
)
from golfcli.reading.short_lines import ShortLines
from golfcli.reading.table.cells import is_blank
from golfcli.reading.titles import is_caption, title_note
from golfcli.reading.vocabulary import read_heading
from golfcli.text.english import counted
from golfcli.text.normalise import check_length
from golfcli.text.numbers import is_number

_COMMENT = re.compile(r'"[^"]*"|(?<!\S)(#)(?!\S)')
_RULE = re.compile(r"(?=.*(?:[-=_]{2}|[─━═]))[-=_+|:.'\s\u2500-\u257f]+")
_BARS = "|│┃║"
_NO_BARS = str.maketrans(dict.fromkeys(_BARS, " "))


def without_comment(line: str) -> str:
    if "#" in line:
        for found in _COMMENT.finditer(line):
            if found[1]:
                return line[: found.start()]
    return line


def is_rule(line: str) -> bool:
    """Whether a line only underlines, or draws the edge of a box."""
    return _RULE.fullmatch(line) is not None


def _one_hand_or_several() -> GolfError:
    return GolfError(
        "the lines in this box could be one hand or several", "put each hand on one line"
    )


@dataclass
class _Grid:
    """A layout that is arriving a row at a time, or a label that may yet get one."""

    line: int
    label: str | None
    boxed: bool
    starts_below: bool = False  # its label has a line to itself
    rows: list[str] = field(default_factory=list)
    height: int = 0  # counted apart from `rows`, which stops growing once it is too long


class TextReader:
    """With `strict`, every line is one record, whatever it holds."""

    def __init__(self, options: ReadOptions, *, strict: bool = False) -> None:
        self._options = options
        self._rules = options.rules
        self._strict = strict
        self._plain = options.plain_words
        self._grid: _Grid | None = None
        self._after_rule = False
        self._in_open_box = False  # after a line between bars that had no rule above it
        self._short_lines = ShortLines(options)
        self._objects = ObjectReader(options)

    def read(self, lines: LineSource) -> Iterator[ReadItem]:
        gaps = self._rules.grid.cells - 1
        while batch := lines.take_arrived():
            numbers = range(lines.number - len(batch) + 1, lines.number + 1)
            if not self._grid and set(map(str.count, batch, repeat(" "))) == {gaps}:
                words = " ".join(batch).split(" ")
                if self._plain.issuperset(words):
                    yield PlainLines(numbers, [None] * len(batch), words)
                    continue
            yield from self._one_by_one(numbers, batch)
        yield from self._close_grid()

    def _one_by_one(self, numbers: range, batch: list[str]) -> Iterator[ReadItem]:
        run, cells = PlainLinesBuilder(), self._rules.grid.cells
        are_cards, is_plain_name = self._plain.issuperset, PLAIN_NAME.fullmatch
        for number, line in zip(numbers, batch, strict=True):
            label, colon, cards = line.rpartition(": ")
            words = cards.split(" ")
            plain = len(words) == cells and are_cards(words) and (not colon or is_plain_name(label))
            if plain and not self._grid:
                run.add(number, label or None, words)
                continue
            yield from run.finish()
            try:
                yield from self._read_line(number, line)
            except GolfError as error:
                yield from self._close_grid()
                yield Record(number, None, "", error)
        yield from run.finish()

    def _read_line(self, number: int, line: str) -> Iterator[ReadItem]:
        if line.lstrip().startswith("{"):  # as with --strict, where nothing has looked for JSON
            yield from self._close_grid()
            yield from value_records(number, line, self._objects)
            return
        check_length(line)
        if self._strict:
            yield Record(number, *split_named(line, self._rules))
            return
        text = without_comment(line).strip()
        if is_rule(text) or is_blank(text):
            # A rule or a comment may lie between the rows of a grid.
            self._after_rule = is_rule(text)
            if self._after_rule and self._in_open_box and not self._rules.grid.fixed:
                self._in_open_box = False
                raise _one_hand_or_several()
            if is_blank(line) or self._grid_is_full():
                self._short_lines.clear()
                yield from self._close_grid()
            return
        options = self._options
        if is_caption(text) and not (options.is_hole or has_label(text)):
            yield from self._close_grid()
            yield title_note(text, number)
            return
        in_box = text[0] in _BARS and text[-1] in _BARS
        text = self._with_removed_spots(without_comment(line)) or text
        label, cards = options.split_entry(text)
        if label and read_heading(label).is_only_a_total and is_number(cards):
            yield from self._close_grid()
            yield Note("this line is a total, and is skipped", number, "total rows")
            return
        yield from self._place(Record(number, label, cards), in_box)
        self._after_rule, self._in_open_box = False, in_box and not self._grid

    def _with_removed_spots(self, line: str) -> str | None:
        """A row pasted from a spreadsheet, with a dash for each cell of a removed column."""
        cells = [cell.strip() for cell in line.split("\t")]
        shape = self._rules.grid
        if shape.removable and len(cells) == shape.columns and not all(cells[:-1]):
            return " ".join(cell or GAP.rank for cell in cells)
        return None

    def _place(self, record: Record, in_box: bool) -> Iterator[ReadItem]:
        """Add the line to the grid in hand, start a grid with it, or pass it on."""
        shape, grid = self._rules.grid, self._grid
        text = str(record.cards)
        row = text.translate(_NO_BARS) if in_box else text
        counts = card_counts(words_in(row), self._rules)
        boxed = in_box and (self._after_rule or bool(grid and grid.boxed))
        whole = not boxed and self._is_whole(text, counts)
        # Under a name, the rows of a grid that has shrunk are short enough to pass for hands.
        is_short_row = shape.removable and counts[-1] < shape.columns and "/" not in text
        if is_short_row and grid and grid.starts_below and record.label is None:
            self._add_row(grid, row)  # "Ann:", then "1 2", "3 4" and "5 6", in Skyjo
            return
        if shape.fixed and in_box and counts[-1] >= shape.cells:
            whole, record = True, record._replace(cards=text.strip(_BARS).replace("│", "|"))
        is_row = boxed or (shape.columns in counts and card_share(row, self._rules) >= 1 / 2)
        if grid and not grid.rows and record.label is None and whole:
            self._grid = None  # a name on a line of its own, above its hand
            record = record._replace(line=grid.line, label=grid.label)
        elif grid and record.label is None and not whole and (grid.rows or is_row):
            grid.boxed |= boxed
            self._add_row(grid, row)
            return
        yield from self._close_grid()
        if record.label and not words_in(text):
            self._grid = _Grid(record.line, record.label, boxed=False, starts_below=True)
        elif is_row and not whole:
            self._grid = _Grid(record.line, record.label, boxed)
            self._add_row(self._grid, row)
        else:
            yield from self._short_lines.checked(record, counts[0])

    def _is_whole(self, text: str, counts: range) -> bool:
        shape = self._rules.grid
        if not counts[0]:
            return False
        if shape.loose or self._options.is_total(text):
            return True
        if shape.removable:
            return counts[-1] % shape.rows == 0 or counts[0] > shape.columns or "/" in text
        return counts[-1] >= shape.cells

    def _add_row(self, grid: _Grid, row: str) -> None:
        grid.height += 1
        if grid.height <= limits.GRID_SIDE:
            grid.rows.append(row.strip())

    def _grid_is_full(self) -> bool:
        shape, grid = self._rules.grid, self._grid
        if grid and shape.loose:
            return len(words_in(" ".join(grid.rows))) >= shape.cells
        return not grid or grid.height >= shape.rows

    def _close_grid(self) -> Iterator[Record]:
        grid, self._grid = self._grid, None
        if grid is None:
            return
        self._short_lines.clear()
        shape, text, error = self._rules.grid, " / ".join(grid.rows), None
        is_one_short_line = (
            grid.height == 1 and len(words_in(text)) < shape.columns and shape.removable
        )
        if shape.loose:
            if grid.height > 1 and len(words_in(text)) != shape.cells:
                error = _one_hand_or_several()
        elif grid.rows and grid.height != shape.rows and not is_one_short_line:
            error = GolfError(
                f"{self._rules.title} needs {counted(shape.rows, 'row')} of {shape.columns} "
                f"cards, but the grid that starts here has {counted(grid.height, 'row')}",
                "type the whole layout, and leave a blank line between grids",
            )
        yield Record(grid.line, grid.label, text, error)
