"""What differs between Windows and other systems, at the command line."""

import re
import shlex
import sys

from golfcli.rules import find

IS_WINDOWS = sys.platform == "win32"
END_OF_INPUT = "Ctrl-Z, then Enter" if IS_WINDOWS else "Ctrl-D"


def shell_quoted(text: str) -> str:
    if IS_WINDOWS:
        return text if re.fullmatch(r"[\w.:\\/-]+", text) else f'"{text}"'
    return shlex.quote(text)


def as_a_shell_expands(arguments: list[str]) -> list[str]:
    """Fill in ~ and *.toml on Windows, whose shells leave that to the program. ? stays a card."""
    if not IS_WINDOWS:
        return arguments
    import glob

    filled = []
    for argument in arguments:
        if re.match(r"~(?:[\\/]|$)", argument):
            argument = str(find.expanded(argument))
        found = []
        if "*" in argument and re.search(r"(?i)\.toml$|[\\/]\*$", argument):
            only_stars = glob.escape(argument).replace("[*]", "*")
            found = glob.glob(only_stars)  # noqa: PTH207
        filled += sorted(found) or [argument]
    return filled


def stdin_is_a_keyboard() -> bool:
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    if sys.platform == "win32":  # where NUL passes for a terminal
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True
