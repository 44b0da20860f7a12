"""Deciding, once, whether the input is text, a table or JSON."""

import re
from collections.abc import Iterable, Iterator

from golfcli import limits
from golfcli.errors import GolfError, ScorecardError, within
from golfcli.notation.split import split_label, words_in
from golfcli.reading.json import read_json, starts_json
from golfcli.reading.lines import LineSource
from golfcli.reading.record import Found, Note, Wanted
from golfcli.reading.table.cells import (
    declared_mark,
    is_blank,
    is_remark,
    likeliest_mark,
    split_cells,
)
from golfcli.reading.table.rows import read_table
from golfcli.reading.text import TextReader, is_rule, without_comment
from golfcli.reading.titles import card_share, is_title
from golfcli.reading.vocabulary import counts_up, is_known, read_heading
from golfcli.text.english import quoted
from golfcli.text.normalise import folded, is_integer, printable


def read_records(batches: Iterable[list[str]], wanted: Wanted) -> Iterator[Found]:
    lines, mark = LineSource(batches), None
    while (line := lines.take()) is not None:
        if declared := declared_mark(line):
            mark = declared
            continue
        if starts_json(line):
            lines.give_back(line)
            yield from read_json(lines, wanted)
            return
        if len(line) > limits.LINE_BYTES:
            lines.give_back(line)
            break
        if is_rule(line) and _edges_a_grid(lines, wanted):
            lines.give_back(line)
            break
        if is_remark(line) or is_rule(line):
            if _hides_a_header(line, wanted):
                yield Note("this is a comment; if it is the header, take off its #", lines.number)
            continue
        cut = mark or likeliest_mark(line, is_known)
        if (headed := _starts_table(line, cut, lines, wanted)) is not None:
            lines.give_back(line)
            yield from read_table(lines, cut, wanted, headed=headed)
            return
        text = without_comment(line)
        if is_blank(text):
            continue
        if not _can_skip(text, cut, lines, wanted):
            if text.startswith("0") and counts_up(split_cells(text, cut)):
                yield Note("this is read as a hand; if it is a header, delete it", lines.number)
            lines.give_back(line)
            break
        with within(f"line {lines.number}"):
            _check_not_a_header(text, lines, wanted)
        yield Note(f"skipped as a title: {quoted(text.strip())}", lines.number)
    if wanted.names_columns and lines.waiting:
        raise GolfError(
            "columns are named, but this is not a table that has them",
            "check its header, or give the columns by number, as in 2-5",
        )
    yield from TextReader(wanted).read(lines)


def _hides_a_header(remark: str, wanted: Wanted) -> bool:
    """As numpy writes one, above hands whose size would not give away a column too many."""
    cells = split_cells(remark.lstrip("# "), likeliest_mark(remark, is_known))
    return not wanted.rules.grid.fixed and _heads_columns(cells, wanted)


def _edges_a_grid(lines: LineSource, wanted: Wanted) -> bool:
    return card_share(lines.peek().replace("│", " "), wanted.rules) > 1 / 2


def _can_skip(text: str, mark: str, lines: LineSource, wanted: Wanted) -> bool:
    """A line of cards is settled without a look at the next, which may not have been sent yet."""
    cells = split_cells(text, mark)
    words = " ".join(filter(None, cells))
    titled = is_title(words, lines.peek, wanted) or counts_up(re.findall(r"(?i)\bc(\d+)\b", words))
    if not titled and card_share(words, wanted.rules) > 1 / 3:
        return False
    is_full_row = len(cells) > 2 and all(cells)
    if titled and not (is_full_row and len(split_cells(lines.peek(), mark)) == len(cells)):
        return True
    # Above a header, a line with no cards cannot be an entry.
    following = lines.peek(is_remark)
    return _heads_columns(split_cells(following, likeliest_mark(following, is_known)), wanted)


def _is_value(cell: str, wanted: Wanted) -> bool:
    """Whether a cell looks like cards or a total, and not like a heading."""
    if is_known(cell) and not re.fullmatch(r"(?i)[ch]\d+", cell):
        return False
    return is_integer(cell) or card_share(split_label(printable(cell))[1], wanted.rules) > 1 / 2


