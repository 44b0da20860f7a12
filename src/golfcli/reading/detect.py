"""The first line that is no title picks the reader, once: JSON, a header, or a hand."""

import re
from collections.abc import Iterable, Iterator

from golfcli import limits
from golfcli.errors import GolfError, within
from golfcli.notation.lookalikes import is_name
from golfcli.notation.runs import cards_in_run
from golfcli.notation.split import has_label
from golfcli.questions import Choice, Question, ask
from golfcli.reading.headings import counts_up, read_heading
from golfcli.reading.json import json_records
from golfcli.reading.lines import LineSource
from golfcli.reading.record import ReadItem, ReadOptions
from golfcli.reading.table.cells import is_remark, likeliest_mark, split_cells
from golfcli.reading.table.rows import table_records
from golfcli.reading.text import text_records
from golfcli.reading.titles import confirm_rules, is_caption, is_title, title_note
from golfcli.text.english import quoted

_HEADS_A_TABLE = ("name", "hand", "card", "score", "total", "hole")
_JSON_START = re.compile(r"\s*(?:\[?\s*\{|\[\s*$)")


def read_records(batches: Iterable[list[str]], options: ReadOptions) -> Iterator[ReadItem]:
    lines = LineSource(batches)
    while (line := lines.take()) is not None:
        start, number = line[: limits.LINE_BYTES], lines.number
        if is_remark(start):
            continue
        if _JSON_START.match(start):
            lines.give_back(line)
            yield from json_records(lines, options)
            return
        mark = likeliest_mark(start)
        with within(f"line {number}"):
            has_header = _is_header(start, mark, lines, options)
            if not has_header and _is_a_title(start, options):
                yield title_note(start, number)
                continue
        lines.give_back(line)
        if has_header or options.names_columns:
            yield from table_records(lines, mark, options, has_header=has_header)
        else:
            yield from text_records(lines, options)


def _filled(cells: list[str]) -> int:
    """How far a row goes, without its padding."""
    return max((number for number, cell in enumerate(cells, 1) if cell), default=0)


def _is_header(line: str, mark: str, lines: LineSource, options: ReadOptions) -> bool:
    """Whether a line has a heading for names or cards, or has only words above a row as long."""
    cells = split_cells(line, mark)
    filled = list(filter(None, cells))
    if len(filled) < 2:
        return False
    if counts_up(filled, start=0):  # as pandas numbers its columns
        return options.rules.grid.fixed or not cells[0] or _is_said_to_be_a_header(line)
    if any(read_heading(cell).role in ("name", "hand", "card") for cell in filled):
        return not has_label(filled[0])
    if not all(_is_a_word(cell, options) for cell in filled):
        return False
    below = split_cells(lines.peek(is_remark), mark)
    are_words_below = all(_is_a_word(cell, options) for cell in filter(None, below))
    return _filled(cells) <= _filled(below) <= len(cells) and not are_words_below


def _is_a_word(cell: str, options: ReadOptions) -> bool:
    if options.is_hole and re.fullmatch("[A-Z][a-z]{2,}", cell):  # Jack may head a player's column
        return True
    return is_name(cell, options.rules) and len(cards_in_run(cell, options.rules)) < 3  # as A2 is


def _is_said_to_be_a_header(line: str) -> bool:
    choices = [Choice("header", "a header"), Choice("hand", "a hand")]
    hint = "head the columns Card 1, Card 2 and so on"
    message = f"{quoted(line)} could be a header or a hand"
    return ask(Question(message, choices, "lines", hint)) == "header"


def _is_a_title(line: str, options: ReadOptions) -> bool:
    if is_caption(line):
        return True
    if not is_title(line, options):
        return False
    if not options.rules.grid.fixed:
        _check_not_lined_up(line.split())
    if not options.rules_are_chosen:
        confirm_rules(line, options.rules)
    return True


def _check_not_lined_up(words: list[str]) -> None:
    """Refuse a header with only spaces in it. No count would show which numbers are no cards."""
    roles = [read_heading(word.lstrip("0123456789")).role for word in words]
    if roles[0] == "hole" or sum(role in _HEADS_A_TABLE for role in roles) > 1:
        raise GolfError(
            "this table is lined up with spaces, so its columns are not clear",
            "save it as CSV, or give one hand a line with no header",
        )
