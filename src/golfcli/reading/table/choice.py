"""Which columns hold the cards, going by the headings and the first row."""

import re
from collections.abc import Sequence

from golfcli.errors import GolfError, ScorecardError, UnclearColumnsError
from golfcli.notation.lookalikes import card_share
from golfcli.notation.runs import card_counts
from golfcli.notation.split import words_in
from golfcli.questions import Choice, Question, answer_to, ask
from golfcli.reading.headings import Heading, Role, counts_up, name_column
from golfcli.reading.record import ReadOptions
from golfcli.reading.table.columns import Columns
from golfcli.text.english import listing, quoted, suggest
from golfcli.text.normalise import folded
from golfcli.text.numbers import is_number, plain_number


def choose_columns(headings: list[Heading], row: Sequence[str], options: ReadOptions) -> Columns:
    if answer := answer_to("cards"):
        options = options._replace(cards=answer.split(","))
    table = _Table(headings, row, options)
    cards = table.named(options.cards) or table.cards()
    name = [column for column in table.name if column not in cards]
    expect = table.named(list(filter(None, [options.expect])))[:1]
    return Columns(headings, cards, name, expect, options)


class _Table:
    def __init__(self, headings: list[Heading], row: Sequence[str], options: ReadOptions) -> None:
        self._headings, self._options, self._rules = headings, options, options.rules
        self._row = [*map(plain_number, row), *[""] * len(headings)]
        self._holes = [n for n, heading in enumerate(headings) if heading.hole_number is not None]
        others = sorted(self._having("unknown", "blank", "card") + self._holes)
        words = list(filter(self._holds_words, others))
        named = self.named(list(filter(None, [options.name])))
        self.name = (named + name_column(headings) + words)[:1]
        index = [0] if 0 in self._having("blank") else []  # which a program writes first
        self._rest = [column for column in others if column not in self.name + words + index]

    def _having(self, *roles: Role) -> list[int]:
        return [column for column, heading in enumerate(self._headings) if heading.role in roles]

    def _holds_words(self, column: int) -> bool:
        cell = self._row[column]
        return cell[:1].isalpha() and card_share(cell, self._rules) <= 1 / 2

    def named(self, names: Sequence[str]) -> list[int]:
        """The columns that the user has named: by heading, by number, or as a range."""
        texts = [heading.text for heading in self._headings]
        columns: list[int] = []
        for name in names:
            found = [column for column, text in enumerate(texts) if folded(text) == folded(name)]
            if not found and (span := re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", name)):
                found = list(range(int(span[1]) - 1, int(span[2] or span[1])))
            if not found or not 0 <= found[0] <= found[-1] < len(texts):
                choices = list(filter(None, texts))
                hint = suggest(name, choices, f"give a heading, or a number from 1 to {len(texts)}")
                raise GolfError(f"there is no column {quoted(name)}", hint)
            columns += found
        return list(dict.fromkeys(columns))

    def cards(self) -> list[int]:
        """None at all, where each column is a player's hand in a hole."""
        sources = self._headed_as_cards()
        if self._options.is_hole and not (sources or name_column(self._headings) or self._scores()):
            return []
        sources = sources or self._filling_the_grid() or self._scores()
        if len(sources) > 1:
            return self._asked(sources, "several columns could hold the cards")
        if not sources:
            problem = "no heading says which columns are the cards"
            if not self._rest or self._rules.grid.fixed:
                raise UnclearColumnsError(problem, "head the column of hands Hand")
            return self._asked([self._rest], problem)
        if unread := [column for column in self._unread() if column not in sources[0]]:
            return self._asked(sources, f"{self._titles(unread)} would not be read")
        return sources[0]

    def _headed_as_cards(self) -> list[list[int]]:
        hands, cards = self._having("hand"), self._having("card")
        if counts_up([self._headings[column].text for column in self._holes], start=0):
            cards = self._holes
        is_enough = self._fill_a_grid(cards) if self._rules.grid.fixed else len(cards) > 1
        whole = [[column] for column in hands if not is_number(self._row[column])]
        if is_enough:
            return [*whole, cards]
        # A lone number under Hand is the hole's, or a count, unless nothing else could be the hand.
        return whole or [[column] for column in hands]

    def _fill_a_grid(self, columns: list[int]) -> bool:
        cells = self._rules.grid.cells
        words = [word for column in columns for word in words_in(self._row[column])]
        return len(columns) == cells or cells in card_counts(words, self._rules)

    def _filling_the_grid(self) -> list[list[int]]:
        """The columns with no other meaning, if they hold just a grid's worth of cards."""
        columns = [column for column in self._rest if self._row[column]]
        is_by_hole = len(self._holes) > 1 or (self._having("hole") and not self.name)
        if is_by_hole and all(is_number(self._row[column]) for column in columns):
            raise ScorecardError
        return [columns] if self._fill_a_grid(columns) and not self._rules.grid.loose else []

    def _scores(self) -> list[list[int]]:
        """In a hole, a number will do for a hand."""
        if not (self._options.is_hole and self.name):
            return []
        return [
            [column] for column in self._having("score") or self._holes or self._having("total")
        ]

    def _unread(self) -> list[int]:
        """The columns that may belong in a hand or its score, where no count would show it."""
        extras = [n for n, heading in enumerate(self._headings) if heading.has_word_for("extra")]
        if self._options.is_hole:
            figures = [n for n in self._having("unknown") if is_number(self._row[n])]
            return extras + list(filter(None, figures))  # since the first may number the rows
        return [] if self._rules.grid.fixed else extras

    def _titles(self, columns: list[int]) -> str:
        return listing(self._headings[column].title(column) for column in columns)

    def _asked(self, sources: list[list[int]], problem: str) -> list[int]:
        choices = [
            Choice(",".join(str(n + 1) for n in columns), f"the cards in {self._titles(columns)}")
            for columns in sources
        ]
        return self.named(ask(Question(problem, choices, "cards")).split(","))
