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
from golfcli.scoring.score import Score, score_layout
from golfcli.text.english import counted, listing, spelled


def layout_notes(score: Score, rules: Ruleset) -> Iterator[str]:
    layout = score.layout
    yield from _lost_credit(score, rules)
    yield from _near_matches(score, rules)
    counting = [
        card.rank for card, points in zip(layout.cards, score.points, strict=True) if points
    ]
    if "2" in counting:
        yield from plus_two(rules)
    if not layout.cards and rules.hole.empty_hand_wins:
        yield "An empty hand wins at once, whatever the others hold."
    if other := other_way(score, rules):
        yield f"Read the other way this scores {other.total} (--order {other.layout.order})."


def other_way(score: Score, rules: Ruleset) -> Score | None:
    """A flat list read in the other order, if that looks likelier."""
    other = score_layout(score.layout.read_other_way(), rules) if score.layout.order else score
    return other if len(other.matches) > len(score.matches) else None


def reading_notes(entries: Mapping[str, Entry], rules: Ruleset) -> Iterator[str]:
    """For a whole table at once, just the notes on what may have been misread."""
    scored = {player: entry.score for player, entry in entries.items() if entry.score}
    others = {p: other for p, score in scored.items() if (other := other_way(score, rules))}
    if others:
        order = next(iter(others.values())).layout.order
        yield (
            f"With --order {order}: {score_list({p: other.total for p, other in others.items()})}."
        )
    for player in (player for player in entries if player not in scored):
        yield from (f"{player}: {note}" for note in entry_notes(entries[player], rules))


def entry_notes(entry: Entry, rules: Ruleset) -> Iterator[str]:
    if entry.score:
        yield from layout_notes(entry.score, rules)
        return
    for hand in rules.hole.exact_hands:
        if entry.hand == sum(rules.values.get(Card(rank), 0) for rank in hand.ranks):
            yield f"If this hand is {' '.join(hand.ranks)} ({hand.name}), type {hand.name} instead."


def _lost_credit(score: Score, rules: Ruleset) -> Iterator[str]:
    seen: set[int] = set()
    earned: Counter[Spots] = Counter()
    for match in score.matches:
        earned[match.spots] += match.rule.earns
    in_bonus = {
        match for bonus in score.bonuses if len(bonus.matches) > 1 for match in bonus.matches
    }
    for match in score.matches:
        spots = set(match.spots) - seen
        seen |= spots
        lost = sum(score.points[spot] - rules.worth[score.layout.cards[spot]] for spot in spots)
        credit = lost + earned[match.spots]
        if lost > 0 and credit > 0 and match not in in_bonus:
            what = describe_match(match, score.layout)
            yield f"The {what} cancel, throwing away {counted(credit, 'point')} of credit."


def _near_matches(score: Score, rules: Ruleset) -> Iterator[str]:
    layout, matched = score.layout, score.matched_spots
    columns_of: dict[str, set[int]] = {}
    for number, spots in enumerate(layout.column_spots, 1):
        free = [spot for spot in spots if spot not in matched and layout.cards[spot] != GAP]
        ranks = Counter(layout.cards[spot].rank for spot in free)
        points = {score.points[spot] for spot in free}
        for rank, count in ranks.items():
            cost = sum(score.points[spot] for spot in free if layout.cards[spot].rank == rank)
            if cost > 0:
                columns_of.setdefault(rank, set()).add(number)
            pair = f"The pair of {plural(rank)} in column {number}"
            if count == 2 and cost > 0 and column_pair_falls_short(rules):
                needed = spelled(layout.height)
                yield f"{pair} cancels nothing, and costs {cost}: it takes {needed} of a kind."
            elif count == 2 and not rules.matches and (other := rules.pairs_cancel_in):
                yield f"{pair} cancels nothing here. It would with --variant {other}."
        alike = len(free) == layout.height and len(ranks) > 1 and len(points) == 1
        if alike and points != {0} and rules.matches_of(COLUMN):
            yield f"{listing(ranks)} in column {number} are worth the same, but are no match."
    if pairs_need_a_column(rules):
        apart = [plural(rank) for rank, columns in columns_of.items() if len(columns) > 1]
        if apart:
            yield f"The {listing(apart)} lie in different columns, so they are no match."
