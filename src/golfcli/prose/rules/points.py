"""What cards and matches are worth."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from golfcli.cards.card import COLOURS, SUITS, Card, describe_ranks, plural
from golfcli.prose.rules.play import card_name
from golfcli.rules.model import NOT_PUBLISHED, MatchRule, Ruleset
from golfcli.rules.shapes import ANYWHERE, SHAPES
from golfcli.scoring.score import column_bonus
from golfcli.text.english import listing, sentence, spelled
from golfcli.text.normalise import is_integer

FACE_VALUE = "face value"


def _is_priced(rank: str, rules: Ruleset) -> bool:
    return any(Card(rank, suit) in rules.values for suit in ("", *SUITS))


def has_negatives(rules: Ruleset) -> bool:
    earnings = [rule.earns for rule in rules.matches] + [rule.earns for rule in rules.bonuses]
    return min([0, *rules.values.values(), *earnings, *rules.scoring.column_bonus]) < 0


def card_worth(card: Card, rules: Ruleset) -> int | None:
    """A card's value, if all its suits agree on one."""
    suited = {rules.values.get(Card(card.rank, suit)) for suit in card.possible_suits}
    return rules.values.get(card, suited.pop() if len(suited) == 1 else None)


def _priced_cards(rank: str, rules: Ruleset) -> list[Card]:
    """The fewest cards that give all the values of a rank."""
    if card_worth(Card(rank), rules) is not None or not _is_priced(rank, rules):
        return [Card(rank)]
    return [
        Card(rank, suit)
        for colour, suits in COLOURS.items()
        for suit in ([colour] if card_worth(Card(rank, colour), rules) is not None else suits)
    ]


class Worth(NamedTuple):
    """Neighbouring cards of one worth, such as 3 to 10 at face value."""

    cards: list[str]
    value: str
    changed: bool  # from the standard


def card_values(rules: Ruleset, ranks: Sequence[str] | None = None) -> Iterator[Worth]:
    def worth(card: Card) -> tuple[str, bool]:
        value = card_worth(card, rules)
        changed = value != card_worth(card, rules.standard or rules)
        if value is None:
            return NOT_PUBLISHED, changed
        return FACE_VALUE if str(value) == str(card) else str(value), changed

    chosen = rules.deck.ranks if ranks is None else ranks
    cards = (card for rank in chosen for card in _priced_cards(rank, rules))
    for (value, changed), group in groupby(cards, worth):
        names = [card_name(card) for card in group]
        yield Worth(names, names[0] if value == FACE_VALUE and len(names) == 1 else value, changed)


def values_in_brief(rules: Ruleset, ranks: Sequence[str] | None = None) -> str:
    def phrase(worth: Worth) -> str:
        if is_integer(worth.value):
            return "=".join([*worth.cards, worth.value])
        at = "at " if worth.value == FACE_VALUE else ""
        return f"{describe_ranks(worth.cards)} {at}{worth.value}"

    return ", ".join(map(phrase, card_values(rules, ranks)))


def unpublished(rules: Ruleset) -> Iterator[str]:
    if not all(_is_priced(rank, rules) for rank in rules.deck.ranks):
        yield "Where a card's value is not published, agree on one before you start."


def is_partial(match: MatchRule, rules: Ruleset) -> bool:
    """Whether a match lies within a longer line."""
    places = match.shape.places(rules.grid.rows, rules.grid.columns) if match.shape.places else []
    return any(len(spots) > match.size for spots in places)


def _alike(count: int) -> str:
    return "a pair" if count == 2 else f"{spelled(count)} of a kind"


def match_phrase(match: MatchRule, rules: Ruleset) -> str:
    phrase = f"{_alike(match.size)} {'anywhere ' * is_partial(match, rules)}{match.shape.where}"
    if match.only:
        return f"{phrase} ({listing(map(plural, match.only))} only)"
    if match.excepted:
        return f"{phrase} (except {listing(map(plural, match.excepted))})"
    return phrase


def column_bonuses(rules: Ruleset) -> str:
    """Such as "-10 for two, -15 for three"; empty if there are none."""
    counts = range(2, rules.grid.columns + 1) if rules.scoring.column_bonus else ()
    return listing(f"{column_bonus(count, rules)} for {spelled(count)}" for count in counts)


