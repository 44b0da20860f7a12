"""What a reader is asked for, and what it yields."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from golfcli.errors import GolfError
from golfcli.notation.split import Groups
from golfcli.notes import Note
from golfcli.rules.model import Ruleset
from golfcli.text.numbers import is_number

# A name that needs no second look: a word of letters, and perhaps one more word.
PLAIN_NAME = re.compile(r"[^\W\d_]{1,40}\d{0,9}(?: \w{1,40})?")


class ReadOptions(NamedTuple):
    rules: Ruleset
    is_hole: bool = False  # entries for a hole, where a bare number stands for a whole hand
    cards: Sequence[str] = ()  # the columns that the user has named
    name: str | None = None
    expect: str | None = None
    players: Sequence[str] = ()  # those who are seated, in a game
    only: Sequence[str] = ()  # all who played the hole, if the user has named them
    rules_are_chosen: bool = True  # by the user, so that a title need not be asked about

    @property
    def names_columns(self) -> bool:
        return bool(self.cards or self.name or self.expect)

    def split_entry(self, text: str) -> tuple[str | None, str]:
        from golfcli.game.entering.names import split_entry  # which one plain layout never needs

        return split_entry(text, self.rules, self.players, totals=self.is_hole)

    def is_total(self, text: str) -> bool:
        """Whether the text stands for a whole hand, as a lone number does in a hole."""
        return self.is_hole and is_number(text)

    @property
    def plain_words(self) -> frozenset[str]:
        """The words that a `PlainLines` may hold."""
        has_runs = self.rules.grid.fixed and not (self.is_hole or self.expect)
        return frozenset(self.rules.plain_spellings if has_runs else ())


class Record(NamedTuple):
    line: int
    label: str | None
    cards: str | Groups
    error: GolfError | None = None
    expected: int | None = None
    heads_a_column: bool = False  # its label does, in a row of names over a row of hands


class PlainLines(NamedTuple):
    """Records that are each a flat list of a grid's worth of plainly spelled cards."""

    lines: Sequence[int]
    labels: Sequence[str | None]
    words: list[str]

    def records(self) -> Iterator[Record]:
        size = len(self.words) // len(self.lines)
        for n, (line, label) in enumerate(zip(self.lines, self.labels, strict=True)):
            yield Record(line, label, " ".join(self.words[n * size : (n + 1) * size]))


class PlainLinesBuilder:
    """Collects consecutive plain lines, so that they can be scored as one batch."""

    def __init__(self) -> None:
        self.lines: list[int] = []
        self.labels: list[str | None] = []
        self.words: list[str] = []

    def add(self, line: int, label: str | None, words: Iterable[str]) -> None:
        self.lines.append(line)
        self.labels.append(label)
        self.words += words

    def finish(self) -> Iterator[PlainLines]:
        if self.lines:
            run = PlainLines(self.lines, self.labels, self.words)
            self.lines, self.labels, self.words = [], [], []
            yield run


ReadItem = Record | PlainLines | Note


def total_note(line: int) -> Note:
    return Note("this line is a total, and is skipped", line, "total rows")
