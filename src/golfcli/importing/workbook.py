"""An Excel workbook, turned into the lines that its worksheet would be as CSV."""

import csv
import io
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from golfcli import limits
from golfcli.errors import GolfError, WorksheetNeededError
from golfcli.storage.toml import describe_size
from golfcli.text.english import listing, quoted, suggest
from golfcli.text.normalise import folded


def worksheet_lines(content: bytes, chosen: str | None) -> list[str]:
    """The lines of the chosen worksheet, or of the only one that holds anything."""
    try:
        _check_size(content)
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl passes over
            return _read(content, chosen)
    except GolfError:
        raise
    except Exception:  # openpyxl has no one error for a file that it cannot make sense of
        raise GolfError(
            "this workbook is damaged, has a password, or is no .xlsx file",
            "open it in your spreadsheet, and save it again as .xlsx or CSV",
        ) from None


def _check_size(content: bytes) -> None:
    with ZipFile(io.BytesIO(content)) as archive:
        unpacked = sum(part.file_size for part in archive.infolist())
    if unpacked > limits.WORKBOOK_BYTES:
        raise GolfError(
            f"unpacked, this workbook is over the limit of {describe_size(limits.WORKBOOK_BYTES)}",
            "save the scores in a workbook of their own, or as CSV",
        )


def _read(content: bytes, chosen: str | None) -> list[str]:
    # openpyxl gives a cell's formula or its saved value, but not both at once.
    as_typed, as_saved = (
        load_workbook(io.BytesIO(content), read_only=True, data_only=values, keep_links=False)
        for values in (False, True)
    )
    name = _only_worksheet(as_typed) if chosen is None else _worksheet_called(chosen, as_typed)
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for typed_row, saved_row in zip(_rows(as_typed[name]), _rows(as_saved[name]), strict=True):
        writer.writerow(map(_cell_text, typed_row, saved_row))
    return text.getvalue().splitlines()


def _only_worksheet(workbook: Any) -> str:
    filled: list[str] = [sheet.title for sheet in workbook.worksheets if _holds_anything(sheet)]
    if not filled:
        raise GolfError("this workbook is empty", "fill in a worksheet, and save it")
    if len(filled) > 1:
        raise WorksheetNeededError(
            f"this workbook has several worksheets: {listing(map(quoted, filled))}", "choose one"
        )
    return filled[0]


def _holds_anything(sheet: Any) -> bool:
    return any(cell.value is not None for row in _rows(sheet) for cell in row)


def _worksheet_called(name: str, workbook: Any) -> str:
    titles: list[str] = [sheet.title for sheet in workbook.worksheets]
    for title in titles:
        if folded(title) == folded(name):
            return title
    hint = suggest(name, titles, f"its worksheets are {listing(map(quoted, titles))}")
    raise GolfError(f"there is no worksheet named {quoted(name)}", hint)


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # which some programs save wrongly, and which would pad every row
    cells = 0
    for row in sheet.iter_rows():
        cells += max(len(row), 1)
        if cells > limits.SHEET_CELLS:
            raise GolfError(
                f"the worksheet {quoted(sheet.title)} spans more than the limit of "
                f"{limits.SHEET_CELLS:,} cells",
                "delete what lies far from the scores, or split it",
            )
        yield row


def _cell_text(typed: Any, saved: Any) -> str:
    value = saved.value
    if value is None:
        gave_empty_text = saved.data_type == "str"  # as =IF(A1="", "", A1) may
        if typed.data_type == "f" and not gave_empty_text:
            raise GolfError(
                f"the formula in {typed.coordinate} has no saved value",
                "open the workbook in your spreadsheet, and save it again",
            )
        return ""
    if isinstance(value, datetime):
        return str(value.date()) if value.time() == time() else f"{value:%Y-%m-%d %H:%M}"
    if isinstance(value, float):
        return f"{value:.15g}"  # the digits that a spreadsheet shows, so that 5.0 is 5
    return " ".join(str(value).split())
