"""What cards and matches are worth."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from golfcli.cards.card import COLOURS, SUITS, Card, plural
from golfcli.prose.play import card_name
from golfcli.rules.model import NOT_PUBLISHED, MatchRule, Ruleset
from golfcli.rules.shapes import ANYWHERE
from golfcli.scoring.score import column_bonus
from golfcli.text.english import listing, sentence, spelled

FACE_VALUE = "face value"


def _is_priced(rank: str, rules: Ruleset) -> bool:
    return any(Card(rank, suit) in rules.values for suit in ("", *SUITS))


def has_negatives(rules: Ruleset) -> bool:
    earnings = [match.earns for match in rules.matches]
    return min([0, *rules.values.values(), *earnings, *rules.scoring.column_bonus]) < 0


def _priced_cards(rank: str, rules: Ruleset) -> list[Card]:
    """The fewest cards that give all the values of a rank."""
    if Card(rank) in rules.values or not _is_priced(rank, rules):
        return [Card(rank)]
    return [
        Card(rank, suit)
        for colour, suits in COLOURS.items()
        for suit in ([colour] if Card(rank, colour) in rules.values else suits)
    ]


class Worth(NamedTuple):
    """Neighbouring cards of one worth, such as 3 to 10 at face value."""

    cards: list[str]
    value: str
    changed: bool  # from the standard


def card_values(rules: Ruleset, ranks: Sequence[str] | None = None) -> Iterator[Worth]:
    def worth(card: Card) -> tuple[str, bool]:
        value = rules.values.get(card)
        changed = value != (rules.standard or rules).values.get(card)
        if value is None:
            return NOT_PUBLISHED, changed
        return FACE_VALUE if str(value) == str(card) else str(value), changed

    chosen = rules.deck.ranks if ranks is None else ranks
    cards = (card for rank in chosen for card in _priced_cards(rank, rules))
    for (value, changed), group in groupby(cards, worth):
        names = [card_name(card) for card in group]
        yield Worth(names, names[0] if value == FACE_VALUE and len(names) == 1 else value, changed)


def unpublished(rules: Ruleset) -> Iterator[str]:
    for rank in rules.deck.ranks:
        if not _is_priced(rank, rules):
            yield f"To score a card with no published value, agree on one and add --value {rank}=N."
            return


def match_phrase(match: MatchRule) -> str:
    alike = "a pair" if match.size == 2 else f"{spelled(match.size)} of a kind"
    phrase = f"{alike} {match.shape.where}"
    if match.only:
        return f"{phrase} ({listing(map(plural, match.only))} only)"
    if match.excepted:
        return f"{phrase} (except {listing(map(plural, match.excepted))})"
    return phrase


def column_bonuses(rules: Ruleset) -> str:
    """Such as "-10 for two, -15 for three"; empty if there are none."""
    counts = range(2, rules.grid.columns + 1) if rules.scoring.column_bonus else ()
    return listing(f"{column_bonus(count, rules)} for {spelled(count)}" for count in counts)


def matches(rules: Ruleset) -> Iterator[str]:
    if not rules.matches:
        yield "Nothing cancels: a hand is the plain sum of its cards."
        return
    for match in rules.matches:
        earns = f", and earns {match.earns}" if match.earns else ""
        yield sentence(f"{match_phrase(match)} cancels{earns}")
    if rules.scoring.negatives_keep_value:
        negatives = ", but negative ones keep their value"
    else:
        negatives = ", even negative ones" if has_negatives(rules) else ""
    yield f"Cancelled cards score 0{negatives}. The rest are added up."
    if not rules.deck.own_cards:
        yield "Cards match by rank, whatever their suits."
    if rules.matches_of(ANYWHERE):
        yield "Where a rank has a card too many for its matches, the one worth least still counts."
    yield from _overlaps(rules)
    if bonuses := column_bonuses(rules):
        yield f"Matched columns of one rank, touching or not, earn a bonus: {bonuses}."
    if rules.grid.removable:
        kept = ", unless its cards keep their value" if rules.scoring.negatives_keep_value else ""
        yield f"A matched column is removed{kept}, so a layout may have fewer columns, even none."


def _overlaps(rules: Ruleset) -> Iterator[str]:
    shapes = {match.shape for match in rules.matches}
    if len(rules.matches) == 1 and not any(shape.overlaps for shape in shapes):
        return
    if not rules.scoring.share_cards:
        yield "A card serves in one match only: the first in this list, then from the top left."
    elif len(shapes) > 1 or any(shape.overlaps or shape is ANYWHERE for shape in shapes):
        each = ", and each earns its points" if any(m.earns for m in rules.matches) else ""
        yield f"A card may serve in several matches{each}."
