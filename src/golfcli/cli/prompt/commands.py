"""Running a golf game command from the prompt, through the same code as from a shell."""

from collections.abc import Sequence
from contextvars import copy_context
from pathlib import Path

from golfcli.cards.layout import Order
from golfcli.cli.errors import invoke

GAME_COMMANDS = (
    *("fix", "revert", "join", "leave", "rename", "amend", "extend", "end"),
    *("again", "show", "list", "stats"),
)
SHELL_COMMANDS = ("new", "play", "add", "blank", "import")  # which the prompt does not run

HELP = [
    ("7 7 K Q 2 5", "a hand, as cards or as a number; - sits the hole out"),
    ("penalty Ann=2", "add points to this hole"),
    ("back", "ask the last player again"),
    ("undo", "the same; or, at the start of a hole, take off the last hole"),
    ("fix 1 Ann 4", "correct a hole that is saved"),
    ("revert", "take back the last saved change"),
    ("join Dee, leave Cy", "change who plays; also rename Bob Rob"),
    ("amend --house jokers", "change the rules"),
    ("extend 18, end", "play longer, or finish now"),
    ("again", "start the next game, with any other players or rules"),
    ("card, list, stats", "show the scorecard, past games or the season"),
    ("rules QUESTION", "settle a dispute; with no question, the short card"),
    ("help fix", "say more about a command"),
    ("quit", "stop; every finished hole is saved"),
]


def run_game_command(name: str, words: Sequence[str], file: Path, order: Order | None) -> None:
    """Carry out a command on this game. It reports its own errors."""
    from golfcli.cli.app import build_app  # which imports the prompt

    flags = ["--file", str(file)]
    if order and name == "fix":
        flags += ["--order", order]
    # In a context of its own, so that later hints are for the prompt's command again.
    copy_context().run(invoke, build_app("game"), ["game", name, *flags, *words])
