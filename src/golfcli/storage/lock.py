"""Letting one process at a time change a season."""

import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from golfcli.errors import GolfError
from golfcli.storage.atomic import check_writable, writing

LONGEST_WAIT = 60  # seconds


@contextmanager
def locked(lock: Path, path: Path) -> Iterator[None]:
    """Hold the lock in one file, for a change to the game in another."""
    import filelock  # slow to import, and only writers need it

    with writing(path), ExitStack() as held:
        if not (lock.parent.is_dir() and path.is_file()):  # filelock would make a missing folder
            check_writable(path)
        try:
            with warnings.catch_warnings(action="ignore"):  # of a file system without flock
                # Open to every account, since the file stays behind.
                held.enter_context(filelock.FileLock(lock, LONGEST_WAIT, mode=0o666))
        except filelock.Timeout:
            raise GolfError(
                f"{path}: another golf has been changing this season for {LONGEST_WAIT} seconds",
                "nothing was changed; try again when it has finished, "
                f"or delete {lock.name} if none is running",
            ) from None
        except OSError as error:
            raise GolfError(
                f"{lock}: the game's lock cannot be taken: {error.strerror}",
                "nothing was changed; check the folder's permissions, or delete that file",
            ) from None
        yield
