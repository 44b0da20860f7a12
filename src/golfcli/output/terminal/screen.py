"""Laying text out for a terminal. Everything passes as `Text`, so nothing is read as markup."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Literal

from rich.cells import cell_len
from rich.console import Console, detect_legacy_windows
from rich.text import Text

from golfcli.output.terminal.width import USUAL_WIDTH, terminal_width

_LONGEST_PROSE_LINE = 88
_PLAIN_LINES = str.maketrans("─│┼┌┐└┘•█", "-|+++++-#")

HEADING = "bold cyan"

Lines = list[Text]
Cell = str | Text
Align = Literal["left", "center", "right"]


class Screen:
    def __init__(self, *, for_file: bool = False) -> None:
        # The classic Windows console would show colour codes as they are.
        is_classic_console = detect_legacy_windows() and sys.stdout.isatty()
        plain = for_file or os.environ.get("NO_COLOR") or is_classic_console
        self.width = USUAL_WIDTH if for_file else terminal_width()
        self._console = Console(
            markup=False,
            emoji=False,
            highlight=False,
            color_system=None if plain else "auto",
            legacy_windows=False,
            width=self.width,
            height=1,  # or rich ignores the width on a dumb terminal
        )
        self._encoding = "utf-8" if for_file else sys.stdout.encoding or "ascii"
        # Not rich's is_terminal, which FORCE_COLOR turns on: a pipe gets colour but no new layout.
        self.is_terminal = sys.stdout.isatty() and not for_file
        self.has_glyphs = self._encodable("♥─•█") == "♥─•█"

    def _encodable(self, text: str) -> str:
        return text.encode(self._encoding, "backslashreplace").decode(self._encoding)

    def text(self, cell: Cell, style: str = "") -> Text:
        return cell if isinstance(cell, Text) else Text(self._encodable(cell), style)

    def drawn(self, lines: str) -> str:
        """Box-drawing characters, or their ASCII stand-ins."""
        return lines if self.has_glyphs else lines.translate(_PLAIN_LINES)

    def widest(self, cells: Iterable[Cell]) -> int:
        return max((cell_len(self.text(cell).plain) for cell in cells), default=0)

    def _fit(self, cell: Cell, width: int, align: Align) -> Lines:
        lines = list(self.text(cell).wrap(self._console, max(width, 2), overflow="fold"))
        for line in lines:
            line.rstrip()
            line.align(align, max(width, 2))
        return lines

    def paragraph(self, cell: Cell, lead: Cell = "") -> Lines:
        """Wrapped text that hangs from `lead`, such as a bullet or an indent."""
        indent = self.widest([lead])
        room = min(self.width, _LONGEST_PROSE_LINE) - indent
        return [
            Text.assemble(" " * indent if number else lead, line)
            for number, line in enumerate(self._fit(cell, room, "left"))
        ]

    def title(self, text: str) -> Lines:
        return self.paragraph(self.text(text, "bold"))

    def row(
        self,
        cells: Sequence[Cell],
        widths: Sequence[int],
        align: Align = "left",
        gap: str = "  ",
    ) -> Lines:
        """Cells side by side, each wrapped to its width."""
        columns = [self._fit(cell, width, align) for cell, width in zip(cells, widths, strict=True)]
        return [
            Text(gap).join(part or Text(" " * w) for part, w in zip(parts, widths, strict=True))
            for parts in zip_longest(*columns)
        ]

    def pairs(self, rows: Sequence[tuple[Cell, Cell]], leads: Sequence[Cell] = ()) -> Lines:
        """A two-column list, with the text under its label where there is no room beside it."""
        leads = leads or [""] * len(rows)
        indent, labels = self.widest(leads), self.widest(label for label, _ in rows)
        room = self.width - indent - labels - 2
        beside = room >= min(self.widest(text for _, text in rows), 24)
        lines = []
        for lead, (label, text) in zip(leads, rows, strict=True):
            if beside:
                padding = " " * (labels + 2 - self.widest([label]))
                lines += self.paragraph(text, Text.assemble(lead, self.text(label), padding))
            else:
                lines += self.paragraph(label, lead) + self.paragraph(text, " " * (indent + 2))
        return lines

    def render(self, lines: Lines) -> str:
        for line in lines:
            line.rstrip()
        # Captured, because rich would meet a closed pipe by exiting with its own status.
        with self._console.capture() as captured:
            self._console.print(Text("\n").join(lines), soft_wrap=True, end="")
        return captured.get()

    def show(self, lines: Lines) -> None:
        print(self.render(lines))


def bands(widths: Sequence[int], room: int, gap: int) -> Iterator[slice]:
    """Split columns into runs that each fit the room, so that no number has to be cut."""
    start = 0
    for end in range(1, len(widths)):
        if sum(widths[start : end + 1]) + gap * (end - start) > room:
            yield slice(start, end)
            start = end
    yield slice(start, len(widths))


def indented(lines: Lines, by: int = 2) -> Lines:
    return [Text.assemble(" " * by, line) for line in lines]
