"""Each player's record over many games."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import permutations
from math import ceil, inf
from typing import NamedTuple

from golfcli.errors import GolfError
from golfcli.game.hole import HoleScore, lowest
from golfcli.game.model import Game
from golfcli.game.past import Kept
from golfcli.game.period import Period
from golfcli.game.players import name_key
from golfcli.game.standings import Standings, places, standings
from golfcli.rules.load import load


@dataclass
class PlayerRecord:
    name: str
    variant: str
    games: int = 0  # those that were finished
    wins: int = 0
    scores: list[int] = field(default_factory=list)  # of every hole played, in any game
    totals: dict[int, int] = field(default_factory=dict)  # of full games, by their number
    holes_won: int = 0
    went_out: int | None = None  # None if no hole of theirs records its ender
    beaten: int | None = None  # how often they went out, and were not lowest
    ahead_of: dict[str, int] = field(default_factory=dict)  # in how many games, by opponent
    place: int | None = None  # None for someone with too few games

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


class Ranking(NamedTuple):
    """The players of one variant."""

    variant: str
    records: Sequence[PlayerRecord]  # by place, and then those who have none
    min_games: int  # that it takes to have a place
    length: float  # in holes, of the games that the figures for a game count; inf if it is not set
    other_lengths: int  # the number of finished games that those figures leave out


class Season(NamedTuple):
    period: Period
    games: Sequence[Kept]  # the oldest first
    results: Sequence[Standings]  # of each of those
    rankings: Sequence[Ranking]
    title: str

    @property
    def records(self) -> list[PlayerRecord]:
        return [record for ranking in self.rankings for record in ranking.records]


_Played = tuple[Kept, Standings]


def season(games: Sequence[Kept], period: Period, min_games: int | None, title: str) -> Season:
    results = [standings(kept.game) for kept in games]
    by_variant: dict[str, list[_Played]] = defaultdict(list)
    for kept, now in zip(games, results, strict=True):
        by_variant[kept.game.rules.name].append((kept, now))
    rankings = [_ranking(name, by_variant[name], min_games) for name in sorted(by_variant)]
    return Season(period, games, results, [each for each in rankings if each.records], title)


def _ranking(variant: str, played: list[_Played], min_games: int | None) -> Ranking:
    lengths = {kept.number: _length(kept.game, now) for kept, now in played if now.ending}
    counts = Counter(length for length in lengths.values() if length)
    usual = max(counts, key=lambda length: (counts[length], length), default=0)
    full = {number for number, length in lengths.items() if usual == length != 0}
    if min_games is None:
        min_games = ceil(len(lengths) / 4)
    records = sorted(_records(variant, played, full), key=lambda each: name_key(each.name))
    members = sorted((each for each in records if each.games >= min_games), key=_merit)
    merits = list(map(_merit, members))
    for record in members:
        record.place = merits.index(_merit(record)) + 1
    guests = sorted((each for each in records if each.place is None), key=_merit)
    return Ranking(variant, members + guests, min_games, usual, len(lengths) - len(full))


def _length(game: Game, now: Standings) -> float:
    """A finished game's holes. With no set length: inf if it reached its end, and otherwise 0."""
    if game.totals_only:
        holes = game.totals_of
        if holes is None:  # formats 3 and 4 do not say, so it is taken to be the variant's
            holes = _usual_holes(game.rules.name)
        return holes or inf
    if game.rules.game.holes:
        return len(now.before_play_off)
    return inf if standings(game._replace(ended=False)).ending else 0


@cache
def _usual_holes(variant: str) -> int | None:
    with suppress(GolfError):
        return load(variant).game.holes
    return None


def _records(variant: str, played: list[_Played], full: set[int]) -> list[PlayerRecord]:
    """`full` are the numbers of the games that count for the figures of a game."""
    records: dict[str, PlayerRecord] = {}
    # The last to be entered go first, so that a name is spelled as it last was.
    for (game, _, number, _), now in sorted(played, key=_when_started, reverse=True):
        seated = {}
        for player in game.players:
            holes = [row.result for row in now.rows if player in row.result.scores]
            if not holes and player not in now.winners:
                continue
            record = records.setdefault(name_key(player), PlayerRecord(player, variant))
            seated[player] = record
            record.games += now.ending is not None
            record.wins += player in now.winners
            for hole in [] if game.totals_only else holes:
                record.add_hole(player, hole)
            if number in full and _played_every_hole(player, game, now):
                record.totals[number] = sum(row.gain(player) for row in now.before_play_off)
        if now.ending:
            _add_meetings(seated, places(game, now))
    return list(records.values())


def _add_meetings(seated: dict[str, PlayerRecord], ranked: dict[str, int]) -> None:
    for player, opponent in permutations(seated, 2):
        ahead_of, name = seated[player].ahead_of, seated[opponent].name
        ahead_of[name] = ahead_of.get(name, 0) + (ranked[player] < ranked[opponent])


def _when_started(played: _Played) -> str:
    return played[0].game.started


def _played_every_hole(player: str, game: Game, now: Standings) -> bool:
    return player not in game.left and all(
        player in row.result.scores for row in now.before_play_off
    )


def _merit(record: PlayerRecord) -> tuple[int, bool, float]:
    average = record.average if record.scores else record.average_game
    return -record.wins, not record.scores, inf if average is None else average
