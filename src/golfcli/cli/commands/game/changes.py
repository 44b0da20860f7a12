"""golf game fix, undo, revert, join, leave, rename, amend, extend and end"""

from pathlib import Path
from typing import Annotated

import typer

from golfcli import limits
from golfcli.cli import options
from golfcli.cli.announce import note_table_size, show_change, show_season_change, show_undone
from golfcli.cli.changing import change_game, changing
from golfcli.cli.command import Command, new_app
from golfcli.cli.past_games import chosen_game
from golfcli.errors import GolfError, NoGameError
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
from golfcli.game.file import load_game
from golfcli.game.model import Game
from golfcli.game.past import season_places, whole_season
from golfcli.game.players import find_player
from golfcli.game.records import rename_everywhere
from golfcli.game.standings import standings
from golfcli.output.reports import Change
from golfcli.prose.results.changes import (
    differences,
    effects_of_new_rules,
)
from golfcli.prose.results.outcome import score_list
from golfcli.rules.load import load
from golfcli.rules.stored import with_order
from golfcli.storage.atomic import real_path
from golfcli.text.english import counted
from golfcli.text.normalise import is_integer, read_integer

app = new_app()

_Player = Annotated[list[str], typer.Argument(metavar="NAME", help="The player.")]


def _one_name(words: list[str]) -> str:
    """A name that may have been typed with no quotes, such as Uncle Femi."""
    if any(word.endswith(",") or word in ("and", "&") for word in words[:-1]):
        raise GolfError("this looks like several players", "give one at a time, or quote the name")
    return " ".join(words)


@app.command("fix", cls=Command)
def fix(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[HOLE] ENTRY...", help="The hole's number, if it is not the last; then hands."
        ),
    ] = None,
    ender: options.Ender = None,
    penalties: options.Penalties = None,
    order: options.OrderOption = None,
    which: options.WhichGame = None,
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Correct a hole. Only what you name changes.

    \b
    Examples:
      golf game fix 1 "Bob: 4"
      golf game fix Bob 4
    """
    entries = list(words or ())
    number = read_integer(entries.pop(0)) if entries and is_integer(entries[0]) else None
    if not (entries or ender is not None or penalties):
        raise GolfError(
            "there is nothing to change", 'give an entry such as "Ann: 9", an ender or a penalty'
        )
    typed = Typed(entries, ender, penalties or (), order)

    def hole_in(game: Game) -> int:
        return max(len(game.holes), 1) if number is None else number

    def corrected(game: Game) -> Game:
        return replace_hole(game, hole_in(game), corrected_hole(game, hole_in(game), typed))

    before, game, details = change_game(file, corrected, which)
    hole = hole_in(game)
    was = score_list(standings(before).row(hole).scores)
    headline = f"Corrected hole {hole} (it was {was})"
    change = Change(game, headline, details, standings(game).row(hole))
    show_change(change, as_json, f"hole {hole}")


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
    before, game, _ = change_game(file, lambda game: undo_hole(game, hole))
    show_undone(before, game, hole, as_json)


@app.command("revert", cls=Command)
def revert(
    which: options.WhichGame = None,
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Take back the last change, of any kind. Twice is a redo.

    \b
    Example:
      golf game revert
    """
    with changing(file) as changes:
        chosen = chosen_game(file, which)
        reverted = changes.revert(None if which is None else chosen.path)
        # The game to show is the current one, if that changes; or else the only one that does.
        paths = [path for path in reverted.paths if path.name[0] != "." or path == file]
        shown = paths[0] if len(paths) == 1 or real_path(file) in map(real_path, paths) else None
        before = load_game(shown) if shown and shown.exists() else None
    headline = "Made the last change again" if reverted.is_redone else "Took back the last change"
    headline += f": {reverted.what}" if reverted.what else ""
    if shown is None or not shown.exists():
        details = [f"It had changed {counted(len(paths), 'game file')}."]
        show_season_change(whole_season(file), headline, details, as_json=as_json)
        return
    game = load_game(shown)
    details = [*chosen.details, *differences(before or game, game)]
    show_change(Change(game, headline, details), as_json)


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
    _, game, _ = change_game(file, lambda game: join_game(game, name, start))
    player = find_player(name, game.players)
    total = standings(game).totals[player]
    show_change(Change(game, f"{player} joins, with a total of {total}"), as_json)
    note_table_size(game)


