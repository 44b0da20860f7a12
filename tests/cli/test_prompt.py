"""golf game play, typed at a pseudo-terminal."""

import os
import shutil

import pytest
from support import DATA, THIRTEEN, column, every_command, posix_only
from terminal import Terminal


@posix_only
def test_a_game_with_a_typo_and_second_thoughts(golf):
    play = Terminal("game", "play", "Ann", "Bob", "--house", "knock-double", "--holes", "2")
    play.answer("Ann", "77kq2")
    assert "needs 6 cards" in play.answer("Ann", "77kq25")
    assert "hand 13" in play.answer("Bob", "rules twos")
    assert "worth -2" in play.answer("Bob", "back")
    play.answer("Ann", "12")
    play.answer("Bob", "4")
    play.answer("none)", "zed")
    assert "no player named" in play.answer("none)", "a")
    assert "Total 24 4" in play.answer("Ann", "help")
    assert "ask the last player again" in play.answer("Ann", "undo")
    for ann in ("1", "2"):
        play.answer("Ann", ann)
        play.answer("Bob", "penalty bob=2")
        play.answer("Bob", "card")
        assert "Hole Ann Bob" in play.answer("Bob", "0")
        play.answer("none)", "none")
    assert "Ann wins the game by 1" in play.answer("Game over", "quit")
    assert (play.status(), column(golf, "holes")) == (0, [[1, 2], [2, 2]])


@pytest.mark.parametrize(("keys", "status"), [(b"quit\n", 0), (b"\x04", 0), (None, 130)])
@posix_only
def test_leaving_keeps_every_finished_hole(golf, keys, status):
    play = Terminal("game", "play")
    play.answer("order?", "Ann, Bob")
    for prompt, line in [("Ann", "1"), ("Bob", "2"), ("Ann", "3")]:
        play.answer(prompt, line)
    play.until("Bob> ")
    if keys:
        os.write(play.handle, keys)
    else:
        play.interrupt()
    assert "Traceback" not in play.until("")
    assert (play.status(), column(golf, "holes")) == (status, [[1], [2]])


@posix_only
def test_it_holds_no_lock_while_it_waits_and_has_line_editing(golf):
    golf.ok("game", "new", "Ann", "Bob")
    add = Terminal("game", "add")
    add.answer("Ann", "2\x011")  # Ctrl-A goes to the start of the line
    add.until("hand 12")
    golf.ok("game", "add", 5, 6)
    add.answer("Bob", "3")
    assert "so this is hole 2" in add.until("")
    assert (add.status(), column(golf, "holes")) == (0, [[5, 12], [6, 3]])


def test_play_resumes_only_the_game_that_is_there(golf):
    golf.ok("game", "new", "Ann", "Bob")
    assert "between Ann and Bob" in golf.refused("game", "play", "Cy", "Di")
    assert "other rules" in golf.refused("game", "play", "-v", "nine")
    assert (
        golf.ok("game", "play", "ann", "bob", "--json", stdin="1\n2\n").json["players"][1]["total"]
        == 2
    )


@posix_only
def test_a_terminal_is_told_of_the_game_here(golf):
    golf.ok("game", "new", "Ann", "Bob", "--house", "jokers")
    score = Terminal("score", THIRTEEN)
    assert "the game here is Six-card Golf (jokers=-2)" in score.until("")
    assert (score.status(), golf.ok("score", THIRTEEN).err) == (0, "")


def evening(golf, lines, *flags, typed=True):
    text = lines.replace("; ", "\n") + "\n"
    return golf("game", "play", "Ann", "Bob", "Cy", *flags, stdin=text, typed=typed)


@pytest.mark.parametrize(
    ("lines", "holes"),
    [
        ("1; join Dee; 2; 3; 4", [[1], [2], [3], [4]]),
        ("1; 2; leave Bob; 3", [[1], [None], [3]]),
        ("1; 2; leave Cy", [[1], [2], [None]]),
        ("1; 2; 3; 4; fix 1 Ann 9; 5; 6", [[9, 4], [2, 5], [3, 6]]),
        ("1; 2; 3; 4; golf game fix 1 'Ann: 9'; 5; 6", [[9, 4], [2, 5], [3, 6]]),
        ("penalty Ann=2; 1; rename Ann O'Brien; 2; 3", [[3], [2], [3]]),
        (f"{THIRTEEN}; amend --value Q=12; 2; 3", [[15], [2], [3]]),
        (f"{THIRTEEN}; amend -v nine; 1; 2; 3", [[1], [2], [3]]),
        ("1; extend 18; stats; list; show; fix; join; 2; 3", [[1], [2], [3]]),
        ("1; join Dee; 2; 3; revert", [[1], [2], [3]]),
        ("1; 2; 3; 7; undo; 4; 5; 6", [[1, 4], [2, 5], [3, 6]]),
        ("1; 2; 3; undo; revert; 4; 5; 6", [[1, 4], [2, 5], [3, 6]]),
        ("1; 2; 3; penalty Bob=2; undo; 4; 5; 6", [[1, 4], [2, 5], [3, 6]]),
        ("1; 2; 3; end; again Dee Eve; 4; 5", [[4], [5]]),
        ("amend --house holes=1,play-off; 1; 1; 2; 3; 4; -", [[1, 3], [1, 4], [2, None]]),
    ],
)
def test_commands_work_in_the_middle_of_a_hole(golf, lines, holes):
    assert evening(golf, lines).status == 0
    assert column(golf, "holes") == holes


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("5; quit", "hole 1 is still open, with Ann: 5"),
        ("5; 6", "still open, with Ann: 5; Bob: 6"),
        ("5; 6; leave Bob", "without the hand 6"),
        ("1; 2; 3; 5; end", "hole 2 is not saved; it had Ann: 5"),
        ("1; 2; 3; undo", "revert brings hole 1 back"),
        ("penalty Bob=2; 1; -; 3", "the penalty of 2 is not added"),
    ],
)
def test_nothing_typed_is_dropped_in_silence(golf, lines, says):
    ran = evening(golf, lines)
    assert says in ran.out + ran.err


