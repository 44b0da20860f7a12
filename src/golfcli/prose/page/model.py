"""A page of rules, whatever it is shown in."""

from collections.abc import Iterable
from typing import NamedTuple

from golfcli.prose.rules.sources import introducing_sources
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import Score


class Line(NamedTuple):
    text: str
    label: str = ""  # set for a row of a two-column list
    changed: bool = False


class Drawing(NamedTuple):
    rows: list[list[str]]


Item = Line | Drawing | Score


class Section(NamedTuple):
    topic: str  # what --section calls it
    title: str  # empty on a page that needs no headings
    items: list[Item]


class Page(NamedTuple):
    rules: Ruleset
    title: str
    intro: list[str]
    sections: list[Section]
    players: int | None = None


def as_lines(texts: Iterable[str]) -> list[Item]:
    return [Line(text) for text in texts]


def with_sources_introduced(sections: list[Section]) -> list[Section]:
    """The same sections, saying what each source is where it is first named."""
    lines = [item for section in sections for item in section.items if isinstance(item, Line)]
    texts = introducing_sources(line.text for line in lines)

    def introduced(item: Item) -> Item:
        return item._replace(text=next(texts)) if isinstance(item, Line) else item

    return [section._replace(items=list(map(introduced, section.items))) for section in sections]
