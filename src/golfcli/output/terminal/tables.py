"""Plain lists and tables on the terminal."""

from collections.abc import Mapping, Sequence

from rich.cells import set_cell_size
from rich.text import Text

from golfcli.output.terminal.screen import HEADING, Lines, Screen, bands

_ROOM_TO_WRAP = 8  # beyond the longest words, for a table to be worth its columns


def name_list(screen: Screen, rows: Sequence[tuple[str, str]]) -> Lines:
    """Names and what they are: wrapped on a terminal, and strictly a line each in a pipe."""
    if screen.is_terminal:
        return screen.pairs([(screen.text(name, "bold"), text) for name, text in rows])
    width = screen.widest(name for name, _ in rows)
    return [
        screen.text(f"{set_cell_size(screen.text(name).plain, width)}  {text}")
        for name, text in rows
    ]


def grouped_list(screen: Screen, groups: Mapping[str, Sequence[tuple[str, str]]]) -> Lines:
    """Name lists under headings. In a pipe, each line carries its own heading."""
    if not screen.is_terminal:
        flat = []
        for heading, rows in groups.items():
            flat += [(name, f"{heading}: {text}") for name, text in rows]
        return name_list(screen, flat)
    lines: Lines = []
    for heading, rows in groups.items():
        if lines:
            lines.append(Text())
        lines += [screen.text(heading, HEADING), *name_list(screen, rows)]
    return lines


def number_table(screen: Screen, rows: Sequence[Sequence[str]]) -> Lines:
    """A heading row, and rows that each start with a name. What does not fit goes below."""
    name_width, *widths = (max(2, screen.widest(column)) for column in zip(*rows, strict=True))
    name_width = min(name_width, screen.width // 3)
    roomy_width = name_width + sum(widths) + 2 * len(widths)
    gap = 2 if roomy_width <= screen.width else 1
    lines: Lines = []
    for band in bands(widths, screen.width - name_width - gap, gap):
        if lines:
            lines.append(Text())
        for number, (name, *cells) in enumerate(rows):
            style = "" if number else "bold"
            right = [
                screen.text(" " * (width - screen.widest([cell])) + cell, style)
                for cell, width in zip(cells, widths, strict=True)
            ]
            row = [screen.text(name, style), *right[band]]
            lines += screen.row(row, [name_width, *widths[band]], gap=" " * gap)
    return lines


def text_table(screen: Screen, rows: Sequence[Sequence[str]]) -> Lines:
    """A heading row, and rows of words, which wrap between words until all the columns fit.

    If they cannot fit even so, each row is a paragraph. In a pipe, nothing wraps.
    """
    columns = list(zip(*rows, strict=True))
    widths = [screen.widest(column) for column in columns]
    least = [screen.widest(" ".join(column).split()) for column in columns]
    room = screen.width - 2 * (len(widths) - 1)
    if screen.is_terminal and min(sum(widths), sum(least) + _ROOM_TO_WRAP) > room:
        return _paragraphs(screen, rows, widths[0])
    while screen.is_terminal and sum(widths) > room:
        spare = [width - narrowest for width, narrowest in zip(widths, least, strict=True)]
        widths[spare.index(max(spare))] -= 1
    headings, *body = rows
    lines = screen.row([screen.text(heading, "bold") for heading in headings], widths)
    for row in body:
        lines += screen.row(row, widths)
    return lines


def _paragraphs(screen: Screen, rows: Sequence[Sequence[str]], lead_width: int) -> Lines:
    """Each row hangs from its first cell, and its last follows the heading of that column."""
    headings, *body = rows
    lines: Lines = []
    for lead, *middle, last in body:
        text = "; ".join([*filter(None, middle), f"{headings[-1].lower()}: {last}"])
        lines += screen.paragraph(text, f"{lead:<{lead_width}} ")
    return lines
