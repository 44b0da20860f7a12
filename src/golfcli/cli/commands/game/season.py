"""golf game list, stats, drop and restore"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from golfcli.cli import options
from golfcli.cli.announce import show_season_change
from golfcli.cli.changing import changing
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import BAD_INPUT, report, tell, tell_notes
from golfcli.cli.export import write_output
from golfcli.cli.past_games import game_command, past_game
from golfcli.errors import GolfError, NoGameError, within
from golfcli.game.past import (
    PAST_GAMES,
    Kept,
    latest_games,
    season_places,
    toml_files,
    whole_season,
)
from golfcli.game.period import Period, in_order, played_in
from golfcli.game.records import drop_game, restore_game
from golfcli.game.season import season
from golfcli.notes import Note
from golfcli.prose.results.season import games_left_out, in_a_line, numbered
from golfcli.rules.load import holds_a_game
from golfcli.text.dates import read_date
from golfcli.text.english import counted, listing
from golfcli.text.normalise import printable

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


@app.command("list", cls=Command)
def list_command(
    places: _Places = None,
    since: _Since = None,
    until: _Until = None,
    file: options.GameFile = options.DEFAULT_GAME,
    output: Annotated[str | None, options.format_option("games")] = None,
    as_json: options.Json = False,
    path: Annotated[Path | None, options.output_option("games")] = None,
) -> None:
    """List the season's games, the newest last.

    \b
    Example:
      golf game list --since 2024-01-01
    """
    chosen = options.chosen_format(output, as_json, path)
    errors: list[GolfError] = []
    period = _period(since, until)
    whole, order_notes = in_order(_games(places, file, errors))
    games, notes = played_in(period, whole)
    write_output(chosen.games(games), path, chosen, like=file)
    _finish([*notes, *order_notes], errors)


@app.command("stats", cls=Command)
def stats(
    places: _Places = None,
    since: _Since = None,
    until: _Until = None,
    min_games: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help="The games that a place takes. Default: a quarter."),
    ] = None,
    title: Annotated[
        str, typer.Option(metavar="TEXT", help="What heads the page.")
    ] = "Golf season",
    file: options.GameFile = options.DEFAULT_GAME,
    output: Annotated[str | None, options.format_option("stats")] = None,
    as_json: options.Json = False,
    path: Annotated[Path | None, options.output_option("stats")] = None,
) -> None:
    """Show each player's games, wins and scores.

    \b
    Examples:
      golf game stats
      golf game stats --output season.html
    """
    chosen = options.chosen_format(output, as_json, path)
    errors: list[GolfError] = []
    period = _period(since, until)
    whole, order_notes = in_order(_games(places, file, errors))
    games, notes = played_in(period, whole)
    table = season(games, period, min_games, printable(title))
    write_output(chosen.stats(table), path, chosen, like=file)
    if chosen.name in ("json", "csv"):  # which have no place for a sentence
        notes += [Note(text) for ranking in table.rankings for text in games_left_out(ranking)]
    if chosen.name == "html":  # the only one that shows the order
        notes += order_notes
    _finish(notes, errors)


@app.command("drop", cls=Command)
def drop(
    which: Annotated[
        str, typer.Option("--game", metavar="NUMBER-OR-DATE", help="A game from golf game list.")
    ],
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Take a game out of the season, and keep its file.

    \b
    Example:
      golf game drop --game 1
    """
    with changing(file) as changes:
        kept = past_game(file, which)
        way_back = game_command(file, "restore", drop_game(changes, kept.path))
    details = ["Any later games move up a number. To put it back:", way_back]
    show_season_change(whole_season(file), f"Dropped {numbered(kept)}", details, as_json=as_json)


@app.command("restore", cls=Command)
def restore(
    path: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", readable=False, help="The file that holds the game."),
    ] = None,
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Put back a game that was dropped.

    With no file, it lists the dropped games.

    \b
    Example:
      golf game restore
    """
    if path is None:
        games = whole_season(file)
        dropped = [kept for kept in games if kept.game.dropped]
        details = []
        for kept in dropped:
            details += [in_a_line(kept.game), game_command(file, "restore", kept.path)]
        headline = f"The season leaves out {counted(len(dropped), 'dropped game')}"
        show_season_change(games, headline, details, as_json=as_json)
        return
    with changing(file) as changes:
        back = restore_game(changes, path)
    games = whole_season(file)
    by_id = {kept.game.id: kept for kept in in_order(games)[0]}
    show_season_change(games, f"Put back {numbered(by_id[back])}", as_json=as_json)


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
    """The latest copy of every game."""
    named = [each for place in places or () for each in _seasons_places(place)]
    files = _game_files(named or season_places(file))
    if not any(map(os.path.lexists, files)):
        raise NoGameError(f"there is no game at {listing(places or [file], 'or')}")
    return latest_games(files, errors)


def _seasons_places(place: Path) -> list[Path]:
    """A folder with a season in it is that season. Any other holds only its own files."""
    of_its_season = season_places(place / options.DEFAULT_GAME) if place.is_dir() else []
    return of_its_season if of_its_season and place.name != PAST_GAMES else [place]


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


def _finish(notes: Sequence[Note], errors: Sequence[GolfError]) -> None:
    tell_notes(*notes)
    for error in errors:
        report(GolfError(error.message, f"that game is left out; {error.hint}"))
    raise typer.Exit(BAD_INPUT if errors else 0)
