"""A table says its order once. ACROSS scores 13 by rows, and 27 by columns."""

import pytest
from support import column, play

import golfcli

ACROSS = "7 K 2 7 Q 5"


@pytest.fixture
def across(golf):
    golf.ok("ruleset", "new", "across", "--order", "rows")


@pytest.mark.parametrize("start", ["new Ann Bob --order rows", "new Ann Bob -v across"])
def test_a_game_keeps_its_order_for_every_command(golf, across, start):
    play(golf, f"{start}; add Ann {ACROSS} Bob 1; add 1 2; fix 2 Bob {ACROSS}")
    ran = golf.ok("game", "play", stdin=f"score {ACROSS}\nodds {ACROSS}\n{ACROSS}\n3\n")
    assert column(golf, "holes") == [[13, 1, 13], [1, 13, 3]]
    assert ("Total 13" in ran.out, "Showing 13" in ran.out) == (True, True)


def test_the_order_that_play_starts_with_outlasts_a_resume(golf):
    golf.ok("game", "play", "Ann", "Bob", "--order", "rows", stdin="1\n2\n")
    golf.ok("game", "play", stdin=f"{ACROSS}\n3\n")
    assert column(golf, "holes") == [[1, 13], [2, 3]]


def test_amend_changes_only_the_hands_to_come_and_a_flag_still_wins(golf):
    hole = f"add Ann {ACROSS} Bob 1"
    play(golf, f"new Ann Bob; {hole}; amend --order rows; {hole}; {hole} --order columns; {hole}")
    assert column(golf, "holes")[0] == [27, 13, 27, 13]


@pytest.mark.parametrize("change", ["amend -v six --house jokers", "again", "again -v six"])
def test_the_order_outlasts_other_rules_and_the_next_game(golf, change):
    play(golf, f"new Ann Bob --order rows; {change}; add Ann {ACROSS} Bob 1")
    assert column(golf, "total") == [13, 1]


def test_a_rulesets_order_holds_for_a_layout_a_stream_and_the_api(golf, across):
    assert golf.total("-v", "across", ACROSS) == 13
    assert golf.total("-v", "across", "--order", "columns", ACROSS) == 27
    stream = golf.ok("score", "-v", "across", "--format", "total", stdin=f"{ACROSS}\n" * 200)
    assert set(stream.lines) == {"13"}
    assert golfcli.score(ACROSS, "across").total == 13
    assert golfcli.score(ACROSS, "across", order="columns").total == 27


def test_the_page_numbers_its_spots_in_that_order_and_its_example_keeps_its_total(golf, across):
    page = golf.ok("rules", "across").prose
    assert ("│ 1 │ │ 2 │ │ 3 │" in page, "Total 13" in page) == (True, True)
    assert "total of 13" in golf.ok("rules", "across", f"what is {ACROSS}").prose


def test_a_stored_example_keeps_its_meaning(golf, tmp_path):
    examples = f'[[examples]]\nlayout = "{ACROSS}"\ntotal = 27\n'
    examples += f'[[examples]]\nentries = ["{ACROSS}", "1"]\nscores = [27, 1]\n'
    (tmp_path / "ours.toml").write_text(f'extends = "six"\norder = "rows"\n{examples}')
    assert golf("check", tmp_path / "ours.toml").status == 0
