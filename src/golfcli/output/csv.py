"""Results as CSV that a spreadsheet opens safely."""

import csv
import io
from collections.abc import Iterable

from golfcli.errors import GolfError
from golfcli.reading.records import Record
from golfcli.scoring.score import Score
from golfcli.text.normalise import printable

CSV_HEADER = "line,label,layout,total,error"
_FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def csv_row(cells: Iterable[int | str | None]) -> str:
    """One row, with an apostrophe before any text that a spreadsheet would run as a formula."""
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(
        _as_text(cell) if isinstance(cell, str) else cell for cell in cells
    )
    return line.getvalue()


def _as_text(cell: str) -> str:
    text = printable(cell.strip())
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def csv_answer(record: Record, score: Score, _before: Score | None) -> str:
    return csv_row([record.line, record.label, str(score.layout), score.total, None])


def csv_refusal(record: Record, error: GolfError) -> str:
    return csv_row([record.line, record.label, record.text, None, error.message])
