"""Resolved rules as plain data, to be printed or kept in a game, and read back."""

from collections.abc import Sequence

from golfcli.errors import GolfError
from golfcli.rules.build import build
from golfcli.rules.merge import merge
from golfcli.rules.model import FORMAT, LENGTH_KEYS, PLAY_KEYS, Ruleset
from golfcli.storage.schema import Data, Table, check_format, keys_in_use, without


def rules_data(rules: Ruleset, *, leaving_out: Sequence[str] = ()) -> Data:
    return without(rules.toml, *leaving_out)


def stored_rules(name: str, data: Data) -> Ruleset:
    """The rules that a game holds. `data` has been checked against RESOLVED."""
    check_format(data, FORMAT)
    if not any(map(data.get("game", {}).get, LENGTH_KEYS)):
        raise GolfError("the game's length is missing", "restore the file from a copy")
    return build(name, merge({}, data))


def with_length(rules: Ruleset, holes: int) -> Ruleset:
    return build(rules.name, merge(rules.toml, {"game": {"holes": holes}}))


def changes_but_length(rules: Ruleset) -> tuple[str, ...]:
    """The changes to head a card with. The card states the length by itself."""
    lengths = [str(rule) for rule in rules.house if list(rule.layer) == ["game"]]
    return tuple(name for name in rules.changes if name not in lengths)


def layout_keys_in_use(rules: Ruleset) -> set[str]:
    """The keys that bear on a layout's total and are not at their defaults."""
    scoring = without(rules.toml, "players", "deck", "play", "power", "hole", "game")
    return set(keys_in_use(Table(PLAY_KEYS), scoring))
