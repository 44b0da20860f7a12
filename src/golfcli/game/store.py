"""Loading a game, and changing it without ever losing it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from golfcli import limits
from golfcli.errors import GameExistsError, GolfError, NoGameError, within
from golfcli.game.format import game_from_data, game_to_toml
from golfcli.game.standings import Game
from golfcli.storage.atomic import check_writable, real_path, replace_file, writing
from golfcli.storage.toml import describe_size, read_toml

_LOCK_SECONDS = 60


def _must_exist(path: Path) -> None:
    if not os.path.lexists(path):
        raise NoGameError(f"there is no game at {path}", "start one")


def load_game(path: Path) -> Game:
    _must_exist(path)
    try:
        data = read_toml(path, limits.GAME_BYTES)
        with within(path):
            return game_from_data(data)
    except GolfError as error:
        raise GolfError(error.message, f"{error.hint} (the file was not changed)") from None


def _save(path: Path, game: Game) -> None:
    toml = game_to_toml(game)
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
            raise GameExistsError(f"there is already a game at {path}", "choose another path")
        _save(path, game)


def change_game(path: Path, change: Callable[[Game], Game]) -> tuple[Game, Game]:
    """Apply `change` to the saved game, and return the game before and after it."""
    _must_exist(path)
    with _locked(path):
        before = load_game(path)
        after = change(before)
        _save(path, after)
    return before, after
