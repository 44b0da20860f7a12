"""Loading a game, and changing it without ever losing it."""

import hashlib
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GameExistsError, GolfError, NoGameError, PastGameExistsError, within
from golfcli.game.edit import new_game
from golfcli.game.format import game_from_data, game_to_toml
from golfcli.game.model import Game
from golfcli.storage.atomic import keep_backup, real_path, replace_file, write_whole, writing
from golfcli.storage.lock import locked
from golfcli.storage.toml import describe_size, parse_toml, read_bytes
from golfcli.text.encoding import decode

PAST_GAMES = "golf-games"


class Replaced(NamedTuple):
    """What became of the file that a new game took the place of."""

    archived: Path | None = None
    backup: Path | None = None


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _must_exist(path: Path) -> None:
    if not os.path.lexists(path):
        raise NoGameError(f"there is no game at {path}", "start one")


def _parsed(path: Path, content: bytes) -> Game:
    with within(path):
        game = game_from_data(parse_toml(decode(content)))
    # A game saved with no id is known by its contents, so that two copies of it are one game.
    return game if game.id else game._replace(id=digest(game_to_toml(game).encode()))


def _read(path: Path) -> tuple[Game, bytes]:
    _must_exist(path)
    try:
        content = read_bytes(path, limits.GAME_BYTES)
        return _parsed(path, content), content
    except GolfError as error:
        raise GolfError(error.message, f"{error.hint} (the file was not changed)") from None


def load_game(path: Path) -> Game:
    return _read(path)[0]


def _dated(game: Game, path: Path) -> Game:
    """The game with a date. One that was saved with none takes that of its file."""
    return game._replace(date=game.date or str(date.fromtimestamp(path.stat().st_mtime)))


def _content(path: Path, game: Game) -> bytes:
    content = game_to_toml(game).encode()
    if len(content) > limits.GAME_BYTES:
        raise GolfError(
            f"{path}: the game would pass the limit of {describe_size(limits.GAME_BYTES)}",
            "nothing was changed; go on in a new game file",
        )
    return content


def _undo_file(path: Path, content: bytes) -> Path:
    """Where the version before `content` is kept.

    It is named after its successor and written first, so whenever a save is cut short, the game
    on disk still finds its own predecessor and no other.
    """
    target = real_path(path)
    return target.parent / f".{target.name}.{digest(content)}.undo"


def _save(path: Path, content: bytes, previous: bytes | None) -> None:
    """Save the game, and keep `previous` as the one version that `revert` can bring back."""
    undo = _undo_file(path, content)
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
    _must_exist(path)
    with locked(path):
        before, content = _read(path)
        after = change(_dated(before, path))
        _save(path, _content(path, after), content)
    return before, after


def revert_game(path: Path) -> tuple[Game, Game]:
    """Swap the game with the version before it."""
    _must_exist(path)
    with locked(path):
        before, content = _read(path)
        if not (undo := _undo_file(path, content)).is_file():
            raise GolfError(
                "there is no change to take back",
                "the game is new, or its file has been moved or edited by hand since the last one",
            )
        after, previous = _read(undo)
        _save(path, previous, content)
    return before, after


def _started(game: Game) -> Game:
    return game._replace(id=game.id or os.urandom(6).hex(), date=game.date or str(date.today()))


def create_game(path: Path, game: Game, *, force: bool) -> tuple[Game, Replaced]:
    """With `force`, a played game goes to the past games, and what is no game to a backup."""
    with locked(path):
        previous, replaced = None, Replaced()
        if path.exists() and not force:
            raise GameExistsError(f"there is already a game at {path}", "choose another path")
        if path.exists() and path.stat().st_size:
            try:
                old, previous = _read(path)
            except GolfError:
                replaced = Replaced(backup=keep_backup(path))
            else:
                replaced = Replaced(archived=_archive(path, old))
        game = _started(game)
        _save(path, _content(path, game), previous)
    return game, replaced


def play_again(path: Path) -> tuple[Game, Game, Path | None]:
    """The old game, the new one, and where the old one went. It is kept before it is replaced."""
    _must_exist(path)
    with locked(path):
        old, previous = _read(path)
        archived = _archive(path, old)
        game = _started(new_game(old.rules, old.players))
        _save(path, _content(path, game), previous)
    return old, game, archived


def _past_game_path(beside: Path, game: Game, copy: int = 1) -> Path:
    parts = [game.date[:30], game.rules.name[:30], game.id[:30]]
    if copy > 1:
        parts.append(str(copy))
    name = re.sub(r"\W+", "-", "-".join(parts)).strip("-")
    return beside.parent / PAST_GAMES / f"{name}.toml"


def _save_past(path: Path, content: bytes) -> None:
    with writing(path):
        path.parent.mkdir(exist_ok=True)
    replace_file(path, content)


def _archive(path: Path, game: Game) -> Path | None:
    """Keep a played game among the past ones, and return its file. No other game is replaced."""
    if not game.holes:
        return None
    game = _dated(game, path)
    content = _content(path, game)
    names = (_past_game_path(path, game, copy) for copy in range(1, sys.maxsize))
    target = next(name for name in names if not os.path.lexists(name) or _holds(name, content))
    _save_past(target, content)
    return target


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def add_past_games(beside: Path, games: Sequence[Game], *, force: bool) -> list[Path]:
    """Save finished games among the past ones. If any is there already, none is saved."""
    contents = {(path := _past_game_path(beside, game)): _content(path, game) for game in games}
    with locked(beside.parent / f"{PAST_GAMES}.toml"):
        taken = [path for path in contents if os.path.lexists(path)]
        if taken and not force:
            raise PastGameExistsError(f"there is already a game at {taken[0]}", "nothing was saved")
        for path, content in contents.items():
            if path in taken and not _holds(path, content):
                keep_backup(path)
            _save_past(path, content)
    return list(contents)
