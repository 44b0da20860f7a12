"""The totals that a hand may be given as. The figures are worked out by hand."""

import pytest

from golfcli.game.hole import score_range
from golfcli.rules.load import load
from golfcli.scoring.bounds import total_range

SETS = "match.sets = { shape = 'anywhere', earns = -3 }"


@pytest.mark.parametrize(
    ("variant", "keys", "reach"),
    [
        ("six", "match.column.earns = 1", (-6, 60 + 3)),
        ("six", "match.column.earns = -5", (-6 - 15, 60)),
        ("six", "scoring.column-bonus = [4]", (-6, 60 + 12)),
        ("six", "bonus.b.earns = 50", (-6, 60 + 50)),
        ("six", "bonus.b.earns = 50\nscoring.column-bonus = [4]", (-6, 60 + 50 + 12)),
        ("six", "bonus.b = { earns = -7, matches = 1 }", (-6 - 21, 60)),
        ("six", "match.block = { shape = 'block', earns = -10 }", (-6 - 20, 60)),
        ("six", SETS, (-6 - 9, 60)),
        ("six", "values.KH = -3", (3 * (-3 - 2), 60)),
        ("six", "values = { K = 1, 2 = 2 }", (0, 60)),
        ("six", "values.K = 1", (-6, 60)),
        ("six", "values.K = 20", (-6, 3 * (20 + 10))),
        ("six", "values.K = 20\nscoring.keep-value = ['K']", (-12, 6 * 20)),
        ("four", "values.K = 1", (4, 40)),
        ("four", "values.K = 1\nlayout.removable-columns = true", (0, 40)),
        ("four", "values.K = 1\nlayout.empty-spots = true", (0, 40)),
        ("four", "values.K = 'not published'", None),
        ("cambio", SETS, (-64 - 32 * 3, 640)),
        ("cabo", "players.max = 4\ndeck.extra-deck-at = [5]", (0, 338)),
    ],
)
def test_the_range_of_a_total(save_ruleset, variant, keys, reach):
    save_ruleset("ours", f"extends = '{variant}'\n{keys}")
    assert total_range(load("ours")) == reach


@pytest.mark.parametrize(
    ("steps", "most"),
    [
        ("a = { add = 'highest' }", 60 + 60),
        ("a = { subtract = 'lowest' }", 60 + 6),
        ("a = { add = 5 }", 60 + 5),
        ("a = { add = 5, per-player = true }", 60 + 3 * 5),
        ("a = { subtract = 10 }, b = { subtract = 'lowest' }", 60 + 16),
    ],
)
def test_the_most_that_a_hole_of_three_can_score(save_ruleset, steps, most):
    save_ruleset("ours", f"extends = 'six'\nhole.adjust = {{ {steps} }}")
    assert score_range(load("ours"), players=3)[1] == most
