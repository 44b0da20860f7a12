"""Write reference.md from the program: every command, flag and environment variable."""

from collections.abc import Iterator
from inspect import cleandoc
from pathlib import Path
from typing import Any

from typer.main import get_command

from golfcli.cli.app import build_app
from golfcli.output.terminal.help import plain_row, plain_usage

INTRODUCTION = """# Reference

Every command, flag and environment variable. Each command also takes `-h` or `--help`, which adds
examples, and `-q` or `--quiet`, which silences its notes.
`python docs/reference.py` writes this page from the program."""

VARIABLES = {
    "GOLF_VARIANT": "The variant to use where none is named.",
    "GOLF_GAME": "The game's file, where --file is not given.",
    "GOLF_RULESETS": "The folder of your own rulesets.",
    "XDG_CONFIG_HOME": "On Linux and macOS, where golf/rulesets is kept.",
    "COLUMNS": "The width of the text, in place of the terminal's.",
    "NO_COLOR": "Turns colour off.",
    "FORCE_COLOR": "Turns colour on, even in a pipe.",
}


def table(headings: str, rows: list[tuple[str, str]]) -> str:
    lines = [f"| {headings} | Meaning |", "|---|---|"]
    for name, text in rows:
        cells = [cell.replace("|", r"\|") for cell in (f"`{name}`", text)]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def described(command: Any, name: str) -> Iterator[str]:
    context = command.context_class(command, info_name=name)
    usage = plain_usage(" ".join(command.collect_usage_pieces(context)))
    about, _, _examples = cleandoc(command.help).partition("\b")
    yield f"## {name}"
    yield f"`{name} {usage}`"
    yield about.strip()
    if rows := [
        plain_row(*each.get_help_record(context)) for each in command.params if each.name != "quiet"
    ]:
        yield table("Argument or flag", rows)
    for word, inner in getattr(command, "commands", {}).items():
        yield from described(inner, f"{name} {word}")


def page() -> str:
    commands = described(get_command(build_app()), "golf")
    variables = table("Variable", list(VARIABLES.items()))
    return "\n\n".join([INTRODUCTION, *commands, "## Environment variables", variables]) + "\n"


if __name__ == "__main__":
    Path(__file__).with_name("reference.md").write_text(page(), encoding="utf-8")
