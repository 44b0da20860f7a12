"""Scores as JSON. Scripts depend on these keys."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import count
from typing import Any

from golfcli.cards.card import Card
from golfcli.cards.layout import into_rows, slash_form
from golfcli.errors import GolfError
from golfcli.output.reports import AnswerWriter, Stream
from golfcli.prose.results.breakdown import bonus_reason
from golfcli.reading.record import Record
from golfcli.scoring.fast_path import Batch
from golfcli.scoring.score import Score

to_json = json.JSONEncoder(check_circular=False).encode


def _score_keys(
    total: object, rows: Sequence[Sequence[str]], columns: Sequence[object], bonuses: object
) -> dict[str, Any]:
    return {
        "total": total,
        "layout": slash_form(rows),
        "rows": rows,
        "columns": [
            {"cards": cards, "score": points}
            for cards, points in zip(zip(*rows, strict=True), columns, strict=True)
        ],
        "bonuses": bonuses,
    }


def score_data(score: Score) -> dict[str, Any]:
    bonuses = [
        {"reason": bonus_reason(bonus, score.layout), "points": bonus.points}
        for bonus in score.bonuses
    ]
    return _score_keys(score.total, score.layout.spelled_rows, score.columns, bonuses)


@cache
def _template(height: int, cells: int) -> tuple[str, list[int]]:
    """The JSON for a grid with no bonus, with a %s for each value, and which values those are.

    The values are numbered: the cards, the columns' scores, the total, the line and the label.
    Filling this in is several times as fast as encoding each answer.
    """
    # <3> stands for a value inside a string, and "<<3>>" for one that is JSON by itself.
    cards = tuple(f"<{number}>" for number in range(cells))
    numbers = count(cells)
    columns = [f"<<{next(numbers)}>>" for _ in range(cells // height)]
    total, line, label = (f"<<{next(numbers)}>>" for _ in range(3))
    keys = _score_keys(total, into_rows(cards, height), columns, [])
    marked = to_json({"line": line, "label": label, **keys})
    marked = re.sub(r'"<(<\d+>)>"', r"\1", marked)
    wanted = [int(number) for number in re.findall(r"<(\d+)>", marked)]
    return re.sub(r"<\d+>", "%s", marked), wanted


@lru_cache(maxsize=1024)
def _escaped(card: Card) -> str:
    return to_json(str(card))[1:-1]


def json_batch(lines: Sequence[int], labels: Sequence[str | None], batch: Batch) -> Iterable[str]:
    template, wanted = _template(batch.height, len(batch.cards))
    names = ["null" if label is None else to_json(label) for label in labels]
    cards = [list(map(_escaped, spot)) for spot in batch.cards]
    values: list[Sequence[object]] = [*cards, *batch.columns, batch.totals, lines, names]
    return map(template.__mod__, zip(*(values[n] for n in wanted), strict=True))


def json_answer(line: int, label: str | None, score: Score, before: Score | None) -> str:
    swapped = {"before": score_data(before)} if before else {}
    return to_json({"line": line, "label": label, **score_data(score), **swapped})


def json_refusal(record: Record, error: GolfError) -> str:
    return to_json(
        {"line": record.line, "label": record.label, "error": error.message, "hint": error.hint}
    )


def answer_writer(_stream: Stream) -> AnswerWriter:
    return AnswerWriter(json_answer, json_refusal, json_batch)


def json_line(data: object) -> str:
    return to_json(data) + "\n"
