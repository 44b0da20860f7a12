"""Plain text: a hand a line, or a grid a row a line."""

import re
from collections.abc import Iterator
from itertools import repeat

from golfcli.errors import GolfError
from golfcli.notation.parse import split_named
from golfcli.reading.grids import Grids
from golfcli.reading.headings import kind_of
from golfcli.reading.json import records_in
from golfcli.reading.lines import LineSource
from golfcli.reading.record import (
    PLAIN_NAME,
    PlainLines,
    PlainLinesBuilder,
    ReadItem,
    ReadOptions,
    Record,
    total_note,
)
from golfcli.reading.table.cells import is_blank, is_remark, without_comment
from golfcli.reading.titles import is_caption, title_note
from golfcli.text.normalise import check_length
from golfcli.text.numbers import is_number

_BOX_SIDE = re.compile("[│┃║]")


def text_records(
    lines: LineSource, options: ReadOptions, *, strict: bool = False
) -> Iterator[ReadItem]:
    """With `strict`, every line is one record, whatever it holds."""
    reader = _TextReader(options, strict)
    while batch := lines.take_arrived():
        yield from reader.read(range(lines.number - len(batch) + 1, lines.number + 1), batch)
        yield from reader.grids.before_waiting()
    yield from reader.grids.close()


class _TextReader:
    def __init__(self, options: ReadOptions, strict: bool) -> None:
        self.grids = Grids(options)
        self._options = options
        self._strict = strict
        self._are_cards = options.plain_words.issuperset

    def read(self, numbers: range, batch: list[str]) -> Iterator[ReadItem]:
        """Plain lines are passed on in runs, which are scored many times as fast."""
        cells, are_cards, grids = self._options.rules.grid.cells, self._are_cards, self.grids
        if not grids.is_open and set(map(str.count, batch, repeat(" "))) == {cells - 1}:
            words = " ".join(batch).split(" ")
            if are_cards(words):
                yield PlainLines(numbers, [None] * len(batch), words)
                return
        run, is_plain_name, is_open = PlainLinesBuilder(), PLAIN_NAME.fullmatch, grids.is_open
        for number, line in zip(numbers, batch, strict=True):
            label, colon, cards = line.rpartition(": ")
            words = cards.split(" ")
            plain = len(words) == cells and are_cards(words) and (not colon or is_plain_name(label))
            if plain and not is_open:
                run.add(number, label or None, words)
                continue
            yield from run.finish()
            try:
                yield from self._read_line(number, line)
            except GolfError as error:
                yield from grids.close()
                yield Record(number, None, "", error)
            is_open = grids.is_open
        yield from run.finish()

    def _read_line(self, number: int, line: str) -> Iterator[ReadItem]:
        options, grids = self._options, self.grids
        if line.lstrip().startswith("{"):
            yield from grids.close()
            yield from records_in(line, number, options)
        elif self._strict:
            yield Record(number, *split_named(check_length(line), options.rules))
        elif is_blank(check_length(line)):
            yield from grids.close()
        elif is_remark(line):
            yield from grids.close_if_full()
        elif is_caption(line) and not options.is_hole:
            yield from grids.close()
            yield title_note(line, number)
        else:
            text = without_comment(line).strip()
            label, cards = options.split_entry(_BOX_SIDE.sub("|", text))
            if kind_of(label or "") == "total" and is_number(cards):
                yield from grids.close()
                yield total_note(number)
            else:
                yield from grids.add(Record(number, label, cards))
