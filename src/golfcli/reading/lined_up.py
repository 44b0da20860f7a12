"""Tables that are lined up for the eye, with spaces or boxes. They are not read."""

import re
from collections.abc import Sequence

from golfcli import limits
from golfcli.errors import GolfError, ScorecardError
from golfcli.game.entries import read_entry
from golfcli.reading.lines import LineSource
from golfcli.reading.record import PlainLines, ReadItem, ReadOptions, Record
from golfcli.reading.text import TextReader, is_rule
from golfcli.reading.vocabulary import counts_up, read_heading

_GAP = re.compile(r"\S {2,}\S|[│┃┆║]")
_WORD = re.compile(r"[^\s|│┃┆║]+")
_NUMBERS = re.compile(r"(?:\s*[-+]?\d+\b)+\s*")


def check_not_lined_up(first_lines: Sequence[str], options: ReadOptions) -> None:
    """Refuse such a table once, where each line would get an error, or a number pass for a card."""
    lines = [line[: limits.LINE_BYTES] for line in first_lines]
    header, row, *_ = [*(line for line in lines if line.strip() and not is_rule(line)), "", ""]
    words = _WORD.findall(header)
    roles = [read_heading(word).role for word in words]
    if _NUMBERS.fullmatch(row) and "number" not in roles:
        is_as_wide = len(roles) == len(row.split()) > 2
        if is_as_wide and roles[0] == "hole" and row.split()[0] == "1":  # "Hole Ann Bob"
            raise ScorecardError()
        has_a_total = {"hand", "card"} & set(roles) and {"score", "total", "hole"} & set(roles)
        if has_a_total and "unknown" not in roles and not options.rules.grid.fixed:
            raise _lined_up()  # "Cards Total", above "1 2 3 4 10"
    is_from_pandas = header.startswith(" ") and row.startswith("0  ")
    if "┆" in row or (is_from_pandas and (counts_up(words) or "number" not in roles)):
        raise _lined_up()  # whose index, or dotted bars, could leave what passes for a hand
    if _GAP.search(row) and {"name", "hand", "card", "place"} & set(roles):
        items = TextReader(options).read(LineSource([lines[1:]]))
        if not any(_is_a_hand(item, options) for item in items):
            raise _lined_up()


def _lined_up() -> GolfError:
    return GolfError(
        "this looks like a table that is lined up with spaces or boxes", "save it as CSV"
    )


def _is_a_hand(item: ReadItem, options: ReadOptions) -> bool:
    if not isinstance(item, Record):
        return isinstance(item, PlainLines)
    try:
        read_entry(item.cards, options.rules)
    except GolfError:
        return False
    return True
