"""The fix for each type of error, worded as a program would make it."""

from collections.abc import Iterator
from contextlib import contextmanager

from golfcli.errors import (
    CardCountError,
    EnderNeededError,
    FaceDownError,
    GolfError,
    HouseRuleNamedError,
    NoJokersError,
    UnpublishedError,
)
from golfcli.questions import Question
from golfcli.rules.load import grids_of_size
from golfcli.text.english import listing


@contextmanager
def own_fixes() -> Iterator[None]:
    try:
        yield
    except GolfError as error:
        raise with_own_fix(error) from None


def with_own_fix(error: GolfError) -> GolfError:
    return error.with_hint(_fix_for(error))


def _fix_for(error: GolfError) -> str:
    """The fix, as a program would make it."""
    match error:
        case CardCountError() if fitting := grids_of_size(error.count):
            grid = fitting[0].grid
            variants = listing((f'load_rules("{rules.name}")' for rules in fitting), "or")
            return f"for a {grid.rows}x{grid.columns} grid, use {variants}"
        case Question(topic="order"):
            ways = [f'pass order="{answer}" for {meaning}' for answer, meaning in error.choices]
            return "; or ".join(ways)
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
