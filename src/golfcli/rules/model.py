"""The frozen rules that everything else is derived from.

Each TOML key is declared once, on its field, and its checking, layering and loading follow from
that. docs/rulesets.md says what each one means.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from golfcli import limits
from golfcli.cards.card import (
    FACE_DOWN,
    GAP,
    JOKER,
    NO_RANKS,
    RANKS,
    SUITS,
    Card,
    Spellings,
    read_card,
    wildness,
)
from golfcli.cards.layout import Order
from golfcli.errors import GolfError
from golfcli.rules.adjustments.who import ACTIONS, WHO
from golfcli.rules.shapes import SHAPES, Shape
from golfcli.storage.schema import (
    Data,
    Many,
    Named,
    Spec,
    Table,
    Value,
    choice,
    flag,
    number,
    one_of,
    read_text,
    table_of,
    text,
    texts,
)

FORMAT = 1
NOT_PUBLISHED = "not published"
DEFAULT_HOLES = 9
_JOKERS_IN_A_PACK = 2
LENGTH_KEYS = ("holes", "until-reaches", "until-passes", "out-at", "lives")
FACE_UP_ENDS = ("all-up", "everyone-up")
NO_SENTENCE = "none"

Opening = Literal["flip", "look"]
OpeningWhere = Literal[
    "any", "nearest", "same-column", "different-columns", "near-row", "middle-and-outer"
]
OpeningWhen = Literal["before-play", "first-turn"]
FirstStarter = Literal["left-of-dealer", "highest-opening"]
Starter = Literal["left-of-dealer", "winner", "ender"]
Ends = Literal["all-up", "everyone-up", "knock", "call", "stock"]
KnockWhen = Literal["instead-of-turn", "during-turn", "after-turn"]
ForcedFlip = Literal["never", "unless-last", "always"]
PowersWork = Literal["when-drawn", "when-discarded"]
EmptyStock = Literal["reshuffle", "ends"]
StepRole = Literal["penalty", "other"]
EnderTie = Literal["safe", "fails", "loses"]
TieBreak = Literal["none", "last-hole", "play-on"]
HoleWonBy = Literal["score", "hand"]
WonBy = Literal["total", "holes"]
Basis = Literal["reported", "ruling"]


def _number_or_unpublished(low: int) -> Value:
    read = number(low=low).read
    return Value(lambda found: found if found == NOT_PUBLISHED else read(found))


def _read_amount(found: object) -> int | str:
    read = choice("lowest", "highest").read if isinstance(found, str) else number().read
    amount: int | str = read(found)
    return amount


def _read_word(found: object) -> str:
    """Text, where a bare number is as good as a quoted one."""
    return str(number().read(found)) if type(found) is int else read_text(found)


def _cards(words: Sequence[str], deck: Spellings) -> tuple[Card, ...]:
    return tuple(read_card(word, deck) for word in words)


def _ranks(words: Sequence[str], deck: Spellings) -> tuple[str, ...]:
    cards = _cards(words, deck)
    for card in cards:
        if card.suit:
            raise GolfError("cards match by rank, not by suit", f"write {card.rank} alone")
    return tuple(card.rank for card in cards)


WORD = Value(_read_word)
_CardList = Annotated[tuple[Card, ...], Many(WORD, _cards)]
_RankList = Annotated[tuple[str, ...], Many(WORD, _ranks)]
_Flag = Annotated[bool, flag()]
_Text = Annotated[str | None, text()]
_Amount = Annotated[int | str | None, Value(_read_amount)]


class Players(NamedTuple):
    min: Annotated[int, number(2, 2, limits.PLAYERS)]
    max: Annotated[int | None, number(None, 2, limits.PLAYERS)]


class Deck(NamedTuple):
    decks: Annotated[int, number(1, low=1)]
    extra_deck_at: Annotated[tuple[int, ...], Many(number(None, 2, limits.PLAYERS))]
    at_least: Annotated[int | None, number(low=1)]
    jokers: Annotated[int | None, number(low=1)]
    size: Annotated[int | None, number(low=1)]
    # Copies where they are known. Empty for the standard deck.
    own_cards: Annotated[Mapping[str, int | None], Named(_number_or_unpublished(1)), "cards"]
    nicknames: Annotated[Mapping[str, str], Named(text())]
    ranks: tuple[str, ...]  # those in play
    spellings: Spellings

    def decks_for(self, players: int) -> int:
        decks = self.decks + sum(players >= step for step in self.extra_deck_at)
        return max(decks, self.at_least or 1)

    @property
    def jokers_each(self) -> int:
        return self.jokers or _JOKERS_IN_A_PACK

    def contents(self) -> dict[Card, int | None]:
        """The copies of each card in one deck, where they are known."""
        if self.own_cards:
            return {Card(name): copies for name, copies in self.own_cards.items()}
        jokers = {Card(JOKER): self.jokers_each} if JOKER in self.ranks else {}
        return {**{Card(rank, suit): 1 for rank in RANKS for suit in SUITS}, **jokers}


class Grid(NamedTuple):
    """The cards as dealt. A loose hand is one row."""

    rows: Annotated[int, number(None, 1, limits.GRID_SIDE)]
    columns: Annotated[int, number(None, 1, limits.GRID_SIDE)]
    removable: Annotated[bool, flag(), "removable-columns"]
    empty_spots: _Flag
    loose: Annotated[int | None, number(None, 1, limits.LOOSE_CARDS), "loose-hand"]

    @property
    def fixed(self) -> bool:
        """Whether every hand has the same number of cards."""
        return not (self.removable or self.loose)

    @property
    def cells(self) -> int:
        return self.rows * self.columns


class MatchRule(NamedTuple):
    name: str
    shape_name: Annotated[str, choice(*SHAPES, required=True), "shape"]
    size: Annotated[int, number(low=2)]  # the grid sets it, where the file does not
    only: _RankList
    excepted: Annotated[tuple[str, ...], Many(WORD, _ranks), "except"]
    earns: Annotated[int, number(0)]
    priority: Annotated[int, number(100)]
    says: _Text

    @property
    def shape(self) -> Shape:
        return SHAPES[self.shape_name]

    def takes(self, rank: str) -> bool:
        """Whether cards of this rank can make this match."""
        named = rank in self.only if self.only else rank not in NO_RANKS
        return named and rank not in self.excepted


class BonusRule(NamedTuple):
    name: str
    matches: Annotated[int, number(2, low=1)]
    shape_name: Annotated[str | None, choice(*SHAPES), "shape"]
    only: _RankList
    earns: Annotated[int, number(required=True)]
    in_place: _Flag
    says: _Text

    def counts(self, match: MatchRule, rank: str) -> bool:
        """Whether such a match, of this rank, counts towards the bonus."""
        if self.only and rank not in self.only:
            return False
        return self.shape_name in (None, match.shape_name)


class Scoring(NamedTuple):
    share_cards: Annotated[bool, flag(True)]
    negatives_keep_value: _Flag
    keep_value: _RankList
    column_bonus: Annotated[tuple[int, ...], Many(number())]
    wild: _CardList
    best_matches: _Flag

    def keeps(self, rank: str, value: int) -> bool:
        """Whether such a card still counts when it is matched."""
        return rank in self.keep_value or (self.negatives_keep_value and value < 0)


class Says(NamedTuple):
    """A table's own sentence for each step of play."""

    shuffling: _Text
    deal: _Text
    stock: _Text
    opening: _Text
    looking: _Text
    first_turn: _Text
    draw: _Text
    swapping: _Text
    old_card: _Text
    placing: _Text
    throwing_away: _Text
    discard: _Text
    flipping: _Text
    passing: _Text
    rearranging: _Text
    discarded_power: _Text
    empty_stock: _Text
    ending: _Text
    knock_when: _Text
    last_turns: _Text
    other_ending: _Text
    counting: _Text
    cancelled: _Text
    suits: _Text
    wild: _Text
    leftovers: _Text
    sharing: _Text
    column_bonus: _Text
    removal: _Text
    tie: _Text
    game_tie: _Text
    next_deal: _Text


