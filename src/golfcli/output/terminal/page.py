"""The rules page, the comparison and the listings on the terminal."""

from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from golfcli.output.terminal.breakdown import grid_lines, total_line
from golfcli.output.terminal.screen import Lines, Screen, bands, indented
from golfcli.prose.page import Drawing, Item, Line, Page

_HEADING = "bold cyan"
_NARROWEST_COMPARED = 14


def page_lines(screen: Screen, page: Page) -> Lines:
    lines = screen.title(page.rules.title)
    for text in page.intro:
        lines += screen.paragraph(text)
    for section in page.sections:
        lines += [Text(), *screen.paragraph(Text(section.title, _HEADING))]
        for is_list, items in groupby(
            section.items, lambda i: isinstance(i, Line) and i.label != ""
        ):
            if is_list:
                rows = [item for item in items if isinstance(item, Line)]
                pairs = [(screen.text(row.label, "bold"), _words(screen, row)) for row in rows]
                lines += screen.pairs(pairs, [_lead(row, " ") for row in rows])
            else:
                lines += [line for item in items for line in _item(screen, item)]
    return lines


def _words(screen: Screen, line: Line) -> Text:
    return screen.text(line.text, "yellow" if line.changed else "")


def _lead(line: Line, bullet: str) -> Text:
    return Text("* ", "bold yellow") if line.changed else Text(f"{bullet} ", "dim")


def _item(screen: Screen, item: Item) -> Lines:
    if isinstance(item, Line):
        return screen.paragraph(_words(screen, item), _lead(item, screen.drawn("•")))
    if isinstance(item, Drawing):
        return indented(_boxes(screen, item.rows))
    return [*grid_lines(screen, item), total_line(item.total)]


def _boxes(screen: Screen, rows: list[list[str]]) -> Lines:
    lines = []
    for band in bands([5] * len(rows[0]), screen.width - 2, gap=1):
        for row in rows:
            for form in ("┌───┐", "│{:^3}│", "└───┘"):
                lines.append(Text(screen.drawn(" ".join(map(form.format, row[band])))))
    return lines


def side_by_side(screen: Screen, names: list[str], facts: dict[str, list[str]]) -> Lines:
    """A column for each variant; or, where they would not fit, a short list for each fact."""
    labels = screen.widest(facts)
    each = (screen.width - labels) // len(names) - 2
    lines: Lines = []
    if each < _NARROWEST_COMPARED:
        for label, row in facts.items():
            lines += [Text(), Text(label, _HEADING)] if lines else [Text(label, _HEADING)]
            named = zip(names, row, strict=True) if len(set(row)) > 1 else [("all", row[0])]
            pairs = [(screen.text(name, "bold"), text) for name, text in named]
            lines += screen.pairs(pairs, ["  "] * len(pairs))
        return lines
    columns = zip(names, *facts.values(), strict=True)
    widths = [labels, *(min(each, max(2, screen.widest(column))) for column in columns)]
    rule = Text(screen.drawn("─" * (sum(widths) + 2 * len(names))), "dim")
    lines += [*screen.row(["", *(screen.text(name, _HEADING) for name in names)], widths), rule]
    for label, row in facts.items():
        cells = screen.row([Text(label, "bold"), *row], widths)
        if len(cells) > 1 and len(set(row)) == 1 and len(names) > 1:
            across = [labels, len(rule) - labels - 2]
            cells = screen.row([Text(label, "bold"), f"all: {row[0]}"], across)
        lines += [*cells, Text()]
    return lines[:-1]


def name_list(screen: Screen, rows: Sequence[tuple[str, str]]) -> Lines:
    """Names and what they are: wrapped on a terminal, and strictly a line each in a pipe."""
    if screen.is_terminal:
        return screen.pairs([(screen.text(name, "bold"), text) for name, text in rows])
    width = screen.widest(name for name, _ in rows)
    return [screen.text(f"{name:<{width}}  {text}") for name, text in rows]
