"""Replacing a file whole, so that a crash leaves the old one or the new one."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from golfcli.errors import GolfError


def real_path(path: Path) -> Path:
    """Where a path leads. Unlike Path.resolve, this does not raise on a loop of links."""
    return Path(os.path.realpath(path))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GolfError(
            f"{path}: cannot be saved: {error.strerror}",
            "nothing was changed; check the folder, its permissions and the free disk space",
        ) from None


def check_writable(path: Path) -> None:
    """Refuse what a rename would replace regardless, such as a read-only file."""
    if not real_path(path).parent.is_dir():
        raise GolfError(f"{path}: its folder does not exist", "create it, or choose another path")
    if path.is_dir():
        raise GolfError(f"{path}: this is a folder, not a file", "name a file inside it")
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise GolfError(f"{path}: this file cannot be written to", "choose another path")


def replace_file(path: Path, text: str) -> None:
    """Save so that a crash at any moment leaves either the old file or the new one."""
    target = real_path(path)
    # A fixed name, so that the next save clears whatever a killed one left behind.
    draft = target.parent / f".{target.name}.tmp"
    with writing(path):
        check_writable(path)
        try:
            draft.unlink(missing_ok=True)
            with draft.open("xb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, draft)
            draft.replace(target)
        except BaseException:
            draft.unlink(missing_ok=True)
            raise
    _sync_folder(target.parent)


def _sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut, on systems that can open a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
