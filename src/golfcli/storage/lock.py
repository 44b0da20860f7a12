"""Letting one process at a time change a season."""

import time
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from golfcli.errors import GolfError
from golfcli.storage.atomic import check_writable, writing

LONGEST_WAIT = 60  # seconds
_PAUSE = 0.05  # seconds between tries


@contextmanager
def locked(lock: Path, path: Path) -> Iterator[None]:
    """Hold the lock in one file, for a change to the game in another."""
    import filelock  # slow to import, and only writers need it

    with writing(path), ExitStack() as held:
        if not (lock.parent.is_dir() and path.is_file()):  # filelock would make a missing folder
            check_writable(path)
        try:
            _take(lock, held)
        except filelock.Timeout:
            raise GolfError(
                f"{path}: another golf has been changing this season for {LONGEST_WAIT} seconds",
                "nothing was changed; try again when it has finished, "
                f"or delete {lock.name} if none is running",
            ) from None
        except OSError as error:
            raise GolfError(
                f"{lock}: the game's lock cannot be taken: {error.strerror}",
                "nothing was changed; check the folder's permissions, or use another folder",
            ) from None
        yield


def _take(lock: Path, held: ExitStack) -> None:
    """Take the lock until `held` closes, or raise filelock.Timeout."""
    import filelock

    try:
        with warnings.catch_warnings(action="ignore"):  # of a file system without flock
            # Open to every account, since the file stays behind.
            held.enter_context(filelock.FileLock(lock, LONGEST_WAIT, mode=0o666))
    except PermissionError:
        if not lock.exists():
            raise
        # Another account's lock file cannot be written to, but can still be locked.
        file = held.enter_context(lock.open("rb"))
        deadline = time.monotonic() + LONGEST_WAIT
        while not filelock.lock_descriptor(file.fileno(), blocking=False):
            if time.monotonic() > deadline:
                raise filelock.Timeout(str(lock)) from None
            time.sleep(_PAUSE)
