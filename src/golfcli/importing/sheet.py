"""A scorecard kept elsewhere: finding its table among titles and padding."""

from itertools import pairwise
from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.notation.split import FIELD_MARKS
from golfcli.reading.headings import Heading, kind_of, read_heading
from golfcli.reading.lines import LineSource
from golfcli.reading.table.cells import MARKDOWN, clean_cell, is_score, read_rows, split_cells
from golfcli.text.dates import date_in
from golfcli.text.numbers import plain_number

_SAMPLE_LINES = 200  # that show which mark parts the cells


class Sheet(NamedTuple):
    headings: list[Heading]
    rows: list[list[str]]
    places: list[int]  # of its columns in the file, where empty ones count too
    titles: list[str]  # the rows above its header
    footnotes: list[str]

    def cells(self, column: int) -> list[str]:
        return [row[column] for row in self.rows if row[column]]

    def holds_words(self, column: int) -> bool:
        return {cell[0].isalpha() for cell in self.cells(column)} == {True}

    def letter(self, column: int) -> str:
        """What a spreadsheet calls a column."""
        letters, number = "", self.places[column] + 1
        while number:
            number, last = divmod(number - 1, 26)
            letters = chr(ord("A") + last) + letters
        return letters


def read_sheet(lines: list[str]) -> Sheet:
    mark = _mark(lines)
    filled = _filled_cells(lines, mark)
    top = _header_place([list(row.values()) for row in filled])
    header, titles = filled[top], [" ".join(row.values()) for row in filled[:top]]
    footnotes = [text for row in filled[top:] for text in row.values() if _is_a_footnote(row)]
    footnotes += [line for line in lines if line.startswith("# ") and mark in line]
    body = [row for row in filled[top:] if row != header and not _is_a_footnote(row)]
    places = sorted({column for row in [header, *body] for column in row})
    if len(body) * len(places) > limits.SHEET_CELLS:
        raise GolfError(
            f"this sheet has {len(body):,} rows and {len(places):,} columns, and the limit is "
            f"{limits.SHEET_CELLS:,} cells",
            f"split it; a game holds at most {limits.HOLES:,} holes and {limits.PLAYERS} players",
        )
    headings = [read_heading(header.get(column, "")) for column in places]
    rows = [[row.get(column, "") for column in places] for row in body]
    return Sheet(headings, rows, places, titles, footnotes)


def _mark(lines: list[str]) -> str:
    """The mark that gives the most scores."""
    sample = [line[: limits.LINE_BYTES] for line in lines[:_SAMPLE_LINES]]
    scores = {
        mark: sum(is_score(cell) for line in sample for cell in split_cells(line, mark))
        for mark in FIELD_MARKS + MARKDOWN
    }
    return max(scores, key=scores.__getitem__)


def _filled_cells(lines: list[str], mark: str) -> list[dict[int, str]]:
    """Each row that has anything in it, as its filled cells by column."""
    rows = []
    for row in filter(None, read_rows(LineSource([lines]), mark)):
        if row.error:
            raise row.error.at(f"line {row.line}")
        cells = (" ".join(clean_cell(cell).split()) for cell in row.cells)
        rows.append({column: cell for column, cell in enumerate(cells) if cell})
    return list(filter(None, rows))


def _is_a_footnote(row: dict[int, str]) -> bool:
    text = " ".join(row.values())
    return len(row) == 1 and " " in text and kind_of(text) == "unknown" and not date_in(text)


def _numbers_the_holes(row: list[str]) -> bool:
    """Whether a row is such as Player, 1, 2, 3. A player may score 1 and 2, but hardly 1, 2, 3."""
    numbers = [plain_number(cell) for cell in row if is_score(cell)]
    counts = numbers in ([str(n + start) for n in range(len(numbers))] for start in (0, 1))
    return counts and len(numbers) >= (1 if _is_a_corner(row[0]) else 3)


def _is_a_corner(cell: str) -> bool:
    heading = read_heading(cell)
    return heading.role in ("name", "hole", "date", "game") and heading.hole_number is None


def _header_place(rows: list[list[str]]) -> int:
    """The header numbers the holes, or else is the last row of words above a row with scores."""
    wide = [place for place, row in enumerate(rows) if len(row) > 1]
    for place, below in pairwise(wide):
        scores, scores_below = (sum(map(is_score, rows[n])) for n in (place, below))
        if _numbers_the_holes(rows[place]):
            return place
        if scores > 1:  # with no header above them
            break
        if scores_below > scores == 0 and not _is_a_corner(rows[below][0]):
            return place
    raise GolfError(
        "no header with scores under it was found",
        "give a CSV, TSV or Markdown table, with the players' names or the holes across the top",
    )
