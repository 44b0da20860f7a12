"""golf variants, golf house-rules and golf compare"""

from collections.abc import Sequence
from typing import Annotated

import typer

from golfcli.cards.layout import Order
from golfcli.cli import options
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import report, tell
from golfcli.errors import GolfError
from golfcli.notation.parse import parse_layout, split_named
from golfcli.output.json.lists import comparison_data, house_rule_data, variant_data
from golfcli.output.json.score import to_json
from golfcli.output.terminal.lists import grouped_list, name_list, side_by_side
from golfcli.output.terminal.screen import Screen
from golfcli.prose.page.comparison import Fact, comparison
from golfcli.prose.page.full import advice
from golfcli.prose.rules import summary
from golfcli.rules import find
from golfcli.rules.change import with_rule
from golfcli.rules.house.read import readable_house_rules
from golfcli.rules.load import load_file
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import score_layout
from golfcli.text.english import listing

app = new_app()


@app.command("variants", cls=Command)
def list_variants(as_json: options.Json = False) -> None:
    """List the built-in variants and your own.

    \b
    Example:
      golf variants
    """
    files, loaded, broken = find.variant_files(), [], []
    with find.remembering_folders():
        for name, path in files.items():
            try:
                loaded.append((load_file(path), find.is_built_in(path)))
            except GolfError as error:
                report(error)
                broken.append(name)
    loaded.sort(key=lambda found: _place(*found))
    if as_json:
        print(to_json({"variants": [variant_data(*found) for found in loaded]}))
    else:
        rows = [(rules.name, _summary(rules, built_in)) for rules, built_in in loaded]
        screen = Screen()
        screen.show(name_list(screen, [*rows, *((name, "cannot be loaded") for name in broken)]))
    for name, path in find.files_in(find.user_folder()).items():
        if find.is_built_in(files[name]) and not find.is_built_in(path):
            tell("note", f"{path} is hidden by the built-in {name}; rename it, or give its path")


def _place(rules: Ruleset, built_in: bool) -> tuple[int, int, str]:
    """Golf by size, then its relatives, then the user's own."""
    is_golf = built_in and rules.grid.fixed and not rules.deck.own_cards
    return (0, rules.grid.cells, rules.name) if is_golf else (2 - built_in, 0, rules.name)


def _summary(rules: Ruleset, built_in: bool) -> str:
    aliases = f" (also {listing(rules.aliases)})" if rules.aliases else ""
    based = f", based on {rules.standard.name}" if rules.standard else ""
    return (
        f"{rules.title}: {summary.grid(rules)}{aliases}{'' if built_in else f'; your own{based}'}"
    )


@app.command("house-rules", cls=Command)
def list_house_rules(
    name: options.VariantArgument = None,
    variant: options.Variant = None,
    as_json: options.Json = False,
) -> None:
    """List the house rules by topic, or those that fit a variant.

    \b
    Example:
      golf house-rules nine
    """
    named = options.one_variant(name, variant)
    rules = None if named is None else options.chosen_rules(named, None, None)
    fitting = [r for r in readable_house_rules(report) if rules is None or with_rule(rules, r)]
    fitting.sort(key=lambda rule: (rule.topic, rule.name))
    if as_json:
        print(to_json({"house_rules": list(map(house_rule_data, fitting))}))
        return
    groups: dict[str, list[tuple[str, str]]] = {}
    for rule in fitting:
        needs = f" Needs {listing(rule.needs)}." if rule.needs and rules is None else ""
        tip = "".join(
            f" {text}" for text in (advice([rule], rules) if rules else filter(None, [rule.advice]))
        )
        usage = rule.name + "[=N]" * (rule.number is not None)
        groups.setdefault(rule.topic, []).append((usage, rule.summary + tip + needs))
    screen = Screen()
    screen.show(grouped_list(screen, groups))


@app.command("compare", cls=Command)
def compare(
    names: options.VariantArguments = None,
    variants: options.ExtraVariants = None,
    house: options.House = None,
    values: options.Values = None,
    diff: Annotated[
        bool, typer.Option("--diff", help="Leave out the rows that are equal.")
    ] = False,
    layout: Annotated[
        str | None, typer.Option("--layout", metavar="LAYOUT", help="Score one hand under each.")
    ] = None,
    order: options.OrderOption = None,
    as_json: options.Json = False,
) -> None:
    """Set variants side by side.

    With none named, it takes four, six and nine.

    \b
    Examples:
      golf compare cambio cabo --diff
      golf compare four four-pairs --layout "9 9 2 K"
    """
    chosen = [*(names or ()), *(variants or ())] or find.DEFAULT_COMPARISON
    rulesets = [options.chosen_rules(name, house, values) for name in chosen]
    headings = [rules.name for rules in rulesets]
    rows = [fact for fact in comparison(rulesets) if fact.differs or not diff]
    totals = [] if layout is None else _totals(layout, rulesets, order or "columns")
    if as_json:
        print(to_json(comparison_data(headings, rows, totals)))
        return
    scored = [Fact("This hand", list(map(str, totals)))] * bool(totals)
    screen = Screen()
    screen.show(side_by_side(screen, headings, scored + rows))


def _totals(layout: str, rulesets: Sequence[Ruleset], order: Order) -> list[int | GolfError]:
    """The layout's total under each ruleset, or why it has none. It must fit at least one."""
    totals: list[int | GolfError] = []
    for rules in rulesets:
        try:
            cards = split_named(layout, rules)[1]
            totals.append(score_layout(parse_layout(cards, rules, order), rules).total)
        except GolfError as error:
            totals.append(error)
    errors = [total for total in totals if isinstance(total, GolfError)]
    if len(errors) == len(totals):
        raise errors[0]
    return totals
