"""How wide the terminal is, without loading rich."""

import os
import re
import textwrap
from contextlib import suppress

USUAL_WIDTH, _NARROWEST, _WIDEST = 80, 20, 1000


def terminal_width() -> int:
    """$COLUMNS if it makes sense; else the terminal's own, even where the output is piped."""
    given = os.environ.get("COLUMNS", "")
    widths = [int(given)] if re.fullmatch("[0-9]{1,9}", given) else []
    for stream in (1, 2, 0):
        with suppress(OSError, ValueError):
            widths.append(os.get_terminal_size(stream).columns)
    return min(max(next(filter(None, widths), USUAL_WIDTH), _NARROWEST), _WIDEST)


def wrapped(text: str, width: int, indent: str = "", later_indent: str | None = None) -> str:
    """Broken between words only."""
    later = indent if later_indent is None else later_indent
    return textwrap.fill(
        text,
        width,
        initial_indent=indent,
        subsequent_indent=later,
        break_long_words=False,
        break_on_hyphens=False,
    )
