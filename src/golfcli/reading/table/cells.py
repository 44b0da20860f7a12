"""The rows of a CSV, TSV or Markdown table, as cells. Nothing here knows of cards."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.notation.split import FIELD_MARKS
from golfcli.reading.lines import LineSource
from golfcli.text.normalise import check_length
from golfcli.text.numbers import as_float, is_number

MARKDOWN = "|"
MISSED_MARK = "*"  # after the price of a missed hole, as golf writes it
# Nothing but padding, or the fence that comes with text copied from Markdown.
_BLANK = re.compile(f'[\\s{FIELD_MARKS}"]*|\\s*```[a-z]*\\s*')
# A comment, a Markdown heading, the line that PowerShell writes first, or Excel's "sep=;".
_COMMENT = re.compile(r' *#+(?: |$)|#TYPE |"?(?i:sep)=."?[\s,;]*$')
_LATE_COMMENT = re.compile(r'"[^"]*"|(?<!\S)(#)(?!\S)')
# A line that only underlines, or draws the edge of a box.
_RULE = re.compile(r"(?=.*(?:[-=_]{2}|:-|-:|\| ?- ?\||[─━═]))[-=_+|:.'\s\u2500-\u257f]+")
_MARKDOWN_CELL = re.compile(r"((?:\\.|[^\\|])*)(?:\||$)")
_EMPHASIS = re.compile(r"(\*{1,3}|_{1,3}|`)(.*[^\\*_])\1")
FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


class TableRow(NamedTuple):
    line: int
    cells: list[str]
    error: GolfError | None = None


def is_score(cell: str) -> bool:
    return is_number(cell.removesuffix(MISSED_MARK))


def score_in(cell: str) -> float:
    return as_float(cell.removesuffix(MISSED_MARK))


def is_blank(line: str) -> bool:
    return _BLANK.fullmatch(line) is not None


def is_remark(line: str) -> bool:
    """Whether a line holds nothing to read."""
    return bool(is_blank(line) or _COMMENT.match(line) or _RULE.fullmatch(line))


def without_comment(text: str) -> str:
    starts = (found.start() for found in _LATE_COMMENT.finditer(text) if found[1])
    return text[: next(starts, None)]


def clean_cell(cell: str) -> str:
    """A cell without its padding, or the apostrophe that keeps it from running as a formula."""
    cell = cell.strip()
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(FORMULA_STARTS) else cell


def split_cells(line: str, mark: str) -> list[str]:
    """The cells of one line, taken leniently."""
    if mark == MARKDOWN:
        cells = _MARKDOWN_CELL.findall(line.strip().removeprefix("|"))[:-1]
        return [_without_markup(cell.strip()) for cell in cells] or [""]
    cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True), [])
    return [clean_cell(cell) for cell in cells] or [""]


def _without_markup(cell: str) -> str:
    if emphasised := _EMPHASIS.fullmatch(cell):
        cell = emphasised[2]
    return re.sub(r"\\([^\w\s]|_)", r"\1", cell)


def likeliest_mark(line: str) -> str:
    """The mark that gives the most cells."""
    if line.lstrip().startswith(MARKDOWN):
        return MARKDOWN
    return max(FIELD_MARKS + MARKDOWN, key=lambda mark: len(split_cells(line, mark)))


class _UnclosedError(Exception):
    """A quoted cell has run on too far to be one."""


class _Feeder:
    """Gives csv.reader its lines, and remembers those of the row in hand."""

    def __init__(self, lines: LineSource) -> None:
        self._lines = lines
        self.first: str | None = None
        self.more: list[str] = []

    def __iter__(self) -> "_Feeder":
        return self

    def __next__(self) -> str:
        if (line := self.first) is not None:
            self.first = None
            return line + "\n"
        if len(self.more) + 1 >= limits.ROW_LINES or (line := self._lines.take()) is None:
            raise _UnclosedError
        self.more.append(line)
        return line + "\n"


def read_rows(lines: LineSource, mark: str) -> Iterator[TableRow | None]:
    """Each row with its cells as they stand, and None before each wait for more input."""
    feeder = _Feeder(lines)
    reader = csv.reader(feeder, delimiter=mark, skipinitialspace=True, strict=True)
    while True:
        if not lines.waiting:
            yield None
        if (line := lines.take()) is None:
            return
        number = lines.number
        if not line[:1].isalnum() and is_remark(line):
            continue
        try:
            if len(line) > limits.LINE_BYTES // 4:
                check_length(line)
            feeder.first = line
            cells = split_cells(line, mark) if mark == MARKDOWN else next(reader)
        except GolfError as error:
            yield TableRow(number, [], error)
        except (csv.Error, _UnclosedError):
            lines.give_back(*feeder.more)
            feeder.more.clear()
            yield _badly_quoted(number, line, mark)
        else:
            feeder.more.clear()
            yield TableRow(number, cells)


def _badly_quoted(number: int, line: str, mark: str) -> TableRow:
    if line.count('"') % 2 == 0:  # only text after a closing quote, such as a space
        return TableRow(number, split_cells(line, mark))
    return TableRow(
        number, [line], GolfError("a quote is opened but not closed", 'add the closing "')
    )
