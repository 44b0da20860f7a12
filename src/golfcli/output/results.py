"""What the exported functions return: plain data, so that the inside is free to change."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Result:
    """A scored layout. The columns and the bonuses' points add up to the total."""

    label: str | None
    total: int
    rows: tuple[tuple[str, ...], ...]
    columns: tuple[int, ...]
    bonuses: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class PlayerResult:
    """One player's part in a hole. Each adjustment is its reason, and the score that it left."""

    name: str
    hand: int
    score: int
    layout: str | None
    adjustments: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class HoleResult:
    """A scored hole, with the players in seat order."""

    players: tuple[PlayerResult, ...]
    ender: str | None
    winners: tuple[str, ...]

    @property
    def scores(self) -> dict[str, int]:
        return {player.name: player.score for player in self.players}


class Chance(NamedTuple):
    """One total that a layout may come to, and how likely that is."""

    total: int
    chance: float


@dataclass(frozen=True)
class Against:
    """The chances against other hands, if the hole ended now."""

    lowest: float
    tied: float
    beaten: float
    score_as_ender: float
    exact: bool
    margin: float | None
    score_margin: float | None


@dataclass(frozen=True)
class Move:
    """A place for a drawn card: a spot such as "r1c2", or "discard"."""

    spot: str
    expected: float
    goes_out: bool
    exact: bool
    margin: float | None
    against: Against | None = None  # only for a move that takes you out


@dataclass(frozen=True)
class Choice:
    """The expected totals after taking the discard for `spot`, and after a blind draw."""

    take: float
    spot: str
    draw: float
    exact: bool
    margin: float | None


@dataclass(frozen=True)
class Odds:
    """The chances for a layout. Where `exact` is false, a margin says how sure the sample is."""

    showing: int
    expected: float
    lowest: int
    highest: int
    exact: bool
    margin: float | None
    decks: int
    distribution: tuple[Chance, ...]
    moves: tuple[Move, ...]
    against: Against | None
    choice: Choice | None = None