@posix_only
def test_a_hole_that_could_not_be_saved_is_added_on_resuming(golf):
    game = ["--file", "our game.toml"]
    golf.ok("game", "new", "Ann", "Bob", "Cy", "--house", "knock-double", *game)
    os.mkdir(".our game.toml.tmp")  # noqa: PTH102
    ran = evening(golf, "penalty Bob=2; 7 K 2 7 Q 5; 9; -; ann", "--order", "rows", *game)
    os.rmdir(".our game.toml.tmp")  # noqa: PTH106
    players = golf.ok("game", "play", *game, "--json", typed=True).json["players"]
    assert (ran.status, [player["total"] for player in players]) == (2, [26, 11, 26])


@posix_only
def test_the_prompt_stays_open_after_the_last_hole(golf):
    play = Terminal("game", "play", "Ann", "Bob", "--holes", "1")
    play.answer("Ann", "1")
    play.answer("Bob", "2")
    play.answer("Game over", "fix 1 Ann 3")
    assert "Bob wins the game" in play.answer("Game over", "again")
    play.answer("Ann", "quit")
    assert play.status() == 0
    assert golf.ok("game", "list", "--json").json["games"][0]["winners"] == ["Bob"]


@posix_only
def test_a_prompt_holds_only_what_the_locale_can_encode(golf, monkeypatch):
    golf.ok("game", "new", "Dée", "Bob")
    monkeypatch.setenv("LC_ALL", "C")
    play = Terminal("game", "play")
    play.answer("D\\xe9e", "quit")
    assert play.status() == 0


def test_a_game_from_an_earlier_release_is_resumed_by_its_variants_name(golf):
    shutil.copy(DATA / "format-2" / "one-hole.toml", "golf-game.toml")
    assert "Game over" in golf.ok("game", "play", "-v", "cactus", "--holes", 1).out


def test_the_calculators_use_the_games_rules_and_keep_the_hands(golf):
    golf.ok("game", "new", "Ann", "Bob", "Cy", "Dee", "Eve", "--value", "Q=12")
    lines = ["1", f"score {THIRTEEN}", "odds 7 K 2 / 7 Q ?", "score", "help odds", *"2345"]
    ran = golf.ok("game", "play", stdin="\n".join(lines), typed=True)
    assert all(text in ran.prose for text in ("Total 15", "from 2 decks", "golf odds [OPTIONS]"))
    assert column(golf, "total") == [1, 2, 3, 4, 5]


def test_each_command_of_the_game_is_known_at_the_prompt(golf):
    names = [words[1] for words in every_command() if words[0] == "game"]
    ran = evening(golf, "; ".join(f"help {name}" for name in names))
    assert [name for name in names if f"golf game {name} [OPTIONS]" not in ran.out] == []


@pytest.mark.parametrize(
    ("lines", "totals"),
    [
        ("cy 12; 13; 4", [13, 4, 12]),
        ("ann 77kq25 cy 12 bob 4", [13, 4, 12]),
        ("cy 12 b: 4; ann 7 7 K Q 2 5", [13, 4, 12]),
        ("13 4 12", [13, 4, 12]),
        ("13; 4, 12", [13, 4, 12]),
        ("bob 4; 13 12", [13, 4, 12]),
        ("1; ann 13 bob 4; 12", [13, 4, 12]),
        ("13; bob 4 cy 99; 5; 12", [13, 5, 12]),
        ("13; ann 1 bob 2 ann 3; 4; 12", [13, 4, 12]),
        ("1 2; 13; 4; 12", [13, 4, 12]),
        ("13; 1 2 3; 4; 12", [13, 4, 12]),
        ("bob 4 cy -; 13", [13, 4, 13]),
        ("ann 13 bob 9; back; 4; 12", [13, 4, 12]),
        ("rename Cy End; end: 12; 13; 4", [13, 4, 12]),
        ("rename Cy End; end : 12; 13; 4", [13, 4, 12]),
        ("rename Cy Jack; jack 12; 13; 4", [13, 4, 12]),
        ("amend -v cabo; 1 2 3; 1; 4; 12; none", [6, 4, 12]),
        ("amend -v cambio; rename Cy Jack; bob 4 jack 12; 13; none", [13, 4, 12]),
        ("1 1 1; 13 4 12; undo 1", [13, 4, 12]),
    ],
)
def test_hands_come_in_any_order_and_several_on_a_line(golf, lines, totals):
    assert evening(golf, lines).status == 0
    assert column(golf, "holes") == [[total] for total in totals]


