"""The entry point of `golf` and of `python -m golfcli`."""

import gc
import sys

_INTERRUPTED = 130  # as Typer exits on Ctrl-C


def main() -> None:
    try:
        from golfcli.cli.app import run

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = _INTERRUPTED
    gc.freeze()  # or Python searches every imported module for garbage on its way out
    sys.exit(status)


if __name__ == "__main__":
    main()
