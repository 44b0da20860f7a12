"""The words for figures that are close, rare or sampled."""

import pytest

from golfcli.cards.card import Card
from golfcli.chances.deals import Spread
from golfcli.chances.moves import Estimate, TakeOrDraw
from golfcli.chances.outlook import OddsQuestion, outlook
from golfcli.prose.results.odds import bars, caveats, figure, percent, verdicts
from golfcli.rules.load import load


@pytest.fixture
def found():
    return outlook(OddsQuestion("7 K 2 / 7 Q ?", draw="3", against=[(None, "9")]), load("six"))


def test_no_chance_is_rounded_to_never_or_always():
    chances = [0, 0.004, 0.01, 0.99, 0.996, 1 - 1e-15]
    assert list(map(percent, chances)) == ["0%", "<1%", "1%", "99%", ">99%", "100%"]


def test_a_margin_is_never_finer_than_its_figure():
    assert [figure(9, 0.001), figure(9, 0.3)] == ["9.0 +/- 0.05", "9.0 +/- 0.30"]


def test_rare_totals_share_the_end_bars():
    spread = Spread({-40: 1, 0: 499, 11: 499, 90: 1}, exact=True)
    labels = [label for label, _ in bars(spread)]
    assert (labels[0], labels[1], labels[-1]) == ("-40 to 0", "1", "11 to 90")
    assert len(bars(Spread({0: 1, 12: 1}, exact=True))) == 7
    assert len(bars(Spread({20: 1, 31: 1}, exact=True))) == 12


@pytest.mark.parametrize(
    ("take", "draw", "says"),
    [
        ((9, 0.25), (9.5, 0.25), "cannot tell"),
        ((9, None), (9.5, 0.5), "cannot tell"),
        ((9, 0.5), (9.5, None), "cannot tell"),
        ((9, None), (9.5, 0.4), "Taking the 7 is lower, by 0.5"),
        ((9.5, 0.4), (9, None), "blind is lower, by 0.5"),
        ((0.1 + 0.2, None), (0.3, None), "come to the same"),
        ((9, None), (9.01, None), "by less than 0.1"),
    ],
)
def test_a_close_choice(found, take, draw, says):
    choice = TakeOrDraw(Card("7"), 0, Estimate(*take), Estimate(*draw))
    assert says in next(verdicts(found._replace(choice=choice), load("six")))


def test_any_sampled_figure_is_explained(found):
    sample = Spread({0: 5, 1: 5}, exact=False)
    contest, move = found.contest._replace(outcomes=sample), found.options[0]
    changes = [
        {},
        {"spread": sample},
        {"contest": contest},
        {"options": [move._replace(margin=0.1)]},
        {"options": [move._replace(contest=contest)]},
        {"choice": TakeOrDraw(Card("7"), 0, Estimate(9, 0.1), Estimate(9, None))},
    ]
    said = [" ".join(caveats(found._replace(**change), load("six"))) for change in changes]
    assert ["95% margin" in text for text in said] == [False, *[True] * 5]
