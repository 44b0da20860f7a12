"""Input with two meanings is asked about at a terminal, and refused anywhere else."""

import pytest
from support import column, posix_only
from terminal import Terminal

import golfcli

# As rows, the sevens cancel, and the rest is K Q 2 5 5 3. As columns, nothing does.
SQUARE, BY_ROWS, BY_COLUMNS = "7 K 5, 7 Q 5, 7 2 3", 21, 42


@pytest.mark.parametrize(
    "command",
    [
        ["score", SQUARE],
        ["score", "7K5 7Q5 723"],
        ["odds", SQUARE.replace("Q", "?")],
        ["hole", f"Ann: {SQUARE}", "Bob: 5"],
    ],
)
def test_a_square_grid_in_groups_needs_its_order(golf, command):
    message = golf.refused(*command, "-v", "nine")
    assert "--order columns" in message
    assert "--order rows" in message
    golf.ok(*command, "-v", "nine", "--order", "rows")


def test_groups_with_one_total_need_no_question_until_a_spot_is_swapped(golf):
    layout = ["-v", "nine", "7 K 5, 6 Q 4, 8 9 3"]
    assert golf.total(*layout) == 52
    assert "--order" in golf.refused("score", *layout, "--swap", "r1c2=K")


def test_in_a_stream_a_question_takes_its_lines_place(golf):
    ran = golf("score", "-v", "nine", stdin=f"{SQUARE}\nA A A A A A K K 3\n")
    assert (ran.status, ran.lines) == (2, ["error", "3"])


def test_the_api_raises_the_question():
    with pytest.raises(golfcli.GolfError, match="order") as raised:
        golfcli.score(SQUARE, "nine")
    assert 'order="rows"' in raised.value.hint
    assert golfcli.score(SQUARE, "nine", order="rows").total == BY_ROWS
    assert golfcli.score(SQUARE, "nine", order="columns").total == BY_COLUMNS


@pytest.mark.parametrize(
    ("text", "total"), [("1 2 3 4, 5 6 7 8", 36), ("1,2,3,4,10", 20), ("3/4/5", 12)]
)
def test_a_loose_hand_that_may_be_something_else_needs_strict(golf, text, total):
    assert "--strict" in golf.refused("score", "-v", "cabo", text)
    assert golf.total("-v", "cabo", text, "--strict") == total


@pytest.mark.parametrize(
    ("entries", "cause"),
    [("5 Jack 9", "a card or a player"), ("Ann:A 2 Bob:3", "there is no name for '2'")],
)
def test_an_entry_in_doubt_saves_nothing(golf, entries, cause):
    golf.ok("game", "new", "Ann", "Bob", "Jack", "-v", "cambio")
    assert cause in golf.refused("game", "add", *entries.split(), "--ender", "none")
    assert column(golf, "holes") == [[], [], []]


@posix_only
@pytest.mark.parametrize(("answer", "total"), [("1", BY_COLUMNS), ("2", BY_ROWS), ("row", BY_ROWS)])
def test_a_terminal_is_asked_and_the_command_goes_on(golf, answer, total):
    golf.ok("game", "new", "Ann", "Bob", "-v", "nine")
    terminal = Terminal("game", "add", f"Ann: {SQUARE}", "Bob: 5")
    asked = terminal.answer("Enter to stop", "3")
    assert f"scores {BY_COLUMNS}" in asked
    assert f"scores {BY_ROWS}" in asked
    terminal.answer("Enter to stop", answer)
    assert "--order" in terminal.until("spares this question")
    assert terminal.status() == 0
    assert column(golf, "holes") == [[total], [5]]


@posix_only
def test_no_answer_saves_nothing(golf):
    golf.ok("game", "new", "Ann", "Bob", "-v", "nine")
    terminal = Terminal("game", "add", f"Ann: {SQUARE}", "Bob: 5")
    terminal.answer("Enter to stop", "")
    assert terminal.status() == 2
    assert column(golf, "holes") == [[], []]
