"""Each player's record over many games."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from golfcli.game.model import Game
from golfcli.game.players import name_key
from golfcli.game.standings import standings


@dataclass
class PlayerRecord:
    name: str
    variant: str
    games: int = 0  # those that were finished
    wins: int = 0
    scores: list[int] = field(default_factory=list)  # of every hole played, in any game

    @property
    def average(self) -> float:
        return sum(self.scores) / len(self.scores)

    @property
    def best(self) -> int:
        return min(self.scores)


def season(games: Iterable[Game]) -> list[PlayerRecord]:
    """By variant, with the most wins first. Of games with one id, only the first counts."""
    records: dict[tuple[str, str], PlayerRecord] = {}
    seen = set()
    for game in games:
        if game.id in seen:
            continue
        seen.add(game.id)
        now = standings(game)
        for player in game.players:
            scores = [row.result.scores[player] for row in now.rows if player in row.result.scores]
            if scores or player in now.winners:
                key = game.rules.name, name_key(player)
                record = records.setdefault(key, PlayerRecord(player, game.rules.name))
                record.games += now.ending is not None
                record.wins += player in now.winners
                record.scores += scores
    played = (record for record in records.values() if record.scores)
    return sorted(played, key=lambda r: (r.variant, -r.wins, r.average, name_key(r.name)))
