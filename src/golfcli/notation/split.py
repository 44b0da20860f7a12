"""The punctuation of a layout: labels, quotes, lists and the marks between groups of cards."""

import json
import re
from typing import NamedTuple

from golfcli.cards.layout import EMPTY, Order
from golfcli.errors import GolfError
from golfcli.text.normalise import check_printable

_LINE_BREAKS = "\n\r\x0b\x0c\x85\u2028\u2029"
_ANY_MARK = re.compile(f"""[/|,;\t["'\u2018\u201c{_LINE_BREAKS}]""")
_ROW_MARK = re.compile(f"[/{_LINE_BREAKS}]")
_QUOTED = re.compile(
    """"([^"]*)"|'([^']*)'|\u201c([^\u201c\u201d]*)\u201d|\u2018([^\u2018\u2019]*)\u2019"""
)
_COLON = re.compile("[:\uff1a]")
_WORD = re.compile(r"""[^\s/|,;"'\[\]]+""")
FIELD_MARKS = ";\t,"  # where several are used, the first parts the groups


class Groups(NamedTuple):
    words: list[list[str]]
    meant_as: Order | None  # None for a flat list or comma groups


def unquote(text: str) -> str:
    text = text.strip()
    found = _QUOTED.fullmatch(text)
    return found[found.lastindex or 0].strip() if found else text


def has_label(text: str) -> bool:
    return _COLON.search(text) is not None


def after_label(text: str) -> str:
    return _COLON.split(text, maxsplit=1)[-1]


def split_label(text: str) -> tuple[str | None, str]:
    """Split "Ann: 7 7 K Q 2 5" at its first colon."""
    if not has_label(text):
        return None, text
    label, rest = _COLON.split(unquote(text), maxsplit=1)
    return check_printable(label.strip()) or None, rest


def words_in(text: str) -> list[str]:
    """What would be the cards, whatever punctuation lies between them."""
    return _WORD.findall(text)


def split_groups(text: str) -> Groups:
    if not _ANY_MARK.search(text):
        return Groups([text.split()], None)
    text = unquote(text)
    if text.startswith("["):
        text = _list_as_text(text)
    if _ROW_MARK.search(text):
        if "|" in text:
            raise GolfError(
                "this layout is split into both rows and columns",
                "put / between rows or | between columns, not both",
            )
        return Groups(_split(_ROW_MARK.split(text.replace("\r\n", "\n"))), "rows")
    if "|" in text:
        return Groups(_split(text.split("|")), "columns")
    mark = next((mark for mark in FIELD_MARKS if mark in text), ",")
    return Groups(_split(text.split(mark)), None)


def _split(parts: list[str]) -> list[list[str]]:
    """The words of each part, without the empty parts that pad a spreadsheet row."""
    groups = [
        [
            word
            for field in re.split(f"[{FIELD_MARKS}]", unquote(part))
            for word in unquote(field).split()
        ]
        for part in parts
    ]
    filled = [n for n, group in enumerate(groups) if group]
    return groups[filled[0] : filled[-1] + 1] if filled else [[]]


def _list_as_text(text: str) -> str:
    """Rewrite a JSON or Python list with commas between its cards and / between its rows."""
    not_a_list = GolfError(
        "this is not a list of cards", 'write it as ["7H", "7S", ...], or as a list of such rows'
    )

    def row(items: object) -> str:
        if not isinstance(items, list) or not all(type(item) in (str, int) for item in items):
            raise not_a_list
        return ",".join(map(str, items))

    try:
        items = json.loads(text.replace("'", '"'))
    except (ValueError, RecursionError):
        raise not_a_list from None
    if not items:
        return EMPTY
    if isinstance(items[0], list):
        if not all(items):
            raise not_a_list
        return "/".join(map(row, items))
    return row(items)
