"""One command is one change to a season, which happens whole or not at all."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from golfcli.errors import GameExistsError, GolfError
from golfcli.game.file import dated, file_content, load_game, must_exist
from golfcli.game.model import Game
from golfcli.game.past import home_of, past_folder, paths_for, season_lock
from golfcli.game.standings import standings
from golfcli.notes import Note
from golfcli.storage import journal
from golfcli.storage.atomic import holds, keep_backup, real_path, writing
from golfcli.storage.journal import Version, content_of

# A # outside any quotes, other than the one that starts each game's file.
_COMMENT = re.compile(rb"""(?m)^(?:[^"'#\n]|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')*+#(?! A golf score)""")


class Reverted(NamedTuple):
    what: str  # empty if only the file's own history is known
    is_redone: bool
    paths: list[Path]


class Changes:
    """What a command does to the season of one game file. Nothing is written until it ends."""

    def __init__(self, file: Path, what: str) -> None:
        self.file = file
        self.notes: list[Note] = []
        self._change = journal.Change(real_path(file).name, what, is_undoing=False, files={})
        self._versions: dict[Path, Version] = {}
        self._games: dict[Path, Game] = {}
        self._to_copy: dict[Path, str] = {}  # with the reason

    def game_at(self, path: Path) -> Game:
        """The game as this change has left it so far."""
        return self._games.get(path) or dated(load_game(path), path)

    def write(self, path: Path, content: bytes, like: Path | None = None) -> None:
        self._versions[path] = Version(content, like or self.file)

    def save(self, path: Path, game: Game, like: Path | None = None) -> None:
        with writing(path):
            if _COMMENT.search(content_of(path).replace(b"\0", b"")):  # which UTF-16 is full of
                self._to_copy.setdefault(path, "had comments")
        self._games[path] = game
        self.write(path, file_content(path, game), like)

    def change(self, path: Path, change: Callable[[Game], Game]) -> tuple[Game, Game]:
        """Apply `change` to a saved game, and return the game before and after it."""
        before = self.game_at(path)
        after = change(before)._replace(revision=before.revision + 1)
        self.save(path, after)
        return before, after

    def add_past(self, game: Game, like: Path | None = None) -> Path:
        """Keep a game among the past ones, and return its file. No other game is replaced."""
        content = file_content(self.file, game)
        for path in paths_for(game, past_folder(self.file)):
            if self._games.get(path) == game or holds(path, content):
                break
            if path not in self._games and not os.path.lexists(path):
                self.save(path, game, like)
                break
        return path

    def start(self, game: Game, *, force: bool) -> tuple[Game, Path | None]:
        """Make a game the current one. Returns it, and the file of the one that it follows.

        Only with `force` does it follow an unfinished game, or take the place of what is no game.
        """
        old = None
        if self.file.exists() or self.file in self._games:
            try:
                old = self.game_at(self.file)
            except GolfError:
                self._to_copy[self.file] = "was not a game"
            if not (force or (old and (old.dropped or standings(old).ending))):
                raise GameExistsError(f"there is already a game at {self.file}")
        game = as_started(game)
        self.save(self.file, game)
        return game, self.add_past(old) if old and old.holes else None

    def revert(self, path: Path | None) -> Reverted:
        """Take back the last change to one game, or else the last made through this file."""
        home = home_of(self.file)
        with writing(path or self.file):
            last = None if path else journal.last_change(home, self._change.owner)
            if last:
                versions = journal.versions_before(home, last)
            else:
                must_exist(path := path or self.file)
                version = journal.version_before(path)
                versions = version and {path: version}
        if not versions or self._would_only_remove_a_new_game(versions):
            raise GolfError(
                "there is no change to take back",
                "the game is new, or a file has been moved or edited in another way since",
            )
        last = last or self._change._replace(what="")
        self._change = last._replace(is_undoing=not last.is_undoing)
        self._versions = versions
        return Reverted(last.what, last.is_undoing, list(versions))

    def _would_only_remove_a_new_game(self, versions: dict[Path, Version]) -> bool:
        contents = [version.content for version in versions.values()]
        return contents == [journal.NO_FILE] and not load_game(next(iter(versions))).holes

    def commit(self) -> None:
        with writing(self.file):
            changed = {
                path: version
                for path, version in self._versions.items()
                if version.content != content_of(path)
            }
        for path, reason in self._to_copy.items():
            if content_of(path):
                self.notes.append(Note(f"{path} {reason}, and is kept as {keep_backup(path)}"))
        if changed:
            # The current game goes first, so that its file alone is never behind the season.
            in_order = dict(sorted(changed.items(), key=lambda item: item[0] != self.file))
            journal.commit(home_of(self.file), self._change, in_order)


@contextmanager
def changing(file: Path, what: str) -> Iterator[Changes]:
    """Hold the season's lock from the first read to the last write."""
    with season_lock(file):
        changes = Changes(file, what)
        yield changes
        changes.commit()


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


def holds_a_finished_game(path: Path) -> bool:
    try:
        return standings(load_game(path)).ending is not None
    except GolfError:
        return False
