"""Adding house rules to a variant, and knowing where they fit."""

from collections.abc import Iterable, Sequence

from golfcli.errors import GolfError
from golfcli.rules.adjustments.who import BEATEN_ENDER, FAILED_ENDER
from golfcli.rules.house.needs import NEEDS
from golfcli.rules.house.read import are_rivals
from golfcli.rules.merge import merge
from golfcli.rules.model import PLAY_KEYS, RESOLVED, HouseRule, Ruleset
from golfcli.storage.schema import (
    Data,
    fill,
    value_at,
    without,
)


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
    if _only_repeats_shapes(rule, rules):
        return True
    standard = rules.standard or rules
    return any(
        value_at(rules.toml, key) != value_at(standard.toml, key) for key in rule.number_keys
    )


def _only_repeats_shapes(rule: HouseRule, rules: Ruleset) -> bool:
    """Whether the rule adds matches, and cards in each of their shapes cancel already."""
    added = [match.get("shape") for match in (rule.layer.get("match") or {}).values() if match]
    return bool(added) and set(added) <= {match.shape_name for match in rules.matches}
