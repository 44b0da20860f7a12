"""golf hole"""

from itertools import chain
from typing import Annotated, Literal

from golfcli import limits
from golfcli.cli import options
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import tell
from golfcli.cli.input import batches, is_typed, note_title
from golfcli.errors import GolfError, within
from golfcli.game.entries import Labelled, name_players, split_entries
from golfcli.game.hole import read_hole, score_hole
from golfcli.output.json import to_json
from golfcli.output.json_game import hole_data
from golfcli.output.terminal.scorecard import hole_lines
from golfcli.output.terminal.screen import Screen
from golfcli.reading.records import RecordReader
from golfcli.rules.model import Ruleset

app = new_app()


@app.command("hole", cls=Command)
def hole(
    entries: options.Entries = None,
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
    ender: options.Ender = None,
    order: options.OrderOption = "columns",
    output: Annotated[Literal["text", "json"] | None, options.format_option()] = None,
    as_json: options.Json = False,
) -> None:
    """Score one hole for the whole table.

    With no entries, it reads one a line from standard input.

    \b
    Example:
      golf hole "Ann: A 8 K 3" "Bob: 9" -v four --house knock-double --ender Ann
    """
    chosen = options.chosen_format(output, as_json)
    rules = options.chosen_rules(variant, house, values)
    given = split_entries(entries) if entries else _read_entries(rules)
    players = name_players(given)
    played = read_hole(given, ender, players, rules, order)
    result = score_hole(played, rules)
    if chosen == "json":
        print(to_json(hole_data(result)))
    else:
        screen = Screen()
        screen.show(screen.title(rules.full_title) + hole_lines(screen, result, rules))


def _read_entries(rules: Ruleset) -> list[Labelled]:
    typed = is_typed(None)
    if typed:
        tell("note", "reading entries, one a line, such as Ann: 9; Ctrl-D ends")
    reader = RecordReader(rules, None if typed else note_title, totals=True)
    entries: list[Labelled] = []
    for record in reader.read_all(chain.from_iterable(batches(None))):
        with within(f"line {record.line}"):
            if record.error:
                raise record.error
            if len(entries) == limits.PLAYERS:
                raise GolfError(f"a hole takes at most {limits.PLAYERS} players", "give one hole")
        entries.append((record.label, record.text))
    return entries
