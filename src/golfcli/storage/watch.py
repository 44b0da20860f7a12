"""Noting what a piece of work reads from the disk, to tell later whether it would read the same."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field


@dataclass
class Seen:
    """Contents are compared, and not times, since a file can change twice within one tick."""

    files: dict[str, bytes | None] = field(default_factory=dict)  # None if it could not be read
    folders: dict[str, list[str] | None] = field(default_factory=dict)

    def is_unchanged(self) -> bool:
        for folder, names in self.folders.items():
            is_still_missing = names is None and not os.access(folder + os.sep, os.F_OK)
            if not is_still_missing and names_in(folder) != names:
                return False
        for file, content in self.files.items():
            if _start_of(file, len(content or b"") + 1) != content:
                return False
        return True


_WATCHING: ContextVar[Seen | None] = ContextVar("watching", default=None)


@contextmanager
def watching() -> Iterator[Seen]:
    seen = Seen()
    token = _WATCHING.set(seen)
    try:
        yield seen
    finally:
        _WATCHING.reset(token)


def note_file(path: os.PathLike[str], content: bytes | None) -> None:
    if seen := _WATCHING.get():
        seen.files[os.fspath(path)] = content


def note_folder(path: os.PathLike[str], names: list[str] | None) -> None:
    if seen := _WATCHING.get():
        seen.folders[os.fspath(path)] = names


def names_in(folder: str | os.PathLike[str]) -> list[str] | None:
    try:
        return os.listdir(folder)  # noqa: PTH208 (which is several times as quick)
    except OSError:
        return None


def _start_of(file: str, size: int) -> bytes | None:
    try:
        with open(file, "rb", buffering=0) as opened:  # noqa: PTH123
            return opened.read(size)
    except OSError:
        return None
