"""golf hole"""

from functools import partial
from typing import Annotated

from golfcli.cli import options
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import tell
from golfcli.cli.hole_input import read_hole_entries
from golfcli.cli.input import check_arguments, is_typed, without_dash
from golfcli.cli.system import END_OF_INPUT
from golfcli.errors import GolfError
from golfcli.game.entering.hole import Typed, lone_hole
from golfcli.game.hole import score_hole
from golfcli.output.reports import ScoredHole
from golfcli.questions import answering
from golfcli.reading.record import ReadOptions
from golfcli.text.normalise import comma_list

app = new_app()


@app.command("hole", cls=Command)
def hole(
    entries: options.Entries = None,
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
    ender: options.Ender = None,
    penalties: options.Penalties = None,
    file: options.InputFile = None,
    cards: options.CardColumns = None,
    name: options.NameColumn = None,
    players: options.OnlyPlayers = None,
    order: options.OrderOption = None,
    output: Annotated[str | None, options.format_option("hole", "Default: text.")] = None,
    as_json: options.Json = False,
) -> None:
    """Score one hole for the whole table.

    With no entries, it reads one a line from standard input or --file.

    \b
    Example:
      golf hole "Ann: A 8 K 3" "Bob: 9" -v four --house knock-double --ender Ann
    """
    entries, file = without_dash(entries, file)
    variant, entries = options.variant_and_arguments(variant, entries)
    chosen = options.chosen_format(output, as_json)
    rules = options.chosen_rules(variant, house, values)
    columns, only = comma_list(cards or []), comma_list(players or [])
    how = ReadOptions(rules, is_hole=True, cards=columns, name=name, only=only)
    how = how._replace(rules_are_chosen=variant is not None)
    if entries and file:
        raise GolfError("there are both entries and a --file", "give one or the other")
    if entries:
        check_arguments(entries, how)
    elif is_typed(file):
        tell("note", f"reading entries, one a line, such as Ann: 9; {END_OF_INPUT} ends")
    given = entries or read_hole_entries(file, how)
    played = answering(partial(lone_hole, Typed(given, ender, penalties or (), order), rules))
    print(chosen.hole(ScoredHole(score_hole(played, rules), rules)), end="")
