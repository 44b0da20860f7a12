"""What the user should know about input that was read all the same.

As with an error's hint, a note names no flag. `settled_by` says what would remove the doubt, and
the command line words that.
"""

from typing import Literal, NamedTuple

Remedy = Literal[
    "order",
    "column marks",
    "card columns",
    "players",
    "running totals",
    "whole games",
    "running totals or whole games",
    "length",
    "date",
]


class Note(NamedTuple):
    text: str
    line: int | None = None
    kind: str = ""  # what such notes are called when they are counted; empty if it comes once
    is_doubt: bool = False  # another reading would give another result
    settled_by: Remedy | None = None


def doubt(
    text: str, line: int | None = None, *, kind: str = "", settled_by: Remedy | None = None
) -> Note:
    return Note(text, line, kind, is_doubt=True, settled_by=settled_by)
