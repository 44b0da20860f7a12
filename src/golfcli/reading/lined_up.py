"""Tables that a program has lined up for the eye, with spaces or boxes. They are not read."""

import re
from collections.abc import Sequence

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.game.entries import read_entry
from golfcli.reading.lines import LineSource
from golfcli.reading.record import PlainLines, ReadItem, ReadOptions, Record
from golfcli.reading.text import TextReader, is_rule
from golfcli.reading.vocabulary import counts_up, read_heading

_GAP = re.compile(r"\S {2,}\S|[│┃┆║]")
_HEADING = re.compile(r"[^\s|│┃┆║]+")


def check_not_lined_up(first_lines: Sequence[str], options: ReadOptions) -> None:
    """Refuse such a table once, where each of its lines would get an error about its cards."""
    lines = [line[: limits.LINE_BYTES] for line in first_lines]
    rows = [line for line in lines if line.strip() and not is_rule(line)]
    if len(rows) < 2 or not (_is_a_header(rows[0]) or "┆" in rows[1]):
        return
    if not _GAP.search(rows[1]):
        return
    # The index of pandas, and the dotted bars of Polars, could leave what passes for a hand.
    is_surely_a_table = "┆" in rows[1] or (rows[0][0] == " " and rows[1].startswith("0  "))
    items = TextReader(options).read(LineSource([lines[1:]]))
    if is_surely_a_table or not any(_is_a_hand(item, options) for item in items):
        raise GolfError(
            "this looks like a table that is lined up with spaces or boxes", "save it as CSV"
        )


def _is_a_header(line: str) -> bool:
    words = _HEADING.findall(line)
    headings = list(map(read_heading, words))
    is_numbered = line[0] == " " and counts_up(words)  # as pandas heads columns with no names
    return is_numbered or (len(words) > 1 and any(heading.is_known for heading in headings))


def _is_a_hand(item: ReadItem, options: ReadOptions) -> bool:
    if not isinstance(item, Record):
        return isinstance(item, PlainLines)
    try:
        read_entry(item.cards, options.rules)
    except GolfError:
        return False
    return item.error is None
