"""The folder of past games, which is the season."""

import os
import re
import shutil
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from golfcli.errors import GolfError, NotMovedError
from golfcli.game.file import dated, file_content, id_from_facts, load_game
from golfcli.game.model import Game
from golfcli.storage.atomic import holds, real_path, replace_file, write_whole, writing
from golfcli.storage.lock import locked
from golfcli.storage.toml import reading
from golfcli.text.dates import Day

PAST_GAMES = "golf-games"
# Several games are saved at once by writing them all into the first of these folders, and renaming
# it to the second. From that moment they count, and can be moved out one at a time.
_DRAFTS, _INCOMING = ".drafts", ".incoming"


class Kept(NamedTuple):
    """A game, and the file that it is in."""

    game: Game
    path: Path
    number: int = 0  # its place in the season, once the games are in order
    day: Day | None = None  # what its date may mean, beside the other dates of its sheet


def past_folder(file: Path) -> Path:
    """Where the games before the one in this file are kept: beside the file, not beside a link."""
    return (real_path(file) if file.is_symlink() else file).parent / PAST_GAMES


def season_places(file: Path) -> list[Path]:
    """The game's file, and its folders of past games, as far as they exist."""
    places = [file, past_folder(file)]
    beside_the_link = file.parent / PAST_GAMES
    if real_path(beside_the_link) != real_path(past_folder(file)):
        places.append(beside_the_link)
    return [place for place in places if os.path.lexists(place)]


def toml_files(folder: Path) -> list[Path]:
    with reading(f"{folder}{os.sep}*"):
        paths = list(folder.iterdir())
        if (folder / _INCOMING).is_dir():
            paths += (folder / _INCOMING).iterdir()
    return sorted(p for p in paths if p.suffix.lower() == ".toml" and not p.name.startswith("."))


def every_copy(files: Iterable[Path], errors: list[GolfError]) -> list[list[Kept]]:
    """The copies of each game in these files, the latest first. `errors` gets any unreadable."""
    found = []
    for path in files:
        try:
            found.append(Kept(load_game(path), path))
        except GolfError as error:
            errors.append(error)
    same_as = _ids_made_otherwise([kept.game for kept in found])
    copies = defaultdict(list)
    for kept in found:
        copies[same_as.get(kept.game.id, kept.game.id)].append(kept)
    return [sorted(each, key=_lateness, reverse=True) for each in copies.values()]


def _ids_made_otherwise(games: Sequence[Game]) -> dict[str, str]:
    """For each id that an earlier release gave a format 1 game, the one that it has today."""
    ids = {game.id for game in games}
    todays = {game.id: id_from_facts(game) for game in games if not game.started}
    return {old: new for old, new in todays.items() if new in ids}


def latest_games(files: Iterable[Path], errors: list[GolfError]) -> list[Kept]:
    return [latest for latest, *_ in every_copy(files, errors)]


def _lateness(kept: Kept) -> tuple[int, bool, int, int]:
    """What tells the later of two copies. Before format 3, every revision is 0."""
    is_in_play = PAST_GAMES not in kept.path.parts[-3:-1]
    numbered = re.search(rf"{re.escape(kept.game.id)}-([0-9]+)$", kept.path.stem)
    copy = int(numbered[1]) if numbered else 1
    return kept.game.revision, is_in_play, copy, len(kept.game.holes)


def whole_season(file: Path) -> list[Kept]:
    """The game in this file and those before it, passing over any that cannot be read."""
    return latest_games(season_files(file), errors=[])


def season_files(file: Path) -> list[Path]:
    files = []
    for place in season_places(file):
        files += toml_files(place) if place.is_dir() else [place]
    return files


def lock_for(path: Path) -> AbstractContextManager[None]:
    """The lock to hold while a game changes."""
    return season_lock(path.parent) if path.parent.name == PAST_GAMES else locked(path)


def season_lock(folder: Path) -> AbstractContextManager[None]:
    """The one lock that the past games of a folder share."""
    return locked(folder.with_suffix(".toml"))


def _paths_for(game: Game, folder: Path) -> Iterator[Path]:
    """The file names that a game may have, the plainest first."""
    parts = [game.date[:30], game.rules.name[:30], game.id[:30]]
    name = re.sub(r"\W+", "-", "-".join(parts)).strip("-")
    yield folder / f"{name}.toml"
    for copy in count(2):
        yield folder / f"{name}-{copy}.toml"


def free_path(game: Game, folder: Path, taken: Container[Path]) -> Path:
    paths = _paths_for(game, folder)
    return next(path for path in paths if path not in taken and not os.path.lexists(path))


def archive(file: Path, game: Game) -> Path | None:
    """Keep a played game among the past ones, and return its file. No other game is replaced."""
    if not game.holes:
        return None
    game = dated(game, file)
    content = file_content(file, game)
    paths = _paths_for(game, past_folder(file))
    target = next(path for path in paths if not os.path.lexists(path) or holds(path, content))
    with writing(target):
        target.parent.mkdir(exist_ok=True)
    replace_file(target, content)
    return target


def finish_saving(folder: Path) -> None:
    """Move out any games that were saved together, and are still in their inner folder."""
    incoming = folder / _INCOMING
    if not incoming.is_dir():
        return
    try:
        for path in list(incoming.iterdir()):
            path.replace(folder / path.name)
        incoming.rmdir()
    except OSError as error:
        raise NotMovedError(
            f"some games are saved in {incoming}, and count, but cannot be moved up into "
            f"{folder}: {error.strerror}",
            "check that folder's files and permissions; no more games can be saved until then",
        ) from None


def save_together(folder: Path, contents: Mapping[Path, bytes]) -> None:
    """Save every game under its path in the folder, or none. `finish_saving` must follow."""
    drafts = folder / _DRAFTS
    shutil.rmtree(drafts, ignore_errors=True)  # from a save that was killed
    try:
        with writing(folder):
            drafts.mkdir(parents=True)
        for path, content in contents.items():
            with writing(path):
                write_whole(drafts / path.name, content, like=path)
        with writing(folder):
            drafts.rename(folder / _INCOMING)
    finally:
        shutil.rmtree(drafts, ignore_errors=True)
