"""What cards and matches are worth, and how a hole and a game are won."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from golfcli.cards import COLOURS, SUITS, Card, plural
from golfcli.hole import multiplies
from golfcli.prose.play import card_name
from golfcli.rules.keys import NOT_PUBLISHED
from golfcli.rules.model import MatchRule, Penalty, Ruleset
from golfcli.scoring import column_bonus
from golfcli.words import counted, listing, sentence, spelled

FACE_VALUE = "face value"


def _is_priced(rank: str, rules: Ruleset) -> bool:
    return any(Card(rank, suit) in rules.values for suit in ("", *SUITS))


def _has_negatives(rules: Ruleset) -> bool:
    earnings = [match.earns for match in rules.matches]
    return min([0, *rules.values.values(), *earnings, *rules.column_bonus]) < 0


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
    where = {"diagonal": "on a diagonal", "block": "in a 2x2 block", "anywhere": "anywhere"}
    phrase = f"{alike} {where.get(match.shape, f'in a {match.shape}')}"
    if match.only:
        return f"{phrase} ({listing(map(plural, match.only))} only)"
    if match.excepted:
        return f"{phrase} (except {listing(map(plural, match.excepted))})"
    return phrase


def column_bonuses(rules: Ruleset) -> str:
    """Such as "-10 for two, -15 for three"; empty if there are none."""
    counts = range(2, rules.grid.columns + 1) if rules.column_bonus else ()
    return listing(f"{column_bonus(count, rules)} for {spelled(count)}" for count in counts)


def matches(rules: Ruleset) -> Iterator[str]:
    if not rules.matches:
        yield "Nothing cancels: a hand is the plain sum of its cards."
        return
    for match in rules.matches:
        earns = f", and earns {match.earns}" if match.earns else ""
        yield sentence(f"{match_phrase(match)} cancels{earns}")
    if rules.negatives_keep_value:
        negatives = ", but negative ones keep their value"
    else:
        negatives = ", even negative ones" if _has_negatives(rules) else ""
    yield f"Cancelled cards score 0{negatives}. The rest are added up."
    if not rules.deck.own_cards:
        yield "Cards match by rank, whatever their suits."
    if rules.matches_of("anywhere"):
        yield "Where a rank has a card too many for its matches, the one worth least still counts."
    yield from _overlaps(rules)
    if bonuses := column_bonuses(rules):
        yield f"Matched columns of one rank, touching or not, earn a bonus: {bonuses}."
    if rules.grid.removable:
        kept = ", unless its cards keep their value" if rules.negatives_keep_value else ""
        yield f"A matched column is removed{kept}, so a layout may have fewer columns, even none."


def _overlaps(rules: Ruleset) -> Iterator[str]:
    shapes = {match.shape for match in rules.matches}
    if len(rules.matches) == 1 and not shapes & {"diagonal", "block"}:
        return
    if not rules.share_cards:
        yield "A card serves in one match only: the first in this list, then from the top left."
    elif len(shapes) > 1 or shapes - {"column", "row"}:
        each = ", and each earns its points" if any(m.earns for m in rules.matches) else ""
        yield f"A card may serve in several matches{each}."


def _penalty(penalty: Penalty) -> str:
    steps = []
    if penalty.take_highest:
        steps.append("takes the hole's highest hand as their score")
    if penalty.multiply != 1:
        steps.append(f"{multiplies(penalty.multiply)} if it is positive")
    if penalty.add:
        steps.append(f"adds {penalty.add}")
    return f"A failed ender {', then '.join(steps)}."


def adjustments(rules: Ruleset) -> Iterator[str]:
    """The rules that make a score differ from the hand."""
    hole = rules.hole
    if hole.failed_ender:
        yield _penalty(hole.failed_ender)
    if hole.ender_at_most_zero:
        negative = ", or keeps a negative hand" if _has_negatives(rules) else ""
        yield f"An ender who has not failed scores 0{negative}."
    if hole.lowest_scores_zero:
        tie = "An ender in a tie takes the 0 alone; otherwise all who tie take it"
        if hole.ender_tie != "safe":
            tie = "All who tie take the 0, apart from the ender"
        yield f"The lowest hand scores 0. {tie}."
    for hand in hole.exact_hands:
        yield (
            f"A hand of exactly {' '.join(hand.ranks)} ({hand.name}) scores {hand.scores} and "
            f"gives everyone else {hand.others_score}, in place of all other scoring."
        )


def hole_result(rules: Ruleset) -> Iterator[str]:
    hole = rules.hole
    if hole.ender_matters:
        act = {"all-up": "went out", "knock": "knocked", "call": "called"}[rules.play.ends]
        yield f"The ender is the player who {act}."
    if hole.failed_ender or hole.ender_at_most_zero:
        tie = "; a tie is safe" if hole.ender_tie == "safe" else " or equal"
        yield f"The ender has failed if another hand is lower{tie}."
    yield from adjustments(rules)
    if hole.empty_hand_wins:
        yield "An empty hand is written as 0, and beats any other."
    ender = ", except that the ender loses a tie" if hole.ender_tie == "loses" else ""
    otherwise = "otherwise " if hole.empty_hand_wins else ""
    yield sentence(f"{otherwise}the lowest score wins the hole, and a tie shares the win{ender}")


def game_length(rules: Ruleset) -> str:
    game = rules.game
    if game.holes:
        return counted(game.holes, "hole")
    if game.until_reaches:
        return f"until a total reaches {game.until_reaches}"
    return f"until a total is over {game.until_passes}"


def resets(rules: Ruleset) -> Iterator[str]:
    if reset := rules.game.reset:
        limits = {None: "every time", 1: "once per player"}
        often = limits.get(reset.limit, f"up to {reset.limit} times per player")
        yield f"A total of exactly {reset.at} becomes {reset.to} at once, {often}."


def game(rules: Ruleset) -> Iterator[str]:
    if rules.game.holes == 1:
        yield "One deal, called a hole, is the whole game."
        return
    yield f"Each deal is a hole. Play {game_length(rules)}, adding up the scores."
    yield "The first player named deals first, and the deal passes to the left."
    yield from resets(rules)
    if rules.game.last_hole_breaks_ties:
        yield "The lowest total wins. Among tied leaders, the lower last hole wins."
    else:
        yield "The lowest total wins, and a tie shares the win."
