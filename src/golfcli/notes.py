"""What was done with the input, beyond the obvious. A note never says that it may be wrong."""

from typing import NamedTuple


class Note(NamedTuple):
    text: str
    line: int | None = None
    kind: str = ""  # what such notes are called when they are counted; empty if it comes once
