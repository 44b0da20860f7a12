"""A hole's entries, from the arguments, a pipe or a file."""

from collections.abc import Sequence
from pathlib import Path

from golfcli import limits
from golfcli.cli.errors import tell_notes
from golfcli.cli.input import Notes, records
from golfcli.errors import GolfError, within
from golfcli.game.edit import add_hole
from golfcli.game.entering.hole import Typed, next_hole
from golfcli.game.entries import Labelled
from golfcli.game.model import Game
from golfcli.notation.lookalikes import is_name
from golfcli.notation.runs import cards_in_run
from golfcli.notation.split import words_in
from golfcli.notes import Note
from golfcli.reading.record import ReadOptions, Record
from golfcli.reading.vocabulary import read_heading
from golfcli.text.english import quoted


def read_hole_entries(path: Path | None, how: ReadOptions) -> Sequence[Labelled]:
    """One hole's entries, of which none may be lost."""
    entries: list[Labelled] = []
    notes = Notes()
    for found in records(path, how):
        if isinstance(found, Note) and notes.is_told(found):
            tell_notes(found)
        elif isinstance(found, Record):
            with within(f"line {found.line}"):
                _check_entry(found, len(entries), how)
            entries.append((found.label, found.cards))
    notes.tell_counts()
    return entries


def _check_entry(record: Record, earlier: int, how: ReadOptions) -> None:
    if record.error:
        raise record.error
    if earlier == limits.PLAYERS:
        raise GolfError(f"a hole takes at most {limits.PLAYERS} players", "give one hole")
    fix = "write each entry as NAME: HAND, and put # before any other line"
    label = read_heading(record.label or "")
    heads_a_page = label.is_only_a_total or label.phrase in (
        "hole",
        "round",
        "game",
        "date",
        "players",
    )
    if heads_a_page and record.label not in how.players:
        raise GolfError(f"{quoted(label.text)} does not look like a player", fix)
    text, rules = str(record.cards), how.rules
    first = " ".join(words_in(text)[:1])
    if record.label is None and is_name(first, rules) and not cards_in_run(first, rules):
        raise GolfError(f"{quoted(text)} has no colon after a name", fix)


def with_next_hole(game: Game, typed: Typed) -> Game:
    """The game with one more hole. Any doubt about its entries is told."""
    entered = next_hole(game, typed)
    tell_notes(*entered.notes)
    return add_hole(game, entered.hole)
