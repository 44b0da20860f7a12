"""An Excel workbook, turned into the lines that its worksheet would be as CSV."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.questions import Choice, Question, ask
from golfcli.reading.table.cells import is_score
from golfcli.storage.toml import describe_size
from golfcli.text.english import listing, quoted, suggest
from golfcli.text.normalise import folded

_HIDDEN_COLUMNS = re.compile(rb'<(?:\w+:)?col (?=[^>]*hidden="(?:1|true)")[^>]*>')
_ROW_COST = 50  # an empty row takes about as long to pass as this many empty cells


def worksheet_lines(content: bytes, chosen: str | None) -> tuple[list[str], list[str]]:
    """The lines of the chosen worksheet or the only one, and what heads each hidden column."""
    try:
        settings = _settings(content)
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl passes over
            return _read(content, chosen, is_uncalculated=b'fullCalcOnLoad="1"' in settings)
    except GolfError:
        raise
    except Exception:  # openpyxl has no one error for a file that it cannot make sense of
        raise GolfError(
            "this workbook is damaged, has a password, or is no .xlsx file",
            "open it in your spreadsheet, and save it again as .xlsx or CSV",
        ) from None


def _too_large(what: str) -> GolfError:
    return GolfError(what, "save the scores in a workbook of their own, or as CSV")


def _settings(content: bytes) -> bytes:
    """The workbook's own XML, for what openpyxl does not tell."""
    with ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
            limit = describe_size(limits.WORKBOOK_BYTES)
            raise _too_large(f"unpacked, this workbook is over the limit of {limit}")
        settings = archive.read("xl/workbook.xml")
    if b'conformance="strict"' in settings:
        raise GolfError("this workbook is in Strict Open XML", "save it as an ordinary .xlsx")
    return settings


def _read(content: bytes, chosen: str | None, is_uncalculated: bool) -> tuple[list[str], list[str]]:
    # openpyxl gives a cell's formula or its saved value, but not both at once.
    as_typed, as_saved = (
        load_workbook(io.BytesIO(content), read_only=True, data_only=values, keep_links=False)
        for values in (False, True)
    )
    name = _only_worksheet(as_typed) if chosen is None else _worksheet_called(chosen, as_typed)
    hidden, left_out = _hidden_columns(as_typed[name]), dict[int, str]()
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for typed_row, saved_row in zip(_rows(as_typed[name]), _rows(as_saved[name]), strict=True):
        cells = {}
        for typed in _filled(typed_row):
            if typed.column in hidden:
                left_out.setdefault(typed.column, str(typed.value))
            else:
                cells[typed.column] = _cell_text(
                    typed, saved_row[typed.column - 1], is_uncalculated
                )
        if text.tell() + sum(map(len, cells.values())) > limits.GAME_BYTES:
            limit = describe_size(limits.GAME_BYTES)
            raise _too_large(f"this worksheet's text is over the limit of {limit}")
        writer.writerow(cells.get(column) for column in range(1, max(cells, default=0) + 1))
    return text.getvalue().splitlines(), list(left_out.values())


def _hidden_columns(sheet: Any) -> set[int]:
    with sheet._get_source() as source:  # a worksheet that is only read has no other way to them
        tags = _HIDDEN_COLUMNS.findall(source.read())
    spans = (sorted(map(int, re.findall(rb'\b(?:min|max)="(\d{1,5})"', tag))) for tag in set(tags))
    return {column for first, last in spans for column in range(first, last + 1)}


def _filled(row: Any) -> list[Any]:
    return [cell for cell in row if cell.value is not None]


def _only_worksheet(workbook: Any) -> str:
    """The one that is visible and has numbers in it."""
    names: list[str] = [
        sheet.title
        for sheet in workbook.worksheets
        if sheet.sheet_state == "visible"
        and any(is_score(str(cell.value)[:20]) for row in _rows(sheet) for cell in _filled(row))
    ]
    if not names:
        raise GolfError("this workbook has no scores", "fill in a worksheet, and save it")
    if len(names) == 1:
        return names[0]
    choices = [Choice(name, quoted(name)) for name in names]
    return ask(Question("this workbook has several worksheets", choices, "worksheet"))


def _worksheet_called(name: str, workbook: Any) -> str:
    titles: list[str] = [sheet.title for sheet in workbook.worksheets]
    for title in titles:
        if folded(title) == folded(name):
            return title
    hint = suggest(name, titles, f"its worksheets are {listing(map(quoted, titles))}")
    raise GolfError(f"there is no worksheet named {quoted(name)}", hint)


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # which some programs save wrongly, and which would pad every row
    span = 0
    for row in sheet.iter_rows():
        span += max(len(row), _ROW_COST)
        if span > limits.WORKSHEET_SPAN:
            raise _too_large(f"the worksheet {quoted(sheet.title)} spans too many cells")
        yield row


def _cell_text(typed: Any, saved: Any, is_uncalculated: bool) -> str:
    """A program that calculates nothing saves 0 for each formula, and says so in the settings."""
    value = saved.value
    if value is None and saved.data_type == "str":  # as =IF(A1="", "", A1) may give
        return ""
    if typed.data_type == "f" and value in (None, 0 if is_uncalculated else None):
        raise GolfError(
            f"the formula in {typed.coordinate} has no saved value",
            "open the workbook in your spreadsheet, and save it again",
        )
    if isinstance(value, float):
        return f"{value:.15g}"  # the digits that a spreadsheet shows, so that 5.0 is 5
    return " ".join(unescape(str(value)).split())
