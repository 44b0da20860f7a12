"""The common slips that a ruleset invites."""

from collections.abc import Iterator
from itertools import islice

from golfcli.cards.card import Card, plural
from golfcli.prose.rules.names import value_keys
from golfcli.prose.rules.sentence import Sentence, own_words
from golfcli.prose.rules.setup import looks_again
from golfcli.rules.model import Ruleset
from golfcli.rules.shapes import ANYWHERE, COLUMN
from golfcli.text.english import listing, sentence, spelled

_TWO, _NINE, _KING = Card("2"), Card("9"), Card("K")
_MOST_NAMED = 3


def column_pair_falls_short(rules: Ruleset) -> bool:
    return bool(rules.matches_of(COLUMN)) and all(match.size > 2 for match in rules.matches)


def pairs_need_a_column(rules: Ruleset) -> bool:
    return {match.shape for match in rules.matches if match.size == 2} == {COLUMN}


def plus_two(rules: Ruleset) -> Iterator[Sentence]:
    """Twos are minus cards in six-card Golf, which trips up players of the other grid games."""
    value = rules.values.get(_TWO, 0)
    if value > 0 and not rules.deck.own_cards and not rules.grid.loose:
        text = f"A 2 is worth +{value} here: it is not a minus card."
        yield Sentence(text, keys=value_keys("2"), names="plus-two")


def _wasted_negatives(rules: Ruleset) -> Iterator[Sentence]:
    """For each negative rank, the credit that is lost when such cards cancel."""
    for rank in rules.deck.ranks:
        value = rules.values.get(Card(rank), 0)
        taking = [m for m in rules.matches if m.takes(rank) and m.shape in (COLUMN, ANYWHERE)]
        if value >= 0 or rules.scoring.keeps(rank, value) or not taking:
            continue
        match = min(taking, key=lambda match: match.size)
        earned = sum(other.earns for other in taking if other.size == match.size)
        earned += sum(b.earns for b in rules.bonuses if b.matches == 1 and b.counts(match, rank))
        uncancelled = value * match.size
        if earned > uncancelled:
            cards = f"{spelled(match.size)} {plural(rank)}"
            where = " stacked in a column" if match.shape is COLUMN else ""
            yield Sentence(
                sentence(f"{cards}{where} cancel, so they score {earned} and not {uncancelled}"),
                keys=f"scoring.negatives-keep-value scoring.keep-value {value_keys(rank)}",
                names="wasted-negatives",
                words=f"{plural(rank)}, pair {plural(rank)}, {uncancelled}",
            )


def idle_pair(rules: Ruleset) -> Iterator[Sentence]:
    if column_pair_falls_short(rules):
        needed = spelled(min(match.size for match in rules.matches))
        nine = rules.values.get(_NINE, 0)
        cost = f", and two 9s cost {2 * nine}" if nine > 0 else ""
        text = f"A pair in a column cancels nothing by itself: it takes {needed} of a kind{cost}."
        yield Sentence(text, "match", "pair-falls-short", brief="A pair does not cancel.")


def _match_slips(rules: Ruleset) -> Iterator[Sentence]:
    yield from islice(_wasted_negatives(rules), _MOST_NAMED)
    yield from (Sentence(trap.text) for trap in idle_pair(rules))
    if pairs_need_a_column(rules):
        yield Sentence(
            "A pair outside a column is no match.", keys="match", names="pair-outside-a-column"
        )
    if rules.matches and not (rules.deck.own_cards or rules.wilds):
        text = (
            "A jack and a queen are no match, and a 10 matches neither: the ranks must be the same."
        )
        yield Sentence(text, keys="scoring.wild", names="jack-and-queen")


def _king(rules: Ruleset) -> Iterator[Sentence]:
    if rules.deck.own_cards or rules.values.get(_KING) != 0:
        return
    lower = []
    for rank in dict.fromkeys(card.rank for card, value in rules.values.items() if value < 0):
        lower.append(plural(rank) if Card(rank) in rules.values else f"some {plural(rank)}")
    beaten = f"only {listing(lower)} are worth less" if lower else "no card is worth less"
    yield Sentence(f"A king is worth 0, and {beaten}.")


def slips(rules: Ruleset) -> Iterator[Sentence]:
    """The slips, in the order of the page. Those with no words only repeat another sentence."""
    yield from _match_slips(rules)
    yield from plus_two(rules)
    yield from _king(rules)
    if not own_words(rules, "discard"):
        yield Sentence("You may not take the discard and throw it straight back.")
    if rules.play.opening == "look" and rules.play.opening_cards and not looks_again(rules):
        powers = ", except by a power" if rules.powers else ""
        yield Sentence(
            f"There is no second look at your cards{powers}.",
            keys="play.look-again play.hold-cards play.says.looking",
            names="no-second-look",
        )
