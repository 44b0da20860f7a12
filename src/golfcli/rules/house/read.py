"""Reading house rules from their files, each with its number."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from golfcli import limits
from golfcli.errors import GolfError, within
from golfcli.rules import find
from golfcli.rules.find import find_house_rule, name_of
from golfcli.rules.house.needs import NEEDS
from golfcli.rules.model import FORMAT, HOUSE_FILE, PLAY_KEYS, Example, HouseRule
from golfcli.storage.schema import (
    Data,
    Table,
    check,
    check_format,
    fill,
    join,
    make,
    table_of,
    value_at,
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
    """The house rule in a file, with `number` in place of its usual one."""
    if path.parent == find.BUILT_IN / "house":
        return _read_built_in(path, number)
    return _read(path, number)


@lru_cache(maxsize=256)
def _read_built_in(path: Path, number: int | None) -> HouseRule:
    return _read(path, number)


def _read(path: Path, number: int | None) -> HouseRule:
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


def readable_house_rules(on_error: Callable[[GolfError], None] = lambda _: None) -> list[HouseRule]:
    """Every house rule that can be read. Each broken file's error goes to `on_error`."""
    rules = []
    for path in find.house_rule_files().values():
        try:
            rules.append(read_house_rule(path))
        except GolfError as error:
            on_error(error)
    return rules


def keys_set_by(layer: Data, path: str = "") -> Iterator[str]:
    """The dotted keys that a house rule's layer sets."""
    for key, item in layer.items():
        if isinstance(item, dict):
            yield from keys_set_by(item, join(path, key))
        else:
            yield join(path, key)


def touches(set_keys: Iterable[str], keys: Iterable[str]) -> bool:
    """Whether any of `set_keys` is one of `keys`, lies within one, or holds one."""
    ours, theirs = [f"{key}." for key in set_keys], [f"{key}." for key in keys]
    return any(a.startswith(b) or b.startswith(a) for a in ours for b in theirs)


def keys_by_house_rule() -> dict[Path, list[str]]:
    """The keys that each house rule's file sets. It is quick, because it checks nothing."""
    found = {}
    for path in find.house_rule_files().values():
        with suppress(GolfError):
            found[path] = list(keys_set_by(read_toml(path, limits.RULESET_BYTES)))
    return found
