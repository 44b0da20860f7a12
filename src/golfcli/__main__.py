"""The entry point of `golf` and of `python -m golfcli`."""

import gc
import sys

_INTERRUPTED = 130  # as Typer exits on Ctrl-C
# Python looks for garbage after every 700 new objects, and start-up makes many but frees few.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        from golfcli.cli.app import run

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = _INTERRUPTED
    gc.freeze()  # or Python searches every imported module for garbage on its way out
    sys.exit(status)


if __name__ == "__main__":
    main()
