"""The results that commands hand to a format, where no one object of the game holds them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:  # every command imports this module, so it must import nothing slow
    from pathlib import Path

    from golfcli.chances.outlook import Outlook
    from golfcli.errors import GolfError
    from golfcli.game.hole import HoleScore
    from golfcli.game.model import Game
    from golfcli.game.past import Kept
    from golfcli.game.standings import CountedHole
    from golfcli.prose.page.comparison import Fact
    from golfcli.reading.record import Record
    from golfcli.rules.model import HouseRule, Ruleset
    from golfcli.scoring.fast_path import Batch
    from golfcli.scoring.score import Score


class AnswerWriter(NamedTuple):
    """How one format writes the answers of `golf score`, a layout at a time."""

    # Given the line, the label, the score, and the score before any swap.
    answer: Callable[[int, str | None, Score, Score | None], int | str]
    refusal: Callable[[Record, GolfError], str]
    # Given the lines, the labels and their layouts from the fast path.
    batch: Callable[[Sequence[int], Sequence[str | None], Batch], Iterable[str]] | None = None
    header: str | None = None


class Stream(NamedTuple):
    """What an `AnswerWriter` needs to know beforehand."""

    rules: Ruleset
    has_many: bool


class ScoredHole(NamedTuple):
    result: HoleScore
    rules: Ruleset


class HoleOnCard(NamedTuple):
    number: int
    row: CountedHole
    rules: Ruleset


class Change(NamedTuple):
    """A game, with what has just been done to it."""

    game: Game
    headline: str
    details: Sequence[str] = ()
    row: CountedHole | None = None  # the hole that it was done to
    is_brief: bool = False  # the last hole and the totals stand in for the scorecard


class SeasonChange(NamedTuple):
    """A season's games, with what has just been done to some of them."""

    games: Sequence[Kept]
    headline: str
    details: Sequence[str]


class Arrival(NamedTuple):
    """What became of one game of a sheet. Only a game that has grown is replaced."""

    game: Game
    path: Path
    outcome: Literal["added", "replaced", "unchanged"]


class ImportedGames(NamedTuple):
    arrivals: Sequence[Arrival]
    are_saved: bool  # which they are not, after a dry run
    notes: Sequence[str]


class LayoutOdds(NamedTuple):
    outlook: Outlook
    rules: Ruleset
    label: str | None


class Variant(NamedTuple):
    rules: Ruleset
    built_in: bool


class VariantList(NamedTuple):
    variants: Sequence[Variant]
    broken: Sequence[str]  # the names of those that cannot be loaded


class HouseRuleList(NamedTuple):
    house_rules: Sequence[HouseRule]
    fitting: Ruleset | None  # the variant that they were chosen to fit


class HouseRuleStatus(NamedTuple):
    house_rule: HouseRule
    rules: Ruleset  # under which it is in force, or is not


class Comparison(NamedTuple):
    names: Sequence[str]
    facts: Sequence[Fact]
    totals: Sequence[int | GolfError]  # of one layout under each ruleset, if one was given
