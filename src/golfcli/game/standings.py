"""The standings that follow from a game's holes."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcli import limits
from golfcli.game.hole import DecidedBy, Hole, HoleScore, lowest, score_hole
from golfcli.game.model import Game
from golfcli.rules.adjustments.who import Numbers
from golfcli.rules.model import GameRules, Ruleset


class Standing(NamedTuple):
    total: int = 0
    resets: int = 0
    wins: int = 0
    lives_lost: int = 0
    out_after: int | None = None  # the hole that put the player out
    gone: bool = False

    @property
    def in_play(self) -> bool:
        return self.out_after is None and not self.gone


State = dict[str, Standing]


class CardRow(NamedTuple):
    """A hole as it counts on the card."""

    result: HoleScore  # of those who played it
    scores: Numbers  # theirs, and the price for each who missed it
    resets: Numbers  # what a reset added to each total

    def is_missed_by(self, player: str) -> bool:
        return player in self.scores and player not in self.result.scores

    @property
    def prices(self) -> Numbers:
        """What the hole cost each player who missed it."""
        return {player: n for player, n in self.scores.items() if self.is_missed_by(player)}

    def gain(self, player: str) -> int:
        """What the hole added to a player's total, with any reset."""
        return self.scores.get(player, 0) + self.resets.get(player, 0)


class Ending(NamedTuple):
    winners: tuple[str, ...]
    decided_by: DecidedBy | None  # what named them, when the lowest total alone does not


class Standings(NamedTuple):
    rows: tuple[CardRow, ...]  # the holes that count
    uncounted: tuple[CardRow, ...]  # those that a correction left beyond the end
    state: State
    ending: Ending | None
    play_off: tuple[str, ...]  # the tied leaders, when only their tie keeps the game going

    @property
    def totals(self) -> Numbers:
        return {player: standing.total for player, standing in self.state.items()}

    @property
    def in_play(self) -> list[str]:
        return [player for player, standing in self.state.items() if standing.in_play]

    @property
    def winners(self) -> tuple[str, ...]:
        return self.ending.winners if self.ending else ()

    def row(self, number: int) -> CardRow:
        return (self.rows + self.uncounted)[number - 1]


def standings(game: Game) -> Standings:
    last_seen = {player: game.last_hole_of(player) for player in game.left}
    state = dict.fromkeys(game.players, Standing())
    rows: list[CardRow] = []
    is_due = False  # whether the rules have called for the end
    while True:
        played = len(rows)
        state |= {p: state[p]._replace(gone=True) for p in last_seen if last_seen[p] <= played}
        is_due = is_due or _is_due(game, state, played)
        stopped = game.ended and played == len(game.holes)
        ending = _ending(game, state, rows[-1]) if rows and (is_due or stopped) else None
        play_off: tuple[str, ...] = ()
        if ending and not stopped and _plays_on(game.rules.game, ending, state):
            play_off = ending.winners
            ending = None
        if ending or played == len(game.holes):
            later = game.holes[played:]
            beyond = (_row(hole, list(filter(hole.involves, state)), game.rules) for hole in later)
            return Standings(tuple(rows), tuple(beyond), state, ending, play_off)
        if play_off:  # those who take no part in it drop out
            idle = [p for p in state if state[p].in_play and not game.holes[played].involves(p)]
            state |= {p: state[p]._replace(out_after=played) for p in idle if p not in play_off}
        row, state = _after_hole(game, state, played + 1)
        rows.append(row)


def _row(hole: Hole, players: Sequence[str], rules: Ruleset) -> CardRow:
    """Score a hole for those in play, which a correction may have made more or fewer."""
    entries = {player: hole.entries[player] for player in players if player in hole.entries}
    ender = hole.ender if hole.ender in entries else None
    result = score_hole(hole._replace(entries=entries, ender=ender), rules)
    highest = max(result.scores.values(), default=0)
    prices = {p: missed.price for p, missed in hole.missed.items() if missed.price is not None}
    return CardRow(result, {p: result.scores.get(p, prices.get(p, highest)) for p in players}, {})


