"""Reading a game's file, and making the bytes of one."""

import hashlib
import os
from datetime import date
from pathlib import Path

from golfcli import limits
from golfcli.errors import GolfError, NoGameError, within
from golfcli.game.format import game_from_data, game_to_toml
from golfcli.game.model import Game
from golfcli.storage.toml import describe_size, parse_toml, read_bytes
from golfcli.text.encoding import decode


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def must_exist(path: Path) -> None:
    if not os.path.lexists(path):
        raise NoGameError(f"there is no game at {path}", "start one")


def _parsed(path: Path, content: bytes) -> Game:
    with within(path):
        game = game_from_data(parse_toml(decode(content)))
    # A game saved with no id is known by its contents, so that two copies of it are one game.
    return game if game.id else game._replace(id=digest(game_to_toml(game).encode()))


def read_game(path: Path) -> tuple[Game, bytes]:
    must_exist(path)
    try:
        content = read_bytes(path, limits.GAME_BYTES)
        return _parsed(path, content), content
    except GolfError as error:
        raise GolfError(error.message, f"{error.hint} (the file was not changed)") from None


def load_game(path: Path) -> Game:
    return read_game(path)[0]


def dated(game: Game, path: Path) -> Game:
    """The game with a date. One that was saved with none takes that of its file."""
    return game._replace(date=game.date or str(date.fromtimestamp(path.stat().st_mtime)))


def file_content(path: Path, game: Game) -> bytes:
    content = game_to_toml(game).encode()
    if len(content) > limits.GAME_BYTES:
        raise GolfError(
            f"{path}: the game would pass the limit of {describe_size(limits.GAME_BYTES)}",
            "nothing was changed; go on in a new game file",
        )
    return content
