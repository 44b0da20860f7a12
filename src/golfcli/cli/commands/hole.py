"""golf hole"""

from golfcli.cli import options
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import tell
from golfcli.cli.hole_input import note_doubts, read_hole_entries
from golfcli.cli.input import check_arguments, is_typed
from golfcli.cli.system import END_OF_INPUT
from golfcli.errors import GolfError
from golfcli.game.entries import name_players, seat, split_entries
from golfcli.game.hole import read_hole, score_hole, with_penalties
from golfcli.output.reports import ScoredHole
from golfcli.reading.record import Wanted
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
    order: options.OrderOption = None,
    output: options.TextOrJson = None,
    as_json: options.Json = False,
) -> None:
    """Score one hole for the whole table.

    With no entries, it reads one a line from standard input or --file.

    \b
    Example:
      golf hole "Ann: A 8 K 3" "Bob: 9" -v four --house knock-double --ender Ann
    """
    chosen = options.chosen_format(output, as_json)
    rules = options.chosen_rules(variant, house, values)
    wanted = Wanted(rules, True, comma_list(cards or []), name)
    if entries and file:
        raise GolfError("there are both entries and a --file", "give one or the other")
    if entries:
        check_arguments(entries, wanted)
    elif is_typed(file):
        tell("note", f"reading entries, one a line, such as Ann: 9; {END_OF_INPUT} ends")
    given = split_entries(entries, rules) if entries else read_hole_entries(file, wanted)
    players = name_players(given)
    played = read_hole(given, ender, players, rules, order or "columns")
    note_doubts(seat(given, players), played, rules, order)
    result = score_hole(with_penalties(played, penalties or ()), rules)
    print(chosen.hole(ScoredHole(result, rules)), end="")
