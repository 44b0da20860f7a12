"""Writing a finished page, card or table to standard output or to a file."""

import sys
from pathlib import Path

from golfcli.cli.errors import tell
from golfcli.errors import GolfError
from golfcli.rules.load import holds_a_game


def write_output(text: str, path: Path | None = None, output: str = "text") -> None:
    if path is None or str(path) == "-":
        sys.stdout.write(text)
        return
    from golfcli.storage.atomic import replace_file

    if holds_a_game(path):
        raise GolfError(f"{path} holds a game, which this would replace", "choose another path")
    # Excel takes a CSV without this mark for the system's old code page.
    replace_file(path, "\ufeff" * (output == "csv") + text)
    tell("note", f"saved {path}")
