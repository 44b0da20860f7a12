"""A stream that was written row by row, with no word of that."""

from random import Random

import pytest

RANKS = [*"A23456789", "10", *"JQK"]


def played_grid(random, height):
    """The columns of a hand whose player has built some matches."""
    return [
        [random.choice(RANKS)] * height if random.random() < 0.4 else random.sample(RANKS, height)
        for _ in range(3)
    ]


def stream(grids, form="{}"):
    return "".join(form.format(" ".join(c for line in grid for c in line)) + "\n" for grid in grids)


@pytest.mark.parametrize(("variant", "height"), [("six", 2), ("nine", 3)])
@pytest.mark.parametrize("form", ["{}", "Ann: {}", " {} # the slow path"])
@pytest.mark.parametrize("count", [60, 300])
def test_only_played_hands_by_rows_are_stopped(golf, variant, height, form, count):
    random = Random(count)
    grids = [played_grid(random, height) for _ in range(count)]
    by_rows = stream([zip(*grid, strict=True) for grid in grids], form)
    assert "--order rows" in golf.refused("score", "-v", variant, "--json", stdin=by_rows)
    assert golf.ok("score", "-v", variant, "--order", "columns", stdin=by_rows).err == ""
    assert golf.ok("score", "-v", variant, stdin=stream(grids, form)).err == ""


def test_random_layouts_are_not(golf):
    random = Random(23)
    for _ in range(40):
        grids = [[random.sample(RANKS * 4, 6)] for _ in range(100)]
        assert golf.ok("score", stdin=stream(grids)).err == ""
