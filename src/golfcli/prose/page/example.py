"""The worked example for a rules page: the ruleset's sample, altered to show its house rules."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from golfcli.cards.card import GAP, RANKS, SUITS, Card
from golfcli.cards.layout import Layout, Spots
from golfcli.errors import GolfError
from golfcli.game.entries import Entry
from golfcli.game.hole import Hole, score_hole
from golfcli.notation.parse import check_copies, parse_layout
from golfcli.prose.rules.points import card_worth
from golfcli.prose.rules.winning import ending_verb
from golfcli.rules.adjustments.steps import steps_of
from golfcli.rules.load import load
from golfcli.rules.model import MatchRule, Ruleset
from golfcli.scoring.matches import places_of
from golfcli.scoring.score import Score, score_layout


def worked_example(rules: Ruleset) -> Score | None:
    layout = _sample(rules)
    if layout and (rules.standard or rules.earlier_changes):
        with suppress(GolfError):  # if a game's variant has gone, or the deck has too few copies
            shown = _Altered(layout, rules, rules.standard or load(rules.name)).showing_changes()
            check_copies(shown.cards, rules, None)
            return score_layout(shown, rules)
    return score_layout(layout, rules) if layout else None


def _cards_of(rank: str, rules: Ruleset) -> list[Card]:
    suited = [Card(rank, suit) for suit in SUITS] if rank in RANKS else []
    plain = [
        card for card in (*suited, Card(rank)) if card in rules.values and card not in rules.wilds
    ]
    return plain[: len(SUITS)]


def _sample(rules: Ruleset) -> Layout | None:
    """The sample; or, if it does not suit these rules, cards off the deck."""
    with suppress(GolfError):
        return parse_layout(rules.sample or "", rules)
    cards = [card for rank in rules.deck.ranks for card in _cards_of(rank, rules)[:1]]
    if not cards:
        return None
    grid, middle = rules.grid, len(cards) // 2
    rest = [cards[(middle + n) % len(cards)] for n in range(grid.cells)]
    return Layout(tuple([*[cards[middle]] * (grid.rows - 1), *rest][: grid.cells]), grid.rows)


class _Altered:
    """A layout that is being altered. A card that has been placed in it stays."""

    def __init__(self, sample: Layout, rules: Ruleset, standard: Ruleset) -> None:
        self._sample, self._rules, self._standard = sample, rules, standard
        self._placed: dict[int, Card] = {}
        self._by_worth = sorted(rules.deck.ranks, key=lambda r: card_worth(Card(r), rules) or 0)
        self._usual = [r for r in reversed(self._by_worth) if r.isdigit()] + self._by_worth

    def showing_changes(self) -> Layout:
        if self._rules.matches:
            self._show_bonuses(self._rules.matches[0])
            self._show_matches()
            self._show_special_cards(self._rules.matches[0])
        self._show_values()
        return self._layout()

    def _layout(self) -> Layout:
        cards = (self._placed.get(spot, card) for spot, card in enumerate(self._sample.cards))
        return Layout(tuple(cards), self._sample.height)

    def _places(self, match: MatchRule) -> list[Spots]:
        """Those that reach across columns come first, since they are the less familiar."""
        height, size = self._sample.height, len(self._sample.cards)
        far_apart = [(*range(match.size - 1), size - 1)] * (size >= match.size)
        places = places_of(match, height, self._sample.width) or far_apart
        return sorted(places, key=lambda spots: len({spot // height for spot in spots}) == 1)

    def _put(self, places: Iterable[Spots], rank: str) -> None:
        """Fill with one rank the place that takes the fewest new cards."""
        placed = self._placed
        cards = [GAP] if rank == GAP.rank else _cards_of(rank, self._rules)
        fitting = [
            p for p in places if cards and all(placed[s].rank == rank for s in p if s in placed)
        ]
        for spot in min(fitting, key=lambda spots: len(set(spots) - placed.keys()), default=()):
            placed.setdefault(spot, cards[len(placed) % len(cards)])

    def _show_bonuses(self, match: MatchRule) -> None:
        for bonus in self._rules.bonuses:
            for spots in self._places(match)[: bonus.matches] * (
                bonus not in self._standard.bonuses
            ):
                self._put([spots], (bonus.only or self._usual)[0])
        if self._rules.scoring.column_bonus not in ((), self._standard.scoring.column_bonus):
            for column in self._sample.column_spots[:2]:
                self._put([tuple(column)], self._usual[0])

    def _show_matches(self) -> None:
        new = [match for match in self._rules.matches if match not in self._standard.matches]
        for match in new if self._rules.shares_cards else new[-1:]:
            self._put(self._places(match), next(filter(match.takes, self._usual), ""))

    def _show_special_cards(self, match: MatchRule) -> None:
        rules, standard = self._rules, self._standard
        if rules.wilds - standard.wilds:
            self._put(self._places(match), self._usual[0])
            self._placed[min(self._placed, default=0)] = min(rules.wilds)
        if rules.grid.empty_spots and not standard.grid.empty_spots:
            self._put(self._places(match), GAP.rank)
        if rules.scoring.negatives_keep_value and not standard.scoring.negatives_keep_value:
            self._put(self._places(match), self._by_worth[0])

    def _show_values(self) -> None:
        """Lay one card of each rank that is priced anew on a spot that would count."""
        rules, now = self._rules, self._layout()
        taken = score_layout(now, rules).matched_spots | self._placed.keys()
        counting = [spot for spot in range(len(now.cards)) if spot not in taken]
        for rank in rules.deck.ranks:
            cards = _cards_of(rank, rules)
            new = [card for card in cards if rules.values[card] != card_worth(card, self._standard)]
            if new and counting and set(new).isdisjoint(self._placed.values()):
                spot = next((s for s in counting if now.cards[s].rank == rank), counting[-1])
                counting.remove(spot)
                self._placed[spot] = now.cards[spot] if now.cards[spot] in new else new[0]


def worked_hole(score: Score, rules: Ruleset) -> Iterator[str]:
    """What the example scores for a player who ends the hole with it, where that matters."""
    if not any(step.who.needs_ender for step in steps_of(rules.hole)):
        return

    def against(other: int) -> int:
        hole = Hole({"you": Entry(score.total, score), "rival": Entry(other, None)}, "you")
        return score_hole(hole, rules).scores["you"]

    higher, lower = score.total + 1, score.total - 1
    yield (
        f"With two players, one who {ending_verb(rules)} with this {score.total} scores "
        f"{against(higher)} against a hand of {higher}, and {against(lower)} against {lower}."
    )
