"""Text as people type it: look-alike characters, numbers, and what must never be printed."""

import re
import unicodedata

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.text.english import quoted

# Control characters, line separators, bidirectional overrides and undecodable bytes.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
_PLAIN = {**dict.fromkeys(map(ord, _DASHES), "-"), **dict.fromkeys(map(ord, _INVISIBLE))}
_INTEGER = re.compile(r"[+-]?[0-9]+")


def folded(text: str) -> str:
    """The form in which two spellings of one card or name compare equal."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).casefold().strip()


def printable(text: str) -> str:
    """The text with each character that could steer a terminal written as an escape."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def check_printable(text: str) -> str:
    if _UNSAFE.search(text):
        raise GolfError(
            f"{quoted(printable(text))} holds a control character", "type it again as plain text"
        )
    return text


def check_length(text: str) -> str:
    size = len(text) if text.isascii() else len(text.encode(errors="replace"))
    if size > limits.LINE_BYTES:
        raise GolfError(
            f"longer than the limit of {limits.LINE_BYTES // 1024} KiB for a line",
            "put one layout on each line",
        )
    return text


def is_integer(text: str) -> bool:
    return _INTEGER.fullmatch(folded(text)) is not None


def read_integer(text: str) -> int:
    hint = f"use a whole number from -{limits.NUMBER:,} to {limits.NUMBER:,}"
    if not is_integer(text):
        raise GolfError(f"{quoted(text.strip())} is not a whole number", hint)
    digits = folded(text)
    # The length comes first because int() itself rejects thousands of digits.
    if len(digits) > 20 or abs(int(digits)) > limits.NUMBER:
        raise GolfError(f"{quoted(digits)} is out of range", hint)
    return int(digits)


def comma_list(options: list[str]) -> list[str]:
    """Flatten a repeatable option whose values may also be joined by commas."""
    return [item.strip() for option in options for item in option.split(",") if item.strip()]
