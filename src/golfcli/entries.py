"""What each player hands in at the end of a hole: a layout, or a total."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcli.errors import GolfError, within
from golfcli.notation import parse_layout
from golfcli.players import check_players, find_seat, roll_call
from golfcli.punctuation import split_label, unquote
from golfcli.rules.model import Ruleset
from golfcli.scoring import Score, highest_total, score_layout
from golfcli.typed import is_integer, read_integer
from golfcli.words import listing

Labelled = tuple[str | None, str]


class Entry(NamedTuple):
    hand: int  # before any adjustment
    score: Score | None  # None for a hand that came already added up


def total_entry(total: int, rules: Ruleset) -> Entry:
    highest = highest_total(rules)
    if highest is not None and total > highest:
        raise GolfError(
            f"{total} is more than a hand in {rules.title} can hold ({highest})",
            "give the hand before any penalty, or type its cards with spaces between them",
        )
    return Entry(total, None)


def layout_entry(text: str, rules: Ruleset, order: str = "columns") -> Entry:
    score = score_layout(parse_layout(text, rules, order), rules)
    return Entry(score.total, score)


def read_entry(text: str, rules: Ruleset, order: str = "columns") -> Entry:
    if is_integer(unquote(text)):
        return total_entry(read_integer(unquote(text)), rules)
    return layout_entry(text, rules, order)


def split_entries(arguments: Sequence[str]) -> list[Labelled]:
    entries = [split_label(argument) for argument in arguments]
    if any(not text.strip() for _, text in entries):
        raise GolfError("an entry is empty", 'quote each entry whole: "Ann: 7 7 K Q 2 5" "Bob: 9"')
    return entries


def name_players(entries: Sequence[Labelled]) -> tuple[str, ...]:
    """The players of a lone hole, where an entry without a name is called by its seat."""
    return check_players([name or f"Player {n}" for n, (name, _) in enumerate(entries, 1)])


def seat_entries(
    entries: Sequence[Labelled],
    players: Sequence[str],
    rules: Ruleset,
    order: str = "columns",
    kept: Sequence[Entry] = (),
) -> tuple[Entry, ...]:
    """One entry a player, in seat order. A player with none keeps theirs from `kept`."""
    texts: dict[int, str] = {}
    for name, text in entries:
        if name is not None:
            if (seat := find_seat(name, players)) in texts:
                raise GolfError(f"{players[seat]} has two entries", roll_call(players))
            texts[seat] = text
    unnamed = [text for name, text in entries if name is None]
    free = [seat for seat in range(len(players)) if seat not in texts]
    if len(unnamed) > len(free):
        raise GolfError(
            f"there are {len(entries)} entries for {len(players)} players",
            f"{roll_call(players)}; put quotes round each layout",
        )
    if unnamed and len(unnamed) < len(free) and kept:
        raise GolfError(
            "an entry has no name",
            f'say whose it is, as in "{players[0]}: 9"; {roll_call(players)}',
        )
    if len(unnamed) < len(free) and not kept:
        missing = listing(players[seat] for seat in free[len(unnamed) :])
        raise GolfError(f"there is no entry for {missing}", roll_call(players))
    texts |= zip(free, unnamed, strict=False)
    seated = []
    for seat, player in enumerate(players):
        with within(player):
            seated.append(read_entry(texts[seat], rules, order) if seat in texts else kept[seat])
    return tuple(seated)
