"""Reading a row, once it is known what its columns hold."""

from collections.abc import Sequence

from golfcli.cards.card import GAP
from golfcli.errors import GolfError, UnclearColumnsError, within
from golfcli.notation.split import Groups, words_in
from golfcli.reading.headings import Heading
from golfcli.reading.players import name_in
from golfcli.reading.record import ReadOptions, Record
from golfcli.reading.table.arrangement import arrangement, flat
from golfcli.reading.table.cells import without_comment
from golfcli.text.english import listing, quoted
from golfcli.text.normalise import check_printable
from golfcli.text.numbers import is_number, plain_number, read_number


class Columns:
    """With no `cards`, each column is a player's hand. `name` and `expect` have one, or none."""

    def __init__(
        self,
        headings: list[Heading],
        cards: list[int],
        name: list[int],
        expect: list[int],
        options: ReadOptions,
    ) -> None:
        self.headings, self.cards, self.name = headings, cards, name
        self.lie = arrangement(cards, headings) if len(cards) > 1 else flat(cards)
        self._expect, self._grid = expect, options.rules.grid
        self._headed = [column for column, heading in enumerate(headings) if heading.text]
        self._is_a_hand = [headings[column].role for column in cards] == ["hand"]
        # Once the user has named the columns, the others raise no doubt.
        self._is_sure = bool(options.cards)
        # A lone number under Hand may be a count or the hole, if one of these has another.
        self._scores = [n for n in self._headed[1:] if headings[n].role in ("score", "unknown")]

    def describe(self) -> str:
        read = self.cards + self.name + self._expect
        parts = {
            "reading the hands from": self.cards,
            "the names from": self.name,
            "not read:": [column for column in self._headed if column not in read],
        }
        return "; ".join(
            f"{part} {listing(self.headings[column].title(column) for column in columns)}"
            for part, columns in parts.items()
            if columns
        )

    def records(self, line: int, row: Sequence[str]) -> list[Record]:
        cells = [*row, *[""] * (len(self.headings) - len(row))]
        record = Record(line, None, "")
        if is_number(" ".join(row)) and not any(cells[n] for n in self.cards + self.name):
            return []  # a sum with no label
        try:
            for column in self.name:
                record = Record(line, check_printable(" ".join(cells[column].split())) or None, "")
            if (
                self._is_a_hand
                and self.cards == self._headed[-1:]
                and any(row[self.cards[0] + 1 :])
            ):
                # In a last column of hands, each card may have a cell of its own.
                return [record._replace(cards=",".join(map(plain_number, row[self.cards[0] :])))]
            if not self._is_sure:
                self._check(row, cells)
            if not self.cards:
                return [self._player(line, column, cells) for column in self._headed]
            for column in self._expect:
                with within(self.headings[column].text):
                    record = record._replace(expected=read_number(cells[column]))
            return [record._replace(cards=self._hand(cells))]
        except GolfError as error:
            return [record._replace(error=error)]

    def _player(self, line: int, column: int, cells: list[str]) -> Record:
        name = name_in(self.headings[column].text)
        return Record(line, name, plain_number(cells[column]), heads_a_column=True)

    def _check(self, row: Sequence[str], cells: list[str]) -> None:
        known = (0, *self.name, *self.cards, *self._headed)
        if stray := "".join([cell for column, cell in enumerate(row) if column not in known]):
            raise GolfError(
                f"{quoted(stray)} is under no heading",
                "head that column, or put quotes round a cell that holds the table's separator",
            )
        last = self.headings[-1]
        if len(row) < len(cells) and self._grid.loose and last.role in ("score", "total"):
            raise GolfError(
                f"this row is short, so its last cell could be a card or its {last.text}",
                "leave an empty cell for each one that is missing",
            )
        numbers = [cells[n] for n in self.cards + self._scores if is_number(cells[n])]
        is_a_count = self._is_a_hand and is_number(cells[self.cards[0]])
        if is_a_count and len(set(map(plain_number, numbers))) > 1:
            titles = listing((self.headings[n].text for n in self.cards + self._scores), "or")
            raise UnclearColumnsError(f"the hand could be in {titles}", "keep one of them")

    def _hand(self, cells: list[str]) -> str | Groups:
        grid, (groups, meant_as, is_guess) = self._grid, self.lie
        if len(self.cards) == 1:
            text = without_comment(cells[self.cards[0]]).strip()
            # Under Hand, 5,1 is two cards. Under Score, it is a fraction.
            if is_number(text) and not self._is_a_hand:
                return str(read_number(text))
            return text.removesuffix(".0")
        # An empty cell is as many empty spots as a cell holds.
        gap = [] if grid.loose else [GAP.rank] * max(len(words_in(cells[n])) for n in self.cards)
        words = [
            [word for n in group for word in words_in(plain_number(cells[n])) or gap]
            for group in groups
        ]
        if grid.loose or (max(map(len, words)) <= 1 and len(words) != grid.rows):
            return Groups([[word for group in words for word in group]], None, unsure=is_guess)
        return Groups(words, meant_as)