class Play(NamedTuple):
    opening: Annotated[Opening, one_of(Opening, "flip")]
    opening_cards: Annotated[int, number(2, low=0)]
    opening_where: Annotated[OpeningWhere, one_of(OpeningWhere, "any")]
    opening_when: Annotated[OpeningWhen, one_of(OpeningWhen, "before-play")]
    first_starter: Annotated[FirstStarter, one_of(FirstStarter, "left-of-dealer")]
    starter: Annotated[Starter, one_of(Starter, "left-of-dealer")]
    look_again: _Flag
    hold_cards: Annotated[int | None, number(low=1)]
    ends: Annotated[Ends, one_of(Ends, "all-up")]
    call: _Text
    knock_when: Annotated[KnockWhen | None, one_of(KnockWhen)]
    extra_turn: _Flag
    flip_instead_of_draw: _Flag
    flip_on_discard: Annotated[ForcedFlip, one_of(ForcedFlip, "never")]
    powers_work: Annotated[PowersWork, one_of(PowersWork, "when-drawn")]
    empty_stock: Annotated[EmptyStock, one_of(EmptyStock, "reshuffle")]
    extra: Annotated[Mapping[str, str], Named(text())]
    open: Annotated[Mapping[str, str], Named(text())]  # each completes "The rules do not say"
    asked_as: Annotated[Mapping[str, str], Named(text())]  # players' words for either of those
    says: Annotated[Says | None, table_of(Says, optional=True)]

    @property
    def face_up(self) -> bool:
        return self.ends in FACE_UP_ENDS

    @property
    def has_ender(self) -> bool:
        return self.ends not in ("everyone-up", "stock")


