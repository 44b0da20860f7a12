"""The one place where errors become messages and exit statuses."""

import errno
import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import typer

from golfcli.cli.fixes import fix_for, for_this_game
from golfcli.cli.invocation import CURRENT
from golfcli.cli.system import IS_WINDOWS
from golfcli.errors import GolfError
from golfcli.notes import Note
from golfcli.output.terminal.width import terminal_width, wrapped
from golfcli.questions import Question
from golfcli.text.normalise import printable

WRONG_TOTAL = 1
BAD_INPUT = 2
_HELP_FLAGS = ["-h", "--help"]


def tell(kind: str, message: str) -> None:
    if not (kind == "note" and CURRENT.get().is_quiet):
        tell_plainly(f"{kind}: {for_this_game(message)}")


def tell_plainly(text: str, later_indent: str = "  ") -> None:
    """Write to stderr, after whatever results came before. Only a terminal gets several lines."""
    if sys.stdout:
        sys.stdout.flush()
    if sys.stderr:
        text = printable(text)
        if sys.stderr.isatty():
            text = wrapped(text, terminal_width(), later_indent=later_indent)
        with suppress(OSError):
            print(text, file=sys.stderr, flush=True)


def tell_notes(*notes: Note) -> None:
    for note in notes:
        tell("note", f"line {note.line}: {note.text}" if note.line else note.text)


def report(error: GolfError, place: str = "") -> None:
    tell("error", f"{place}: {error.message}" if place else error.message)
    if isinstance(error, Question):
        tell_details(error)
    if hint := fix_for(error):
        tell("hint", hint)


def tell_details(question: Question) -> None:
    for line in question.details:
        tell_plainly(f"  {line}", later_indent="    ")


@contextmanager
def after_saving(what: str) -> Iterator[None]:
    """If showing a change fails, add that it was saved, so that nobody makes it twice."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        error.add_note(f"{what} was saved, so do not enter it again")
        raise


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = IS_WINDOWS and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def run_guarded(app: typer.Typer, arguments: list[str]) -> int:
    """Run the app and return its exit status, with every failure turned into a message."""
    if sys.stdout is None:
        report(GolfError("standard output is closed", "send it to a terminal, a file or a pipe"))
        return BAD_INPUT
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = invoke(app, arguments)
        sys.stdout.flush()
    except OSError as error:
        # Python flushes stdout again as it exits, and would complain in its own words.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return 0
        place = error.filename or "the output cannot be written"
        done = [*getattr(error, "__notes__", ()), "check the path and the free disk space"]
        report(GolfError(f"{place}: {error.strerror}", "; ".join(done)))
        return BAD_INPUT
    return status


def invoke(app: Callable[..., Any], arguments: list[str], name: str = "golf") -> int:
    """Run a command, report any bad input, and return the exit status."""
    try:
        status = app(
            arguments, prog_name=name, standalone_mode=False, help_option_names=_HELP_FLAGS
        )
        return int(status or 0)
    except GolfError as error:
        report(error)
    except typer.TyperException as error:
        command = getattr(getattr(error, "ctx", None), "command_path", "golf")
        problem, hint = " ".join(error.format_message().split()), f"see {command} --help"
        problem = re.sub(r"in the range (\S+)<=x<=(\S+?)\.$", r"from \1 to \2", problem)
        problem = re.sub(r"in the range x>=(\S+?)\.$", r"\1 or more", problem)
        if "extra argument" in problem:
            hint = f"put quotes round a name that has spaces, or {hint}"
        report(GolfError(problem, hint))
    except SystemExit as leaving:
        # Typer meets a closed pipe by exiting with 1, which here means a wrong total.
        if isinstance(leaving.__context__, BrokenPipeError):
            return 0
        raise
    return BAD_INPUT
