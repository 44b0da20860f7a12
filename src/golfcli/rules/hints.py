"""Hints that need to know of other variants, which the parser does not."""

from functools import cache

from golfcli.errors import CardCountError, GolfError
from golfcli.rules import library
from golfcli.rules.load import load_file
from golfcli.rules.model import Ruleset
from golfcli.words import listing


@cache
def _fixed_grids() -> list[Ruleset]:
    built_in = map(load_file, library.files_in(library.BUILT_IN).values())
    return [rules for rules in built_in if rules.grid.fixed]


def hint_for(error: GolfError) -> str:
    """An error's hint, or better, the variants that a layout of the wrong size would fit."""
    if isinstance(error, CardCountError):
        fitting = [rules for rules in _fixed_grids() if rules.grid.cells == error.count]
        if fitting:
            grid = fitting[0].grid
            options = listing((f"--variant {rules.name}" for rules in fitting), "or")
            return f"for a {grid.rows}x{grid.columns} grid, use {options}"
    return error.hint
