"""Reading a game's file, and making the bytes of one."""

import json
import os
from datetime import date
from pathlib import Path

from golfcli import limits
from golfcli.errors import GolfError, NoGameError, within
from golfcli.game.format import game_from_data, game_to_toml
from golfcli.game.model import Game
from golfcli.storage.journal import digest
from golfcli.storage.toml import describe_size, parse_toml, read_bytes
from golfcli.text.encoding import decode


def must_exist(path: Path) -> None:
    if not os.path.lexists(path):
        raise NoGameError(f"there is no game at {path}", "start one")


def _parsed(path: Path, content: bytes) -> Game:
    with within(path):
        game = game_from_data(parse_toml(decode(content)))
    return game if game.id else game._replace(id=id_from_facts(game))


def id_from_facts(game: Game) -> str:
    """The id of a game that was saved with none, so that two copies of it are one game.

    It is made of the facts and not of their text, so no change to the format may alter it.
    """
    holes = [
        [
            [
                str(entry.score.layout) if entry.score else entry.hand
                for entry in hole.entries.values()
            ],
            hole.ender,
            sorted(hole.penalties.items()),
        ]
        for hole in game.holes
    ]
    return digest(json.dumps([game.rules.name, game.rules.changes, game.players, holes]).encode())


def load_game(path: Path) -> Game:
    must_exist(path)
    try:
        return _parsed(path, read_bytes(path, limits.GAME_BYTES))
    except GolfError as error:
        raise GolfError(error.message, f"{error.hint} (the file was not changed)") from None


def dated(game: Game, path: Path) -> Game:
    """The game, which takes its file's date if it was played here and saved with none."""
    if game.date or any(hole.final for hole in game.holes):
        return game
    return game._replace(date=str(date.fromtimestamp(path.stat().st_mtime)))


def file_content(path: Path, game: Game) -> bytes:
    content = game_to_toml(game).encode()
    if len(content) > limits.GAME_BYTES:
        raise GolfError(
            f"{path}: the game would pass the limit of {describe_size(limits.GAME_BYTES)}",
            "nothing was changed; go on in a new game file",
        )
    return content
