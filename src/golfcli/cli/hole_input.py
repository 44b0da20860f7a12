"""A hole's entries, from the arguments, a pipe or a file."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from golfcli import limits
from golfcli.cli.errors import tell_notes
from golfcli.cli.input import Notes, records
from golfcli.errors import GolfError
from golfcli.game.edit import add_hole
from golfcli.game.entering.hole import Typed, next_hole
from golfcli.game.entries import Labelled
from golfcli.game.model import Game
from golfcli.notes import Note
from golfcli.questions import answering
from golfcli.reading.record import ReadOptions, Record


def read_hole_entries(path: Path | None, how: ReadOptions) -> Sequence[Labelled]:
    # Imported here, since entries that are given as arguments need no reader.
    from golfcli.reading.hole import check_entry, players_entries

    found: list[Record] = []
    counts = Notes()
    for item in records(path, how):
        if isinstance(item, Note) and counts.is_told(item):
            tell_notes(item)
        elif isinstance(item, Record):
            check_entry(item)
            if len(found) == limits.PLAYERS:
                too_many = f"a hole takes at most {limits.PLAYERS} players"
                raise GolfError(f"line {item.line}: {too_many}", "give one hole")
            found.append(item)
    counts.tell_counts()
    entries, notes = answering(partial(players_entries, found, how))
    tell_notes(*notes)
    return entries


def with_next_hole(game: Game, typed: Typed) -> Game:
    return add_hole(game, next_hole(game, typed))
