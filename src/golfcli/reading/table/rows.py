"""A table's rows, as records. The table keeps its header to the end."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from operator import itemgetter

from golfcli import limits
from golfcli.errors import GolfError, within
from golfcli.game.entering.names import clean_name, split_layout
from golfcli.notation.split import Groups, split_label, words_in
from golfcli.notes import Note
from golfcli.reading.lines import LineSource
from golfcli.reading.record import (
    PLAIN_NAME,
    PlainLinesBuilder,
    ReadItem,
    ReadOptions,
    Record,
)
from golfcli.reading.table.across import entries_across, has_players_across
from golfcli.reading.table.cells import MARKDOWN, TableRow, clean_cell, read_rows
from golfcli.reading.table.choice import ChosenColumns, choose_columns
from golfcli.reading.table.columns import HeadedTable
from golfcli.reading.table.hands import hand_in
from golfcli.reading.titles import is_caption, title_note
from golfcli.reading.vocabulary import Heading, read_heading
from golfcli.rules.model import Grid
from golfcli.text.english import quoted
from golfcli.text.normalise import is_integer
from golfcli.text.numbers import is_number, read_number

_TRAILING_COMMENT = re.compile(r"(?<=\S) +#(?: .*)?$", re.MULTILINE)
_NO_NAMES = (
    *("total", "score", "points", "hole", "round", "game", "date", "#"),
    *("note", "notes", "comment", "comments"),
)
_OWN_HEADINGS = ["line", "label", "layout", "total", "error"]


def read_table(
    lines: LineSource, mark: str, options: ReadOptions, *, headed: bool, under_places: bool
) -> Iterator[ReadItem]:
    """`under_places` is for a header that has a row such as ",Top,,,Bottom,," above it."""
    rows = read_rows(lines, mark)
    header = next(filter(None, rows))
    if header.error:
        raise header.error
    headings = _headings(header.cells if headed else ["" for _ in header.cells], headed)
    early = _first_rows(rows if headed else chain([header], rows), mark, options)
    sample = [_padded(row.cells, len(headings)) for row in early if row.is_sound]
    table = HeadedTable(headings, sample)
    if has_players_across(table, options):
        yield from entries_across(table, early[0].line)
        return
    with within(f"line {header.line}"):
        choice = _with_first_column_as_names(choose_columns(table, options), options)
    if under_places:
        choice = choice._replace(cards=choice.cards._replace(is_guess=True))
    yield Note(choice.describe(), header.line)
    if choice.doubt:
        yield choice.doubt._replace(line=header.line)
    pause = [] if lines.waiting else [None]
    found = _RowReader(choice, options, header.cells if headed else []).read(
        chain(early, pause, rows)
    )
    grid, cards = options.rules.grid, choice.cards
    spans_a_row = len(cards.columns) == len(cards.groups) == grid.columns < grid.cells
    if grid.fixed and spans_a_row and cards.meant_as != "rows":
        found = _grids_from_rows(found, grid)
    yield from found


def _first_rows(rows: Iterable[TableRow | None], mark: str, options: ReadOptions) -> list[TableRow]:
    """The rows that show what the columns hold: all of a hole, or else up to the first good one."""
    early: list[TableRow] = []
    for row in islice(filter(None, rows), limits.ROW_LINES):
        is_delimiter = mark == MARKDOWN and not early and set(row.cells) == {"-"}
        if is_delimiter:
            continue
        early.append(row)
        if row.is_sound and not options.is_hole:
            break
    return early


def _headings(cells: list[str], headed: bool) -> list[Heading]:
    texts = [" ".join(clean_cell(cell).split()) for cell in cells]
    while headed and len(texts) > 1 and not texts[-1]:
        texts.pop()
    return [read_heading(text) for text in texts]


def _padded(cells: list[str], width: int) -> list[str]:
    """A cell for each heading, and any further ones that are not empty."""
    cleaned = [clean_cell(cell) for cell in cells]
    while len(cleaned) > width and not cleaned[-1]:
        cleaned.pop()
    return cleaned + ["" for _ in range(width - len(cleaned))]


def _with_first_column_as_names(choice: ChosenColumns, options: ReadOptions) -> ChosenColumns:
    """With no names elsewhere, the first column labels the hands, unless it is a figure."""
    first = choice.table.headings[0]
    is_taken = 0 in (*choice.cards.columns, *choice.rivals, choice.expect)
    is_an_index = options.players and all(map(is_number, choice.table.cells(0)))
    if choice.name is not None or is_taken or first.phrase in _NO_NAMES or is_an_index:
        return choice
    return choice._replace(name=0)


def _grids_from_rows(found: Iterable[ReadItem], grid: Grid) -> Iterator[ReadItem]:
    """Join the rows of a grid that is laid out a card a cell, with its name on the first."""
    gathered: list[Record] = []
    for item in found:
        row = item if isinstance(item, Record) and _is_a_row(item.cards, grid) else None
        if gathered and not (row and row.label in (None, gathered[0].label)):
            yield _joined(gathered)
            gathered = []
        if row:
            gathered.append(row)
        else:
            yield item
        if len(gathered) == grid.rows:
            yield _joined(gathered)
            gathered = []
    if gathered:
        yield _joined(gathered)


def _is_a_row(cards: str | Groups, grid: Grid) -> bool:
    return isinstance(cards, Groups) and len(cards.words) == len(cards.flat) == grid.columns


def _joined(rows: list[Record]) -> Record:
    words = [row.cards.flat for row in rows if isinstance(row.cards, Groups)]
    return rows[0]._replace(cards=Groups(words, "rows"))


class _RowReader:
    def __init__(self, choice: ChosenColumns, options: ReadOptions, header: list[str]) -> None:
        self._choice, self._options, self._header = choice, options, header
        self._grid = options.rules.grid
        self._headings = choice.table.headings
        self._width = len(self._headings)
        self._cards = choice.cards.columns
        # golf's own CSV echoes what it could not read, and that must not now pass for a hand.
        self._is_own_csv = [heading.phrase for heading in self._headings] == _OWN_HEADINGS

    def read(self, rows: Iterable[TableRow | None]) -> Iterator[ReadItem]:
        """The records, with rows of plainly spelled cards gathered into runs for speed."""
        choice, run, cells_in_grid = self._choice, PlainLinesBuilder(), self._grid.cells
        is_flat = choice.cards.meant_as is None and len(choice.cards.groups) in (1, cells_in_grid)
        needs_a_look = choice.cards.is_guess or choice.rivals or self._is_own_csv
        plain_width = self._width if is_flat and not needs_a_look else None
        are_cards, is_plain_name = self._options.plain_words.issuperset, PLAIN_NAME.fullmatch
        pick, name, is_one_cell = itemgetter(*self._cards), choice.name, len(self._cards) == 1
        for row in rows:
            if row and len(cells := row.cells) == plain_width and not row.error:
                words = pick(cells).split(" ") if is_one_cell else pick(cells)
                label = None if name is None else cells[name]
                is_plain_label = label is None or is_plain_name(label) or label.isdigit()
                if is_plain_label and len(words) == cells_in_grid and are_cards(words):
                    run.add(row.line, label, words)
                    continue
            yield from run.finish()
            if row:
                yield self._skipped(row) or self._record(row)
        yield from run.finish()

    def _skipped(self, row: TableRow) -> Note | None:
        """The note for a row that is plainly no hand."""
        cells = _padded(row.cells, self._width)
        filled = [cell for cell in cells if cell]
        if row.comment:
            text = f"skipped as a comment: {quoted(row.comment)}"
            return Note(text, row.line, "comments with cells")
        if row.error:
            return None
        if row.cells == self._header:
            return Note("the header is repeated, and skipped", row.line, "repeated headers")
        if len(filled) == 1 and is_caption(filled[0]) and not self._options.is_hole:
            return title_note(filled[0], row.line)
        hand = " ".join(cells[column] for column in self._cards).strip()
        others = [cell for column, cell in enumerate(cells) if column not in self._cards]
        is_total_row = any(read_heading(cell).is_only_a_total for cell in others)
        if is_total_row and all(is_number(cells[column] or "0") for column in self._cards):
            return Note("this row is a total, and is skipped", row.line, "total rows")
        has_name = self._choice.name is not None and cells[self._choice.name]
        is_lone_cell = len(row.cells) == 1 < self._width
        if not (has_name or hand or cells[self._width :] or is_lone_cell or self._is_own_csv):
            return Note("this row has no name and no cards, and is skipped", row.line, "empty rows")
        return None

    def _record(self, row: TableRow) -> Record:
        if row.error:
            return Record(row.line, None, "".join(row.cells), row.error)
        choice, rules, name = self._choice, self._options.rules, None
        cells = self._without_comment([clean_cell(cell) for cell in row.cells])
        padded = _padded(cells, self._width)
        try:
            if len(cells) == 1 < self._width and self._is_a_grid(cells[0]):
                return Record(row.line, *split_layout(cells[0], rules))
            if choice.name is not None:
                name = clean_name(padded[choice.name])
            if self._is_own_csv and (saved := padded[_OWN_HEADINGS.index("error")]):
                raise GolfError(f"this row is a saved error: {saved}", "correct the layout")
            self._check_row(cells)
            cards = hand_in(self._with_spill(padded), choice, self._options)
            if isinstance(cards, str) and not name:
                name, cards = self._options.split_entry(cards)
            return Record(row.line, name, cards, None, self._expected(padded))
        except GolfError as error:
            return Record(row.line, name, " ".join(padded[n] for n in self._cards), error)

    def _is_a_grid(self, line: str) -> bool:
        """Whether a row with no separator in it is a whole fixed grid, and so is plain."""
        whole = len(words_in(split_label(line)[1])) == self._grid.cells
        return self._grid.fixed and whole and not self._options.expect

    def _without_comment(self, cells: list[str]) -> list[str]:
        """The cells without a comment after the last cards. It may hold the table's own mark."""
        for place in range(min(self._width, len(cells)) - 1, len(cells)):
            holds_cards = min(place, self._width - 1) in self._cards
            if holds_cards and _TRAILING_COMMENT.search(cells[place]):
                return [*cells[:place], _TRAILING_COMMENT.sub("", cells[place])]
        return cells

    def _check_row(self, cells: list[str]) -> None:
        """Refuse a row in which a card might have been lost, or a number taken for one."""
        if any(cells[self._width :]) and not self._spills(cells):
            raise GolfError(
                "this row has a value under no heading",
                "head that column, or put quotes round a cell that holds the table's separator",
            )
        if self._grid.fixed or self._options.cards:
            return
        for column, heading in enumerate(self._headings):
            # A blank corner heads the names, or the numbers that pandas gives its rows.
            if heading.role == "blank" and column > 0 and any(cells[column : column + 1]):
                raise GolfError(f"column {column + 1} has a value under no heading", "head it")
            is_missing = heading.role in ("score", "total") and column >= len(cells)
            if is_missing and column > max(self._cards) and not self._choice.is_whole:
                raise GolfError(
                    f"this row is short, so its last number could be a card or the {heading.text}",
                    "give every row a cell under each heading, even an empty one",
                )

    def _spills(self, cells: list[str]) -> bool:
        """Whether the cells past the header are more of the last column's cards."""
        last = self._width - 1
        if not (self._choice.is_whole and self._cards == [last]):
            return False
        if self._headings[last].role in ("score", "total", "hole"):  # Ann,13,40 under Name,Score
            return False
        spilled = [cell for cell in cells[last:] if cell]
        if self._grid.fixed:
            return True
        if len(spilled) > self._grid.cells and all(map(is_integer, spilled)):
            *cards, total = map(read_number, spilled)
            if sum(cards) == total:
                return False
        return all(len(words_in(cell)) == 1 for cell in spilled)

    def _with_spill(self, cells: list[str]) -> list[str]:
        """The cells, with any past the header joined on to the last."""
        last = self._width - 1
        return [*cells[:last], ";".join(cells[last:])]

    def _expected(self, cells: list[str]) -> int | None:
        if (column := self._choice.expect) is None:
            return None
        with within(self._choice.table.titles([column])):
            return read_number(_TRAILING_COMMENT.sub("", cells[column]))
