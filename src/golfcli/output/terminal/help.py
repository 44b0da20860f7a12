"""The text of --help. Typer assembles it, and this only wraps it.

Typer's own wrapping needs 50 columns, lets examples run off the screen, and breaks names such as
red-K=-1 at their hyphens.
"""

import re
import sys
from collections.abc import Sequence
from typing import Any

from golfcli.output.terminal.width import USUAL_WIDTH, terminal_width, wrapped

_WIDEST_NAME = 26  # a longer one has its text on the next line
_LEAST_ROOM = 30  # for the text beside a name
_MARGIN = "  "
_NOTATION = {
    r"\[[^][]*x[<>]=[^][]*\]": "",  # a range, which the error for a number outside it gives
    r"\[required\]": "",
    r"\[env var: (\w+); default: (.+?)\]": r"Default: $\1, else \2.",
}


def help_text(command: Any, ctx: Any) -> str:
    width = min(terminal_width(), USUAL_WIDTH) - 1

    class Formatter(ctx.formatter_class):  # type: ignore[misc]
        def write_usage(self, prog: str, args: str = "") -> None:
            self.write(
                wrapped(f"Usage: {prog} {plain_usage(args)}", width, later_indent="    ") + "\n"
            )

        def write_text(self, text: str) -> None:
            paragraphs = [_paragraph(paragraph, width) for paragraph in text.split("\n\n")]
            self.write("\n\n".join(paragraphs) + "\n")

        def write_dl(self, rows: Sequence[tuple[str, str]]) -> None:
            self.write(_names_and_texts([plain_row(*row) for row in rows], width) + "\n")

    formatter = Formatter()
    command.format_help(ctx, formatter)
    return str(formatter.getvalue()).rstrip("\n")


def plain_usage(text: str) -> str:
    """Typer puts braces round an argument that is required."""
    return re.sub(r"[{}]", "", text)


def plain_row(name: str, text: str) -> tuple[str, str]:
    """A flag and its help, with Typer's notation put into words."""
    for notation, words in _NOTATION.items():
        text = re.sub(notation, words, text)
    return re.sub(r"[<>]", "", name), " ".join(text.split())


def _paragraph(text: str, width: int) -> str:
    if not text.startswith("\b"):
        return wrapped(text, width, _MARGIN)
    lines = []
    for example in text.splitlines()[1:]:
        indent = "    " if example.startswith(" ") else _MARGIN
        lines.append(wrapped(example.strip(), width, indent, indent + _MARGIN))
    return "\n".join(lines)


def _names_and_texts(rows: Sequence[tuple[str, str]], width: int) -> str:
    if sys.platform == "win32":  # where golf refuses to install its completion
        rows = [(name, text) for name, text in rows if name != "--install-completion"]
    padding = 2 * len(_MARGIN)
    short_names = [len(name) for name, _ in rows if len(name) <= _WIDEST_NAME]
    column = max(short_names, default=0) + padding
    if width - column < _LEAST_ROOM:
        column = padding + len(_MARGIN)
    lines = []
    for name, text in rows:
        if len(_MARGIN + name) > width:
            name = name.replace("|", " | ")
        if text and len(name) + padding <= column:
            lines.append(wrapped(text, width, (_MARGIN + name).ljust(column), " " * column))
        else:
            lines.append(wrapped(name, width, _MARGIN, "    "))
            lines.append(wrapped(text, width, " " * column))
    return "\n".join(filter(None, lines))
