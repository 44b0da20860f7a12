"""The worked example for a rules page: a table's own sample, or one that shows its changes."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from golfcli.cards.card import FACE_DOWN, GAP, RANKS, SUITS, Card
from golfcli.cards.layout import Layout, Spots
from golfcli.errors import GolfError
from golfcli.game.entries import Entry
from golfcli.game.hole import Hole, score_hole
from golfcli.notation.parse import parse_layout
from golfcli.prose.rules.names import ending_verb
from golfcli.prose.rules.values import card_worth
from golfcli.rules import find
from golfcli.rules.adjustments.steps import steps_of
from golfcli.rules.load import load, load_file
from golfcli.rules.model import MatchRule, Ruleset
from golfcli.scoring.matches import places_of
from golfcli.scoring.score import Score, score_layout


def worked_example(rules: Ruleset) -> Score | None:
    """The page's example, scored. None if no card has a published value."""
    if _has_own_sample(rules):
        with suppress(GolfError):  # if it does not suit the rules
            return score_layout(parse_layout(rules.sample or "", rules), rules)
    layout = _sample(rules)
    if layout is None:
        return None
    placed: Collection[int] = ()
    if rules.standard or rules.earlier_changes:
        with suppress(GolfError):  # if a game's variant has gone
            altered = _Altered(layout, rules, rules.standard or load(rules.name))
            layout, placed = altered.showing_changes(), altered.placed_spots
    return score_layout(_dealable(layout, placed, rules), rules)


def _has_own_sample(rules: Ruleset) -> bool:
    """Whether the sample is a table's own, and not that of the built-in variant behind it."""
    origin = rules.standard or rules
    built_in = find.files_in(find.BUILT_IN).get(origin.name)
    return bool(rules.sample) and not (built_in and load_file(built_in).sample == rules.sample)


def _dealable(layout: Layout, placed: Collection[int], rules: Ruleset) -> Layout:
    """The layout, with other cards for any that the smallest table's decks cannot supply.

    The cards on the `placed` spots are there to show something, so they are dealt first.
    """
    decks = rules.deck.decks_for(rules.players.min)
    left = {
        card: decks * (copies or len(layout.cards))
        for card, copies in rules.deck.contents().items()
        if card in rules.values
    }
    cards = list(layout.cards)
    for spot in sorted(range(len(cards)), key=lambda spot: spot not in placed):
        wanted = cards[spot]
        available = [card for card in left if left[card] > 0]
        if wanted == GAP or not available:
            continue
        dealt = max(available, key=lambda card: _likeness(card, wanted, rules))
        left[dealt] -= 1
        if not wanted.covers(dealt):
            cards[spot] = dealt
    return layout._replace(cards=tuple(cards))


def _likeness(card: Card, wanted: Card, rules: Ruleset) -> tuple[bool, bool, bool]:
    same_value = rules.values[card] == rules.values[wanted]
    return wanted.covers(card), card.rank == wanted.rank, same_value


def _cards_of(rank: str, rules: Ruleset) -> list[Card]:
    """The cards of a rank that have a value and are not wild, with suits where there are any."""
    cards = [Card(rank, suit) for suit in SUITS] if rank in RANKS else []
    usable = [card for card in (*cards, Card(rank)) if card in rules.values]
    return [card for card in usable if card not in rules.wilds][: len(SUITS)]


def _sample(rules: Ruleset) -> Layout | None:
    """The sample; or, if it does not suit these rules, cards off the deck."""
    with suppress(GolfError):
        return parse_layout(rules.sample or "", rules)
    cards = [card for rank in rules.deck.ranks for card in _cards_of(rank, rules)[:1]]
    if not cards:
        return None
    grid, middle = rules.grid, len(cards) // 2
    matched_column = [cards[middle]] * grid.rows
    rest = [cards[(middle + n) % len(cards)] for n in range(1, grid.cells - grid.rows + 1)]
    return Layout((*matched_column, *rest), grid.rows)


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

    @property
    def placed_spots(self) -> Collection[int]:
        return self._placed.keys()

    def _layout(self) -> Layout:
        cards = (self._placed.get(spot, card) for spot, card in enumerate(self._sample.cards))
        return Layout(tuple(cards), self._sample.height)

    def _places(self, match: MatchRule) -> list[Spots]:
        """Where a match could go. Those across columns come first, being the less familiar."""
        height, size = self._sample.height, len(self._sample.cards)
        places = places_of(match, height, self._sample.width)
        if not places and size >= match.size:
            places = [
                (*range(match.size - 1), size - 1)
            ]  # a set anywhere, with its cards far apart
        return sorted(places, key=lambda spots: len({spot // height for spot in spots}) == 1)

    def _put(self, places: Iterable[Spots], rank: str) -> None:
        """Fill one of these places with one rank: the place that takes the fewest new cards."""
        placed = self._placed
        cards = [GAP] if rank == GAP.rank else _cards_of(rank, self._rules)
        fitting = []
        for spots in places:
            if all(placed[spot].rank == rank for spot in spots if spot in placed):
                fitting.append(spots)
        if cards and fitting:
            for spot in min(fitting, key=lambda spots: len(set(spots) - placed.keys())):
                placed.setdefault(spot, cards[len(placed) % len(cards)])

    def _show_bonuses(self, match: MatchRule) -> None:
        for bonus in self._rules.bonuses:
            if bonus not in self._standard.bonuses:
                for spots in self._places(match)[: bonus.matches]:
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
        if rules.scoring.keep_value not in ((), standard.scoring.keep_value):
            self._put(self._places(match), rules.scoring.keep_value[0])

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
        f"With two players, one who {ending_verb(rules)} with the example's {score.total} scores "
        f"{against(higher)} against a hand of {higher}, and {against(lower)} against {lower}."
    )


def odds_example(rules: Ruleset) -> str:
    """The arguments that ask golf odds whether to end the hole, with one card still hidden."""
    example = worked_example(rules)
    if example is None:
        return "LAYOUT --against HAND"
    hidden = example.layout._replace(cards=(*example.layout.cards[:-1], FACE_DOWN))
    return f'"{hidden}" --against {example.total}'
