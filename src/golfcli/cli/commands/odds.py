"""golf odds"""

from typing import Annotated, Literal

import typer

from golfcli import limits
from golfcli.chances.outlook import Question, outlook
from golfcli.cli import options
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import tell
from golfcli.game.entries import split_entries
from golfcli.notation.doubts import doubt_about
from golfcli.notation.parse import join_arguments, split_named
from golfcli.output.json.odds import odds_data
from golfcli.output.json.score import to_json
from golfcli.prose.rules.setup import check_table_size

app = new_app()


@app.command("odds", cls=Command)
def odds(
    layout: Annotated[
        list[str],
        typer.Argument(metavar="LAYOUT", help="One layout, with ? or _ for a card face down."),
    ],
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
    order: options.OrderOption = None,
    seen: Annotated[
        list[str] | None,
        typer.Option(metavar="CARDS", help="Other cards that are out of the deck."),
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Use the decks for this many players.")
    ] = None,
    decks: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=limits.NUMBER, help="Use this many decks.")
    ] = None,
    draw: Annotated[
        str | None, typer.Option(metavar="CARD", help="Rank the places for a card in your hand.")
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="ENTRY", help="An opponent's layout or total. Repeat it for each."),
    ] = None,
    output: Annotated[Literal["text", "json"] | None, options.format_option()] = None,
    as_json: options.Json = False,
) -> None:
    """Give the chances for a layout with cards face down.

    \b
    Examples:
      golf odds "7 K ? / 7 ? 5"
      golf odds "9 K ? / 7 ? 5" --draw 7
      golf odds "7 K 2 / 7 Q ?" --against "Bob: 4 4 ? / 4 A ?"
    """
    chosen = options.chosen_format(output, as_json)
    rules = options.chosen_rules(variant, house, values)
    if players is not None:
        check_table_size(players, rules)
    label, cards = split_named(join_arguments(layout), rules)
    rivals = split_entries(against or [], rules)
    found = outlook(
        Question(cards, order or "columns", seen or (), players, decks, draw, rivals), rules
    )
    if chosen == "json":
        print(to_json(odds_data(found)))
    else:
        from golfcli.output.terminal.odds import odds_lines
        from golfcli.output.terminal.screen import Screen

        screen = Screen()
        screen.show(odds_lines(screen, found, rules, f"{label}: " * bool(label) + rules.full_title))
    if doubt := doubt_about(cards, found.showing, rules, order):
        tell("note", doubt)
    if variant is None:
        options.note_the_game_here(rules)
