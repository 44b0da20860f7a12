"""Answering layouts one after another, in one of the formats of `golf score`."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from math import isnan, nan
from typing import NamedTuple

from golfcli.cards.layout import Order
from golfcli.cli.errors import BAD_INPUT, WRONG_TOTAL, report, tell
from golfcli.cli.fixes import fix_for
from golfcli.errors import GolfError
from golfcli.notation.parse import copies_are_limited, parse_card, parse_layout
from golfcli.notation.swap import Swap, apply_swaps
from golfcli.output.csv import CSV_HEADER, csv_answer, csv_refusal
from golfcli.output.json import json_answer, json_refusal
from golfcli.reading.records import Record, RecordReader
from golfcli.rules.model import Ruleset
from golfcli.scoring.columns import QuickTotals, columns_are_independent
from golfcli.scoring.score import Score, score_layout

_ERROR = "error"


class Request(NamedTuple):
    rules: Ruleset
    output: str
    order: Order
    decks: int | None
    swaps: Sequence[Swap]
    expect: int | None


class Format(NamedTuple):
    answer: Callable[[Record, Score, Score | None], int | str]
    refusal: Callable[[Record, GolfError], str]
    header: str | None = None


_MACHINE_FORMATS = {
    "total": Format(lambda _record, score, _before: score.total, lambda _record, _error: _ERROR),
    "json": Format(json_answer, json_refusal),
    "csv": Format(csv_answer, csv_refusal, CSV_HEADER),
}


def _text_format(rules: Ruleset, *, spaced: bool) -> Format:
    # Imported here, so that the machine formats start without loading rich.
    from golfcli.output.terminal.breakdown import breakdown
    from golfcli.output.terminal.screen import Screen

    screen = Screen()
    title = rules.full_title
    after = "\n" if spaced else ""

    def answer(record: Record, score: Score, before: Score | None) -> str:
        heading = f"{record.label}: {title}" if record.label else title
        return screen.render(breakdown(screen, score, rules, heading, before)) + after

    return Format(answer, lambda _record, _error: _ERROR + after)


class Answers:
    """Scores records and writes the answers. `status` is the exit status so far."""

    def __init__(self, request: Request, *, many: bool) -> None:
        rules, output, order, decks, swaps, _ = request
        self.status = 0
        self.any_given = False
        self._request = request
        self._many = many
        self._format = _MACHINE_FORMATS.get(output) or _text_format(rules, spaced=many)
        self._waiting: list[float | str] = []
        quick = many and output == "total" and not swaps and columns_are_independent(rules)
        quick = quick and not copies_are_limited(rules, decks)
        self._quick = QuickTotals(rules, order, partial(parse_card, rules=rules)) if quick else None

    def _quick_totals(self, lines: list[str]) -> list[float]:
        """For each line, a total that needs nothing more said, or else NaN."""
        if self._quick is None:
            return [nan] * len(lines)
        totals, expect = self._quick.of(lines), self._request.expect
        return totals if expect is None else [n if n == expect else nan for n in totals]

    def stream(self, batches: Iterable[list[str]], reader: RecordReader) -> None:
        """Answer all that has arrived before waiting for more."""
        first = 1
        for lines in batches:
            totals = self._quick_totals(lines)
            if reader.idle and not isnan(sum(totals)):
                self._waiting += totals
            else:
                for number, line, total in zip(count(first), lines, totals, strict=False):
                    if reader.idle and not isnan(total):
                        self._waiting.append(total)
                    else:
                        for record in reader.feed(number, line):
                            self._answer_or_refuse(record)
            first += len(lines)
            self.flush()
        for record in reader.finish():
            self._answer_or_refuse(record)
        self.flush()

    def _answer_or_refuse(self, record: Record) -> None:
        try:
            self.answer(record)
        except GolfError as error:
            error.hint = fix_for(error)
            self._waiting.append(self._format.refusal(record, error))
            self.flush()
            report(error, f"line {record.line}")
            self.status = BAD_INPUT

    def answer(self, record: Record) -> None:
        if record.error:
            raise record.error
        rules, _, order, decks, swaps, expect = self._request
        score = score_layout(parse_layout(record.text, rules, order, decks), rules)
        before = score if swaps else None
        if swaps:
            score = score_layout(apply_swaps(score.layout, swaps, rules, decks), rules)
        self._waiting.append(self._format.answer(record, score, before))
        if expect not in (None, score.total):
            self.flush()
            place = f"line {record.line}: " if self._many else ""
            tell("wrong", f"{place}expected {expect}, but the total is {score.total}")
            self.status = max(self.status, WRONG_TOTAL)

    def flush(self) -> None:
        if not self._waiting:
            return
        if self._format.header and not self.any_given:
            self._waiting.insert(0, self._format.header)
        sys.stdout.write("\n".join(map(str, self._waiting)) + "\n")
        sys.stdout.flush()
        self._waiting.clear()
        self.any_given = True
