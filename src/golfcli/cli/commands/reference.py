"""The commands that explain the game: rules, variants, house-rules and compare."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from golfcli.cli import options
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import report, tell
from golfcli.errors import GolfError
from golfcli.output.terminal.page import name_list, page_lines, side_by_side
from golfcli.output.terminal.screen import Screen
from golfcli.prose import facts
from golfcli.prose.page import build_page
from golfcli.rules import find
from golfcli.rules.house import read_house_rule
from golfcli.rules.load import fits, load_file
from golfcli.storage.atomic import real_path
from golfcli.text.english import listing

app = new_app()


@app.command("rules", cls=Command)
def show_rules(
    name: options.VariantArgument = None,
    variant: options.Variant = None,
    house: options.House = None,
    values: options.Values = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Give the decks for this many players.")
    ] = None,
    section: Annotated[
        Literal["setup", "turn", "ending", "scoring", "game", "slips"] | None,
        typer.Option(case_sensitive=False, help="Show one part of the page."),
    ] = None,
    output: Annotated[Literal["text", "markdown", "json"] | None, options.format_option()] = None,
    as_json: options.Json = False,
) -> None:
    """Print the rules, enough to deal and play from.

    \b
    Examples:
      golf rules nine --players 7
      golf rules six --house extra-turn,jokers=-5
    """
    chosen = options.chosen_format(output, as_json)
    rules = options.chosen_rules(options.one_variant(name, variant), house, values)
    page = build_page(rules, players, section)
    if chosen == "text":
        screen = Screen()
        screen.show(page_lines(screen, page))
    elif chosen == "markdown":
        from golfcli.output import markdown

        print(markdown.rules_page(page), end="")
    else:
        from golfcli.output.json import to_json
        from golfcli.output.json_page import page_data

        print(to_json(page_data(page)))


@app.command("variants", cls=Command)
def list_variants() -> None:
    """List the built-in variants and your own.

    \b
    Example:
      golf variants
    """
    files = find.variant_files()
    described = {name: _describe(path) for name, path in files.items()}
    rows = [(name, described[name][1]) for name in sorted(files, key=lambda n: described[n][0])]
    screen = Screen()
    screen.show(name_list(screen, rows))
    for name, path in find.files_in(find.user_folder()).items():
        if real_path(path) != real_path(files[name]):
            tell("note", f"{path} is hidden by the built-in {name}; rename it, or give its path")


def _describe(path: Path) -> tuple[tuple[int, ...], str]:
    """A variant's place in the list (Golf by size, relatives, the user's), and its line."""
    try:
        rules = load_file(path)
    except GolfError as error:
        report(error)
        return (3,), "cannot be loaded"
    aliases = rules.aliases
    text = f"{rules.title}: {facts.grid(rules)}{f' (also {listing(aliases)})' if aliases else ''}"
    if not find.is_built_in(path):
        based = f", based on {rules.standard.name}" if rules.standard else ""
        return (2,), f"{text}; your own{based}"
    is_golf = rules.grid.fixed and not rules.deck.own_cards
    return (0, rules.grid.cells) if is_golf else (1,), text


@app.command("house-rules", cls=Command)
def list_house_rules(name: options.VariantArgument = None, variant: options.Variant = None) -> None:
    """List the house rules, or those that fit a variant.

    \b
    Example:
      golf house-rules nine
    """
    named = options.one_variant(name, variant)
    rules = None if named is None else options.chosen_rules(named, None, None)
    rows = []
    for path in find.house_rule_files().values():
        try:
            rule = read_house_rule(path)
        except GolfError as error:
            report(error)
            continue
        if rules is None or fits(rule, rules):
            needs = f"Needs {listing(rule.needs)}." if rule.needs and rules is None else None
            about = " ".join(filter(None, [rule.summary, rule.note, needs]))
            rows.append((rule.name + "[=N]" * (rule.number is not None), about))
    screen = Screen()
    screen.show(name_list(screen, rows))


@app.command("compare", cls=Command)
def compare(
    names: options.VariantArguments = None,
    variants: options.ExtraVariants = None,
    house: options.House = None,
    values: options.Values = None,
) -> None:
    """Set variants side by side.

    With none named, it takes four, six and nine.

    \b
    Example:
      golf compare cambio cabo
    """
    chosen = [*(names or ()), *(variants or ())] or find.DEFAULT_COMPARISON
    rulesets = [options.chosen_rules(name, house, values) for name in chosen]
    screen = Screen()
    headings = [rules.name for rules in rulesets]
    screen.show(side_by_side(screen, headings, facts.comparison(rulesets)))
