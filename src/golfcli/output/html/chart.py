"""A line chart as inline SVG. Each line has its own dashes and mark, and its name at its end."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from golfcli.text.numbers import round_numbers

WIDTH = 340  # which a phone shows at about full size
_TOP, _BOTTOM, _LEAST_HEIGHT, _SPARE_HEIGHT = 10, 30, 90, 70
_LETTER, _NAME_HEIGHT = 6.6, 13  # at the font's size, in the chart's own units
_LONGEST_NAME, _END_OF_NAME = 14, 5  # letters
_BEFORE_NAME = 22  # for the line that leads to a name, and its mark
_MOST_LEVELS = 5
_MOST_MARKS = 20  # on one line; a longer one is marked only at its end

# These three lists have lengths with no common factor, so that their combinations seldom repeat.
_DASHES = ("none", "7 3", "1.5 3", "9 3 1.5 3", "3.5 2.5", "13 4", "7 2.5 1.5 2.5 1.5 2.5")
_MARKS = (  # each starts at the point, and is filled for every other line
    "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "m-2.7-2.7h5.4v5.4h-5.4z",
    "m0-3.6l3.4 6.2h-6.8z",
    "m0-3.7l3.7 3.7l-3.7 3.7l-3.7-3.7z",
    "m0 3.6l3.4-6.2h-6.8z",
)
_COLOURS = ("#0b5cad", "#b8480b", "#0a7350", "#8a3c9c", "#222", "#a3204a")


class Curve(NamedTuple):
    name: str
    points: Mapping[int, int]  # each figure by its place along the bottom, from 0
    look: int  # which dashes, mark and colour it has


class Axes(NamedTuple):
    """What several charts of the same figures share."""

    labels: Sequence[str]  # of each place along the bottom
    caption: str
    levels: range  # of the lines across
    short_names: Mapping[str, str]


def axes_for(series: Sequence[Curve], labels: Sequence[str], caption: str) -> Axes:
    figures = [figure for each in series for figure in each.points.values()]
    low, high = min(figures), max(figures)
    step = _round_step(high - low, _MOST_LEVELS)
    bottom = low // step * step
    top = max(-(-high // step) * step, bottom + step)
    names = _short_names([each.name for each in series])
    return Axes(labels, caption, range(bottom, top + 1, step), names)


def _round_step(span: int, ticks: int) -> int:
    return next(step for step in round_numbers() if span <= step * ticks)


def _shortened(name: str) -> str:
    """The name's start and its end, which is where two long names mostly differ."""
    if cell_len(name) <= _LONGEST_NAME:
        return name
    end = set_cell_size(name[::-1], _END_OF_NAME).strip()[::-1]
    return f"{set_cell_size(name, _LONGEST_NAME - _END_OF_NAME - 1).rstrip()}…{end}"


def _short_names(names: Sequence[str]) -> dict[str, str]:
    shortened = list(map(_shortened, names))
    return {
        name: f"{short} {shortened[: place + 1].count(short)}"
        if shortened.count(short) > 1
        else short
        for place, (name, short) in enumerate(zip(names, shortened, strict=True))
    }


def _width(name: str) -> float:
    wide_letters = sum(letter.isupper() + (letter in "MWmw") for letter in name)
    return _LETTER * (cell_len(name) + 1 + wide_letters / 4)


def height_for(lines: int) -> int:
    return _TOP + max(_LEAST_HEIGHT, lines * _NAME_HEIGHT + _SPARE_HEIGHT) + _BOTTOM


class _Plot:
    """Where the places and the figures fall."""

    def __init__(self, axes: Axes, height: int) -> None:
        self.axes = axes
        self.left = 8 + _LETTER * max(len(str(level)) for level in axes.levels)
        self.right = WIDTH - _BEFORE_NAME - max(map(_width, axes.short_names.values()))
        self.bottom = height - _BOTTOM

    def x(self, place: int) -> float:
        last = len(self.axes.labels) - 1
        share = place / last if last else 1
        return round(self.left + 4 + share * (self.right - self.left - 4), 1)

    def y(self, figure: int) -> float:
        low, high = self.axes.levels[0], self.axes.levels[-1]
        return round(self.bottom - (figure - low) / (high - low) * (self.bottom - _TOP), 1)


def line_chart(series: Sequence[Curve], axes: Axes, about: str) -> str:
    height = height_for(len(series))
    plot = _Plot(axes, height)
    parts = [
        f'<svg class="chart" viewBox="0 0 {WIDTH} {height}" role="img">',
        f"<title>{escape(about)}</title>",
        *_grid(plot),
    ]
    ends = [plot.y(each.points[max(each.points)]) for each in series]
    for each, name_height in zip(series, _spread_out(ends, plot.bottom), strict=True):
        parts += _line(each, plot, name_height)
    return "\n".join([*parts, "</svg>"])


def _grid(plot: _Plot) -> Iterator[str]:
    axes = plot.axes
    for level in axes.levels:
        y = plot.y(level)
        yield f'<path class="level" d="M{plot.left:.1f} {y}H{plot.right:.1f}"/>'
        yield _text(str(level), plot.left - 4, y + 3.5, "end")
    room = (plot.right - plot.left) // (_LETTER * (len(axes.labels[-1]) + 2))
    every = _round_step(len(axes.labels), ticks=int(room))
    for place in range(0, len(axes.labels), every):
        yield _text(axes.labels[place], plot.x(place), plot.bottom + 15, "middle")
    yield _text(axes.caption, (plot.left + plot.right) / 2, plot.bottom + 27, "middle")


def _text(text: str, x: float, y: float, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'


def _spread_out(heights: Sequence[float], lowest: float) -> list[float]:
    """A height for each name, as near to its line's end as the other names allow."""
    order = sorted(range(len(heights)), key=lambda line: heights[line])
    placed = list(heights)
    for above, below in pairwise(order):
        placed[below] = max(placed[below], placed[above] + _NAME_HEIGHT)
    for line in reversed(order):
        placed[line] = min(placed[line], lowest)
        lowest = placed[line] - _NAME_HEIGHT
    return placed


def _line(series: Curve, plot: _Plot, name_height: float) -> Iterator[str]:
    look, name = series.look, plot.axes.short_names[series.name]
    colour, mark = _COLOURS[look % len(_COLOURS)], _MARKS[look % len(_MARKS)]
    points = [f"{plot.x(place)},{plot.y(series.points[place])}" for place in sorted(series.points)]
    beside_name = f"{plot.right + _BEFORE_NAME - 7:.1f},{name_height:.1f}"
    marked = [*(points if len(points) <= _MOST_MARKS else points[-1:]), beside_name]
    yield f'<g stroke="{colour}"><title>{escape(series.name)}</title>'
    if max(series.points) == len(plot.axes.labels) - 1:  # a longer one would look like scores
        yield f'<path class="lead" d="M{points[-1]}L{beside_name}"/>'
    dashes = _DASHES[look % len(_DASHES)]
    yield f'<polyline stroke-dasharray="{dashes}" points="{" ".join(points)}"/>'
    shapes = "".join(f"M{point}{mark}" for point in marked)
    yield f'<path fill="{"#fff" if look % 2 else colour}" d="{shapes}"/>'
    yield _text(name, plot.right + _BEFORE_NAME, name_height + 3.5, "start")
    yield "</g>"