class Power(NamedTuple):
    name: str
    cards: _CardList
    does: Annotated[str, text(required=True)]


class Penalty(NamedTuple):
    take_highest: _Flag
    multiply: Annotated[int, number(1, low=1)]
    add: Annotated[int, number(0)]


class ExactHand(NamedTuple):
    name: str
    ranks: Annotated[tuple[str, ...], Many(WORD, _ranks), "cards"]
    scores: Annotated[int, number(required=True)]
    others_score: Annotated[int, number(required=True)]


class AdjustRule(NamedTuple):
    name: str
    who: Annotated[str, choice(*WHO, default="everyone")]
    score: Annotated[int | None, number()]
    set: _Amount
    cap: _Amount
    add: _Amount
    subtract: _Amount
    multiply: Annotated[int | None, number(low=2)]
    per_player: _Flag
    never_negative: _Flag
    role: Annotated[StepRole | None, one_of(StepRole)]


_ADJUST = table_of(AdjustRule, optional=True, either=tuple((action,) for action in ACTIONS))


class HoleRules(NamedTuple):
    ender_tie: Annotated[EnderTie, one_of(EnderTie, "safe")]
    won_by: Annotated[HoleWonBy, one_of(HoleWonBy, "score")]
    ender_at_most_zero: _Flag
    lowest_scores_zero: _Flag
    empty_hand_wins: _Flag
    failed_ender: Annotated[Penalty | None, table_of(Penalty, optional=True, whole=True)]
    exact_hands: Annotated[
        tuple[ExactHand, ...], Named(table_of(ExactHand, optional=True)), "exact-hand"
    ]
    adjust: Annotated[tuple[AdjustRule, ...], Named(_ADJUST)]


class Reset(NamedTuple):
    at: Annotated[int, number(required=True)]
    to: Annotated[int, number(required=True)]
    limit: Annotated[int | None, number(low=1)]


