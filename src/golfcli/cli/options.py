"""The options that several commands share."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated

import typer

from golfcli.cards.layout import Order
from golfcli.errors import GolfError, within
from golfcli.rules import find
from golfcli.rules.load import load
from golfcli.rules.model import Ruleset
from golfcli.text.normalise import comma_list, folded


def _completer(names: Callable[[], Iterable[str]]) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        earlier, comma, last = incomplete.rpartition(",")
        return [earlier + comma + name for name in names() if name.startswith(last)]

    return complete


complete_variant = _completer(find.variant_files)
DEFAULT_VARIANT_HELP = f"Default: $GOLF_VARIANT, else {find.DEFAULT_VARIANT}."

Variant = Annotated[
    str | None,
    typer.Option(
        "--variant",
        "-v",
        metavar="NAME-OR-PATH",
        autocompletion=complete_variant,
        help=f"The rules to use. {DEFAULT_VARIANT_HELP}",
    ),
]
VariantArgument = Annotated[
    str | None,
    typer.Argument(metavar="[VARIANT]", autocompletion=complete_variant, help="A name or a path."),
]
VariantArguments = Annotated[
    list[str] | None,
    typer.Argument(metavar="[VARIANT]...", autocompletion=complete_variant, help="Names or paths."),
]
ExtraVariants = Annotated[
    list[str] | None,
    typer.Option(
        "--variant",
        "-v",
        metavar="NAME-OR-PATH",
        autocompletion=complete_variant,
        help="The same as naming it as an argument.",
    ),
]
House = Annotated[
    list[str] | None,
    typer.Option(
        "--house",
        metavar="NAME[=N]",
        autocompletion=_completer(find.house_rule_files),
        help="Add a house rule. Repeat it, or join several with commas.",
    ),
]
Values = Annotated[
    list[str] | None,
    typer.Option(
        "--value", metavar="CARD=N", help="Set a card's value: K=-2, red-K=-1, QS=13, joker=-5."
    ),
]
OrderOption = Annotated[
    Order | None,
    typer.Option(case_sensitive=False, help="How a flat list of cards is read. Default: columns."),
]
InputFile = Annotated[
    Path | None,
    typer.Option(metavar="PATH", readable=False, help="Read a text, CSV, Markdown or JSON file."),
]
CardColumns = Annotated[
    list[str] | None,
    typer.Option(
        "--cards", metavar="COLUMNS", help="A table's card columns, by heading or number: 2-5."
    ),
]
NameColumn = Annotated[
    str | None, typer.Option("--name", metavar="COLUMN", help="A table's column of names.")
]
Ender = Annotated[
    str | None, typer.Option(metavar="NAME", help="Who knocked, called or went out; or none.")
]
Entries = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="ENTRY...", help='"NAME: LAYOUT" or "NAME: TOTAL"; without names, in seat order.'
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Short for --format json.")]


def format_option(about: str = "Default: text.") -> object:
    return typer.Option("--format", case_sensitive=False, help=about)


def chosen_format(named: str | None, as_json: bool, default: str = "text") -> str:
    if as_json and named not in (None, "json"):
        raise GolfError(f"--json and --format {named} disagree", "keep one of them")
    return "json" if as_json else named or default


def one_variant(argument: str | None, option: str | None) -> str | None:
    if argument is not None and option is not None and folded(argument) != folded(option):
        raise GolfError(f"two variants are named: {argument} and {option}", "keep one of them")
    return option if argument is None else argument


def variant_or_default(variant: str | None) -> str:
    if variant is not None:
        return variant
    default = os.environ.get("GOLF_VARIANT") or find.DEFAULT_VARIANT
    with within("$GOLF_VARIANT"):
        find.find_variant(default)
    return default


def chosen_rules(variant: str | None, house: list[str] | None, values: list[str] | None) -> Ruleset:
    return load(variant_or_default(variant), comma_list(house or []), comma_list(values or []))
