"""Where piped and saved input comes from."""

import os
import re
import shlex
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from golfcli import limits
from golfcli.cards.layout import Order
from golfcli.cli.errors import tell
from golfcli.errors import GolfError, within
from golfcli.game.entries import Labelled
from golfcli.game.hole import Hole
from golfcli.notation.doubts import doubt_about
from golfcli.notation.runs import cards_in_run
from golfcli.notation.split import Groups, words_in
from golfcli.reading.kind import read_records
from golfcli.reading.lines import LineSource, read_lines
from golfcli.reading.record import Found, Note, Record, Wanted
from golfcli.reading.text import TextReader
from golfcli.reading.titles import card_share, is_name, is_title_word
from golfcli.rules.model import Ruleset
from golfcli.storage.toml import reading
from golfcli.text.english import quoted

_MOST_NOTES = 100  # that are remembered, so as not to be repeated


def is_stdin(path: Path | None) -> bool:
    return path is None or str(path) == "-"


def is_typed(path: Path | None) -> bool:
    return is_stdin(path) and sys.stdin is not None and sys.stdin.isatty()


def input_name(path: Path | None) -> str:
    return "standard input" if is_stdin(path) else str(path)


def batches(
    path: Path | None, before_waiting: Callable[[], None] = lambda: None
) -> Iterator[list[str]]:
    """The lines of a file or of standard input, as they arrive."""
    for batch in _read(path):
        yield batch
        before_waiting()


def _read(path: Path | None) -> Iterator[list[str]]:
    if is_stdin(path) and sys.stdin is None:
        raise GolfError("standard input is closed", "give the cards as arguments, or pipe them in")
    target = sys.stdin.fileno() if path is None or is_stdin(path) else path
    with reading(input_name(path)), open(target, "rb", buffering=0, closefd=target is path) as file:
        yield from read_lines(file.read)


def records(
    path: Path | None,
    wanted: Wanted,
    before_waiting: Callable[[], None] = lambda: None,
    *,
    strict: bool = False,
) -> Iterator[Found]:
    lines = batches(path, before_waiting)
    if strict and wanted.names_columns:
        raise GolfError("--strict reads no header, so it has no columns", "leave out --strict")
    if strict or (is_typed(path) and not wanted.names_columns):
        return TextReader(wanted, strict=strict).read(LineSource(lines))
    return read_records(lines, wanted)


class Notes:
    """Tells each note once, however many lines it is true of."""

    def __init__(self) -> None:
        self._told: set[str] = set()

    def tell(self, note: Note) -> None:
        gist = re.sub(r"scores -?\d+", "", note.text)
        if gist not in self._told:
            tell("note", f"line {note.line}: {note.text}" if note.line else note.text)
        if len(self._told) < _MOST_NOTES:
            self._told.add(gist)


def read_hole_entries(path: Path | None, wanted: Wanted) -> list[Labelled]:
    """One hole's entries, of which none may be lost."""
    entries: list[Labelled] = []
    notes = Notes()
    for found in records(path, wanted):
        if isinstance(found, Note):
            notes.tell(found)
        elif isinstance(found, Record):
            with within(f"line {found.line}"):
                _check_entry(found, len(entries), wanted.rules)
            entries.append((found.label, found.cards))
    return entries


def _check_entry(record: Record, earlier: int, rules: Ruleset) -> None:
    if record.error:
        raise record.error
    if earlier == limits.PLAYERS:
        raise GolfError(f"a hole takes at most {limits.PLAYERS} players", "give one hole")
    fix = "write each entry as NAME: HAND, and put # before any other line"
    if record.label and is_title_word(record.label):
        raise GolfError(f"{quoted(record.label)} does not look like a player", fix)
    text = str(record.cards)
    first = " ".join(words_in(text)[:1])
    if record.label is None and is_name(first, rules) and not cards_in_run(first, rules):
        raise GolfError(f"{quoted(text)} has no colon after a name", fix)


def check_arguments(arguments: Sequence[str], wanted: Wanted) -> None:
    """Refuse what belongs to a file, where the cards are given as arguments."""
    if wanted.names_columns:
        raise GolfError("columns are named, but no table is read", "pipe one in, or use --file")
    name = arguments[0].strip()
    is_file = os.path.isfile(name) and card_share(name, wanted.rules) < 1  # noqa: PTH113
    if len(arguments) == 1 and (is_file or re.search(r"(?i)\.(csv|tsv|txt|jsonl?|md)$", name)):
        fix = f"read it with --file {shlex.quote(name)}"
        raise GolfError(f"{quoted(name)} looks like a file, not cards", fix)


def note_doubts(
    texts: Mapping[str, str | Groups], hole: Hole, rules: Ruleset, order: Order | None
) -> None:
    for player, text in texts.items():
        score = hole.entries[player].score
        if score and (doubt := doubt_about(text, score, rules, order)):
            tell("note", f"{player}: {doubt}")