def cancelling(rules: Ruleset, rank: str | None = None) -> Iterator[str]:
    """A sentence for each match, or for each that this rank can make."""
    for match in rules.matches:
        if rank is None or match.takes(rank):
            earns = f", and earns {match.earns}" if match.earns else ""
            more = " or more" * (is_partial(match, rules) and rules.shares_cards)
            phrase = match_phrase(match, rules).replace(" anywhere", f"{more} anywhere", 1)
            yield sentence(f"{phrase} cancels{earns}")


def cancelled_score(rules: Ruleset) -> str:
    if rules.scoring.negatives_keep_value:
        return "Cancelled cards score 0, but negative ones keep their value."
    negative = min(rules.values.values(), default=0) < 0
    return f"Cancelled cards score 0{', even negative ones' * negative}."


def wild_cards(rules: Ruleset) -> Iterator[str]:
    if wild := rules.scoring.wild:
        names = listing(card_name(card) if card.suit else plural(card.rank) for card in wild)
        are = "is" if len(wild) == 1 and wild[0].suit in SUITS else "are"
        yield sentence(
            f"{names} {are} wild: a wild card matches any rank, and otherwise keeps its value"
        )
        if rules.matches_of(ANYWHERE):
            yield (
                "Sets without a wild card come first. A wild card then takes the highest card left."
            )


def bonuses(rules: Ruleset, rank: str | None = None) -> Iterator[str]:
    if steps := column_bonuses(rules):
        yield f"Matched columns of one rank, touching or not, earn a bonus: {steps}."
    for bonus in rules.bonuses:
        if rank is None or rank in (bonus.only or [rank]):
            shape = SHAPES.get(bonus.shape_name or "")
            what = f"matched {shape.plural}" if shape else "matches"
            ranks = listing(map(plural, bonus.only), "or") or "one rank"
            subject = f"{spelled(bonus.matches)} {what} of {ranks}"
            each = "" if bonus.matches > 1 else " each"
            subject = subject if bonus.matches > 1 else f"{what} of {ranks}"
            if bonus.in_place:
                outcome = (
                    f"count {bonus.earns}{each or ' in all'}, in place of their "
                    f"values and any other bonus"
                )
            else:
                outcome = f"earn a bonus of {bonus.earns}{each}"
            yield sentence(f"{subject} {outcome}")


def removal(rules: Ruleset) -> Iterator[str]:
    kept = ", unless its cards keep their value" if rules.scoring.negatives_keep_value else ""
    if rules.grid.removable:
        yield f"A matched column is removed{kept}, so a layout may have fewer columns, even none."
    elif rules.grid.empty_spots:
        yield (
            f"A matched line is taken off at once{kept}. An empty spot "
            f"scores 0 and matches nothing."
        )
    earns = rules.bonuses or rules.scoring.column_bonus or any(m.earns for m in rules.matches)
    if earns and (rules.grid.removable or rules.grid.empty_spots):
        line = "column" if rules.grid.removable else "line"
        yield f"A removed {line} must be typed in with the rest for its points to count."


def matches(rules: Ruleset, *, brief: bool = False) -> Iterator[str]:
    if not rules.matches:
        yield "Nothing cancels: a hand is the plain sum of its cards."
        return
    yield from cancelling(rules)
    yield cancelled_score(rules) + ("" if brief else " The rest are added up.")
    if not (rules.deck.own_cards or brief):
        yield "Cards match by rank, whatever their suits."
    yield from wild_cards(rules)
    if rules.matches_of(ANYWHERE):
        yield "Where a rank has a card too many for its matches, the one worth least still counts."
    yield from _overlaps(rules)
    yield from bonuses(rules)
    yield from removal(rules)


def _overlaps(rules: Ruleset) -> Iterator[str]:
    shapes = {match.shape for match in rules.matches}
    alone = any(match.shape.overlaps or is_partial(match, rules) for match in rules.matches)
    if len(rules.matches) == 1 and not alone:
        return
    if not rules.shares_cards:
        order = "the first in this list, then from the top left"
        if rules.scoring.best_matches:
            order = "whichever gives the lowest total"
        elif rules.wilds:
            order += "; a wild card goes where it gives the lowest total"
        yield f"A card serves in one match only: {order}."
    elif len(shapes) > 1 or alone or ANYWHERE in shapes:
        each = ", and each earns its points" if any(m.earns for m in rules.matches) else ""
        yield f"A card may serve in several matches{each}."
