"""JSON: lists of cards, and objects, whose keys are read as a table's headings are."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from golfcli import limits
from golfcli.cards.card import JOKER
from golfcli.errors import GolfError
from golfcli.notation.split import list_groups
from golfcli.questions import answering
from golfcli.reading.headings import read_heading
from golfcli.reading.lines import LineSource
from golfcli.reading.record import ReadOptions, Record
from golfcli.reading.table.cells import is_blank
from golfcli.reading.table.choice import choose_columns
from golfcli.storage.toml import describe_size
from golfcli.text.normalise import folded

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_ARRAY_OF_OBJECTS = re.compile(r"\s*\[(?=\s*\{)")
_NEXT_VALUE = re.compile(r"[^\s,]")
_SUIT = re.compile(r"(?i)(?:(c)lub|(d)iamond|(h)eart|(s)pade)s?|([cdhs♣♦♥♠])")
_SHAPE = 'give an object for each hand, such as {"name": "Ann", "cards": ["7H", "7S", ...]}'
_MISSHAPEN = {"name": r"[\[{]", "hand": r"\{"}  # what the JSON of such a value may not hold
_decode = json.JSONDecoder().raw_decode


def json_records(lines: LineSource, options: ReadOptions) -> Iterator[Record]:
    """Each value is read once its brackets have closed, or its first line is seen to be cut."""
    held: list[str] = []
    depth = size = 0
    while (line := lines.take()) is not None:
        if not held and is_blank(line):
            continue
        held.append(line)
        size += len(line) + 1
        if size > limits.JSON_BYTES + 1:
            limit = describe_size(limits.JSON_BYTES)
            raise GolfError(
                f"this JSON is larger than the limit of {limit}", "give one object a line"
            )
        marks = _STRING.sub("", line)
        depth += sum(map(marks.count, "[{")) - sum(map(marks.count, "]}"))
        if depth <= 0 or (len(held) == 1 and not line.rstrip().endswith(("{", "[", ","))):
            yield from records_in("\n".join(held), lines.number - len(held) + 1, options)
            held, depth, size = [], 0, 0
    yield from records_in("\n".join(held), lines.number - len(held) + 1, options)


def records_in(text: str, line: int, options: ReadOptions) -> Iterator[Record]:
    """The records of the values in this text, which starts on this line."""
    start = end = 0
    if opening := _ARRAY_OF_OBJECTS.match(text):
        text, end = text.rstrip().removesuffix("]"), opening.end()
    while found := _NEXT_VALUE.search(text, end):
        line, start = line + text.count("\n", start, found.start()), found.start()
        try:
            value, end = _decode(text, start)
        except (ValueError, RecursionError):
            yield Record(line, None, "", GolfError("this is not valid JSON", _SHAPE))
            return
        try:
            yield from answering(partial(_records_of, value, line, options))
        except GolfError as error:
            yield Record(line, None, "", error)


def _records_of(value: object, line: int, options: ReadOptions) -> list[Record]:
    if not isinstance(value, dict):
        return [Record(line, None, list_groups(_plain(value)))]
    if "bonuses" in value:  # golf's own, which gives its cards more than once
        value = {key: value[key] for key in value if key not in ("rows", "columns", "before")}
    headings = [read_heading(key[: limits.LINE_BYTES]) for key in value]
    cells = [_cell(key, item) for key, item in value.items()]
    return choose_columns(headings, cells, options).records(line, cells)


def _cell(key: str, item: Any) -> str:
    """A value as it would stand in a table. A list stays in JSON, which is also a notation."""
    item = _plain(item)
    if isinstance(item, str | None):
        return item or ""
    text, role = json.dumps(item), read_heading(key[: limits.LINE_BYTES]).role
    if re.search(_MISSHAPEN.get(role, "$^"), text):
        raise GolfError(f"{key} holds something other than one {role}", _SHAPE)
    return " / ".join(map(str, item)) if folded(key) == "rows" and text.startswith('["') else text


def _plain(item: Any, depth: int = 3) -> Any:
    """The value, with 7.0 as 7, and with an object for a card as its spelling."""
    if isinstance(item, float) and item.is_integer():
        return int(item)
    if isinstance(item, list) and depth:
        return [_plain(each, depth - 1) for each in item]
    if not (isinstance(item, dict) and item.keys() & {"rank", "suit"}):
        return item
    rank = folded(str(_plain(item.get("rank", item.get("value")), 0)))
    rank = {"ace": "a", "jack": "j", "queen": "q", "king": "k"}.get(rank, rank)
    suit = _SUIT.fullmatch(str(item.get("suit")))
    return rank + suit[suit.lastindex or 0] if suit and rank != JOKER else rank
