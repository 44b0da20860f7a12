from pathlib import Path

import pytest
from support import THIRTEEN

import golfcli


def test_the_promised_names():
    assert golfcli.__all__ == ["GolfError", "Result", "Ruleset", "load_rules", "score"]
    assert all(getattr(golfcli, name).__doc__ for name in golfcli.__all__)


def test_a_result_is_plain_data():
    assert golfcli.score(f"Ann: {THIRTEEN}") == golfcli.Result(
        label="Ann",
        total=13,
        rows=(("7H", "K", "2"), ("7S", "Q", "5")),
        columns=(0, 10, 3),
        bonuses=(),
    )


def test_rules_are_chosen_as_on_the_command_line():
    rules = golfcli.load_rules("6-card", house=["four-of-a-kind"], values="A=0,3=0")
    scored = golfcli.score("9 A 9 9 3 9", rules, order="rows")
    assert (rules.name, rules.title) == ("six", "Six-card Golf")
    assert (scored.total, scored.bonuses) == (-10, (("two columns of 9s", -10),))


def test_a_path_is_never_taken_for_a_name():
    Path("six").write_text('extends = "nine"')
    assert golfcli.score("K " * 9, golfcli.load_rules(Path("six"))).total == 0


def test_errors_carry_the_cause_and_the_fix():
    with pytest.raises(golfcli.GolfError, match="needs 6 cards") as caught:
        golfcli.score("K " * 9)
    assert caught.value.hint == 'for a 3x3 grid, use load_rules("nine")'
    with pytest.raises(golfcli.GolfError, match="not an order"):
        golfcli.score(THIRTEEN, order="row")
