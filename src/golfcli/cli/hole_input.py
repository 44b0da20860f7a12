"""A hole's entries from a pipe or a file."""

from collections.abc import Mapping
from pathlib import Path

from golfcli import limits
from golfcli.cards.layout import Order
from golfcli.cli.errors import tell
from golfcli.cli.input import Notes, records
from golfcli.errors import GolfError, within
from golfcli.game.entries import Labelled
from golfcli.game.hole import Hole
from golfcli.notation.doubts import doubt_about
from golfcli.notation.runs import cards_in_run
from golfcli.notation.split import Groups, words_in
from golfcli.reading.record import Note, Record, Wanted
from golfcli.reading.titles import is_footer, is_name
from golfcli.rules.model import Ruleset
from golfcli.text.english import quoted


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
    if record.label and is_footer(record.label):
        raise GolfError(f"{quoted(record.label)} does not look like a player", fix)
    text = str(record.cards)
    first = " ".join(words_in(text)[:1])
    if record.label is None and is_name(first, rules) and not cards_in_run(first, rules):
        raise GolfError(f"{quoted(text)} has no colon after a name", fix)


def note_doubts(
    texts: Mapping[str, str | Groups], hole: Hole, rules: Ruleset, order: Order | None
) -> None:
    for player, text in texts.items():
        score = hole.entries[player].score
        if score and (doubt := doubt_about(text, score, rules, order)):
            tell("note", f"{player}: {doubt}")
