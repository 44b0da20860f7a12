"""The rules page on the terminal."""

from itertools import groupby

from rich.text import Text

from golfcli.output.terminal.breakdown import grid_lines, total_line
from golfcli.output.terminal.screen import HEADING, Lines, Screen, bands, indented
from golfcli.prose.page.model import Drawing, Item, Line, Page


def page_lines(screen: Screen, page: Page) -> Lines:
    lines = screen.title(page.title)
    for text in page.intro:
        lines += screen.paragraph(text)
    for section in page.sections:
        if section.title:
            lines += [Text(), *screen.paragraph(screen.text(section.title, HEADING))]
        for is_list, items in groupby(section.items, _has_label):
            if is_list:
                rows = [item for item in items if isinstance(item, Line)]
                pairs = [(screen.text(row.label, "bold"), _words(screen, row)) for row in rows]
                lines += screen.pairs(pairs, [_lead(row, " ") for row in rows if section.title])
            else:
                lines += [line for item in items for line in _item(screen, item)]
    return lines


def _has_label(item: Item) -> bool:
    return isinstance(item, Line) and item.label != ""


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
