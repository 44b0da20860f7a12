"""From what is typed for a hole to its facts."""

import re
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from golfcli.cards.layout import Order, T
from golfcli.errors import AbsentError, GolfError, within
from golfcli.game.edit import hole_numbered, unfinished
from golfcli.game.entering.marks import OUT, with_marks_joined, without_marks
from golfcli.game.entering.names import split_entries
from golfcli.game.entering.unquoted import names_in, unquoted_readings
from golfcli.game.entries import (
    Entry,
    Labelled,
    is_total,
    name_players,
    read_entry,
    read_total,
    seat,
)
from golfcli.game.hole import Hole, Missed, with_ender, with_penalties
from golfcli.game.model import Game
from golfcli.game.players import NOBODY, called, find_player, starting_with
from golfcli.game.standings import standings
from golfcli.notation.split import Groups, words_in
from golfcli.questions import Choice, Question, ask
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing, quoted
from golfcli.text.normalise import folded

_SITS_OUT = "-"


class Typed(NamedTuple):
    """What is said of a hole. An entry is text as it came, or is already labelled."""

    entries: Sequence[str | Labelled]
    ender: str | None = None
    penalties: Sequence[str] = ()
    order: Order | None = None


class _Entered(NamedTuple):
    hole: Hole
    marked: str | None  # the player with "out" after their hand


class _Seating(NamedTuple):
    """Whose hands may be entered."""

    game: Game
    players: Sequence[str]
    leaders: Sequence[str] = ()  # those who must play, if the hole is a play-off
    old: Hole | None = None  # the hole that they correct


def sits_out(text: str | Groups) -> bool:
    return isinstance(text, str) and folded(text) == _SITS_OUT


def lone_hole(typed: Typed, rules: Ruleset) -> Hole:
    """A hole outside any game, whose players are those that the entries name."""

    def attempt(entries: Sequence[Labelled]) -> _Entered:
        seated = seat(entries, name_players(entries))
        texts, marked = without_marks(seated, rules)
        _check_each_has_a_hand(seated, texts)
        hands = {}
        for player, text in texts.items():
            with within(player):
                hands[player] = read_entry(text, rules, typed.order)
        _confirm_unnamed(entries, texts)
        return _Entered(Hole(hands), marked)

    arguments = [entry for entry in typed.entries if isinstance(entry, str)]
    names = names_in(arguments, rules)
    entered = first_reading(typed.entries, attempt, rules, names, seated=False, everyone=True)
    return _completed(entered, typed, rules, starts=False)


def _check_each_has_a_hand(seated: Iterable[str], hands: Container[str]) -> None:
    for player in seated:
        if player not in hands:
            raise GolfError(f"{player} has no hand", f'put it before the {OUT}: "4 {OUT}"')


def check_can_end(player: str, playing: Container[str]) -> None:
    if player not in playing:
        raise GolfError(f"{player} sits this hole out, and so cannot end it", "mark who did")


def _completed(entered: _Entered, typed: Typed, rules: Ruleset, *, starts: bool) -> Hole:
    """The hole with its ender and its penalties."""
    hole, marked = entered
    if marked:
        check_can_end(marked, hole.entries)
    hole = with_ender(hole, marked if typed.ender is None else typed.ender, rules, starts=starts)
    if marked and hole.ender != marked:
        raise GolfError(
            f"{marked} is marked {OUT}, but the ender is given as {hole.ender or NOBODY}",
            "keep one of them",
        )
    return with_penalties(hole, typed.penalties)


def next_hole(game: Game, typed: Typed) -> Hole:
    now = unfinished(game)
    return _in_a_game(typed, _Seating(game, now.in_play, now.play_off))


def corrected_hole(game: Game, number: int, typed: Typed) -> Hole:
    """The hole with this number, in which only what is named has changed."""
    old = hole_numbered(game, number)
    charged = standings(game).row(number).scores
    players = [player for player in game.players if old.involves(player) or player in charged]
    before = standings(game._replace(holes=game.holes[: number - 1], ended=False))
    return _in_a_game(typed, _Seating(game, players, before.play_off, old))


def _in_a_game(typed: Typed, seating: _Seating) -> Hole:
    game = seating.game
    attempt = partial(_hole_of, seating=seating, typed=typed)
    is_new = seating.old is None
    entered = first_reading(
        typed.entries, attempt, game.rules, game.players, seated=True, everyone=is_new
    )
    if entered.hole.final and (typed.ender or entered.marked or typed.penalties):
        raise GolfError(
            "this hole's scores came from a scorecard, and are final", "give the scores themselves"
        )
    return _completed(entered, typed, game.rules, starts=True)


