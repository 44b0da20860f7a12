"""Describing the keys of a TOML file, checking a file against that, and making a model of it.

A model declares each key once, on its field: `extra_turn: Annotated[bool, flag()]`.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, get_args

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
    """The Python name, the TOML key and the spec of each field that a model declares.

    The key is the name with hyphens, unless a string after the spec gives another.
    """
    for name, hint in model.__annotations__.items():
        if declared := getattr(hint, "__metadata__", None):
            spec, *other_key = declared
            key = other_key[0] if other_key else name.replace("_", "-")
            yield name, key, spec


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
    """A key that takes one text, or a list of them."""

    def read(found: object) -> tuple[str, ...]:
        items = found if isinstance(found, list) else [found]
        return tuple(read_text(item) for item in items)

    return Value(read)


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


def one_of(literal: object, default: str | None = None) -> Value:
    """A key that takes one of the values of a `Literal` type."""
    return choice(*get_args(literal), default=default)


def removable(spec: Spec) -> bool:
    """Whether setting this key to `false` removes it. That goes for any key that may be absent."""
    if isinstance(spec, Value):
        return spec.default is None and not spec.required
    if isinstance(spec, Table):
        return spec.optional
    return True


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
    rivals = []
    for group in spec.either:
        if given := [key for key in group if is_set(found, key)]:
            rivals.append(join(path, given[0]))
    if len(rivals) > 1:
        raise GolfError(f"{listing(rivals)} cannot be given together", "keep one of them")


def fill(spec: Spec, found: Any, path: str = "") -> Any:
    """Add the defaults to checked data, drop removed keys, and insist on the required ones."""
    if isinstance(spec, Value):
        return found
    if isinstance(spec, Many):
        return [fill(spec.entry, item, f"{path}[{n}]") for n, item in enumerate(found, 1)]
    if isinstance(spec, Named):
        return {key: fill(spec.entry, item, join(path, key)) for key, item in found.items()}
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
    fields = dict(given)
    for name, key, inner in _fields(spec.model):
        keeps_default = key not in found and name in defaults
        if name not in given and not keeps_default:
            fields[name] = make(inner, found.get(key), context, join(path, key))
    return spec.model(**fields)


def value_at(data: Any, dotted_key: str) -> Any:
    """The value under a key such as "play.ends", or None if there is none."""
    for key in dotted_key.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def check_format(data: Data, newest: int) -> None:
    """Refuse data in a newer format. Call it before `check`, which would call new keys mistakes."""
    if check(number(low=1), data.get("format", newest), "format") > newest:
        raise GolfError(
            f"format: written in format {data['format']}, which is newer than this golf reads",
            f"upgrade golf; this version reads format {newest}",
        )


def keys_in_use(spec: Spec, found: Any, path: str = "") -> Iterator[str]:
    """The keys that filled data sets to anything but the default, with NAME for a chosen name."""
    if isinstance(spec, Table):
        for key in spec.keys.keys() & found.keys():
            yield from keys_in_use(spec.keys[key], found[key], join(path, key))
    elif isinstance(spec, Named):
        for item in found.values():
            yield from keys_in_use(spec.entry, item, join(path, "NAME"))
    elif found != (spec.default if isinstance(spec, Value) else []):
        yield path
