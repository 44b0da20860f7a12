"""Laying out --help, so that no word is broken on a narrow screen."""

import inspect
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from golfcli.cli.system import INSTALL_COMPLETION, IS_WINDOWS
from golfcli.output.terminal.width import USUAL_WIDTH, terminal_width, wrapped

_WIDEST_NAME = 26  # a longer one has its text on the next line
_LEAST_ROOM = 30


def help_text(command: Any, ctx: Any, groups: Mapping[str, Sequence[str]]) -> str:
    """`groups` names the subcommands under each heading."""
    width = min(terminal_width(), USUAL_WIDTH) - 1
    usage = " ".join(["Usage:", ctx.command_path, *command.collect_usage_pieces(ctx)])
    blocks = [wrapped(usage, width, later_indent="    ")]
    for paragraph in inspect.cleandoc(command.help or "").split("\n\n"):
        if paragraph.startswith("\b"):  # examples, which keep their lines
            lines = paragraph.splitlines()[1:]
            indents = ["    " if line.startswith(" ") else "  " for line in lines]
            blocks.append("\n".join(map(partial(_example, width=width), lines, indents)))
        else:
            blocks.append(wrapped(paragraph, width, "  "))
    for heading, names in groups.items():
        rows = [(name, command.get_command(ctx, name).help.split("\n")[0]) for name in names]
        blocks.append(_section(heading, rows, width))
    for kind in ("argument", "option"):
        params = (param for param in command.get_params(ctx) if param.param_type_name == kind)
        records = [record for param in params if (record := param.get_help_record(ctx))]
        offered = [row for row in records if not (IS_WINDOWS and INSTALL_COMPLETION in row[0])]
        if offered:
            blocks.append(_section(f"{kind.title()}s", offered, width))
    return "\n\n".join(blocks)


def _example(line: str, indent: str, width: int) -> str:
    return wrapped(line.strip(), width, indent, indent + "  ")


def _section(heading: str, rows: Sequence[tuple[str, str]], width: int) -> str:
    column = max((len(name) for name, _ in rows if len(name) <= _WIDEST_NAME), default=0) + 4
    if width - column < _LEAST_ROOM:
        column = 6
    lines = [f"{heading}:"]
    for name, text in rows:
        name = name if len(name) + 2 <= width else name.replace("|", " | ")
        text = " ".join(text.split())
        if len(name) + 4 <= column:
            lines.append(
                wrapped(text, width, f"  {name}".ljust(column), " " * column) or f"  {name}"
            )
        else:
            lines += [wrapped(name, width, "  ", "    "), wrapped(text, width, " " * column)]
    return "\n".join(filter(None, lines))
