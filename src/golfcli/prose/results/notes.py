"""The short notes under a scored layout: the slips that it shows."""

from collections import Counter
from collections.abc import Iterator, Mapping

from golfcli.cards.card import GAP, Card, plural
from golfcli.cards.layout import Spots
from golfcli.game.entries import Entry
from golfcli.prose.results.breakdown import describe_match
from golfcli.prose.results.outcome import score_list
from golfcli.prose.rules.slips import column_pair_falls_short, pairs_need_a_column, plus_two
from golfcli.rules.model import Ruleset
from golfcli.rules.shapes import COLUMN
from golfcli.scoring.matches import Match
from golfcli.scoring.score import Score, score_layout
from golfcli.text.english import counted, listing, spelled


def layout_notes(score: Score, rules: Ruleset) -> Iterator[str]:
    yield from named_hands(score, rules)
    layout = score.layout
    yield from _lost_credit(score, rules)
    yield from _near_matches(score, rules)
    counting = [
        card.rank for card, points in zip(layout.cards, score.points, strict=True) if points
    ]
    if "2" in counting:
        yield from (slip.text for slip in plus_two(rules))
    if other := other_way(score, rules):
        yield f"Read the other way this scores {other.total} (--order {other.layout.order})."


def named_hands(score: Score, rules: Ruleset) -> Iterator[str]:
    """What the rules make of this hand, where that is not its sum."""
    ranks = sorted(card.rank for card in score.layout.cards)
    for hand in rules.hole.exact_hands:
        if ranks == sorted(hand.ranks):
            yield (
                f'This is the hand "{hand.name}". In a hole it scores {hand.scores}, and gives '
                f"everyone else {hand.others_score}."
            )
    if not ranks and rules.hole.empty_hand_wins:
        yield "An empty hand wins at once, whatever the others hold."


def other_way(score: Score, rules: Ruleset) -> Score | None:
    """The score of a flat list in the other order, if that has more matches."""
    if not score.layout.order:
        return None
    other = score_layout(score.layout.read_other_way(), rules)
    return other if len(other.matches) > len(score.matches) else None


def reading_notes(entries: Mapping[str, Entry], rules: Ruleset) -> Iterator[str]:
    """The notes on what may have been misread, for a whole table at once."""
    other_totals, order = {}, None
    for player, entry in entries.items():
        if entry.score and (other := other_way(entry.score, rules)):
            other_totals[player], order = other.total, other.layout.order
    if other_totals:
        yield f"With --order {order}: {score_list(other_totals)}."
    for player, entry in entries.items():
        if not entry.score:
            yield from (f"{player}: {note}" for note in entry_notes(entry, rules))


def entry_notes(entry: Entry, rules: Ruleset) -> Iterator[str]:
    if entry.score:
        yield from layout_notes(entry.score, rules)
        return
    for hand in rules.hole.exact_hands:
        if entry.hand == sum(rules.values.get(Card(rank), 0) for rank in hand.ranks):
            yield f"If this hand is {' '.join(hand.ranks)} ({hand.name}), type {hand.name} instead."


def _lost_credit(score: Score, rules: Ruleset) -> Iterator[str]:
    """Notes on matches of negative cards that would have scored less unmatched."""
    seen: set[int] = set()
    earned: Counter[Spots] = Counter()
    in_bonus: set[Match] = set()  # those that earn something together, which makes up for it
    for bonus in score.bonuses:
        if len(bonus.matches) == 1:
            earned[bonus.matches[0].spots] += bonus.points
        else:
            in_bonus.update(bonus.matches)
    for match in score.matches:
        spots = set(match.spots) - seen
        seen |= spots
        lost = sum(score.points[spot] - rules.worth[score.layout.cards[spot]] for spot in spots)
        credit = lost + earned[match.spots]
        if lost > 0 and credit > 0 and match not in in_bonus:
            what = describe_match(match, score.layout)
            yield f"The {what} cancel, so you lose {counted(credit, 'point')} of credit."


def _near_matches(score: Score, rules: Ruleset) -> Iterator[str]:
    """Notes on cards that look like a match, and are not one."""
    layout, matched = score.layout, score.matched_spots
    costly_columns: Counter[str] = Counter()  # for each rank, the columns where it costs points
    for number, spots in enumerate(layout.column_spots, 1):
        free = [spot for spot in spots if spot not in matched and layout.cards[spot] != GAP]
        by_rank: dict[str, list[int]] = {}
        for spot in free:
            by_rank.setdefault(layout.cards[spot].rank, []).append(score.points[spot])
        for rank, points in by_rank.items():
            if sum(points) > 0:
                costly_columns[rank] += 1
            if len(points) == 2:
                yield from _idle_pair(f"{plural(rank)} in column {number}", sum(points), rules)
        values = {score.points[spot] for spot in free}
        look_alike = len(free) == layout.height and len(by_rank) > 1 and len(values) == 1
        if look_alike and values != {0} and rules.matches_of(COLUMN):
            yield f"{listing(by_rank)} in column {number} are worth the same, but are no match."
    apart = [plural(rank) for rank, columns in costly_columns.items() if columns > 1]
    if apart and pairs_need_a_column(rules):
        yield f"The {listing(apart)} lie in different columns, so they are no match."


def _idle_pair(cards: str, cost: int, rules: Ruleset) -> Iterator[str]:
    if cost > 0 and column_pair_falls_short(rules):
        needed = spelled(rules.grid.rows)
        yield f"The pair of {cards} cancels nothing, and costs {cost}: it takes {needed} of a kind."
    elif not rules.matches and (other := rules.pairs_cancel_in):
        yield f"The pair of {cards} cancels nothing here. It would with --variant {other}."
