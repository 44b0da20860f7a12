"""Changing several files as one, in a way that can be taken back.

Each file's new content is written to a hidden draft, and its old content to a hidden undo file.
A list of them all is then saved as pending, and the drafts are renamed into place. The change
counts from the first of those renames, and whoever comes next finishes one that was cut short.
No step after that needs room on the disk. The list stays, as the record of the last change.

The caller holds the folder's lock throughout.
"""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from golfcli.errors import GolfError
from golfcli.storage.atomic import (
    check_writable,
    draft_of,
    holds,
    put_in_place,
    real_path,
    replace_file,
    sync_folder,
    write_whole,
    writing,
)

NO_FILE = b""  # the content that stands for there being none
PENDING = ".golf-change"
_UNDO_FILE = re.compile(r"\.(.+)\.[0-9a-f]{12}\.undo")


class Version(NamedTuple):
    content: bytes
    like: Path  # whose permissions it takes, if its file is new


class Change(NamedTuple):
    owner: str  # the name of the file that it was made through
    what: str
    is_undoing: bool
    files: dict[str, tuple[str, str]]  # by path from the folder: the digests before and after


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def content_of(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else NO_FILE


def undo_file(path: Path, content_digest: str) -> Path:
    """Where the version before some content is kept. A file that is edited by hand has none."""
    target = real_path(path)
    return target.parent / f".{target.name}.{content_digest}.undo"


def _record(folder: Path, owner: str) -> Path:
    return folder / f".{Path(owner).name}.undo"


def _read(path: Path) -> Change | None:
    with suppress(OSError, ValueError, TypeError, AttributeError):
        owner, what, is_undoing, files = json.loads(path.read_bytes())
        digests = {name: (str(before), str(after)) for name, (before, after) in files.items()}
        return Change(str(owner), str(what), bool(is_undoing), digests)
    return None


def last_change(folder: Path, owner: str) -> Change | None:
    return _read(_record(folder, owner))


def commit(folder: Path, change: Change, versions: Mapping[Path, Version]) -> None:
    """Give every one of these files its new content, or none of them."""
    files = {}
    try:
        for path, version in versions.items():
            with writing(path):
                before = _prepare(path, version)
            name = os.path.relpath(real_path(path), real_path(folder))
            files[name] = digest(before), digest(version.content)
        pending = json.dumps(change._replace(files=files))
        replace_file(folder / PENDING, pending, like=folder / change.owner)
        with writing(next(iter(versions))):
            _apply(folder, *next(iter(files.items())))
    except Exception:
        with suppress(OSError):
            (folder / PENDING).unlink(missing_ok=True)
            for path in versions:
                draft_of(path).unlink(missing_ok=True)
        raise
    finish(folder)


def _prepare(path: Path, version: Version) -> bytes:
    """Write a file's draft and its undo file. Returns what it holds now."""
    real_path(path).parent.mkdir(exist_ok=True)
    check_writable(path)
    before = content_of(path)
    like = path if before else version.like
    if before:
        write_whole(undo_file(path, digest(version.content)), before, like)
    if version.content:
        write_whole(draft_of(path), version.content, like)
    return before


def _apply(folder: Path, name: str, digests: tuple[str, str]) -> None:
    """This is safe to repeat. It removes no file of which there is no copy."""
    path, (_, after) = real_path(folder / name), digests
    if draft_of(path).exists() and after != digest(NO_FILE):
        put_in_place(path)
    elif after == digest(NO_FILE) and holds(path, content_of(undo_file(path, after))):
        path.unlink()


def finish(folder: Path) -> None:
    """Complete the pending change, if it has begun. If it has not, it is forgotten."""
    change = _read(folder / PENDING)
    if change is None:
        return
    try:
        first, (_, after) = next(iter(change.files.items()))
        if digest(content_of(folder / first)) != after:
            (folder / PENDING).unlink()
            return
        for name, digests in change.files.items():
            _apply(folder, name, digests)
        paths = {real_path(folder / name): after for name, (_, after) in change.files.items()}
        for parent in {path.parent for path in paths}:
            sync_folder(parent)
            _clear_old_undo_files(parent, paths)
        (folder / PENDING).replace(_record(folder, change.owner))
    except OSError as error:
        raise GolfError(
            f"the last change in {folder} is saved, but not yet in all its files: {error.strerror}",
            "do not make it again; check the folder, and the next command will finish it",
        ) from None


def _clear_old_undo_files(parent: Path, digests: Mapping[Path, str]) -> None:
    """Only the version before the present one is kept."""
    with suppress(OSError):
        for other in parent.iterdir():
            found = _UNDO_FILE.fullmatch(other.name)
            path = parent / found[1] if found else other
            if found and path in digests and other != undo_file(path, digests[path]):
                other.unlink()


def version_before(path: Path) -> Version | None:
    """What a file held before its last change, if that is kept."""
    undo = undo_file(path, digest(content_of(path)))
    return Version(undo.read_bytes(), undo) if undo.is_file() else None


def versions_before(folder: Path, change: Change) -> dict[Path, Version] | None:
    """What would take a change back. None if any of its files has changed again."""
    versions = {}
    for name, (before, after) in change.files.items():
        path = folder / name
        version = Version(NO_FILE, path) if before == digest(NO_FILE) else version_before(path)
        if version is None or digest(content_of(path)) != after:
            return None
        versions[path] = version
    return versions
