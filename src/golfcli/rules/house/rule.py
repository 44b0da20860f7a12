"""House rules: reading one, setting its number, and knowing where it fits."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from golfcli import limits
from golfcli.errors import GolfError, within
from golfcli.rules import find
from golfcli.rules.adjustments.who import BEATEN_ENDER, FAILED_ENDER
from golfcli.rules.find import find_house_rule, name_of
from golfcli.rules.house.needs import NEEDS
from golfcli.rules.merge import merge
from golfcli.rules.model import FORMAT, HOUSE_FILE, PLAY_KEYS, RESOLVED, Example, HouseRule, Ruleset
from golfcli.storage.schema import (
    Data,
    Table,
    check,
    check_format,
    fill,
    make,
    table_of,
    value_at,
    without,
)
from golfcli.storage.toml import read_toml
from golfcli.text.english import quoted, suggest
from golfcli.text.normalise import read_integer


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
        examples = fill(HOUSE_FILE.keys["examples"], data.get("examples") or [], "examples")
        layer = {key: data[key] for key in PLAY_KEYS if key in data}
        for need in about.get("needs", ()):
            if need not in NEEDS:
                raise GolfError(
                    f"house-rule.needs: {quoted(need)} is unknown", suggest(need, NEEDS)
                )
        with within("house-rule.number"):
            number_keys = about.get("number", ())
            defaults = [_number_at(layer, key) for key in number_keys]
            default = defaults[0] if defaults else None
    if number is not None:
        if default is None:
            raise GolfError(f"the house rule {name} takes no number", f"write {name} alone")
        with within(f"{name}={number}"):
            for key in number_keys:
                layer = check(Table(PLAY_KEYS), _with_number(layer, key.split("."), number))
    with within(f"{path}: house-rule.summary"):
        summary = re.sub(r"\{([^{}]+)\}", lambda m: str(_number_at(layer, m[1])), about["summary"])
    rule: HouseRule = make(
        HOUSE_FILE.keys["house-rule"],
        about,
        name=name,
        summary=summary,
        number_keys=number_keys,
        groups=about.get("group") or (name,),
        number=default if number is None else number,
        layer=layer,
        examples=tuple(make(table_of(Example), keys, variant=keys["variant"]) for keys in examples),
    )
    return rule


def read_house_list(items: Iterable[str]) -> list[HouseRule]:
    """Read NAME or NAME=N items, refusing two that conflict."""
    rules: list[HouseRule] = []
    for item in items:
        name, equals, digits = item.partition("=")
        path = find_house_rule(name)
        with within(name):
            number = read_integer(digits) if equals else None
        rule = read_house_rule(path, number)
        for rival in rules:
            if rival != rule and are_rivals(rival, rule):
                raise GolfError(f"the house rules {rival} and {rule} conflict", "keep one of them")
        if rule not in rules:
            rules.append(rule)
    return rules


def are_rivals(first: HouseRule, second: HouseRule) -> bool:
    return not set(first.groups).isdisjoint(second.groups)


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


def _penalty_keys(toml: Data) -> list[str]:
    """The keys that make up the penalty for a failed ender."""
    keys = ["failed-ender"] if value_at(toml, "hole.failed-ender") else []
    steps = value_at(toml, "hole.adjust") or {}
    return keys + [name for name, step in steps.items() if step and _is_penalty(step)]


def _is_penalty(step: Data) -> bool:
    if role := step.get("role"):
        return bool(role == "penalty")
    return step.get("who") in (FAILED_ENDER.name, BEATEN_ENDER.name)


def _applied(toml: Data, rule: HouseRule) -> Data:
    """The TOML with one house rule merged in. A penalty for a failed ender replaces the old one."""
    if _penalty_keys(rule.layer) and "hole" in toml:
        own_steps = value_at(rule.layer, "hole.adjust") or {}
        replaced = [name for name in _penalty_keys(toml) if name not in own_steps]
        hole = without(toml["hole"], "failed-ender", "adjust")
        if kept_steps := without(toml["hole"].get("adjust", {}), *replaced):
            hole["adjust"] = kept_steps
        toml = {**toml, "hole": hole}
    return merge(toml, rule.layer)


def apply_house_rules(toml: Data, house: Iterable[HouseRule], variant: str) -> Data:
    for rule in house:
        try:
            toml = _applied(toml, rule)
        except GolfError as error:
            check_needs([rule], toml, variant)
            raise misfit(rule, variant, error.message) from None
    return toml


def holds(rule: HouseRule, toml: Data) -> bool:
    """Whether applying a house rule would change nothing."""
    try:
        applied = fill(RESOLVED, _applied(toml, rule))
    except GolfError:
        return False
    return all(applied.get(key) == toml.get(key) for key in PLAY_KEYS)


def still_in_force(house: Sequence[HouseRule], toml: Data) -> tuple[HouseRule, ...]:
    """Those of `house` that no later layer has overruled, in whole or in part."""
    in_force = []
    for place, rule in enumerate(house):
        has_later_rival = any(are_rivals(rule, later) for later in house[place + 1 :])
        if not has_later_rival and holds(rule, toml):
            in_force.append(rule)
    return tuple(in_force)


def is_settled(rule: HouseRule, rules: Ruleset) -> bool:
    """Whether a table has already decided, one way or another, what this rule is about."""
    if any(are_rivals(chosen, rule) for chosen in rules.house) or holds(rule, rules.toml):
        return True
    if any(change.partition("=")[0] == rule.name for change in rules.earlier_changes):
        return True
    standard = rules.standard or rules
    return any(
        value_at(rules.toml, key) != value_at(standard.toml, key) for key in rule.number_keys
    )


def readable_house_rules(on_error: Callable[[GolfError], None] = lambda _: None) -> list[HouseRule]:
    """Every house rule that can be read. Each broken file's error goes to `on_error`."""
    rules = []
    for path in find.house_rule_files().values():
        try:
            rules.append(read_house_rule(path))
        except GolfError as error:
            on_error(error)
    return rules
