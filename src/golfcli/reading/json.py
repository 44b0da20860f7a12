"""JSON: objects one after another, or an array of them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.reading.lines import LineSource
from golfcli.reading.objects import ObjectReader, is_list_of_cards
from golfcli.reading.record import ReadItem, ReadOptions, Record
from golfcli.reading.table.cells import is_remark
from golfcli.storage.toml import describe_size
from golfcli.text.normalise import folded

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')


def starts_json(line: str) -> bool:
    """A list that is whole on its line is only a way to write a layout, and is left to the text."""
    text = line.strip()
    if not text.startswith("["):
        return text.startswith("{")
    return "{" in text or (_depth(text) > 0 and text.endswith(("[", ",")))


def _depth(text: str) -> int:
    bare = _STRING.sub("", text)
    return bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}")


def read_json(lines: LineSource, options: ReadOptions) -> Iterator[ReadItem]:
    objects = ObjectReader(options)
    while (line := lines.take()) is not None:
        if is_remark(line):
            continue
        number, parts, size = lines.number, [line], len(line)
        depth = _depth(line) if size <= limits.JSON_BYTES else 0
        while depth > 0 and (more := lines.take()) is not None:
            if more.startswith("{") and line.startswith("{") and len(line) > 1:
                lines.give_back(more)  # the next object, after one that was cut short
                break
            parts.append(more)
            size += len(more) + 1
            depth = depth + _depth(more) if size <= limits.JSON_BYTES else 0
        if size > limits.JSON_BYTES:
            raise GolfError(
                f"line {number}: this JSON is larger than the limit of "
                f"{describe_size(limits.JSON_BYTES)}",
                "write one object a line, for which there is no limit",
            )
        yield from value_records(number, "\n".join(parts), objects)


def _no_key_twice(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len({folded(key) for key, _ in pairs}) < len(pairs):
        raise GolfError("an object has the same key twice", "keep one of them")
    return dict(pairs)


_DECODER = json.JSONDecoder(object_pairs_hook=_no_key_twice)
_PLAIN_DECODER = json.JSONDecoder()
_BETWEEN = re.compile(r"[\s,\[]*")


def value_records(number: int, text: str, objects: ObjectReader) -> Iterator[ReadItem]:
    """The records in one JSON value, which starts on the line with this number."""
    if "{" not in text:  # a list of cards, over several lines
        yield Record(number, None, text.replace("\n", " "))
        return
    if '"' not in text:  # as Python prints a dictionary
        text = text.replace("'", '"')
    try:
        value = _decoded(text)
    except GolfError as error:
        yield Record(number, None, "", error)
        return
    if not isinstance(value, list) or is_list_of_cards(value):
        yield from objects.records(number, {"cards": value} if isinstance(value, list) else value)
        return
    end = 0
    for item in value:  # going through the text again, for the line of each object
        start = next(_BETWEEN.finditer(text, end)).end()
        number += text.count("\n", end, start)
        with suppress(ValueError):
            end = _PLAIN_DECODER.raw_decode(text, start)[1]
        yield from objects.records(number, item)
        number += text.count("\n", start, end)


def _decoded(text: str) -> object:
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError) as error:
        cause = error.msg if isinstance(error, json.JSONDecodeError) else "too deep or too long"
        cause = cause.removesuffix(" at").removesuffix(" starting")  # which lead up to a position
        raise GolfError(
            f"this is not valid JSON: {cause}", 'write {"name": "Ann", "layout": "7H 7S K Q 2 5"}'
        ) from None
