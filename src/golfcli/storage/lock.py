"""Letting one process at a time change a file."""

import errno
import os
import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from golfcli.errors import GolfError
from golfcli.storage.atomic import check_writable, real_path, writing

_SECONDS = 60
_MOMENT = 0.5  # seconds, in which a lock's new owner writes its name into the file


@contextmanager
def locked(path: Path) -> Iterator[None]:
    import filelock  # slow to import, and only writers need it

    target = real_path(path)
    lock = target.parent / f".{target.name}.lock"
    with writing(path), ExitStack() as stack:
        check_writable(path)
        _clear_leftover(lock)
        try:
            with warnings.catch_warnings(action="ignore"):  # of a file system without flock
                # Open to every account, since the file stays behind.
                stack.enter_context(filelock.FileLock(lock, _SECONDS, mode=0o666))
        except filelock.Timeout:
            raise GolfError(
                f"{path}: another golf has been changing this game for {_SECONDS} seconds",
                "nothing was changed; try again when it has finished",
            ) from None
        except OSError as error:
            if not (isinstance(error, PermissionError) and _lock_for_reading(lock, stack)):
                raise GolfError(
                    f"{lock}: the game's lock cannot be taken: {error.strerror}",
                    "nothing was changed; check the folder's permissions, or use another folder",
                ) from None
        yield


def _clear_leftover(lock: Path) -> None:
    """Without flock the file itself is the lock, so one left empty would never open."""
    if sys.platform == "win32":
        return
    import fcntl

    with suppress(OSError), lock.open("rb") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_UN)
        except OSError as error:
            if error.errno == errno.ENOSYS:
                time.sleep(_MOMENT)
                if not file.read(1) and os.path.samestat(os.fstat(file.fileno()), lock.stat()):
                    lock.unlink()


def _lock_for_reading(lock: Path, stack: ExitStack) -> bool:
    """Take a lock file that another account made, which flock allows without writing to it."""
    if sys.platform == "win32":
        return False
    import fcntl

    with suppress(OSError):
        fcntl.flock(stack.enter_context(lock.open("rb")), fcntl.LOCK_EX)
        return True
    return False
