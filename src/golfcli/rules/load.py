"""Resolving a variant, its ancestors and the command line's changes into one ruleset."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from golfcli import limits
from golfcli.cards.card import read_card
from golfcli.errors import GolfError, within
from golfcli.rules import find
from golfcli.rules.build import build
from golfcli.rules.house import (
    apply_house_rules,
    check_needs,
    misfit,
    read_house_list,
    still_in_force,
)
from golfcli.rules.merge import merge, merge_values
from golfcli.rules.model import FORMAT, PLAY_KEYS, RULESET_FILE, HouseRule, Ruleset
from golfcli.storage.atomic import real_path
from golfcli.storage.schema import Data, check, check_format, without
from golfcli.storage.toml import read_toml
from golfcli.text.english import quoted
from golfcli.text.normalise import read_integer

_NOT_INHERITED = ("title", "aliases", "examples")


def load(variant: str, house: Sequence[str] = (), values: Sequence[str] = ()) -> Ruleset:
    rules = load_file(find.find_variant(variant))
    if house:
        rules = with_house_rules(rules, read_house_list(house))
    for option in values:
        with within(f"--value {quoted(option)}"):
            rules = _with_value(rules, option)
    return _credited(rules)


def load_file(path: Path, children: tuple[Path, ...] = ()) -> Ruleset:
    """Resolve one file. `children` are the files whose `extends` led here."""
    name = find.name_of(path)
    data = read_toml(path, limits.RULESET_BYTES)
    with within(path):
        check_format(data, FORMAT)
        if "house-rule" in data:
            raise GolfError("this is a house rule, not a variant", f"use --house {name}")
        own = check(RULESET_FILE, data)
        extends = own.pop("extends", None)
        with within("extends"):
            parent = load_parent(path, extends, children) if extends else None
        variant = parent.name if parent else name
        toml = without(parent.toml, *_NOT_INHERITED) if parent else {}
        with within("house"):
            house = read_house_list(own.pop("house", ()))
            toml = apply_house_rules(toml, house, variant)
        toml = merge(toml, own)
        with within("house"):
            check_needs(house, toml, variant)
        with within("settle"):
            for question in own.get("settle", ()):
                find.find_house_rule(question)
        rules = build(name, toml)
    if parent and not find.is_built_in(path):
        return _derived(rules, parent, house)
    return replace(rules, house=still_in_force(house, rules.toml))


def load_parent(path: Path, extends: str, children: tuple[Path, ...] = ()) -> Ruleset:
    chain = (*children, real_path(path))
    parent = find.find_variant(extends, beside=path)
    if real_path(parent) in chain:
        circle = " -> ".join(find.name_of(link) for link in (*chain, parent))
        raise GolfError(f"the rulesets form a cycle ({circle})", "extend a built-in variant")
    if len(chain) > limits.EXTENDS_DEPTH:
        raise GolfError(
            f"more than {limits.EXTENDS_DEPTH} levels deep", "merge some of the files into one"
        )
    return load_file(parent, chain)


def _derived(rules: Ruleset, base: Ruleset, house: Iterable[HouseRule] = ()) -> Ruleset:
    return replace(
        rules,
        house=still_in_force([*base.house, *house], rules.toml),
        changed_values=base.changed_values,
        standard=base.standard or base,
    )


def _rebuilt(base: Ruleset, toml: Data, house: Iterable[HouseRule] = ()) -> Ruleset:
    # Other rules give other totals, so the examples stay behind.
    return _derived(build(base.name, without(toml, "examples")), base, house)


def with_house_rules(rules: Ruleset, house: Sequence[HouseRule]) -> Ruleset:
    toml = apply_house_rules(rules.toml, house, rules.name)
    check_needs(house, toml, rules.name)
    try:
        return _rebuilt(rules, toml, house)
    except GolfError as error:
        raise misfit(_to_blame(rules, house), rules.name, error.message) from None


def _to_blame(rules: Ruleset, house: Sequence[HouseRule]) -> HouseRule:
    """The first house rule with which the rules no longer hold together."""
    for count, rule in enumerate(house[:-1], 1):
        try:
            build(rules.name, apply_house_rules(rules.toml, house[:count], rules.name))
        except GolfError:
            return rule
    return house[-1]


@cache
def grids_of_size(cells: int) -> list[Ruleset]:
    """The built-in variants that a layout of this many cards would fit."""
    return [rules for rules in _built_in() if rules.grid.fixed and rules.grid.cells == cells]


@cache
def _built_in() -> list[Ruleset]:
    return [load_file(path) for path in find.files_in(find.BUILT_IN).values()]


def fits(rule: HouseRule, rules: Ruleset) -> bool:
    try:
        with_house_rules(rules, [rule])
    except GolfError:
        return False
    return True


def _with_value(rules: Ruleset, option: str) -> Ruleset:
    word, equals, digits = option.partition("=")
    if not equals:
        raise GolfError("expected CARD=N", "write it as K=-2, red-K=-1, QS=13 or joker=-5")
    layer = {str(read_card(word.strip(), rules.deck.spellings)): read_integer(digits)}
    changed = merge_values(dict(rules.changed_values), layer, rules.deck.spellings)
    return replace(_rebuilt(rules, merge(rules.toml, {"values": layer})), changed_values=changed)


def _departs(rules: Ruleset) -> bool:
    """Whether these rules play or score differently from the variant that they are based on."""
    standard = rules.standard or rules
    return any(rules.toml.get(key) != standard.toml.get(key) for key in PLAY_KEYS)


def _credited(rules: Ruleset) -> Ruleset:
    """Keep a table's changes from passing as the work of the standard's source."""
    standard = rules.standard
    if not (standard and rules.source and rules.source == standard.source and _departs(rules)):
        return rules
    credit = f"{rules.source}, apart from the table's own changes"
    return replace(rules, source=credit, toml={**rules.toml, "source": credit})