class GameRules(NamedTuple):
    tie_break: Annotated[TieBreak, one_of(TieBreak, "none")]
    won_by: Annotated[WonBy, one_of(WonBy, "total")]
    holes: Annotated[int | None, number(None, 1, limits.HOLES)]
    until_reaches: Annotated[int | None, number(low=1)]
    until_passes: Annotated[int | None, number(low=1)]
    out_at: Annotated[int | None, number(low=1)]
    lives: Annotated[int | None, number(low=1)]
    reset: Annotated[Reset | None, table_of(Reset, optional=True)]

    @property
    def knocks_out(self) -> bool:
        return bool(self.out_at or self.lives)

    @property
    def reset_in_force(self) -> Reset | None:
        """The reset, unless the game is one hole and so has no running total."""
        return None if self.holes == 1 else self.reset


class Remark(NamedTuple):
    """A note on the sources, which is dropped when a key that it is about changes."""

    says: Annotated[str, text(required=True)]
    basis: Annotated[Basis | None, one_of(Basis)]
    about: Annotated[tuple[str, ...], Many(text())]
    on_page: Annotated[bool | None, flag(None)]


class Example(NamedTuple):
    """A layout, a hole or a game with its answer. None stands for a key that is not given."""

    variant: str | None = None  # only in a house rule
    name: _Text = None
    layout: _Text = None
    swap: _Text = None
    columns: Annotated[tuple[int, ...] | None, Many(number())] = None
    total: Annotated[int | None, number()] = None
    entries: Annotated[tuple[str, ...] | None, Many(WORD)] = None
    ender: Annotated[str | None, WORD] = None
    scores: Annotated[tuple[int, ...] | None, Many(number())] = None
    holes: Annotated[tuple[tuple[str, ...], ...] | None, Many(Many(WORD))] = None
    enders: Annotated[tuple[str, ...] | None, Many(WORD)] = None
    totals: Annotated[tuple[int, ...] | None, Many(number())] = None
    winners: Annotated[tuple[str, ...] | None, Many(WORD)] = None


class HouseRule(NamedTuple):
    name: str
    summary: Annotated[str, text(required=True)]
    source: _Text
    note: _Text
    basis: Annotated[Basis | None, one_of(Basis)]
    topic: Annotated[str, Value(read_text, "Your own")]
    goes_with: _Text
    advice: _Text
    number_keys: Annotated[tuple[str, ...], texts(), "number"]
    needs: Annotated[tuple[str, ...], Many(text())]
    groups: Annotated[tuple[str, ...], texts(), "group"]  # its own name, if it has no rivals
    number: int | None
    layer: Data
    examples: tuple[Example, ...]

    def __str__(self) -> str:
        return self.name if self.number is None else f"{self.name}={self.number}"


