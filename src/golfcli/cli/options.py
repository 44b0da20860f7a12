"""The options that several commands share."""

import io
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import typer

from golfcli.cards.layout import Order
from golfcli.cli.errors import tell
from golfcli.cli.fixes import rules_in
from golfcli.cli.invocation import CURRENT
from golfcli.errors import GolfError, within
from golfcli.output.formats import Format, format_of, formats, names_for
from golfcli.questions import Choice, Question, answer_to, ask
from golfcli.rules import find
from golfcli.rules.change import changed, is_played_by
from golfcli.rules.house.read import read_house_list
from golfcli.rules.load import holds_a_game, load, load_file
from golfcli.rules.model import Ruleset
from golfcli.rules.verify import idle_jokers
from golfcli.text.english import listing
from golfcli.text.normalise import comma_list, folded


def _completer(names: Callable[[], Iterable[str]]) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        earlier, comma, last = incomplete.rpartition(",")
        return [earlier + comma + name for name in names() if name.startswith(last)]

    return complete


complete_variant = _completer(find.variant_files)
complete_variant_or_house_rule = _completer(lambda: find.variant_files() | find.house_rule_files())
DEFAULT_VARIANT_HELP = f"Default: $GOLF_VARIANT, else {find.DEFAULT_VARIANT}."


def variant_option(about: str) -> object:
    return typer.Option(
        "--variant", "-v", metavar="NAME-OR-PATH", autocompletion=complete_variant, help=about
    )


Variant = Annotated[str | None, variant_option(f"The rules to use. {DEFAULT_VARIANT_HELP}")]
VariantArgument = Annotated[
    str | None,
    typer.Argument(metavar="[VARIANT]", autocompletion=complete_variant, help="A name or a path."),
]
VariantArguments = Annotated[
    list[str] | None,
    typer.Argument(metavar="[VARIANT]...", autocompletion=complete_variant, help="Names or paths."),
]
ExtraVariants = Annotated[list[str] | None, variant_option("The same as naming it as an argument.")]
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
    typer.Option(
        case_sensitive=False,
        help="How a flat list of cards is read. Default: the rules' order, or columns.",
    ),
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
OnlyPlayers = Annotated[
    list[str] | None,
    typer.Option(
        "--players", metavar="NAMES", help="Who played, where other columns look like players."
    ),
]
Ender = Annotated[
    str | None,
    typer.Option(
        "--ender",
        "--out",
        "--knocker",
        metavar="NAME",
        help="Who knocked, called or went out; or none.",
    ),
]
Penalties = Annotated[
    list[str] | None,
    typer.Option("--penalty", metavar="NAME=N", help="Add points after all other scoring."),
]
Short = Annotated[bool, typer.Option("--short", help="Just a one-screen summary.")]
Entries = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="ENTRY...", help='"NAME: CARDS" or "NAME: NUMBER"; without names, in seat order.'
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def format_option(kind: str, about: str = "Default: text, unless a file's ending says.") -> object:
    """The --format of a command with this kind of result."""
    names = names_for(kind)

    def chosen(typed: str) -> str:
        if typed.lower() not in names:
            raise typer.BadParameter(f"{typed!r} is not one of {listing(names, 'or')}")
        return typed.lower()

    return typer.Option(
        "--format",
        parser=chosen,
        metavar="|".join(names),
        autocompletion=_completer(lambda: names),
        help=about,
    )


def output_option(kind: str) -> object:
    """The --output of a command with this kind of result."""
    table = formats(for_file=False)
    endings = [ending for name in names_for(kind) for ending in table[name].endings[:1]]
    ways = listing([*endings, ".txt"], "or")

    def checked(path: Path | None) -> Path | None:
        if path and (format_of(path) or "text") not in names_for(kind):
            problem = f"{path}: this command cannot write a {path.suffix} file"
            raise GolfError(problem, f"end its name with {ways}")
        return path

    about = f"Write this file. Its ending chooses the format: {ways}."
    return typer.Option(
        "--output", "-o", metavar="PATH", readable=False, callback=checked, help=about
    )


PageFile = Annotated[Path | None, output_option("page")]
PageFormat = Annotated[str | None, format_option("page")]
PageSection = Annotated[
    Literal["setup", "turn", "ending", "scoring", "game", "slips", "sources"] | None,
    typer.Option(
        "--section",
        case_sensitive=False,
        metavar="NAME",
        help="One part: setup, turn, ending, scoring, game, slips or sources.",
    ),
]

DEFAULT_GAME = Path("golf-game.toml")


