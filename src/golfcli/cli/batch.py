"""Answering layouts one after another, in one of the formats of `golf score`."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from golfcli.cards.layout import Layout, Order
from golfcli.cli.errors import BAD_INPUT, WRONG_TOTAL, report, tell, tell_notes
from golfcli.cli.fixes import fix_for
from golfcli.cli.input import Notes
from golfcli.errors import GolfError
from golfcli.notation.doubts import doubt_about
from golfcli.notation.parse import copies_are_limited, parse_layout, plain_layouts
from golfcli.notation.stream_order import SAMPLE_SIZE, doubt_about_order
from golfcli.notation.swap import Swap, apply_swaps
from golfcli.notes import Note
from golfcli.output.formats import Format
from golfcli.output.reports import Stream
from golfcli.reading.record import PlainLines, ReadItem, Record
from golfcli.rules.model import Ruleset
from golfcli.scoring.fast_path import QuickTotals, columns_are_independent
from golfcli.scoring.score import score_layout


class Request(NamedTuple):
    rules: Ruleset
    output: Format
    order: Order | None  # None unless one was asked for
    decks: int | None
    swaps: Sequence[Swap]
    expect: int | None


class Answers:
    """Scores records and writes the answers. `status` is the exit status so far."""

    def __init__(self, request: Request, *, many: bool) -> None:
        rules = request.rules
        self.status = 0
        self.any_given = False
        self._request = request
        self._order: Order = request.order or "columns"
        self._many = many
        self._format = request.output.answers(Stream(rules, many))
        self._waiting: list[int | str] = []
        self._notes = Notes()
        self._sample: list[Layout] = []  # the first flat layouts, until their order is judged
        self._doubts_order = many and request.order is None and not rules.grid.loose
        # Whether a run of plain cards needs nothing but the scorer.
        self._runs_are_plain = not (request.swaps or copies_are_limited(rules, request.decks))
        quick = many and columns_are_independent(rules)
        self._quick = QuickTotals(rules, self._order) if quick else None

    def stream(self, found: Iterable[ReadItem]) -> None:
        try:
            for item in found:
                if isinstance(item, Note):
                    self._note(item)
                elif isinstance(item, Record):
                    self._answer_or_refuse(item)
                else:
                    self._answer_run(item)
                if self._doubts_order and len(self._sample) >= SAMPLE_SIZE:
                    self._judge_order()
        finally:
            self.flush()
        if self._doubts_order:
            self._judge_order()
        self._notes.tell_counts()

    def _judge_order(self) -> None:
        self._doubts_order = False
        self.flush()
        if note := doubt_about_order(self._sample[:SAMPLE_SIZE], self._request.rules):
            self._note(note)

    def _answer_run(self, run: PlainLines) -> None:
        # An error here is met again below, and reported against its own line.
        with suppress(GolfError):
            if self._answer_at_once(run):
                if self._doubts_order:
                    rules = self._request.rules
                    first_words = run.words[: SAMPLE_SIZE * rules.grid.cells]
                    self._sample += plain_layouts(first_words, rules, self._order)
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
            self.answer(record)
        except GolfError as error:
            self._waiting.append(self._format.refusal(record, error.with_hint(fix_for(error))))
            self.flush()
            report(error, f"line {record.line}")
            self.status = BAD_INPUT

    def answer(self, record: Record) -> None:
        if record.error:
            raise record.error
        rules, _, asked_order, decks, swaps, expect = self._request
        typed = score = score_layout(parse_layout(record.cards, rules, self._order, decks), rules)
        if self._doubts_order and typed.layout.order:
            self._sample.append(typed.layout)
        if swaps:
            score = score_layout(apply_swaps(score.layout, swaps, rules, decks), rules)
        before = typed if swaps else None
        doubt = doubt_about(record.cards, typed, rules, asked_order)  # which may yet refuse
        self._waiting.append(self._format.answer(record.line, record.label, score, before))
        if doubt:
            self._note(doubt._replace(line=record.line if self._many else None))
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
