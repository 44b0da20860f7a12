"""The format of a game file."""

import tomli_w

from golfcli import limits
from golfcli.cards import find_card
from golfcli.entries import Entry, layout_entry, read_entry, total_entry
from golfcli.errors import GolfError, within
from golfcli.game import Game
from golfcli.hole import Hole
from golfcli.players import NOBODY, check_players, find_ender, find_seat, roll_call
from golfcli.rules import keys
from golfcli.rules.build import build
from golfcli.rules.merge import merge
from golfcli.rules.model import Ruleset
from golfcli.schema import (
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
    without,
)
from golfcli.words import listing

FORMAT = 1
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
        "rules": keys.RESOLVED,
    }
)


def _hole_to_toml(hole: Hole, players: tuple[str, ...]) -> str:
    """A [[holes]] block that is easy to edit, where tomli-w would squeeze it onto one line."""
    ender = {"ender": NOBODY if hole.ender is None else players[hole.ender]}
    hands = [str(entry.score.layout) if entry.score else entry.hand for entry in hole.entries]
    entries = dict(zip(players, hands, strict=True))
    return f"[[holes]]\n{tomli_w.dumps(ender)}[holes.entries]\n{tomli_w.dumps(entries)}"


def game_to_toml(game: Game) -> str:
    head = {
        "format": FORMAT,
        "variant": game.rules.name,
        "house": list(game.changes),
        "players": list(game.players),
    }
    holes = [_hole_to_toml(hole, game.players) for hole in game.holes]
    # The rules go last: a file cut short then lacks them, and cannot pass for a shorter game.
    rules = without(game.rules.table, "examples", "aliases")
    return "\n".join([_HEADING + tomli_w.dumps(head), *holes, tomli_w.dumps({"rules": rules})])


def game_from_data(data: Data) -> Game:
    check_format(data, FORMAT)
    for key in ("format", "variant", "players", "rules"):
        if key not in data:
            raise GolfError(
                f"{key}: this key is missing, so this is not a whole game file",
                "put it back, or restore the file from a copy",
            )
    data = check(_FILE, data)
    with within("rules"):
        check_format(data["rules"], keys.FORMAT)
        if not any(map(data["rules"].get("game", {}).get, keys.LENGTH_KEYS)):
            raise GolfError("the game's length is missing", "restore the file from a copy")
        rules = build(data["variant"], merge({}, data["rules"]))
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
    entries: dict[int, Entry] = {}
    for name, hand in (hole.get("entries") or {}).items():
        if (seat := find_seat(name, players)) in entries:
            raise GolfError(f"{players[seat]} has two entries", "keep one of them")
        with within(name):
            entries[seat] = _read_entry(hand, rules)
    if missing := [name for seat, name in enumerate(players) if seat not in entries]:
        raise GolfError(f"there is no entry for {listing(missing)}", roll_call(players))
    if "ender" not in hole and rules.hole.ender_matters:
        raise GolfError("the ender is missing", f'add ender = "NAME", or ender = "{NOBODY}"')
    with within("ender"):
        ender = find_ender(hole.get("ender", NOBODY), players)
    return Hole(tuple(entries[seat] for seat in range(len(players))), ender)


def _read_entry(hand: int | str, rules: Ruleset) -> Entry:
    if isinstance(hand, int):
        return total_entry(hand, rules)
    # A layout of one card is stored as "7", and must come back as that card, not as a total.
    if (rules.grid.loose or rules.grid.cells == 1) and find_card(hand, rules.deck.spellings):
        return layout_entry(hand, rules)
    return read_entry(hand, rules)
