"""golf odds"""

from pathlib import Path
from typing import Annotated

import typer

from golfcli import limits
from golfcli.chances.outlook import OddsQuestion, outlook
from golfcli.cli import options
from golfcli.cli.command import Command, new_app
from golfcli.cli.invocation import CURRENT
from golfcli.errors import GolfError
from golfcli.game.entering.names import split_entries, split_layout
from golfcli.notation.parse import join_arguments
from golfcli.output.reports import LayoutOdds
from golfcli.prose.rules.setup import check_table_size
from golfcli.rules.find import find_variant
from golfcli.rules.load import holds_a_game
from golfcli.rules.stored import with_order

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
        str | None, typer.Option(metavar="CARD", help="Rank the spots for a card that you drew.")
    ] = None,
    discard: Annotated[
        str | None, typer.Option(metavar="CARD", help="Say whether to take this card, or to draw.")
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="ENTRY", help="An opponent's cards or number. Repeat it for each."),
    ] = None,
    output: Annotated[str | None, options.format_option("odds", "Default: text.")] = None,
    as_json: options.Json = False,
) -> None:
    """Give the chances for a layout with cards face down.

    \b
    Examples:
      golf odds "7 K ? / 7 ? 5"
      golf odds "9 K ? / 7 ? 5" --discard 6
      golf odds "9 K ? / 7 ? 5" --draw 7
      golf odds "7 K 2 / 7 Q ?" --against "Bob: 4 4 ? / 4 A ?"
      golf odds "7 K 2 / 7 Q ?" --draw 3 --against 12
    """
    variant, layout = options.variant_and_arguments(variant, layout)
    chosen = options.chosen_format(output, as_json)
    rules = options.chosen_rules(variant, house, values)
    if players is not None:
        check_table_size(players, rules)
    elif holds_a_game(path := find_variant(options.variant_or_default(variant))):
        decks = decks or rules.deck.decks_for(_players_in(path))
    if len(layout) > 1 and not rules.grid.fixed:
        _check_no_stray_cards(layout)
    label, cards = split_layout(join_arguments(layout), rules)
    rivals = split_entries(against or [], rules)
    question = OddsQuestion(cards, order, seen or (), players, decks, draw, rivals, discard)
    found = outlook(question, rules)
    print(chosen.odds(LayoutOdds(found, with_order(rules, order), label)), end="")
    if variant is None:
        options.note_the_game_here(rules)


def _players_in(game_file: Path) -> int:
    from golfcli.game.file import load_game  # which would slow the odds for any other rules
    from golfcli.game.standings import standings

    return len(standings(load_game(game_file)).in_play)


def _check_no_stray_cards(layout: list[str]) -> None:
    """Refuse cards that may belong to the option before them, where no count would show it."""
    arguments = CURRENT.get().arguments
    pieces = [piece.strip() for piece in layout]
    for place, argument in enumerate(arguments):
        flag, joined, _ = argument.partition("=")
        after_value = place + 1 if joined else place + 2
        following = list(arguments[after_value : after_value + len(pieces)])
        if flag not in ("--seen", "--against") or not following or following[0] not in pieces:
            continue
        value = argument if joined else arguments[place + 1]
        is_plainly_the_layout = following == pieces and " " in value and " " not in "".join(pieces)
        if not is_plainly_the_layout:
            raise GolfError(
                f"{following[0]} could belong to {flag} or to the layout",
                "put quotes round the layout, and round the cards after each option",
            )
