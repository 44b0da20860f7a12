"""golf variants, golf house-rules and golf compare"""

from collections.abc import Sequence
from typing import Annotated

import typer

from golfcli.cards.layout import Order
from golfcli.cli import options
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import report, tell
from golfcli.errors import GolfError
from golfcli.game.entering.names import split_layout
from golfcli.notation.meaning import read_layout
from golfcli.output.reports import Comparison, HouseRuleList, HouseRuleStatus, Variant, VariantList
from golfcli.prose.page.comparison import comparison
from golfcli.questions import Question
from golfcli.rules import find
from golfcli.rules.change import with_rule
from golfcli.rules.house.read import read_house_list, readable_house_rules
from golfcli.rules.load import load_file
from golfcli.rules.model import HouseRule, Ruleset
from golfcli.scoring.score import score_layout
from golfcli.text.english import quoted, suggest
from golfcli.text.normalise import check_length, folded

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
                loaded.append(Variant(load_file(path), find.is_built_in(path)))
            except GolfError as error:
                report(error)
                broken.append(name)
    listed = VariantList(sorted(loaded, key=_place), broken)
    print(options.chosen_format(as_json=as_json).variants(listed), end="")


def _place(variant: Variant) -> tuple[int, int, str]:
    """A variant's place in the list: Golf by size, then its relatives, then the user's own."""
    rules = variant.rules
    if not variant.built_in:
        return 2, 0, rules.name
    if rules.grid.fixed and not rules.deck.own_cards:
        return 0, rules.grid.cells, rules.name
    return 1, 0, rules.name


@app.command("house-rules", cls=Command)
def list_house_rules(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORD]...",
            autocompletion=options.complete_variant_or_house_rule,
            help="A variant, one house rule, or words to search for.",
        ),
    ] = None,
    variant: Annotated[
        str | None, options.variant_option("List only those that fit these rules.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """List the house rules by topic, say what one does, or find one.

    With a variant, it lists those that fit.

    \b
    Examples:
      golf house-rules nine
      golf house-rules jokers
      golf house-rules going out bonus
    """
    chosen = options.chosen_format(as_json=as_json)
    name = " ".join(words or ())
    if folded(name) in find.house_rule_files() and not find.look_up(name):
        [rule] = read_house_list([name])
        asked = HouseRuleStatus(rule, options.chosen_rules(variant, None, None))
        print(chosen.house_rule(asked), end="")
        return
    is_a_search = not (find.is_path(name) or find.look_up(name))
    named = variant if is_a_search else options.one_variant(name, variant)
    rules = None if named is None else options.chosen_rules(named, None, None)
    fitting = [r for r in readable_house_rules(report) if rules is None or with_rule(rules, r)]
    fitting.sort(key=lambda rule: (rule.topic, rule.name))
    if name and is_a_search:
        fitting = _found(name, fitting)
    print(chosen.house_rules(HouseRuleList(fitting, rules)), end="")


def _found(words: str, house_rules: list[HouseRule]) -> list[HouseRule]:
    from golfcli.prose.page.house_search import house_rules_about, value_asked_for

    if value := value_asked_for(check_length(words)):
        tell("note", f"a card's value needs no house rule: use --value {value}")
    if (found := house_rules_about(words, house_rules)) or value:
        return found
    names = [*find.variant_names(), *find.house_rule_files()]
    raise GolfError(
        f"no variant or house rule goes by {quoted(words)}",
        suggest(words, names, "golf house-rules lists them all"),
    )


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
        str | None, typer.Option("--layout", metavar="LAYOUT", help="Score a layout under each.")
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
    totals = [] if layout is None else _totals(layout, rulesets, order)
    compared = Comparison(headings, rows, totals)
    print(options.chosen_format(as_json=as_json).comparison(compared), end="")


def _totals(layout: str, rulesets: Sequence[Ruleset], order: Order | None) -> list[int | GolfError]:
    """The layout's total under each ruleset, or why it has none. It must fit at least one."""
    totals: list[int | GolfError] = []
    for rules in rulesets:
        try:
            cards = split_layout(layout, rules)[1]
            totals.append(score_layout(read_layout(cards, rules, order), rules).total)
        except Question:
            raise
        except GolfError as error:
            totals.append(error)
    errors = [total for total in totals if isinstance(total, GolfError)]
    if len(errors) == len(totals):
        raise errors[0]
    return totals
