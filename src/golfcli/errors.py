"""The one error that bad input raises."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from golfcli.words import listing


class GolfError(Exception):
    """Input that cannot be used. `message` gives the cause and `hint` the fix."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return self.message


class OtherRulesError(GolfError):
    """Cards that other rules would allow. The hint names the option that chooses those rules."""


class CardCountError(OtherRulesError):
    """A layout of the wrong size. It keeps the count, so that a variant can be suggested."""

    def __init__(self, message: str, hint: str = "", count: int = 0) -> None:
        super().__init__(message, hint)
        self.count = count


@contextmanager
def within(place: object) -> Iterator[None]:
    """Say where (a file, a key, an option) any error raised inside has come from."""
    try:
        yield
    except GolfError as error:
        error.message = f"{place}: {error.message}"
        raise


def suggest(typed: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A hint with the nearest choice; failing that `otherwise`, or all the choices."""
    known = {choice.casefold(): choice for choice in choices}
    if nearest := get_close_matches(typed.casefold()[:100], known, n=1):
        return f"did you mean {known[nearest[0]]}?"
    return otherwise or f"use {listing(known.values(), 'or')}"
