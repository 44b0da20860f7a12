"""A table of hands, a row at a time."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from operator import itemgetter

from golfcli.errors import UnclearColumnsError, within
from golfcli.notes import Note
from golfcli.questions import answering
from golfcli.reading.headings import WORDS, kind_of, read_heading
from golfcli.reading.lines import LineSource
from golfcli.reading.record import (
    PLAIN_NAME,
    PlainLinesBuilder,
    ReadItem,
    ReadOptions,
    Record,
    total_note,
)
from golfcli.reading.table.cells import TableRow, clean_cell, read_rows
from golfcli.reading.table.choice import choose_columns
from golfcli.reading.table.columns import Columns
from golfcli.reading.titles import is_caption

_TOTALS = frozenset(WORDS["total"].split())


def table_records(
    lines: LineSource, mark: str, options: ReadOptions, *, has_header: bool
) -> Iterator[ReadItem]:
    rows = read_rows(lines, mark)
    top = first = next(filter(None, rows))
    header = [""] * len(top.cells)
    if has_header:
        header, first = _cleaned(top), next(filter(None, rows), top)
    with within(f"line {top.line}"):
        if top.error:
            raise top.error
        headings = [read_heading(" ".join(text.split())) for text in header]
        columns = answering(partial(choose_columns, headings, _cleaned(first), options))
    if columns.cards:
        yield Note(columns.describe(), top.line)
    yield from _read(chain([first], rows), header, columns, options)


def _cleaned(row: TableRow) -> list[str]:
    return [clean_cell(cell) for cell in row.cells]


def _read(
    rows: Iterator[TableRow | None], header: list[str], columns: Columns, options: ReadOptions
) -> Iterator[ReadItem]:
    """Plain rows are passed on in runs, which are scored many times as fast."""
    lie, size, width = columns.lie, options.rules.grid.cells, len(header)
    is_one_cell = len(lie.columns) == 1
    can_run = len(lie.groups) in (1, size) and not lie.is_guess and all(header[1:])
    are_cards, run = options.plain_words.issuperset, PlainLinesBuilder()
    pick = itemgetter(*lie.columns or [0])
    for row in rows:
        if row and can_run and len(row.cells) == width:
            words = pick(row.cells).split(" ") if is_one_cell else pick(row.cells)
            label = row.cells[columns.name[0]] if columns.name else None
            if len(words) == size and are_cards(words) and (label is None or _is_plain(label)):
                run.add(row.line, label, words)
                continue
        yield from run.finish()
        if row:
            yield from _read_slowly(row, header, columns)
    yield from run.finish()


def _is_plain(label: str) -> bool:
    return PLAIN_NAME.fullmatch(label) is not None and label.lower() not in _TOTALS


def _read_slowly(row: TableRow, header: list[str], columns: Columns) -> Iterator[ReadItem]:
    cells = _cleaned(row)
    filled = list(filter(None, cells))
    if row.error:
        yield Record(row.line, None, "", row.error)
    elif cells == header or is_caption(",".join(filled)):
        return
    elif kind_of("".join(filled[:1])) == "total":
        yield total_note(row.line)
    elif sum(read_heading(cell).role in ("name", "hand", "card") for cell in filled) > 1:
        raise UnclearColumnsError(
            f"line {row.line}: this is another header, and the rows under it are not read",
            "give one table, with one row of headings",
        )
    else:
        yield from columns.records(row.line, cells)
