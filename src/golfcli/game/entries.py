"""What each player hands in at the end of a hole: a layout, or a total."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from golfcli.cards.card import find_card
from golfcli.cards.layout import Layout, Order, T
from golfcli.errors import GolfError, OutOfReachError
from golfcli.game.players import check_players, find_player, roll_call
from golfcli.notation.lookalikes import is_card_like
from golfcli.notation.meaning import read_layout
from golfcli.notation.runs import cards_in_run
from golfcli.notation.split import Groups, unquote, words_in
from golfcli.rules.model import ExactHand, Ruleset
from golfcli.scoring.bounds import total_range
from golfcli.scoring.score import Score, score_layout
from golfcli.text.english import listing, quoted
from golfcli.text.normalise import folded
from golfcli.text.numbers import is_number, read_number

MINUS = "minus"
Labelled = tuple[str | None, str | Groups]  # groups are always cards, never a total


class Entry(NamedTuple):
    hand: int  # before any adjustment
    score: Score | None  # None for a hand that came already added up


def total_entry(total: int, rules: Ruleset) -> Entry:
    least, most = total_range(rules) or (total, total)
    if not least <= total <= most:
        way, bound = ("less", least) if total < least else ("more", most)
        raise OutOfReachError(
            f"{total} is {way} than a hand in {rules.title} can hold ({bound})",
            "give the hand before any penalty or bonus, or type its cards with spaces between them",
            too_low=total < least,
        )
    return Entry(total, None)


def layout_entry(layout: Layout, rules: Ruleset) -> Entry:
    score = score_layout(layout, rules)
    return Entry(score.total, score)


def _as_number(text: str) -> str:
    return re.sub(rf"(?i)^\s*{MINUS}\s+(?=\d)", "-", unquote(text))


def is_total(text: str) -> bool:
    """Whether an entry is one number, which stands for a total and never for a card.

    Commas and brackets are the marks of a list of cards, so 5,0 and (2) are not totals here.
    """
    number = _as_number(text)
    return is_number(number) and "," not in number and "(" not in number


def read_total(text: str) -> int:
    return read_number(_as_number(text))


def read_entry(text: str | Groups, rules: Ruleset, order: Order | None = None) -> Entry:
    """Read a layout, a total or the name of an exact hand."""
    if isinstance(text, str):
        if is_total(text):
            return total_entry(read_total(text), rules)
        if hand := hand_named(text, rules):
            text = " ".join(hand.ranks)
        _check_nothing_beside_a_total(text, rules)
    return layout_entry(read_layout(text, rules, order), rules)


def _check_nothing_beside_a_total(text: str, rules: Ruleset) -> None:
    """Refuse "12 pts" for its word, and not because 12 is no card."""
    numbers = [word for word in words_in(text) if is_number(word)]
    others = [word for word in words_in(text) if not is_number(word)]
    if len(numbers) != 1 or not others:
        return
    if all(word.isalpha() and not _may_be_cards(word, rules) for word in others):
        raise GolfError(
            f"{quoted(' '.join(others))} is in the way of the number",
            f"give the number alone, as {numbers[0]}",
        )


def _may_be_cards(word: str, rules: Ruleset) -> bool:
    return is_card_like(word, rules) or bool(cards_in_run(word, rules))


def hand_named(text: str, rules: Ruleset) -> ExactHand | None:
    for hand in rules.hole.exact_hands:
        if folded(text) == folded(hand.name) and not find_card(text, rules.deck.spellings):
            return hand
    return None


def name_players(entries: Sequence[Labelled]) -> tuple[str, ...]:
    """The players of a lone hole, where an entry without a name is called by its seat."""
    return check_players([name or f"Player {n}" for n, (name, _) in enumerate(entries, 1)])


def seat(
    entries: Sequence[tuple[str | None, T]], players: Sequence[str], *, partial: bool = False
) -> dict[str, T]:
    """The entries by player, in seat order. With `partial`, some players may have none."""
    seated: dict[str, T] = {}
    for name, entry in entries:
        if name is not None:
            if (player := find_player(name, players)) in seated:
                raise GolfError(f"{player} has two entries", roll_call(players))
            seated[player] = entry
    unnamed = [entry for name, entry in entries if name is None]
    free = [player for player in players if player not in seated]
    if len(unnamed) > len(free):
        raise GolfError(
            f"there are {len(entries)} entries for {len(players)} players",
            f"{roll_call(players)}; put quotes round each layout",
        )
    if unnamed and len(unnamed) < len(free) and partial:
        raise GolfError(
            "an entry has no name",
            f'say whose it is, as in "{players[0]}: 9"; {roll_call(players)}',
        )
    if len(unnamed) < len(free) and not partial:
        raise GolfError(
            f"there is no entry for {listing(free[len(unnamed) :])}", roll_call(players)
        )
    seated |= zip(free, unnamed, strict=False)
    return {player: seated[player] for player in players if player in seated}
