"""How every command is set up."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from golfcli.cli.invocation import CURRENT, Invocation
from golfcli.questions import answering

Headings = Mapping[str, Sequence[str]]  # the subcommands that --help lists under each


def _help(command: Any, ctx: Any) -> str:
    from golfcli.output.terminal.help import help_text

    return help_text(command, ctx)


class Command(TyperCommand):
    """A command whose arguments may start with a minus, with no quotes or `--`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        options = [param for param in self.params if isinstance(param, TyperOption)]
        CURRENT.set(_invocation(ctx.command_path, args, options))
        take_values = {name for option in options if not option.is_flag for name in option.opts}
        # A leading space hides the dash from the parser, and readers of arguments strip it.
        # Typer's ignore_unknown_options is no use: it finds -h inside "-5 3 Kh".
        shielded = []
        for previous, argument in zip(["", *args], args, strict=False):
            is_cards = re.match(r"-[0-9\s,;/|]", argument) and previous not in take_values
            shielded.append(f" {argument}" if is_cards else argument)
        return super().parse_args(ctx, shielded)

    def invoke(self, ctx: Any) -> Any:
        """Start again once a question is answered. Nothing is saved before the last of them."""
        return answering(partial(super().invoke, ctx))

    def get_help(self, ctx: Any) -> str:
        return _help(self, ctx)


def _invocation(command: str, args: list[str], options: list[TyperOption]) -> Invocation:
    # A flag may have its value joined on, as in --house=rows or -vnine.
    typed = {arg.partition("=")[0] if arg.startswith("--") else arg[:2] for arg in args}
    offered: set[str] = set()
    given: set[str] = set()
    for option in options:
        offered.update(option.opts)
        if not typed.isdisjoint(option.opts):
            given.update(option.opts)
    return Invocation(command, tuple(args), frozenset(offered), frozenset(given))


def new_app(
    name: str | None = None, headings: Headings | None = None, *, add_completion: bool = False
) -> typer.Typer:
    class Group(TyperGroup):
        def get_help(self, ctx: Any) -> str:
            return _help(self, ctx)

        def format_commands(self, ctx: Any, formatter: Any) -> None:
            """List the subcommands under their headings, each with its first line of help."""
            for heading, names in (headings or {"Commands": self.list_commands(ctx)}).items():
                texts = [self.commands[name].help or "" for name in names]
                with formatter.section(heading):
                    first_lines = [text.split("\n")[0] for text in texts]
                    formatter.write_dl(list(zip(names, first_lines, strict=True)))

    return typer.Typer(
        name=name,
        cls=Group,
        add_completion=add_completion,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )


def new_group(name: str, about: str, headings: Headings | None = None) -> typer.Typer:
    """A command with subcommands, which shows its help when given none."""
    group = new_app(name, headings)

    @group.callback(invoke_without_command=True, help=about)
    def show_help(context: typer.Context) -> None:
        if context.invoked_subcommand is None:
            print(context.get_help())

    return group
