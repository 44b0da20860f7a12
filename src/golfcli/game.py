"""A game: the holes played so far, and the standings that follow from them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from golfcli import limits
from golfcli.entries import Labelled, seat_entries
from golfcli.errors import GolfError
from golfcli.hole import Hole, HoleScore, read_ender, read_hole, score_hole
from golfcli.rules.model import GameRules, Ruleset
from golfcli.words import counted


class Game(NamedTuple):
    rules: Ruleset
    changes: tuple[str, ...]  # the house rules and values by name, to head the card
    players: tuple[str, ...]
    holes: tuple[Hole, ...] = ()

    def scored(self, number: int) -> HoleScore:
        """A hole's result, by its number on the card."""
        return score_hole(self.holes[number - 1], self.players, self.rules)


class Standings(NamedTuple):
    holes: tuple[HoleScore, ...]  # those that count
    uncounted: tuple[HoleScore, ...]  # those that a correction left beyond the end
    resets: tuple[tuple[int, ...], ...]  # by hole and seat, what a reset added to the total
    totals: tuple[int, ...]
    winners: tuple[str, ...]  # empty until the game is over
    decided_by: str | None  # why, when the lowest total alone does not name the winners

    @property
    def finished(self) -> bool:
        return bool(self.winners)


def new_game(rules: Ruleset, players: tuple[str, ...]) -> Game:
    # The card states the length by itself, and `extend` would make such a name untrue.
    lengths = [str(rule) for rule in rules.house if list(rule.layer) == ["game"]]
    return Game(rules, tuple(name for name in rules.changes if name not in lengths), players)


def standings(game: Game) -> Standings:
    rules = game.rules.game
    scored = [score_hole(hole, game.players, game.rules) for hole in game.holes]
    totals = [0] * len(game.players)
    times_reset = [0] * len(game.players)
    resets: list[tuple[int, ...]] = []
    for played, hole in enumerate(scored, 1):
        drops = [0] * len(totals)
        for seat, score in enumerate(hole.scores):
            totals[seat] += score
            reset = rules.reset
            if reset and totals[seat] == reset.at and times_reset[seat] != reset.limit:
                totals[seat], drops[seat] = reset.to, reset.to - reset.at
                times_reset[seat] += 1
        resets.append(tuple(drops))
        if _is_over(rules, played, max(totals)):
            winners, why = _winners(rules, totals, hole)
            counts, beyond = tuple(scored[:played]), tuple(scored[played:])
            return Standings(counts, beyond, tuple(resets), tuple(totals), winners, why)
    return Standings(tuple(scored), (), tuple(resets), tuple(totals), (), None)


def _is_over(rules: GameRules, played: int, highest: int) -> bool:
    if rules.until_reaches is not None:
        return highest >= rules.until_reaches
    if rules.until_passes is not None:
        return highest > rules.until_passes
    return played == rules.holes


def _winners(
    rules: GameRules, totals: list[int], last: HoleScore
) -> tuple[tuple[str, ...], str | None]:
    if rules.holes == 1:  # the hole is the game, with its ties and instant wins
        return last.winners, last.decided_by
    leaders = [seat for seat, total in enumerate(totals) if total == min(totals)]
    winners = leaders
    if rules.last_hole_breaks_ties:
        best = min(last.scores[seat] for seat in leaders)
        winners = [seat for seat in leaders if last.scores[seat] == best]
    why = "the lower last hole breaks the tie" if winners != leaders else None
    return tuple(last.players[seat] for seat in winners), why


def next_dealer(game: Game) -> str:
    return game.players[len(game.holes) % len(game.players)]


def add_hole(
    game: Game, entries: Sequence[Labelled], ender: str | None, order: str = "columns"
) -> Game:
    if (now := standings(game)).finished:
        longer = "play on with golf game extend HOLES, " if game.rules.game.holes else ""
        raise GolfError(
            f"the game is over: it ended after {counted(len(now.holes), 'hole')}",
            f"{longer}correct a hole with golf game fix, or start again with golf game new",
        )
    if len(game.holes) >= limits.HOLES:
        raise GolfError(f"a game holds at most {limits.HOLES:,} holes", "start a new one")
    hole = read_hole(entries, ender, game.players, game.rules, order)
    return game._replace(holes=(*game.holes, hole))


def fix_hole(
    game: Game, number: int, entries: Sequence[Labelled], ender: str | None, order: str
) -> Game:
    if not 1 <= number <= len(game.holes):
        raise GolfError(
            f"there is no hole {number} to fix: the card has {counted(len(game.holes), 'hole')}",
            "golf game show lists them, and golf game add enters the next",
        )
    if not entries and ender is None:
        raise GolfError(
            "there is nothing to change",
            f'give an entry such as "{game.players[0]}: 9", or --ender',
        )
    old = game.holes[number - 1]
    new = Hole(
        seat_entries(entries, game.players, game.rules, order, kept=old.entries),
        old.ender if ender is None else read_ender(ender, game.players, game.rules),
    )
    return game._replace(holes=(*game.holes[: number - 1], new, *game.holes[number:]))


def undo_hole(game: Game) -> Game:
    if not game.holes:
        raise GolfError("there is no hole to undo", "enter one with golf game add")
    return game._replace(holes=game.holes[:-1])


def extend_game(game: Game, holes: int) -> Game:
    rules = game.rules
    if rules.game.holes is None:
        raise GolfError(
            "this game is played to a total, not to a number of holes",
            "keep adding holes until it ends",
        )
    if not rules.game.holes < holes <= limits.HOLES:
        raise GolfError(
            f"a game of {counted(rules.game.holes, 'hole')} cannot be extended to {holes}",
            f"give its new length in all: more than {rules.game.holes}, up to {limits.HOLES:,}",
        )
    table = {**rules.table, "game": {**rules.table["game"], "holes": holes}}
    return game._replace(rules=replace(rules, game=rules.game._replace(holes=holes), table=table))
