"""A scorecard kept elsewhere: finding its table among titles and padding."""

from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GolfError, within
from golfcli.importing.shapes import SheetTable, Tally, is_number, row_kind
from golfcli.notation.split import FIELD_MARKS
from golfcli.reading.lines import LineSource
from golfcli.reading.table.cells import (
    MARKDOWN,
    declared_mark,
    is_remark,
    plain_cell,
    read_rows,
    split_cells,
)
from golfcli.reading.vocabulary import read_heading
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
    """Whether a row holds words alone, or a corner and then the holes' numbers."""
    if sum(map(bool, row)) < 2 or row_kind(row[0])[0] == "hole":
        return False
    numbers = [cell for cell in row if is_number(cell)]
    has_corner = read_heading(row[0]).role in ("blank", "name", "other", "hand")
    return not numbers or (has_corner and numbers == [str(n + 1) for n in range(len(numbers))])


def _find_header(rows: list[list[str]]) -> int:
    for place, row in enumerate(rows):
        below = next((r for r in rows[place + 1 : place + 20] if sum(map(bool, r)) > 1), [])
        numbers = sum(map(is_number, row))
        if not _could_be_header(row):
            if numbers > 1:  # scores, with no header above them
                break
        elif any(map(is_number, below)):
            # Scores of 1, 2, 3 look like holes, but under a full row of names they are scores.
            is_names = len(row) == len(below) > 2 and all(row[1:]) and not below[0]
            if numbers or is_names or not _could_be_header(below):
                return place
    raise GolfError(
        "no header with scores under it was found",
        "give a CSV, TSV or Markdown table, with the players' names or the holes across the top",
    )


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
