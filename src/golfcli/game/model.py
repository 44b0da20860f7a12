"""A game: its rules, its players and the facts of each hole. It holds no totals."""

from typing import NamedTuple

from golfcli.game.hole import Hole
from golfcli.rules.model import Ruleset

OUT_HOLES = 9  # the first half of an eighteen-hole card; the rest are the In half


class Source(NamedTuple):
    """A game as its sheet last gave it, which tells a changed sheet from a game corrected since."""

    date: str  # as it was written
    day: str  # what that means, as YYYY-MM-DD, if it is known
    rules: str
    players: tuple[str, ...]
    scores: tuple[tuple[int | None, ...], ...]  # for each hole, by seat


class Game(NamedTuple):
    rules: Ruleset
    players: tuple[str, ...]
    holes: tuple[Hole, ...] = ()
    left: tuple[str, ...] = ()  # the players who have gone home
    ended: bool = False  # stopped before the rules would end it
    id: str = ""
    date: str = ""  # as it was written, if it came from a sheet
    started: str = ""  # the moment, which puts the games of one day in order
    revision: int = 0  # the number of changes, which tells the latest of several copies
    own_length: bool = False  # the table chose the length, and did not take the variant's
    sheet: str = ""  # the name of the file that it was imported from
    label: str = ""  # what that sheet called it
    totals_only: bool = False  # its one hole stands for a whole game, whose holes are not known
    totals_of: int | None = None  # how long that whole game was; 0 if it had no set length
    source: Source | None = None
    dropped: bool = False  # out of the season

    def last_hole_of(self, player: str) -> int:
        """The number of the last hole that involves the player, or 0 if none does."""
        return max((n for n, hole in enumerate(self.holes, 1) if hole.involves(player)), default=0)
