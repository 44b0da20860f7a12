"""Small pieces of English for messages and rules text."""

from collections.abc import Iterable

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def spelled(number: int) -> str:
    return NUMBER_WORDS[number] if 0 <= number < len(NUMBER_WORDS) else str(number)


def plural_of(noun: str, number: int) -> str:
    """The noun as it goes with this number: "hole" or "holes"."""
    return noun if number == 1 else f"{noun}s"


def counted(number: int, noun: str) -> str:
    return f"{number} {plural_of(noun, number)}"


def listing(items: Iterable[object], last: str = "and") -> str:
    """Join as "a, b and c"."""
    *head, tail = [str(item) for item in items] or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def capitalised(phrase: str) -> str:
    """The phrase with a capital first letter. Any names inside it keep their capitals."""
    return phrase[:1].upper() + phrase[1:]


def sentence(phrase: str) -> str:
    return f"{capitalised(phrase)}."


def quoted(text: str) -> str:
    """Quote what a user typed, cut to a length that a message can carry."""
    return f"'{text}'" if len(text) <= 40 else f"'{text[:37]}...'"


def nearest(typed: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that is spelled most like what was typed, if any is alike enough."""
    from difflib import get_close_matches  # which most commands never need

    known = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(typed.casefold()[:100], known, n=1, cutoff=cutoff)
    return known[close[0]] if close else None


def suggest(typed: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A hint that names the nearest choice. With none near, `otherwise`, or all the choices."""
    choices = list(dict.fromkeys(choices))
    if choice := nearest(typed, choices):
        return f"did you mean {choice}?"
    return otherwise or f"use {listing(choices, 'or')}"


def ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
