"""Sampled odds: their margins, and the limit on their work."""

from math import sqrt

import pytest

import golfcli
from golfcli.cards.card import Card
from golfcli.chances import by_ranks, deals, methods
from golfcli.chances.against import Contest
from golfcli.chances.deals import Spread
from golfcli.chances.moves import Estimate, TakeOrDraw

LAYOUT = "7 ? ? / ? 4 5"


@pytest.fixture
def little_work(monkeypatch):
    """Leaves no room for the exact method by ranks, and little for a sample."""
    monkeypatch.setattr(by_ranks, "_MOST_STEPS", 10)
    monkeypatch.setattr(methods, "MOST_STEPS", 6_000)


def test_a_contests_margin_is_the_widest_of_its_three():
    contest = Contest(Spread({0: 50, 1: 10, 2: 40}, exact=False), Spread({0: 100}, exact=False))
    assert contest.margin == pytest.approx(1.96 * sqrt(0.5 * 0.5 / 99))


def test_a_choices_margin_is_the_wider_of_its_two():
    assert TakeOrDraw(Card("7"), 0, Estimate(9, 0.1), Estimate(9, 0.3)).margin == 0.3


def test_a_sample_counts_each_deal_once(little_work, monkeypatch):
    monkeypatch.setattr(deals, "SAMPLE_SIZE", 47)
    found = golfcli.odds(LAYOUT)
    hits = [chance * 47 for _, chance in found.distribution]
    assert (found.exact, hits) == (False, pytest.approx([round(n) for n in hits]))


def test_less_work_gives_a_wider_margin(little_work, monkeypatch):
    narrow = golfcli.odds(LAYOUT).margin
    monkeypatch.setattr(methods, "MOST_STEPS", 1_500)
    assert golfcli.odds(LAYOUT).margin > 1.5 * narrow


def test_sampled_moves_and_choices_lie_near_the_exact_ones(monkeypatch):
    exact = golfcli.odds(LAYOUT, discard=3).choice
    moves = {move.spot: move.expected for move in golfcli.odds(LAYOUT, draw=3).moves}
    monkeypatch.setattr(by_ranks, "_MOST_STEPS", 10)
    monkeypatch.setattr(methods, "MOST_STEPS", 120_000)
    choice = golfcli.odds(LAYOUT, discard=3).choice
    assert (choice.exact, abs(choice.draw - exact.draw) < choice.margin) == (False, True)
    monkeypatch.setattr(methods, "MOST_STEPS", 20_000)
    for move in golfcli.odds(LAYOUT, draw=3).moves:
        assert move.exact == (move.margin is None)
        assert move.expected == pytest.approx(moves[move.spot], abs=2 * (move.margin or 1e-9))


@pytest.mark.parametrize("value", [3_000, -3_000])
def test_totals_that_lie_far_apart_are_dealt_and_still_exact(value):
    found = golfcli.odds("7 7 K K 3 ?", golfcli.load_rules(values={"Q": value}))
    assert dict(found.distribution)[value + 3] == pytest.approx(4 / 47)


@pytest.mark.parametrize(
    ("scoring", "cause"),
    [
        ("share-cards = false, best-matches = true", "so many ways"),
        ("share-cards = false, wild = ['2']", "so many ways"),
        ("share-cards = false", "so large"),
        ("wild = ['2']", "so large"),
    ],
)
def test_a_refusal_names_what_makes_the_work(golf, save_ruleset, monkeypatch, scoring, cause):
    monkeypatch.setattr(methods, "MOST_STEPS", 1)
    save_ruleset("ours", f"extends = 'six'\nscoring = {{ {scoring} }}")
    assert cause in golf.refused("odds", LAYOUT, "-v", "ours")


def test_an_exact_hand_that_is_out_of_reach_leaves_a_contest_exact(little_work, monkeypatch):
    monkeypatch.setattr(by_ranks, "_MOST_STEPS", 1_500_000)
    hands = ["5 ? ? ?", "12 ? ? ? ?", "12 ? ? ?"]
    exact = [golfcli.odds(hand, "cabo", against=9).against.exact for hand in hands]
    assert exact == [True, True, False]
