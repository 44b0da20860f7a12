"""JSON: objects one after another, or an array of them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from golfcli import limits
from golfcli.errors import GolfError, UnclearColumnsError
from golfcli.notation.parse import holds_several_hands, parse_layout
from golfcli.notation.split import Groups, list_groups
from golfcli.reading.lines import LineSource
from golfcli.reading.record import Record, Wanted, clean_name
from golfcli.reading.table.cells import is_remark
from golfcli.reading.vocabulary import NAME_HEADINGS
from golfcli.rules.model import Ruleset
from golfcli.storage.toml import describe_size
from golfcli.text.english import listing, quoted
from golfcli.text.normalise import check_length, folded, is_integer, read_integer

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_CARD_KEYS = ("rows", "layout", "cards")  # the one that says most comes first
_TOTAL_KEYS = ("total", "score")


def starts_json(line: str) -> bool:
    """A list that is whole on its line is only a way to write a layout, and is left to the text."""
    text = line.strip()
    if not text.startswith("["):
        return text.startswith("{")
    return "{" in text or (_depth(text) > 0 and text.endswith(("[", ",")))


def _depth(text: str) -> int:
    bare = _STRING.sub("", text)
    return bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}")


def read_json(lines: LineSource, wanted: Wanted) -> Iterator[Record]:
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
        yield from value_records(number, "\n".join(parts), wanted)


def _no_key_twice(pairs: list[tuple[str, object]]) -> dict[str, object]:
    keys = {folded(key): item for key, item in pairs}
    if len(keys) < len(pairs):
        raise GolfError("an object has the same key twice", "keep one of them")
    return keys


_DECODER = json.JSONDecoder(object_pairs_hook=_no_key_twice)
_BETWEEN = re.compile(r"[\s,\[]*")


def value_records(number: int, text: str, wanted: Wanted) -> Iterator[Record]:
    """The records in one JSON value, which starts on this line."""
    if "{" not in text:
        yield Record(number, None, text.replace("\n", " "))
        return
    text = text if '"' in text else text.replace("'", '"')  # as Python prints a dictionary
    try:
        value = _decoded(text)
    except GolfError as error:
        yield Record(number, None, "", error)
        return
    end = 0
    for item in value if isinstance(value, list) else [value]:
        if isinstance(value, list):  # go through the text again, for the line of each object
            start = end + len(_BETWEEN.findall(text, end, end + limits.LINE_BYTES)[0])
            number += text.count("\n", end, start)
            with suppress(ValueError):
                end = _DECODER.raw_decode(text, start)[1]
            yield _record(number, item, wanted)
            number += text.count("\n", start, end)
        else:
            yield _record(number, item, wanted)


def _decoded(text: str) -> object:
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError) as error:
        cause = error.msg if isinstance(error, json.JSONDecodeError) else "too deep or too long"
        raise GolfError(
            f"this is not valid JSON: {cause}", 'write {"name": "Ann", "layout": "7H 7S K Q 2 5"}'
        ) from None


def _record(number: int, item: object, wanted: Wanted) -> Record:
    name = None
    try:
        if not isinstance(item, dict):
            raise GolfError("this is not an object", "give an object for each hand")
        keys = [folded(wanted.name)] if wanted.name else NAME_HEADINGS
        given = (
            _value(item, wanted.name)
            if wanted.name
            else next((item[k] for k in keys if k in item), None)
        )
        name = clean_name(check_length(str(given))) if isinstance(given, str | int) else None
        expected = read_integer(str(_value(item, wanted.expect))) if wanted.expect else None
        return Record(number, name, _hand(item, wanted), None, expected)
    except GolfError as error:
        return Record(number, name, "", error)


def _value(item: dict[str, object], key: str) -> object:
    if folded(key) not in item:
        raise GolfError(f"there is no key {quoted(key)}", f"the keys are {listing(item)}")
    return item[folded(key)]


def _hand(item: dict[str, object], wanted: Wanted) -> str | Groups:
    if wanted.cards:
        values = [_value(item, key) for key in wanted.cards]
        return _cards(wanted.cards[0], values[0] if len(values) == 1 else values, wanted)
    keys = [key for key in _CARD_KEYS if item.get(key) is not None]
    if not keys and item.get("error"):
        raise GolfError(f"this is a saved error: {item['error']}", "correct the layout")
    if not keys and wanted.totals:
        keys = [key for key in ("hand", *_TOTAL_KEYS) if item.get(key) is not None]
    elif not keys and isinstance(item.get("hand"), str | list):
        keys = ["hand"]
    if not keys:
        raise GolfError("this object has no cards", f"give them as {listing(_CARD_KEYS, 'or')}")
    hand, *others = (_cards(key, item[key], wanted) for key in keys)
    if not all(_agree(hand, other, wanted.rules) for other in others):
        raise UnclearColumnsError(f"{listing(keys)} disagree", "keep one of them")
    return hand


def _cards(key: str, value: object, wanted: Wanted) -> str | Groups:
    if isinstance(value, str) or (type(value) is int and wanted.totals):
        return str(value)
    groups = list_groups(value)
    if key == "rows" and len(groups.words) > 1:
        several = holds_several_hands(groups, wanted.rules)
        return groups._replace(meant_as="rows", listed=several)
    return groups


def _agree(hand: str | Groups, other: str | Groups, rules: Ruleset) -> bool:
    if isinstance(hand, str) and is_integer(hand):
        return hand == other
    first, second = parse_layout(hand, rules), parse_layout(other, rules)
    if second.order and not first.order:  # a flat list does not say how it lies
        return sorted(first.cards) == sorted(second.cards)
    return first.cards == second.cards
