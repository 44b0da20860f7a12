"""A table's rows, as records. The table keeps its header to the end."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from operator import itemgetter

from golfcli import limits
from golfcli.errors import GolfError, within
from golfcli.notation.parse import split_named
from golfcli.notation.split import Groups, split_groups, split_label, words_in
from golfcli.reading.lines import LineSource
from golfcli.reading.record import PLAIN_NAME, Found, Gathering, Note, Record, Wanted, clean_name
from golfcli.reading.table.cells import TableRow, clean_cell, plain_cell, read_rows
from golfcli.reading.table.choice import Columns, choose_columns, describe
from golfcli.reading.titles import is_footer
from golfcli.reading.vocabulary import is_known, read_heading
from golfcli.rules.model import Grid
from golfcli.text.english import quoted
from golfcli.text.normalise import is_integer, read_integer

_TRAILING_COMMENT = re.compile(r"(?<=\S) +#(?: .*)?$", re.MULTILINE)
_OWN_HEADINGS = ["line", "label", "layout", "error"]


def read_table(
    lines: LineSource, mark: str, wanted: Wanted, *, headed: bool = True
) -> Iterator[Found]:
    rows = read_rows(lines, mark)
    header = next(filter(None, rows))
    if header.error:
        raise header.error
    broken: list[TableRow] = []
    first = next(filter(None, rows), None) if headed else header
    while first and first.error and len(broken) < limits.ROW_LINES:
        broken.append(first)
        first = next(filter(None, rows), None)
    sample = list(map(plain_cell, first.cells if first else ()))
    texts = _heading_texts(header.cells) if headed else [""] * len(header.cells)
    with within(f"line {header.line}"):
        columns = choose_columns(list(map(read_heading, texts)), sample, wanted)
    yield Note(describe(columns), header.line)
    reader = _RowReader(columns, wanted, header.cells if headed else [])
    found = reader.read(chain(broken, [first], [None] * (not lines.waiting), rows))
    grid = wanted.rules.grid
    spans_a_row = len(columns.cards) == len(columns.groups) == grid.columns < grid.cells
    yield from (
        _gathered(found, grid)
        if grid.fixed and spans_a_row and columns.meant_as != "rows"
        else found
    )


def _gathered(found: Iterable[Found], grid: Grid) -> Iterator[Found]:
    """Join the rows of a grid that is laid out a card a cell, with its name on the first."""
    first = Record(0, None, "")
    rows: list[list[str]] = []
    for item in found:
        row = []
        if isinstance(item, Record) and isinstance(item.cards, Groups):
            row = item.cards.flat if list(map(len, item.cards.words)) == [1] * grid.columns else []
        if rows and not (row and isinstance(item, Record) and item.label in (None, first.label)):
            yield first._replace(cards=Groups(rows, "rows"))
            rows = []
        if row and isinstance(item, Record):
            first, rows = first if rows else item, [*rows, row]
        else:
            yield item
        if len(rows) == grid.rows:
            yield first._replace(cards=Groups(rows, "rows"))
            rows = []
    if rows:
        yield first._replace(cards=Groups(rows, "rows"))


def _heading_texts(cells: list[str]) -> list[str]:
    texts = [" ".join(clean_cell(cell).split()) for cell in cells]
    while len(texts) > 1 and not texts[-1]:
        texts.pop()
    if not is_known(texts[-1]) and is_known(bare := _TRAILING_COMMENT.sub("", texts[-1])):
        texts[-1] = bare
    return texts


class _RowReader:
    def __init__(self, columns: Columns, wanted: Wanted, header: list[str]) -> None:
        self._columns, self._wanted, self._header = columns, wanted, header
        self._grid = wanted.rules.grid
        self._width = len(columns.headings)
        self._cards = columns.cards
        words = [heading.words for heading in columns.headings]
        # golf's own CSV echoes what it could not read, and that must not now pass for a hand.
        self._error = words.index("error") if words[:3] + words[4:] == _OWN_HEADINGS else None

    def read(self, rows: Iterable[TableRow | None]) -> Iterator[Found]:
        columns, run, cells_in_grid = self._columns, Gathering(), self._grid.cells
        is_flat = columns.meant_as is None and len(columns.groups) in (1, cells_in_grid)
        are_cards = self._wanted.plain_words.issuperset
        pick, name, is_plain_name = itemgetter(*self._cards), columns.name, PLAIN_NAME.fullmatch
        width = self._width if is_flat and self._error is None else None
        one_cell = len(self._cards) == 1
        for row in rows:
            if row and len(cells := row.cells) == width and not row.error:
                words = pick(cells).split(" ") if one_cell else pick(cells)
                label = None if name is None else cells[name]
                named = label is None or is_plain_name(label) or label.isdigit()
                if named and len(words) == cells_in_grid and are_cards(words):
                    run.add(row.line, label, words)
                    continue
            yield from run.finish()
            if row:
                yield self._record(row)
        yield from run.finish()

    def _record(self, row: TableRow) -> Record | Note:
        if row.error:
            return Record(row.line, None, "".join(row.cells), row.error)
        if row.cells == self._header:
            return Note("the header is repeated, and skipped", row.line)
        columns, name = self._columns, None
        cells = self._without_comment(list(map(plain_cell, row.cells)))
        padded = cells + [""] * (self._width - len(cells))
        text = " ".join(padded[place] for place in self._cards)
        try:
            if len(cells) == 1 < self._width and self._is_a_grid(cells[0]):
                return Record(row.line, *split_named(cells[0], self._wanted.rules))
            name = None if columns.name is None else clean_name(padded[columns.name])
            if self._error is not None and (saved := padded[self._error]):
                raise GolfError(f"this row is a saved error: {saved}", "correct the layout")
            if not (name or text.strip() or any(cells[self._width :])):
                return Note("this row has no name and no cards, and is skipped", row.line)
            self._check_row(cells)
            if name and is_footer(name) and is_integer(text):
                raise GolfError(f"{quoted(name)} does not look like a player", "delete that row")
            cards = self._cards_in(padded)
            if isinstance(cards, str) and not name:
                name, cards = split_named(cards, self._wanted.rules)
            return Record(row.line, name, cards, None, self._expected(padded))
        except GolfError as error:
            return Record(row.line, name, text, error)

    def _is_a_grid(self, line: str) -> bool:
        """Whether a row with no separator in it is a whole fixed grid, and so is plain."""
        whole = len(words_in(split_label(line)[1])) == self._grid.cells
        return self._grid.fixed and whole and not self._wanted.expect

    def _without_comment(self, cells: list[str]) -> list[str]:
        """A comment follows the cards in the last cell, and may itself hold the table's mark."""
        for place in range(min(self._width, len(cells)) - 1, len(cells)):
            holds_cards = min(place, self._width - 1) in self._cards
            if holds_cards and _TRAILING_COMMENT.search(cells[place]):
                return [*cells[:place], _TRAILING_COMMENT.sub("", cells[place])]
        return cells

    def _check_row(self, cells: list[str]) -> None:
        """Refuse a row in which a card might have been lost, or a number taken for one."""
        columns = self._columns
        if any(cells[self._width :]) and not self._spills(cells):
            raise GolfError(
                "this row has a value under no heading",
                "head that column, or put quotes round a cell that holds the table's separator",
            )
        if self._grid.fixed or self._wanted.cards:
            return
        for place, heading in enumerate(columns.headings):
            if heading.role == "blank" and place != columns.name and any(cells[place : place + 1]):
                raise GolfError(f"column {place + 1} has a value under no heading", "head it")
            is_missing = heading.role == "total" and place >= len(cells) and not columns.whole
            if is_missing and place > max(self._cards):
                raise GolfError(
                    f"this row is short, so its last number could be a card or the {heading.text}",
                    "give every row a cell under each heading, even an empty one",
                )

    def _spills(self, cells: list[str]) -> bool:
        """Whether the cells past the header are more of the last column's cards."""
        last = self._width - 1
        if not (self._columns.whole and self._cards == [last]):
            return False
        if self._wanted.totals and self._columns.headings[last].role != "hand":
            return False
        return self._grid.fixed or all(len(words_in(cell)) <= 1 for cell in cells[last:])

    def _cards_in(self, cells: list[str]) -> str | Groups:
        columns = self._columns
        if columns.whole:
            spilled = cells[self._width :]
            return ";".join([cells[self._cards[0]], *spilled]).rstrip(";")
        groups = [[split_groups(cells[n]).flat for n in group] for group in columns.groups]
        if self._grid.removable:
            groups = self._without_removed(groups)
        elif self._grid.fixed and columns.meant_as and not all(map(all, groups)):
            raise GolfError("a cell that should hold cards is empty", "fill it")
        words = [[word for cell in group for word in cell] for group in groups]
        while words and not words[-1]:
            words.pop()
        return Groups(words or [[]], columns.meant_as)

    def _without_removed(self, groups: list[list[list[str]]]) -> list[list[list[str]]]:
        """Leave out the columns of a shrinking grid whose cells are empty."""
        if self._columns.meant_as == "columns":
            kept = [group for group in groups if any(group)]
            if any(len(cell) != self._grid.rows for [cell] in kept if len(kept) > 1):
                raise GolfError(
                    f"each column of the grid needs {self._grid.rows} cards",
                    "put a whole column in each cell, or leave the cell empty",
                )
            return kept
        if self._columns.meant_as == "rows":
            columns = [column for column in zip(*groups, strict=True) if any(column)]
            if not all(map(all, columns)):
                raise GolfError("a column is only partly empty", "fill it, or empty all of it")
            return [list(row) for row in zip(*columns, strict=True)]
        return groups

    def _expected(self, cells: list[str]) -> int | None:
        if (place := self._columns.expect) is None:
            return None
        with within(self._columns.headings[place].text or "the expected total"):
            return read_integer(plain_cell(_TRAILING_COMMENT.sub("", cells[place])))
