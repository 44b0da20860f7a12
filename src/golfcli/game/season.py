"""Each player's record over many games."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from golfcli.game.model import Game
from golfcli.game.players import name_key
from golfcli.game.standings import Standings, standings


@dataclass
class PlayerRecord:
    name: str
    variant: str
    games: int = 0  # those that were finished
    wins: int = 0
    scores: list[int] = field(default_factory=list)  # of every hole played, in any game
    totals: list[int] = field(default_factory=list)  # of every game played in full

    @property
    def average(self) -> float | None:
        return _mean(self.scores)

    @property
    def best(self) -> int | None:
        return min(self.scores, default=None)

    @property
    def average_game(self) -> float | None:
        return _mean(self.totals)

    @property
    def best_game(self) -> int | None:
        return min(self.totals, default=None)


def _mean(numbers: list[int]) -> float | None:
    return sum(numbers) / len(numbers) if numbers else None


def season(games: Iterable[Game]) -> list[PlayerRecord]:
    """By variant, with the most wins first."""
    records: dict[tuple[str, str], PlayerRecord] = {}
    for game in games:
        now = standings(game)
        for player in game.players:
            scores = [row.result.scores[player] for row in now.rows if player in row.result.scores]
            if not scores and player not in now.winners:
                continue
            key = game.rules.name, name_key(player)
            record = records.setdefault(key, PlayerRecord(player, game.rules.name))
            record.games += now.ending is not None
            record.wins += player in now.winners
            if not game.totals_only:
                record.scores += scores
            if _played_in_full(player, game, now):
                record.totals.append(now.state[player].total)
    played = [record for record in records.values() if record.scores or record.totals]
    return sorted(played, key=_rank)


def _played_in_full(player: str, game: Game, now: Standings) -> bool:
    if now.ending is None or player in game.left:
        return False
    if game.rules.game.knocks_out and player not in now.rows[-1].scores:
        return False
    return not any(row.is_missed_by(player) for row in now.rows)


def _rank(record: PlayerRecord) -> tuple[str, int, bool, float, str]:
    average = record.average if record.scores else record.average_game
    return record.variant, -record.wins, not record.scores, average or 0, name_key(record.name)
