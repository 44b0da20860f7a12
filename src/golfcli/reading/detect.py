"""Deciding, once, whether the input is text, a table or JSON."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.game.players import called
from golfcli.notation.lookalikes import card_share
from golfcli.notation.split import split_label, words_in
from golfcli.notes import doubt
from golfcli.reading.json import read_json, starts_json
from golfcli.reading.lined_up import check_not_lined_up
from golfcli.reading.lines import LineSource
from golfcli.reading.record import ReadItem, ReadOptions
from golfcli.reading.table.cells import (
    MARKDOWN,
    declared_mark,
    is_remark,
    likeliest_mark,
    split_cells,
)
from golfcli.reading.table.rows import read_table
from golfcli.reading.text import TextReader, is_rule, without_comment
from golfcli.reading.titles import is_title, title_note
from golfcli.reading.vocabulary import counts_up, read_heading
from golfcli.text.normalise import folded, is_integer, printable

_SAMPLE_LINES = 10
_TableStart = Literal["header", "row"]  # a table has no header if its columns are named by number


def read_records(batches: Iterable[list[str]], options: ReadOptions) -> Iterator[ReadItem]:
    """Skip whatever comes before the first hand, and hand the rest to the right reader."""
    lines, declared = LineSource(batches), None
    title = ""  # the last that was skipped
    while (line := lines.take()) is not None:
        if mark := declared_mark(line):
            declared = mark
            continue
        if starts_json(line):
            lines.give_back(line)
            yield from read_json(lines, options)
            return
        if len(line) > limits.LINE_BYTES or (is_rule(line) and _has_a_grid_below(lines, options)):
            lines.give_back(line)
            break
        if is_remark(line) or is_rule(line):
            # numpy writes its header as a comment, and in a loose hand no count would give it away.
            if not options.rules.grid.fixed and _heads_hands(line.lstrip("# "), options):
                yield doubt("this is a comment; if it is the header, take off its #", lines.number)
            continue
        mark = declared or likeliest_mark(line)
        if start := _table_start(line, mark, lines, options):
            lines.give_back(line)
            places = [read_heading(cell).role for cell in split_cells(title, mark)].count("place")
            yield from read_table(
                lines, mark, options, headed=start == "header", under_places=places > 1
            )
            return
        text = without_comment(line)
        if not _can_skip(text, mark, lines, options):
            if text.startswith("0") and counts_up(split_cells(text, mark)):
                yield doubt("this is read as a hand; if it is a header, delete it", lines.number)
            lines.give_back(line)
            break
        title = text
        yield title_note(text, lines.number)
    if options.names_columns:
        raise GolfError(
            "columns are named, but this is not a table that has them",
            "check its header, or give the columns by number, as in 2-5",
        )
    check_not_lined_up([title, *islice(lines.waiting, _SAMPLE_LINES)], options)
    yield from TextReader(options).read(lines)


def _has_a_grid_below(lines: LineSource, options: ReadOptions) -> bool:
    """Whether the next line is cards, and not the header of a table that is drawn in a box."""
    return card_share(lines.peek().replace("│", " "), options.rules) > 1 / 2


def _can_skip(text: str, mark: str, lines: LineSource, options: ReadOptions) -> bool:
    """Whether a line is a title. A hand is settled without waiting for the line after it."""
    cells = split_cells(text, mark)
    words = " ".join(filter(None, cells))
    if _are_numbered(words.split()) or is_title(words, lines.peek, options):
        is_like_the_next = (
            len(cells) > 2 and all(cells) and len(split_cells(lines.peek(), mark)) == len(cells)
        )
        if not is_like_the_next:
            return True
    elif card_share(words, options.rules) > 1 / 3:
        return False
    # Above a header, a line with few cards cannot be an entry.
    return _heads_hands(lines.peek(is_remark), options)


def _are_numbered(cells: list[str]) -> bool:
    """Whether these are headings such as c1, c2, c3, which look like mistyped cards."""
    return counts_up([cell[1:] for cell in cells if re.fullmatch(r"(?i)[a-z]\d+", cell)])


def _is_value(cell: str, options: ReadOptions) -> bool:
    """Whether a cell looks like cards or a total, and not like a heading."""
    if read_heading(cell).is_known and not re.fullmatch(r"(?i)[ch]\d", cell):
        return False
    if called(cell, options.players):  # Jack, in a game that he plays in
        return False
    hand = split_label(printable(cell))[1]
    is_a_path = re.match(r"[^\W\d_]{3,}/", hand)  # the heading grid/0/1
    return is_integer(cell) or (not is_a_path and card_share(hand, options.rules) > 1 / 2)


def _are_headings(cells: list[str], options: ReadOptions) -> bool:
    """Whether a row has several cells, and too few values among them to be a hand."""
    filled = [cell for cell in cells if cell]
    values = [cell for cell in filled if _is_value(cell, options)]
    if _are_numbered(filled):
        return True
    if len(filled) < 2:
        return False
    mostly_words = 2 * len(values) < len(filled)
    if read_heading(cells[0]).role in ("blank", "name", "hole", "game", "date", "aside"):
        # After such a corner come the holes' numbers, or letters such as A, B, C.
        are_letters = bool(cells[0]) and all(re.fullmatch(r"[^\W\d]\w*", cell) for cell in values)
        return not values or counts_up(values) or are_letters
    return mostly_words and all(len(words_in(value)) == 1 for value in values)


def _heads_hands(line: str, options: ReadOptions, mark: str | None = None) -> bool:
    """Whether a line is headings, of which one speaks of names or of cards."""
    cells = split_cells(line, mark or likeliest_mark(line))
    speaks = any(h.speaks_of_cards or h.role == "name" for h in map(read_heading, cells))
    return speaks and _are_headings(cells, options)


def _heads_one_column(cells: list[str], options: ReadOptions) -> bool:
    """Whether a lone heading, if taken for a title, would let other cells into a loose hand."""
    filled = [cell for cell in cells if cell]
    if options.rules.grid.fixed or len(filled) != 1 or len(cells) == 1:
        return False
    is_heading = read_heading(filled[0]).speaks_of_cards or not cells[0]
    return is_heading and not _is_value(filled[0], options)


def _table_start(
    line: str, mark: str, lines: LineSource, options: ReadOptions
) -> _TableStart | None:
    """How a table starts on this line, if one does."""
    cells = split_cells(line, mark)
    asked = [*options.cards, *filter(None, [options.name, options.expect])]
    if any(folded(item) in map(folded, cells) for item in asked if not item.isdigit()):
        return "header"  # Name,a,b with --cards a,b
    by_number = options.cards and all(re.fullmatch(r"[0-9-]+", item) for item in asked)
    if by_number and len(cells) > 1 and not _are_headings(cells, options):
        return "row" if any(_is_value(cell, options) for cell in cells) else None
    is_one_markdown_cell = mark == MARKDOWN and len(cells) == 1 and not options.rules.grid.fixed
    if is_one_markdown_cell and not _is_value(cells[0], options) and "|" in lines.peek():
        return "header" if is_remark(lines.peek()) else None
    as_pandas_does = counts_up(cells) and cells[0] == "0" and "0" not in options.rules.deck.ranks
    if as_pandas_does or _are_headings(cells, options) or _heads_one_column(cells, options):
        return "header" if _has_its_rows_below(line, mark, lines, options) else None
    return None


def _has_its_rows_below(line: str, mark: str, lines: LineSource, options: ReadOptions) -> bool:
    """Whether a line of headings is the header, and not a title with commas in it."""
    if line.count('"') % 2:  # a heading with a line break in it
        return True
    following = lines.peek(is_remark)
    cells, below = split_cells(line, mark), split_cells(following, mark)
    filled, filled_below = sum(map(bool, cells)), sum(map(bool, below))
    if counts_up(cells[1:]) and not cells[0] and not below[0]:
        return False  # a hand, in a sheet whose first column is empty
    if below != cells and filled_below >= filled and _heads_hands(following, options, mark):
        return False  # "Club night,Friday" above "Name,Cards"
    if _heads_hands(line, options, mark):
        return True
    # "Club night,Friday,,,," above a row of cards
    is_padded_title = options.rules.grid.fixed and not cells[-1] and filled_below > filled
    is_as_wide = len(below) == len(cells) or following.count('"') % 2 == 1
    return is_as_wide and not is_padded_title
