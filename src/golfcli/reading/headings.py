"""Spreadsheet rows: which field is the name, and which are the cards."""

import csv
import re
from typing import NamedTuple

from golfcli.errors import GolfError
from golfcli.notation.split import FIELD_MARKS
from golfcli.notation.swap import SPOT
from golfcli.text.normalise import folded

_NAME_HEADINGS = ("player", "players", "player name", "name", "label", "who", "id")
_LAYOUT_HEADINGS = ("layout", "cards", "hand", "entry")
_OTHER_HEADINGS = re.compile(r"total|score|points|notes?|comments?|hole|round|game|date|#")
_NUMBERED = re.compile(r"(\D+)([0-9]{1,2})")
_TEXT_GUARD = re.compile("^'(?=[-+=@][^']*$)")  # what keeps a cell from running as a formula
_OPENING_QUOTE = re.compile(f'(?:^|[{FIELD_MARKS}]) *"')


def split_fields(line: str, mark: str) -> list[str]:
    fields = next(csv.reader([line], delimiter=mark, skipinitialspace=True))
    return [_TEXT_GUARD.sub("", field.strip()) for field in fields]


def likeliest_mark(line: str) -> str:
    return max(FIELD_MARKS, key=lambda mark: len(split_fields(line, mark)))


def has_open_quote(line: str) -> bool:
    return line.count('"') % 2 == 1 and _OPENING_QUOTE.search(line) is not None


def numbered_columns(headings: list[str]) -> list[int]:
    """The places of "Card 1", "Card 2" and so on, by number, if there is one such series."""
    by_stem: dict[str, list[tuple[int, int]]] = {}
    for place, heading in enumerate(headings):
        if found := _NUMBERED.fullmatch(heading):
            by_stem.setdefault(folded(found[1]), []).append((int(found[2]), place))
    series = [sorted(group) for group in by_stem.values() if len(group) > 1]
    if len(series) != 1 or series[0][0][0] > 1:
        return []
    return [place for _, place in series[0]]


class Header(NamedTuple):
    mark: str
    width: int
    name_column: int | None
    card_columns: list[int]
    row_length: int | None = None  # set when the headings name spots, and so fix the rows

    def split(self, line: str) -> tuple[str | None, str]:
        """A row's name and layout."""
        fields = split_fields(line, self.mark)
        fields += [""] * (self.width - len(fields))
        cards = [fields[place] for place in self.card_columns]
        if any(beyond := fields[self.width :]):
            if self.width - 1 not in self.card_columns or self.row_length:
                raise GolfError(
                    "this row has more fields than the header",
                    f"put quotes round any field that holds a {self.mark!r}",
                )
            cards += beyond
        name = None if self.name_column is None else fields[self.name_column]
        if step := self.row_length:
            return name, " / ".join(
                " ".join(cards[n : n + step]) for n in range(0, len(cards), step)
            )
        return name, ";".join(cards).rstrip(";")


def read_header(line: str, cells: int | None) -> Header | None:
    """The columns that a title line names, if it does. `cells` is the size of a fixed grid."""
    mark = likeliest_mark(line)
    headings = [folded(field).replace("_", " ") for field in split_fields(line, mark)]
    while headings and not headings[-1]:
        headings.pop()
    if len(headings) < 2:
        return None

    def first_of(words: tuple[str, ...]) -> list[int]:
        return [headings.index(word) for word in words if word in headings][:1]

    name = first_of(_NAME_HEADINGS)
    spots = sorted(
        (int(found[1]), int(found[2]), place)
        for place, heading in enumerate(headings)
        if (found := SPOT.fullmatch(heading))
    )
    cards = (
        [place for *_, place in spots] or numbered_columns(headings) or first_of(_LAYOUT_HEADINGS)
    )
    if not cards:
        rest = [place for place in range(len(headings)) if place not in name]
        cards = [place for place in rest if not _OTHER_HEADINGS.fullmatch(headings[place])] or rest
        if not name and len(cards) - 1 == cells:
            name = [cards.pop(0)]
        if not name and not 1 < len(cards) < len(headings):
            return None
    elif not name and 0 not in cards and not _OTHER_HEADINGS.fullmatch(headings[0]):
        name = [0]
    row_length = len({column for _, column, _ in spots}) or None
    return Header(mark, len(headings), name[0] if name else None, cards, row_length)
