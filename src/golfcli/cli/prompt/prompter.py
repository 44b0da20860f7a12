"""Asking for a hole until every hand is in. No lock is held while it waits."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from golfcli.cards.layout import Order
from golfcli.cli import options
from golfcli.cli.announce import show_added, show_undone
from golfcli.cli.changing import change_game
from golfcli.cli.errors import report, tell
from golfcli.cli.hole_input import with_next_hole
from golfcli.cli.input import is_typed
from golfcli.cli.pages import chosen_page, question_under
from golfcli.cli.prompt import open_hole
from golfcli.cli.prompt.asking import Quit, typed_line, words_of
from golfcli.cli.prompt.commands import HELP, Commands
from golfcli.cli.prompt.draft import Draft
from golfcli.cli.prompt.echo import echo
from golfcli.cli.prompt.slips import is_for_the_next_hole, was_typed_twice
from golfcli.errors import GolfError, OtherRulesError
from golfcli.game.edit import undo_hole, unfinished
from golfcli.game.entering.hole import sits_out
from golfcli.game.entering.line import read_line
from golfcli.game.file import load_game
from golfcli.game.model import Game
from golfcli.game.players import NOBODY, WORDS_FOR_NOBODY, called, name_key, starting_with
from golfcli.game.standings import standings
from golfcli.output.terminal.prompt import say, say_under_answer, show_card, show_help, show_title
from golfcli.prose.page.example import odds_example
from golfcli.prose.results.outcome import score_list
from golfcli.prose.rules.names import ending_verb
from golfcli.questions import answering, forget_answers
from golfcli.rules import find
from golfcli.text.english import listing
from golfcli.text.normalise import check_length, folded


class Prompter:
    def __init__(self, path: Path, order: Order | None, game_commands: dict[str, Any]) -> None:
        self._commands = Commands(game_commands, path, order)
        self._path = path
        self._order = order
        game = load_game(path)
        self._draft = Draft(game, order, len(game.holes) + 1)
        if is_typed(None):  # a script starts afresh, so that one that failed can be run again
            self._draft = open_hole.resumed(self._draft, path)
        self._start(self._draft, game)

    def _start(self, draft: Draft, game: Game) -> None:
        """A script's lines go to every seat in turn, since it cannot see who is asked."""
        self._draft, draft.asks_onlookers = draft, not is_typed(None)
        self._follow(game)

    def _follow(self, game: Game) -> None:
        for note in self._draft.follow(game):
            tell("note", note)
        self._needs_title = True
        self._keep()

    def _keep(self) -> None:
        if is_typed(None):
            open_hole.keep(self._draft, self._path)

    @property
    def _game(self) -> Game:
        return self._draft.game

    @property
    def _is_over(self) -> bool:
        return standings(self._game).ending is not None

    def play_evening(self) -> None:
        """Ask for hole after hole, until the host quits or the input ends."""
        with self._telling_what_is_open():
            while True:
                if self._is_over:
                    self._ask_what_next()
                elif self._ask_hole():
                    show_added(self._save(), briefly=True)

    def play_hole(self, ender: str | None, penalties: Sequence[str]) -> Game | None:
        """Ask for the next hole, and return the game with it saved. None if it ends first."""
        players = unfinished(self._game).in_play
        if ender is not None:
            self._draft.set_ender(ender, players)
        for option in penalties:
            self._draft.add_penalty(option)
        with self._telling_what_is_open():
            return self._save() if self._ask_hole() else None

    @contextmanager
    def _telling_what_is_open(self) -> Iterator[None]:
        try:
            yield
        except KeyboardInterrupt:
            print()
            raise
        except Quit:
            if not is_typed(None):
                self._check_all_was_entered()
            raise
        finally:
            if not self._draft.is_empty:
                fate = "is still open, with" if is_typed(None) else "is not saved; it had"
                tell("note", f"hole {self._draft.number} {fate} {self._draft.summary()}")

    def _check_all_was_entered(self) -> None:
        """A script must hear of any line that has not reached the scorecard."""
        if not self._draft.is_empty:
            hole = self._draft.number
            raise GolfError(f"the input ends in the middle of hole {hole}", "give the whole hole")
        if any(line.strip() for line in sys.stdin or ()):
            raise GolfError("there is more input after quit", "take out quit, or what follows it")

    def _save(self) -> Game:
        draft = self._draft
        add = partial(with_next_hole, typed=draft.typed())
        try:
            game = change_game(self._path, add, what=f"the hole {draft.summary()}").game
        except KeyboardInterrupt:
            game = load_game(self._path)
            if len(game.holes) >= draft.number:  # saved just in time
                self._start(draft.successor(game), game)
            raise
        if len(game.holes) != draft.number:
            tell("note", f"the game changed elsewhere meanwhile, so this is hole {len(game.holes)}")
        self._start(draft.successor(game), game)
        return game

    def _ask_hole(self) -> bool:
        """Ask until the hole is whole. False if a command ends the game before that."""
        while not self._is_over:
            forget_answers(but_for="order")
            self._drop_what_sitters_cannot_have()
            self._keep()
            self._drop_a_doubled_hole()
            draft = self._draft
            if not (draft.waiting or draft.lacks_ender):
                if draft.playing:
                    return True
                _complain(GolfError("nobody plays this hole", "give at least one hand"))
                draft.take_back()
            self._show_title()
            with _complaining():
                if draft.early_line:
                    line, draft.early_line = draft.early_line, ""
                    say(f"Typed before: {line}")
                    self._take_hands(line)
                elif draft.waiting:
                    self._ask_hand(draft.waiting[0])
                else:
                    self._ask_ender()
        return False

    def _drop_a_doubled_hole(self) -> None:
        draft = self._draft
        if draft.waiting or draft.is_confirmed or not is_typed(None):
            return
        if answering(partial(was_typed_twice, draft)):
            self._start(draft.successor(draft.game), draft.game)
        else:
            draft.is_confirmed = True

    def _drop_what_sitters_cannot_have(self) -> None:
        draft = self._draft
        if draft.waiting:
            return
        for player in [player for player in draft.penalties if player not in draft.playing]:
            points = draft.penalties.pop(player)
            tell("note", f"{player} sits this hole out, so the penalty of {points} is not added")
        if draft.ender not in (None, NOBODY, *draft.playing):
            tell("note", f"{draft.ender} sits this hole out, and so did not end it")
            draft.ender = None

    def _show_title(self) -> None:
        if not self._needs_title:
            return
        self._needs_title = False
        now = standings(self._game)
        print()
        show_title(f"Hole {len(now.rows) + 1}")
        if self._draft.onlookers:
            others = " Type - for the others." if self._draft.asks_onlookers else ""
            say(f"This is a play-off between {listing(now.play_off)}.{others}")
        if self._draft.hands or self._draft.penalties:
            say(f"So far: {self._draft.summary()}")

    def _ask_hand(self, player: str) -> None:
        line = check_length(typed_line(player))
        is_named_hand = name_key(line).startswith(f"{name_key(player)} ")
        if line and (is_named_hand or not self._obey(line)):
            self._take_hands(line)

    def _take_hands(self, line: str) -> None:
        draft = self._draft
        leaders = [player for player in draft.without_a_hand if player not in draft.onlookers]
        due = [draft.waiting, draft.without_a_hand, leaders]
        said = answering(partial(read_line, self._game, line, words_of(line), due, self._order))
        if answering(partial(is_for_the_next_hole, said, draft)):
            draft.later_lines.append(line)
            return
        hands = {**draft.hands, **said.hands}
        if set(draft.waiting) <= set(hands) and all(map(sits_out, hands.values())):
            raise GolfError("nobody plays this hole", "give at least one hand")
        for text in echo(said, draft):
            say_under_answer(text)
        draft.take(said)
        if len(said.hands) > 1 and set(leaders) <= set(said.hands):
            draft.asks_onlookers = False  # the line is a whole play-off, as in golf game add

    def _ask_ender(self) -> None:
        playing = self._draft.playing
        line = check_length(
            typed_line(f"Who {ending_verb(self._game.rules, past=True)}? (or none)")
        )
        is_a_name = name_key(line) in map(name_key, playing)  # which outranks a command
        if not line or (not is_a_name and self._obey(line)):
            return
        if starting_with(line, playing) or line.isalpha() or folded(line) in WORDS_FOR_NOBODY:
            answering(partial(self._draft.set_ender, line, playing))
        else:  # such as "bob 4 out", or a hand that is corrected
            self._take_hands(line)

    def _ask_what_next(self) -> None:
        forget_answers(but_for="order")
        if self._needs_title and is_typed(None):
            self._needs_title = False
            print()
            say("Type again for the next game, fix to correct a hole, help or quit.")
        with _complaining():
            line = check_length(typed_line("Game over"))
            if line and not self._obey(line):
                raise GolfError("the game is over", "type again, fix, help or quit")

    def _obey(self, line: str) -> bool:
        """Carry the line out if it is a command, and say whether it was."""
        words = words_of(line)
        for start in ("golf", "game"):  # as a hint gives it
            if words[0] == start and words[1:] and words[1] in ("game", *self._commands):
                words = words[1:]
        word, rest = folded(words[0]), words[1:]
        if rest and rest[0].startswith(":"):  # a colon marks a name, even after a space
            return False
        match word, rest:
            case "quit" | "exit", []:
                raise Quit
            case "help", []:
                show_help(HELP)
            case "help", [name] if name in self._commands:
                self._commands.show_help(name)
            case "card", []:
                show_card(load_game(self._path))
            case "rules", _:
                question = question_under(self._game.rules, rest, self._game.players)
                choice = [find.as_path(self._path)]
                page = chosen_page(self._game.rules, choice, question, short=not rest)
                print(options.chosen_format().page(page), end="")
            case "should", _ if not called(word, self._game.players):
                say(
                    "odds gives the chances. Type your cards, with ? for each hidden one, and "
                    "the best hand against you:"
                )
                print(f"  odds {odds_example(self._game.rules)}")
            case "penalty", _ if not self._is_over:
                answering(partial(self._draft.add_penalty, " ".join(rest)))
                say_under_answer(f"penalties: {score_list(self._draft.penalties) or 'none'}")
            case "undo", [] if self._draft.is_empty:
                self._undo_saved_hole()
            case "back" | "undo", []:
                self._take_back()
            case _ if word in self._commands:
                if not self._commands.run(word, rest) and not is_typed(None):
                    raise GolfError(f"{word} failed, so no later line is read", "correct that line")
                self._follow(load_game(self._path))
            case _:
                return False
        return True

    def _take_back(self) -> None:
        draft = self._draft
        if draft.hands:
            say_under_answer(f"took back {draft.take_back()}")
        elif draft.penalties:
            say_under_answer(f"took back the penalties: {score_list(draft.penalties)}")
            draft.penalties = {}

    def _undo_saved_hole(self) -> None:
        before, game, _ = change_game(self._path, undo_hole, what="undo")
        show_undone(before, game)
        say(f"revert brings hole {len(before.holes)} back.")
        self._follow(game)


@contextmanager
def _complaining() -> Iterator[None]:
    """Report what is wrong with a line, so that it can be typed again."""
    try:
        yield
    except OtherRulesError as error:
        _complain(GolfError(error.message, "type the hand again; if a rule is missing, use amend"))
    except GolfError as error:
        _complain(error)


def _complain(error: GolfError) -> None:
    """A script cannot type the line again, and its next line would go to the wrong player."""
    if not is_typed(None):
        print()  # to end the prompt's line
        raise error
    report(error)
