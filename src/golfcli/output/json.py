"""Scores as JSON. Scripts depend on these keys."""

import json
from typing import Any

from golfcli.cards.layout import slash_form
from golfcli.errors import GolfError
from golfcli.prose.working import bonus_reason
from golfcli.reading.records import Record
from golfcli.scoring.score import Score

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
        "bonuses": [
            {"reason": bonus_reason(bonus, score.layout), "points": bonus.points}
            for bonus in score.bonuses
        ],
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
