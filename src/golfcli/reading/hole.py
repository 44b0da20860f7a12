"""From the records of one hole to its players' entries, of which none may be lost."""

from collections.abc import Sequence

from golfcli.errors import GolfError, within
from golfcli.game.entries import Labelled, hand_named, is_total
from golfcli.notation.lookalikes import card_share, is_name
from golfcli.notation.runs import cards_in_run
from golfcli.notation.split import words_in
from golfcli.notes import Note
from golfcli.reading.record import ReadOptions, Record
from golfcli.reading.table.players import Series, who_played
from golfcli.reading.vocabulary import read_heading
from golfcli.text.english import listing, quoted

_FIX = "write each entry as NAME: HAND, and put # before any other line"
_PAGE_LABELS = ("hole", "round", "game", "date", "players")  # as in "Hole: 3"


def check_entry(record: Record, options: ReadOptions) -> None:
    with within(f"line {record.line}"):
        if record.error:
            raise record.error
        if record.heads_a_column:
            return
        label = read_heading(record.label or "")
        heads_a_page = label.is_only_a_total or label.phrase in _PAGE_LABELS
        if heads_a_page and record.label not in (*options.players, *options.only):
            raise GolfError(f"{quoted(label.text)} does not look like a player", _FIX)
        text, rules = str(record.cards), options.rules
        first = " ".join(words_in(text)[:1])
        if record.label is None and is_name(first, rules) and not cards_in_run(first, rules):
            raise GolfError(f"{quoted(text)} has no colon after a name", _FIX)


def players_entries(
    records: Sequence[Record], options: ReadOptions
) -> tuple[list[Labelled], list[Note]]:
    everyone = [_series(record, options) for record in records]
    lineup = who_played(everyone, named=options.only, seated=options.players)
    played = [records[place] for place in lineup.players]
    notes = []
    if across := [record.label for record in played if record.heads_a_column]:
        notes.append(Note(f"reading a hand for each of {listing(across)}", records[0].line))
    if lineup.left_out:
        notes.append(Note(f"left out: {listing(everyone[n].heading for n in lineup.left_out)}"))
    return [(record.label, record.cards) for record in played], notes + lineup.notes


def _series(record: Record, options: ReadOptions) -> Series:
    """The entry as one hole of a scorecard. Cards are no figure, and belong to a player."""
    text, label = str(record.cards), record.label or ""
    are_cards = hand_named(text, options.rules) or card_share(text, options.rules) > 0
    if are_cards and not is_total(text):
        return Series(label, {}, is_a_name=True)
    return Series(label, {1: text}, not record.heads_a_column, record.may_be_the_holes)
