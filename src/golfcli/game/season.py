"""Each player's record over many games."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from golfcli.game.hole import HoleScore, lowest
from golfcli.game.model import Game
from golfcli.game.past import Kept
from golfcli.game.period import Period
from golfcli.game.players import name_key
from golfcli.game.standings import Standings, standings


@dataclass
class PlayerRecord:
    name: str
    variant: str
    games: int = 0  # those that were finished
    wins: int = 0
    scores: list[int] = field(default_factory=list)  # of every hole played, in any game
    totals: dict[int, int] = field(default_factory=dict)  # of each game played in full, by number
    holes_won: int = 0
    went_out: int | None = None  # None if no hole of theirs records its ender
    beaten: int | None = None  # how often they went out, and were not lowest

    @property
    def average(self) -> float | None:
        return _mean(self.scores)

    @property
    def best(self) -> int | None:
        return min(self.scores, default=None)

    @property
    def average_game(self) -> float | None:
        return _mean(self.totals.values())

    @property
    def best_game(self) -> int | None:
        return min(self.totals.values(), default=None)

    @property
    def worst_game(self) -> int | None:
        return max(self.totals.values(), default=None)

    def add_hole(self, player: str, result: HoleScore) -> None:
        hole = result.hole
        self.scores.append(result.scores[player])
        self.holes_won += player in result.winners
        if hole.ender_given:
            hands = {name: entry.hand for name, entry in hole.entries.items()}
            went_out = player == hole.ender
            self.went_out = (self.went_out or 0) + went_out
            self.beaten = (self.beaten or 0) + (went_out and player not in lowest(hands))


def _mean(numbers: Collection[int]) -> float | None:
    return sum(numbers) / len(numbers) if numbers else None


class Season(NamedTuple):
    period: Period
    games: Sequence[Kept]  # the oldest first
    results: Sequence[Standings]  # of each of those
    records: Sequence[PlayerRecord]  # by variant, with the most wins first


def season(games: Sequence[Kept], period: Period) -> Season:
    results = [standings(kept.game) for kept in games]
    records: dict[tuple[str, str], PlayerRecord] = {}
    # The last to be entered go first, so that a name is spelled as it last was.
    latest_first = sorted(zip(games, results, strict=True), key=_when_started, reverse=True)
    for (game, _, number, _), now in latest_first:
        for player in game.players:
            holes = [row.result for row in now.rows if player in row.result.scores]
            if not holes and player not in now.winners:
                continue
            key = game.rules.name, name_key(player)
            record = records.setdefault(key, PlayerRecord(player, game.rules.name))
            record.games += now.ending is not None
            record.wins += player in now.winners
            for hole in [] if game.totals_only else holes:
                record.add_hole(player, hole)
            if _played_in_full(player, game, now):
                record.totals[number] = sum(row.gain(player) for row in now.before_play_off)
    played = [record for record in records.values() if record.scores or record.totals]
    return Season(period, games, results, sorted(played, key=_rank))


def _when_started(played: tuple[Kept, Standings]) -> str:
    return played[0].game.started


def _played_in_full(player: str, game: Game, now: Standings) -> bool:
    if now.ending is None or player in game.left:
        return False
    return all(player in row.result.scores for row in now.before_play_off)


def _rank(record: PlayerRecord) -> tuple[str, int, bool, float, str]:
    average = record.average if record.scores else record.average_game
    return record.variant, -record.wins, not record.scores, average or 0, name_key(record.name)
