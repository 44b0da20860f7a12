"""A table's columns, and finding those that the user names or that hold the players' names.

The table may be of hands or of scores, or be the keys of a JSON object.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from golfcli.errors import GolfError
from golfcli.game.players import called
from golfcli.reading.vocabulary import NAMES, Heading, Role, kind_of
from golfcli.text.english import listing, quoted, suggest
from golfcli.text.normalise import folded
from golfcli.text.numbers import is_number


class HeadedTable(NamedTuple):
    headings: Sequence[Heading]
    rows: Sequence[Sequence[str]]  # as many as are known, each with a cell under every heading

    @property
    def columns(self) -> range:
        return range(len(self.headings))

    def cells(self, column: int) -> list[str]:
        """The cells of a column that are not empty."""
        return [row[column] for row in self.rows if row[column]]

    def having(self, *roles: Role) -> list[int]:
        return [column for column in self.columns if self.headings[column].role in roles]

    def titles(self, columns: Iterable[int], last: str = "and") -> str:
        return listing((self.headings[n].text or f"column {n + 1}" for n in columns), last)

    def named(self, wanted: str) -> list[int]:
        """The columns that a heading, a number or a range such as 2-5 means."""
        if found := [n for n in self.columns if folded(self.headings[n].text) == folded(wanted)]:
            return found
        if span := re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", wanted.strip()):
            first, last = int(span[1]), int(span[2] or span[1])
            if 1 <= first <= last <= len(self.headings):
                return list(range(first - 1, last))
        texts = [heading.text for heading in self.headings]
        hint = suggest(wanted, texts, f"the columns are {self.titles(self.columns)}")
        raise GolfError(f"there is no column {quoted(wanted)}", hint)

    def one_named(self, wanted: str | None) -> int | None:
        if not wanted:
            return None
        [column, *others] = self.named(wanted)
        if others:
            raise GolfError(f"several columns answer to {quoted(wanted)}", "give its number")
        return column

    def column_of_words(self, among: Sequence[int]) -> int | None:
        """The last of these columns that could be names, though no heading says so."""
        for column in reversed(among):
            cells = self.cells(column)
            kinds = set(map(kind_of, cells))
            are_words = all(re.search(r"[^\W\d_]", cell) for cell in cells)
            is_unknown = not self.headings[column].is_known
            if is_unknown and are_words and "unknown" in kinds and "hole" not in kinds:
                return column
        return None

    def name_column(self, among: Sequence[int], players: Sequence[str] = ()) -> int | None:
        """The column with most of these players in it, or else one that is headed as names."""
        headed = [n for n in among if self.headings[n].role == "name"]
        headed.sort(key=lambda column: _rank_as_names(self.headings[column]))

        def players_in(column: int) -> int:
            names = (cell for cell in self.cells(column) if not is_number(cell))
            return len({player for name in names for player in called(name, players)})

        unheaded = [n for n in among if not self.headings[n].is_known]
        best = max([*headed, *unheaded], key=players_in, default=None) if players else None
        if best is not None and players_in(best):
            return best
        return headed[0] if headed else None


def _rank_as_names(heading: Heading) -> int:
    """How sure a heading of names is, the surest lowest. "Player name" beats "Team name"."""
    return NAMES.index(heading.words[0]) if heading.words[0] in NAMES else len(NAMES)
