"""How every command is set up."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from golfcli.cli.invocation import CURRENT, Invocation
from golfcli.cli.system import shell_quoted
from golfcli.errors import GolfError
from golfcli.questions import answering

Headings = Mapping[str, Sequence[str]]  # the subcommands that --help lists under each


def _help(command: Any, ctx: Any) -> str:
    from golfcli.output.terminal.help import help_text

    return help_text(command, ctx)


def _silence_notes(_context: Any, _option: Any, is_given: bool) -> None:
    if is_given:
        CURRENT.set(CURRENT.get()._replace(is_quiet=True))


class Command(TyperCommand):
    """A command whose arguments may start with a minus, with no quotes or `--`."""

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        quiet = TyperOption(
            param_decls=["--quiet", "-q"],
            is_flag=True,
            expose_value=False,
            callback=_silence_notes,
            help="Print no notes. Errors and questions stay.",
        )
        self.params = [*self.params, quiet]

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
    is_quiet = CURRENT.get().is_quiet  # as the prompt is, for the commands that it runs
    return Invocation(command, tuple(args), frozenset(offered), frozenset(given), is_quiet)


def _check_no_option_comes_first(group: TyperGroup, ctx: Any, args: list[str]) -> None:
    start = next((place for place, word in enumerate(args) if word in group.commands), 0)
    own_flags = {flag for param in group.get_params(ctx) for flag in param.opts}
    if start and args[0].startswith("-") and args[0] not in own_flags:
        words = " ".join(map(shell_quoted, [*args[start:], *args[:start]]))
        raise GolfError(f"{args[0]} goes after the command", f"use {ctx.command_path} {words}")


def new_app(
    name: str | None = None, headings: Headings | None = None, *, add_completion: bool = False
) -> typer.Typer:
    class Group(TyperGroup):
        def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
            _check_no_option_comes_first(self, ctx, args)
            return super().parse_args(ctx, args)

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