def _are_headings(cells: list[str], wanted: Wanted) -> bool:
    filled = [cell for cell in cells if cell]
    values = [cell for cell in filled if _is_value(cell, wanted)]
    if counts_up([cell[1:] for cell in filled if re.fullmatch(r"(?i)[a-z]\d+", cell)]):
        return True
    if cells and (not cells[0] or read_heading(cells[0]).role in ("name", "other")):
        return len(filled) > 1 and (not values or counts_up(values) or _are_letters(values, cells))
    if any(len(words_in(cell)) > 1 for cell in values):
        return False
    return len(filled) > 1 and 2 * len(values) < len(filled)


def _are_letters(values: list[str], cells: list[str]) -> bool:
    """Headings such as a, b, c, or players called A and J."""
    return all(map(str.isalpha, values)) and bool(cells[0] or 2 * len(values) < len(cells))


def _heads_columns(cells: list[str], wanted: Wanted) -> bool:
    """Whether these are headings, of which one speaks of names or of cards."""
    headings = map(read_heading, cells)
    return any(h.speaks_of_cards or h.role == "name" for h in headings) and _are_headings(
        cells, wanted
    )


def _heads_one_column(cells: list[str], wanted: Wanted) -> bool:
    """Whether a lone heading, if taken for a title, would let other cells into the hand."""
    filled = [cell for cell in cells if cell]
    if (
        wanted.rules.grid.fixed
        or len(filled) != 1
        or len(cells) == 1
        or _is_value(filled[0], wanted)
    ):
        return False
    return read_heading(filled[0]).speaks_of_cards or not cells[0]


def _starts_table(line: str, mark: str, lines: LineSource, wanted: Wanted) -> bool | None:
    """True for a header, False for the first row of a table that has none, and otherwise None."""
    cells = split_cells(line, mark)
    if wanted.names_columns:
        asked = [*wanted.cards, *filter(None, [wanted.name, wanted.expect])]
        if any(folded(item) in map(folded, cells) for item in asked if not item.isdigit()):
            return True
        by_number = all(re.fullmatch(r"[0-9-]+", item) for item in asked)
        if wanted.cards and by_number and len(cells) > 1 and not _are_headings(cells, wanted):
            return False if any(_is_value(cell, wanted) for cell in cells) else None
    numbered = counts_up(cells) and cells[0] == "0" and "0" not in wanted.rules.deck.ranks
    if not (numbered or _are_headings(cells, wanted) or _heads_one_column(cells, wanted)):
        return None
    if line.count('"') % 2:  # a heading with a line break in it
        return True
    following = lines.peek(is_remark)
    below = split_cells(following, mark)
    filled, filled_below = sum(map(bool, cells)), sum(map(bool, below))
    if counts_up(cells[1:]) and not cells[0] and not below[0]:
        return None  # a hand, in a sheet whose first column is empty
    if below != cells and _heads_columns(below, wanted) and filled_below >= filled:
        return None
    if _heads_columns(cells, wanted) or (filled == 1 and any(map(is_known, cells))):
        return True
    padded_title = wanted.rules.grid.fixed and not cells[-1] and filled_below > filled
    is_as_wide = len(below) == len(cells) or following.count('"') % 2 == 1
    return True if is_as_wide and not padded_title else None


def _check_not_a_header(title: str, lines: LineSource, wanted: Wanted) -> None:
    """Refuse columns lined up with spaces, whose other numbers would be added to the hand."""
    headings = [read_heading(word) for word in title.split()]
    roles = {heading.role for heading in headings}
    below = lines.peek(lambda line: is_remark(line) or is_rule(line)).split()
    if not (below and all(map(is_integer, below))):
        return
    by_hole = headings[0].words in ("hole", "round") and below[0] == "1"
    if by_hole and len(below) == len(headings) > 2 and roles <= {"other", "unknown"}:
        raise ScorecardError()
    mixed = roles & {"hand", "card"} and roles & {"total", "other"} and "unknown" not in roles
    if mixed and not wanted.rules.grid.fixed and headings[-1].role != "number":
        raise GolfError(
            "these look like headings, but nothing shows where their columns part",
            "put commas or tabs between the columns",
        )
