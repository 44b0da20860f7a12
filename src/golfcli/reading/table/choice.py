"""The one chooser of columns: which is the name, and which hold the hand."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcli.errors import GolfError, ScorecardError, UnclearColumnsError
from golfcli.notation.lookalikes import is_name
from golfcli.notation.runs import card_counts
from golfcli.notation.split import words_in
from golfcli.notes import Note, doubt
from golfcli.reading.record import ReadOptions
from golfcli.reading.table.arrangement import Arrangement, arrangement, flat
from golfcli.reading.table.columns import HeadedTable
from golfcli.reading.vocabulary import MORE_CARDS, OTHER_CARDS, Role, counts_up, read_heading
from golfcli.text.numbers import is_number


class ChosenColumns(NamedTuple):
    table: HeadedTable
    cards: Arrangement
    is_whole: bool = False  # one cell holds the whole hand, in any notation
    rivals: Sequence[int] = ()  # other columns that could be that cell, and so must agree with it
    name: int | None = None
    expect: int | None = None
    doubt: Note | None = None  # why other columns might have been meant

    def describe(self) -> str:
        parts = [f"reading the hands from {self.table.titles(self.cards.columns)}"]
        if self.name is not None:
            parts.append(f"the names from {self.table.titles([self.name])}")
        read = {*self.cards.columns, *self.rivals, self.name, self.expect}
        if unread := [column for column in self.table.columns if column not in read]:
            parts.append(f"not read: {self.table.titles(unread)}")
        return "; ".join(parts)


def unclear(problem: str) -> GolfError:
    return UnclearColumnsError(problem, "head the column of hands Hand, and that of names Player")


def choose_columns(table: HeadedTable, options: ReadOptions) -> ChosenColumns:
    name, expect = table.one_named(options.name), table.one_named(options.expect)
    chosen = [column for item in options.cards for column in table.named(item)]
    named = [column for column in (*chosen, name, expect) if column is not None]
    if len(set(named)) < len(named):
        raise GolfError("a column is named twice", "name each column once")
    free = [column for column in table.columns if column not in named]
    if name is None:
        name = table.name_column(free, options.players)
    chooser = _Chooser(table, options, [column for column in free if column != name], name)
    choice = chooser.as_named(chosen) if chosen else chooser.by_structure()
    if name is None and options.is_hole:
        name = table.column_of_words([n for n in free if n not in choice.cards.columns])
    return choice._replace(name=name, expect=expect)


class _Chooser:
    """Finds the hand among the `free` columns, by their headings and the table's first row."""

    def __init__(
        self, table: HeadedTable, options: ReadOptions, free: list[int], name: int | None
    ) -> None:
        self.table, self.options, self.free, self.has_names = table, options, free, name is not None
        self.headings, self.grid = table.headings, options.rules.grid
        self.first = table.rows[0] if table.rows else ["" for _ in table.headings]

    def having(self, *roles: Role) -> list[int]:
        return [column for column in self.table.having(*roles) if column in self.free]

    def whole(self, column: int, *rivals: int) -> ChosenColumns:
        return ChosenColumns(self.table, flat([column]), is_whole=True, rivals=rivals)

    def spread(self, columns: list[int]) -> ChosenColumns:
        """A hand that lies in several columns."""
        cards = arrangement(columns, self.headings)
        is_one_card_each = len(cards.groups) == self.grid.cells != self.grid.columns
        if cards.meant_as == "columns" and is_one_card_each:  # as a spreadsheet heads any columns
            cards = cards._replace(meant_as=None)
        elif cards.meant_as and is_one_card_each and self.grid.columns > 1:
            cards = flat(columns)._replace(is_guess=True)  # too many to be rows
        return ChosenColumns(self.table, cards)

    def as_named(self, chosen: list[int]) -> ChosenColumns:
        if len(chosen) == 1:
            return self.whole(chosen[0])
        choice = self.spread(chosen)
        if choice.cards.meant_as or len(choice.cards.groups) < len(chosen):
            return choice
        return ChosenColumns(self.table, flat(chosen))  # in the order in which they were named

    def by_structure(self) -> ChosenColumns:
        places, cards, hands = self.having("place"), self.having("card"), self.having("hand")
        if self.grid.loose:  # where "Column 1" is only what a spreadsheet calls a column
            places = [
                n for n in places if not self.headings[n].phrase.startswith(("col ", "column "))
            ]
        is_a_lone_card = len(cards) == 1 and not hands
        is_part_of_a_grid = self.grid.fixed and 0 < len(cards) < self.grid.cells and not hands
        if is_part_of_a_grid and (series := self.one_series(self.having("unknown", "card"))):
            return self.filling(series) or self.headed(cards)  # C1 among A1 to C2
        if len(places) > 1 or len(cards) > 1 or is_a_lone_card:
            choice = self.headed(places if len(places) > 1 else cards)
        elif hands:
            choice = self.hand(hands)
        else:
            return self.unheaded()
        if not self.grid.fixed:
            self.check_no_cards_left(choice)
        return choice

    def headed(self, columns: list[int]) -> ChosenColumns:
        """The hand in columns that are headed as its cards, its rows or its spots."""
        choice = self.spread(columns)
        groups = choice.cards.groups
        if self.headings[columns[0]].role == "place":
            if choice.cards.is_guess:
                raise unclear(f"{self.table.titles(columns)} do not make one grid")
            return choice
        stems = {self.headings[n].words[:-1] for n in columns if self.headings[n].words[1:]}
        stems = {stem for stem in stems if not stem[0].isdecimal()}
        is_a_grid = self.grid.fixed and len(columns) == self.grid.cells
        if len(stems) > 1 or (len(groups) < len(columns) and not is_a_grid):
            raise unclear(f"{self.table.titles(columns)} look like more than one hand")
        return choice._replace(cards=choice.cards._replace(is_guess=False))

    def check_no_cards_left(self, choice: ChosenColumns) -> None:
        """Refuse a column that may hold more cards, where no count would show their loss."""
        left = [
            column
            for column in self.having("unknown", "card", "place", "hand")
            if column not in (*choice.cards.columns, *choice.rivals)
            and MORE_CARDS & set(self.headings[column].words)
            and not OTHER_CARDS & set(self.headings[column].words)
        ]
        if left:
            raise unclear(
                f"it is not clear whether {self.table.titles(left, 'or')} is part of the hand"
            )

    def hand(self, columns: list[int]) -> ChosenColumns:
        """The column of whole hands. "Hand" often numbers the deal, and "Cards" counts them."""
        holding = [n for n in columns if self.first[n] and not is_number(self.first[n])] or columns
        holding = [n for n in holding if len(self.headings[n].words) == 1] or holding
        column = holding[0]
        spills = len(self.first) > len(self.headings) and column == len(self.headings) - 1
        if not is_number(self.first[column]) or spills:
            return self.whole(*holding)
        if sum(is_number(self.first[n]) for n in self.free) > 2 and not self.has_names:
            raise ScorecardError()  # Hand,Ann,Bob
        is_surely_cards = self.headings[column].phrase in ("layout", "entry")
        totals = [
            n
            for n in self.having("score", "total")
            if self.first[n] not in ("", self.first[column])
        ]
        if totals and not is_surely_cards:  # Hand,Player,Score
            raise unclear(f"{self.table.titles([column, *totals], 'or')} could be the hand")
        return self.whole(*holding)

    def unheaded(self) -> ChosenColumns:
        """The hand, where no heading speaks of cards."""
        holes = [n for n in self.having("hole") if any(map(str.isdecimal, self.headings[n].words))]
        totals = self.having("score", "total")
        unknown = self.having("unknown", "number", "place", "card")
        if len(holes) > 1 or self.is_a_scorecard(unknown):
            raise ScorecardError()
        phrases = [self.headings[n].phrase for n in unknown]
        if counts_up(phrases) and phrases[0] == "0":
            return ChosenColumns(self.table, flat(unknown))  # as pandas heads its columns
        if choice := self.filling(unknown):
            return choice
        figures = holes or totals  # of Player,Hole 3,Total, the hand is under Hole 3
        has_cards = any(len(words_in(self.first[column])) > 2 for column in unknown)
        if figures and not has_cards:
            is_a_layout = holes and len(words_in(self.first[holes[0]])) > 1
            if self.options.is_hole or is_a_layout:
                return self.whole(*figures)
        candidates = self.table.titles(unknown or self.table.columns, "or")
        raise unclear(f"no heading says which columns are the cards: {candidates}")

    def is_a_scorecard(self, unknown: list[int]) -> bool:
        """Whether the table is numbers, with holes along one side and players along the other."""
        if not all(is_number(self.first[n] or "0") for n in unknown):
            return False
        phrases = [self.headings[n].phrase for n in unknown]
        if counts_up(phrases):  # Player,1,2,3
            return phrases[0] == "1"
        corner = self.headings[0] if self.headings[0].words else read_heading(self.first[0])
        by_hole = corner.role in ("hole", "game", "date") or corner.phrase in ("#", "1")
        return by_hole and not self.has_names and len(unknown) > 1

    def one_series(self, columns: list[int]) -> list[int] | None:
        """The one run of these columns that has a heading for each spot, in a pattern."""
        size = self.grid.cells
        runs = [columns[start : start + size] for start in range(len(columns) - size + 1)]
        series = [run for run in runs if not arrangement(run, self.headings).is_guess]
        return series[0] if len(series) == 1 else None

    def filling(self, unknown: list[int]) -> ChosenColumns | None:
        """Columns under unknown headings, if their cells fill a fixed grid exactly."""
        grid, rules = self.grid, self.options.rules
        may_be_names = unknown[:1] == [0] and not self.has_names and len(unknown) != grid.cells
        if may_be_names and is_name(self.first[0], rules):
            unknown = unknown[1:]
        unknown = self.one_series(unknown) or unknown
        is_one_too_many = may_be_names and unknown[:1] == [0] and len(unknown) == grid.cells + 1
        if is_one_too_many and (choice := self.filling(unknown[1:])):
            reading = f"{self.table.titles([0])} is read as the names, and not as a card"
            return choice._replace(doubt=doubt(reading, settled_by="card columns"))
        words = [word for column in unknown for word in words_in(self.first[column])]
        if not grid.fixed or self.options.is_total(" ".join(words)):
            return None
        are_numbers = all(is_number(word) for word in words)
        if len(unknown) == len(words) == grid.columns > 1 and not are_numbers:
            # These are the grid's own columns, with a row a line.
            return ChosenColumns(self.table, flat(unknown))
        if len(unknown) != grid.cells and grid.cells not in card_counts(words, rules):
            return None
        if len(unknown) == 1:
            return self.whole(unknown[0])
        choice = self.spread(unknown)
        groups = len(choice.cards.groups)
        if groups == grid.cells or choice.cards.meant_as:
            return choice
        # On a square grid, sizes cannot tell rows from columns. Only headings that could also be
        # one series, such as p11 to p33, have a reading to fall back on.
        stems = {self.headings[n].words[:-1] for n in unknown}
        if grid.rows == grid.columns and (len(stems) > 1 or groups == len(unknown)):
            return None
        return choice if groups in (grid.rows, grid.columns) else None
