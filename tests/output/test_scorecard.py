"""What the scorecard and a hole's report say."""

from pathlib import Path


def test_the_player_who_adds_the_penalty_is_named(golf):
    golf.ok("game", "new", "Tobi", "Grandma", "--house", "knock-penalty")
    ran = golf.ok("game", "add", 9, 4, "--out", "Tobi", "--penalty", "Grandma=-53")
    assert "Tobi went out, but Grandma was lower, so Tobi adds 10: 9 to 19" in ran.prose
    assert "Grandma gets 53 points off: 4 to -49" in ran.prose


def test_a_player_who_left_has_no_place(golf):
    golf.ok("game", "new", "Ann", "Bob", "Cy")
    golf.ok("game", "add", 9, 4, 1)
    assert "Place 2nd 1st left" in golf.ok("game", "leave", "Cy").prose


def test_no_dealer_is_named_where_the_table_has_its_own_rule(golf):
    Path("t.toml").write_text("extends = 'six'\nplay.says.next-deal = 'The loser deals.'")
    golf.ok("game", "new", "Ann", "Bob", "-v", "./t.toml")
    assert "deals hole" not in golf.ok("game", "add", 9, 4).prose


def test_a_star_leaves_the_digits_in_line(golf):
    golf.ok("game", "new", "Ann", "Bob", "Cy")
    golf.ok("game", "add", 12, 11, 10)
    lines = golf.ok("game", "add", "-", 13, "-").lines
    assert [line for line in lines if line.startswith("    ")] == [
        "    1   12   11   10",
        "    2   13*  13   13*",
    ]


def test_numbers_beside_cards_leave_no_blank_lines(golf, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    golf.ok("game", "new", "Ann", "Bob", "Cy", "Dee", "Eve", "Flo")
    hole, _card = golf.ok("game", "add", "77kq25", 1, 2, 3, 4, 5).out.split("\n\n")
    assert hole.splitlines()[-2:] == ["Eve      Flo", "hand 4   hand 5"]
