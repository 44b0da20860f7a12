"""Writing a finished page, card or table to standard output or to a file."""

import sys
from pathlib import Path

from golfcli.cli.errors import tell
from golfcli.errors import GolfError
from golfcli.output.formats import Format
from golfcli.rules.load import holds_a_game
from golfcli.storage.atomic import check_writable, holds, keep_backup, replace_file, writing


def write_output(
    text: str, path: Path | None = None, form: Format | None = None, like: Path | None = None
) -> None:
    """A new file takes the permissions of `like`, the game that it is made from."""
    if path is None or str(path) == "-":
        sys.stdout.write(text)
        return
    if holds_a_game(path):
        raise GolfError(f"{path} holds a game, which this would replace", "choose another path")
    content = (form.file_mark + text if form else text).encode()
    with writing(path):
        check_writable(path)
        would_be_lost = path.exists() and not holds(path, content)
    if would_be_lost:
        tell("note", f"the old file is kept as {keep_backup(path)}")
    replace_file(path, content, like)
    tell("note", f"saved {path}")
