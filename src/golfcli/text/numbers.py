"""The one parser of numbers as people and spreadsheets write them."""

import re
from collections.abc import Iterator
from itertools import count

from golfcli.errors import GolfError
from golfcli.text.english import quoted
from golfcli.text.normalise import folded, read_integer

_NUMBER = re.compile(
    r"(?P<sign>[-+(]?)(?P<whole>[0-9]+)(?:[.,](?P<fraction>[0-9]+))?(?P<close>\)?)"
)
_EXPONENT = re.compile(r"^[-+]?[0-9](?:\.[0-9]{1,20})?e[-+]0[0-5]$")  # as in 1.3E+01


def _parsed(text: str) -> re.Match[str] | None:
    found = _NUMBER.fullmatch(_EXPONENT.sub(lambda form: f"{float(form[0]):.15g}", folded(text)))
    if found and (found["sign"] == "(") == bool(found["close"]):
        return found
    return None


def is_number(text: str) -> bool:
    """Whether the text is written as one number: -2, +3, 13.0, 5,5, or an accountant's (2)."""
    return _parsed(text) is not None


def read_number(text: str) -> int:
    """The whole number that the text is. A fraction is an error."""
    found = _parsed(text)
    # In 1,000 and 1.000, the mark may part the thousands.
    if not found or (found["fraction"] or "0") not in ("0", "00"):
        raise GolfError(
            f"{quoted(text.strip())} is not a whole number", "write it as one, such as 13"
        )
    is_negative = found["sign"] in ("-", "(")
    return read_integer(f"-{found['whole']}" if is_negative else found["whole"])


def plain_number(text: str) -> str:
    """A whole number in its plain spelling, such as 1 for 1.0. Other text is left as it is."""
    try:
        return str(read_number(text))
    except GolfError:
        return text


def as_float(text: str) -> float:
    """The value of a text that `is_number`, with any fraction."""
    return float(folded(text).replace(",", ".").replace("(", "-").removesuffix(")"))


def round_numbers() -> Iterator[int]:
    """1, 2, 5, 10, 20, 50 and so on without end, as the steps of a scale."""
    return (digit * 10**power for power in count() for digit in (1, 2, 5))
