"""How the cards in several columns lie, going by the structure of their headings.

Headings that vary in one place are a list. Those that vary in two, such as T1 to B3, make groups,
and the groups' sizes tell rows from columns. A known word, such as "top", tells them too.
"""

from collections.abc import Sequence
from typing import NamedTuple

from golfcli.cards.layout import Order
from golfcli.reading.headings import Heading

# Words for where a card lies, each with its order along its own direction.
FIRST, MIDDLE, LAST = 0, 1, 2
DOWN = dict.fromkeys(["top", "upper", "far", "back", "oben"], FIRST)
DOWN |= dict.fromkeys(["bottom", "bot", "lower", "near", "front", "unten"], LAST)
ACROSS = {"left": FIRST, "links": FIRST, "right": LAST, "rechts": LAST}
MIDDLES = ("middle", "mid", "centre", "center", "mitte")
ROWS, COLUMNS = ("row", "r"), ("column", "col", "c")
_CORNERS: dict[tuple[str, ...], tuple[str, ...]] = {
    (down[0] + across[0],): (down, across)
    for down in ("top", "middle", "bottom")
    for across in ("left", "middle", "centre", "right")
}
_ORDER_OF_WORDS = {**DOWN, **ACROSS, **dict.fromkeys(MIDDLES, MIDDLE)}
_Parts = tuple[str, ...]


class Arrangement(NamedTuple):
    groups: list[list[int]]  # the card columns, as they make rows, columns or a flat list
    meant_as: Order | None = None  # None for a flat list, or for groups that could be either
    is_guess: bool = False  # a flat list, only because the headings have no structure

    @property
    def columns(self) -> list[int]:
        return [column for group in self.groups for column in group]


class _Axis(NamedTuple):
    """One place in which the headings vary."""

    values: list[str]  # for each heading
    parts: Order | None  # what its values part the cards into, if a word says so

    def in_order(self) -> list[str]:
        """Its different values: by number, by meaning, or else as they come."""
        values = list(dict.fromkeys(self.values))
        if all(value.isdecimal() for value in values):
            return sorted(values, key=int)
        if all(value in _ORDER_OF_WORDS for value in values):
            return sorted(values, key=_ORDER_OF_WORDS.__getitem__)
        if all(len(value) == 1 for value in values) and "a" in values:
            return sorted(values)
        return values


def flat(columns: Sequence[int]) -> Arrangement:
    return Arrangement([[column] for column in columns])


def arrangement(columns: Sequence[int], headings: Sequence[Heading]) -> Arrangement:
    """How these columns lie. With no structure to go by, they are a flat list."""
    words = _words_of([headings[column] for column in columns])
    for parts in (words, [_spelled_out(each) for each in words]):
        axes = _axes(parts)
        if len(axes) == 2 and (groups := _groups(columns, *axes)):
            return groups
    axes = _axes(words)
    if len(axes) != 1:
        is_a_list = len(set(words)) == 1 and bool(words[0])  # Card, Card, Card
        return flat(columns)._replace(is_guess=not is_a_list)
    [axis] = axes
    groups_by_value = [
        [column for column, own in zip(columns, axis.values, strict=True) if own == value]
        for value in axis.in_order()
    ]
    if len(set(map(len, groups_by_value))) > 1:
        return flat(columns)._replace(is_guess=True)
    is_a_series = all(value.isdecimal() or len(value) == 1 for value in axis.values)
    has_groups = len(groups_by_value) < len(columns)
    return Arrangement(groups_by_value, axis.parts, not (axis.parts or is_a_series or has_groups))


def _words_of(headings: Sequence[Heading]) -> list[_Parts]:
    """Each heading's words. A merged cell leaves blanks, which repeat the heading before them."""
    every: list[_Parts] = []
    for heading in headings:
        words = _CORNERS.get(heading.words, heading.words)  # as in TL
        every.append(words or (every[-1] if every else ()))
    only_directions = all(word in _ORDER_OF_WORDS for words in every for word in words)
    if only_directions and max(map(len, every)) == 2:
        return [_as_a_spot(words) for words in every]
    return every


def _as_a_spot(words: _Parts) -> _Parts:
    """Two words for a spot, so that "centre" and "left" line up with "top left"."""
    down = next((word for word in words if word in DOWN), "middle")
    across = next((word for word in words if word in ACROSS), "middle")
    return down, across


def _spelled_out(words: _Parts) -> _Parts:
    """The words with a last word of two letters or digits split, as in UL or p01."""
    return (*words[:-1], *words[-1]) if words and len(words[-1]) == 2 else words


def _axes(headings: list[_Parts]) -> list[_Axis]:
    if len(set(map(len, headings))) > 1:
        return []
    places = [list(values) for values in zip(*headings, strict=True)]
    constant = [values[0] if len(set(values)) == 1 else "" for values in places]
    varying = [place for place, word in enumerate(constant) if not word]
    axes = []
    for place in varying:
        # The word for a number stands before it, as in Row 1, or else after it, as in 1st row.
        beside = place + 1 if varying[0] == 0 else place - 1
        word = constant[beside] if beside < len(constant) else ""
        axes.append(_Axis(places[place], _direction(places[place], word, len(varying))))
    return axes


def _direction(values: list[str], word: str, axes: int) -> Order | None:
    is_clear = len(word) > 1 or (axes == 2 and word == "r")  # R1 may be a round, and C1 a card
    if DOWN.keys() & set(values) or (is_clear and word in ROWS):
        return "rows"
    if ACROSS.keys() & set(values) or (is_clear and word in COLUMNS):
        return "columns"
    return None


def _groups(columns: Sequence[int], outer: _Axis, inner: _Axis) -> Arrangement | None:
    """The groups that two axes make, if there is one column for every pair of their values."""
    meant_as: Order | None = "rows" if outer.parts or inner.parts else None
    if meant_as:
        is_turned = outer.parts == "columns" or inner.parts == "rows"
    else:  # the groups are the runs of neighbouring columns, as a flat reading would take them
        is_turned = outer.values[0] != outer.values[1]
    if is_turned:
        outer, inner = inner, outer
    column_at = dict(zip(zip(outer.values, inner.values, strict=True), columns, strict=True))
    if not len(column_at) == len(columns) == len(outer.in_order()) * len(inner.in_order()):
        return None
    groups = [[column_at[a, b] for b in inner.in_order()] for a in outer.in_order()]
    return Arrangement(groups, meant_as)
