"""The functions that `golfcli` exports. They return plain data, so the inside is free to change."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from golfcli.errors import CardCountError, GolfError, NoJokersError, UnpublishedError
from golfcli.notation.parse import parse_layout
from golfcli.notation.split import split_label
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


def load_rules(
    variant: str | os.PathLike[str] = DEFAULT_VARIANT,
    *,
    house: str | Iterable[str] = (),
    values: str | Iterable[str] = (),
) -> Ruleset:
    """Load a variant by name or path. `house` and `values` are written as on the command line."""
    reference = variant if isinstance(variant, str) else os.path.abspath(variant)  # noqa: PTH100
    return load(reference, _items(house), _items(values))


def _items(given: str | Iterable[str]) -> list[str]:
    return comma_list([given] if isinstance(given, str) else list(given))


def score(
    layout: str, rules: Ruleset | None = None, *, order: Literal["columns", "rows"] = "columns"
) -> Result:
    """Score a layout in any notation, by the default variant unless `rules` are given."""
    if order not in ("columns", "rows"):
        raise GolfError(f"{order!r} is not an order", 'use "columns" or "rows"')
    rules = rules or load_rules()
    label, text = split_label(layout)
    try:
        scored = score_layout(parse_layout(text, rules, order), rules)
    except GolfError as error:
        error.hint = _fix_for(error)
        raise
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
