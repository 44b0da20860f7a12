"""golf game new, again, play, add, show, rules and blank"""

import io
import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from golfcli.cards.layout import Order
from golfcli.cli import options
from golfcli.cli.announce import show_added, show_started
from golfcli.cli.changing import change_game, changing
from golfcli.cli.command import Command, new_app
from golfcli.cli.export import write_output
from golfcli.cli.fixes import for_this_game
from golfcli.cli.hole_input import read_hole_entries, with_next_hole
from golfcli.cli.input import is_typed
from golfcli.cli.pages import chosen_page, question_under
from golfcli.cli.past_games import chosen_game
from golfcli.cli.prompt.asking import Quit, typed_line
from golfcli.cli.prompt.open_hole import last_touched
from golfcli.cli.prompt.prompter import Prompter
from golfcli.errors import GameExistsError, GolfError
from golfcli.game.edit import hole_numbered, new_game
from golfcli.game.entering.hole import Typed
from golfcli.game.entries import Labelled
from golfcli.game.file import load_game, must_exist
from golfcli.game.model import Game
from golfcli.game.players import check_players, name_key, typed_names
from golfcli.game.standings import standings
from golfcli.game.store import holds_a_finished_game
from golfcli.output.reports import HoleOnCard
from golfcli.output.scorecard import blank_card, scorecard
from golfcli.output.terminal.prompt import say, show_card
from golfcli.questions import Choice, Question, ask
from golfcli.reading.record import ReadOptions
from golfcli.rules.change import is_played_by
from golfcli.rules.find import as_path
from golfcli.rules.load import load
from golfcli.rules.stored import with_order
from golfcli.text.english import counted, listing
from golfcli.text.normalise import comma_list

_BLANK_PLAYERS = 4
_HOURS_OF_AN_EVENING = 12

app = new_app()


