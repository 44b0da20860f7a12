"""golf game again, stats and import"""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from golfcli.cli import options
from golfcli.cli.announce import show_change, show_started
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import BAD_INPUT, after_saving, report, tell
from golfcli.cli.export import write_output
from golfcli.cli.input import all_lines, input_name
from golfcli.errors import GolfError, NoGameError, within
from golfcli.game.file import load_game
from golfcli.game.model import Game
from golfcli.game.past import PAST_GAMES, add_past_games
from golfcli.game.season import season
from golfcli.game.standings import standings
from golfcli.game.store import Replaced, create_game, play_again
from golfcli.importing.scorecard import Request, read_scorecard
from golfcli.output.reports import Change, ImportedGames
from golfcli.rules.load import holds_a_game
from golfcli.storage.toml import reading
from golfcli.text.english import counted, listing
from golfcli.text.normalise import comma_list

app = new_app()


@app.command("again", cls=Command)
def again(file: options.GameFile = options.DEFAULT_GAME, as_json: options.Json = False) -> None:
    """Keep this game in golf-games, and start the next like it.

    \b
    Example:
      golf game again
    """
    old, game, archived = play_again(file)
    details = []
    if archived and not standings(old).ending:
        details.append("It was not finished, so it counts as nobody's win.")
    show_started(game, file, Replaced(archived), as_json, details)


@app.command("stats", cls=Command)
def stats(
    places: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[FILE-OR-FOLDER]...",
            readable=False,
            help="Default: this game, and golf-games beside it.",
        ),
    ] = None,
    file: options.GameFile = options.DEFAULT_GAME,
    output: Annotated[
        Literal["text", "csv", "markdown", "json"] | None, options.format_option()
    ] = None,
    as_json: options.Json = False,
    path: options.OutputFile = None,
) -> None:
    """Show each player's games, wins and scores.

    \b
    Example:
      golf game stats
    """
    chosen = options.chosen_format(output, as_json, path)
    usual = [place for place in (file, file.parent / PAST_GAMES) if os.path.lexists(place)]
    files = _game_files(places or usual)
    if not any(map(os.path.lexists, files)):
        raise NoGameError(f"there is no game at {listing(places or [file], 'or')}")
    errors: list[GolfError] = []
    records = season(_games_in(files, errors))
    write_output(chosen.stats(records), path, chosen)
    for error in errors:
        report(GolfError(error.message, f"that game is left out; {error.hint}"))
    raise typer.Exit(BAD_INPUT if errors else 0)


def _game_files(places: Sequence[Path]) -> list[Path]:
    """The newest first, so that the latest copy of a game is the one that counts."""
    files = []
    for place in places:
        if not place.is_dir():
            files.append(place)
            continue
        with reading(f"{place}{os.sep}*"):
            inside = [
                p for p in place.iterdir() if p.suffix.lower() == ".toml" and p.name[0] != "."
            ]
        for path in inside:
            if place.name == PAST_GAMES or holds_a_game(path):
                files.append(path)
            else:
                tell("note", f"{path} is not a game, and is left out")
    return sorted(files, key=lambda path: -path.stat().st_mtime_ns if path.exists() else 0)


def _games_in(files: Iterable[Path], errors: list[GolfError]) -> Iterator[Game]:
    for path in files:
        try:
            yield load_game(path)
        except GolfError as error:
            errors.append(error)


@app.command("import", cls=Command)
def import_command(
    sheet: Annotated[
        Path,
        typer.Argument(metavar="SHEET", readable=False, help="A CSV, TSV or Markdown scorecard."),
    ],
    running: Annotated[
        bool, typer.Option("--running", help="The sheet holds running totals.")
    ] = False,
    players: Annotated[
        list[str] | None,
        typer.Option(metavar="NAMES", help="Who played, where other columns look like players."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would be read, and save nothing.")
    ] = False,
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
    holes: options.Holes = None,
    file: options.GameFile = options.DEFAULT_GAME,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Read a scorecard that was kept elsewhere.

    A sheet with a game or date column goes to golf-games, a game for each.

    \b
    Example:
      golf game import card.csv -v nine
    """
    rules = options.chosen_rules(variant, options.with_holes(house, holes), values)
    lines = all_lines(sheet)
    with within(input_name(sheet)):
        found = read_scorecard(lines, Request(rules, comma_list(players or []), running))
    games, notes = found.games, found.notes
    for doubt in found.doubts:
        tell("warning", doubt)
    if found.are_past:
        paths = [] if dry_run else add_past_games(file, games, force=force)
        with after_saving("each game"):
            imported = ImportedGames(games, paths, notes)
            print(options.chosen_format(as_json=as_json).imported(imported), end="")
        return
    [game] = games
    read = f"Read {counted(len(game.holes), 'hole')} for {listing(game.players)}."
    if dry_run:
        show_change(Change(game, "Nothing is saved by this dry run", [read, *notes]), as_json)
        return
    game, replaced = create_game(file, game, force=force)
    show_started(game, file, replaced, as_json, [read, *notes])
