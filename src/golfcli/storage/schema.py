"""Describing the keys of a TOML file, checking a file against that, and making a model of it.

A model declares each key once, on its field: `extra_turn: Annotated[bool, flag()]`.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from golfcli import limits
from golfcli.errors import GolfError, within
from golfcli.text.english import listing, quoted, suggest
from golfcli.text.normalise import check_printable

Data = dict[str, Any]


class Value(NamedTuple):
    read: Callable[[Any], Any]
    default: Any = None
    required: bool = False


class Table(NamedTuple):
    keys: Mapping[str, "Spec"]
    optional: bool = False  # absent unless given, where other tables are filled with defaults
    whole: bool = False  # a later layer replaces it instead of merging into it
    either: tuple[tuple[str, ...], ...] = ()  # groups of keys that exclude each other
    model: Any = None  # the class that `make` turns it into


class Named(NamedTuple):
    """A table whose keys the writer chooses."""

    entry: "Spec"


class Many(NamedTuple):
    entry: "Spec"
    convert: Callable[[Any, Any], Any] | None = None  # given the list, and `make`'s context


Spec = Value | Table | Named | Many


def _fields(model: type) -> Iterator[tuple[str, str, Spec]]:
    """Each declared field's name, key and spec. A string after the spec names another key."""
    for name, hint in model.__annotations__.items():
        if declared := getattr(hint, "__metadata__", None):
            spec, *key = declared
            yield name, key[0] if key else name.replace("_", "-"), spec


def table_of(model: type, **options: Any) -> Table:
    return Table({key: spec for _, key, spec in _fields(model)}, model=model, **options)


def expected(what: str, found: object) -> GolfError:
    kinds = {bool: "true or false", int: "a number", float: "a decimal", list: "a list"}
    if isinstance(found, str):
        shown = f"the text {quoted(found)}"
    else:
        shown = "a table" if isinstance(found, dict) else kinds.get(type(found), "a date or time")
    return GolfError(f"expected {what}, but found {shown}", f"write {what} there")


def number(
    default: int | None = None,
    low: int = -limits.NUMBER,
    high: int = limits.NUMBER,
    *,
    required: bool = False,
) -> Value:
    def read(found: object) -> int:
        if type(found) is not int:  # not isinstance, which lets true pass for 1
            raise expected("a whole number without quotes", found)
        if not low <= found <= high:
            raise GolfError("the number is out of range", f"use one from {low:,} to {high:,}")
        return found

    return Value(read, default, required)


def read_text(found: object) -> str:
    if not isinstance(found, str):
        raise expected('text in "quotes"', found)
    if not found.strip():
        raise GolfError("the text is empty", "write something, or leave the key out")
    return check_printable(" ".join(found.split()))


def text(*, required: bool = False) -> Value:
    return Value(read_text, required=required)


def texts() -> Value:
    """One text, or a list of them."""
    return Value(lambda found: tuple(map(read_text, found if isinstance(found, list) else [found])))


def flag(default: bool | None = False) -> Value:
    def read(found: object) -> bool:
        if not isinstance(found, bool):
            raise expected("true or false without quotes", found)
        return found

    return Value(read, default)


def choice(*options: str, default: str | None = None, required: bool = False) -> Value:
    def read(found: object) -> str:
        if not isinstance(found, str):
            raise expected(listing((f'"{option}"' for option in options), "or"), found)
        if (word := found.strip().lower()) not in options:
            raise GolfError(f"{quoted(found)} is not one of the choices", suggest(word, options))
        return word

    return Value(read, default, required)


def removable(spec: Spec) -> bool:
    """Whether `false` takes the key away, as it does for whatever need not be there."""
    if isinstance(spec, Value):
        return spec.default is None and not spec.required
    return isinstance(spec, Named | Many) or (isinstance(spec, Table) and spec.optional)


def is_set(data: Data, key: str) -> bool:
    return data.get(key, False) is not False  # where 0 is a setting, and false is none


def without(data: Data, *keys: str) -> Data:
    return {key: item for key, item in data.items() if key not in keys}


