"""golf game import"""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from golfcli.cli import options
from golfcli.cli.announce import show_change, show_started
from golfcli.cli.arrivals import Arrivals, Taking
from golfcli.cli.changing import changing
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import after_saving
from golfcli.cli.past_games import game_command
from golfcli.cli.sheet_input import SheetInput, SheetRequest
from golfcli.errors import GolfError
from golfcli.game.past import home_of
from golfcli.game.store import Changes
from golfcli.importing.games import Blanks
from golfcli.importing.numbers import Numbers
from golfcli.importing.scorecard import Imported
from golfcli.importing.sheets import Answers
from golfcli.output.reports import Change, ImportedGames
from golfcli.prose.results.season import in_a_line
from golfcli.questions import about, answering
from golfcli.text.dates import DateOrder
from golfcli.text.english import counted, listing
from golfcli.text.normalise import comma_list

app = new_app()


def _flag(name: str, about: str) -> object:
    return typer.Option(name, help=about)


@app.command("import", cls=Command)
def import_command(
    sheets: Annotated[
        list[Path],
        typer.Argument(metavar="SHEET...", readable=False, help="CSV, TSV, Markdown or .xlsx."),
    ],
    worksheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which of a workbook's worksheets to read.")
    ] = None,
    per_hole: Annotated[
        bool, _flag("--per-hole", "The sheet holds a score for each hole.")
    ] = False,
    running: Annotated[bool, _flag("--running", "The sheet holds running totals.")] = False,
    totals: Annotated[
        bool, _flag("--totals", "Each row holds the totals of a whole game.")
    ] = False,
    blanks: Annotated[
        Blanks | None, typer.Option(case_sensitive=False, help="What a blank cell stands for.")
    ] = None,
    dates: Annotated[
        DateOrder | None, typer.Option(case_sensitive=False, help="How 05/01/2024 is meant.")
    ] = None,
    players: options.OnlyPlayers = None,
    replace: Annotated[bool, _flag("--replace", "Drop games that it no longer holds.")] = False,
    add: Annotated[bool, _flag("--add", "Keep both the old games and the new.")] = False,
    name: Annotated[
        str | None,
        typer.Option("--as", metavar="NAME", help="Which sheet this is. Default: SHEET."),
    ] = None,
    dry_run: Annotated[bool, _flag("--dry-run", "Show what would be read; save nothing.")] = False,
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
    holes: options.Holes = None,
    date: options.Date = None,
    file: options.GameFile = options.DEFAULT_GAME,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Read scorecards that were kept elsewhere.

    One game becomes the current one. Several, or dated ones, go to golf-games.

    \b
    Examples:
      golf game import scores.csv -v nine
      golf game import scores.csv --replace
    """
    flags: dict[Numbers, bool] = {"per-hole": per_hole, "running": running, "totals": totals}
    numbers = [flag for flag in flags if flags[flag]]
    for rivals in (numbers, ["replace", "add"] if replace and add else []):
        if len(rivals) > 1:
            raise GolfError(f"--{rivals[0]} and --{rivals[1]} disagree", "keep one of them")
    house, values = comma_list(options.with_holes(house, holes)), comma_list(values or [])
    request = SheetRequest(
        given=Answers(variant, house, values, next(iter(numbers), None), blanks, dates),
        players=comma_list(players or []),
        date=options.given_date(date),
        worksheet=worksheet,
        name=name,
        as_past=len(sheets) > 1,
    )
    inputs = [SheetInput(sheet, request) for sheet in sheets]

    def take_all() -> tuple[Arrivals, list[Imported]]:
        found: dict[str, Imported] = {}
        how = Taking(replace, add, force or dry_run)
        with nullcontext(Changes(file, "")) if dry_run else changing(file) as changes:
            arrivals = Arrivals(changes, how)
            for each in inputs:
                with about(str(each.path)):
                    own_name, imported = each.read(arrivals)
                    if own_name in found:
                        raise GolfError(
                            f"two sheets are called {own_name}", "import them one at a time"
                        )
                    found[own_name] = imported
                    arrivals.take(own_name, imported)
        return arrivals, list(found.values())

    _show(*answering(take_all), file, dry_run, as_json)


def _show(
    arrivals: Arrivals, found: list[Imported], file: Path, dry_run: bool, as_json: bool
) -> None:
    details = [line for each in found for line in each.report]
    for game, path, *_ in arrivals.dropped:
        details.append(f"{'Would drop' if dry_run else 'Dropped'} {in_a_line(game)}")
        details += [] if dry_run else [game_command(file, "restore", path)]
    for game, path, _ in arrivals.arrived:
        if game.dropped:
            details.append(f"{in_a_line(game)} was dropped, and stays out. To put it back:")
            details.append(game_command(file, "restore", path))
    if arrivals.is_a_new_season and not dry_run:
        details.append(f"This starts a new season, in {home_of(file).absolute()}.")
    if found[0].are_past:
        imported = ImportedGames(arrivals.arrived, not dry_run, details)
        with after_saving("each game"):
            print(options.chosen_format(as_json=as_json).imported(imported), end="")
        return
    [(game, path, outcome)], [read] = arrivals.arrived, found[0].games
    details.insert(0, f"Read {counted(len(read.holes), 'hole')} for {listing(read.players)}.")
    headlines = {
        "unchanged": f"The season has this game already, in {path}",
        "replaced": f"The game in {path} has grown",
    }
    if dry_run:
        show_change(Change(read, "Nothing is saved by this dry run", details), as_json)
    elif outcome in headlines:
        show_change(Change(game, headlines[outcome], details), as_json)
    else:
        show_started(game, file, arrivals.put_aside, as_json, details)
