"""Cells that cannot run as formulas, and the answers of golf score."""

import re
from collections.abc import Iterable, Sequence

from golfcli.cards.card import spell
from golfcli.cards.layout import into_rows, slash_form
from golfcli.errors import GolfError
from golfcli.notation.split import FIELD_MARKS
from golfcli.output.reports import AnswerWriter, Stream
from golfcli.reading.record import Record
from golfcli.reading.table.cells import FORMULA_STARTS
from golfcli.scoring.fast_path import Batch
from golfcli.scoring.score import Score
from golfcli.text.normalise import printable

Cell = int | float | str | None
_ANSWER_HEADER = "line,label,layout,total,error"
# Any separator that some spreadsheet splits at, which could leave a formula at the start of a cell.
_NEEDS_QUOTES = re.compile(f'[{FIELD_MARKS}"]')


def csv_row(cells: Iterable[Cell]) -> str:
    return ",".join(map(_cell, cells))


def _cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return _text(cell)
    return "" if cell is None else str(cell)


def _text(cell: str) -> str:
    """A cell of text, with an apostrophe before anything that would run as a formula."""
    text = cell.strip()
    needs_quotes = _NEEDS_QUOTES.search(text)
    if not text.isprintable():
        text = printable(text)
    if text.startswith(FORMULA_STARTS):
        text = f"'{text}"
    if needs_quotes:
        return '"' + text.replace('"', '""') + '"'
    return text


def _answer(line: int, label: str | None, layout: str, total: int) -> str:
    return f"{line},{_text(label) if label else ''},{_text(layout)},{total},"


def csv_batch(lines: Sequence[int], labels: Sequence[str | None], batch: Batch) -> Iterable[str]:
    rows = into_rows(tuple(batch.cards), batch.height)
    form = slash_form([["%s" for _ in row] for row in rows])
    cards = zip(*(map(spell, spot) for row in rows for spot in row), strict=True)
    return map(_answer, lines, labels, map(form.__mod__, cards), batch.totals)


def csv_answer(line: int, label: str | None, score: Score, _before: Score | None) -> str:
    return _answer(line, label, str(score.layout), score.total)


def csv_refusal(record: Record, error: GolfError) -> str:
    return csv_row([record.line, record.label, str(record.cards), None, error.message])


def answer_writer(_stream: Stream) -> AnswerWriter:
    return AnswerWriter(csv_answer, csv_refusal, csv_batch, _ANSWER_HEADER)


def csv_table(rows: Iterable[Iterable[Cell]]) -> str:
    return "".join(f"{csv_row(row)}\n" for row in rows)
