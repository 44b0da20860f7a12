"""The common slips: those that the rules invite, and those that a layout shows."""

from collections import Counter
from collections.abc import Iterator

from golfcli.cards import Card, plural
from golfcli.entries import Entry
from golfcli.rules.model import Ruleset
from golfcli.scoring import Score, describe_match, score_layout
from golfcli.words import counted, listing, sentence, spelled

_TWO, _NINE, _KING = Card("2"), Card("9"), Card("K")
_MOST_NAMED = 3


def _column_pair_falls_short(rules: Ruleset) -> bool:
    return bool(rules.matches_of("column")) and all(match.size > 2 for match in rules.matches)


def _pairs_need_a_column(rules: Ruleset) -> bool:
    return {match.shape for match in rules.matches if match.size == 2} == {"column"}


def _plus_two(rules: Ruleset) -> Iterator[str]:
    """Twos are minus cards in six-card Golf, which trips up players of the other grid games."""
    value = rules.values.get(_TWO, 0)
    if value > 0 and not rules.deck.own_cards and not rules.grid.loose:
        yield f"A 2 is worth +{value} here: it is not a minus card."


def _wasted_negatives(rules: Ruleset) -> Iterator[str]:
    for rank in () if rules.negatives_keep_value else rules.deck.ranks:
        taking = [m for m in rules.matches if m.takes(rank) and m.shape in ("column", "anywhere")]
        if (value := rules.values.get(Card(rank), 0)) < 0 and taking:
            match = min(taking, key=lambda match: match.size)
            earned = sum(other.earns for other in taking if other.size == match.size)
            if (credit := earned - value * match.size) > 0:
                where = " stacked in a column" if match.shape == "column" else ""
                yield sentence(
                    f"{spelled(match.size)} {plural(rank)}{where} cancel, "
                    f"throwing away {counted(credit, 'point')} of credit"
                )


def page_slips(rules: Ruleset) -> Iterator[str]:
    standard = not rules.deck.own_cards
    yield from list(_wasted_negatives(rules))[:_MOST_NAMED]
    if _column_pair_falls_short(rules):
        nine = rules.values.get(_NINE, 0)
        cost = f": two 9s cost {2 * nine}" if nine > 0 else ""
        yield f"A pair in a column cancels nothing by itself{cost}."
    yield from _plus_two(rules)
    if _pairs_need_a_column(rules):
        yield "A pair outside a column is no match."
    if rules.matches and standard:
        yield "A jack and a queen are no match: the ranks must be the same."
    if standard and rules.values.get(_KING) == 0:
        lower = dict.fromkeys(card.rank for card, value in rules.values.items() if value < 0)
        beaten = f"only {listing(map(plural, lower))} beat it" if lower else "no card beats it"
        yield f"A king is worth 0: {beaten}."
    yield "You may not take the discard and throw it straight back."
    if rules.play.opening == "look" and rules.play.opening_cards:
        powers = ", except by a power" if rules.play.powers else ""
        yield f"There is no second look at your cards{powers}."


def layout_notes(score: Score, rules: Ruleset) -> Iterator[str]:
    layout = score.layout
    yield from _lost_credit(score, rules)
    yield from _near_matches(score, rules)
    counting = [
        card.rank for card, points in zip(layout.cards, score.points, strict=True) if points
    ]
    if _TWO.rank in counting:
        yield from _plus_two(rules)
    if not layout.cards and rules.hole.empty_hand_wins:
        yield "An empty hand wins at once, whatever the others hold."
    if layout.order:
        other = score_layout(layout.read_other_way(), rules)
        if len(other.matches) > len(score.matches):
            yield f"Read the other way this scores {other.total} (--order {other.layout.order})."


def entry_notes(entry: Entry, rules: Ruleset) -> Iterator[str]:
    if entry.score:
        yield from layout_notes(entry.score, rules)
        return
    for hand in rules.hole.exact_hands:
        if entry.hand == sum(rules.values.get(Card(rank), 0) for rank in hand.ranks):
            yield f"If this hand is {' '.join(hand.ranks)} ({hand.name}), type its cards instead."


def _lost_credit(score: Score, rules: Ruleset) -> Iterator[str]:
    seen: set[int] = set()
    for match in score.matches:
        spots = set(match.spots) - seen
        seen |= spots
        lost = sum(score.points[spot] - rules.values[score.layout.cards[spot]] for spot in spots)
        credit = lost + sum(same.rule.earns for same in score.matches if same.spots == match.spots)
        if lost > 0 and credit > 0:
            what = describe_match(match, score.layout)
            yield f"The {what} cancel, throwing away {counted(credit, 'point')} of credit."


def _near_matches(score: Score, rules: Ruleset) -> Iterator[str]:
    layout, matched = score.layout, score.matched_spots
    columns_of: dict[str, set[int]] = {}
    for number, spots in enumerate(layout.column_spots, 1):
        free = [spot for spot in spots if spot not in matched]
        ranks = Counter(layout.cards[spot].rank for spot in free)
        points = {score.points[spot] for spot in free}
        for rank, count in ranks.items():
            cost = sum(score.points[spot] for spot in free if layout.cards[spot].rank == rank)
            if cost > 0:
                columns_of.setdefault(rank, set()).add(number)
            pair = f"The pair of {plural(rank)} in column {number}"
            if count == 2 and cost > 0 and _column_pair_falls_short(rules):
                needed = spelled(layout.height)
                yield f"{pair} cancels nothing, and costs {cost}: it takes {needed} of a kind."
            elif count == 2 and (other := rules.table.get("pairs-cancel-in")):
                yield f"{pair} cancels nothing here. It would with --variant {other}."
        alike = len(free) == layout.height and len(ranks) > 1 and len(points) == 1
        if alike and points != {0} and rules.matches_of("column"):
            yield f"{listing(ranks)} in column {number} are worth the same, but are no match."
    if _pairs_need_a_column(rules):
        apart = [plural(rank) for rank, columns in columns_of.items() if len(columns) > 1]
        if apart:
            yield f"The {listing(apart)} lie in different columns, so they are no match."
