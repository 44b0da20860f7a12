"""Replacing a file whole, so that a crash leaves the old one or the new one."""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from golfcli.errors import GolfError


def real_path(path: Path) -> Path:
    """Where a path leads. Unlike Path.resolve, this does not raise on a loop of links."""
    return Path(os.path.realpath(path))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's reasons for not saving a file into advice."""
    try:
        yield
    except OSError as error:
        raise GolfError(
            f"{path}: cannot be saved: {error.strerror}",
            "nothing was changed; check the folder, its permissions and the free disk space",
        ) from None


_RETRIES = (0.05, 0.1, 0.2, 0.4, 0.8)  # seconds
_DEVICES = re.compile(r"(?i)(?:con|prn|aux|nul|com[0-9]|lpt[0-9])(?:\..*)?")


def is_device_name(name: str) -> bool:
    """Whether Windows would take a file of this name for a device."""
    return sys.platform == "win32" and _DEVICES.fullmatch(name) is not None


def check_writable(path: Path) -> None:
    """Refuse what a rename would replace regardless, such as a read-only file."""
    if is_device_name(path.name):
        raise GolfError(f"{path}: Windows keeps this name for a device", "choose another name")
    if not real_path(path).parent.is_dir():
        raise GolfError(f"{path}: its folder does not exist", "create it, or choose another path")
    if path.is_dir():
        raise GolfError(f"{path}: this is a folder, not a file", "name a file inside it")
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise GolfError(f"{path}: this file cannot be written to", "choose another path")


def write_whole(path: Path, content: bytes, like: Path) -> None:
    """Write a new file through to the disk, with the permissions of `like`.

    If that fails, no part of the new file is left.
    """
    try:
        path.unlink(missing_ok=True)
        with path.open("xb") as file:
            _copy_permissions(like, path)
            file.write(content)
            file.flush()
            _sync(file.fileno())
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def _copy_permissions(source: Path, target: Path) -> None:
    """Copy the group, the owner and the mode, each as far as the system allows."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(target, -1, source.stat().st_gid)
        with suppress(OSError):
            os.chown(target, source.stat().st_uid, -1)
    with suppress(OSError):
        shutil.copymode(source, target)


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":  # where fsync stops at the drive's own cache
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def draft_of(path: Path) -> Path:
    """It has a fixed name, so that the next save clears whatever a killed one left behind."""
    target = real_path(path)
    return target.parent / f".{target.name}.tmp"


def put_in_place(target: Path) -> None:
    """Put a file's draft in its place.

    On Windows, a sync client or a virus scanner may hold the file for a moment, so it tries again.
    """
    draft = draft_of(target)
    for pause in _RETRIES if sys.platform == "win32" else ():
        try:
            draft.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    try:
        draft.replace(target)
    except PermissionError:
        if sys.platform != "win32":
            raise
        raise GolfError(
            f"{target}: another program has this file open",
            "nothing was changed; close it there, and try again",
        ) from None


def replace_file(path: Path, content: str | bytes, like: Path | None = None) -> None:
    """Save so that a crash at any moment leaves either the old file or the new one.

    A file that is new takes the permissions of `like`.
    """
    target = real_path(path)
    with writing(path):
        check_writable(path)
        data = content.encode() if isinstance(content, str) else content
        write_whole(draft_of(target), data, like if like and not target.exists() else target)
        try:
            put_in_place(target)
        except BaseException:
            draft_of(target).unlink(missing_ok=True)
            raise
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut, on systems that can open a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


def holds(path: Path, content: bytes) -> bool:
    """Whether a file has exactly these bytes."""
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _claim_backup(target: Path) -> Path:
    """Make an empty file under the first free name, which no other process can then take."""
    backup, number = target.with_name(f"{target.name}.bak"), 1
    while True:
        try:
            backup.touch(mode=0o600, exist_ok=False)
            return backup
        except FileExistsError:
            number += 1
            backup = target.with_name(f"{target.name}.{number}.bak")


def keep_backup(path: Path) -> Path:
    """Copy a file to NAME.bak, or to a numbered name if that is taken. Returns the copy."""
    target = real_path(path)
    with writing(target.with_name(f"{target.name}.bak")):
        backup = _claim_backup(target)
        try:
            shutil.copyfile(target, backup)
            with backup.open("rb+") as file:  # Windows syncs only a file that is open for writing
                _sync(file.fileno())
            _copy_permissions(target, backup)
        except BaseException:
            backup.unlink(missing_ok=True)
            raise
    return backup if path.is_symlink() else path.with_name(backup.name)
