"""A scorecard kept elsewhere: finding its table among titles and padding."""

from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GolfError, within
from golfcli.notation.split import FIELD_MARKS
from golfcli.reading.cells import (
    MARKDOWN,
    declared_mark,
    is_remark,
    plain_cell,
    read_rows,
    split_cells,
)
from golfcli.reading.headings import counts_up, read_heading
from golfcli.reading.lines import LineSource
from golfcli.reading.sheet_shapes import SheetTable, Tally, is_number, row_kind
from golfcli.text.english import listing, quoted

_MARKS = FIELD_MARKS + MARKDOWN


class Sheet(NamedTuple):
    tallies: list[Tally]
    by_game: bool
    notes: list[str]


def _rows(lines: list[str]) -> list[list[str]]:
    declared = next(filter(None, map(declared_mark, lines[:5])), None)
    sample = [line[: limits.LINE_BYTES] for line in lines[:200] if not is_remark(line)]
    mark = declared or max(
        _MARKS, key=lambda m: sum(sum(map(is_number, split_cells(s, m))) for s in sample)
    )
    source = LineSource([["" if declared_mark(line) else line for line in lines]])
    rows = []
    for row in filter(None, read_rows(source, mark)):
        if row.error:
            with within(f"line {row.line}"):
                raise row.error
        rows.append([" ".join(plain_cell(cell).split()) for cell in row.cells])
    return [row for row in rows if any(row)]


def _could_be_header(row: list[str]) -> bool:
    filled = [cell for cell in row if cell]
    numbers = [cell for cell in row if is_number(cell)]
    if len(filled) < 2 or (row_kind(row[0])[0] == "hole" and row[0] != "1"):
        return False
    corner = next((cell for cell in row if not is_number(cell)), "x")
    starts_right = not corner or read_heading(corner).role in ("name", "other", "hand")
    return not numbers or (
        starts_right and (counts_up(numbers) or numbers == ["1"]) and numbers[0] == "1"
    )


def _find_header(rows: list[list[str]]) -> int:
    for place, row in enumerate(rows):
        below = next((r for r in rows[place + 1 : place + 20] if sum(map(bool, r)) > 1), None)
        if _could_be_header(row) and below and any(map(is_number, below)):
            heads_holes = _could_be_header(below) and not any(map(is_number, row))
            if not (heads_holes and not _has_corner(row, below)):
                return place
        elif sum(map(is_number, row)) > 1 and not _could_be_header(row):
            break
    raise GolfError(
        "no header with scores under it was found",
        "give a CSV, TSV or Markdown table, with the players' names or the holes across the top",
    )


def _has_corner(row: list[str], below: list[str]) -> bool:
    """Whether `row` heads `below`, although that could be a header too: its scores count up."""
    return len(row) == len(below) and all(row[1:]) and not below[0] and len(row) > 2


def read_sheet(lines: list[str]) -> Sheet:
    rows = _rows(lines)
    place = _find_header(rows)
    header, body = rows[place], rows[place + 1 :]
    left = [quoted(" ".join(filter(None, row))) for row in rows[:place]]
    width = max(map(len, rows[place:]))
    header = header + [""] * (width - len(header))
    body = [row + [""] * (width - len(row)) for row in body if row != header[: len(row)]]
    while not header[0] and not any(row[0] for row in body):
        header, body = header[1:], [row[1:] for row in body]
    table = SheetTable(header, body, left)
    tallies = table.tallies()
    notes = [f"Left out: {listing(dict.fromkeys(left))}."] if left else []
    return Sheet(tallies, bool(table.keys), notes)
