"""From what is typed for a hole of a game, to its facts."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from golfcli.cards.layout import Order
from golfcli.errors import AbsentError, GolfError, within
from golfcli.game.edit import add_hole, hole_numbered, unfinished
from golfcli.game.entering.unquoted import by_starts, loose_readings
from golfcli.game.entries import Entry, Labelled, read_entry, seat, split_entries
from golfcli.game.hole import Hole, Missed, with_ender, with_penalties
from golfcli.game.model import Game
from golfcli.game.players import find_player
from golfcli.game.standings import standings
from golfcli.notation.split import Groups
from golfcli.text.normalise import folded, is_integer, read_integer

_SITS_OUT = "-"


class Typed(NamedTuple):
    """What is said of a hole. `entries` are arguments as they came, or are already labelled."""

    entries: Sequence[str | Labelled]
    ender: str | None = None
    penalties: Sequence[str] = ()
    order: Order | None = None


def sits_out(text: str | Groups) -> bool:
    return isinstance(text, str) and folded(text) == _SITS_OUT


def _seated(
    entries: Sequence[Labelled], game: Game, tables: Sequence[Sequence[str]], *, some: bool
) -> dict[str, str | Groups]:
    """`tables` are the lists of players that the entries may be for, the usual one first."""
    named = [find_player(name, game.players) for name, _ in entries if name is not None]
    if absent := [player for player in named if player not in tables[0]]:
        raise AbsentError(absent[0], left=absent[0] in game.left)
    fitting = (table for table in tables if len(table) == len(entries) and set(named) <= set(table))
    return seat(entries, next(fitting, tables[0]), partial=some)


def _hole_of(
    entries: Sequence[Labelled],
    game: Game,
    tables: Sequence[Sequence[str]],
    order: Order,
    old: Hole | None,
) -> Hole:
    hole = old or Hole({})
    hands, missed = dict(hole.entries), dict(hole.missed)
    for player, text in _seated(entries, game, tables, some=old is not None).items():
        hands.pop(player, None)
        missed.pop(player, None)
        with within(player):
            if sits_out(text):
                missed[player] = Missed(away=False)
            elif hole.final and isinstance(text, str) and is_integer(text):
                hands[player] = Entry(read_integer(text), None)  # a score, which has no bounds
            else:
                hands[player] = read_entry(text, game.rules, order)
    if not hands:
        raise GolfError("nobody plays this hole", "give at least one hand")
    if hole.ender not in (None, *hands):
        hole = hole._replace(ender=None, ender_given=False)
    return hole._replace(
        entries={player: hands[player] for player in game.players if player in hands},
        missed=missed,
        penalties={player: n for player, n in hole.penalties.items() if player in hands},
    )


def _read(typed: Typed, game: Game, tables: Sequence[Sequence[str]], old: Hole | None) -> Hole:
    attempt = partial(_hole_of, game=game, tables=tables, order=typed.order or "columns", old=old)
    if arguments := [entry for entry in typed.entries if isinstance(entry, str)]:
        try:
            hole = attempt(split_entries(arguments, game.rules))
        except GolfError as error:
            readings = loose_readings(arguments, game.players, game.rules, everyone=old is None)
            hole = _first_that_works(readings, attempt, error, len(tables[0]))
    else:
        hole = attempt(
            by_starts([e for e in typed.entries if not isinstance(e, str)], game.players)
        )
    if hole.final and (typed.ender or typed.penalties):
        raise GolfError(
            "this hole's scores came from a scorecard, and are final", "give the scores themselves"
        )
    return with_penalties(with_ender(hole, typed.ender, game.rules, starts=True), typed.penalties)


def _first_that_works(
    readings: Iterable[Sequence[Labelled]],
    attempt: Callable[[Sequence[Labelled]], Hole],
    failure: GolfError,
    players: int,
) -> Hole:
    """If none does, the error is that of the last reading which looked like what was meant."""
    for entries in readings:
        try:
            return attempt(entries)
        except GolfError as error:
            if len(entries) == players or any(name for name, _ in entries):
                failure = error
    raise failure


def next_hole(game: Game, typed: Typed) -> Hole:
    now = unfinished(game)
    return _read(typed, game, [now.in_play, now.play_off] if now.play_off else [now.in_play], None)


def corrected_hole(game: Game, number: int, typed: Typed) -> Hole:
    """Only what is named changes."""
    old = hole_numbered(game, number)
    charged = standings(game).row(number).scores
    return _read(typed, game, [[p for p in game.players if old.involves(p) or p in charged]], old)


def with_next_hole(game: Game, typed: Typed) -> Game:
    return add_hole(game, next_hole(game, typed))
