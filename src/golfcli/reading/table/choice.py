"""Choosing a table's columns: which is the name, which are the cards, and how those lie."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from golfcli.cards.layout import Order
from golfcli.errors import GolfError, ScorecardError, UnclearColumnsError
from golfcli.notation.runs import card_counts
from golfcli.notation.split import words_in
from golfcli.reading.record import Wanted
from golfcli.reading.titles import card_share, is_name
from golfcli.reading.vocabulary import NAME_HEADINGS, Heading, counts_up, read_heading
from golfcli.text.english import listing, quoted, suggest
from golfcli.text.normalise import folded, is_integer

# A first column under any other heading is taken for the names.
_NEVER_NAMES = re.compile(r"total|score|points|notes?|comments?|hole|round|game|date|#")
_COUNTS_HOLES = re.compile(r"(?:hole|round|rnd|hand|deal|game|date|#)s?(?: (?:\d+|#|no|number))?")


class Columns(NamedTuple):
    headings: list[Heading]
    groups: list[list[int]]  # the card columns, as they make rows, columns or a flat list
    meant_as: Order | None = None
    whole: bool = False  # one cell holds the whole hand, in any notation
    name: int | None = None
    expect: int | None = None

    @property
    def cards(self) -> list[int]:
        return [place for group in self.groups for place in group]


def _unclear(problem: str) -> GolfError:
    return UnclearColumnsError(problem, "head the column of hands Hand, and that of names Player")


def _titles(headings: Sequence[Heading], places: Iterable[int], last: str = "and") -> str:
    return listing((headings[n].text or f"column {n + 1}" for n in places), last)


def describe(columns: Columns) -> str:
    headings = columns.headings
    parts = [f"reading the hands from {_titles(headings, columns.cards)}"]
    if columns.name is not None:
        parts.append(f"the names from {_titles(headings, [columns.name])}")
    read = {*columns.cards, columns.name, columns.expect}
    if unread := [n for n in range(len(headings)) if n not in read]:
        parts.append(f"not read: {_titles(headings, unread)}")
    return "; ".join(parts)


def find_columns(wanted: str, headings: Sequence[Heading]) -> list[int]:
    """The columns that a heading, a number or a range such as 2-5 means."""
    if found := [n for n, heading in enumerate(headings) if folded(heading.text) == folded(wanted)]:
        return found
    if span := re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", wanted.strip()):
        first, last = int(span[1]), int(span[2] or span[1])
        if 1 <= first <= last <= len(headings):
            return list(range(first - 1, last))
    every = f"the columns are {_titles(headings, range(len(headings)))}"
    texts = [heading.text for heading in headings]
    raise GolfError(f"there is no column {quoted(wanted)}", suggest(wanted, texts, every))


def _one_column(wanted: str | None, headings: Sequence[Heading]) -> int | None:
    found = find_columns(wanted, headings) if wanted else [None]
    if len(found) > 1:
        raise GolfError(f"several columns answer to {quoted(str(wanted))}", "give its number")
    return found[0]


def choose_columns(headings: list[Heading], first: list[str], wanted: Wanted) -> Columns:
    """`first` is the first row, which shows what the columns hold."""
    name, expect = _one_column(wanted.name, headings), _one_column(wanted.expect, headings)
    chosen = [place for item in wanted.cards for place in find_columns(item, headings)]
    if len({*chosen, name, expect} - {None}) < len(chosen) + bool(wanted.name) + bool(
        wanted.expect
    ):
        raise GolfError("a column is named twice", "name each column once")
    if name is None:
        words = {h.words: n for n, h in reversed(list(enumerate(headings))) if n not in chosen}
        name = next((words[word] for word in NAME_HEADINGS if word in words), None)
    table = _Table(headings, [*first, *[""] * len(headings)], wanted, name, expect)
    columns = table.as_chosen(chosen) if chosen else table.as_headed()
    if name is None and 0 not in (*columns.cards, expect):
        name = None if _NEVER_NAMES.fullmatch(headings[0].words) else 0
    return columns._replace(name=name, expect=expect)


class _Table:
    def __init__(
        self, headings: list[Heading], first: list[str], wanted: Wanted, *taken: int | None
    ) -> None:
        self.headings, self.first, self.wanted = headings, first, wanted
        self.grid = wanted.rules.grid
        self.has_names = taken[0] is not None
        self.open = [n for n in range(len(headings)) if n not in taken]

    def having(self, *roles: str) -> list[int]:
        return [n for n in self.open if self.headings[n].role in roles]

    def titles(self, places: Iterable[int], last: str = "and") -> str:
        return _titles(self.headings, places, last)

    def whole(self, place: int) -> Columns:
        return Columns(self.headings, [[place]], whole=True)

    def flat(self, places: Iterable[int]) -> Columns:
        return Columns(self.headings, [[place] for place in places])

    def as_chosen(self, chosen: list[int]) -> Columns:
        if len(chosen) == 1:
            return self.whole(chosen[0])
        if all(self.headings[n].role == "place" for n in chosen):
            return self.placed(chosen)
        return self.flat(chosen)

    def as_headed(self) -> Columns:
        places, cards, hands = map(self.having, ("place", "card", "hand"))
        if self.grid.loose:  # where "Column 1" is only what a spreadsheet calls a column
            places = [n for n in places if not re.fullmatch(r"col\w* \d+", self.headings[n].words)]
        if len(places) > 1 and len(cards) > 1:
            raise _unclear(f"{self.titles(places + cards)} cannot all be one hand")
        if len(places) > 1:
            columns = self.placed(places)
        elif len(cards) > 1 or (cards and not hands and self.headings[cards[0]].words != "1"):
            columns = self.series(cards)
        elif hands:
            columns = self.hand(hands)
        else:
            return self.unheaded()
        if not self.grid.fixed:
            self.check_no_cards_left(columns)
        return columns

    def check_no_cards_left(self, columns: Columns) -> None:
        """No count would show that a hand which varies in size had lost some."""
        left = [
            n
            for n in self.having("unknown", "card", "place", "hand")
            if n not in columns.cards
            and re.search(r"\b(?:cards?|extra|penalty)\b", self.headings[n].words)
        ]
        if left:
            raise _unclear(f"it is not clear whether {self.titles(left, 'or')} is part of the hand")

    def series(self, places: list[int]) -> Columns:
        numbered = [self.headings[n] for n in places if self.headings[n].words != "card"]
        stems = {heading.stem for heading in numbered if not heading.words[0].isdigit()}
        if len(stems) > 1 or len({heading.free for heading in numbered}) < len(numbered):
            raise _unclear(f"{self.titles(places)} look like more than one hand")
        return self.flat(sorted(places, key=lambda n: self.headings[n].free))

    def placed(self, places: list[int]) -> Columns:
        headings = [self.headings[n] for n in places]
        down = any(h.row is not None and h.column is None for h in headings)
        spots = any(
            (h.row is not None) + (h.column is not None) + len(h.free) > 1 for h in headings
        )
        at = {n: _coordinates(h, down, spots) for n, h in zip(places, headings, strict=True)}
        rows, columns = (sorted({spot[i] for spot in at.values()}, key=_sorted) for i in (0, 1))
        ragged = any(None in line and len(line) > 1 for line in (rows, columns))
        if ragged or not len(set(at.values())) == len(at) == len(rows) * len(columns):
            raise _unclear(f"{self.titles(places)} do not make one grid")
        place_of = {spot: n for n, spot in at.items()}
        if rows != [None]:
            groups = [[place_of[row, column] for column in columns] for row in rows]
            return Columns(self.headings, groups, "rows")
        in_order = self.flat(place_of[None, column] for column in columns)
        is_flat = len(columns) == self.grid.cells != self.grid.columns
        return in_order if is_flat else in_order._replace(meant_as="columns")

    def hand(self, places: list[int]) -> Columns:
        """The one column of whole hands. "Hand" often numbers the deal, and "Cards" counts them."""
        holding = [n for n in places if not is_integer(self.first[n])] or places
        if len(holding) > 1:
            raise _unclear(f"{self.titles(holding)} could each be the hand")
        [place] = holding
        cell = self.first[place]
        spills = place == len(self.headings) - 1 and any(self.first[place + 1 :])
        if (
            is_integer(cell)
            and not spills
            and self.headings[place].words not in ("layout", "entry")
        ):
            rivals = [n for n in self.open if n != place and is_integer(self.first[n])]
            if len(rivals) > 1 and not self.has_names:
                raise self.scorecard()
            totals = [n for n in self.having("total") if self.first[n] not in ("", cell)]
            if totals:
                raise _unclear(f"{self.titles([place, *totals], 'or')} could be the hand")
        return self.whole(place)

    def scorecard(self) -> GolfError:
        return ScorecardError()

    def unheaded(self) -> Columns:
        """No heading speaks of cards."""
        holes, totals = self.having("hole"), self.having("total")
        if len(holes) > 1:
            if any(len(words_in(self.first[n])) > 1 for n in holes):
                raise _unclear(f"there is a hand in each of {self.titles(holes)}")
            raise self.scorecard()
        unknown = self.having("unknown", "number", "place", "card")
        numbers = [n for n in unknown if self.headings[n].role == "number"]
        if counts_up([self.headings[n].words for n in numbers]) and numbers == unknown:
            if self.headings[numbers[0]].words == "0":  # as pandas heads them
                return self.flat(numbers)
            if self.all_numbers(numbers):
                raise self.scorecard()
        corner = self.headings[0].words or " ".join(read_heading(self.first[0]).words.split()[:1])
        by_hole = _COUNTS_HOLES.fullmatch(corner) or corner == "1"
        players = unknown + totals * (len(totals) > 1)
        if by_hole and not self.has_names and len(players) > 1 and self.all_numbers(players):
            raise self.scorecard()
        if columns := self.filling(unknown):
            return columns
        if holes and (self.wanted.totals or len(words_in(self.first[holes[0]])) > 1):
            totals = holes
        elif not self.wanted.totals and totals and not unknown and self.all_numbers(totals):
            raise self.scorecard() if self.having("other") else _unclear("no column holds cards")
        elif not self.wanted.totals:
            totals = []
        if len(totals) == 1 and not any(
            len(words_in(self.first[n])) > 2 and self.is_cards(n) for n in unknown
        ):
            return self.whole(totals[0])
        candidates = self.titles(unknown + totals or range(len(self.headings)), "or")
        raise _unclear(f"no heading says which columns are the cards: {candidates}")

    def all_numbers(self, places: Iterable[int]) -> bool:
        return all(is_integer(self.first[n] or "0") for n in places)

    def is_cards(self, place: int) -> bool:
        return card_share(self.first[place], self.wanted.rules) > 1 / 2

    def filling(self, unknown: list[int]) -> Columns | None:
        """Unknown headings, if they fill a fixed grid exactly and in only one way."""
        grid = self.grid
        if unknown[:1] == [0] and not self.has_names:
            is_extra = len(unknown) - 1 == grid.cells
            if is_extra or (
                len(unknown) != grid.cells and is_name(self.first[0], self.wanted.rules)
            ):
                unknown = unknown[1:]
        words = [word for n in unknown for word in words_in(self.first[n])]
        fits = len(unknown) == grid.cells or grid.cells in card_counts(words, self.wanted.rules)
        if (
            grid.fixed
            and len(unknown) == len(words) == grid.columns > 1
            and not self.all_numbers(unknown)
        ):
            return self.flat(unknown)  # the grid's own columns, with a row a line
        if not (grid.fixed and fits) or (self.wanted.totals and is_integer(" ".join(words))):
            return None
        if len(unknown) == 1:
            return self.whole(unknown[0])
        by_stem: dict[str, list[int]] = {}
        for place in unknown:
            heading = self.headings[place]
            by_stem.setdefault(heading.stem if heading.free else "", []).append(place)
        if len(by_stem) == 1 and len(unknown) == grid.cells:
            return self.flat(sorted(unknown, key=lambda n: self.headings[n].free))
        # Groups, such as A1 A2 A3 and B1 B2 B3, say which way they run only by their size.
        groups = list(by_stem.values()) if len(unknown) == grid.cells else [[n] for n in unknown]
        if grid.rows == grid.columns or len(groups) not in (grid.rows, grid.columns):
            return None
        ordered = [sorted(group, key=lambda n: self.headings[n].free) for group in groups]
        return Columns(self.headings, ordered)


def _sorted(coordinate: int | None) -> int:
    return coordinate or 0


def _coordinates(heading: Heading, down: bool, spots: bool) -> tuple[int | None, int | None]:
    """A heading's row and column, where "middle" or a bare number follows its neighbours.

    `down` says that they name their rows first, and `spots` that they name both.
    """
    row, column, free = heading.row, heading.column, list(heading.free)
    if row is None and column is None:
        first, second, *_ = *free, free[0] if spots else None
        return (first, second) if down else (second, first)
    if free:
        return (free[0], column) if row is None else (row, free[0])
    return row, column
