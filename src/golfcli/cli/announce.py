"""Showing what a command has just done to a game."""

from collections.abc import Sequence
from pathlib import Path

from golfcli.cli import options
from golfcli.cli.errors import after_saving, tell
from golfcli.errors import GolfError
from golfcli.game.model import Game
from golfcli.game.past import Kept
from golfcli.game.period import in_order
from golfcli.game.standings import standings
from golfcli.output.reports import Change, SeasonChange
from golfcli.prose.results.changes import hole_outcome
from golfcli.prose.rules.setup import check_table_size


def show_change(change: Change, as_json: bool = False, saved: str = "the change") -> None:
    with after_saving(saved):
        print(options.chosen_format(as_json=as_json).change(change), end="")


def show_added(game: Game, as_json: bool = False, *, briefly: bool = False) -> None:
    """With `briefly`, the whole scorecard is shown only once the game is over."""
    now, number = standings(game), len(game.holes)
    row = now.row(number)
    headline = f"Added hole {number}. {hole_outcome(row, game.rules)}"
    change = Change(game, headline, row=row, is_brief=briefly and not now.ending)
    show_change(change, as_json, saved=f"hole {number}")


def show_undone(before: Game, game: Game, number: int | None = None, as_json: bool = False) -> None:
    number = number or len(before.holes)
    moved = ", and moved the later holes up. It" if number < len(before.holes) else ", which"
    headline = f"Took off hole {number}{moved} was:"
    show_change(Change(game, headline, row=standings(before).row(number)), as_json)


def show_started(
    game: Game,
    path: Path,
    archived: Path | None,
    as_json: bool = False,
    details: Sequence[str] = (),
) -> None:
    if archived:
        details = [f"The last game is kept as {archived}.", *details]
    note_table_size(game)
    show_change(Change(game, f"Started a game in {path}", details), as_json, saved="the new game")


def show_season_change(
    season: Sequence[Kept], headline: str, details: Sequence[str] = (), *, as_json: bool
) -> None:
    games, _ = in_order(season)
    change = SeasonChange(games, headline, details)
    with after_saving("the change"):
        print(options.chosen_format(as_json=as_json).season_change(change), end="")


def note_table_size(game: Game) -> None:
    try:
        check_table_size(len(game.players) - len(game.left), game.rules)
    except GolfError as error:
        tell("note", f"{error.message}; the scoring works all the same")