@pytest.mark.parametrize(
    "lines",
    [
        "3; 4 out; 9",
        "bob 4 out cy 9 ann 3",
        "3 4 out 9",
        "bob out; 3 4 9",
        "3 4 9; bob out",
        "3 5 9; bob 4 out",
        "3 out; bob 4 out; 9",
        "bob 5 out; bob 4; 3 9",
        "3 out; back; 3 4 9; b",
        "out; ann - out; 3 out 4 out 9; 3 4 9; bob",
    ],
)
def test_the_ender_is_asked_for_only_if_nobody_is_marked(golf, lines):
    evening(golf, lines, "--house", "knock-double")
    assert column(golf, "holes") == [[3], [8], [9]]


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("5; ann 6", "Ann: hand 6, which replaces 5"),
        ("5 out; cy 6 out", "Cy went out, and not Ann"),
        ("ann 1 ann 2", "Ann has two entries"),
        ("bbo 4", "did you mean Bob?"),
        ("ann 1 bob 77kq2", "Bob: Six-card Golf needs 6 cards"),
        ("what is a king worth", "put rules first"),
        ("5 out", "still open, with Ann: 5 out"),
    ],
)
def test_what_the_prompt_says_of_a_line(golf, lines, says):
    ran = evening(golf, lines)
    assert says in ran.prose + ran.err


@posix_only
def test_a_terminal_asks_only_the_leaders_of_a_play_off(golf):
    play = Terminal("game", "play", "Ann", "Bob", "Cy", "--holes", "1", "--house", "play-off")
    for prompt, line in [("Ann", "9 2 2"), ("Bob", "ann 7"), ("Bob", "3"), ("Cy", "3")]:
        play.answer(prompt, line)
    for prompt, line in [("Bob", "1"), ("Cy", "2"), ("Game over", "quit")]:
        play.answer(prompt, line)
    assert (play.status(), column(golf, "holes")) == (0, [[9, 7, None], [2, 3, 1], [2, 3, 2]])


def test_a_piped_line_may_be_a_whole_play_off(golf):
    evening(golf, "9 2 2; bob 3 cy 3; 1; 2", "--holes", 1, "--house", "play-off", typed=False)
    assert column(golf, "holes") == [[9, None, None], [2, 3, 1], [2, 3, 2]]


def test_a_hole_is_shown_in_a_few_narrow_lines(golf, monkeypatch, snapshot):
    monkeypatch.setenv("COLUMNS", "40")
    golf.ok("game", "new", "Ann", "Bob", "Cy", "Grandma", "Tobi", "Uncle Femi", "Dee", "--holes", 3)
    ran = golf.ok("game", "play", stdin="1 2 3 4 5 6 -\n7 6 5 4 3 2 1 out\n0 0 0 0 0 0 0\n")
    second = ran.out[ran.out.index("Added hole 2") : ran.out.index("\nHole 3\n")]
    assert max(map(len, second.splitlines())) <= 40
    assert (ran.out.count("A * marks"), "Place" in second) == (1, False)
    assert second == snapshot


@pytest.mark.parametrize(
    ("lines", "flags", "totals"),
    [
        ("1 2 3; fix 1 ann 7 K 2 7 Q 5", "--order rows", [13, 2, 3]),
        ("bob 4 out; rename Bob Rob; 3 9", "--house knock-double", [3, 8, 9]),
        ("3 4 9; ; card; help; bob", "--house knock-double", [3, 8, 9]),
    ],
)
def test_the_prompt_keeps_its_order_and_its_ender(golf, lines, flags, totals):
    evening(golf, lines, *flags.split())
    assert column(golf, "total") == totals


def test_a_player_who_goes_out_is_named_once(golf):
    assert evening(golf, "1 2 3; 1 1", "--house", "lives=1").prose.count("Cy is out.") == 1


def test_a_command_is_followed_by_the_hole_so_far(golf):
    ran = evening(golf, "5; help; show")
    assert ("add points to this hole" in ran.prose, ran.out.count("So far: Ann: 5")) == (True, 1)


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("5\n7 7 K Q 2\n6\n7\n", "needs 6 cards"),
        ("5\n", "ends in the middle of hole 2"),
        ("fix 9 Ann 4\n5\n6\n", "fix failed"),
        ("quit\n5\n6\n", "more input after quit"),
        ("end\n5\n6\n", "the game is over"),
    ],
)
def test_a_pipe_stops_at_its_first_bad_line_and_keeps_the_whole_holes(golf, rest, cause):
    ran = golf("game", "play", "Ann", "Bob", stdin=f"1\n2\n{rest}")
    assert (ran.status, column(golf, "holes")) == (2, [[1], [2]])
    assert cause in ran.err
