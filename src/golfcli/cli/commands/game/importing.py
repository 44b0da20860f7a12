"""golf game import"""

from pathlib import Path
from typing import Annotated

import typer

from golfcli.cli import options
from golfcli.cli.announce import show_change, show_started
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import after_saving, tell_notes
from golfcli.cli.input import all_lines, input_name
from golfcli.errors import GameExistsError, GolfError, within
from golfcli.game.store import create_game
from golfcli.importing.arrival import add_past_games, plan_current_game, plan_past_games
from golfcli.importing.scorecard import Imported, ImportOptions, read_scorecard
from golfcli.output.reports import Change, ImportedGames
from golfcli.prose.rules.summary import card_title
from golfcli.text.english import counted, listing
from golfcli.text.normalise import comma_list, printable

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
    totals: Annotated[
        bool, typer.Option("--totals", help="Each row holds the totals of a whole game.")
    ] = False,
    players: options.OnlyPlayers = None,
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
    if running and totals:
        raise GolfError("a sheet holds running totals or final ones, not both", "keep one flag")
    rules = options.chosen_rules(variant, options.with_holes(house, holes), values)
    named = comma_list(players or [])
    sheet_name = printable(sheet.name).strip()
    request = ImportOptions(rules, card_title(rules), sheet_name, named, running, totals)
    lines = all_lines(sheet)
    with within(input_name(sheet)):
        found = read_scorecard(lines, request)
    tell_notes(*(note for note in found.notes if note.is_doubt))
    take = _take_past_games if found.are_past else _take_current_game
    take(found, file, dry_run=dry_run, force=force, as_json=as_json)


def _take_past_games(
    found: Imported, file: Path, *, dry_run: bool, force: bool, as_json: bool
) -> None:
    if dry_run:
        arrivals = plan_past_games(file, found.games)
        notes = [each.note for each in arrivals if each.outcome == "added"]
    else:
        arrivals = add_past_games(file, found.games, force=force)
        notes = [each.note for each in arrivals]
    imported = ImportedGames(arrivals, not dry_run, [*found.report, *filter(None, notes)])
    with after_saving("each game"):
        print(options.chosen_format(as_json=as_json).imported(imported), end="")


def _take_current_game(
    found: Imported, file: Path, *, dry_run: bool, force: bool, as_json: bool
) -> None:
    [game] = found.games
    details = [f"Read {counted(len(game.holes), 'hole')} for {listing(game.players)}."]
    details += found.report
    if dry_run:
        show_change(Change(game, "Nothing is saved by this dry run", details), as_json)
        return
    if file.exists() and not force:  # even a finished game, of which this may be a correction
        raise GameExistsError(f"there is already a game at {file}", "choose another path")
    arrival = plan_current_game(file, game, force=force)
    if arrival.note:
        details.append(arrival.note)
    game, replaced = create_game(file, arrival.game, force=force)
    show_started(game, file, replaced, as_json, details)
