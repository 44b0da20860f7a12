"""golf ruleset"""

import os
import re
import shlex
import sys
from pathlib import Path
from typing import Annotated

import tomli_w
import typer

from golfcli.cli import options
from golfcli.cli.command import Command, new_group
from golfcli.errors import GolfError
from golfcli.rules import find
from golfcli.rules.house import read_house_list
from golfcli.rules.load import load_parent
from golfcli.rules.model import FORMAT
from golfcli.rules.stored import rules_data
from golfcli.storage.atomic import real_path, replace_file, writing
from golfcli.storage.schema import Data, read_text
from golfcli.text.english import quoted
from golfcli.text.normalise import check_printable, comma_list, folded, printable

_HEADING = (
    "# Any key that `golf ruleset show` prints can be set here; `golf check` tests the file.\n"
)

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
    output: Annotated[
        Path | None,
        typer.Option(metavar="PATH", readable=False, help="Save here, not in your ruleset folder."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing file.")] = False,
) -> None:
    """Save a variant with your house rules under a name.

    \b
    Example:
      golf ruleset new friday --from nine --house jokers=-5,rows --value J=11
    """
    name = name.strip()
    path = output or _home_for(name)
    if os.path.lexists(path) and not force:
        raise GolfError(f"{path} already exists", "choose another name, or replace it with --force")
    parent = options.variant_or_default(parent)
    rules = options.chosen_rules(parent, house, values)
    table: Data = {
        "format": FORMAT,
        "title": read_text(name),
        "extends": _reference(find.find_variant(parent), path, by_path=find.is_path(parent)),
        "house": [str(rule) for rule in read_house_list(comma_list(house or []))],
        "values": dict(rules.changed_values),
    }
    if output is None:
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, _HEADING + tomli_w.dumps({key: item for key, item in table.items() if item}))
    by_path = str(path) if find.is_path(str(path)) else f"./{path}"
    usable = shlex.quote(by_path) if output else folded(name)
    print(printable(f"Saved {path}"))
    print(printable(f"Read it with: golf rules {usable}"))


def _home_for(name: str) -> Path:
    if not re.fullmatch(r"\w[\w-]{0,63}", folded(name)):
        raise GolfError(
            f"{quoted(name)} cannot be a ruleset's name",
            "use letters, digits and hyphens, or choose a path with --output",
        )
    if taken := find.look_up(name, find.files_in(find.BUILT_IN)):
        raise GolfError(
            f"{name} already means the built-in variant {find.name_of(taken)}",
            f"choose another name, such as our-{folded(name)}",
        )
    folder = find.user_folder()
    return find.files_in(folder).get(folded(name), folder / f"{folded(name)}.toml")


def _reference(parent: Path, child: Path, *, by_path: bool) -> str:
    """What `extends` must say in `child` to lead to `parent`."""
    # Loading the parent as if from the child refuses a file that would come to extend itself.
    load_parent(child, str(real_path(parent)))
    name = find.name_of(parent)
    beside = real_path(parent).parent == real_path(child).parent
    # A file of that name in the child's own folder would be found first.
    hidden = not beside and name in (find.name_of(child), *find.files_in(child.parent))
    if find.is_built_in(parent) or not (by_path or hidden):
        return name
    return check_printable(f"./{real_path(parent).name}" if beside else str(real_path(parent)))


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
