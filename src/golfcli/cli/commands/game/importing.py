"""golf game import"""

from pathlib import Path
from typing import Annotated

import typer

from golfcli.cli import options
from golfcli.cli.announce import show_change, show_started
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import after_saving, tell
from golfcli.cli.input import all_lines, input_name
from golfcli.errors import within
from golfcli.game.past import add_past_games
from golfcli.game.store import create_game
from golfcli.importing.scorecard import Request, read_scorecard
from golfcli.output.reports import Change, ImportedGames
from golfcli.text.english import counted, listing
from golfcli.text.normalise import comma_list

app = new_app()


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
