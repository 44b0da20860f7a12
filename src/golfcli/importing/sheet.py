"""A scorecard kept elsewhere: finding its table among titles and padding."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GolfError, within
from golfcli.notation.split import FIELD_MARKS
from golfcli.reading.lines import LineSource
from golfcli.reading.table.cells import (
    MARKDOWN,
    clean_cell,
    declared_mark,
    is_commented_row,
    is_score,
    read_rows,
    split_cells,
)
from golfcli.reading.table.columns import HeadedTable
from golfcli.reading.vocabulary import counts_up, read_heading

_SAMPLE_LINES = 200  # that show which mark parts the cells
_FURTHEST_SCORES = 20  # rows below their header


class Sheet(NamedTuple):
    table: HeadedTable
    titles: list[str]  # the rows above its header, and any that are skipped as comments
    has_cells_above: bool  # the row just above its header has several

    @contextmanager
    def blaming_a_split_header(self) -> Iterator[None]:
        """Name the true cause of an error, where Ann and Bob stand above Score and Score."""
        try:
            yield
        except GolfError:
            texts = [heading.text for heading in self.table.headings]
            if self.has_cells_above and len(set(texts)) < len(texts):
                raise GolfError(
                    "the header takes two rows", "keep one row of headings, such as Hole,Ann,Bob"
                ) from None
            raise


def read_sheet(lines: list[str]) -> Sheet:
    mark = _mark(lines)
    rows = _without_empty_columns(_filled_cells(lines, mark))
    place = _find_header(rows)
    header = rows[place]
    body = [row for row in rows[place + 1 :] if row != header]
    titles = [" ".join(filter(None, row)) for row in rows[:place]]
    used = [n for n, text in enumerate(header) if text or any(row[n] for row in body)]
    headings = [read_heading(header[column]) for column in used]
    table = HeadedTable(headings, [[row[column] for column in used] for row in body])
    comments = [line for line in lines if is_commented_row(line, mark)]
    return Sheet(table, titles + comments, place > 0 and sum(map(bool, rows[place - 1])) > 1)


def _mark(lines: list[str]) -> str:
    """The mark that gives the most scores."""
    sample = [line[: limits.LINE_BYTES] for line in lines[:_SAMPLE_LINES]]

    def scores_with(mark: str) -> int:
        return sum(is_score(cell) for line in sample for cell in split_cells(line, mark))

    return max(FIELD_MARKS + MARKDOWN, key=scores_with)


def _filled_cells(lines: list[str], mark: str) -> list[dict[int, str]]:
    """Each row that has anything in it, as its filled cells by column."""
    source = LineSource([["" if declared_mark(line) else line for line in lines]])
    rows = []
    for row in filter(None, read_rows(source, mark)):
        if row.error:
            with within(f"line {row.line}"):
                raise row.error
        cells = {n: " ".join(clean_cell(cell).split()) for n, cell in enumerate(row.cells) if cell}
        if filled := {column: cell for column, cell in cells.items() if cell}:
            rows.append(filled)
    return rows


def _without_empty_columns(rows: list[dict[int, str]]) -> list[list[str]]:
    columns = sorted({column for row in rows for column in row})
    if len(rows) * len(columns) > limits.SHEET_CELLS:
        raise GolfError(
            f"this sheet has {len(rows):,} rows and {len(columns):,} columns, and the limit is "
            f"{limits.SHEET_CELLS:,} cells",
            f"split it; a game holds at most {limits.HOLES:,} holes and {limits.PLAYERS} players",
        )
    return [[row.get(column, "") for column in columns] for row in rows]


def _could_be_header(row: list[str]) -> bool:
    """Whether a row holds words alone, or a corner and then the holes' numbers."""
    corner = read_heading(row[0])
    if sum(map(bool, row)) < 2 or corner.hole_number is not None:
        return False
    numbers = [cell for cell in row if is_score(cell)]
    if not numbers:
        return True
    if numbers != ["1"] and not (counts_up(numbers) and numbers[0] == "1"):
        return False
    # A player may well score 1 and 2, but hardly 1, 2 and 3.
    return len(numbers) > 2 or corner.role not in ("unknown", "total")


def _find_header(rows: list[list[str]]) -> int:
    for place, row in enumerate(rows):
        nearby = rows[place + 1 : place + _FURTHEST_SCORES]
        below = next((other for other in nearby if sum(map(bool, other)) > 1), [])
        numbers = sum(map(is_score, row))
        if not _could_be_header(row):
            if numbers > 1:  # scores, with no header above them
                break
        elif any(map(is_score, below)):
            # Scores of 1, 2, 3 look like holes, but under a full row of names they are scores.
            is_names = len(row) > 2 and all(row[1:]) and not below[0]
            is_holes = _could_be_header(below) and read_heading(below[0]).role != "unknown"
            if numbers or is_names or not is_holes:
                return place
    raise GolfError(
        "no header with scores under it was found",
        "give a CSV, TSV or Markdown table, with the players' names or the holes across the top",
    )
