"""The folder of past games, which is the season."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from golfcli.errors import GolfError
from golfcli.game.file import id_from_facts, load_game
from golfcli.game.model import Game
from golfcli.storage import journal
from golfcli.storage.atomic import real_path
from golfcli.storage.lock import locked
from golfcli.storage.toml import reading
from golfcli.text.dates import Day

PAST_GAMES = "golf-games"
_INCOMING = ".incoming"  # where an earlier release may have left an import, whose games count


class Kept(NamedTuple):
    """A game, and the file that it is in."""

    game: Game
    path: Path
    number: int = 0  # its place in the season, once the games are in order
    day: Day | None = None  # what its date may mean, beside the other dates of its sheet


def home_of(file: Path) -> Path:
    """The folder that a game's season belongs to: that of the file, and not of a link to it."""
    folder = (real_path(file) if file.is_symlink() else file).parent
    return folder.parent if folder.name == PAST_GAMES else folder


def past_folder(file: Path) -> Path:
    return home_of(file) / PAST_GAMES


@contextmanager
def season_lock(file: Path) -> Iterator[None]:
    """Keep other changes out of a season, once any that was cut short has been finished."""
    with locked(home_of(file) / f".{PAST_GAMES}.toml.lock", file):
        journal.finish(home_of(file))
        yield


def season_places(file: Path) -> list[Path]:
    """The game's file, and its folders of past games, as far as they exist."""
    if (home_of(file) / journal.PENDING).exists():
        with season_lock(file):
            pass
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


def latest_games(files: Iterable[Path], errors: list[GolfError]) -> list[Kept]:
    """The latest copy of each game in these files. `errors` gets any that cannot be read."""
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
    return [max(each, key=_lateness) for each in copies.values()]


def _ids_made_otherwise(games: Sequence[Game]) -> dict[str, str]:
    """For each id that an earlier release gave a format 1 game, the one that it has today."""
    ids = {game.id for game in games}
    todays = {game.id: id_from_facts(game) for game in games if not game.started}
    return {old: new for old, new in todays.items() if new in ids}


def _lateness(kept: Kept) -> tuple[int, bool, int, int]:
    """What tells the later of two copies. Before format 3, every revision is 0."""
    is_in_play = PAST_GAMES not in kept.path.parts[-3:-1]
    numbered = re.search(rf"{re.escape(kept.game.id)}-([0-9]+)$", kept.path.stem)
    copy = int(numbered[1]) if numbered else 1
    return kept.game.revision, is_in_play, copy, len(kept.game.holes)


def whole_season(file: Path) -> list[Kept]:
    """The game in this file and those before it, passing over any that cannot be read."""
    return latest_games(season_files(file), errors=[])


def sound_season(file: Path, may_be_no_game: bool = False) -> list[Kept]:
    """The whole season, for a change that would go wrong if any game were missed."""
    errors: list[GolfError] = []
    season = latest_games(season_files(file), errors)
    for error in errors:
        if not (may_be_no_game and error.message.startswith(f"{file}:")):
            raise GolfError(error.message, "nothing was changed; mend or move that file first")
    return season


def season_files(file: Path) -> list[Path]:
    files = []
    for place in season_places(file):
        files += toml_files(place) if place.is_dir() else [place]
    return files


def paths_for(game: Game, folder: Path) -> Iterator[Path]:
    """The file names that a game may have, the plainest first."""
    parts = [game.date[:30], game.rules.name[:30], game.id[:30]]
    name = re.sub(r"\W+", "-", "-".join(parts)).strip("-")
    yield folder / f"{name}.toml"
    for copy in count(2):
        yield folder / f"{name}-{copy}.toml"