@app.command("new", cls=Command)
def new(
    names: options.Names = None,
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
    holes: options.Holes = None,
    order: options.OrderOption = None,
    date: options.Date = None,
    file: options.GameFile = options.DEFAULT_GAME,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Start a game. The first player named deals first.

    \b
    Example:
      golf game new Ann Bob Cy -v six --house jokers
    """
    variant, names = _variant_and_names(variant, names)
    rules = options.chosen_rules(variant, options.with_holes(house, holes), values)
    game = new_game(with_order(rules, order), _players(names))
    _start(game._replace(date=options.given_date(date)), file, force, as_json)


def _start(game: Game, file: Path, force: bool, as_json: bool = False) -> Game:
    with changing(file) as changes:
        game, archived = changes.start(game, force=force)
    show_started(game, file, archived, as_json)
    return game


@app.command("again", cls=Command)
def again(
    names: options.Names = None,
    variant: Annotated[str | None, options.variant_option("Play by these rules instead.")] = None,
    house: options.House = None,
    values: options.Values = None,
    holes: options.Holes = None,
    order: options.OrderOption = None,
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Keep this game in golf-games, and start the next.

    The players and the rules stay as they were, unless you give others.

    \b
    Examples:
      golf game again
      golf game again Ann Bob Dee -v nine
    """
    variant, names = _variant_and_names(variant, names)
    players = _players(names) if names else None

    def next_game(old: Game) -> Game:
        base = load(variant) if variant else old.rules
        rules = options.changed_rules(base, options.with_holes(house, holes), values)
        game = new_game(with_order(rules, order or old.rules.order), players or old.players)
        return game._replace(own_length=game.own_length or (old.own_length and not variant))

    must_exist(file)
    with changing(file) as changes:
        old = changes.game_at(file)
        game, archived = changes.start(next_game(old), force=True)
    details = []
    if archived and not standings(old).ending:
        details.append("It was not finished, so it counts as nobody's win.")
    show_started(game, file, archived, as_json, details)


def _variant_and_names(
    variant: str | None, names: list[str] | None
) -> tuple[str | None, list[str]]:
    """Two names are two players, even if one is Pablo, since a game takes two."""
    if names and len(typed_names(names)) == 2:
        return variant, names
    return options.variant_and_arguments(variant, names)


def _players(names: list[str], fewest: int = 2) -> tuple[str, ...]:
    return check_players(typed_names(names), fewest)


@app.command("play", cls=Command)
def play_command(
    context: typer.Context,
    names: options.Names = None,
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
    holes: options.Holes = None,
    order: options.OrderOption = None,
    file: options.GameFile = options.DEFAULT_GAME,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Start or resume a game, and ask for the hands of each hole.

    \b
    Example:
      golf game play Ann Bob Cy
    """
    variant, names = _variant_and_names(variant, names)
    house = options.with_holes(house, holes)
    with _prompting(file, as_json):
        force = force or (bool(names) and _is_left_behind(file, names))
        if force or not os.path.lexists(file) or (names and holds_a_finished_game(file)):
            if not names and not is_typed(None):
                load_game(file)  # which says that there is none
            rules = options.chosen_rules(variant, house, values)
            players = _players(names or _asked_names())
            game = _start(new_game(with_order(rules, order), players), file, force)
            order = None  # which the game now holds, and amend may change
        else:
            game = load_game(file)
            _check_same_game(game, file, names, variant, house, values)
            show_card(game)
        if not standings(game).ending:
            say(f"Type a hand, or several by name: {_example_line(game)}. help lists the rest.")
        _prompter(context, file, order).play_evening()
    if as_json:
        print(options.chosen_format(as_json=True).card(scorecard(load_game(file))), end="")


def _prompter(context: typer.Context, file: Path, order: Order | None) -> Prompter:
    """A prompt that is handed every command beside the one that is running."""
    game_group: Any = context.parent and context.parent.command
    return Prompter(file, order, game_group.commands)


def _example_line(game: Game) -> str:
    first, *_, last = standings(game).in_play
    return f"{first} 9 {last} 4 out"


def _asked_names() -> list[str]:
    line = typed_line("Who is playing, in seat order?")
    return [line] if "," in line else line.split()


def _are_seated(names: list[str], game: Game) -> bool:
    return set(map(name_key, typed_names(names))) <= set(map(name_key, game.players))


def _is_left_behind(file: Path, names: list[str]) -> bool:
    """Whether these players have an unfinished game from another day, and want to leave it."""
    if not (is_typed(None) and file.exists()):
        return False
    hours = (time.time() - last_touched(file)) / 3600
    if hours < _HOURS_OF_AN_EVENING:
        return False
    game = load_game(file)
    if standings(game).ending or not _are_seated(names, game):
        return False
    played = counted(len(game.holes), "hole")
    choices = [
        Choice("go on", f"go on with it, after {played}"),
        Choice("start", "keep it in the season as it is, and start the next"),
    ]
    message = f"the game between {listing(game.players)} has waited for {hours:.0f} hours"
    return ask(Question(message, choices)) == "start"


def _check_same_game(
    game: Game,
    file: Path,
    names: list[str] | None,
    variant: str | None,
    house: list[str],
    values: list[str] | None,
) -> None:
    """What is asked for must be the game that is there, since that is the one to be resumed."""
    if names and not _are_seated(names, game):
        raise GameExistsError(f"the game at {file} is between {listing(game.players)}")
    asked = options.chosen_rules(variant or str(file.absolute()), house, values)
    if not is_played_by(game.rules, asked):
        raise GolfError(
            f"the game at {file} has other rules: {game.rules.full_title}",
            "resume it with no rules given, or change them with golf game amend",
        )


@contextmanager
def _prompting(file: Path, as_json: bool) -> Iterator[None]:
    """Leave a conversation cleanly. With JSON to come, the conversation goes to stderr."""
    if isinstance(sys.stdin, io.TextIOWrapper) and not is_typed(None):
        sys.stdin.reconfigure(encoding="utf-8")  # as any other pipe is read, even on Windows
    with redirect_stdout(sys.stderr) if as_json else nullcontext():
        try:
            yield
        except (Quit, KeyboardInterrupt) as reason:
            if holds_a_finished_game(file):
                say(for_this_game("The game is saved. golf game again starts the next."))
            elif os.path.lexists(file):
                say(for_this_game("Every finished hole is saved. golf game play goes on."))
            if isinstance(reason, KeyboardInterrupt):
                raise


@app.command("add", cls=Command)
def add(
    context: typer.Context,
    entries: options.Entries = None,
    ender: options.Ender = None,
    penalties: options.Penalties = None,
    cards: options.CardColumns = None,
    name: options.NameColumn = None,
    order: options.OrderOption = None,
    file: options.GameFile = options.DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """Enter the next hole: a hand for each player.

    With no entries, it asks for them, or reads standard input. NAME: - sits the hole out.

    \b
    Examples:
      golf game add "Ann: 7H 7S K Q 2 5" "Bob: 9" "Cy: -2"
      golf game add an 77kq25 bob 4 cy 13
      golf game add 12 0 -2 --out Cy
    """
    if entries and (cards or name):
        raise GolfError("columns are named, but no table is read", "pipe one in, with no entries")
    if not (entries or cards or name) and is_typed(None):
        game = None
        with _prompting(file, as_json):
            game = _prompter(context, file, order).play_hole(ender, penalties or ())
    else:
        typed = Typed(entries or _piped_entries(file, cards, name), ender, penalties or (), order)
        game = change_game(file, partial(with_next_hole, typed=typed)).game
    if game:
        show_added(game, as_json)


def _piped_entries(file: Path, cards: list[str] | None, name: str | None) -> Sequence[Labelled]:
    game = load_game(file)
    columns = comma_list(cards or [])
    how = ReadOptions(game.rules, is_hole=True, cards=columns, name=name, players=game.players)
    return read_hole_entries(None, how)


@app.command("show", cls=Command)
def show(
    hole: Annotated[
        int | None, typer.Argument(metavar="[HOLE]", help="Show this hole's cards instead.")
    ] = None,
    running: Annotated[bool, typer.Option("--running", help="Show running totals.")] = False,
    which: options.WhichGame = None,
    file: options.GameFile = options.DEFAULT_GAME,
    output: Annotated[str | None, options.format_option("card")] = None,
    as_json: options.Json = False,
    path: Annotated[Path | None, options.output_option("card")] = None,
) -> None:
    """Show the scorecard, or one hole.

    \b
    Examples:
      golf game show --running
      golf game show --game 1
      golf game show --output scores.html
    """
    chosen = options.chosen_format(output, as_json, path)
    source = chosen_game(file, which).path
    game = load_game(source)
    if hole is not None and running:
        raise GolfError("one hole has no running totals", "leave out the hole's number")
    if hole is None:
        text = chosen.card(scorecard(game, running=running))
    else:
        hole_numbered(game, hole)
        text = chosen.hole_on_card(HoleOnCard(hole, standings(game).row(hole), game.rules))
    write_output(text, path, chosen, like=source)


@app.command("rules", cls=Command)
def game_rules_command(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD]...", help="A question, in your own words.")
    ] = None,
    short: options.Short = False,
    section: options.PageSection = None,
    file: options.GameFile = options.DEFAULT_GAME,
    output: options.PageFormat = None,
    as_json: options.Json = False,
    path: options.PageFile = None,
) -> None:
    """Print this game's own rules, or answer a question.

    \b
    Example:
      golf game rules twos
    """
    chosen = options.chosen_format(output, as_json, path)
    game = load_game(file)
    question = question_under(game.rules, words or (), game.players)
    page = chosen_page(game.rules, [as_path(file)], question, short, section)
    write_output(chosen.page(page), path, chosen)


@app.command("blank", cls=Command)
def blank(
    names: options.Names = None,
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
    holes: options.Holes = None,
    output: Annotated[str | None, options.format_option("blank_card")] = None,
    path: Annotated[Path | None, options.output_option("blank_card")] = None,
) -> None:
    """Print an empty scorecard to fill in by hand.

    \b
    Example:
      golf game blank Ann Bob Cy --house jokers
    """
    variant, names = _variant_and_names(variant, names)
    chosen = options.chosen_format(output, path=path)
    players = _players(names, fewest=1) if names else ("",) * _BLANK_PLAYERS
    rules = options.chosen_rules(variant, options.with_holes(house, holes), values)
    write_output(chosen.blank_card(blank_card(new_game(rules, players))), path, chosen)
