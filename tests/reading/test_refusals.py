"""Input that is not read gets a message about its true cause."""

import json

import pytest

HANDS = [{"name": "Ann", "hand": "7 7 K Q 2 5"}, {"name": "Bob", "hand": "9 9 3 5 4 6"}]


@pytest.mark.parametrize(
    "data",
    [
        {"players": HANDS},
        {"cards": HANDS},
    ],
)
def test_json_of_another_shape(golf, data):
    ran = golf("score", stdin=json.dumps(data))
    assert (ran.status, "--cards" in ran.err) == (2, False)
    assert 'an object for each hand, such as {"name"' in ran.err


@pytest.mark.parametrize(
    ("variant", "table"),
    [
        ("cabo", "   card1  card2  card3\n0      1      2      3\n1      2      3      4\n"),
        ("skyjo", "name  hand   total\n----  -----  -----\nAnn   1 2 3  6\n"),
    ],
)
def test_a_table_that_is_lined_up(golf, variant, table):
    said = golf.refused("score", "-v", variant, stdin=table)
    assert (said.count("error: "), "save it as CSV" in said) == (1, True)


def test_hands_that_are_lined_up_under_a_title_are_still_read(golf):
    table = "Name  Cards\nAnn   7 7 K Q 2\nBob   9 9 3 5 4 6\n"
    assert golf("score", stdin=table).lines == ["error", "18"]


@pytest.mark.parametrize("layout", ["7 K x / 7 X 5", "7 K * / 7 * 5", "7Kx/7x5"])
def test_another_mark_for_a_hidden_card(golf, layout):
    assert "write ?" in golf.refused("odds", layout)


@pytest.mark.parametrize(("hand", "word"), [("12 pts", "pts"), ("got 5", "got")])
def test_a_word_beside_a_number(golf, hand, word):
    assert f"'{word}' is in the way" in golf.refused("hole", f"Mara: {hand}", "Bob: 4")


def test_null_is_a_removed_spot_in_a_plain_list_too(golf):
    assert golf.total("-v", "skyjo", "[1,2,3,1,2,3,1,2,3,null,null,null]") == 18
