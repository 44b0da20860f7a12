"""Running the worked examples that rulesets carry."""

from typing import NamedTuple

from golfcli.entries import name_players, split_entries
from golfcli.errors import GolfError
from golfcli.game import add_hole, new_game, standings
from golfcli.hole import read_hole, score_hole
from golfcli.notation import parse_layout
from golfcli.players import find_seat
from golfcli.rules.model import Ruleset
from golfcli.schema import Data
from golfcli.scoring import score_layout
from golfcli.swap import apply_swaps, parse_swap
from golfcli.words import counted, listing

# Each kind of example by the key that marks it: the answer it must give, and its other keys.
_KINDS = {
    "layout": ("total", {"swap", "columns"}),
    "entries": ("scores", {"ender", "winners"}),
    "holes": ("totals", {"enders", "winners"}),
}


class Outcome(NamedTuple):
    subject: str
    answer: str
    faults: tuple[str, ...]  # empty when the example holds


def run_example(example: Data, rules: Ruleset) -> Outcome:
    kind = _kind(example)
    subject, found = {"layout": _layout, "entries": _hole, "holes": _game}[kind](example, rules)
    faults = tuple(
        f"expected {key} {_shown(example[key])}, but got {_shown(answer)}"
        for key, answer in found.items()
        if example.get(key, answer) != answer
    )
    return Outcome(example.get("name", subject), _shown(found[_KINDS[kind][0]]), faults)


def _shown(answer: object) -> str:
    return (", ".join(map(str, answer)) or "none") if isinstance(answer, list) else str(answer)


def _kind(example: Data) -> str:
    kind = next((key for key in _KINDS if key in example), None)
    if kind is None:
        raise GolfError("there is nothing to score", f"give it {listing(_KINDS, 'or')}")
    answer, optional = _KINDS[kind]
    if answer not in example:
        raise GolfError(f"{answer}: this key is missing", "add the answer to check against")
    if stray := sorted(example.keys() - {"name", "variant", kind, answer, *optional}):
        raise GolfError(f"{listing(stray)} cannot go with {kind}", "make it a separate example")
    return kind


def _layout(example: Data, rules: Ruleset) -> tuple[str, Data]:
    subject = example["layout"]
    layout = parse_layout(subject, rules)
    if "swap" in example:
        subject += f", swap {example['swap']}"
        layout = apply_swaps(layout, [parse_swap(example["swap"], rules)], rules)
    score = score_layout(layout, rules)
    return subject, {"total": score.total, "columns": score.columns}


def _with_winners(
    found: Data, example: Data, players: tuple[str, ...], won: tuple[str, ...]
) -> Data:
    """Add the winners, as the example spells them if it names the same players."""
    named = example.get("winners", [])
    same = {players[find_seat(name, players)] for name in named} == set(won)
    return {**found, "winners": named if same else list(won)}


def _hole(example: Data, rules: Ruleset) -> tuple[str, Data]:
    entries = split_entries(example["entries"])
    players = name_players(entries)
    result = score_hole(read_hole(entries, example.get("ender"), players, rules), players, rules)
    found = _with_winners({"scores": list(result.scores)}, example, players, result.winners)
    return ", ".join(example["entries"]), found


def _game(example: Data, rules: Ruleset) -> tuple[str, Data]:
    holes = [split_entries(hole) for hole in example["holes"]]
    enders = example.get("enders", [None] * len(holes))
    if not holes or len(enders) != len(holes):
        raise GolfError(
            "the holes and enders do not pair up", "list holes, with one ender for each"
        )
    game = new_game(rules, name_players(holes[0]))
    for entries, ender in zip(holes, enders, strict=True):
        game = add_hole(game, entries, ender)
    now = standings(game)
    found = _with_winners({"totals": list(now.totals)}, example, game.players, now.winners)
    return f"a game of {counted(len(holes), 'hole')}", found
