"""A game, and the standings that follow from its holes."""

from collections.abc import Mapping
from typing import NamedTuple

from golfcli.game.hole import Hole, HoleScore, lowest, score_hole
from golfcli.rules.adjustments import Numbers
from golfcli.rules.model import GameRules, Reset, Ruleset


class Game(NamedTuple):
    rules: Ruleset
    changes: tuple[str, ...]  # the house rules and values by name, to head the card
    players: tuple[str, ...]
    holes: tuple[Hole, ...] = ()

    def scored(self, number: int) -> HoleScore:
        """A hole's result, by its number on the card."""
        return score_hole(self.holes[number - 1], self.rules)


class Standing(NamedTuple):
    """One player's state."""

    total: int = 0
    resets: int = 0

    def after(self, score: int, reset: Reset | None) -> "Standing":
        total = self.total + score
        if reset and total == reset.at and self.resets != reset.limit:
            return Standing(reset.to, self.resets + 1)
        return self._replace(total=total)


class Ending(NamedTuple):
    winners: tuple[str, ...]
    decided_by: str | None  # what named them, when the lowest total alone does not


class Standings(NamedTuple):
    holes: tuple[HoleScore, ...]  # those that count
    uncounted: tuple[HoleScore, ...]  # those that a correction left beyond the end
    resets: tuple[Numbers, ...]  # by hole and player, what a reset added to the total
    totals: Numbers
    ending: Ending | None

    @property
    def winners(self) -> tuple[str, ...]:
        return self.ending.winners if self.ending else ()


def standings(game: Game) -> Standings:
    rules = game.rules.game
    scored = tuple(score_hole(hole, game.rules) for hole in game.holes)
    state = dict.fromkeys(game.players, Standing())
    resets: list[Numbers] = []
    ending = None
    for hole in scored:
        before, state = state, {p: state[p].after(hole.scores[p], rules.reset) for p in state}
        resets.append({p: state[p].total - before[p].total - hole.scores[p] for p in state})
        if ending := _ending(rules, len(resets), _totals(state), hole):
            break
    played = len(resets)
    return Standings(scored[:played], scored[played:], tuple(resets), _totals(state), ending)


def _totals(state: Mapping[str, Standing]) -> Numbers:
    return {player: standing.total for player, standing in state.items()}


def _is_over(rules: GameRules, played: int, highest: int) -> bool:
    if rules.until_reaches is not None:
        return highest >= rules.until_reaches
    if rules.until_passes is not None:
        return highest > rules.until_passes
    return played == rules.holes


def _ending(rules: GameRules, played: int, totals: Numbers, last: HoleScore) -> Ending | None:
    if not _is_over(rules, played, max(totals.values())):
        return None
    if rules.holes == 1:  # the hole is the game, with its ties and instant wins
        return Ending(last.winners, last.decided_by)
    winners = leaders = lowest(totals)
    if rules.tie_break == "last-hole":
        winners = lowest({player: last.scores[player] for player in leaders})
    return Ending(tuple(winners), "last hole" if winners != leaders else None)


def next_dealer(game: Game) -> str:
    return game.players[len(game.holes) % len(game.players)]
