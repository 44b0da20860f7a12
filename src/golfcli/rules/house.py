"""House rules: reading one, setting its number, and knowing where it fits."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from golfcli import limits
from golfcli.errors import GolfError, suggest, within
from golfcli.files import read_toml
from golfcli.rules.keys import FORMAT, HOUSE_FILE, PLAY_KEYS, RESOLVED
from golfcli.rules.library import find_house_rule, name_of
from golfcli.rules.merge import merge, own_cards
from golfcli.rules.model import HouseRule, Ruleset
from golfcli.schema import Data, Table, check, check_format, fill
from golfcli.typed import read_integer
from golfcli.words import quoted


def _get(table: Any, dotted_key: str) -> Any:
    for key in dotted_key.split("."):
        table = table.get(key) if isinstance(table, dict) else None
    return table


def _fixed_grid(table: Data) -> bool:
    return not (_get(table, "layout.loose-hand") or _get(table, "layout.removable-columns"))


def _knocks(table: Data) -> bool:
    return _get(table, "play.ends") in ("knock", "call")


def _shapes(table: Data) -> list[str]:
    return [match.get("shape") for match in table.get("match", {}).values()]


# These read the merged table, not the model, which a rule that does not fit may leave unbuildable.
NEEDS: dict[str, Callable[[Data], bool]] = {
    "a standard deck": lambda table: not own_cards(table),
    "face-up play": lambda table: not _knocks(table),
    "a knock or call": _knocks,
    "a fixed grid": _fixed_grid,
    "a square grid": lambda table: (
        _fixed_grid(table) and _get(table, "layout.rows") == _get(table, "layout.columns")
    ),
    "two rows": lambda table: _get(table, "layout.rows") == 2,
    "column matches": lambda table: "column" in _shapes(table),
    "some match": lambda table: bool(_shapes(table)),
}


def _number_at(layer: Data, dotted_key: str) -> int:
    found = _get(layer, dotted_key)
    found = found[0] if isinstance(found, list) and len(found) == 1 else found
    if type(found) is not int:
        raise GolfError(f"this file sets no number at {dotted_key}", "name a key that it sets")
    return found


def _with_number(table: Any, keys: list[str], number: int) -> Any:
    if not keys:
        return [number] if isinstance(table, list) else number
    return {**table, keys[0]: _with_number(table[keys[0]], keys[1:], number)}


def read_house_rule(path: Path, number: int | None = None) -> HouseRule:
    name = name_of(path)
    data = read_toml(path, limits.RULESET_BYTES)
    with within(path):
        check_format(data, FORMAT)
        data = check(HOUSE_FILE, data)
        about = fill(HOUSE_FILE.keys["house-rule"], data.get("house-rule", {}), "house-rule")
        examples = fill(HOUSE_FILE.keys["examples"], data.get("examples", []), "examples")
        layer = {key: data[key] for key in PLAY_KEYS if key in data}
        for need in about.get("needs", ()):
            if need not in NEEDS:
                raise GolfError(
                    f"house-rule.needs: {quoted(need)} is unknown", suggest(need, NEEDS)
                )
        with within("house-rule.number"):
            default = _number_at(layer, about["number"]) if "number" in about else None
    if number is not None:
        if default is None:
            raise GolfError(f"the house rule {name} takes no number", f"write {name} alone")
        with within(f"{name}={number}"):
            layer = check(Table(PLAY_KEYS), _with_number(layer, about["number"].split("."), number))
    with within(f"{path}: house-rule.summary"):
        summary = re.sub(r"\{([^{}]+)\}", lambda m: str(_number_at(layer, m[1])), about["summary"])
    return HouseRule(
        name=name,
        summary=summary,
        source=about.get("source"),
        note=about.get("note"),
        number_key=about.get("number"),
        number=default if number is None else number,
        needs=tuple(about.get("needs", ())),
        group=about.get("group", name),
        layer=layer,
        examples=examples,
    )


def read_house_list(items: Iterable[str]) -> list[HouseRule]:
    """Read NAME or NAME=N items, refusing two that conflict."""
    by_group: dict[str, HouseRule] = {}
    for item in items:
        name, equals, digits = item.partition("=")
        path = find_house_rule(name)
        with within(name):
            number = read_integer(digits) if equals else None
        rule = read_house_rule(path, number)
        if (rival := by_group.setdefault(rule.group, rule)) != rule:
            raise GolfError(f"the house rules {rival} and {rule} conflict", "keep one of them")
    return list(by_group.values())


def misfit(rule: HouseRule, variant: str, reason: str) -> GolfError:
    return GolfError(
        f"the house rule {rule.name} does not fit {variant}: {reason}",
        "leave it out; golf house-rules VARIANT lists those that fit",
    )


def check_needs(house: Iterable[HouseRule], table: Data, variant: str) -> None:
    for rule in house:
        for need in rule.needs:
            if not NEEDS[need](table):
                raise misfit(rule, variant, f"it needs {need}")


def apply_house_rules(table: Data, house: Iterable[HouseRule], variant: str) -> Data:
    for rule in house:
        try:
            table = merge(table, rule.layer)
        except GolfError as error:
            check_needs([rule], table, variant)
            raise misfit(rule, variant, error.message) from None
    return table


def _holds(rule: HouseRule, table: Data) -> bool:
    try:
        return bool(fill(RESOLVED, merge(table, rule.layer)) == table)
    except GolfError:
        return False


def still_in_force(house: Sequence[HouseRule], table: Data) -> tuple[HouseRule, ...]:
    """Those of `house` that no later layer has overruled, in whole or in part."""
    latest = {rule.group: rule for rule in house}
    return tuple(rule for rule in house if latest[rule.group] is rule and _holds(rule, table))


def is_settled(rule: HouseRule, rules: Ruleset) -> bool:
    """Whether a table has already decided, one way or another, what this rule is about."""
    if any(chosen.group == rule.group for chosen in rules.house) or _holds(rule, rules.table):
        return True
    key, standard = rule.number_key, rules.standard or rules
    return key is not None and _get(rules.table, key) != _get(standard.table, key)
