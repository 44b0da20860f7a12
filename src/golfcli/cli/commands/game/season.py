"""golf game again and stats"""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from golfcli.cli import options
from golfcli.cli.announce import show_started
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import BAD_INPUT, report, tell
from golfcli.cli.export import write_output
from golfcli.errors import GolfError, NoGameError
from golfcli.game.file import load_game
from golfcli.game.model import Game
from golfcli.game.past import PAST_GAMES
from golfcli.game.season import season
from golfcli.game.standings import standings
from golfcli.game.store import Replaced, play_again
from golfcli.rules.load import holds_a_game
from golfcli.storage.toml import reading
from golfcli.text.english import listing

app = new_app()


@app.command("again", cls=Command)
def again(file: options.GameFile = options.DEFAULT_GAME, as_json: options.Json = False) -> None:
    """Keep this game in golf-games, and start the next like it.

    \b
    Example:
      golf game again
    """
    old, game, archived = play_again(file)
    details = []
    if archived and not standings(old).ending:
        details.append("It was not finished, so it counts as nobody's win.")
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
    chosen = options.chosen_format(output, as_json, path)
    usual = [place for place in (file, file.parent / PAST_GAMES) if os.path.lexists(place)]
    files = _game_files(places or usual)
    if not any(map(os.path.lexists, files)):
        raise NoGameError(f"there is no game at {listing(places or [file], 'or')}")
    errors: list[GolfError] = []
    records = season(_games_in(files, errors))
    write_output(chosen.stats(records), path, chosen)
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
