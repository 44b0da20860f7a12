"""Running the worked examples that rulesets carry."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from golfcli.errors import GolfError
from golfcli.game.edit import add_hole, new_game
from golfcli.game.entering.hole import Typed, lone_hole, next_hole
from golfcli.game.hole import score_hole
from golfcli.game.players import find_player
from golfcli.game.standings import standings
from golfcli.notation.parse import parse_layout
from golfcli.notation.swap import apply_swaps, parse_swap
from golfcli.questions import taking_first_choices
from golfcli.rules.model import Example, Ruleset
from golfcli.scoring.score import score_layout
from golfcli.text.english import counted, listing

_Found = dict[str, object]  # by the example's key


class _Kind(NamedTuple):
    answer: str  # the key that such an example must give
    optional: set[str]


# Each kind of example, by the key that marks it.
_KINDS = {
    "layout": _Kind("total", {"swap", "columns"}),
    "entries": _Kind("scores", {"ender", "winners"}),
    "holes": _Kind("totals", {"enders", "winners"}),
}


class CheckedExample(NamedTuple):
    subject: str
    answer: str
    faults: tuple[str, ...]  # empty when the example holds


def run_example(example: Example, rules: Ruleset) -> CheckedExample:
    given = {key: item for key, item in example._asdict().items() if item is not None}
    kind = _kind(given.keys())
    run = {"layout": _layout, "entries": _hole, "holes": _game}[kind]
    # An example is stored, so it has one meaning: by columns, and by each question's first choice.
    as_stored = replace(rules, order=None, bounds_totals=False)
    subject, found = taking_first_choices(partial(run, example, as_stored))
    faults = [
        f"expected {key} {_shown(given[key])}, but got {_shown(answer)}"
        for key, answer in found.items()
        if key in given and given[key] != answer
    ]
    main_answer = found[_KINDS[kind].answer]
    return CheckedExample(example.name or subject, _shown(main_answer), tuple(faults))


def _shown(answer: object) -> str:
    if isinstance(answer, tuple):
        return ", ".join(map(str, answer)) or "none"
    return str(answer)


def _kind(keys: Collection[str]) -> str:
    kind = next((key for key in _KINDS if key in keys), None)
    if kind is None:
        raise GolfError("there is nothing to score", f"give it {listing(_KINDS, 'or')}")
    answer, optional = _KINDS[kind]
    if answer not in keys:
        raise GolfError(f"{answer}: this key is missing", "add the answer to check against")
    if stray := sorted(set(keys) - {"name", "variant", kind, answer, *optional}):
        raise GolfError(f"{listing(stray)} cannot go with {kind}", "make it a separate example")
    return kind


def _layout(example: Example, rules: Ruleset) -> tuple[str, _Found]:
    subject = example.layout or ""
    layout = parse_layout(subject, rules)
    if example.swap:
        subject += f", swap {example.swap}"
        layout = apply_swaps(layout, [parse_swap(example.swap, rules)], rules)
    score = score_layout(layout, rules)
    return subject, {"total": score.total, "columns": tuple(score.columns)}


def _winners(example: Example, players: Sequence[str], won: tuple[str, ...]) -> tuple[str, ...]:
    """The winners, as the example spells them if it names the same players."""
    named = example.winners or ()
    return named if {find_player(name, players) for name in named} == set(won) else won


def _hole(example: Example, rules: Ruleset) -> tuple[str, _Found]:
    hole = lone_hole(Typed(example.entries or (), example.ender), rules)
    players, result = list(hole.entries), score_hole(hole, rules)
    return ", ".join(example.entries or ()), {
        "scores": tuple(result.scores.values()),
        "winners": _winners(example, players, result.winners),
    }


def _game(example: Example, rules: Ruleset) -> tuple[str, _Found]:
    holes = example.holes or ()
    enders = (None,) * len(holes) if example.enders is None else example.enders
    if not holes or len(enders) != len(holes):
        raise GolfError(
            "the holes and enders do not pair up", "list holes, with one ender for each"
        )
    first = lone_hole(Typed(holes[0], enders[0]), rules)
    game = new_game(rules, list(first.entries))
    for entries, ender in zip(holes, enders, strict=True):
        game = add_hole(game, next_hole(game, Typed(entries, ender)))
    now = standings(game)
    return f"a game of {counted(len(holes), 'hole')}", {
        "totals": tuple(now.totals.values()),
        "winners": _winners(example, game.players, now.winners),
    }
