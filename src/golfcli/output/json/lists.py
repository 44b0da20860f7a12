"""The listings and the comparison as JSON data."""

from typing import Any

from golfcli.errors import GolfError
from golfcli.output.reports import Comparison, HouseRuleList, VariantList
from golfcli.rules.model import Ruleset


def variants_data(listed: VariantList) -> dict[str, Any]:
    return {"variants": [_variant_data(*variant) for variant in listed.variants]}


def _variant_data(rules: Ruleset, built_in: bool) -> dict[str, Any]:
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


def house_rules_data(listed: HouseRuleList) -> dict[str, Any]:
    keys = ("name", "topic", "summary", "number", "needs", "source", "note")
    rules = [{key: getattr(rule, key) for key in keys} for rule in listed.house_rules]
    return {"house_rules": rules}


def comparison_data(comparison: Comparison) -> dict[str, Any]:
    scored: list[dict[str, Any]] = []
    for name, total in zip(comparison.names, comparison.totals, strict=False):
        if isinstance(total, GolfError):
            scored.append({"variant": name, "total": None, "error": total.message})
        else:
            scored.append({"variant": name, "total": total, "error": None})
    rows = [
        {"label": fact.label, "values": fact.values, "differs": fact.differs}
        for fact in comparison.facts
    ]
    return {"variants": comparison.names, "rows": rows, "layout": scored or None}
