"""The comparison and the listings on the terminal."""

from collections.abc import Mapping, Sequence
from itertools import chain

from rich.text import Text

from golfcli.output.terminal.screen import HEADING, Lines, Screen, bands
from golfcli.prose.page.comparison import Fact

_NARROWEST_COMPARED = 14


def _label(fact: Fact) -> str:
    return f"{'*' if fact.differs else ' '} {fact.label}"


def side_by_side(screen: Screen, names: list[str], facts: list[Fact]) -> Lines:
    """A column for each variant; or, where they would not fit, a short list for each fact."""
    if not facts:
        return screen.paragraph("These rules do not differ.")
    labels = screen.widest(map(_label, facts))
    each = (screen.width - labels) // len(names) - 2
    legend = screen.paragraph(Text("A * marks what differs.", "dim")) * any(
        f.differs for f in facts
    )
    if each < _NARROWEST_COMPARED:
        return [*chain.from_iterable(_stacked(screen, names, fact) for fact in facts), *legend]
    columns = zip(names, *(fact.values for fact in facts), strict=True)
    widths = [labels, *(min(each, max(2, screen.widest(column))) for column in columns)]
    rule = Text(screen.drawn("─" * (sum(widths) + 2 * len(names))), "dim")
    lines = [*screen.row(["", *(screen.text(name, HEADING) for name in names)], widths), rule]
    for fact in facts:
        label = Text(_label(fact), "bold yellow" if fact.differs else "bold")
        cells = screen.row([label, *fact.values], widths)
        if len(cells) > 1 and not fact.differs and len(names) > 1:
            cells = screen.row([label, f"all: {fact.values[0]}"], [labels, len(rule) - labels - 2])
        lines += [*cells, Text()]
    return lines + legend if legend else lines[:-1]


def _stacked(screen: Screen, names: list[str], fact: Fact) -> Lines:
    named = zip(names, fact.values, strict=True) if fact.differs else [("all", fact.values[0])]
    pairs = [(screen.text(name, "bold"), text) for name, text in named]
    return [Text(_label(fact).strip(), HEADING), *screen.pairs(pairs, ["  "] * len(pairs)), Text()]


def name_list(screen: Screen, rows: Sequence[tuple[str, str]]) -> Lines:
    """Names and what they are: wrapped on a terminal, and strictly a line each in a pipe."""
    if screen.is_terminal:
        return screen.pairs([(screen.text(name, "bold"), text) for name, text in rows])
    width = screen.widest(name for name, _ in rows)
    return [screen.text(f"{name:<{width}}  {text}") for name, text in rows]


def grouped_list(screen: Screen, groups: Mapping[str, Sequence[tuple[str, str]]]) -> Lines:
    """Under headings on a terminal. In a pipe, each line carries its own group."""
    if not screen.is_terminal:
        return name_list(screen, [(n, f"{g}: {t}") for g, rows in groups.items() for n, t in rows])
    lines: Lines = []
    for heading, rows in groups.items():
        lines += [Text(), screen.text(heading, HEADING), *name_list(screen, rows)]
    return lines[1:]


def number_table(screen: Screen, rows: Sequence[Sequence[str]]) -> Lines:
    """A heading row, and rows that each start with a name. What does not fit goes below."""
    first, *widths = (max(2, screen.widest(column)) for column in zip(*rows, strict=True))
    first = min(first, screen.width // 3)
    gap = 2 if first + sum(widths) + 2 * len(widths) <= screen.width else 1
    lines: Lines = []
    for band in bands(widths, screen.width - first - gap, gap):
        lines += [Text()] * bool(lines)
        for number, (name, *cells) in enumerate(rows):
            style = "" if number else "bold"
            right = [Text(cell.rjust(w), style) for cell, w in zip(cells, widths, strict=True)]
            lines += screen.row(
                [screen.text(name, style), *right[band]], [first, *widths[band]], gap=" " * gap
            )
    return lines
