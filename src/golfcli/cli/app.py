"""Putting the commands together, and running one."""

from importlib import import_module
from typing import Annotated

import typer

from golfcli.cli.command import new_app
from golfcli.cli.errors import BAD_INPUT, report, run_guarded
from golfcli.cli.system import INSTALL_COMPLETION, IS_WINDOWS, as_a_shell_expands
from golfcli.errors import GolfError
from golfcli.version import VERSION

# Each command's module. Only the one that is called gets imported, to keep start-up short.
_MODULES = {
    **{name: name for name in ("rules", "score", "odds", "hole", "ruleset", "check")},
    "game": "game.group",
    **dict.fromkeys(["variants", "house-rules", "compare"], "lists"),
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

    golf help COMMAND says more about any command.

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


def _build_app(command: str = "") -> typer.Typer:
    app = new_app(None, _HEADINGS, add_completion=command not in _MODULES)
    app.callback(invoke_without_command=True)(_golf)
    for module in [_MODULES[command]] if command in _MODULES else dict.fromkeys(_MODULES.values()):
        app.add_typer(import_module(f"golfcli.cli.commands.{module}").app)
    return app


def _with_help_spelled_out(arguments: list[str]) -> list[str]:
    """Both `golf help game` and `golf game help` are `golf game --help`."""
    if arguments[:1] == ["help"] or arguments[:2] in (["game", "help"], ["ruleset", "help"]):
        return [*(word for word in arguments if word != "help"), "--help"]
    return arguments


def run(arguments: list[str]) -> int:
    """Carry out a command line, and return its exit status."""
    arguments = _with_help_spelled_out(as_a_shell_expands(arguments))
    if IS_WINDOWS and arguments[:1] == [INSTALL_COMPLETION]:
        problem = "installing completion here would loosen PowerShell's execution policy"
        report(GolfError(problem, "add what golf --show-completion prints to your profile instead"))
        return BAD_INPUT
    return run_guarded(_build_app(*arguments[:1]), arguments)
