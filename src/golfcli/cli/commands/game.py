"""golf game"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from golfcli.cli import options
from golfcli.cli.command import Command, new_group
from golfcli.cli.errors import tell
from golfcli.errors import GolfError
from golfcli.game.edit import (
    add_hole,
    check_unfinished,
    extend_game,
    hole_numbered,
    new_game,
    replace_hole,
    undo_hole,
)
from golfcli.game.entries import read_entries, seat, split_entries
from golfcli.game.hole import Hole, HoleScore, read_ender, read_hole
from golfcli.game.players import check_players
from golfcli.game.standings import Game
from golfcli.game.store import change_game, create_game, load_game
from golfcli.output import markdown
from golfcli.output.csv import csv_row
from golfcli.output.json import to_json
from golfcli.output.json_game import game_data
from golfcli.output.scorecard import Sheet, blank_card, scorecard
from golfcli.output.terminal.scorecard import card_lines, hole_lines
from golfcli.output.terminal.screen import Screen
from golfcli.prose.play import check_table_size
from golfcli.prose.results import score_list
from golfcli.text.normalise import printable

_BLANK_PLAYERS = 4

app = new_group(
    "game",
    """Keep the scorecard for a game.

    \b
    Example:
      golf game new Ann Bob
      golf game add "Ann: 7H 7S K Q 2 5" "Bob: 9"
    """,
)

GameFile = Annotated[
    Path,
    typer.Option(metavar="PATH", envvar="GOLF_GAME", readable=False, help="The game's file."),
]
_DEFAULT_FILE = Path("golf-game.toml")
Names = Annotated[
    list[str] | None, typer.Argument(metavar="NAME...", help="The players, in seat order.")
]


def _show_change(headline: str, game: Game, hole: HoleScore | None = None, number: int = 0) -> None:
    """Say what was done, show the hole that it was done to, and then the card."""
    screen = Screen()
    lines = screen.title(headline)
    if hole:
        lines += hole_lines(screen, hole, game.rules, f"hole {number}")
    screen.show([*lines, screen.text(""), *card_lines(screen, scorecard(game))])


def _print_sheet(sheet: Sheet, output: str, *, blank: bool = False) -> None:
    if output == "markdown":
        print(markdown.card_page(sheet), end="")
    elif output == "csv":
        for text in sheet.heading if blank else ():
            print(csv_row([text]))
        print(csv_row(["Hole", *sheet.players]))
        for row in sheet.rows:
            print(csv_row([row.label, *row.cells]))
    else:
        screen = Screen()
        screen.show(card_lines(screen, sheet, blank=blank))


@app.command("new", cls=Command)
def new(
    names: Names = None,
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
    file: GameFile = _DEFAULT_FILE,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing game.")] = False,
) -> None:
    """Start a game. The first player named deals first.

    \b
    Example:
      golf game new Ann Bob Cy -v six --house jokers
    """
    game = new_game(options.chosen_rules(variant, house, values), check_players(names or []))
    create_game(file, game, force=force)
    try:
        check_table_size(len(game.players), game.rules)
    except GolfError as error:
        tell("note", f"{error.message}; the scoring works all the same")
    _show_change(f"Started a game in {printable(str(file))}", game)


@app.command("add", cls=Command)
def add(
    entries: options.Entries = None,
    ender: options.Ender = None,
    order: options.OrderOption = None,
    file: GameFile = _DEFAULT_FILE,
) -> None:
    """Enter the next hole: a layout or a total for each player.

    \b
    Examples:
      golf game add "Ann: 7H 7S K Q 2 5" "Bob: 9" "Cy: -2"
      golf game add 12 0 -2 --ender Cy
    """

    def with_next_hole(game: Game) -> Game:
        check_unfinished(game)
        return add_hole(
            game,
            read_hole(
                split_entries(entries or [], game.rules),
                ender,
                game.players,
                game.rules,
                order or "columns",
            ),
        )

    _, game = change_game(file, with_next_hole)
    last = len(game.holes)
    _show_change(f"Added hole {last}", game, game.scored(last), last)


@app.command("fix", cls=Command)
def fix(
    hole: Annotated[int, typer.Argument(metavar="HOLE", help="The hole's number.")],
    entries: options.Entries = None,
    ender: options.Ender = None,
    order: options.OrderOption = None,
    file: GameFile = _DEFAULT_FILE,
) -> None:
    """Correct a hole. Only what you name changes.

    \b
    Example:
      golf game fix 1 "Bob: 4"
    """
    if not entries and ender is None:
        raise GolfError("there is nothing to change", 'give an entry such as "Ann: 9", or --ender')

    def corrected(game: Game) -> Game:
        old = hole_numbered(game, hole)
        read = read_entries(
            seat(split_entries(entries or [], game.rules), game.players, partial=True),
            game.rules,
            order or "columns",
        )
        ended = old.ender if ender is None else read_ender(ender, game.players, game.rules)
        return replace_hole(game, hole, Hole({**old.entries, **read}, ended))

    before, game = change_game(file, corrected)
    was = score_list(before.scored(hole).scores)
    _show_change(f"Corrected hole {hole} (it was {was})", game, game.scored(hole), hole)


@app.command("undo", cls=Command)
def undo(file: GameFile = _DEFAULT_FILE) -> None:
    """Take off the last hole, and show what it was.

    \b
    Example:
      golf game undo
    """
    before, game = change_game(file, undo_hole)
    last = len(before.holes)
    _show_change(f"Took off hole {last}, which was:", game, before.scored(last), last)


@app.command("extend", cls=Command)
def extend(
    holes: Annotated[int, typer.Argument(metavar="HOLES", help="The new length, in all.")],
    file: GameFile = _DEFAULT_FILE,
) -> None:
    """Make the game longer.

    \b
    Example:
      golf game extend 18
    """
    _, game = change_game(file, lambda game: extend_game(game, holes))
    _show_change(f"Extended the game to {holes} holes", game)


@app.command("show", cls=Command)
def show(
    file: GameFile = _DEFAULT_FILE,
    output: Annotated[
        Literal["text", "json", "csv", "markdown"] | None, options.format_option()
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Show the scorecard.

    \b
    Example:
      golf game show --format markdown
    """
    chosen = options.chosen_format(output, as_json)
    game = load_game(file)
    if chosen == "json":
        print(to_json(game_data(game)))
    else:
        _print_sheet(scorecard(game), chosen)


@app.command("blank", cls=Command)
def blank(
    names: Names = None,
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
    output: Annotated[Literal["text", "markdown", "csv"] | None, options.format_option()] = None,
) -> None:
    """Print an empty card to fill in by hand.

    \b
    Example:
      golf game blank Ann Bob Cy --house jokers
    """
    players = check_players(names, fewest=1) if names else ("",) * _BLANK_PLAYERS
    game = new_game(options.chosen_rules(variant, house, values), players)
    _print_sheet(blank_card(game), output or "text", blank=True)