def join(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key


def check(spec: Spec, found: Any, path: str = "") -> Any:
    """Return `found` in its normal form, or raise an error that names the key."""
    if isinstance(spec, Value):
        with within(path):
            return spec.read(found)
    if isinstance(spec, Many):
        with within(path):
            if not isinstance(found, list):
                raise expected("a list in [brackets]", found)
        return [check(spec.entry, item, f"{path}[{n}]") for n, item in enumerate(found, 1)]
    with within(path):
        if not isinstance(found, dict):
            raise expected("a table of keys", found)
    if isinstance(spec, Table):
        _check_keys(spec, found, path)
    checked = {}
    for key, item in found.items():
        with within(path):
            read_text(key)
            check_printable(key)
        inner = spec.keys[key] if isinstance(spec, Table) else spec.entry
        removed = item is False and removable(inner)
        checked[key] = False if removed else check(inner, item, join(path, key))
    return checked


def _check_keys(spec: Table, found: Data, path: str) -> None:
    for key in found:
        if key not in spec.keys:
            advice = f"the keys here are {listing(spec.keys)}"
            if path:
                advice += "; a key that belongs to no [heading] goes above the first one"
            raise GolfError(f"{join(path, key)}: unknown key", suggest(key, spec.keys, advice))
    groups = ([key for key in group if is_set(found, key)] for group in spec.either)
    if len(given := [join(path, keys[0]) for keys in groups if keys]) > 1:
        raise GolfError(f"{listing(given)} cannot be given together", "keep one of them")


def fill(spec: Spec, found: Any, path: str = "") -> Any:
    """Add the defaults to checked data, drop removed keys, and insist on the required ones."""
    if isinstance(spec, Value):
        return found
    if isinstance(spec, Many):
        return [fill(spec.entry, item, f"{path}[{n}]") for n, item in enumerate(found, 1)]
    if isinstance(spec, Named):
        kept = {key: item for key, item in found.items() if item is not False}
        return {key: fill(spec.entry, item, join(path, key)) for key, item in kept.items()}
    filled = {}
    for key, inner in spec.keys.items():
        if key in found and not (found[key] is False and removable(inner)):
            filled[key] = fill(inner, found[key], join(path, key))
        elif isinstance(inner, Table) and not inner.optional:
            filled[key] = fill(inner, {}, join(path, key))
        elif isinstance(inner, Value) and inner.required:
            raise GolfError(f"{join(path, key)}: this key is missing", "add it")
        elif isinstance(inner, Value) and inner.default is not None:
            filled[key] = inner.default
    return filled


def make(spec: Spec, found: Any, context: Any = None, path: str = "", **given: Any) -> Any:
    """Turn filled data into its model. `given` holds fields that are worked out elsewhere."""
    if isinstance(spec, Value):
        return found
    if isinstance(spec, Many):
        items = tuple(make(spec.entry, item, context, path) for item in found or ())
        with within(path):
            return spec.convert(items, context) if spec.convert else items
    if isinstance(spec, Named):
        if isinstance(spec.entry, Value):
            return dict(found or {})
        named = (found or {}).items()
        return tuple(make(spec.entry, item, context, join(path, n), name=n) for n, item in named)
    if found is None:
        return None
    defaults = getattr(spec.model, "_field_defaults", {})
    made = {
        name: make(inner, found.get(key), context, join(path, key))
        for name, key, inner in _fields(spec.model)
        if name not in given and (key in found or name not in defaults)
    }
    return spec.model(**made, **given)


def value_at(data: Any, dotted_key: str) -> Any:
    for key in dotted_key.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def all_keys(spec: Spec, path: str = "") -> Iterator[tuple[str, Spec]]:
    """Every key that holds a value or a list of them, with NAME for a chosen name."""
    if isinstance(spec, Table):
        for key, inner in spec.keys.items():
            yield from all_keys(inner, join(path, key))
    elif isinstance(spec, Named):
        yield from all_keys(spec.entry, join(path, "NAME"))
    elif isinstance(spec, Many) and isinstance(spec.entry, Table):
        yield from all_keys(spec.entry, path)
    else:
        yield path, spec


def check_format(data: Data, newest: int) -> None:
    """Run this before `check`: the keys of a newer format would only look like mistakes."""
    if check(number(low=1), data.get("format", newest), "format") > newest:
        raise GolfError(
            f"format: written in format {data['format']}, which is newer than this golf reads",
            f"upgrade golf; this version reads format {newest}",
        )


def keys_in_use(spec: Spec, found: Any, path: str = "") -> Iterator[str]:
    """The keys, named as by `all_keys`, that filled data sets to anything but the default."""
    if isinstance(spec, Table):
        for key in spec.keys.keys() & found.keys():
            yield from keys_in_use(spec.keys[key], found[key], join(path, key))
    elif isinstance(spec, Named):
        for item in found.values():
            yield from keys_in_use(spec.entry, item, join(path, "NAME"))
    elif found != (spec.default if isinstance(spec, Value) else []):
        yield path
