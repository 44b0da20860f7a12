"""The frozen rules that everything else is derived from.

Fields carry the names of the TOML keys; docs/rulesets.md says what each one means.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from golfcli.cards import Card, Spellings
from golfcli.schema import Data


class Deck(NamedTuple):
    own_cards: Mapping[str, int | None]  # copies where known; empty for the standard deck
    ranks: tuple[str, ...]  # those in play
    spellings: Spellings
    decks: int
    extra_deck_at: tuple[int, ...]
    jokers: int | None
    size: int | None

    def decks_for(self, players: int) -> int:
        return self.decks + sum(players >= step for step in self.extra_deck_at)


class Grid(NamedTuple):
    """The cards as dealt. A loose hand is one row."""

    rows: int
    columns: int
    removable: bool
    loose: bool

    @property
    def fixed(self) -> bool:
        return not (self.removable or self.loose)

    @property
    def cells(self) -> int:
        return self.rows * self.columns


class MatchRule(NamedTuple):
    shape: str
    size: int
    only: tuple[str, ...]
    excepted: tuple[str, ...]
    earns: int

    def takes(self, rank: str) -> bool:
        return rank not in self.excepted and (not self.only or rank in self.only)


class Power(NamedTuple):
    cards: tuple[Card, ...]
    does: str


class Play(NamedTuple):
    opening: str
    opening_cards: int
    opening_where: str
    ends: str
    call: str | None
    knock_when: str | None
    extra_turn: bool
    flip_instead_of_draw: bool
    flip_on_discard: str
    powers_work: str
    powers: tuple[Power, ...]
    extra: tuple[str, ...]

    @property
    def face_up(self) -> bool:
        return self.ends == "all-up"


class Penalty(NamedTuple):
    take_highest: bool
    multiply: int
    add: int


class ExactHand(NamedTuple):
    name: str
    ranks: tuple[str, ...]
    scores: int
    others_score: int


class HoleRules(NamedTuple):
    ender_tie: str
    failed_ender: Penalty | None
    ender_at_most_zero: bool
    lowest_scores_zero: bool
    empty_hand_wins: bool
    exact_hands: tuple[ExactHand, ...]

    @property
    def ender_matters(self) -> bool:
        return (
            self.failed_ender is not None
            or self.ender_at_most_zero
            or self.lowest_scores_zero
            or self.ender_tie == "loses"
        )


class Reset(NamedTuple):
    at: int
    to: int
    limit: int | None


class GameRules(NamedTuple):
    holes: int | None
    until_reaches: int | None
    until_passes: int | None
    reset: Reset | None
    last_hole_breaks_ties: bool


class HouseRule(NamedTuple):
    name: str
    summary: str
    source: str | None
    note: str | None
    number_key: str | None
    number: int | None
    needs: tuple[str, ...]
    group: str  # its own name, if it conflicts with no other
    layer: Data
    examples: list[Data]

    def __str__(self) -> str:
        return self.name if self.number is None else f"{self.name}={self.number}"


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    """A variant with its house rules. Scripts may rely on `name` and `title` alone."""

    name: str
    title: str
    min_players: int
    max_players: int | None
    deck: Deck
    grid: Grid
    values: Mapping[Card, int]  # every card that can be priced as it is written
    matches: tuple[MatchRule, ...]  # in the order in which they take cards
    share_cards: bool
    negatives_keep_value: bool
    column_bonus: tuple[int, ...]
    play: Play
    hole: HoleRules
    game: GameRules
    table: Data  # the resolved TOML, which also holds the source, notes and examples
    house: tuple[HouseRule, ...] = ()
    changed_values: Mapping[str, int] = field(default_factory=dict)  # from --value
    standard: "Ruleset | None" = None  # the variant that these rules depart from

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"

    @cached_property
    def plain_spellings(self) -> Spellings:
        """The priced cards by their usual spelling, which saves the parser most of its work."""
        return {str(card): card for card in self.values}

    @property
    def changes(self) -> list[str]:
        """The house rules and values in force, as they are written on the command line."""
        values = [f"{card}={value}" for card, value in self.changed_values.items()]
        return [*map(str, self.house), *values]

    @property
    def full_title(self) -> str:
        return f"{self.title} ({', '.join(self.changes)})" if self.changes else self.title

    def matches_of(self, shape: str) -> list[MatchRule]:
        return [match for match in self.matches if match.shape == shape]
