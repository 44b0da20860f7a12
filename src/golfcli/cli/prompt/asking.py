"""Reading one typed line."""

import locale
import re
import sys
from contextlib import suppress

from golfcli.output.terminal.prompt import as_prompt

# A single quote opens only at the start of a word or a value, so O'Brien needs no quoting.
_QUOTED = r""" "([^"]*)" | (?<![^\s=]) '([^']*)' """


class Quit(Exception):
    """The host has asked to stop."""


def typed_line(prompt: str) -> str:
    if sys.stdin is None:
        raise Quit
    shown = as_prompt(prompt)
    with suppress(ImportError):  # Windows has none, and its console edits lines by itself
        import readline  # noqa: F401

        if sys.stdin.isatty():  # libedit crashes on a prompt that the locale cannot encode
            encoding = locale.getencoding()
            shown = shown.encode(encoding, "backslashreplace").decode(encoding)
    try:
        return input(shown).strip()
    except EOFError:
        print()
        raise Quit from None
    except UnicodeDecodeError:
        return "\ufffd"


def words_of(line: str) -> list[str]:
    """A line's words, as a shell would pass them. Unlike shlex, this keeps a path's backslashes."""
    words = [found[0] for found in re.finditer(rf"(?x) (?: {_QUOTED} | \S )+", line)]
    return [re.sub(f"(?x) {_QUOTED}", r"\1\2", word) for word in words]