@app.command("leave", cls=Command)
def leave(
    words: _Player, file: options.GameFile = options.DEFAULT_GAME, as_json: options.Json = False
) -> None:
    """Let a player go home. They stay on the scorecard, and cannot win.

    \b
    Example:
      golf game leave Cy
    """

    def without_them(game: Game) -> Game:
        return leave_game(game, find_player(_one_name(words), game.players, starts=True))

    _, game, _ = change_game(file, without_them)
    player = game.left[-1]
    total = standings(game).totals[player]
    show_change(Change(game, f"{player} leaves, with a total of {total}"), as_json)


@app.command("rename", cls=Command)
def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The player.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Their new name.")],
    which: options.WhichGame = None,
    in_season: Annotated[
        bool, typer.Option("--season", help="Rename them in every game of the season.")
    ] = False,
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Change a player's name, in a game or a season.

    \b
    Examples:
      golf game rename Bob Rob
      golf game rename Bob Rob --season
    """
    if in_season and which is not None:
        raise GolfError("--season is for every game, and --game for one", "keep one of them")
    if in_season:
        _rename_in_season(file, old, new, as_json)
        return

    def renamed(game: Game) -> Game:
        return rename_player(game, find_player(old, game.players, starts=True), new)

    before, game, details = change_game(file, renamed, which)
    was = find_player(old, before.players, starts=True)
    show_change(Change(game, f"{was} is now {new.strip()}", details), as_json)


def _rename_in_season(file: Path, old: str, new: str, as_json: bool) -> None:
    if not season_places(file):
        raise NoGameError(f"there is no game at {file}")
    with changing(file) as changes:
        was, games = rename_everywhere(changes, old, new)
    headline = f"{was} is now {new.strip()}, in {counted(games, 'game')}"
    show_season_change(whole_season(file), headline, as_json=as_json)


@app.command("amend", cls=Command)
def amend(
    variant: Annotated[str | None, options.variant_option("Replace the rules whole.")] = None,
    house: options.House = None,
    values: options.Values = None,
    holes: options.Holes = None,
    order: options.OrderOption = None,
    date: options.Date = None,
    which: options.WhichGame = None,
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Change the game's rules, its order or its date.

    Every hand that was given as cards is scored again. A new order is only for hands to come.

    \b
    Examples:
      golf game amend --house jokers=-5 --value Q=12
      golf game amend --game 1 --date 2024-01-05
    """
    house = options.with_holes(house, holes)
    day, has_new_rules = options.given_date(date), bool(variant or house or values)
    if not (day or order or has_new_rules):
        raise GolfError(
            "there is nothing to change",
            "give a house rule, a value, a variant, an order or a date; see golf game amend --help",
        )

    def amended(game: Game) -> Game:
        tables_order = order or game.rules.order
        if has_new_rules:
            base = with_the_length_of(game, load(variant)) if variant else game.rules
            game = amend_game(game, options.changed_rules(base, house, values))
        return game._replace(date=day or game.date, rules=with_order(game.rules, tables_order))

    before, game, details = change_game(file, amended, which)
    news = [f"The date is now {day}"] if day else []
    if order:
        news.append(f"From now on, a flat list of cards is read by {order}")
    if has_new_rules:
        news.append(f"The rules are now {game.rules.full_title}")
        details = [*details, *effects_of_new_rules(before, game)]
    show_change(Change(game, ". ".join(news), details), as_json)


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
    _, game, _ = change_game(file, lambda game: extend_game(game, holes))
    show_change(Change(game, f"Extended the game to {holes} holes"), as_json)


@app.command("end", cls=Command)
def end(file: options.GameFile = options.DEFAULT_GAME, as_json: options.Json = False) -> None:
    """Finish now. The leader wins.

    \b
    Example:
      golf game end
    """
    _, game, _ = change_game(file, end_game)
    show_change(Change(game, "Ended the game"), as_json)
