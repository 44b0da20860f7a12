"""The game file: its format, and changing it without ever losing it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import tomli_w

from golfcli import limits
from golfcli.cards import find_card
from golfcli.entries import Entry, layout_entry, read_entry, total_entry
from golfcli.errors import GolfError, OtherRulesError, within
from golfcli.files import check_writable, describe_size, read_toml, real_path, replace_file, writing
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
)
from golfcli.words import listing

FORMAT = 1
_LOCK_SECONDS = 60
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


def _to_toml(game: Game) -> str:
    def hole_table(hole: Hole) -> Data:
        hands = [str(entry.score.layout) if entry.score else entry.hand for entry in hole.entries]
        return {
            "ender": NOBODY if hole.ender is None else game.players[hole.ender],
            "entries": dict(zip(game.players, hands, strict=True)),
        }

    head = {
        "format": FORMAT,
        "variant": game.rules.name,
        "house": list(game.changes),
        "players": list(game.players),
    }
    # Hole by hole, so that each is a [[holes]] block that is easy to edit, however short.
    holes = [
        f"[[holes]]\n{tomli_w.dumps({'ender': hole['ender']})}"
        f"[holes.entries]\n{tomli_w.dumps(hole['entries'])}"
        for hole in map(hole_table, game.holes)
    ]
    # The rules go last: a file cut short then lacks them, and cannot pass for a shorter game.
    rules = {
        key: item for key, item in game.rules.table.items() if key not in ("examples", "aliases")
    }
    return "\n".join([_HEADING + tomli_w.dumps(head), *holes, tomli_w.dumps({"rules": rules})])


def _from_toml(data: Data) -> Game:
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


@contextmanager
def _under_fixed_rules() -> Iterator[None]:
    """Keep a hint from offering an option that a game in progress does not take."""
    try:
        yield
    except OtherRulesError as error:
        raise GolfError(
            error.message,
            "a game keeps the rules that it began with: check the cards, or give the hand's total",
        ) from None


def _must_exist(path: Path) -> None:
    if not os.path.lexists(path):
        raise GolfError(
            f"there is no game at {path}",
            "start one with golf game new NAME NAME..., or name its file with --file",
        )


def load_game(path: Path) -> Game:
    _must_exist(path)
    try:
        data = read_toml(path, limits.GAME_BYTES)
        with within(path), _under_fixed_rules():
            return _from_toml(data)
    except GolfError as error:
        raise GolfError(error.message, f"{error.hint} (the file was not changed)") from None


def _save(path: Path, game: Game) -> None:
    toml = _to_toml(game)
    if len(toml.encode()) > limits.GAME_BYTES:
        raise GolfError(
            f"{path}: the game would pass the limit of {describe_size(limits.GAME_BYTES)}",
            "nothing was changed; go on in a new game file",
        )
    replace_file(path, toml)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    import filelock  # slow to import, and only writers need it

    target = real_path(path)
    with writing(path):
        check_writable(path)
        try:
            with filelock.FileLock(target.parent / f".{target.name}.lock", _LOCK_SECONDS):
                yield
        except filelock.Timeout:
            raise GolfError(
                f"{path}: another golf has been changing this game for {_LOCK_SECONDS} seconds",
                "nothing was changed; try again when it has finished",
            ) from None


def create_game(path: Path, game: Game, *, force: bool) -> None:
    with _locked(path):
        if path.exists() and not force:
            raise GolfError(
                f"there is already a game at {path}",
                "to keep both, add --file OTHER.toml or rename it; to replace it, add --force",
            )
        _save(path, game)


def change_game(path: Path, change: Callable[[Game], Game]) -> tuple[Game, Game]:
    """Apply `change` to the saved game, and return the game before and after it."""
    _must_exist(path)
    with _locked(path), _under_fixed_rules():
        before = load_game(path)
        after = change(before)
        _save(path, after)
    return before, after
