"""golf check"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import typer

from golfcli.cli import options
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import BAD_INPUT, WRONG_TOTAL, report, tell
from golfcli.errors import GolfError, within
from golfcli.examples import run_example
from golfcli.notation.parse import parse_layout
from golfcli.output.checks import no_examples_line, outcome_line, summary_line
from golfcli.rules import find
from golfcli.rules.change import changed
from golfcli.rules.house.read import read_house_rule
from golfcli.rules.load import load_file
from golfcli.rules.model import Example, Ruleset
from golfcli.rules.verify import idle_jokers
from golfcli.text.normalise import folded

app = new_app()


@dataclass
class _Tally:
    checked: int = 0
    wrong: int = 0
    errors: int = 0


@app.command("check", cls=Command)
def check(names: options.VariantArguments = None, variants: options.ExtraVariants = None) -> None:
    """Validate rulesets, and run their worked examples.

    With none named, it checks every variant and house rule. It exits with 1 on a wrong total.

    \b
    Example:
      golf check six nine
    """
    named = [*(names or ()), *(variants or ())]
    everything = [*find.variant_files().values(), *find.house_rule_files().values()]
    tally = _Tally()
    with find.remembering_folders():
        for path in [_find(name) for name in named] or everything:
            try:
                _check_file(path, tally)
            except GolfError as error:
                report(error)
                tally.errors += 1
    print(summary_line(tally.checked, tally.wrong, tally.errors))
    if tally.errors:
        raise typer.Exit(BAD_INPUT)
    if tally.wrong:
        raise typer.Exit(WRONG_TOTAL)


def _find(name: str) -> Path:
    """The variant or the house rule that a name means. The user's own comes first."""
    files = [find.variant_files().get(folded(name)), find.house_rule_files().get(folded(name))]
    return min(filter(None, files), key=find.is_built_in, default=None) or find.find_variant(name)


def _examples_in(path: Path) -> tuple[Sequence[Example], Callable[[Example], Ruleset]]:
    """A file's examples, and how to get the rules for each."""
    if path in find.house_rule_files().values():
        rule, beside = read_house_rule(path), path if find.is_built_in(path) else None
        return rule.examples, lambda example: changed(
            load_file(find.find_variant(str(example.variant), beside)), [rule]
        )
    rules = load_file(path)
    for note in idle_jokers(rules):
        tell("note", note)
    if rules.sample:
        with within(f"{path}: sample"):
            parse_layout(rules.sample, rules)
    return rules.examples, lambda _example: rules


def _check_file(path: Path, tally: _Tally) -> None:
    name = find.name_of(path)
    examples, rules_for = _examples_in(path)
    if not examples:
        print(no_examples_line(name))
    for number, example in enumerate(examples, 1):
        try:
            outcome = run_example(example, rules_for(example))
        except GolfError as error:
            report(error, f"{path}: examples[{number}]")
            tally.errors += 1
            continue
        tally.checked += 1
        if outcome.faults:
            tally.wrong += 1
        print(outcome_line(name, outcome))
