"""Whether one series of a sheet's numbers could have been worked out from the others."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import Literal

Figure = Literal["sum", "least", "greatest", "average", "running sum", "difference"]
Hole = Mapping[int, float]  # the numbers of one hole, by the place of their series

_ROUNDING = 0.5  # as an average may be shown
_OF_ALL: dict[Figure, Callable[[list[float]], float]] = {
    "sum": sum,
    "least": min,
    "greatest": max,
    "average": fmean,
}


def ways_to_work_out(own: int, holes: Sequence[Hole], sources: Collection[int]) -> Iterator[Figure]:
    """Each figure that the series `own` is, of the series in `sources`, in all of these holes."""
    others = [place for place in holes[0] if place != own and place in sources]
    if len(others) < 2:
        return

    def agrees(work_out: Callable[[list[float]], float], hole: Hole) -> bool:
        numbers = [hole[place] for place in hole if place != own and place in sources]
        return abs(hole[own] - work_out(numbers or [0])) <= _ROUNDING

    for figure, work_out in _OF_ALL.items():
        if all(agrees(work_out, hole) for hole in holes):
            yield figure
    if any(_is_running_sum(own, other, holes) for other in others):
        yield "running sum"
    for first, second in combinations(others, 2):
        if all(abs(hole[own]) == abs(hole.get(first, 0) - hole.get(second, 0)) for hole in holes):
            yield "difference"


def _is_running_sum(own: int, other: int, holes: Sequence[Hole]) -> bool:
    so_far = 0.0
    for hole in holes:
        score = hole.get(other, 0)
        if hole[own] not in (so_far + score, score):  # the second, as a new game starts
            return False
        so_far = hole[own]
    return True


def is_a_counter(numbers: Sequence[float]) -> bool:
    """Whether the numbers go 1, 2, 3, starting again for each game."""
    steps = zip([0, *numbers], numbers, strict=False)
    return all(number in (before + 1, 1) for before, number in steps)
