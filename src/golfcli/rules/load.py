"""Resolving a variant, its ancestors and the command line's changes into one ruleset."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from golfcli import limits
from golfcli.cards import read_card
from golfcli.errors import GolfError, within
from golfcli.files import read_toml, real_path
from golfcli.rules import library
from golfcli.rules.build import build
from golfcli.rules.house import (
    apply_house_rules,
    check_needs,
    misfit,
    read_house_list,
    still_in_force,
)
from golfcli.rules.keys import FORMAT, NOT_INHERITED, PLAY_KEYS, RULESET_FILE
from golfcli.rules.merge import merge, merge_values
from golfcli.rules.model import HouseRule, Ruleset
from golfcli.schema import Data, check, check_format, without
from golfcli.typed import read_integer
from golfcli.words import quoted


def load(variant: str, house: Sequence[str] = (), values: Sequence[str] = ()) -> Ruleset:
    rules = load_file(library.find_variant(variant))
    if house:
        rules = with_house_rules(rules, read_house_list(house))
    for option in values:
        with within(f"--value {quoted(option)}"):
            rules = _with_value(rules, option)
    return _credited(rules)


def load_file(path: Path, children: tuple[Path, ...] = ()) -> Ruleset:
    """Resolve one file. `children` are the files whose `extends` led here."""
    name = library.name_of(path)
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
        table = without(parent.table, *NOT_INHERITED) if parent else {}
        with within("house"):
            house = read_house_list(own.pop("house", ()))
            table = apply_house_rules(table, house, variant)
        table = merge(table, own)
        with within("house"):
            check_needs(house, table, variant)
        with within("settle"):
            for question in own.get("settle", ()):
                library.find_house_rule(question)
        rules = build(name, table)
    if parent and not library.is_built_in(path):
        return _derived(rules, parent, house)
    return replace(rules, house=still_in_force(house, rules.table))


def load_parent(path: Path, extends: str, children: tuple[Path, ...] = ()) -> Ruleset:
    chain = (*children, real_path(path))
    parent = library.find_variant(extends, beside=path)
    if real_path(parent) in chain:
        circle = " -> ".join(library.name_of(link) for link in (*chain, parent))
        raise GolfError(f"the rulesets form a cycle ({circle})", "extend a built-in variant")
    if len(chain) > limits.EXTENDS_DEPTH:
        raise GolfError(
            f"more than {limits.EXTENDS_DEPTH} levels deep", "merge some of the files into one"
        )
    return load_file(parent, chain)


def _derived(rules: Ruleset, base: Ruleset, house: Iterable[HouseRule] = ()) -> Ruleset:
    return replace(
        rules,
        house=still_in_force([*base.house, *house], rules.table),
        changed_values=base.changed_values,
        standard=base.standard or base,
    )


def _rebuilt(base: Ruleset, table: Data, house: Iterable[HouseRule] = ()) -> Ruleset:
    # Other rules give other totals, so the examples stay behind.
    return _derived(build(base.name, without(table, "examples")), base, house)


def with_house_rules(rules: Ruleset, house: Sequence[HouseRule]) -> Ruleset:
    table = apply_house_rules(rules.table, house, rules.name)
    check_needs(house, table, rules.name)
    try:
        return _rebuilt(rules, table, house)
    except GolfError as error:
        if len(house) > 1:
            with_house_rules(rules, house[:-1])  # raises if an earlier one is to blame
        raise misfit(house[-1], rules.name, error.message) from None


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
    return replace(_rebuilt(rules, merge(rules.table, {"values": layer})), changed_values=changed)


def _departs(rules: Ruleset) -> bool:
    """Whether these rules play or score differently from the variant that they are based on."""
    standard = rules.standard or rules
    return any(rules.table.get(key) != standard.table.get(key) for key in PLAY_KEYS)


def _credited(rules: Ruleset) -> Ruleset:
    """Keep a table's changes from passing as the work of the standard's source."""
    source = rules.table.get("source")
    if not (rules.standard and source and _departs(rules)):
        return rules
    if source != rules.standard.table.get("source"):
        return rules
    credit = f"{source}, apart from the table's own changes"
    return replace(rules, table={**rules.table, "source": credit})
