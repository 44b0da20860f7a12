"""golf rules"""

from typing import Annotated

import typer

from golfcli.cli import options
from golfcli.cli.command import Command, new_app
from golfcli.cli.export import write_output
from golfcli.cli.pages import chosen_page, question_under
from golfcli.rules import find
from golfcli.text.normalise import folded

app = new_app()


@app.command("rules", cls=Command)
def rules_command(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[VARIANT] [WORD]...",
            autocompletion=options.complete_variant,
            help="A variant, and any question, in your own words.",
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
    path: options.PageFile = None,
) -> None:
    """Print the rules, or answer a question about them.

    \b
    Examples:
      golf rules nine --players 7
      golf rules six --house extra-turn,jokers=-5
      golf rules "who goes first"
      golf rules nine pairs
      golf rules cabo --short
    """
    chosen = options.chosen_format(output, as_json, path)
    named, question = _variant_and_question(words or [], variant)
    rules = options.chosen_rules(named, house, values)
    if named is not None:
        question = question_under(rules, question.split())
    choice = [options.variant_or_default(named)]
    choice += [f"--house={rule}" for rule in house or ()]
    choice += [f"--value={value}" for value in values or ()]
    page = chosen_page(rules, choice, question, short, section, players)
    write_output(chosen.page(page), path, chosen)
    if named is None:
        options.note_the_game_here(rules)


def _variant_and_question(words: list[str], option: str | None) -> tuple[str | None, str]:
    if not words or [folded(word) for word in words] == [folded(option or "")]:
        return option, ""
    if option is not None:
        return option, " ".join(words)
    if len(words) == 1 and folded(words[0]) in find.variant_files():
        return words[0], ""
    from golfcli.prose.page.variant_named import split_variant  # which a plain page does not need

    return split_variant(words)
