"""A tired host's slips at the prompt: each is asked about, and nothing typed is lost."""

import os
import stat
import time
from pathlib import Path

import pytest
from support import column, play, posix_only, season_totals

OPEN = Path(".golf-game.toml.open")
DOUBLE = ["--house", "knock-double"]


def evening(golf, lines, *flags, typed=True, names="Ann Bob Cy"):
    text = "".join(f"{line}\n" for line in lines.split("; "))
    return golf("game", "play", *names.split(), *flags, stdin=text, typed=typed)


def holes(golf):
    return [list(hole) for hole in zip(*column(golf, "holes"), strict=True)]


@pytest.mark.parametrize(
    ("lines", "flags", "saved"),
    [
        ("ann 5 bob 9; cyy 4; ann 12 bob 3 cy 20; next; 4", [], [[5, 9, 4], [12, 3, 20]]),
        ("ann 5 bob 9; ann 12 bob 3 cy 20; correction", [], [[12, 3, 20]]),
        ("ann 5 bob 9; ann 12 bob 3 cy 20; ; 4", [], [[5, 9, 4]]),
        ("ann 5 bob 9; ann 1 bob 2; next; back; back; 6 7 8; 3", [], [[6, 7, 8], [1, 2, 3]]),
        ("5 9 4; ann 1 out bob 3 cy 2; next; bob", DOUBLE, [[5, 18, 4], [1, 3, 2]]),
        ("ann 1 bob 2 cy 3; ann 1 bob 2 cy 3; twice; 4 5 6", [], [[1, 2, 3], [4, 5, 6]]),
        ("1 2 3; 1 2 3; new", [], [[1, 2, 3], [1, 2, 3]]),
        ("1 out 2 3; 1 2 3; new; ann", DOUBLE, [[1, 2, 3], [1, 2, 3]]),
        ("4 12 9; several; nobody", ["-v", "cabo"], [[4, 12, 9]]),
        ("4 12 9; one; 1; 2; nobody", ["-v", "cabo"], [[25, 1, 2]]),
    ],
)
def test_the_answer_decides(golf, lines, flags, saved):
    assert evening(golf, lines, *flags).status == 0
    assert holes(golf) == saved


def test_six_numbers_for_six_players_may_be_one_hand(golf):
    evening(golf, "4 8 10 3 7 9; several; 12 4 15 8 0 22", names="Al Bo Cy Di Ed Flo")
    assert holes(golf) == [[4, 8, 10, 3, 7, 9], [12, 4, 15, 8, 0, 22]]


def test_an_answer_about_a_name_holds_for_one_line(golf):
    golf.ok("game", "new", "Benjamin", "Uncle Ben")
    evening(golf, "ben 4; 2; 5; ben 6; 1; 7", names="")
    assert holes(golf) == [[5, 4], [6, 7]]


@pytest.mark.parametrize(
    ("lines", "flags"),
    [("ann 5 bob 9; ann 12 bob 3 cy 20", []), ("4 12 9; none", ["-v", "cabo"])],
)
def test_in_a_pipe_a_question_stops_the_command(golf, lines, flags):
    assert evening(golf, lines, *flags, typed=False).status == 2
    assert (holes(golf), OPEN.exists()) == ([], False)


def test_a_pipe_means_a_repeated_hole_and_leaves_an_open_one_alone(golf):
    evening(golf, "bob 9")
    assert evening(golf, "1 2 3; 1 2 3", typed=False).status == 0
    assert holes(golf) == [[1, 2, 3], [1, 2, 3]]
    assert "hole 1 is not saved; it had Bob: 9" in evening(golf, "quit").err
    assert not OPEN.exists()


def test_an_open_hole_is_resumed_and_is_no_change(golf):
    evening(golf, "1 2 3; join Dee; penalty Bob=2; 7 K 2 7 Q 5; bob 4 out", "--order", "rows")
    assert column(golf, "total") == [1, 2, 3, 3]
    assert "join Dee" in golf.ok("game", "revert").out
    play(golf, "rename Bob Rob; amend --order columns")
    ran = evening(golf, "9", names="Ann Cy")
    assert "So far: Ann: 7 K 2 / 7 Q 5; Rob: 4 out" in ran.prose
    assert "A pair in a column" not in ran.prose
    assert holes(golf) == [[1, 2, 3], [13, 6, 9]]


def test_a_line_that_waits_for_its_hole_is_kept_too(golf):
    evening(golf, "ann 5 bob 9; ann 12 bob 3 cy 20; next")
    evening(golf, "4")
    assert holes(golf) == [[5, 9, 4], [12, 3, 20]]


def test_a_hole_that_was_saved_just_before_a_kill_is_not_entered_again(golf):
    evening(golf, "1 2 3", *DOUBLE)
    play(golf, "add 1 out 2 3")
    ran = evening(golf, "quit", *DOUBLE)
    assert (holes(golf), ran.err) == ([[1, 2, 3]], "")


def test_a_lone_card_stays_a_card(golf):
    evening(golf, "(7)", "-v", "cambio", "--value", "7=0")
    evening(golf, "7; 1; none")
    assert holes(golf) == [[0, 7, 1]]


@posix_only
def test_an_open_hole_is_as_private_as_its_game(golf):
    golf.ok("game", "new", "Ann", "Bob", "Cy")
    Path("golf-game.toml").chmod(0o600)
    evening(golf, "5")
    assert stat.S_IMODE(OPEN.stat().st_mode) == 0o600


def test_a_damaged_open_hole_is_named(golf):
    evening(golf, "5")
    OPEN.write_text("{")
    assert f"{OPEN} cannot be read" in evening(golf, "quit").err


@pytest.mark.parametrize(
    ("hours", "lines", "typed", "games"),
    [
        (11, "4 5 6", True, [[5, 7, 9]]),
        (13, "go; 4 5 6", True, [[5, 7, 9]]),
        (13, "start; 4 5 6", True, [[1, 2, 3], [4, 5, 6]]),
        (13, "4 5 6", False, [[5, 7, 9]]),
    ],
)
def test_a_terminal_is_asked_about_a_game_from_another_day(golf, hours, lines, typed, games):
    evening(golf, "1 2 3")
    then = time.time() - hours * 3600
    os.utime("golf-game.toml", (then, then))
    assert evening(golf, lines, typed=typed).status == 0
    assert season_totals(golf) == games


@pytest.mark.parametrize("variant", ["six", "nine", "cabo", "cambio", "skyjo"])
def test_the_example_for_going_out_is_ready_to_type(golf, variant):
    ran = evening(golf, "Should I go out?", "-v", variant)
    [example] = [line for line in ran.lines if line.startswith("  odds ")]
    for line in (example, example.replace("--", "").replace('"', "")):
        assert "If the hole ended now" in evening(golf, line).out


def test_odds_takes_a_games_decks(golf):
    golf.ok("game", "new", *"ABCDE")
    assert "from 2 decks" in golf.ok("odds", "-v", "golf-game.toml", "7 K 2 / 7 Q ?").prose


def test_an_answer_about_a_name_holds_for_one_line_after_the_game_too(golf):
    play(golf, "new Benjamin Benny --holes 1; add 1 2")
    evening(golf, "fix ben 8; 1; fix ben 9; 2", names="")
    assert holes(golf) == [[8, 9]]
