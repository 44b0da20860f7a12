"""Reading TOML files within limits."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

import tomli

from golfcli.errors import GolfError, within
from golfcli.storage.watch import note_file
from golfcli.text.encoding import decode

# tomli needs memory that grows with the square of the number of parts in a dotted key.
_DEEP_KEY = re.compile(
    r"""(?m)(?:^|[\[{,])(?:[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.){32}"""
)


@contextmanager
def reading(path: object) -> Iterator[None]:
    """Turn the system's reasons for not reading a file into advice."""
    with within(path):
        try:
            yield
        except FileNotFoundError:
            raise GolfError("there is no such file", "check the name and the folder") from None
        except OSError as error:
            if os.path.isdir(str(path)):  # noqa: PTH112 (Windows calls this a matter of permission)
                raise GolfError("this is a folder, not a file", "name a file inside it") from None
            raise GolfError(
                f"cannot be read: {error.strerror}", "check the path and its permissions"
            ) from None


def read_bytes(path: Path, limit: int) -> bytes:
    with reading(path), path.open("rb") as file:
        return read_within(file, limit)


def read_within(file: BinaryIO, limit: int) -> bytes:
    data = file.read(limit + 1)
    if len(data) > limit:
        raise GolfError(
            f"larger than the limit of {describe_size(limit)}", "check that it is the right file"
        )
    return data


def text_in(path: Path, limit: int) -> str:
    """The text in a file's first bytes. Empty if it is no readable file of text."""
    with suppress(OSError, GolfError):
        if path.is_file():
            with path.open("rb") as file:
                return decode(file.read(limit))
    return ""


def read_toml(path: Path, limit: int) -> dict[str, Any]:
    note_file(path, None)  # which stands if it cannot be read
    data = read_bytes(path, limit)
    note_file(path, data)
    with within(path):
        return parse_toml(decode(data))


def describe_size(size: int) -> str:
    return f"{size // 2**20} MiB" if size >= 2**20 else f"{size // 2**10} KiB"


def parse_toml(text: str) -> dict[str, Any]:
    too_deep = GolfError("nested too deeply", "check that it is the right file")
    if _DEEP_KEY.search(text):
        raise too_deep
    try:
        return tomli.loads(text)
    except RecursionError:
        raise too_deep from None
    except tomli.TOMLDecodeError as error:
        raise GolfError(f"not valid TOML: {error}", _syntax_hint(text, str(error))) from None
    except ValueError:
        raise GolfError("holds a number with too many digits", "shorten that number") from None


def _syntax_hint(text: str, problem: str) -> str:
    place = re.search(r"at line (\d+)", problem)
    line = text.split("\n")[int(place[1]) - 1 if place else -1]
    if re.search("[\u2018\u2019\u201c\u201d]", line):
        return 'that line has curly quotes: type straight ones (")'
    if re.search("[\u00a0\u2013\u2212]", line):
        return "that line has a typographic dash or space: type it again as a plain one"
    if line.startswith("```"):
        return "delete the ``` lines, which came with the copied text"
    if "twice" in problem or "overwrite" in problem:
        return "each key and each [heading] can be given only once"
    return 'correct that line: each is a [heading] or key = value, with text in "quotes"'
