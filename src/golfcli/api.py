"""The functions that `golfcli` exports."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from golfcli import limits
from golfcli.cards.layout import Order
from golfcli.errors import (
    CardCountError,
    EnderNeededError,
    FaceDownError,
    GolfError,
    HouseRuleNamedError,
    NoJokersError,
    UnpublishedError,
)
from golfcli.game import hole as holes
from golfcli.game.chances import Question, outlook
from golfcli.game.entries import Labelled, name_players
from golfcli.game.hole import read_hole, with_penalties
from golfcli.notation.parse import parse_layout, split_named
from golfcli.notation.split import Groups, list_groups
from golfcli.output.json_game import hole_data
from golfcli.output.json_odds import odds_data
from golfcli.prose.setup import check_table_size
from golfcli.prose.working import bonus_reason
from golfcli.results import Against, Chance, HoleResult, Move, Odds, PlayerResult, Result
from golfcli.rules.find import DEFAULT_VARIANT
from golfcli.rules.load import grids_of_size, load
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import score_layout
from golfcli.text.english import listing
from golfcli.text.normalise import comma_list

Changes = str | Iterable[str] | Mapping[str, int | bool | None]
Cards = str | Sequence[str | int] | Sequence[Sequence[str | int]]
Rules = Ruleset | str | os.PathLike[str] | None


def load_rules(
    variant: str | os.PathLike[str] = DEFAULT_VARIANT, *, house: Changes = (), values: Changes = ()
) -> Ruleset:
    """Load a variant by name or path.

    `house` and `values` are written as on the command line, or as a mapping such as
    {"jokers": -5, "rows": True} or {"K": -2}.
    """
    if isinstance(variant, os.PathLike) and isinstance(os.fspath(variant), str):
        variant = os.path.abspath(variant)  # noqa: PTH100
    if not isinstance(variant, str) or "\0" in variant:
        raise _wrong_type("variant", variant, "a name or a path")
    return load(variant, _items("house", house), _items("values", values))


def _wrong_type(name: str, given: object, wanted: str) -> GolfError:
    return GolfError(f"{name} cannot be this {type(given).__name__}", f"pass {wanted}")


def _items(name: str, given: object) -> list[str]:
    if isinstance(given, Mapping):
        return [text for key, item in given.items() for text in _setting(name, key, item)]
    items = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if given is None:
        return []
    if not all(isinstance(item, str) for item in items):
        raise _wrong_type(name, given, "text, a list of texts or a mapping")
    return comma_list(list(map(str, items)))


def _setting(name: str, key: object, item: object) -> list[str]:
    is_switch = name == "house" and (item is None or isinstance(item, bool))
    is_number = isinstance(item, str) or (type(item) is int and abs(item) <= limits.NUMBER)
    if type(key) not in (str, int) or not (is_switch or is_number):
        raise _wrong_type(f"a setting in {name}", item, "a name and a whole number")
    if is_switch:
        return [] if item is False else [str(key)]
    return [f"{key}={item}"]


def _rules(rules: Rules) -> Ruleset:
    return (
        rules
        if isinstance(rules, Ruleset)
        else load_rules(DEFAULT_VARIANT if rules is None else rules)
    )


def _cards(layout: object, rules: Ruleset) -> tuple[str | None, str | Groups]:
    if isinstance(layout, str):
        return split_named(layout, rules)
    if not isinstance(layout, list | tuple):
        raise _wrong_type("a layout", layout, "text, a list of cards or a list of rows")
    return None, list_groups(layout)


@contextmanager
def _own_fixes(order: Order = "columns") -> Iterator[None]:
    """Check the order, and word each fix as a program would make it."""
    if order not in ("columns", "rows"):
        raise GolfError(f"{order!r} is not an order", 'use "columns" or "rows"')
    try:
        yield
    except GolfError as error:
        error.hint = _fix_for(error)
        raise


def score(layout: Cards, rules: Rules = None, *, order: Order = "columns") -> Result:
    """Score text in any notation, a list of cards, or a list of rows.

    `rules` is a Ruleset, or a variant's name or path.
    """
    with _own_fixes(order):
        ruleset = _rules(rules)
        label, cards = _cards(layout, ruleset)
        scored = score_layout(parse_layout(cards, ruleset, order), ruleset)
    return Result(
        label=label,
        total=scored.total,
        rows=tuple(scored.layout.spelled_rows),
        columns=tuple(scored.columns),
        bonuses=tuple(
            (bonus_reason(bonus, scored.layout), bonus.points) for bonus in scored.bonuses
        ),
    )


Entries = Mapping[str, Cards | int] | Sequence[Cards | int]


def _entries(name: str, given: object, rules: Ruleset) -> list[Labelled]:
    def read(entry: object) -> Labelled:
        return (
            (None, str(entry))
            if type(entry) is int and abs(entry) <= limits.NUMBER
            else _cards(entry, rules)
        )

    if isinstance(given, Mapping) and all(isinstance(key, str) for key in given):
        return [(key, read(entry)[1]) for key, entry in given.items()]
    if not isinstance(given, list | tuple):
        raise _wrong_type(name, given, "a list of hands, or a mapping from names to hands")
    return list(map(read, given))


def score_hole(
    entries: Entries,
    rules: Rules = None,
    *,
    ender: str | None = None,
    order: Order = "columns",
    penalties: Mapping[str, int] | None = None,
) -> HoleResult:
    """Score a hole from each player's layout or total. `ender` is a name, or "none"."""
    with _own_fixes(order):
        ruleset = _rules(rules)
        if not isinstance(ender, str | None):
            raise _wrong_type("ender", ender, 'a name, or "none"')
        given = _entries("entries", entries, ruleset)
        hole = read_hole(given, ender, name_players(given), ruleset, order)
        if not isinstance(penalties, Mapping | None):
            raise _wrong_type("penalties", penalties, "a mapping from names to points")
        fines = [
            text for item in (penalties or {}).items() for text in _setting("penalties", *item)
        ]
        data = hole_data(holes.score_hole(with_penalties(hole, fines), ruleset), ruleset)
    players = (
        PlayerResult(
            **player | {"adjustments": tuple(tuple(a.values()) for a in player["adjustments"])}
        )
        for player in data["players"]
    )
    return HoleResult(tuple(players), data["ender"], data["winners"])


