"""The mark for who went out, and the entries of a play-off."""

import shlex

import pytest
from support import column


@pytest.mark.parametrize(
    "entries",
    [
        "13 4 out 3",
        "13 '4 out' 3",
        "13, 4 OUT, 3",
        "ann 77kq25 bob 4 out cy 3",
        "cy 3 ann 13 bob 4 out",
        "'Ann: 13' 'Bob: 4 out' 'Cy: 3'",
        "'Ann: 13' 'Bob: 4' out 'Cy: 3' --ender bob",
        "ann 13 bob K K K K A 3 out cy 3",
        "'ann 13' 'bob 4 out' 'cy 3'",
    ],
)
def test_out_after_a_hand_marks_the_ender(golf, entries):
    golf.ok("game", "new", "Ann", "Bob", "Cy", "--house", "knock-double")
    golf.ok("game", "add", *shlex.split(entries))
    assert column(golf, "total") == [13, 8, 3]
    hole = golf.ok("hole", *shlex.split(entries), "--house", "knock-double", "--json").json
    assert sorted(player["score"] for player in hole["players"]) == [3, 8, 13]


def test_a_piped_hand_may_be_marked(golf):
    golf.ok("game", "new", "Ann", "Bob", "--house", "knock-double")
    golf.ok("game", "add", stdin="Ann: 3\nBob: 4 out\n")
    assert column(golf, "total") == [3, 8]


@pytest.mark.parametrize(
    ("entries", "says"),
    [
        ("ann 1 out bob 2 out", "Ann and Bob are each marked"),
        ("ann 1 out bob 2 --ender bob", "the ender is given as Bob"),
        ("ann 1 out bob 2 --ender none", "the ender is given as none"),
        ("ann 1 bob - out", "cannot end it"),
        ("ann 1 bob out", "Bob has no hand"),
    ],
)
def test_a_mark_that_cannot_be_right(golf, entries, says):
    golf.ok("game", "new", "Ann", "Bob")
    assert says in golf.refused("game", "add", *entries.split())


@pytest.mark.parametrize(
    ("entries", "ender"),
    [("ann 5 out 4", None), ("ann 5 out outi 4", "Ann"), ("ann 5 out 4 out", "Outi")],
)
def test_a_name_that_starts_with_out(golf, entries, ender):
    golf.ok("game", "new", "Ann", "Outi")
    golf.ok("game", "add", *entries.split())
    assert column(golf, "total") == [5, 4]
    assert golf.ok("game", "show", 1, "--json").json["ender"] == ender


def test_a_mark_alone_corrects_the_ender(golf):
    golf.ok("game", "new", "Ann", "Bob", "--house", "knock-double")
    golf.ok("game", "add", 3, "out", 4)
    golf.ok("game", "fix", 1, "bob", "out")
    assert column(golf, "total") == [3, 8]


@pytest.mark.parametrize(
    ("commands", "others"),
    [
        ("add 8 12", [None, None]),
        ("add 8 12 - -", [None, None]),
        ("add ann 8 bob 12 cy -", [None, None]),
        ("add 8 12 5 -", [5, None]),
        ("add ann 8 bob 12 dee 6", [None, 6]),
        ("add 8 12 5 6; fix 2 cy -", [None, 6]),
    ],
)
def test_onlookers_pay_nothing_for_a_play_off(golf, commands, others):
    golf.ok("game", "new", "Ann", "Bob", "Cy", "Dee", "--holes", 1, "--house", "play-off")
    golf.ok("game", "add", 20, 20, 23, 40)
    for command in commands.split("; "):
        golf.ok("game", *command.split())
    assert [holes[1] for holes in column(golf, "holes")] == [8, 12, *others]
