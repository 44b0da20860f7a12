"""How every command is set up."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

Headings = Mapping[str, Sequence[str]]  # the subcommands that --help lists under each


def _help(command: object, ctx: object, headings: Headings) -> str:
    from golfcli.cli.help import help_text

    return help_text(command, ctx, headings)


class Command(TyperCommand):
    """A command whose arguments may start with a minus, with no quotes or `--`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        options = [param for param in self.params if isinstance(param, TyperOption)]
        take_values = {name for option in options if not option.is_flag for name in option.opts}
        # A leading space hides the dash from the parser, and readers of arguments strip it.
        # Typer's ignore_unknown_options is no use: it finds -h inside "-5 3 Kh".
        shielded = [
            f" {arg}" if re.match(r"-[0-9\s,;/|]", arg) and previous not in take_values else arg
            for previous, arg in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, shielded)

    def get_help(self, ctx: Any) -> str:
        return _help(self, ctx, {})


def new_app(
    name: str | None = None, headings: Headings | None = None, *, add_completion: bool = False
) -> typer.Typer:
    class Group(TyperGroup):
        def get_help(self, ctx: Any) -> str:
            return _help(self, ctx, headings or {"Commands": self.list_commands(ctx)})

    return typer.Typer(
        name=name,
        cls=Group,
        add_completion=add_completion,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


def new_group(name: str, about: str, headings: Headings | None = None) -> typer.Typer:
    """A command with subcommands, which shows its help when given none."""
    group = new_app(name, headings)

    @group.callback(invoke_without_command=True, help=about)
    def show_help(context: typer.Context) -> None:
        if context.invoked_subcommand is None:
            print(context.get_help())

    return group
