"""House rules: reading one, setting its number, and knowing where it fits."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from golfcli import limits
from golfcli.errors import GolfError, within
from golfcli.rules.find import find_house_rule, name_of
from golfcli.rules.merge import merge, own_cards
from golfcli.rules.model import FORMAT, HOUSE_FILE, PLAY_KEYS, RESOLVED, Example, HouseRule, Ruleset
from golfcli.storage.schema import Data, Table, check, check_format, fill, make, table_of, value_at
from golfcli.storage.toml import read_toml
from golfcli.text.english import quoted, suggest
from golfcli.text.normalise import read_integer


def _fixed_grid(toml: Data) -> bool:
    return not (value_at(toml, "layout.loose-hand") or value_at(toml, "layout.removable-columns"))


def _knocks(toml: Data) -> bool:
    return value_at(toml, "play.ends") in ("knock", "call")


def _shapes(toml: Data) -> list[str]:
    return [match.get("shape") for match in toml.get("match", {}).values()]


# These read the merged TOML, not the model, which a rule that does not fit may leave unbuildable.
NEEDS: dict[str, Callable[[Data], bool]] = {
    "a standard deck": lambda toml: not own_cards(toml),
    "face-up play": lambda toml: not _knocks(toml),
    "a knock or call": _knocks,
    "a fixed grid": _fixed_grid,
    "a square grid": lambda toml: (
        _fixed_grid(toml) and value_at(toml, "layout.rows") == value_at(toml, "layout.columns")
    ),
    "two rows": lambda toml: value_at(toml, "layout.rows") == 2,
    "column matches": lambda toml: "column" in _shapes(toml),
    "some match": lambda toml: bool(_shapes(toml)),
}


def _number_at(layer: Data, dotted_key: str) -> int:
    found = value_at(layer, dotted_key)
    found = found[0] if isinstance(found, list) and len(found) == 1 else found
    if type(found) is not int:
        raise GolfError(f"this file sets no number at {dotted_key}", "name a key that it sets")
    return found


def _with_number(toml: Any, keys: list[str], number: int) -> Any:
    if not keys:
        return [number] if isinstance(toml, list) else number
    return {**toml, keys[0]: _with_number(toml[keys[0]], keys[1:], number)}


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
    rule: HouseRule = make(
        HOUSE_FILE.keys["house-rule"],
        about,
        name=name,
        summary=summary,
        group=about.get("group", name),
        number=default if number is None else number,
        layer=layer,
        examples=tuple(make(table_of(Example), keys, variant=keys["variant"]) for keys in examples),
    )
    return rule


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


def check_needs(house: Iterable[HouseRule], toml: Data, variant: str) -> None:
    for rule in house:
        for need in rule.needs:
            if not NEEDS[need](toml):
                raise misfit(rule, variant, f"it needs {need}")


def apply_house_rules(toml: Data, house: Iterable[HouseRule], variant: str) -> Data:
    for rule in house:
        try:
            toml = merge(toml, rule.layer)
        except GolfError as error:
            check_needs([rule], toml, variant)
            raise misfit(rule, variant, error.message) from None
    return toml


def _holds(rule: HouseRule, toml: Data) -> bool:
    try:
        return bool(fill(RESOLVED, merge(toml, rule.layer)) == toml)
    except GolfError:
        return False


def still_in_force(house: Sequence[HouseRule], toml: Data) -> tuple[HouseRule, ...]:
    """Those of `house` that no later layer has overruled, in whole or in part."""
    latest = {rule.group: rule for rule in house}
    return tuple(rule for rule in house if latest[rule.group] is rule and _holds(rule, toml))


def is_settled(rule: HouseRule, rules: Ruleset) -> bool:
    """Whether a table has already decided, one way or another, what this rule is about."""
    if any(chosen.group == rule.group for chosen in rules.house) or _holds(rule, rules.toml):
        return True
    key, standard = rule.number_key, rules.standard or rules
    return key is not None and value_at(rules.toml, key) != value_at(standard.toml, key)
