"""Results as CSV that a spreadsheet opens safely."""

import re
from collections.abc import Iterable, Sequence

from golfcli.cards.card import spell
from golfcli.cards.layout import into_rows, slash_form
from golfcli.errors import GolfError
from golfcli.notation.split import FIELD_MARKS
from golfcli.reading.record import Record
from golfcli.reading.table.cells import FORMULA_STARTS
from golfcli.scoring.fast_path import Batch
from golfcli.scoring.score import Score
from golfcli.text.normalise import printable

CSV_HEADER = "line,label,layout,total,error"
# Any separator that some spreadsheet splits at, which could leave a formula at the start of a cell.
_NEEDS_QUOTES = re.compile(f'[{FIELD_MARKS}"]')


def csv_row(cells: Iterable[int | float | str | None]) -> str:
    return ",".join(_text(c) if isinstance(c, str) else "" if c is None else str(c) for c in cells)


def _text(cell: str) -> str:
    """With an apostrophe before anything that a spreadsheet would run as a formula."""
    text = cell.strip()
    needs_quotes = _NEEDS_QUOTES.search(text)
    text = text if text.isprintable() else printable(text)
    text = f"'{text}" if text.startswith(FORMULA_STARTS) else text
    return '"' + text.replace('"', '""') + '"' if needs_quotes else text


def _answer(line: int, label: str | None, layout: str, total: int) -> str:
    return f"{line},{_text(label) if label else ''},{_text(layout)},{total},"


def csv_batch(lines: Sequence[int], labels: Sequence[str | None], batch: Batch) -> Iterable[str]:
    rows = into_rows(tuple(batch.cards), batch.height)
    form = slash_form([["%s"] * len(row) for row in rows])
    cards = zip(*(map(spell, spot) for row in rows for spot in row), strict=True)
    return map(_answer, lines, labels, map(form.__mod__, cards), batch.totals)


def csv_answer(line: int, label: str | None, score: Score, _before: Score | None) -> str:
    return _answer(line, label, str(score.layout), score.total)


def csv_refusal(record: Record, error: GolfError) -> str:
    return csv_row([record.line, record.label, str(record.cards), None, error.message])


def csv_table(rows: Iterable[Iterable[int | float | str | None]]) -> str:
    return "".join(f"{csv_row(row)}\n" for row in rows)
