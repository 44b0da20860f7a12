"""The format of a game file."""

import tomli_w

from golfcli import limits
from golfcli.cards.card import find_card
from golfcli.errors import GolfError, within
from golfcli.game.entries import Entry, layout_entry, read_entry, seat, stored_total
from golfcli.game.hole import Hole, read_ender
from golfcli.game.players import NOBODY, check_players
from golfcli.game.standings import Game
from golfcli.rules.adjustments import ender_matters
from golfcli.rules.model import RESOLVED, Ruleset
from golfcli.rules.stored import rules_data, stored_rules
from golfcli.storage.schema import (
    Data,
    Many,
    Named,
    Table,
    Value,
    check,
    check_format,
    expected,
    number,
    text,
)

_FORMAT = 1
_HEADING = "# A golf scorecard. Each change rewrites this file, and does not keep comments.\n"


def _read_name(found: object) -> str:
    if not isinstance(found, str):
        raise expected('a name in "quotes"', found)
    return found


def _read_hand(found: object) -> object:
    return found if isinstance(found, str) else number().read(found)


_NAME = Value(_read_name, required=True)
_FILE = Table(
    {
        "format": number(required=True),
        "variant": text(required=True),
        "house": Many(text()),
        "players": Many(_NAME),
        "holes": Many(Table({"ender": _NAME, "entries": Named(Value(_read_hand, required=True))})),
        "rules": RESOLVED,
    }
)


def _hole_to_toml(hole: Hole) -> str:
    """A [[holes]] block that is easy to edit, where tomli-w would squeeze it onto one line."""
    ender = {"ender": hole.ender or NOBODY}
    entries = {p: str(e.score.layout) if e.score else e.hand for p, e in hole.entries.items()}
    return f"[[holes]]\n{tomli_w.dumps(ender)}[holes.entries]\n{tomli_w.dumps(entries)}"


def game_to_toml(game: Game) -> str:
    head = {
        "format": _FORMAT,
        "variant": game.rules.name,
        "house": list(game.changes),
        "players": list(game.players),
    }
    holes = [_hole_to_toml(hole) for hole in game.holes]
    # The rules go last: a file cut short then lacks them, and cannot pass for a shorter game.
    rules = rules_data(game.rules, leaving_out=("examples", "aliases"))
    return "\n".join([_HEADING + tomli_w.dumps(head), *holes, tomli_w.dumps({"rules": rules})])


def game_from_data(data: Data) -> Game:
    check_format(data, _FORMAT)
    for key in ("format", "variant", "players", "rules"):
        if key not in data:
            raise GolfError(
                f"{key}: this key is missing, so this is not a whole game file",
                "put it back, or restore the file from a copy",
            )
    data = check(_FILE, data)
    with within("rules"):
        rules = stored_rules(data["variant"], data["rules"])
    with within("players"):
        players = check_players(data["players"])
    if len(data.get("holes", ())) > limits.HOLES:
        raise GolfError(f"holes: there are more than {limits.HOLES:,}", "split the game in two")
    holes = []
    for count, hole in enumerate(data.get("holes", ()), 1):
        with within(f"hole {count}"):
            holes.append(_read_hole(hole, players, rules))
    return Game(rules, tuple(data.get("house", ())), players, tuple(holes))


def _read_hole(hole: Data, players: tuple[str, ...], rules: Ruleset) -> Hole:
    entries = {}
    for player, hand in seat(list((hole.get("entries") or {}).items()), players).items():
        with within(player):
            entries[player] = _read_entry(hand, rules)
    if "ender" not in hole and ender_matters(rules.hole):
        raise GolfError("the ender is missing", f'add ender = "NAME", or ender = "{NOBODY}"')
    return Hole(entries, read_ender(hole.get("ender"), players, rules))


def _read_entry(hand: int | str, rules: Ruleset) -> Entry:
    if isinstance(hand, int):
        return stored_total(hand, rules)
    # A layout of one card is stored as "7", and must come back as that card, not as a total.
    if (rules.grid.loose or rules.grid.cells == 1) and find_card(hand, rules.deck.spellings):
        return layout_entry(hand, rules)
    return read_entry(hand, rules, stored=True)
