"""golf score"""

from typing import Annotated

import typer

from golfcli.cli import options
from golfcli.cli.batch import Answers, Request
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import tell
from golfcli.cli.input import check_arguments, input_name, is_typed, records, without_dash
from golfcli.cli.system import END_OF_INPUT
from golfcli.errors import GolfError
from golfcli.notation.parse import join_arguments
from golfcli.notation.swap import parse_swap
from golfcli.reading.record import ReadOptions, Record
from golfcli.rules.model import Ruleset
from golfcli.text.normalise import check_length, comma_list

app = new_app()


@app.command("score", cls=Command)
def score(
    layout: Annotated[
        list[str] | None,
        typer.Argument(metavar="[LAYOUT]...", help="One layout, quoted or a card an argument."),
    ] = None,
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
    file: options.InputFile = None,
    cards: options.CardColumns = None,
    name: options.NameColumn = None,
    order: options.OrderOption = None,
    swaps: Annotated[
        list[str] | None,
        typer.Option("--swap", metavar="OLD=NEW", help="Try another card: 5=K, or r2c3=K."),
    ] = None,
    decks: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Refuse more copies of a card than N decks hold."),
    ] = None,
    expect: Annotated[
        int | None, typer.Option(metavar="N", help="Exit with 1 unless every total is N.")
    ] = None,
    expect_column: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Exit with 1 unless each row's total is in this column."),
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Give exactly one answer for every input line.")
    ] = False,
    output: Annotated[
        str | None,
        options.format_option(
            "answers", "Default: text, or total if the input is a pipe or a file."
        ),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Score a layout, with a breakdown by column.

    A flat list is read column by column; put / between rows to type the cards as they lie.
    With no layout, it reads one a line from standard input or --file.

    \b
    Examples:
      golf score "7H 7S K Q 2 5"
      golf score -v nine "4 9 K / 4 9 2 / 4 10 A"
      echo "7H 7S K Q 2 5" | golf score --json
    """
    layout, file = without_dash(layout, file)
    variant, layout = options.variant_and_arguments(variant, layout)
    if layout and file:
        raise GolfError("there is both a layout and a --file", "give one or the other")
    rules = options.chosen_rules(variant, house, values)
    typed = not layout and is_typed(file)
    chosen = options.chosen_format(output, as_json, default="text" if layout or typed else "total")
    changes = [parse_swap(swap, rules) for swap in comma_list(swaps or [])]
    answers = Answers(
        Request(rules, chosen, order, decks, changes, expect, strict), many=not layout
    )
    how = ReadOptions(rules, cards=comma_list(cards or []), name=name, expect=expect_column)
    how = how._replace(rules_are_chosen=variant is not None)
    if layout:
        check_arguments(layout, how)
        answers.answer(_given(check_length(join_arguments(layout)), rules))
        answers.flush()
    else:
        if typed:
            tell("note", f"reading layouts for {rules.title}, one a line; {END_OF_INPUT} ends")
        answers.stream(records(file, how, answers.catch_up, strict=strict))
        if not (answers.any_given or typed):
            raise GolfError(
                f"there is no layout in {input_name(file)}",
                'give one a line, or one as an argument: golf score "7H 7S K Q 2 5"',
            )
    if variant is None:
        options.note_the_game_here(rules)
    raise typer.Exit(answers.status)


def _given(text: str, rules: Ruleset) -> Record:
    """The layout in the arguments, with any name before it."""
    if all(word in rules.plain_spellings for word in text.split()):
        return Record(1, None, text)  # without the time that it takes to import the parser below
    from golfcli.game.entering.names import split_layout

    return Record(1, *split_layout(text, rules))
