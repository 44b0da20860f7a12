"""The functions that `golfcli` exports. They return plain data, so the inside is free to change."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from golfcli.errors import GolfError
from golfcli.notation import parse_layout
from golfcli.punctuation import split_label
from golfcli.rules.hints import hint_for
from golfcli.rules.library import DEFAULT_VARIANT
from golfcli.rules.load import load
from golfcli.rules.model import Ruleset
from golfcli.scoring import score_layout
from golfcli.typed import comma_list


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
        error.hint = hint_for(error)
        raise
    return Result(
        label=label,
        total=scored.total,
        rows=tuple(scored.layout.spelled_rows),
        columns=tuple(scored.columns),
        bonuses=tuple((bonus.reason, bonus.points) for bonus in scored.bonuses),
    )
