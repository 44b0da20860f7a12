"""Asking for a hole, a player at a time. No lock is held while it waits."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from golfcli.cards.layout import Order
from golfcli.cli import options
from golfcli.cli.announce import show_undone
from golfcli.cli.errors import report, tell
from golfcli.cli.hole_input import with_next_hole
from golfcli.cli.pages import chosen_page, question_under
from golfcli.cli.system import shell_quoted
from golfcli.errors import GolfError, OtherRulesError
from golfcli.game.edit import undo_hole, unfinished
from golfcli.game.entering.hole import Typed, next_hole, sits_out
from golfcli.game.entering.names import split_entry
from golfcli.game.entries import Entry, read_entry
from golfcli.game.file import load_game
from golfcli.game.hole import Hole, with_penalties
from golfcli.game.model import Game
from golfcli.game.players import NOBODY, find_ender, find_player, name_key
from golfcli.game.store import change_game
from golfcli.output.terminal.prompt import (
    as_prompt,
    say_under_answer,
    show_card,
    show_help,
    show_title,
)
from golfcli.prose.results.notes import entry_notes, other_way
from golfcli.prose.results.outcome import score_list
from golfcli.prose.rules.names import ending_verb
from golfcli.rules.adjustments.steps import ender_matters
from golfcli.text.normalise import check_length, folded

_HELP = [
    ("7 7 K Q 2 5", "a hand, as cards or as a number; - sits the hole out"),
    ("back", "ask the last player again"),
    ("penalty Ann=2", "add points to this hole"),
    ("undo", "take off the last hole that was saved"),
    ("card", "show the scorecard"),
    ("rules QUESTION", "settle a dispute; with no question, the short card"),
    ("quit", "stop; every finished hole is saved"),
]


class Quit(Exception):
    """The host has asked to stop."""


class _Back(Exception):
    """The host wants the last question again."""


class _Undone(Exception):
    """A hole has been taken off, so the one in hand starts afresh."""


def ask(prompt: str) -> str:
    with suppress(ImportError):  # Windows has none, and its console edits lines by itself
        import readline  # noqa: F401
    if sys.stdin is None:
        raise Quit
    try:
        return input(as_prompt(prompt)).strip()
    except EOFError:
        print()
        raise Quit from None
    except UnicodeDecodeError:
        return "\ufffd"


def _complain(error: GolfError) -> None:
    if isinstance(error, OtherRulesError):
        error = GolfError(
            error.message, "type the hand again; if a rule is missing, quit and use golf game amend"
        )
    report(error)


class Prompter:
    def __init__(self, path: Path, order: Order | None) -> None:
        self._path, self._order = path, order

        self._penalties: list[str] = []
        self.game = load_game(path)

    def play_hole(self, ender: str | None = None, penalties: Sequence[str] = ()) -> Game:
        """Ask for the next hole, save it, and return the game."""
        while True:
            self.game, self._penalties = load_game(self._path), list(penalties)
            asked = len(self.game.holes)
            try:
                typed = self._ask_hole(ender)
            except _Undone:
                continue
            try:
                before, self.game = change_game(self._path, partial(with_next_hole, typed=typed))
            except GolfError:
                said = " ".join(shell_quoted(f"{entry[0]}: {entry[1]}") for entry in typed.entries)
                tell("note", f"this hole was not saved; it was {said}")
                raise
            if len(before.holes) != asked:
                tell(
                    "note",
                    f"the game changed elsewhere meanwhile, so this is hole {len(self.game.holes)}",
                )
            return self.game

    def _ask_hole(self, ender: str | None) -> Typed:
        now = unfinished(self.game)
        players, rules = now.in_play, self.game.rules
        show_title(f"Hole {len(now.rows) + 1}")
        answers: list[str] = []
        while True:
            hands = list(zip(players, answers, strict=False))
            playing = [player for player, text in hands if not sits_out(text)]
            try:
                if len(answers) < len(players):
                    must_play = not playing and len(answers) == len(players) - 1
                    answers.append(self._hand(players[len(answers)], must_play))
                    continue
                if ender is None and ender_matters(rules.hole):
                    who = self._answer(f"Who {ending_verb(rules, past=True)}? (or none)", playing)
                    ender = find_ender(who, playing, starts=True) or NOBODY
                typed = Typed(hands, ender, self._penalties, self._order)
                next_hole(self.game, typed)
                return typed
            except _Back:
                answers = answers[:-1]
            except GolfError as error:
                _complain(error)
                # An ender or a penalty that was given beforehand does not fit the hands.
                if len(answers) == len(players) and (ender or not ender_matters(rules.hole)):
                    ender, self._penalties, answers = None, [], answers[:-1]

    def _hand(self, player: str, must_play: bool) -> str:
        rules = self.game.rules
        name, text = split_entry(self._answer(player), rules, self.game.players)
        if name and find_player(name, self.game.players, starts=True) != player:
            raise GolfError(f"this is {player}'s hand", "type back to go back to an earlier player")
        if sits_out(text):
            if must_play:
                raise GolfError("nobody plays this hole", "give at least one hand")
            say_under_answer("sits out, for the hole's highest score")
            return text
        entry = read_entry(text, rules, self._order or "columns")
        say_under_answer(f"hand {entry.hand}" + (f" ({entry.score.layout})" if entry.score else ""))
        if entry.score and (other := other_way(entry.score, rules)):
            say_under_answer(f"as {other.layout} it would be {other.total}; type back to change it")
        elif not entry.score:
            for note in entry_notes(entry, rules):
                say_under_answer(note)
        return text

    def _answer(self, prompt: str, names: Sequence[str] = ()) -> str:
        """The next line that is no command. A name that is expected outranks a command."""
        while True:
            line = check_length(ask(prompt))
            if line and (name_key(line) in map(name_key, names) or not self._obey(*line.split())):
                return line

    def _obey(self, word: str, *rest: str) -> bool:

        match folded(word), rest:
            case "back", ():
                raise _Back
            case "quit" | "exit", ():
                raise Quit
            case "help", ():
                show_help(_HELP)
            case "card", ():
                show_card(load_game(self._path))
            case "rules", _:
                question = question_under(self.game.rules, rest, self.game.players)
                page = chosen_page(self.game.rules, question, short=not rest)
                print(options.chosen_format().page(page), end="")
            case "penalty", _:
                everyone = Hole(dict.fromkeys(unfinished(self.game).in_play, Entry(0, None)))
                given = with_penalties(everyone, [*self._penalties, " ".join(rest)]).penalties
                self._penalties.append(" ".join(rest))
                say_under_answer(f"penalties: {score_list(given) or 'none'}")
            case "undo", ():
                show_undone(*change_game(self._path, undo_hole))
                raise _Undone
            case _:
                return False
        return True
