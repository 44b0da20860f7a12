"""golf game again, stats and import"""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from golfcli.cli import options
from golfcli.cli.announce import show_started
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import BAD_INPUT, after_saving, report, tell
from golfcli.cli.export import write_output
from golfcli.cli.input import all_lines, input_name
from golfcli.errors import GolfError, NoGameError, within
from golfcli.game.model import Game
from golfcli.game.season import season
from golfcli.game.standings import standings
from golfcli.game.store import (
    PAST_GAMES,
    Replaced,
    add_past_games,
    create_game,
    load_game,
    play_again,
)
from golfcli.importing.games import imported_game
from golfcli.importing.sheet import read_sheet
from golfcli.output.json.game import game_data
from golfcli.output.json.score import to_json
from golfcli.output.season import record_data, season_csv, season_markdown, season_tables
from golfcli.output.terminal.lists import number_table
from golfcli.output.terminal.screen import HEADING, Screen
from golfcli.prose.results.outcome import score_list
from golfcli.rules.load import holds_a_game
from golfcli.storage.toml import reading
from golfcli.text.english import counted, listing
from golfcli.text.normalise import printable

app = new_app()


@app.command("again", cls=Command)
def again(file: options.GameFile = options.DEFAULT_GAME, as_json: options.Json = False) -> None:
    """Keep this game in golf-games, and start the next like it.

    \b
    Example:
      golf game again
    """
    old, game, archived = play_again(file)
    unended = archived and not standings(old).ending
    details = ["It was not finished, so it counts as nobody's win."] * bool(unended)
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
    chosen = options.chosen_format(output, as_json, path=path, lacking=["html"])
    usual = [place for place in (file, file.parent / PAST_GAMES) if os.path.lexists(place)]
    files = _game_files(places or usual)
    if not any(map(os.path.lexists, files)):
        raise NoGameError(f"there is no game at {listing(places or [file], 'or')}")
    errors: list[GolfError] = []
    records = season(_games_in(files, errors))
    if chosen == "json":
        text = to_json({"players": list(map(record_data, records))}) + "\n"
    elif chosen == "text":
        screen, lines = Screen(for_file=path is not None), []
        for variant, rows in season_tables(records):
            lines += [screen.text(""), screen.text(variant, HEADING), *number_table(screen, rows)]
        text = screen.render(lines[1:] or screen.paragraph("No hole has been played yet.")) + "\n"
    else:
        text = season_csv(records) if chosen == "csv" else season_markdown(records)
    write_output(text, path, chosen)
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
        found = read_sheet(lines)
        notes = list(found.notes)
        games = [
            imported_game(tally, rules, notes, running=running, past=found.by_game)
            for tally in found.tallies
        ]
    if found.by_game:
        paths = add_past_games(file, games, force=force)
        with after_saving("each game"):
            _show_past_games(games, paths, notes, as_json)
        return
    game, replaced = create_game(file, games[0], force=force)
    read = f"Read {counted(len(game.holes), 'hole')} for {listing(game.players)}."
    show_started(game, file, replaced, as_json, [read, *map(printable, notes)])


def _show_past_games(games: list[Game], paths: list[Path], notes: list[str], as_json: bool) -> None:
    saved = list(zip(games, paths, strict=True))
    if as_json:
        print(
            to_json({"games": [game_data(g) | {"file": str(p)} for g, p in saved], "change": notes})
        )
        return
    screen = Screen()
    lines = screen.title(printable(f"Read {counted(len(games), 'game')} into {paths[0].parent}"))
    for number, game in enumerate(games, 1):
        totals = score_list(standings(game).totals)
        lines += screen.paragraph(
            f"{game.date or f'Game {number}'}, {counted(len(game.holes), 'hole')}: {totals}"
        )
    screen.show(lines + [line for note in notes for line in screen.paragraph(printable(note))])