def _game_file(path: Path) -> Path:
    """A folder stands for the game in it. The choice is noted, for the commands in any hint."""
    if str(path) == "-":
        raise GolfError("a game is kept in a file, and - is none", "name one, such as game.toml")
    file = path / DEFAULT_GAME if os.path.isdir(path) else path  # noqa: PTH112 (it never raises)
    if file != DEFAULT_GAME:
        CURRENT.set(CURRENT.get()._replace(game=str(file)))
    return file


GameFile = Annotated[
    Path,
    typer.Option(
        "--file",
        metavar="PATH",
        envvar="GOLF_GAME",
        readable=False,
        callback=_game_file,
        help="The game's file, or its folder.",
    ),
]
WhichGame = Annotated[
    str | None,
    typer.Option(
        "--game", metavar="NUMBER-OR-DATE", help="A game from golf game list. Default: this one."
    ),
]
Date = Annotated[
    str | None, typer.Option("--date", metavar="DATE", help="The day that the game was played.")
]
Names = Annotated[
    list[str] | None, typer.Argument(metavar="NAME...", help="The players, in seat order.")
]
Holes = Annotated[
    int | None, typer.Option("--holes", metavar="N", help="Short for --house holes=N.")
]
Force = Annotated[bool, typer.Option("--force", help="Put an unfinished game aside.")]


def chosen_format(
    named: str | None = None,
    as_json: bool = False,
    path: Path | None = None,
    default: str = "text",
) -> Format:
    """The format that was asked for; or else the one that the output file's ending suggests."""
    if as_json and named not in (None, "json"):
        raise GolfError(f"--json and --format {named} disagree", "keep one of them")
    table = formats(for_file=path is not None)
    if as_json:
        named = "json"
    elif named is None:
        named = (path and format_of(path)) or default
    if named != "text" and isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    return table[named]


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


def as_answered(
    variant: str | None, house: list[str] | None, values: list[str] | None
) -> tuple[str | None, list[str] | None, list[str] | None]:
    """The rules that were given, unless a question about which rules has been answered."""
    if answer := answer_to("variant"):
        variant, own_house, own_values = rules_in(answer)
        return variant, own_house or house, own_values or values
    return variant, house, values


def chosen_rules(variant: str | None, house: list[str] | None, values: list[str] | None) -> Ruleset:
    variant, house, values = as_answered(variant, house, values)
    rules = load(variant_or_default(variant), comma_list(house or []), comma_list(values or []))
    return _with_notes_told(rules)


def changed_rules(base: Ruleset, house: list[str], values: list[str] | None) -> Ruleset:
    added = read_house_list(comma_list(house))
    return _with_notes_told(changed(base, added, comma_list(values or [])))


def _with_notes_told(rules: Ruleset) -> Ruleset:
    for note in (*rules.overruled, *idle_jokers(rules)):
        tell("note", note)
    return rules


def note_the_game_here(rules: Ruleset) -> None:
    """Tell someone at a terminal if the game in this folder is played by other rules."""
    path = Path(os.environ.get("GOLF_GAME") or DEFAULT_GAME)
    if sys.stdout.isatty() and holds_a_game(path):
        with suppress(GolfError):
            if not is_played_by(theirs := load_file(path), rules, but_for=["game"]):
                tell("note", f"the game here is {theirs.full_title}; for its rules, add -v {path}")


def with_holes(house: list[str] | None, holes: int | None) -> list[str]:
    """The house rules, with the one that --holes is short for."""
    if holes is None:
        return house or []
    return [*(house or ()), f"holes={holes}"]


def given_date(text: str | None) -> str:
    """The day that --date gives, as YYYY-MM-DD. Empty if there is none."""
    if text is None:
        return ""
    from golfcli.text.dates import read_date  # which most commands do not need

    with within("--date"):
        return str(read_date(text))


def variant_and_arguments(
    variant: str | None, arguments: list[str] | None
) -> tuple[str | None, list[str]]:
    """Ask about a bare first word that names a variant, unless one has been chosen."""
    first, *rest = arguments or [""]
    word, _, after_it = first.strip().partition(" ")
    if variant is not None or not word.isalpha() or folded(word) not in find.variant_files():
        return variant, arguments or []
    name = folded(word)
    choices = [Choice("variant", f"the rules of {name}"), Choice("name", "a player's name")]
    hint = f"for its rules, use -v {name}; for a name, choose the rules with -v as well"
    if ask(Question(f"{word} could be a variant or a name", choices, hint=hint)) == "name":
        return variant, arguments or []
    return name, [after_it, *rest] if after_it else rest
