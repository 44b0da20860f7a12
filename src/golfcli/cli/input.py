"""Where piped and saved input comes from."""

import io
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from golfcli.cli.errors import tell_notes
from golfcli.cli.system import shell_quoted, stdin_is_a_keyboard
from golfcli.errors import GolfError
from golfcli.notes import Note
from golfcli.reading.record import ReadItem, ReadOptions
from golfcli.storage.toml import read_within, reading
from golfcli.text.english import quoted

_TIMES_TOLD = 3


def is_stdin(path: Path | None) -> bool:
    return path is None or str(path) == "-"


def without_dash(arguments: list[str] | None, path: Path | None) -> tuple[list[str], Path | None]:
    """The arguments and the file, where a lone - means standard input."""
    return ([], Path("-")) if arguments == ["-"] and path is None else (arguments or [], path)


def is_typed(path: Path | None) -> bool:
    return is_stdin(path) and stdin_is_a_keyboard()


def input_name(path: Path | None) -> str:
    return "standard input" if is_stdin(path) else str(path)


def batches(
    path: Path | None, before_waiting: Callable[[], None] = lambda: None
) -> Iterator[list[str]]:
    """The lines of a file or of standard input, as they arrive."""
    for batch in _read(path):
        yield batch
        before_waiting()


@contextmanager
def _opened(path: Path | None) -> Iterator[io.FileIO]:
    if is_stdin(path) and sys.stdin is None:
        raise GolfError("standard input is closed", "give the cards as arguments, or pipe them in")
    target = sys.stdin.fileno() if path is None or is_stdin(path) else path
    with reading(input_name(path)), io.FileIO(target, closefd=target is path) as file:
        yield file


def _read(path: Path | None) -> Iterator[list[str]]:
    from golfcli.reading.lines import SAMPLE_BYTES, Arrivals, read_lines

    if is_typed(path):  # whose encoding is the terminal's
        yield from ([line.rstrip("\r\n")] for line in sys.stdin)
        return
    with _opened(path) as file:
        yield from read_lines(Arrivals(file, SAMPLE_BYTES))


def records(
    path: Path | None,
    how: ReadOptions,
    before_waiting: Callable[[], None] = lambda: None,
    *,
    strict: bool = False,
) -> Iterator[ReadItem]:
    # Imported here, since a layout given as an argument needs no reader.
    from golfcli.reading.detect import read_records
    from golfcli.reading.lines import LineSource
    from golfcli.reading.text import text_records

    lines = batches(path, before_waiting)
    if strict and how.names_columns:
        raise GolfError("--strict reads no header, so it has no columns", "name no columns with it")
    if strict or (is_typed(path) and not how.names_columns):
        return text_records(LineSource(lines), how, strict=strict)
    return read_records(lines, how)


class Notes:
    """Tells each kind of note a few times, and then only counts it."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def is_told(self, note: Note) -> bool:
        """Count a note, and say whether it is early enough to be told."""
        self._counts[note.kind] += bool(note.kind)
        return self._counts[note.kind] <= _TIMES_TOLD

    def tell_counts(self) -> None:
        for kind, count in self._counts.items():
            if count > _TIMES_TOLD:
                tell_notes(Note(f"{kind}: {count:,} in all"))


def check_arguments(arguments: Sequence[str], how: ReadOptions) -> None:
    """Refuse what belongs to a file, where the cards are given as arguments."""
    if how.names_columns or how.only:
        raise GolfError("columns are named, but no table is read", "pipe one in, or use --file")
    name = arguments[0].strip()
    is_file = "." in name and os.path.isfile(name)  # noqa: PTH113
    if len(arguments) == 1 and (is_file or re.search(r"(?i)\.(csv|tsv|txt|jsonl?|md)$", name)):
        fix = f"read it with --file {shell_quoted(name)}"
        raise GolfError(f"{quoted(name)} looks like a file, not cards", fix)


def whole_input(path: Path, limit: int) -> bytes:
    with _opened(path) as file:
        return read_within(io.BufferedReader(file), limit)
