"""The listings and the comparison as JSON data."""

from typing import Any

from golfcli.errors import GolfError
from golfcli.output.reports import Comparison, HouseRuleList, HouseRuleStatus, VariantList
from golfcli.prose.page.house import is_in_force
from golfcli.rules.model import HouseRule, Ruleset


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


def _house_rule_data(rule: HouseRule) -> dict[str, Any]:
    keys = ("name", "topic", "summary", "number", "needs", "source", "note")
    return {key: getattr(rule, key) for key in keys}


def house_rules_data(listed: HouseRuleList) -> dict[str, Any]:
    return {"house_rules": [_house_rule_data(rule) for rule in listed.house_rules]}


def status_data(asked: HouseRuleStatus) -> dict[str, Any]:
    in_force = is_in_force(asked.house_rule, asked.rules)
    return {"house_rules": [_house_rule_data(asked.house_rule) | {"in_force": in_force}]}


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