def _count(name: str, given: object) -> int | None:
    if given is None or (type(given) is int and 1 <= given <= limits.NUMBER):
        return given
    raise _wrong_type(name, given, "a whole number, from 1 up")


def _words(name: str, given: object) -> list[str]:
    if isinstance(given, str):
        return [given]
    if not (type(given) is int or isinstance(given, list | tuple)):
        raise _wrong_type(name, given, "text, or a list of cards")
    return (
        list_groups([given] if isinstance(given, int) else given).flat
        if given != () and given != []
        else []
    )


def odds(
    layout: Cards,
    rules: Rules = None,
    *,
    order: Order = "columns",
    seen: str | Sequence[str | int] = (),
    players: int | None = None,
    decks: int | None = None,
    draw: str | int | None = None,
    against: Entries | str | int = (),
) -> Odds:
    """The chances for a layout in which "?" stands for each card that is face down."""
    with _own_fixes(order):
        ruleset = _rules(rules)
        if (table := _count("players", players)) is not None:
            check_table_size(table, ruleset)
        question = Question(
            _cards(layout, ruleset)[1],
            order,
            _words("seen", seen),
            table,
            _count("decks", decks),
            None if draw is None else " ".join(_words("draw", draw)),
            _entries("against", [against] if isinstance(against, str | int) else against, ruleset),
        )
        data = odds_data(outlook(question, ruleset))
    data["distribution"] = tuple(Chance(**row) for row in data["distribution"])
    data["moves"] = tuple(Move(**row) for row in data["moves"])
    data["against"] = data["against"] and Against(**data["against"])
    return Odds(**data)


def _fix_for(error: GolfError) -> str:
    """The fix, as a program would make it."""
    match error:
        case CardCountError() if fitting := grids_of_size(error.count):
            grid = fitting[0].grid
            variants = listing((f'load_rules("{rules.name}")' for rules in fitting), "or")
            return f"for a {grid.rows}x{grid.columns} grid, use {variants}"
        case EnderNeededError():
            return f'pass ender="NAME", or ender="none"; {error.hint}'
        case FaceDownError():
            return f"{error.hint}; for the chances with cards face down, use golfcli.odds"
        case HouseRuleNamedError():
            return f'pass house=["{error.name}"] to load_rules'
        case NoJokersError():
            return 'put them in play with load_rules(house=["jokers"])'
        case UnpublishedError():
            return f'{error.hint}, and pass values=["{error.card}=N"] to load_rules'
    return error.hint
