"""The folder of past games, which is the season."""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from golfcli.errors import PastGameExistsError
from golfcli.game.file import dated, file_content
from golfcli.game.model import Game
from golfcli.storage.atomic import keep_backup, replace_file, writing
from golfcli.storage.lock import locked

PAST_GAMES = "golf-games"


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


def archive(path: Path, game: Game) -> Path | None:
    """Keep a played game among the past ones, and return its file. No other game is replaced."""
    if not game.holes:
        return None
    game = dated(game, path)
    content = file_content(path, game)
    names = (_past_game_path(path, game, copy) for copy in range(1, sys.maxsize))
    target = next(name for name in names if not os.path.lexists(name) or _holds(name, content))
    _save_past(target, content)
    return target


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def add_past_games(beside: Path, games: Sequence[Game], *, force: bool) -> list[Path]:
    """Save finished games among the past ones. If any is there already, none is saved."""
    contents = {(path := _past_game_path(beside, game)): file_content(path, game) for game in games}
    with locked(beside.parent / f"{PAST_GAMES}.toml"):
        taken = [path for path in contents if os.path.lexists(path)]
        if taken and not force:
            raise PastGameExistsError(f"there is already a game at {taken[0]}", "nothing was saved")
        for path, content in contents.items():
            if path in taken and not _holds(path, content):
                keep_backup(path)
            _save_past(path, content)
    return list(contents)
