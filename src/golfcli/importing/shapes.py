"""The three shapes that scorecards come in, each as one list of cells."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from golfcli.errors import GolfError
from golfcli.game.players import called, name_key
from golfcli.importing.sheet import Sheet
from golfcli.reading.headings import Role, kind_of, name_column
from golfcli.reading.players import name_in
from golfcli.reading.table.cells import is_score
from golfcli.text.dates import date_in, date_under_its_heading
from golfcli.text.english import quoted

_INDEX = (0, "blank")  # the column that a program writes first, with no heading
_SUMS = ("total", "reset", "out", "in")


class GameKey(NamedTuple):
    label: str = ""
    date: str = ""


class Cell(NamedTuple):
    game: GameKey
    hole: tuple[int, str]  # its place in the sheet, and its label
    player: tuple[int, str]  # their column, where they have one, and their name
    text: str


class Shape:
    """What the columns of a sheet hold. Each role is a list of one column, or of none.

    `players` are those that the user has named, whose columns have no other role.
    """

    def __init__(self, sheet: Sheet, players: Sequence[str]) -> None:
        self._sheet, self._headings = sheet, sheet.headings
        self._named = [n for n, h in enumerate(sheet.headings) if called(h.text, players)]
        self._free = sorted(set(range(len(sheet.headings))) - set(self._named))
        self.date = self._take(self._having("date") + list(filter(self._holds_dates, self._free)))
        self.game = self._take(self._having("game"))
        self.names = self._take(name_column(self._headings))
        self._across = [n for n in self._free[1 - len(self.names) :] if self._is_one_hole(n)]
        self.hole: list[int] = []
        self.score: list[int] = []
        words = [n for n in self._having("unknown") if sheet.holds_words(n)]
        if self._across:  # a player a row
            self.names = self.names or self._take(words + self._free)
        else:
            self.hole = self._holes()
            self._find_names_and_scores(words)
        self.has_a_row_a_name = bool(self._across or self.score)

    def _having(self, role: Role) -> list[int]:
        return [column for column in self._free if self._headings[column].role == role]

    def _take(self, columns: list[int]) -> list[int]:
        """The first of these columns, which is then no longer free."""
        self._free = [column for column in self._free if column not in columns[:1]]
        return columns[:1]

    def _dates(self, column: int) -> list[str]:
        words = [cell for cell in self._sheet.cells(column) if not is_score(cell)]
        return list(filter(None, map(date_in, words)))

    def _holds_dates(self, column: int) -> bool:
        return 2 * len(self._dates(column)) > len(self._sheet.cells(column))

    def _is_one_hole(self, column: int) -> bool:
        heading = self._headings[column]
        return heading.hole_number is not None or bool(date_in(heading.text))

    def _holes(self) -> list[int]:
        """The column that is headed as the holes; or the first, if it has labels or no heading."""
        headed = self._having("hole")[::-1] + self._having("hand")
        columns = self._take(headed + list(filter(self._has_labels, self._free[:1])))
        numbers = [cell for n in columns for cell in self._sheet.cells(n) if is_score(cell)]
        dates = {date for column in self.date for date in self._dates(column)}
        # With a number for each date, it counts the games, as a program's index does.
        return [] if 1 < len(numbers) == len(dates) else columns

    def _has_labels(self, column: int) -> bool:
        words = [cell for cell in self._sheet.cells(column) if not is_score(cell)]
        return not self._headings[column].text or bool({"hole", "total"} & set(map(kind_of, words)))

    def _find_names_and_scores(self, words: list[int]) -> None:
        """Look for a score a row. Beside holes or dates, words may only say such as who dealt."""
        scores = self._having("score") + self._having("total")
        if self._having("score") or not self.hole + self.date + self._named:
            self.names = self.names or self._take(words)
        if self.names:
            self.score = self._take(scores)
        if self.names and not self.hole + self.score + self._named:
            raise GolfError(
                f"{quoted(self._headings[self.names[0]].text)} is read as the players' names, "
                "but no heading is a hole or a score",
                "head the scores Hole 1, Hole 2 and so on, or Score",
            )

    @property
    def is_headed_as_totals(self) -> bool:
        return [self._headings[column].role for column in self.hole + self.score] == ["total"]

    @property
    def says_hole(self) -> bool:
        return any("hole" in self._headings[column].words for column in self.hole + self._across)

    def read(self) -> tuple[list[Cell], list[str]]:
        """The cells, and the headings of the columns that are left out."""
        headings, read = self._headings, list[int]()
        if self._across:
            sums = [n for n in self._free if kind_of(headings[n].text) in _SUMS]
            read = sorted(self._across + sums)
            cells = self._player_a_row(read)
        elif self.score:
            cells = self._score_a_row()
        else:
            read = [n for n in self._free if headings[n].text]
            cells = self._hole_a_row(sorted(read + self._named))
        unread = [column for column in self._free if column not in read]
        if not (self._across and set(read) - set(self._across)):  # a sum would show any gap
            self._check_unread(unread)
        return list(cells), list(filter(None, (headings[column].text for column in unread)))

    def _check_unread(self, unread: list[int]) -> None:
        rows = [row for row in self._sheet.rows if not _total_label(row)]
        for column in unread:
            role = self._headings[column].role
            is_known = role in ("aside", "figure", "total", "hole") or (column, role) == _INDEX
            if not is_known and any(is_score(row[column]) for row in rows):
                raise GolfError(
                    f"the numbers in column {self._sheet.letter(column)} would not be read",
                    "head that column with a name, a hole's number or Notes; or delete it",
                )

    def _keyed_rows(self) -> Iterator[tuple[GameKey, str, list[str]]]:
        """Each row with its game, and any word such as Total that stands in its game's place."""
        game = GameKey()
        for row in self._sheet.rows:
            label, date = _under(self.game, row), _under(self.date, row)
            word = "".join([key for key in (label, date) if kind_of(key) in ("total", "aside")][:1])
            if not word:  # a blank repeats the one above
                game = GameKey(label or game.label, date_under_its_heading(date) or game.date)
            yield game, word, row

    def _hole_a_row(self, columns: list[int]) -> Iterator[Cell]:
        players = {column: (column, name_in(self._headings[column].text)) for column in columns}
        for place, (game, word, row) in enumerate(self._keyed_rows()):
            label = word or _total_label(row) or _under(self.hole, row)
            for column, player in players.items():
                yield Cell(game, (place, label), player, row[column])

    def _named_rows(self) -> Iterator[tuple[GameKey, tuple[int, str], list[str]]]:
        spellings: dict[str, str] = {}
        for game, word, row in self._keyed_rows():
            name = _under(self.names, row) or word
            yield game, (0, spellings.setdefault(name_key(name), name)), row

    def _player_a_row(self, columns: list[int]) -> Iterator[Cell]:
        for game, player, row in self._named_rows():
            for column in columns:
                label = self._headings[column].text
                if date := date_in(label):
                    game, label = GameKey(date=date), ""
                yield Cell(game, (column, label), player, row[column])

    def _score_a_row(self) -> Iterator[Cell]:
        seen: Counter[object] = Counter()
        label = ""
        for game, player, row in self._named_rows():
            label = _under(self.hole, row) or label
            seen[game, player, label] += not self.hole  # so a player's second score is hole 2
            yield Cell(game, (seen[game, player, label], label), player, _under(self.score, row))


def _under(columns: list[int], row: list[str]) -> str:
    return "".join(row[column] for column in columns)


def _total_label(row: list[str]) -> str:
    """The cell that calls a row a total, if one does."""
    return next((cell for cell in row if cell[:1].isalpha() and kind_of(cell) == "total"), "")
