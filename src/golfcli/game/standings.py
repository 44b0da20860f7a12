"""The standings that follow from a game's holes."""

from collections.abc import Sequence
from itertools import accumulate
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


class CountedHole(NamedTuple):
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
    rows: tuple[CountedHole, ...]  # the holes that count
    uncounted: tuple[CountedHole, ...]  # those that a correction left beyond the end
    state: State
    ending: Ending | None
    play_off: tuple[str, ...]  # the tied leaders, when only their tie keeps the game going
    due_after: int | None  # the hole after which the rules called for the end, if they have

    @property
    def totals(self) -> Numbers:
        return {player: standing.total for player, standing in self.state.items()}

    @property
    def in_play(self) -> list[str]:
        return [player for player, standing in self.state.items() if standing.in_play]

    @property
    def winners(self) -> tuple[str, ...]:
        return self.ending.winners if self.ending else ()

    @property
    def before_play_off(self) -> tuple[CountedHole, ...]:
        return self.rows[: self.due_after or None]

    def running_totals(self, player: str) -> list[int]:
        """The player's total after each hole that counts."""
        return list(accumulate(row.gain(player) for row in self.rows))

    def row(self, number: int) -> CountedHole:
        return (self.rows + self.uncounted)[number - 1]


def standings(game: Game) -> Standings:
    """Play the card through from its first hole, until it or the game runs out."""
    last_holes = {player: game.last_hole_of(player) for player in game.left}
    state = dict.fromkeys(game.players, Standing())
    rows: list[CountedHole] = []
    due_after = None
    while True:
        played = len(rows)
        for player, last_hole in last_holes.items():
            if last_hole <= played:
                state[player] = state[player]._replace(gone=True)
        if due_after is None and _is_due(game, state, rows):
            due_after = played
        is_due = due_after is not None
        is_stopped = game.ended and played == len(game.holes)
        ending = None
        play_off: tuple[str, ...] = ()
        if rows and is_due and not is_stopped:
            play_off = _play_off(game, state, rows)
        if rows and (is_due or is_stopped) and not play_off:
            ending = _ending(game, state, rows)
        if ending or played == len(game.holes):
            uncounted = _uncounted(game, played)
            return Standings(tuple(rows), uncounted, state, ending, play_off, due_after)
        if play_off:
            state = _without_onlookers(game, state, play_off, played)
        row, state = _after_hole(game, state, played + 1)
        rows.append(row)


def _uncounted(game: Game, counted: int) -> tuple[CountedHole, ...]:
    rows = []
    for hole in game.holes[counted:]:
        players = [player for player in game.players if hole.involves(player)]
        rows.append(_row(hole, players, game.rules))
    return tuple(rows)


def _without_onlookers(game: Game, state: State, play_off: Sequence[str], played: int) -> State:
    """The state in which those who take no part in a play-off have dropped out."""
    hole = game.holes[played]
    after = dict(state)
    for player, standing in state.items():
        if standing.in_play and player not in play_off and not hole.involves(player):
            after[player] = standing._replace(out_after=played)
    return after


def _row(hole: Hole, players: Sequence[str], rules: Ruleset) -> CountedHole:
    """Score a hole for those in play, which a correction may have made more or fewer."""
    entries = {player: hole.entries[player] for player in players if player in hole.entries}
    ender = hole.ender if hole.ender in entries else None
    result = score_hole(hole._replace(entries=entries, ender=ender), rules)
    scores = {}
    for player in players:
        missed = hole.missed.get(player)
        if player in entries:
            scores[player] = result.scores[player]
        elif missed and missed.price is not None:
            scores[player] = missed.price
        else:
            scores[player] = max(result.scores.values(), default=0)
    return CountedHole(result, scores, {})


def _after_hole(game: Game, before: State, number: int) -> tuple[CountedHole, State]:
    hole = game.holes[number - 1]
    row = _row(hole, [player for player in before if before[player].in_play], game.rules)
    state = dict(before)
    resets = {}
    for player, score in row.scores.items():
        state[player] = _after_score(before[player], player, row, number, game.rules.game)
        resets[player] = state[player].total - before[player].total - score
    for player in hole.missed:
        arrives = is_away(game, player, number) and not is_away(game, player, number + 1)
        if arrives and player in row.scores:
            most_lost = max((s.lives_lost for s in state.values() if s.in_play), default=0)
            state[player] = state[player]._replace(lives_lost=most_lost)
    return row._replace(resets=resets), state


def is_away(game: Game, player: str, number: int) -> bool:
    """Whether a player was not at the table for a hole, as against playing or sitting it out."""
    missed = game.holes[number - 1].missed.get(player) if number <= len(game.holes) else None
    return missed is not None and missed.away


def _after_score(
    old: Standing, player: str, row: CountedHole, number: int, rules: GameRules
) -> Standing:
    total, resets = old.total + row.scores[player], old.resets
    reset = rules.reset_in_force
    if reset and total == reset.at and resets != reset.limit:
        total, resets = reset.to, resets + 1
    played = row.result.scores
    lost, wins = old.lives_lost, old.wins
    had_rivals = player in played and len(played) > 1
    if rules.lives and had_rivals and played[player] == max(played.values()):
        lost += 1
    if player in row.result.winners:
        wins += 1
    is_out = lost == rules.lives or (rules.out_at is not None and total >= rules.out_at)
    return Standing(total, resets, wins, lost, number if is_out else None)


def _is_due(game: Game, state: State, rows: Sequence[CountedHole]) -> bool:
    """Whether the rules call for the end after these holes."""
    rules = game.rules.game
    if sum(standing.in_play for standing in state.values()) < 2:
        return True
    if rules.holes:
        return len(rows) == rules.holes
    counted = [player for player in state if player not in game.left]
    if game.left and rows and rules.tie_break == "play-on":
        # A leaver's total ends nothing, but a play-off that it brought about still stands.
        at_the_table = {player: state[player] for player in rows[-1].scores}
        if len(leaders(game._replace(left=()), at_the_table)) > 1:
            counted += at_the_table
    highest = max(state[player].total for player in counted)
    if rules.until_reaches is not None:
        return highest >= rules.until_reaches
    return rules.until_passes is not None and highest > rules.until_passes


def _play_off(game: Game, state: State, rows: Sequence[CountedHole]) -> tuple[str, ...]:
    """The tied leaders who must play on, now that the end is due. Empty if there are none."""
    if game.rules.game.tie_break != "play-on":
        return ()
    # Someone who left later was still in the running at this point.
    gone = tuple(player for player in game.left if state[player].gone)
    tied = _ending(game._replace(left=gone), state, rows).winners
    return tied if sum(state[player].in_play for player in tied) > 1 else ()


def merit(game: Game, player: str, standing: Standing) -> tuple[int, ...]:
    """What players are ranked by. The least is the best, and the total comes last."""
    holes_won = standing.wins if game.rules.game.won_by == "holes" else 0
    lasted = limits.HOLES + 1 if standing.out_after is None else standing.out_after
    return player in game.left, -lasted, -holes_won, standing.lives_lost, standing.total


def leaders(game: Game, state: State) -> list[str]:
    merits = {player: merit(game, player, standing) for player, standing in state.items()}
    best = min(merits.values())
    return [player for player in merits if merits[player] == best]


def _ending(game: Game, state: State, rows: Sequence[CountedHole]) -> Ending:
    rules, last = game.rules.game, rows[-1]
    present = tuple(player for player in last.result.winners if player not in game.left)
    is_the_whole_game = rules.holes == 1 and len(rows) == 1
    if is_the_whole_game and present:  # so the hole's ties and instant wins decide it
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