def _after_hole(game: Game, before: State, number: int) -> tuple[CardRow, State]:
    rules, hole = game.rules.game, game.holes[number - 1]
    row = _row(hole, [player for player in before if before[player].in_play], game.rules)
    state = before | {p: _after_score(before[p], p, row, number, rules) for p in row.scores}
    arrivals = [
        p for p in row.scores if _is_away(game, p, number) and not _is_away(game, p, number + 1)
    ]
    most_lost = max((s.lives_lost for s in state.values() if s.in_play), default=0)
    state |= {player: state[player]._replace(lives_lost=most_lost) for player in arrivals}
    resets = {p: state[p].total - before[p].total - score for p, score in row.scores.items()}
    return row._replace(resets=resets), state


def _is_away(game: Game, player: str, number: int) -> bool:
    missed = game.holes[number - 1].missed.get(player) if number <= len(game.holes) else None
    return missed is not None and missed.away


def _after_score(
    old: Standing, player: str, row: CardRow, number: int, rules: GameRules
) -> Standing:
    total, resets = old.total + row.scores[player], old.resets
    reset = rules.reset_in_force
    if reset and total == reset.at and resets != reset.limit:
        total, resets = reset.to, resets + 1
    played = row.result.scores
    lost, wins = old.lives_lost, old.wins
    if rules.lives and player in played and played[player] == max(played.values()):
        lost += 1
    if player in row.result.winners:
        wins += 1
    is_out = lost == rules.lives or (rules.out_at is not None and total >= rules.out_at)
    return Standing(total, resets, wins, lost, number if is_out else None)


def _is_due(game: Game, state: State, played: int) -> bool:
    rules = game.rules.game
    if sum(standing.in_play for standing in state.values()) < 2:
        return True
    totals = [standing.total for player, standing in state.items() if player not in game.left]
    if rules.until_reaches is not None:
        return max(totals) >= rules.until_reaches
    if rules.until_passes is not None:
        return max(totals) > rules.until_passes
    return played == rules.holes


def _plays_on(rules: GameRules, ending: Ending, state: State) -> bool:
    tied = sum(state[player].in_play for player in ending.winners)
    return rules.tie_break == "play-on" and rules.holes != 1 and tied > 1


def merit(game: Game, player: str, standing: Standing) -> tuple[int, ...]:
    """What players are ranked by. The least is the best, and the total comes last."""
    holes_won = standing.wins if game.rules.game.won_by == "holes" else 0
    lasted = limits.HOLES + 1 if standing.out_after is None else standing.out_after
    return player in game.left, -lasted, -holes_won, standing.lives_lost, standing.total


def leaders(game: Game, state: State) -> list[str]:
    merits = {player: merit(game, player, standing) for player, standing in state.items()}
    best = min(merits.values())
    return [player for player in merits if merits[player] == best]


def _ending(game: Game, state: State, last: CardRow) -> Ending:
    rules = game.rules.game
    present = tuple(player for player in last.result.winners if player not in game.left)
    if rules.holes == 1 and present:  # the hole is the game, with its ties and instant wins
        return Ending(present, last.result.decided_by)
    ahead = leaders(game, state)
    if rules.tie_break == "last-hole":
        winners = lowest({player: last.scores.get(player, 0) for player in ahead})
        if winners != ahead:
            return Ending(tuple(winners), "last hole")
    return Ending(tuple(ahead), None)


def places(game: Game, now: Standings) -> dict[str, int]:
    """Each player's place, where those who tie share one."""
    merits = {p: (p not in now.winners, merit(game, p, now.state[p])) for p in game.players}
    return {p: 1 + sum(other < merits[p] for other in merits.values()) for p in merits}


def next_dealer(game: Game, now: Standings) -> str:
    """The deal passes to the next player who is at the table."""
    tables = [
        [player for player in row.scores if not _is_away(game, player, number)]
        for number, row in enumerate(now.rows, 1)
    ]
    dealer = -1
    for table in [*tables, now.in_play]:
        seats = [game.players.index(player) for player in table]
        dealer = next((seat for seat in seats if seat > dealer), min(seats, default=dealer))
    return game.players[dealer]
