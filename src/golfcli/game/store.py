"""Starting a game and changing it, without ever losing one."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from golfcli.errors import GameExistsError, GolfError
from golfcli.game.file import dated, digest, file_content, load_game, must_exist, read_game
from golfcli.game.model import Game
from golfcli.game.past import archive, lock_for
from golfcli.game.standings import standings
from golfcli.storage.atomic import keep_backup, real_path, replace_file, write_whole


class Replaced(NamedTuple):
    """What became of the file that a new game took the place of."""

    archived: Path | None = None
    backup: Path | None = None


def undo_file(path: Path, content: bytes) -> Path:
    """Where the version before `content` is kept.

    It is named after its successor and written first, so whenever a save is cut short, the game
    on disk still finds its own predecessor and no other.
    """
    target = real_path(path)
    return target.parent / f".{target.name}.{digest(content)}.undo"


def _save(path: Path, content: bytes, previous: bytes | None) -> None:
    """Save the game, and keep `previous` as the one version that `revert` can bring back."""
    undo = undo_file(path, content)
    if previous is not None:
        write_whole(undo, previous, path)
    replace_file(path, content)
    is_undo_file = re.compile(
        rf"\.{re.escape(real_path(path).name)}\.[0-9a-f]{{12}}\.undo"
    ).fullmatch
    with suppress(OSError):
        for other in undo.parent.iterdir():
            if is_undo_file(other.name) and (other != undo or previous is None):
                other.unlink()


def change_game(path: Path, change: Callable[[Game], Game]) -> tuple[Game, Game]:
    """Apply `change` to the saved game, and return the game before and after it."""
    must_exist(path)
    with lock_for(path):
        before, content = read_game(path)
        after = change(dated(before, path))._replace(revision=before.revision + 1)
        _save(path, file_content(path, after), content)
    return before, after


def revert_game(path: Path) -> tuple[Game, Game]:
    """Swap the game with the version before it."""
    must_exist(path)
    with lock_for(path):
        before, content = read_game(path)
        if not (undo := undo_file(path, content)).is_file():
            raise GolfError(
                "there is no change to take back",
                "the game is new, or its file has been moved or edited by hand since the last one",
            )
        after, previous = read_game(undo)
        _save(path, previous, content)
    return before, after


def timestamp(moment: datetime) -> str:
    """A moment in local time, in a form that sorts as text."""
    return moment.astimezone().isoformat(timespec="microseconds")


def new_id() -> str:
    return os.urandom(6).hex()


def as_started(game: Game) -> Game:
    """The game with an id, a date and a moment of starting, where it has none."""
    return game._replace(
        id=game.id or new_id(),
        date=game.date or str(date.today()),
        started=game.started or timestamp(datetime.now()),
    )


def create_game(path: Path, game: Game, *, force: bool) -> tuple[Game, Replaced]:
    """Save a new game. A finished one at the path goes to the past games.

    With `force`, so does an unfinished one, and what is no game goes to a backup.
    """
    with lock_for(path):
        previous, replaced = None, Replaced()
        if path.exists() and not force and not holds_a_finished_game(path):
            raise GameExistsError(f"there is already a game at {path}", "choose another path")
        if path.exists() and path.stat().st_size:
            try:
                old, previous = read_game(path)
            except GolfError:
                replaced = Replaced(backup=keep_backup(path))
            else:
                replaced = Replaced(archived=archive(path, old))
        game = as_started(game)
        _save(path, file_content(path, game), previous)
    return game, replaced


def holds_a_finished_game(path: Path) -> bool:
    try:
        return standings(load_game(path)).ending is not None
    except GolfError:
        return False


def play_again(path: Path, next_game: Callable[[Game], Game]) -> tuple[Game, Game, Path | None]:
    """The old game, the new one, and where the old one went. It is kept before it is replaced."""
    must_exist(path)
    with lock_for(path):
        old, previous = read_game(path)
        game = as_started(next_game(old))
        archived = archive(path, old)
        _save(path, file_content(path, game), previous)
    return old, game, archived
