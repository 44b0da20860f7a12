"""Resolved rules as plain data, to be printed or kept in a game, and read back."""

from collections.abc import Sequence
from dataclasses import replace

from golfcli.cards.layout import Order
from golfcli.errors import GolfError, within
from golfcli.rules import find
from golfcli.rules.build import build
from golfcli.rules.merge import merge
from golfcli.rules.model import FORMAT, LENGTH_KEYS, PLAY_KEYS, RESOLVED, HouseRule, Ruleset
from golfcli.storage.schema import (
    Data,
    Many,
    Table,
    check,
    check_format,
    keys_in_use,
    text,
    without,
)


def rules_data(rules: Ruleset, *, leaving_out: Sequence[str] = ()) -> Data:
    return without(rules.toml, *leaving_out)


def game_rules(game: Data) -> Ruleset:
    """The rules that a game file holds, with the names at the top of its card."""
    name = check(text(), game["variant"], "variant")
    changes = check(Many(text()), game.get("house", []), "house")
    with within("rules"):
        if isinstance(game["rules"], dict):
            check_format(game["rules"], FORMAT)
        data = check(RESOLVED, game["rules"])
        if not any(map(data.get("game", {}).get, LENGTH_KEYS)):
            raise GolfError("the game's length is missing", "restore the file from a copy")
        rules = replace(build(name, merge({}, data)), earlier_changes=tuple(changes))
    return rules if name in find.files_in(find.BUILT_IN) else rules.under_own_title()


def for_a_game(rules: Ruleset) -> Ruleset:
    """The rules as a game keeps them: standing alone, with their changes known only by name.

    A house rule that only sets the length is not named. The card states the length by itself,
    and extending the game would make the name untrue.
    """
    lengths = [str(rule) for rule in rules.house if _only_sets_length(rule)]
    names = tuple(name for name in rules.changes if name not in lengths)
    return replace(rules, house=(), changed_values={}, standard=None, earlier_changes=names)


def _only_sets_length(rule: HouseRule) -> bool:
    if list(rule.layer) != ["game"]:
        return False
    return all(key in ("holes", "until-reaches", "until-passes") for key in rule.layer["game"])


def sets_own_length(rules: Ruleset) -> bool:
    """Whether a house rule, and not the variant, says how long the game is."""
    return any(map(_only_sets_length, rules.house))


def length_keys(rules: Ruleset) -> Data:
    """The keys under [game] that say how long it is."""
    return {key: item for key, item in rules.toml["game"].items() if key in LENGTH_KEYS}


def with_game_keys(rules: Ruleset, keys: Data) -> Ruleset:
    """A game's rules, with these keys under [game]."""
    new = build(rules.name, merge(rules.toml, {"game": keys}))
    return replace(new, earlier_changes=rules.earlier_changes, in_title=rules.in_title)


def with_order(rules: Ruleset, order: Order | None) -> Ruleset:
    """The rules for a table that types its cards in this order, if one is given."""
    return replace(rules, order=order, toml={**rules.toml, "order": order}) if order else rules


def layout_keys_in_use(rules: Ruleset) -> set[str]:
    """The keys that bear on a layout's total and are not at their defaults."""
    scoring = without(rules.toml, "players", "deck", "play", "power", "hole", "game")
    return set(keys_in_use(Table(PLAY_KEYS), scoring)) - {"match.NAME.says", "bonus.NAME.says"}


def hole_keys_in_use(rules: Ruleset) -> set[str]:
    """The keys under [hole] that are not at their defaults."""
    return set(keys_in_use(Table(PLAY_KEYS), {"hole": rules.toml["hole"]}))
