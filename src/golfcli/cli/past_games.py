"""Naming a past game: with --game, and in the commands that a message offers."""

from pathlib import Path
from typing import NamedTuple

from golfcli.cli import options
from golfcli.cli.errors import tell
from golfcli.cli.system import shell_quoted
from golfcli.errors import GolfError, within
from golfcli.game.past import Kept, latest_games, season_files
from golfcli.game.period import in_order, shown_date
from golfcli.prose.results.season import numbered
from golfcli.text.dates import read_date
from golfcli.text.english import counted, listing

_SEE_THE_LIST = "golf game list shows each game's number and date"
_LONGEST_NUMBER = 5  # digits; a longer one is a date, such as 20240105


class Chosen(NamedTuple):
    path: Path
    details: list[str]  # what a change says of the game that it is to


def chosen_game(file: Path, which: str | None) -> Chosen:
    """The game that --game names, or else the current one."""
    if which is None:
        return Chosen(file, [])
    kept = past_game(file, which)
    date = shown_date(kept.game, kept.day)
    of_date = f", of {date}" if date else ""
    return Chosen(kept.path, [f"This is game {kept.number}{of_date}, in {kept.path}."])


def past_game(file: Path, which: str) -> Kept:
    errors: list[GolfError] = []
    season, _ = in_order(latest_games(season_files(file), errors))
    for error in errors:
        tell("note", f"{error.message}; that game has no number")
    which = which.strip()
    if which.isdecimal() and len(which) <= _LONGEST_NUMBER:
        if not 1 <= int(which) <= len(season):
            size = counted(len(season), "game")
            raise GolfError(f"there is no game {which}: the season has {size}", _SEE_THE_LIST)
        return season[int(which) - 1]
    with within("--game"):
        day = read_date(which)
    found = [kept for kept in season if kept.day and day in kept.day]
    if not found:
        raise GolfError(f"no game was played on {day}", _SEE_THE_LIST)
    if len(found) > 1:
        raise GolfError(f"{day} fits {listing(map(numbered, found))}", "give one of those numbers")
    return found[0]


def game_command(file: Path, *words: object) -> str:
    """A command line for the season of this file."""
    flags = [] if file == options.DEFAULT_GAME else ["--file", file]
    return " ".join(["golf game", *(shell_quoted(str(word)) for word in [*words, *flags])])
