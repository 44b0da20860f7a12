"""Answering layouts one after another, in one of the formats of `golf score`."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from golfcli.cards.layout import Layout, Order
from golfcli.cli.errors import BAD_INPUT, WRONG_TOTAL, report, tell, tell_notes
from golfcli.cli.fixes import fix_for
from golfcli.cli.input import Notes
from golfcli.errors import GolfError
from golfcli.notation.meaning import read_layout
from golfcli.notation.parse import copies_are_limited, parse_layout, plain_layouts
from golfcli.notation.stream_order import SAMPLE_SIZE, order_of_stream
from golfcli.notation.swap import Swap, apply_swaps
from golfcli.notes import Note
from golfcli.output.formats import Format
from golfcli.output.reports import Stream
from golfcli.questions import answering
from golfcli.reading.record import PlainLines, ReadItem, Record
from golfcli.rules.model import Ruleset
from golfcli.scoring.fast_path import QuickTotals, columns_are_independent
from golfcli.scoring.score import score_layout

_LAST_LINE_SAMPLED = 1000  # so that a stream with few flat layouts is not parsed twice for ever


class Request(NamedTuple):
    rules: Ruleset
    output: Format
    order: Order | None  # None unless one was asked for
    decks: int | None
    swaps: Sequence[Swap]
    expect: int | None
    strict: bool  # each line is one hand, whatever it looks like


class Answers:
    """Scores records and writes the answers. `status` is the exit status so far."""

    def __init__(self, request: Request, *, many: bool) -> None:
        rules = request.rules
        self.status = 0
        self.any_given = False
        self._request = request
        self._many = many
        self._format = request.output.answers(Stream(rules, many))
        self._waiting: list[int | str] = []
        self._notes = Notes()
        self._held: list[ReadItem] = []  # what has arrived, until its order has been looked at
        self._sample: list[Layout] = []  # the first flat layouts
        self._is_sampling = many and not rules.grid.loose
        # Whether a run of plain cards needs nothing but the scorer.
        self._runs_are_plain = not (request.swaps or copies_are_limited(rules, request.decks))
        self._read_by(request.order)

    def _read_by(self, order: Order | None) -> None:
        rules = self._request.rules
        self._request = self._request._replace(order=order)
        self._order: Order = order or rules.order or "columns"
        self._is_sampling &= not (order or rules.order)
        quick = self._many and columns_are_independent(rules)
        self._quick = QuickTotals(rules, self._order) if quick else None

    def stream(self, found: Iterable[ReadItem]) -> None:
        try:
            for item in found:
                if self._is_sampling:
                    self._hold(item)
                else:
                    self._take(item)
        finally:
            self.catch_up()
        self._notes.tell_counts()

    def _hold(self, item: ReadItem) -> None:
        rules = self._request.rules
        self._held.append(item)
        if isinstance(item, PlainLines):
            first_words = item.words[: SAMPLE_SIZE * rules.grid.cells]
            self._sample += plain_layouts(first_words, rules, "columns")
        elif isinstance(item, Record) and not item.error:
            with suppress(GolfError):  # which is reported in its turn
                layout = parse_layout(item.cards, rules)
                self._sample += [layout] if layout.order else []
            self._is_sampling = item.line < _LAST_LINE_SAMPLED
        if len(self._sample) >= SAMPLE_SIZE or not self._is_sampling:
            self._is_sampling = False
            self.catch_up()

    def catch_up(self) -> None:
        """Answer all that has arrived, unless it shows that the stream may be kept by rows."""
        held, self._held = self._held, []
        if held:
            sample = self._sample[:SAMPLE_SIZE]
            if order := answering(partial(order_of_stream, sample, self._request.rules)):
                self._read_by(order)
        for item in held:
            self._take(item)
        self.flush()

    def _take(self, item: ReadItem) -> None:
        if isinstance(item, Note):
            self._note(item)
        elif isinstance(item, Record):
            self._answer_or_refuse(item)
        else:
            self._answer_run(item)

    def _answer_run(self, run: PlainLines) -> None:
        # An error here is met again below, and reported against its own line.
        with suppress(GolfError):
            if self._answer_at_once(run):
                return
        for record in run.records():
            self._answer_or_refuse(record)

    def _answer_at_once(self, run: PlainLines) -> bool:
        """Answer a whole run in one go. False if some line of it may need a message of its own."""
        if not self._runs_are_plain:
            return False
        rules, expect = self._request.rules, self._request.expect
        if self._quick and self._request.output.name == "total":
            totals = self._quick.of(run.words)
            if expect is not None and set(totals) != {expect}:
                return False
            self._waiting += totals
            return True
        if expect is not None:
            return False
        if self._quick and self._format.batch and (batch := self._quick.batch(run.words)):
            self._waiting += self._format.batch(run.lines, run.labels, batch)
            return True
        answer = self._format.answer
        layouts = plain_layouts(run.words, rules, self._order)
        self._waiting += [
            answer(line, label, score_layout(layout, rules), None)
            for line, label, layout in zip(run.lines, run.labels, layouts, strict=True)
        ]
        return True

    def _answer_or_refuse(self, record: Record) -> None:
        try:
            answering(partial(self.answer, record))
        except GolfError as error:
            self._waiting.append(self._format.refusal(record, error.with_hint(fix_for(error))))
            self.flush()
            report(error, f"line {record.line}")
            self.status = BAD_INPUT

    def answer(self, record: Record) -> None:
        if record.error:
            raise record.error
        rules, _, order, decks, swaps, expect, strict = self._request
        layout = read_layout(
            record.cards, rules, order, decks, spots_matter=bool(swaps), is_one_hand=strict
        )
        typed = score = score_layout(layout, rules)
        if swaps:
            score = score_layout(apply_swaps(layout, swaps, rules, decks), rules)
        before = typed if swaps else None
        self._waiting.append(self._format.answer(record.line, record.label, score, before))
        for expected in dict.fromkeys([expect, record.expected]):
            if expected is None or expected == score.total:
                continue
            self.flush()
            place = f"line {record.line}: " if self._many else ""
            tell("wrong", f"{place}expected {expected}, but the total is {score.total}")
            self.status = max(self.status, WRONG_TOTAL)

    def _note(self, note: Note) -> None:
        if self._notes.is_told(note):
            self.flush()
            tell_notes(note)

    def flush(self) -> None:
        if not self._waiting:
            return
        if self._format.header and not self.any_given:
            self._waiting.insert(0, self._format.header)
        text = "\n".join(map(str, self._waiting)) + "\n"
        self._waiting.clear()
        self.any_given = True
        sys.stdout.write(text)
        sys.stdout.flush()
