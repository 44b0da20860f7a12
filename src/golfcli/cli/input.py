"""Where piped and saved input comes from."""

import sys
from collections.abc import Iterator
from pathlib import Path

from golfcli.cli.errors import tell
from golfcli.errors import GolfError
from golfcli.reading.lines import read_lines
from golfcli.storage.toml import reading
from golfcli.text.english import quoted


def is_stdin(path: Path | None) -> bool:
    return path is None or str(path) == "-"


def is_typed(path: Path | None) -> bool:
    return is_stdin(path) and sys.stdin is not None and sys.stdin.isatty()


def input_name(path: Path | None) -> str:
    return "standard input" if is_stdin(path) else str(path)


def batches(path: Path | None) -> Iterator[list[str]]:
    """The lines of a file or of standard input, as they arrive."""
    if is_stdin(path) and sys.stdin is None:
        raise GolfError("standard input is closed", "give the cards as arguments, or pipe them in")
    target = sys.stdin.fileno() if path is None or is_stdin(path) else path
    with reading(input_name(path)), open(target, "rb", buffering=0, closefd=target is path) as file:
        yield from read_lines(file.read)


def note_title(number: int, text: str) -> None:
    tell("note", f"line {number} is skipped as a title or header: {quoted(text.strip())}")
