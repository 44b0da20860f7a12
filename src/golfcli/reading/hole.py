"""From the records of one hole to its players' entries, of which none may be lost."""

from collections.abc import Sequence

from golfcli.errors import GolfError, ScorecardError, within
from golfcli.game.entries import Labelled, hand_named
from golfcli.game.players import called
from golfcli.notation.lookalikes import card_share
from golfcli.notes import Note
from golfcli.reading.headings import read_heading
from golfcli.reading.players import Series, who_played
from golfcli.reading.record import ReadOptions, Record
from golfcli.text.english import listing, quoted

_FIX = "write each entry as NAME: HAND, and put # before any other line"


def check_entry(record: Record) -> None:
    with within(f"line {record.line}"):
        if record.error:
            raise record.error
        is_a_caption = read_heading(record.label or "").role in ("hole", "game", "date")
        if is_a_caption and not record.heads_a_column:  # where another hole may start
            raise GolfError(f"{quoted(str(record.label))} does not look like a player", _FIX)


def players_entries(
    records: Sequence[Record], options: ReadOptions
) -> tuple[list[Labelled], list[Note]]:
    if len({record.line for record in records if record.heads_a_column}) > 1:
        raise ScorecardError
    unsure = {
        place: Series(record.label, {1: str(record.cards)}, _is_surely_a_name(record, options))
        for place, record in enumerate(records)
        if record.label and not called(record.label, options.players)
    }
    chosen = [list(unsure)[place] for place in who_played(list(unsure.values()), options.only)]
    places = sorted(set(range(len(records))) - set(unsure) | set(chosen))
    left_out = [record.label for place, record in enumerate(records) if place not in places]
    notes = [Note(f"left out: {listing(left_out)}")] if left_out else []
    return [(records[place].label, records[place].cards) for place in places], notes


def _is_surely_a_name(record: Record, options: ReadOptions) -> bool:
    """Words under a heading may say who dealt. Those that make a hand are a player's."""
    text, rules = str(record.cards), options.rules
    return not record.heads_a_column or bool(hand_named(text, rules) or card_share(text, rules))
