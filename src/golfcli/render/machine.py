"""Scores as JSON and CSV. Scripts depend on these keys, and nothing here passes through rich."""

import csv
import io
import json
from collections.abc import Iterable
from typing import Any

from golfcli.errors import GolfError
from golfcli.layout import slash_form
from golfcli.scoring import Score
from golfcli.stream.records import Record
from golfcli.typed import printable

CSV_HEADER = "line,label,layout,total,error"
_FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")

to_json = json.JSONEncoder(check_circular=False).encode


def score_data(score: Score) -> dict[str, Any]:
    rows = score.layout.spelled_rows
    return {
        "total": score.total,
        "layout": slash_form(rows),
        "rows": rows,
        "columns": [
            {"cards": cards, "score": points}
            for cards, points in zip(zip(*rows, strict=True), score.columns, strict=True)
        ],
        "bonuses": [{"reason": bonus.reason, "points": bonus.points} for bonus in score.bonuses],
    }


def json_answer(record: Record, score: Score, before: Score | None) -> str:
    data = {"line": record.line, "label": record.label, **score_data(score)}
    if before:
        data["before"] = score_data(before)
    return to_json(data)


def json_refusal(record: Record, error: GolfError) -> str:
    return to_json(
        {"line": record.line, "label": record.label, "error": error.message, "hint": error.hint}
    )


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