def first_reading(
    given: Sequence[str | Labelled],
    attempt: Callable[[Sequence[Labelled]], T],
    rules: Ruleset,
    players: Sequence[str],
    *,
    seated: bool,
    everyone: bool,
) -> T:
    """Read each argument as one entry; or, if that fails, as if they had no quotes."""
    arguments = [entry for entry in given if isinstance(entry, str)]
    known = players if seated else ()
    if len(arguments) < len(given):
        return attempt(split_entries(given, rules, known))
    try:
        _check_no_commas_between(arguments)
        return attempt(split_entries(with_marks_joined(arguments, rules), rules, known))
    except Question:
        raise
    except GolfError as error:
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
        except Question:
            raise
        except GolfError as error:
            is_named = any(name for name, _ in entries)
            looks_meant = (is_named and seated) or len(entries) == len(players) > 1
            if looks_meant:
                failure = error
    raise failure


def _check_no_commas_between(arguments: Sequence[str]) -> None:
    """In 1 2, 3 4 it is the comma that parts the hands, and not the spaces."""
    ends = [re.fullmatch(r"[^\s:=,]+,", argument.strip()) is not None for argument in arguments]
    if any(ends[:-1]) and not all(ends[:-1]):
        raise GolfError("only some of these entries have a comma", "put one between every two")


def with_whole_names(
    entries: Sequence[Labelled], game: Game, present: Sequence[str]
) -> list[Labelled]:
    """The entries, with each name made that of one of the players who are present."""
    entries = [
        (name and find_player(name, game.players, starts=True), hand) for name, hand in entries
    ]
    for player, _ in entries:
        if player is not None and player not in present:
            raise AbsentError(player, left=player in game.left)
    return entries


def _seated(entries: Sequence[Labelled], seating: _Seating) -> dict[str, str | Groups]:
    entries = with_whole_names(entries, seating.game, seating.players)
    if seating.old is None and seating.leaders:
        # A play-off needs only its leaders, and takes anyone else who is named.
        wanted = {*seating.leaders, *(name for name, _ in entries)}
        table = [player for player in seating.players if player in wanted]
        if len(entries) <= len(table):
            return seat(entries, table)
    return seat(entries, seating.players, partial=seating.old is not None)


def _hole_of(entries: Sequence[Labelled], seating: _Seating, typed: Typed) -> _Entered:
    game, hole = seating.game, seating.old or Hole({})
    hands, missed = dict(hole.entries), dict(hole.missed)
    seated = _seated(entries, seating)
    texts, marked = without_marks(seated, game.rules)
    if seating.old is None:
        _check_each_has_a_hand(seated, texts)
    for player, text in texts.items():
        hands.pop(player, None)
        missed.pop(player, None)
        with within(player):
            if sits_out(text):
                is_an_onlooker = seating.leaders and player not in seating.leaders
                if not is_an_onlooker:
                    missed[player] = Missed(away=False)
            elif hole.final and isinstance(text, str) and is_total(text):
                hands[player] = Entry(read_total(text), None)  # a score, which has no bounds
            else:
                hands[player] = read_entry(text, game.rules, typed.order)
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
    # One hand is for the one free seat, unless it could be a card of the hand before it.
    _confirm_unnamed(entries, texts, most=1 if game.rules.grid.fixed else 0)
    confirm_cards(entries, game)
    return _Entered(hole, marked)


def _confirm_unnamed(
    entries: Sequence[Labelled], texts: Mapping[str, str | Groups], most: int = 0
) -> None:
    """Ask about hands with no name among hands that have one. They may be a name's stray cards."""
    names = [name for name, _ in entries if name is not None]
    named = [player for name in names for player in starting_with(name, list(texts))]
    hands = {player: quoted(str(texts[player]).strip()) for player in texts if player not in named}
    if names and len(hands) > most:
        owners = listing(f"{hand} is {player}'s hand" for player, hand in hands.items())
        message = f"there is no name for {listing(hands.values())}, though other hands have one"
        hint = 'quote each entry whole, with a colon after its name: "Ann: 7 7 K Q 2 5"'
        ask(Question(message, [Choice("yes", owners)], hint=hint))


def names_among_cards(hand: str, players: Sequence[str]) -> list[str]:
    """The words of a hand that are also whole names, as Jack may be."""
    return [word for word in words_in(hand) if len(word) > 2 and called(word, players)]


def confirm_cards(entries: Sequence[Labelled], game: Game) -> None:
    """Ask about a card that is also a player, where no count and no other entry shows which."""
    if game.rules.grid.fixed:
        return
    named = [player for name, _ in entries if name for player in starting_with(name, game.players)]
    others = [player for player in game.players if player not in named]
    for _, hand in entries:
        for word in names_among_cards(str(hand), others):
            message = f"{quoted(word)} in {quoted(str(hand).strip())} could be a card or a player"
            hint = "put a colon after each name, and type a card by its letter"
            ask(Question(message, [Choice("card", "a card")], hint=hint))
