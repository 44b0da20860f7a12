"""Writing a finished page, card or table to standard output or to a file."""

import sys
from pathlib import Path

from golfcli.cli.errors import tell
from golfcli.errors import GolfError
from golfcli.output.formats import Format
from golfcli.rules.load import holds_a_game


def write_output(text: str, path: Path | None = None, form: Format | None = None) -> None:
    if path is None or str(path) == "-":
        sys.stdout.write(text)
        return
    from golfcli.storage.atomic import replace_file

    if holds_a_game(path):
        raise GolfError(f"{path} holds a game, which this would replace", "choose another path")
    replace_file(path, form.file_mark + text if form else text)
    tell("note", f"saved {path}")
