"""golf ruleset"""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

import tomli_w
import typer

from golfcli.cli import options
from golfcli.cli.command import Command, new_group
from golfcli.cli.errors import tell
from golfcli.cli.system import shell_quoted
from golfcli.errors import GolfError, within
from golfcli.output.formats import format_of
from golfcli.rules import find
from golfcli.rules.author import file_depended_on, has_own_comments, ruleset_data, ruleset_text
from golfcli.rules.load import holds_a_game
from golfcli.rules.stored import rules_data
from golfcli.storage.atomic import is_device_name, keep_backup, real_path, replace_file, writing
from golfcli.storage.schema import read_text
from golfcli.text.english import quoted
from golfcli.text.normalise import comma_list, folded, printable

app = new_group(
    "ruleset",
    """Write down your table's own rules.

    \b
    Example:
      golf ruleset new friday --from nine --house jokers=-5,rows --value J=11
    """,
)


@app.command("new", cls=Command)
def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="What to call it after -v.")],
    parent: Annotated[
        str | None,
        typer.Option(
            "--from",
            "--variant",
            "-v",
            metavar="VARIANT",
            autocompletion=options.complete_variant,
            help=f"The variant to start from. {options.DEFAULT_VARIANT_HELP}",
        ),
    ] = None,
    house: options.House = None,
    values: options.Values = None,
    order: options.OrderOption = None,
    title: Annotated[
        str | None, typer.Option(metavar="TEXT", help="What heads its pages. Default: NAME.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="PATH",
            readable=False,
            help="Save here, not in your ruleset folder.",
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing file.")] = False,
) -> None:
    """Save a variant with your house rules under a name.

    To add to a saved ruleset, give its own name after --from, with --force.

    \b
    Example:
      golf ruleset new friday --from nine --house jokers=-5,rows --value J=11
    """
    name = name.strip()
    path = output or _home_for(name)
    if str(path) == "-" or format_of(path) not in (None, ".toml"):
        problem = f"a ruleset is a TOML file, and cannot be saved as {path}"
        raise GolfError(problem, "end its name with .toml; golf ruleset show prints one")
    if holds_a_game(path):
        raise GolfError(f"{path} holds a game, which this would replace", "choose another path")
    if os.path.lexists(path) and not force:
        raise GolfError(f"{path} already exists", "choose another name, or replace it with --force")
    parent = options.variant_or_default(parent)
    rules = options.chosen_rules(parent, house, values)
    data = ruleset_data(path, name, parent, comma_list(house or []), rules)
    if order:
        data["order"] = order
    if title is not None:
        with within("--title"):
            data["title"] = read_text(title)
    if output is None:
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
    is_amended = real_path(find.find_variant(parent)) == real_path(path)
    if path.is_file() and (has_own_comments(path) or not is_amended):
        tell("note", f"the old file is kept as {keep_backup(path)}")
    replace_file(path, ruleset_text(data))
    if needed := file_depended_on(path, data):
        tell("note", f"these rules extend {needed}, which must stay where it is")
    usable = shell_quoted(find.as_path(path)) if output else folded(name)
    print(printable(f"Saved {path}"))
    print(printable(f"Read it with: golf rules {usable}"))


def _home_for(name: str) -> Path:
    if not re.fullmatch(r"\w[\w-]{0,63}", folded(name)) or is_device_name(name):
        raise GolfError(
            f"{quoted(name)} cannot be a ruleset's name",
            "use another name, of letters, digits and hyphens, or save it elsewhere with --output",
        )
    taken = find.look_up(name)
    if taken and find.is_built_in(taken):
        raise GolfError(
            f"{name} already means the built-in variant {find.name_of(taken)}",
            f"choose another name, such as our-{folded(name)}",
        )
    folder = find.user_folder()
    return find.files_in(folder).get(folded(name), folder / f"{folded(name)}.toml")


@app.command("show", cls=Command)
def show(
    name: options.VariantArgument = None,
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
) -> None:
    """Print a ruleset as TOML, with every layer merged in.

    \b
    Example:
      golf ruleset show nine --house jokers
    """
    rules = options.chosen_rules(options.one_variant(name, variant), house, values)
    # A saved copy must not claim the other names of the original.
    table = rules_data(rules, leaving_out=["aliases"])
    # TOML is UTF-8, whatever the terminal is.
    sys.stdout.buffer.write(tomli_w.dumps(table).encode())
