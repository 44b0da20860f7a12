"""Putting the commands together, and running one."""

from importlib import import_module
from typing import Annotated

import typer

from golfcli.cli.command import new_app
from golfcli.cli.errors import run_guarded
from golfcli.version import VERSION

# Each command's module. Only the one that is called gets imported, to keep start-up short.
_MODULES = {
    "rules": "reference",
    "variants": "reference",
    "house-rules": "reference",
    "compare": "reference",
    "score": "score",
    "check": "check",
    "hole": "hole",
    "game": "game",
    "ruleset": "ruleset",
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

    \b
    Examples:
      golf rules six
      golf score "7H 7S K Q 2 5"
      golf game new Ann Bob Cy
    """
    if context.invoked_subcommand is None:
        print(context.get_help())


def _build_app(command: str = "") -> typer.Typer:
    app = new_app(add_completion=command not in _MODULES)
    app.callback(invoke_without_command=True)(_golf)
    for module in [_MODULES[command]] if command in _MODULES else dict.fromkeys(_MODULES.values()):
        app.add_typer(import_module(f"golfcli.cli.commands.{module}").app)
    return app


def run(arguments: list[str]) -> int:
    """Carry out a command line, and return its exit status."""
    return run_guarded(_build_app(*arguments[:1]), arguments)
