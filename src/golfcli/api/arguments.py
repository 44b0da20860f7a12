"""Checking what a program passes in."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import SupportsIndex

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.game.entering.names import split_entries, split_layout
from golfcli.game.entries import Labelled
from golfcli.notation.split import Groups, list_groups
from golfcli.rules.model import Ruleset
from golfcli.text.normalise import comma_list

Changes = str | Iterable[str] | Mapping[str, int | bool | None]
Word = str | SupportsIndex
Cards = str | Iterable[Word | Iterable[Word]]

_DEEPEST = 3  # hands, their rows, and their cards
_MOST_ITEMS = limits.LINE_BYTES  # which is more than a layout may have


def wrong_type(name: str, given: object, wanted: str) -> GolfError:
    return GolfError(f"{name} cannot be this {type(given).__name__}", f"pass {wanted}")


def check_order(order: object) -> None:
    if not isinstance(order, str | None) or order not in (None, "columns", "rows"):
        raise GolfError(f"{order!r} is not an order", 'use "columns" or "rows"')


def plain(given: object, depth: int = _DEEPEST) -> object:
    """Any kind of integer as an int, and any kind of series as a list. The rest stays as it is."""
    if isinstance(given, str | bytes | bytearray | int | Set | Mapping):
        return given
    if hasattr(given, "tolist"):  # as NumPy's arrays and numbers have
        given = given.tolist()
    if isinstance(given, SupportsIndex) and not isinstance(given, bool):
        return given.__index__()
    if isinstance(given, str) or not isinstance(given, Iterable) or not depth:
        return given
    items = list(islice(given, _MOST_ITEMS + 1))
    if len(items) > _MOST_ITEMS:
        raise GolfError(f"this list has more than {_MOST_ITEMS:,} items", "pass one layout or hole")
    return [plain(item, depth - 1) for item in items]


def as_items(name: str, given: object) -> list[str]:
    """House rules or values as the command line writes them, from text, a list or a mapping."""
    if given is None:
        return []
    if isinstance(given, Mapping):
        return [text for key, item in given.items() for text in as_setting(name, key, item)]
    items = [given]
    if isinstance(given, Iterable) and not isinstance(given, str):
        items = list(given)
    if not all(isinstance(item, str) for item in items):
        raise wrong_type(name, given, "text, a list of texts or a mapping")
    return comma_list(list(map(str, items)))


def as_setting(name: str, key: object, item: object) -> list[str]:
    key, item = plain(key), plain(item)
    is_switch = name == "house" and (item is None or isinstance(item, bool))
    is_number = isinstance(item, str) or (type(item) is int and abs(item) <= limits.NUMBER)
    if type(key) not in (str, int) or not (is_switch or is_number):
        raise wrong_type(f"a setting in {name}", item, "a name and a whole number")
    if is_switch:
        return [] if item is False else [str(key)]
    return [f"{key}={item}"]


def as_cards(layout: object, rules: Ruleset) -> tuple[str | None, str | Groups]:
    if isinstance(layout, str):
        return split_layout(layout, rules)
    layout = plain(layout)
    if not isinstance(layout, list):
        raise wrong_type("a layout", layout, "text, a list of cards or a list of rows")
    return None, list_groups(layout)


Hands = Mapping[str, Cards | SupportsIndex] | Iterable[Cards | SupportsIndex]


def as_entries(name: str, given: object, rules: Ruleset) -> list[str | Labelled]:
    def read(entry: object) -> str | Labelled:
        entry = plain(entry)
        if type(entry) is int and abs(entry) <= limits.NUMBER:
            return str(entry)
        return entry if isinstance(entry, str) else as_cards(entry, rules)

    if isinstance(given, Mapping) and all(isinstance(key, str) for key in given):
        hands = split_entries(list(map(read, given.values())), rules)
        return [(key, hand) for key, (_, hand) in zip(given, hands, strict=True)]
    given = plain(given)
    if not isinstance(given, list):
        raise wrong_type(name, given, "a list of hands, or a mapping from names to hands")
    return list(map(read, given))


def as_count(name: str, given: object) -> int | None:
    given = plain(given)
    if given is None or (type(given) is int and 1 <= given <= limits.NUMBER):
        return given
    raise wrong_type(name, given, "a whole number, from 1 up")


def as_words(name: str, given: object) -> list[str]:
    given = plain(given)
    if isinstance(given, str):
        return [given]
    if type(given) is int:
        return list_groups([given]).flat
    if not isinstance(given, list | tuple):
        raise wrong_type(name, given, "text, or a list of cards")
    return list_groups(given).flat if given else []
