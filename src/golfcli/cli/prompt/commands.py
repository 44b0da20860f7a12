"""Running a command from the prompt, through the same code as from a shell."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import copy_context
from pathlib import Path
from typing import Any

from typer.main import get_command

from golfcli.cards.layout import Order
from golfcli.cli.errors import invoke
from golfcli.errors import GolfError

_FOR_A_SHELL = ("new", "play", "add", "blank", "import")  # every other one works at the prompt
_CALCULATORS = ("odds", "score")

HELP = [
    ("7 7 K Q 2 5", "a hand, as cards or as a number; - sits the hole out"),
    ("ann 77kq25 cy 12", "anyone's hands, by name and in any order"),
    ("bob 4 out", "a hand, and who ended the hole"),
    ("penalty Ann=2", "add points to this hole"),
    ("back", "ask the last player again"),
    ("undo", "the same; or, at the start of a hole, take off the last hole"),
    ("fix Ann 4, fix 1 Ann 4", "correct the last hole, or hole 1; undo 1 takes it off"),
    ("revert", "take back the last saved change"),
    ("join Dee, leave Cy", "change who plays; also rename Bob Rob"),
    ("amend --house jokers", "change the rules"),
    ("extend 18, end", "play longer, or finish now"),
    ("again", "start the next game, with any other players or rules"),
    ("card, list, stats", "show the scorecard, past games or the season"),
    ("rules QUESTION", "settle a dispute; with no question, the summary"),
    ("odds, score", "work out a layout by this game's rules"),
    ("help fix", "say more about a command"),
    ("quit", "stop; every hand is saved"),
]


class Commands:
    """The commands of golf game, and the two calculators, each set to work on one game."""

    def __init__(self, game_commands: dict[str, Any], file: Path, order: Order | None) -> None:
        self._game_commands = game_commands
        self._file = file
        self._order = order

    def __iter__(self) -> Iterator[str]:
        return iter([*self._game_commands, *_CALCULATORS])

    def show_help(self, name: str) -> None:
        self._invoke(name, ["--help"])

    def run(self, name: str, words: Sequence[str]) -> bool:
        """Carry out a command, which reports its own errors. False if it had one."""
        if name in _FOR_A_SHELL:
            raise GolfError(
                f"{name} does not work at the prompt",
                "help lists what does; again starts the next game",
            )
        flags = ["--file", str(self._file)]
        if name in _CALCULATORS:
            flags = ["--variant", str(self._file.absolute())]
        if name == "odds":
            words = _with_dashes(words, self._command(name))
        if self._order and any("--order" in each.opts for each in self._command(name).params):
            flags += ["--order", self._order]
        with _no_input():
            return self._invoke(name, [*flags, *words]) == 0

    def _command(self, name: str) -> Any:
        if name not in _CALCULATORS:
            return self._game_commands[name]
        from golfcli.cli.commands import odds, score  # which would slow every game command

        return get_command(odds.app if name == "odds" else score.app)

    def _invoke(self, name: str, arguments: list[str]) -> int:
        called = f"golf {name}" if name in _CALCULATORS else f"golf game {name}"
        # In a context of its own, so that later hints are for the prompt's command again.
        return copy_context().run(invoke, self._command(name), arguments, called)


def _with_dashes(words: Sequence[str], command: Any) -> list[str]:
    """The words of "odds 7 k ? 7 q 5 against bob 4 4 ? 4 a ?" as a shell would need them."""
    flags = {flag for each in command.params for flag in each.opts}
    arguments: list[str] = []
    is_in_a_value = False
    for word in words:
        if f"--{word.lower()}" in flags:
            arguments.append(f"--{word.lower()}=")
            is_in_a_value = True
        elif is_in_a_value and not word.startswith("--"):
            arguments[-1] += word if arguments[-1].endswith("=") else f" {word}"
        else:
            arguments.append(word)
            is_in_a_value = False
    return arguments


@contextmanager
def _no_input() -> Iterator[None]:
    """Keep the prompt's coming lines from a command, such as score with no layout."""
    lines = sys.stdin
    with Path(os.devnull).open(encoding="utf-8") as nothing:
        sys.stdin = nothing
        try:
            yield
        finally:
            sys.stdin = lines
