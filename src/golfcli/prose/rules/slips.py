"""The common slips that a ruleset invites."""

from collections.abc import Iterator, Sequence
from itertools import islice

from golfcli.cards.card import Card, plural
from golfcli.prose.rules.play import looks_again, own_words
from golfcli.rules.model import Ruleset
from golfcli.rules.shapes import ANYWHERE, COLUMN
from golfcli.text.english import counted, listing, sentence, spelled

_TWO, _NINE, _KING = Card("2"), Card("9"), Card("K")
_MOST_NAMED = 3


def column_pair_falls_short(rules: Ruleset) -> bool:
    return bool(rules.matches_of(COLUMN)) and all(match.size > 2 for match in rules.matches)


def pairs_need_a_column(rules: Ruleset) -> bool:
    return {match.shape for match in rules.matches if match.size == 2} == {COLUMN}


def plus_two(rules: Ruleset) -> Iterator[str]:
    """Twos are minus cards in six-card Golf, which trips up players of the other grid games."""
    value = rules.values.get(_TWO, 0)
    if value > 0 and not rules.deck.own_cards and not rules.grid.loose:
        yield f"A 2 is worth +{value} here: it is not a minus card."


def discard_slip(rules: Ruleset) -> Iterator[str]:
    if not own_words(rules, "discard"):
        yield "You may not take the discard and throw it straight back."


def wasted_negatives(rules: Ruleset, ranks: Sequence[str]) -> Iterator[str]:
    for rank in () if rules.scoring.negatives_keep_value else ranks:
        taking = [m for m in rules.matches if m.takes(rank) and m.shape in (COLUMN, ANYWHERE)]
        if (value := rules.values.get(Card(rank), 0)) < 0 and taking:
            match = min(taking, key=lambda match: match.size)
            earned = sum(other.earns for other in taking if other.size == match.size)
            if (credit := earned - value * match.size) > 0:
                where = " stacked in a column" if match.shape is COLUMN else ""
                yield sentence(
                    f"{spelled(match.size)} {plural(rank)}{where} cancel, "
                    f"throwing away {counted(credit, 'point')} of credit"
                )


def match_slips(rules: Ruleset) -> Iterator[str]:
    yield from islice(wasted_negatives(rules, rules.deck.ranks), _MOST_NAMED)
    if column_pair_falls_short(rules):
        nine = rules.values.get(_NINE, 0)
        cost = f": two 9s cost {2 * nine}" if nine > 0 else ""
        yield f"A pair in a column cancels nothing by itself{cost}."
    if pairs_need_a_column(rules):
        yield "A pair outside a column is no match."
    if rules.matches and not (rules.deck.own_cards or rules.wilds):
        yield "A jack and a queen are no match: the ranks must be the same."


def page_slips(rules: Ruleset) -> Iterator[str]:
    yield from match_slips(rules)
    yield from plus_two(rules)
    if not rules.deck.own_cards and rules.values.get(_KING) == 0:
        lower = dict.fromkeys(card.rank for card, value in rules.values.items() if value < 0)
        named = (plural(r) if Card(r) in rules.values else f"some {plural(r)}" for r in lower)
        beaten = f"only {listing(named)} beat it" if lower else "no card beats it"
        yield f"A king is worth 0: {beaten}."
    yield from discard_slip(rules)
    if rules.play.ends == "all-up":
        yield "Each swap into a hidden spot brings the end of the hole closer."
    if rules.play.opening == "look" and rules.play.opening_cards and not looks_again(rules):
        powers = ", except by a power" if rules.powers else ""
        yield f"There is no second look at your cards{powers}."
