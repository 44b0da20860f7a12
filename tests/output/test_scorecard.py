"""What the scorecard and a hole's report say."""

import shlex
from collections import Counter
from pathlib import Path

import pytest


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


@pytest.mark.parametrize(
    "command",
    [
        "rules cabo",
        "rules nine --short",
        "odds 9K?/7?5 --discard 6",
        "odds 7K2/7Q? --draw 3 --against 9",
        "hole 77kq25 4 --penalty 'Player 1=2'",
        "game show",
        "game stats",
    ],
)
def test_a_narrow_screen_loses_no_letter_or_figure(golf, monkeypatch, command):
    golf.ok("game", "new", "Ann", "Bob", "Cy", "Dee", "Eve")
    golf.ok("game", "add", 1, 2, 3, 4, 5)
    shown = []
    for width in ("80", "24"):
        monkeypatch.setenv("COLUMNS", width)
        shown.append(Counter(filter(str.isalnum, golf.ok(*shlex.split(command)).out)))
    wide, narrow = shown
    assert wide - narrow == Counter()


def test_a_small_scorecard_as_a_page(golf, snapshot):
    golf.ok("game", "new", "Ann", "Bob", "--holes", 2, "--date", "2024-01-05")
    golf.ok("game", "add", 5, 9)
    golf.ok("game", "add", "-", 2)
    page = golf.ok("game", "show", "--format", "html").out
    assert page[page.index("<body>") : page.index("<svg")] == snapshot
