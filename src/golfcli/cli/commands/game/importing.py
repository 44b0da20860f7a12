"""golf game import"""

from pathlib import Path
from typing import Annotated

import typer

from golfcli import limits
from golfcli.cli import options
from golfcli.cli.arrivals import Taking, take_current_game, take_past_games
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import tell_notes
from golfcli.cli.input import all_lines, input_name
from golfcli.errors import GolfError, within
from golfcli.importing.scorecard import ImportOptions, read_scorecard
from golfcli.prose.rules.summary import card_title
from golfcli.storage.toml import read_bytes
from golfcli.text.normalise import comma_list, printable

app = new_app()


@app.command("import", cls=Command)
def import_command(
    sheet: Annotated[
        Path,
        typer.Argument(metavar="SHEET", readable=False, help="A CSV, TSV, Markdown or .xlsx file."),
    ],
    worksheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which of a workbook's worksheets to read.")
    ] = None,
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
    date: options.Date = None,
    file: options.GameFile = options.DEFAULT_GAME,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Read a scorecard that was kept elsewhere.

    A sheet with a game or date column goes to golf-games, a game for each.

    \b
    Example:
      golf game import scores.csv -v nine
    """
    if running and totals:
        raise GolfError("a sheet holds running totals or final ones, not both", "keep one flag")
    rules = options.chosen_rules(variant, options.with_holes(house, holes), values)
    named = comma_list(players or [])
    sheet_name = printable(f"{sheet.name} {worksheet or ''}").strip()
    day = options.given_date(date)
    request = ImportOptions(rules, card_title(rules), sheet_name, named, running, totals, day)
    lines = _lines_of(sheet, worksheet)
    with within(input_name(sheet)):
        found = read_scorecard(lines, request)
    tell_notes(*(note for note in found.notes if note.is_doubt))
    take = take_past_games if found.are_past else take_current_game
    take(found, Taking(file, dry_run, force, as_json))


def _lines_of(sheet: Path, worksheet: str | None) -> list[str]:
    if sheet.suffix.lower() != ".xlsx":
        if worksheet is not None:
            raise GolfError("only an .xlsx file has worksheets", "leave out --worksheet")
        return all_lines(sheet)
    from golfcli.importing.workbook import worksheet_lines  # openpyxl is slow to import

    content = read_bytes(sheet, limits.WORKBOOK_BYTES)
    with within(sheet):
        return worksheet_lines(content, worksheet)
