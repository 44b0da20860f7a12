"""golf check"""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import typer

from golfcli.cli import options
from golfcli.cli.command import Command, new_app
from golfcli.cli.errors import BAD_INPUT, WRONG_TOTAL, report
from golfcli.errors import GolfError, within
from golfcli.examples import run_example
from golfcli.notation.parse import parse_layout
from golfcli.rules import find
from golfcli.rules.change import changed
from golfcli.rules.house.read import read_house_rule
from golfcli.rules.load import load, load_file
from golfcli.rules.model import Example, Ruleset
from golfcli.text.english import counted
from golfcli.text.normalise import folded

app = new_app()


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
    tally: Counter[str] = Counter()
    with find.remembering_folders():
        for path in [_find(name) for name in named] or everything:
            try:
                _check_file(path, tally)
            except GolfError as error:
                report(error)
                tally["broken"] += 1
    summary = f"{counted(tally['ok'] + tally['WRONG'], 'example')} checked, {tally['WRONG']} wrong"
    print(summary + (f"; {counted(tally['broken'], 'error')}" if tally["broken"] else ""))
    raise typer.Exit(BAD_INPUT if tally["broken"] else WRONG_TOTAL if tally["WRONG"] else 0)


def _find(name: str) -> Path:
    house_rule = find.house_rule_files().get(folded(name))
    variant = find.variant_files().get(folded(name))
    gives_way = variant and find.is_built_in(variant) and not find.is_reserved(name)
    if house_rule and (not variant or gives_way):
        return house_rule
    return find.find_variant(name)


def _examples_in(path: Path) -> tuple[Sequence[Example], Callable[[Example], Ruleset]]:
    """A file's examples, and how to get the rules for each."""
    if path in find.house_rule_files().values():
        rule = read_house_rule(path)
        return rule.examples, lambda example: changed(load(str(example.variant)), [rule])
    rules = load_file(path)
    if rules.sample:
        with within(f"{path}: sample"):
            parse_layout(rules.sample, rules)
    return rules.examples, lambda _example: rules


def _check_file(path: Path, tally: Counter[str]) -> None:
    name = find.name_of(path)
    examples, rules_for = _examples_in(path)
    if not examples:
        print(f"ok     {name}: valid, with no examples")
    for number, example in enumerate(examples, 1):
        try:
            outcome = run_example(example, rules_for(example))
        except GolfError as error:
            report(error, f"{path}: examples[{number}]")
            tally["broken"] += 1
            continue
        verdict = "WRONG" if outcome.faults else "ok"
        tally[verdict] += 1
        result = f": {'; '.join(outcome.faults)}" if outcome.faults else f" = {outcome.answer}"
        print(f"{verdict:<5}  {name}: {outcome.subject}{result}")
