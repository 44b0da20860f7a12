"""golf game fix, undo, revert, join, leave, rename, amend, extend and end"""

from typing import Annotated

import typer

from golfcli import limits
from golfcli.cli import options
from golfcli.cli.announce import note_table_size, show_change, show_undone
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import tell_notes
from golfcli.errors import GolfError
from golfcli.game.edit import (
    amend_game,
    end_game,
    extend_game,
    join_game,
    leave_game,
    rename_player,
    replace_hole,
    undo_hole,
    with_the_length_of,
)
from golfcli.game.entering.hole import Typed, corrected_hole
from golfcli.game.model import Game
from golfcli.game.players import find_player
from golfcli.game.standings import standings
from golfcli.game.store import change_game, revert_game
from golfcli.output.reports import Change
from golfcli.prose.results.changes import differences, score_changes, unchanged_entries
from golfcli.prose.results.outcome import score_list
from golfcli.prose.rules.game import game_length
from golfcli.rules.load import load

app = new_app()

_Player = Annotated[list[str], typer.Argument(metavar="NAME", help="The player.")]


def _one_name(words: list[str]) -> str:
    """A name that may have been typed with no quotes, such as Uncle Femi."""
    if any(word.endswith(",") or word in ("and", "&") for word in words[:-1]):
        raise GolfError("this looks like several players", "give one at a time, or quote the name")
    return " ".join(words)


@app.command("fix", cls=Command)
def fix(
    hole: Annotated[int, typer.Argument(metavar="HOLE", help="The hole's number.")],
    entries: options.Entries = None,
    ender: options.Ender = None,
    penalties: options.Penalties = None,
    order: options.OrderOption = None,
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Correct a hole. Only what you name changes.

    \b
    Example:
      golf game fix 1 "Bob: 4"
    """
    if not (entries or ender is not None or penalties):
        raise GolfError(
            "there is nothing to change", 'give an entry such as "Ann: 9", an ender or a penalty'
        )
    typed = Typed(entries or (), ender, penalties or (), order)

    def corrected(game: Game) -> Game:
        entered = corrected_hole(game, hole, typed)
        tell_notes(*entered.notes)
        return replace_hole(game, hole, entered.hole)

    before, game = change_game(file, corrected)
    was = score_list(standings(before).row(hole).scores)
    headline = f"Corrected hole {hole} (it was {was})"
    show_change(Change(game, headline, row=standings(game).row(hole)), as_json, f"hole {hole}")


@app.command("undo", cls=Command)
def undo(
    hole: Annotated[
        int | None, typer.Argument(metavar="[HOLE]", help="The hole's number. Default: the last.")
    ] = None,
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Take off a hole, and show what it was.

    Any later holes move up. revert brings the hole back.

    \b
    Examples:
      golf game undo
      golf game undo 1
    """
    before, game = change_game(file, lambda game: undo_hole(game, hole))
    show_undone(before, game, hole, as_json)


@app.command("revert", cls=Command)
def revert(file: options.GameFile = options.DEFAULT_GAME, as_json: options.Json = False) -> None:
    """Take back the last change. Twice is a redo.

    \b
    Example:
      golf game revert
    """
    before, game = revert_game(file)
    details = list(differences(before, game))
    show_change(Change(game, "Took back the last change", details), as_json)


@app.command("join", cls=Command)
def join_command(
    words: _Player,
    start: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=-limits.NUMBER,
            max=limits.NUMBER,
            help="One figure for all the holes missed.",
        ),
    ] = None,
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Seat a late arrival, or bring a player back.

    Each missed hole costs that hole's highest score.

    \b
    Example:
      golf game join Dee
    """
    name = _one_name(words)
    _, game = change_game(file, lambda game: join_game(game, name, start))
    player = find_player(name, game.players)
    total = standings(game).totals[player]
    show_change(Change(game, f"{player} joins, with a total of {total}"), as_json)
    note_table_size(game)


@app.command("leave", cls=Command)
def leave(
    words: _Player, file: options.GameFile = options.DEFAULT_GAME, as_json: options.Json = False
) -> None:
    """Let a player go home. They stay on the card, and cannot win.

    \b
    Example:
      golf game leave Cy
    """

    def without_them(game: Game) -> Game:
        return leave_game(game, find_player(_one_name(words), game.players, starts=True))

    _, game = change_game(file, without_them)
    player = game.left[-1]
    total = standings(game).totals[player]
    show_change(Change(game, f"{player} leaves, with a total of {total}"), as_json)


@app.command("rename", cls=Command)
def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The player.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Their new name.")],
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Change a player's name, everywhere in the game.

    \b
    Example:
      golf game rename Bob Rob
    """

    def renamed(game: Game) -> Game:
        return rename_player(game, find_player(old, game.players, starts=True), new)

    before, game = change_game(file, renamed)
    was = find_player(old, before.players, starts=True)
    show_change(Change(game, f"{was} is now {new.strip()}"), as_json)


@app.command("amend", cls=Command)
def amend(
    variant: Annotated[str | None, options.variant_option("Replace the rules whole.")] = None,
    house: options.House = None,
    values: options.Values = None,
    holes: options.Holes = None,
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Add to the game's rules, and score its layouts again.

    \b
    Example:
      golf game amend --house jokers=-5 --value Q=12
    """
    house = options.with_holes(house, holes)
    if not (variant or house or values):
        raise GolfError(
            "there is nothing to change",
            "give a house rule, a value or a variant; see golf game amend --help",
        )

    def amended(game: Game) -> Game:
        base = with_the_length_of(game, load(variant)) if variant else game.rules
        return amend_game(game, options.changed_rules(base, house, values))

    before, game = change_game(file, amended)
    details = list(score_changes(before, game)) or ["No score changed."]
    if game_length(before.rules) != game_length(game.rules):
        details.append(
            f"The game's length changes from {game_length(before.rules)} "
            f"to {game_length(game.rules)}."
        )
    details += unchanged_entries(game)
    show_change(Change(game, f"The rules are now {game.rules.full_title}", details), as_json)


@app.command("extend", cls=Command)
def extend(
    holes: Annotated[int, typer.Argument(metavar="HOLES", help="The new length, in all.")],
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Make the game longer.

    \b
    Example:
      golf game extend 18
    """
    _, game = change_game(file, lambda game: extend_game(game, holes))
    show_change(Change(game, f"Extended the game to {holes} holes"), as_json)


@app.command("end", cls=Command)
def end(file: options.GameFile = options.DEFAULT_GAME, as_json: options.Json = False) -> None:
    """Finish now. The leader wins.

    \b
    Example:
      golf game end
    """
    _, game = change_game(file, end_game)
    show_change(Change(game, "Ended the game"), as_json)
