"""golf game list and stats"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from golfcli.cli import options
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import BAD_INPUT, report, tell
from golfcli.cli.export import write_output
from golfcli.errors import GolfError, NoGameError, within
from golfcli.game.past import PAST_GAMES, Kept, latest_games, season_places, toml_files
from golfcli.game.period import Period, oldest_first, played_in
from golfcli.game.season import season
from golfcli.rules.load import holds_a_game
from golfcli.text.dates import read_date
from golfcli.text.english import listing

app = new_app()

_Places = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[FILE-OR-FOLDER]...",
        readable=False,
        help="Default: this game, and golf-games beside it.",
    ),
]
_Since = Annotated[str | None, typer.Option(metavar="DATE", help="Only games from this day on.")]
_Until = Annotated[str | None, typer.Option(metavar="DATE", help="Only games up to this day.")]
_TableFormat = Annotated[Literal["text", "csv", "markdown", "json"] | None, options.format_option()]


@app.command("list", cls=Command)
def list_command(
    places: _Places = None,
    since: _Since = None,
    until: _Until = None,
    file: options.GameFile = options.DEFAULT_GAME,
    output: _TableFormat = None,
    as_json: options.Json = False,
    path: options.OutputFile = None,
) -> None:
    """List the season's games, the newest last.

    \b
    Example:
      golf game list --since 2024-01-01
    """
    chosen = options.chosen_format(output, as_json, path)
    errors: list[GolfError] = []
    notes: list[str] = []
    games = played_in(_period(since, until), _games(places, file, errors), notes)
    write_output(chosen.games(oldest_first(games, notes)), path, chosen)
    _finish(notes, errors)


@app.command("stats", cls=Command)
def stats(
    places: _Places = None,
    since: _Since = None,
    until: _Until = None,
    file: options.GameFile = options.DEFAULT_GAME,
    output: _TableFormat = None,
    as_json: options.Json = False,
    path: options.OutputFile = None,
) -> None:
    """Show each player's games, wins and scores.

    \b
    Example:
      golf game stats
    """
    chosen = options.chosen_format(output, as_json, path)
    errors: list[GolfError] = []
    notes: list[str] = []
    games = played_in(_period(since, until), _games(places, file, errors), notes)
    # The newest go first, so that a name is spelled as it last was.
    games.sort(key=lambda kept: kept.game.started, reverse=True)
    write_output(chosen.stats(season(kept.game for kept in games)), path, chosen)
    _finish(notes, errors)


def _period(since: str | None, until: str | None) -> Period:
    period = Period()
    if since is not None:
        with within("--since"):
            period = period._replace(since=read_date(since))
    if until is not None:
        with within("--until"):
            period = period._replace(until=read_date(until))
    if period.since > period.until:
        raise GolfError(f"{period.since} is after {period.until}", "swap the two dates")
    return period


def _games(places: list[Path] | None, file: Path, errors: list[GolfError]) -> list[Kept]:
    """The latest copy of every game that has been begun."""
    files = _game_files(places or season_places(file))
    if not any(map(os.path.lexists, files)):
        raise NoGameError(f"there is no game at {listing(places or [file], 'or')}")
    return [kept for kept in latest_games(files, errors) if kept.game.holes]


def _game_files(places: Sequence[Path]) -> list[Path]:
    files = []
    for place in places:
        if not place.is_dir():
            files.append(place)
            continue
        for path in toml_files(place):
            if place.name == PAST_GAMES or holds_a_game(path):
                files.append(path)
            else:
                tell("note", f"{path} is not a game, and is left out")
    return files


def _finish(notes: Sequence[str], errors: Sequence[GolfError]) -> None:
    for note in notes:
        tell("note", note)
    for error in errors:
        report(GolfError(error.message, f"that game is left out; {error.hint}"))
    raise typer.Exit(BAD_INPUT if errors else 0)
