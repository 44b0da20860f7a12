"""Small pieces of English for messages and rules text."""

from collections.abc import Iterable

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def spelled(number: int) -> str:
    return NUMBER_WORDS[number] if 0 <= number < len(NUMBER_WORDS) else str(number)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listing(items: Iterable[object], last: str = "and") -> str:
    """Join as "a, b and c"."""
    *head, tail = [str(item) for item in items] or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def capitalised(phrase: str) -> str:
    """Unlike str.capitalize, this leaves the names inside the phrase alone."""
    return phrase[:1].upper() + phrase[1:]


def sentence(phrase: str) -> str:
    return f"{capitalised(phrase)}."


def quoted(text: str) -> str:
    """Quote what a user typed, cut to a length that a message can carry."""
    return f"'{text}'" if len(text) <= 40 else f"'{text[:37]}...'"


def suggest(typed: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A hint with the nearest choice; failing that `otherwise`, or all the choices."""
    from difflib import get_close_matches  # which only an error needs

    known = {choice.casefold(): choice for choice in choices}
    if nearest := get_close_matches(typed.casefold()[:100], known, n=1):
        return f"did you mean {known[nearest[0]]}?"
    return otherwise or f"use {listing(known.values(), 'or')}"


def ordinal(number: int) -> str:
    ending = (
        "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{ending}"
