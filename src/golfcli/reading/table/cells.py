"""The rows of a CSV, TSV or Markdown table, as cells. Nothing here knows of cards."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.notation.split import FIELD_MARKS
from golfcli.reading.lines import LineSource
from golfcli.reading.vocabulary import read_heading
from golfcli.text.normalise import check_length
from golfcli.text.numbers import is_number

MARKDOWN = "|"
MISSED_MARK = "*"  # after the price of a missed hole, as golf writes it
# Nothing but padding, or the fence that comes with text copied from Markdown.
_BLANK = re.compile(f'[\\s{FIELD_MARKS}"]*|\\s*```[a-z]*\\s*')
_COMMENT = re.compile(r" *#(?: |$)")
_MARKDOWN_RULE = re.compile(r"(?=.*[|+])[-+=|:\s]+")
_RULE_PARTS = re.compile(r"--|:-|-:|\|-\|")  # where a lone dash between spaces is a cell
_MARKDOWN_CELL = re.compile(r"((?:\\.|[^\\|])*)(?:\||$)")
_EMPHASIS = re.compile(r"(\*{1,3}|_{1,3}|`)(.*[^\\*_])\1")
_SEPARATOR = re.compile(f'"?sep=([{FIELD_MARKS}|])"?\\s*', re.IGNORECASE)
FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


class TableRow(NamedTuple):
    line: int
    cells: list[str]
    error: GolfError | None = None
    comment: str = ""  # the line, if it is one that could also be a row

    @property
    def is_sound(self) -> bool:
        return not (self.error or self.comment)


def is_score(cell: str) -> bool:
    return is_number(cell.removesuffix(MISSED_MARK))


def is_blank(line: str) -> bool:
    return _BLANK.fullmatch(line) is not None


def is_remark(line: str) -> bool:
    """Whether a line of a table holds no row."""
    is_markdown_rule = _MARKDOWN_RULE.fullmatch(line) and _RULE_PARTS.search(line)
    return bool(is_blank(line) or _COMMENT.match(line) or is_markdown_rule)


def is_commented_row(line: str, mark: str) -> bool:
    """Whether a comment has cells, and so may be the row of somebody called "# 1 dad"."""
    return mark in line and _COMMENT.match(line) is not None


def declared_mark(line: str) -> str | None:
    """The mark in the "sep=;" line that Excel reads."""
    found = _SEPARATOR.fullmatch(line)
    return found[1] if found else None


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
    """The mark that gives the most known headings, and then the most cells."""
    if line.lstrip().startswith(MARKDOWN):
        return MARKDOWN

    def merit(mark: str) -> tuple[int, int]:
        cells = split_cells(line, mark)
        known = [cell for cell in cells if len(cells) > 1 and read_heading(cell).is_known]
        return len(known), len(cells)

    return max(FIELD_MARKS + MARKDOWN, key=merit)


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
        if len(self.more) >= limits.ROW_LINES or (line := self._lines.take()) is None:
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
            if is_commented_row(line, mark):
                yield TableRow(number, [], comment=line)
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
