"""Making a command's change to the season, under the name by which revert will tell of it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from golfcli.cli.errors import tell_notes
from golfcli.cli.invocation import CURRENT
from golfcli.cli.past_games import chosen_game
from golfcli.game import store
from golfcli.game.file import must_exist
from golfcli.game.model import Game

_LONGEST_COMMAND = 200


class Changed(NamedTuple):
    before: Game
    game: Game
    details: list[str]  # which game it is, if it is not the current one


@contextmanager
def changing(file: Path, what: str = "") -> Iterator[store.Changes]:
    run = CURRENT.get()
    words = " ".join([run.command.split()[-1], *run.arguments]).replace(f" --file {file}", "")
    with store.changing(file, what or re.sub(" --json", "", words)[:_LONGEST_COMMAND]) as changes:
        yield changes
    tell_notes(*changes.notes)


def change_game(
    file: Path, change: Callable[[Game], Game], which: str | None = None, what: str = ""
) -> Changed:
    """Change the game that --game names, or else the current one."""
    if which is None:
        must_exist(file)
    with changing(file, what) as changes:
        chosen = chosen_game(file, which)
        return Changed(*changes.change(chosen.path, change), chosen.details)
