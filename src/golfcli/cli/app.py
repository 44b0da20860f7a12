"""Putting the commands together, and running one."""

from importlib import import_module
from typing import Annotated

import typer

from golfcli.cli.command import new_app
from golfcli.cli.dialogue import new_dialogue
from golfcli.cli.errors import BAD_INPUT, report, run_guarded
from golfcli.cli.invocation import CURRENT, Invocation
from golfcli.cli.system import IS_WINDOWS, as_a_shell_expands
from golfcli.errors import GolfError
from golfcli.questions import DIALOGUE
from golfcli.version import VERSION

# Each command's module. Only the one that is called gets imported, to keep start-up short.
_MODULES = {
    "rules": "rules",
    "variants": "lists",
    "house-rules": "lists",
    "compare": "lists",
    "score": "score",
    "odds": "odds",
    "hole": "hole",
    "game": "game.group",
    "ruleset": "ruleset",
    "check": "check",
}


def _show_version(asked: bool) -> None:
    if asked:
        print(f"golf {VERSION}")
        raise typer.Exit


def _golf(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Rules and scoring for the card game Golf.

    golf help COMMAND says more about any command. The manual is README.md and the docs folder,
    in golf's source.

    \b
    Examples:
      golf rules six
      golf score "7H 7S K Q 2 5"
      golf game play Ann Bob Cy
    """
    if context.invoked_subcommand is None:
        print(context.get_help())


_HEADINGS = {
    "Look it up": ["rules", "variants", "house-rules", "compare"],
    "Count it": ["score", "odds", "hole", "game"],
    "Your own rules": ["ruleset", "check"],
}


def build_app(command: str = "") -> typer.Typer:
    """The app with just this command in it; or with all of them, if it is none of them."""
    is_known = command in _MODULES
    app = new_app(None, _HEADINGS, add_completion=not is_known)
    app.callback(invoke_without_command=True)(_golf)
    modules = [_MODULES[command]] if is_known else list(dict.fromkeys(_MODULES.values()))
    for module in modules:
        app.add_typer(import_module(f"golfcli.cli.commands.{module}").app)
    return app


def _with_help_spelled_out(arguments: list[str]) -> list[str]:
    """Both `golf help game` and `golf game help` are `golf game --help`."""
    if arguments[:1] == ["help"] or arguments[:2] in (["game", "help"], ["ruleset", "help"]):
        return [*(word for word in arguments if word != "help"), "--help"]
    return arguments


def _refusal(command: str) -> GolfError | None:
    """The error for a first word that Typer would answer less helpfully, or with harm."""
    if IS_WINDOWS and command == "--install-completion":
        return GolfError(
            "installing completion here would loosen PowerShell's execution policy",
            "add what golf --show-completion prints to your profile instead",
        )
    if command not in _MODULES:
        from golfcli.cli.commands.game.group import SUBCOMMANDS

        if command in SUBCOMMANDS:
            return GolfError(f"{command} is part of golf game", f"use golf game {command}")
    return None


def run(arguments: list[str]) -> int:
    """Carry out a command line, and return its exit status."""
    CURRENT.set(Invocation())
    DIALOGUE.set(new_dialogue())
    arguments = _with_help_spelled_out(as_a_shell_expands(arguments))
    command = arguments[0] if arguments else ""
    if error := _refusal(command):
        report(error)
        return BAD_INPUT
    return run_guarded(build_app(command), arguments)
