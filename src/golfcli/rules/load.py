"""Resolving a variant's file and its ancestors into one ruleset."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from golfcli import limits
from golfcli.errors import GolfError, HouseRuleNamedError, within
from golfcli.rules import find
from golfcli.rules.build import build
from golfcli.rules.change import changed, derived
from golfcli.rules.house.apply import apply_house_rules, check_needs, still_in_force
from golfcli.rules.house.read import read_house_list
from golfcli.rules.merge import merge
from golfcli.rules.model import FORMAT, RULESET_FILE, Ruleset
from golfcli.rules.stored import game_rules
from golfcli.storage.atomic import real_path
from golfcli.storage.schema import Data, check, check_format, without
from golfcli.storage.toml import read_toml, text_in

_NOT_INHERITED = ("title", "aliases", "examples")
_GAME_START = re.compile(r"^\[rules[.\]]", re.MULTILINE)


def load(variant: str, house: Sequence[str] = (), values: Sequence[str] = ()) -> Ruleset:
    return changed(load_file(find.find_variant(variant)), read_house_list(house), values)


def load_file(path: Path, children: tuple[Path, ...] = ()) -> Ruleset:
    """Resolve a ruleset, or take a game's rules. `children` are the files that extend it."""
    if path.parent == find.BUILT_IN:
        return _load_built_in(path)
    return _load(path, children)


@cache
def _load_built_in(path: Path) -> Ruleset:
    """A built-in variant extends only built-in ones, so nothing of the user's can change it."""
    return _load(path, ())


def _load(path: Path, children: tuple[Path, ...]) -> Ruleset:
    data = read_toml(path, limits.GAME_BYTES if holds_a_game(path) else limits.RULESET_BYTES)
    with within(path):
        if "rules" in data and "variant" in data:
            return game_rules(data)
        return resolve(path, data, children)


def holds_a_game(path: Path) -> bool:
    return _GAME_START.search(text_in(path, limits.GAME_BYTES)) is not None


def resolve(path: Path, data: Data, children: tuple[Path, ...] = ()) -> Ruleset:
    """The rules that a file at this path has, if it holds this data."""
    name = find.name_of(path)
    check_format(data, FORMAT)
    if "house-rule" in data:
        raise HouseRuleNamedError(name)
    own = check(RULESET_FILE, data)
    extends = own.pop("extends", None)
    with within("extends"):
        parent = load_parent(path, extends, children) if extends else None
    variant = parent.name if parent else name
    toml = without(parent.toml, *_NOT_INHERITED) if parent else {}
    with within("house"):
        house = read_house_list(own.pop("house", None) or ())
        toml = apply_house_rules(toml, house, variant)
    toml = merge(toml, own)
    with within("house"):
        check_needs(house, toml, variant)
    is_users_own = not find.is_built_in(path)
    if is_users_own:
        with within("settle"):
            for question in own.get("settle") or ():
                find.find_house_rule(question)
    rules = build(name, toml)
    if parent and is_users_own:
        return derived(rules, parent, house).under_own_title()
    return replace(rules, house=still_in_force(house, rules.toml))


def load_parent(path: Path, extends: str, children: tuple[Path, ...] = ()) -> Ruleset:
    lineage = (*children, real_path(path))
    parent = find.find_variant(extends, beside=path)
    if real_path(parent) in lineage:
        circle = " -> ".join(find.name_of(link) for link in (*lineage, parent))
        raise GolfError(f"the rulesets form a cycle ({circle})", "extend a built-in variant")
    if len(lineage) > limits.EXTENDS_DEPTH:
        raise GolfError(
            f"more than {limits.EXTENDS_DEPTH} levels deep", "merge some of the files into one"
        )
    return load_file(parent, lineage)


@cache
def grids_of_size(cells: int) -> list[Ruleset]:
    """The built-in variants that a layout of this many cards would fit."""
    return [rules for rules in _built_in() if rules.grid.fixed and rules.grid.cells == cells]


@cache
def _built_in() -> list[Ruleset]:
    return [load_file(path) for path in find.files_in(find.BUILT_IN).values()]
