"""The listings and the comparison as JSON data."""

from collections.abc import Sequence
from typing import Any

from golfcli.errors import GolfError
from golfcli.prose.page.comparison import Fact
from golfcli.rules.model import HouseRule, Ruleset


def variant_data(rules: Ruleset, built_in: bool) -> dict[str, Any]:
    grid = rules.grid
    return {
        "name": rules.name,
        "title": rules.title,
        "aliases": rules.aliases,
        "rows": None if grid.loose else grid.rows,
        "columns": None if grid.loose else grid.columns,
        "cards": grid.cells,
        "built_in": built_in,
        "based_on": rules.standard.name if rules.standard else None,
    }


def house_rule_data(rule: HouseRule) -> dict[str, Any]:
    keys = ("name", "topic", "summary", "number", "needs", "source", "note")
    return {key: getattr(rule, key) for key in keys}


def comparison_data(
    names: Sequence[str], rows: Sequence[Fact], totals: Sequence[int | GolfError]
) -> dict[str, Any]:
    scored = [
        {"variant": name, "total": total, "error": None}
        if isinstance(total, int)
        else {"variant": name, "total": None, "error": total.message}
        for name, total in zip(names, totals, strict=False)
    ]
    facts = [{"label": row.label, "values": row.values, "differs": row.differs} for row in rows]
    return {"variants": names, "rows": facts, "layout": scored or None}
