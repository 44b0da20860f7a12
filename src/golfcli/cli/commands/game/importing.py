"""golf game import"""

from pathlib import Path
from typing import Annotated

import typer

from golfcli import limits
from golfcli.cli import options
from golfcli.cli.arrivals import Taking, take_current_game, take_past_games
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import tell
from golfcli.cli.input import input_name, whole_input
from golfcli.errors import GolfError, within
from golfcli.importing.games import Blanks
from golfcli.importing.numbers import Numbers
from golfcli.importing.scorecard import Imported, ImportOptions, read_scorecard
from golfcli.prose.rules.summary import card_title
from golfcli.questions import answer_to, answering
from golfcli.reading.lines import split_lines
from golfcli.text.dates import DateOrder
from golfcli.text.encoding import decode
from golfcli.text.english import listing, quoted
from golfcli.text.normalise import comma_list, printable

_ZIP_START = b"PK\x03\x04"  # as a workbook has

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
    per_hole: Annotated[
        bool, typer.Option("--per-hole", help="The sheet holds a score for each hole.")
    ] = False,
    running: Annotated[
        bool, typer.Option("--running", help="The sheet holds running totals.")
    ] = False,
    totals: Annotated[
        bool, typer.Option("--totals", help="Each row holds the totals of a whole game.")
    ] = False,
    blanks: Annotated[
        Blanks | None, typer.Option(case_sensitive=False, help="What a blank cell stands for.")
    ] = None,
    dates: Annotated[
        DateOrder | None, typer.Option(case_sensitive=False, help="How 05/01/2024 is meant.")
    ] = None,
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
    flags: dict[Numbers, bool] = {"per-hole": per_hole, "running": running, "totals": totals}
    numbers = [name for name in flags if flags[name]]
    if len(numbers) > 1:
        raise GolfError(f"--{numbers[0]} and --{numbers[1]} disagree", "keep one of them")
    worksheet = worksheet or answer_to("worksheet")
    lines = _lines_of(sheet, worksheet)

    def read() -> Imported:
        rules = options.chosen_rules(variant, options.with_holes(house, holes), values)
        request = ImportOptions(
            rules=rules,
            title=card_title(rules),
            sheet=printable(f"{sheet.name} {worksheet or ''}").strip(),
            rules_are_chosen=bool(variant or answer_to("variant")),
            players=comma_list(players or []),
            numbers=numbers[0] if numbers else None,
            blanks=blanks,
            dates=dates,
            date=options.given_date(date),
        )
        with within(input_name(sheet)):
            return read_scorecard(lines, request)

    found = answering(read)
    take = take_past_games if found.are_past else take_current_game
    take(found, Taking(file, dry_run, force, as_json))


def _lines_of(sheet: Path, worksheet: str | None) -> list[str]:
    content = whole_input(sheet, limits.GAME_BYTES)
    with within(input_name(sheet)):
        if content.startswith(_ZIP_START) or sheet.suffix.lower() == ".xlsx":
            from golfcli.importing.workbook import worksheet_lines  # openpyxl is slow to import

            lines, hidden = worksheet_lines(content, worksheet)
            if hidden:
                tell("note", f"hidden, and left out: {listing(map(quoted, hidden))}")
            return lines
        if worksheet is not None:
            raise GolfError("only a workbook has worksheets", "leave out --worksheet")
        return split_lines(decode(content))
