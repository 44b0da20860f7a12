"""Writing a finished page, card or table to standard output or to a file."""

import re
import sys
from pathlib import Path

from golfcli import limits
from golfcli.cli.errors import tell
from golfcli.errors import GolfError
from golfcli.output.formats import Format
from golfcli.rules.load import holds_a_game, holds_a_ruleset
from golfcli.storage.atomic import check_writable, keep_backup, replace_file, writing
from golfcli.storage.toml import text_in

_OPENING = 12  # characters, which show one kind of page or table from another


def write_output(text: str, path: Path | None = None, form: Format | None = None) -> None:
    if path is None or str(path) == "-":
        sys.stdout.write(text)
        return
    if holds_a_game(path):
        raise GolfError(f"{path} holds a game, which this would replace", "choose another path")
    if holds_a_ruleset(path):
        raise GolfError(f"{path} holds a ruleset, which this would replace", "choose another path")
    with writing(path):
        check_writable(path)
        has_content = path.exists() and path.stat().st_size > 0
    if has_content and not _brings_up_to_date(text, text_in(path, limits.GAME_BYTES)):
        tell("note", f"the old file is kept as {keep_backup(path)}")
    replace_file(path, form.file_mark + text if form else text)
    tell("note", f"saved {path}")


def _brings_up_to_date(new: str, old: str) -> bool:
    """Whether the new text is the same kind of thing as the old, and has all of its scores."""
    return new[:_OPENING] == old[:_OPENING] and _hole_rows(old) <= _hole_rows(new)


def _hole_rows(text: str) -> set[tuple[str, ...]]:
    """The numbers of each line that starts with two, as a filled row of a card does."""
    lines = re.sub(r"<[^<>]*>", " ", text).splitlines()
    return {tuple(re.findall(r"-?\d+", line)) for line in lines if re.match(r"\W*\d+\W+\d", line)}
