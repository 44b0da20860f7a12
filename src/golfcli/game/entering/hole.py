"""From what is typed for a hole to its facts, with any doubts about how it was read."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from golfcli.cards.layout import Order
from golfcli.errors import AbsentError, GolfError, within
from golfcli.game.edit import hole_numbered, unfinished
from golfcli.game.entering.names import split_entries
from golfcli.game.entering.unquoted import names_in, unquoted_readings
from golfcli.game.entries import Entry, Labelled, is_total, name_players, read_entry, seat
from golfcli.game.hole import Hole, Missed, with_ender, with_penalties
from golfcli.game.model import Game
from golfcli.game.players import called, find_player
from golfcli.game.standings import standings
from golfcli.notation.doubts import doubt_about
from golfcli.notation.split import Groups
from golfcli.notes import Note, doubt
from golfcli.rules.model import Ruleset
from golfcli.text.english import quoted
from golfcli.text.normalise import folded
from golfcli.text.numbers import read_number

_SITS_OUT = "-"


class Typed(NamedTuple):
    """What is said of a hole. An entry is text as it came, or is already labelled."""

    entries: Sequence[str | Labelled]
    ender: str | None = None
    penalties: Sequence[str] = ()
    order: Order | None = None
    stored: bool = False  # from a user's file, so held only to the checks of every release


class Entered(NamedTuple):
    hole: Hole
    notes: list[Note]


class _Seating(NamedTuple):
    """Whose hands may be entered."""

    game: Game
    tables: Sequence[Sequence[str]]  # the lists of players that they may be for, the usual first
    old: Hole | None = None  # the hole that they correct


def _entry(text: str | Groups, rules: Ruleset, typed: Typed) -> Entry:
    return read_entry(text, rules, typed.order or "columns", stored=typed.stored)


def sits_out(text: str | Groups) -> bool:
    return isinstance(text, str) and folded(text) == _SITS_OUT


def lone_hole(typed: Typed, rules: Ruleset) -> Entered:
    """A hole outside any game, whose players are those that the entries name."""

    def attempt(entries: Sequence[Labelled]) -> Entered:
        texts = seat(entries, name_players(entries))
        hands = {}
        for player, text in texts.items():
            with within(player):
                hands[player] = _entry(text, rules, typed)
        hole = Hole(hands)
        return Entered(hole, list(_doubts(entries, texts, hole, rules, typed.order)))

    arguments = [entry for entry in typed.entries if isinstance(entry, str)]
    entered = _read(typed, attempt, rules, names_in(arguments, rules), seated=False, everyone=True)
    hole = with_ender(entered.hole, typed.ender, rules)
    return entered._replace(hole=with_penalties(hole, typed.penalties))


def next_hole(game: Game, typed: Typed) -> Entered:
    now = unfinished(game)
    tables = [now.in_play, now.play_off] if now.play_off else [now.in_play]
    return _in_a_game(typed, _Seating(game, tables))


def corrected_hole(game: Game, number: int, typed: Typed) -> Entered:
    """The hole with this number, in which only what is named has changed."""
    old = hole_numbered(game, number)
    charged = standings(game).row(number).scores
    players = [player for player in game.players if old.involves(player) or player in charged]
    return _in_a_game(typed, _Seating(game, [players], old))


def _in_a_game(typed: Typed, seating: _Seating) -> Entered:
    game = seating.game
    attempt = partial(_hole_of, seating=seating, typed=typed)
    is_new = seating.old is None
    entered = _read(typed, attempt, game.rules, game.players, seated=True, everyone=is_new)
    if entered.hole.final and (typed.ender or typed.penalties):
        raise GolfError(
            "this hole's scores came from a scorecard, and are final", "give the scores themselves"
        )
    hole = with_ender(entered.hole, typed.ender, game.rules, starts=True)
    return entered._replace(hole=with_penalties(hole, typed.penalties))


def _read(
    typed: Typed,
    attempt: Callable[[Sequence[Labelled]], Entered],
    rules: Ruleset,
    players: Sequence[str],
    *,
    seated: bool,
    everyone: bool,
) -> Entered:
    """Read each argument as one entry; or, if that fails, as if they had no quotes."""
    arguments = [entry for entry in typed.entries if isinstance(entry, str)]
    try:
        return attempt(split_entries(typed.entries, rules, players if seated else ()))
    except GolfError as error:
        if len(arguments) < len(typed.entries):
            raise
        failure = error
    try:
        readings = list(unquoted_readings(arguments, players, rules, everyone=everyone))
    except GolfError:
        if seated:
            raise
        readings = []  # with nobody seated, the names were only a guess
    for entries in readings:
        try:
            return attempt(entries)
        except GolfError as error:
            is_named = any(name for name, _ in entries)
            looks_meant = (is_named and seated) or len(entries) == len(players) > 1
            if looks_meant:
                failure = error
    raise failure


def _seated(entries: Sequence[Labelled], seating: _Seating) -> dict[str, str | Groups]:
    game, usual = seating.game, seating.tables[0]
    entries = [
        (name and find_player(name, game.players, starts=True), hand) for name, hand in entries
    ]
    named = [name for name, _ in entries if name is not None]
    if absent := [player for player in named if player not in usual]:
        raise AbsentError(absent[0], left=absent[0] in game.left)
    for table in seating.tables:
        if len(table) == len(entries) and set(named) <= set(table):
            return seat(entries, table)
    return seat(entries, usual, partial=seating.old is not None)


def _hole_of(entries: Sequence[Labelled], seating: _Seating, typed: Typed) -> Entered:
    game, hole = seating.game, seating.old or Hole({})
    hands, missed = dict(hole.entries), dict(hole.missed)
    texts = _seated(entries, seating)
    for player, text in texts.items():
        hands.pop(player, None)
        missed.pop(player, None)
        with within(player):
            if sits_out(text):
                missed[player] = Missed(away=False)
            elif hole.final and isinstance(text, str) and is_total(text):
                hands[player] = Entry(read_number(text), None)  # a score, which has no bounds
            else:
                hands[player] = _entry(text, game.rules, typed)
    if not hands:
        raise GolfError("nobody plays this hole", "give at least one hand")
    if hole.ender not in (None, *hands):
        hole = hole._replace(ender=None, ender_given=False)
    hole = hole._replace(
        entries={player: hands[player] for player in game.players if player in hands},
        missed=missed,
        winners=(),  # those that an imported card named, which new scores put in doubt
        penalties={player: n for player, n in hole.penalties.items() if player in hands},
    )
    return Entered(hole, list(_doubts(entries, texts, hole, game.rules, typed.order)))


def _doubts(
    entries: Sequence[Labelled],
    texts: dict[str, str | Groups],
    hole: Hole,
    rules: Ruleset,
    order: Order | None,
) -> Iterator[Note]:
    players = list(texts)
    named = [find_player(name, players, starts=True) for name, _ in entries if name is not None]
    for player, text in texts.items():
        if named and player not in named:
            yield doubt(
                f"{quoted(str(text).strip())} has no name, where others do, "
                f"and is given to {player}"
            )
        entry = hole.entries.get(player)
        if not (entry and entry.score):
            continue
        if isinstance(text, str) and len(text) > 2 and called(text, players):
            yield doubt(f"{player}: {quoted(text)} is read as a card, and not as a player")
        if note := doubt_about(text, entry.score, rules, order):
            yield note._replace(text=f"{player}: {note.text}")