_GRID_OR_HAND = (("rows", "columns", "removable-columns", "empty-spots"), ("loose-hand",))


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    """A variant with its house rules. Scripts may rely on `name` and `title` alone."""

    name: str
    format: Annotated[int, number(FORMAT)]
    title: Annotated[str, text()]
    aliases: Annotated[tuple[str, ...], Many(WORD)]
    source: _Text
    notes: Annotated[tuple[str, ...], Many(text())]
    remarks: Annotated[tuple[Remark, ...], Many(table_of(Remark))]
    sample: _Text
    order: Annotated[Order | None, one_of(Order)]  # of what is typed, never of what is stored
    settle: Annotated[tuple[str, ...], Many(text())]
    pairs_cancel_in: _Text
    players: Annotated[Players, table_of(Players)]
    deck: Annotated[Deck, table_of(Deck)]
    grid: Annotated[Grid, table_of(Grid, either=_GRID_OR_HAND), "layout"]
    # Every card that can be priced as it is written.
    values: Annotated[Mapping[Card, int], Named(_number_or_unpublished(-limits.NUMBER))]
    # In the order in which they take cards.
    matches: Annotated[tuple[MatchRule, ...], Named(table_of(MatchRule, optional=True)), "match"]
    scoring: Annotated[Scoring, table_of(Scoring)]
    bonuses: Annotated[tuple[BonusRule, ...], Named(table_of(BonusRule, optional=True)), "bonus"]
    play: Annotated[Play, table_of(Play)]
    powers: Annotated[tuple[Power, ...], Named(table_of(Power, optional=True)), "power"]
    hole: Annotated[HoleRules, table_of(HoleRules)]
    game: Annotated[GameRules, table_of(GameRules, either=tuple((key,) for key in LENGTH_KEYS))]
    examples: Annotated[tuple[Example, ...], Many(table_of(Example))]
    toml: Data  # what all this was made from; only this package looks inside it
    house: tuple[HouseRule, ...] = ()
    changed_values: Mapping[str, int] = field(default_factory=dict)  # given one by one
    standard: "Ruleset | None" = None  # the variant that these rules depart from
    earlier_changes: tuple[str, ...] = ()  # the names that a game has stored with its rules
    in_title: tuple[str, ...] = ()  # the changes that a table's own title stands for
    overruled: tuple[str, ...] = ()  # a note on each rule or value that a change replaced
    bounds_totals: bool = True  # false for worked examples, since no stored total has a range

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"

    @cached_property
    def plain_spellings(self) -> Spellings:
        """The priced cards by their usual spellings, which saves the parser most of its work."""
        known = self.deck.spellings.items()
        plain = {word: card for word, card in known if card in self.values and word.isprintable()}
        upper = {word.upper(): card for word, card in plain.items() if word.isascii()}
        return plain | upper | {str(card): card for card in self.values}

    @cached_property
    def worth(self) -> Mapping[Card, int]:
        """The value of whatever a spot can hold."""
        return {**self.values, GAP: 0, FACE_DOWN: 0}

    @cached_property
    def wilds(self) -> frozenset[Card]:
        return frozenset(c for c in self.values if wildness(c, self.scoring.wild) == {True})

    @cached_property
    def shares_cards(self) -> bool:
        """Whether a card may serve in several matches. It cannot if matched lines are taken off."""
        return self.scoring.share_cards and not self.grid.empty_spots

    @cached_property
    def chooses_matches(self) -> bool:
        """Whether matches compete for cards, and the lowest total decides between them."""
        return self.scoring.best_matches and not self.shares_cards

    @property
    def changes(self) -> list[str]:
        """The house rules and values in force, as they are written on the command line."""
        values = [f"{card}={value}" for card, value in self.changed_values.items()]
        return list(dict.fromkeys([*self.earlier_changes, *map(str, self.house), *values]))

    @property
    def changes_beyond_title(self) -> list[str]:
        return [change for change in self.changes if change not in self.in_title]

    @property
    def full_title(self) -> str:
        changes = self.changes_beyond_title
        return f"{self.title} ({', '.join(changes)})" if changes else self.title

    def under_own_title(self) -> "Ruleset":
        """These rules, whose title stands for their changes, unless it is only their name."""
        is_titled = self.title.casefold() != self.name
        return replace(self, in_title=tuple(self.changes) if is_titled else ())

    def matches_of(self, shape: Shape) -> list[MatchRule]:
        return [match for match in self.matches if match.shape is shape]


# A ruleset once its layers are merged, as `golf ruleset show` prints it and a game stores it.
RESOLVED = table_of(Ruleset)
# Its [headings]: what it says of play and scoring. A house rule may set any of them.
PLAY_KEYS: dict[str, Spec] = {
    key: spec for key, spec in RESOLVED.keys.items() if isinstance(spec, Table | Named)
}
RULESET_FILE = Table({"extends": WORD, "house": Many(text()), **RESOLVED.keys})
HOUSE_FILE = Table(
    {
        "format": number(FORMAT),
        "house-rule": table_of(HouseRule),
        **PLAY_KEYS,
        "examples": Many(Table({"variant": text(required=True), **table_of(Example).keys})),
    }
)
