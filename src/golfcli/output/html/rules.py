"""The rules as a page."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from golfcli.cards.card import Card
from golfcli.cards.layout import into_rows
from golfcli.output.html.markup import document, table, tag
from golfcli.prose.page.model import Drawing, Item, Line, Page, Section
from golfcli.prose.results.breakdown import column_sums, remarks
from golfcli.scoring.score import Score


def rules_html(page: Page) -> str:
    body = [tag("h1", page.title), *(tag("p", text) for text in page.intro)]
    for section in page.sections:
        body.append("<section>")
        if section.title:
            body.append(tag("h2", section.title))
        body += [*_items(section), "</section>"]
    return document(page.title, body)


def _marked(name: str, text: str, line: Line) -> str:
    if line.changed:
        return tag(name, f"{text} *", "changed")
    return tag(name, text)


def _kind_of(item: Item) -> Literal["labelled", "bullet", "picture"]:
    if not isinstance(item, Line):
        return "picture"
    return "labelled" if item.label else "bullet"


def _items(section: Section) -> Iterator[str]:
    for kind, run in groupby(section.items, _kind_of):
        items = list(run)
        lines = [item for item in items if isinstance(item, Line)]
        if kind == "labelled":
            rows = [[_marked("th", line.label, line), tag("td", line.text)] for line in lines]
            yield table(rows, "list" if section.title else "list short")
        elif kind == "bullet":
            yield "\n".join(["<ul>", *(_marked("li", line.text, line) for line in lines), "</ul>"])
        for item in items:
            if isinstance(item, Drawing):
                spots = [[tag("td", spot, "card") for spot in row] for row in item.rows]
                yield table(spots, "grid")
            elif isinstance(item, Score):
                yield from _example(item)


def _card(card: Card) -> str:
    return tag("td", card.with_glyph, "card red" if card.colour == "red" else "card")


def _example(score: Score) -> Iterator[str]:
    layout = score.layout
    rows = into_rows(tuple(map(_card, layout.cards)), layout.height)
    if layout.height > 1:
        rows.append(tuple(tag("td", text) for text in column_sums(score)))
    rows.append(tuple(tag("th", points) for points in score.columns))
    yield table(rows, "grid")
    yield from (tag("p", remark) for remark in remarks(score))
    yield tag("p", f"Total {score.total}", "total")
