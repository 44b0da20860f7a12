"""A game: its rules, its players and the facts of each hole. It holds no totals."""

from typing import NamedTuple

from golfcli.game.hole import Hole
from golfcli.rules.model import Ruleset

OUT_HOLES = 9  # the first half of an eighteen-hole card; the rest are the In half


class Game(NamedTuple):
    rules: Ruleset
    players: tuple[str, ...]
    holes: tuple[Hole, ...] = ()
    left: tuple[str, ...] = ()  # the players who have gone home
    ended: bool = False  # stopped before the rules would end it
    id: str = ""
    date: str = ""

    def last_hole_of(self, player: str) -> int:
        """The number of the last hole that involves the player, or 0 if none does."""
        return max((n for n, hole in enumerate(self.holes, 1) if hole.involves(player)), default=0)
