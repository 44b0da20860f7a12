"""The words that people say at a table."""

import pytest
from support import column, play


def last_hole(golf):
    return golf.ok("game", "show", "1", "--json").json


@pytest.mark.parametrize(
    ("variant", "words"),
    [
        *(("cambio", words) for words in ["called", "Cambio!", "called cambio", "knocked", "out"]),
        ("cabo", "cabo"),
        ("schnitzel", "schnitzel"),
        ("six", "went out"),
    ],
)
def test_a_word_marks_the_ender_wherever_a_hand_is_entered(golf, variant, words):
    entries = f"ann 7 {words} bob 9"
    assert golf.ok("hole", "-v", variant, *entries.split(), "--json").json["ender"] == "ann"
    assert golf.ok("hole", "-v", variant, f"Ann: 7 {words}", "Bob: 9").status == 0
    play(golf, f"new Ann Bob -v {variant}; add {entries}")
    assert last_hole(golf)["ender"] == "Ann"
    golf.ok("game", "undo")
    golf.ok("game", "play", stdin=f"7\nbob {words}\n9\n")
    assert last_hole(golf)["ender"] == "Bob"


def test_a_call_is_only_its_own_games_word(golf):
    assert "cabo" in golf.refused("hole", "Ann: 7 cabo", "Bob: 9")


def test_a_player_may_be_called_what_the_game_calls(golf):
    play(golf, "new Ann Pablo -v pablo; add ann 5 pablo 7 pablo")
    assert last_hole(golf)["ender"] == "Pablo"


@pytest.mark.parametrize("word", ["nobody", "No one", "none"])
def test_nobody_may_have_ended_the_hole(golf, word):
    golf.ok("game", "play", "Ann", "Bob", "--house", "knock-double", stdin=f"9 3\n{word}\n")
    assert (last_hole(golf)["ender"], column(golf, "total")) == (None, [9, 3])


def test_fix_with_no_number_means_the_last_hole(golf):
    play(golf, "new Ann Max; add 1 2; add 3 9; fix Max 4")
    golf.ok("game", "play", stdin="fix ann 5\nfix 1 max 6\n")
    assert column(golf, "holes") == [[1, 5], [6, 4]]


def test_minus_is_a_sign(golf):
    play(golf, "new Ann Sam; add ann 1 sam minus 3")
    golf.ok("game", "play", stdin="sam minus 2\nMinus 1\n")
    assert column(golf, "holes") == [[1, -1], [-3, -2]]
    assert "Sam: hand -3" in golf.ok("hole", "Ann", "1", "Sam", "minus", "3").out


def test_a_word_that_fits_two_players_is_a_question(golf):
    golf.ok("game", "new", "Benjamin", "Uncle Ben")
    add = ["game", "add", "benj", "1", "uncle", "2", "--penalty", "ben=10"]
    assert "Benjamin or Uncle Ben" in golf.refused(*add)
    golf.ok(*add, stdin="2\n", typed=True)
    assert column(golf, "total") == [1, 12]


def test_columns_are_padded_by_cells(golf):
    ran = golf.ok("game", "play", "王明", "Bob", stdin="13 4\n")
    assert "        王明  Bob\nHole 1    13    4\n" in ran.out
