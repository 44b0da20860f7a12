"""The functions that `golfcli` exports. They return plain data, so the inside is free to change."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from golfcli import limits
from golfcli.cards.layout import Order
from golfcli.errors import CardCountError, GolfError, NoJokersError, UnpublishedError
from golfcli.notation.parse import parse_layout, split_named
from golfcli.notation.split import Groups, list_groups
from golfcli.prose.working import bonus_reason
from golfcli.rules.find import DEFAULT_VARIANT
from golfcli.rules.load import grids_of_size, load
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import score_layout
from golfcli.text.english import listing
from golfcli.text.normalise import comma_list


@dataclass(frozen=True)
class Result:
    """A scored layout. The columns and the bonuses' points add up to the total."""

    label: str | None
    total: int
    rows: tuple[tuple[str, ...], ...]
    columns: tuple[int, ...]
    bonuses: tuple[tuple[str, int], ...]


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


def _fix_for(error: GolfError) -> str:
    """The fix, as a program would make it."""
    match error:
        case CardCountError() if fitting := grids_of_size(error.count):
            grid = fitting[0].grid
            variants = listing((f'load_rules("{rules.name}")' for rules in fitting), "or")
            return f"for a {grid.rows}x{grid.columns} grid, use {variants}"
        case NoJokersError():
            return 'put them in play with load_rules(house=["jokers"])'
        case UnpublishedError():
            return f'{error.hint}, and pass values=["{error.card}=N"] to load_rules'
    return error.hint
