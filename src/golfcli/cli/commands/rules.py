"""golf rules"""

from typing import Annotated

import typer

from golfcli.cli import options
from golfcli.cli.command import Command, new_app
from golfcli.cli.export import write_output
from golfcli.cli.pages import chosen_page
from golfcli.rules import find

app = new_app()


@app.command("rules", cls=Command)
def rules_command(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[VARIANT] [TOPIC]...",
            autocompletion=options.complete_variant,
            help="A variant, and any topics: a card, pair, knock, discard, start, tie...",
        ),
    ] = None,
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
    short: options.Short = False,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Give the decks for this many players.")
    ] = None,
    section: options.PageSection = None,
    output: options.PageFormat = None,
    as_json: options.Json = False,
    path: options.OutputFile = None,
) -> None:
    """Print the rules, or just those on a topic.

    \b
    Examples:
      golf rules nine --players 7
      golf rules six --house extra-turn,jokers=-5
      golf rules nine pair
      golf rules cabo --short
    """
    chosen = options.chosen_format(output, as_json, path)
    topics = list(words or ())
    named = next((word for word in topics if find.is_path(word) or find.look_up(word)), None)
    if named:
        topics.remove(named)
    rules = options.chosen_rules(options.one_variant(named, variant), house, values)
    page = chosen_page(rules, topics, short, section, players)
    write_output(chosen.page(page), path, chosen)
    if named is None and variant is None:
        options.note_the_game_here(rules)
