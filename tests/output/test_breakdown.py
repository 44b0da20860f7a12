import re

import pytest
from support import THIRTEEN


@pytest.mark.parametrize(
    ("arguments", "note"),
    [
        (["2 2 K K 4 4"], "two 2s in column 1 cancel, so you lose 4 points"),
        (
            ["-v", "nine", "9 9 K 4 4 4 A 3 5"],
            "pair of 9s in column 1 cancels nothing, and costs 18",
        ),
        (["-v", "four", "2 K A 3"], "A 2 is worth +2"),
        (["-v", "four", "9 9 A 3"], "--variant four-pairs"),
        (["J Q K K 4 4"], "J and Q in column 1 are worth the same, but are no match"),
        (["9 A 9 3 4 4"], "The 9s lie in different columns"),
        (["7 K 2 7 Q 5"], "Read the other way this scores 13 (--order rows)"),
        (["--order", "rows", THIRTEEN], "Read the other way this scores 13 (--order columns)"),
        (["-v", "schnitzel", "none"], "An empty hand wins at once"),
    ],
)
def test_notes(golf, arguments, note):
    assert note in golf.ok("score", *arguments).prose


@pytest.mark.parametrize(
    "arguments",
    [
        [THIRTEEN],
        ["--house", "negative-pairs-keep", "2 2 K K 4 4"],
        ["--house", "pairs-anywhere", "9 A 9 3 4 4"],
        ["-v", "four-pairs", "9 9 A 3"],
        ["-v", "four", "--house", "pairs-anywhere", "9 9 A 3"],
    ],
)
def test_no_note_without_a_slip(golf, arguments):
    assert "Note" not in golf.ok("score", *arguments).out


def test_rows_that_were_spelled_out_are_not_doubted(golf):
    assert "other way" not in golf.ok("score", "7 2 Q / K 7 5").out


def test_bonuses_and_other_shapes_are_itemised(golf):
    shown = golf.ok("score", "-v", "nine", "--house", "rows,blocks", "8 8 8 / 8 8 3 / K 4 5")
    assert shown.lines[-3:] == [
        "  Three 8s in row 1 cancel.",
        "  Bonus for four 8s in the block from row 1, column 1: -25",
        "  Total -13",
    ]


def test_overlapping_blocks_each_earn(golf):
    assert golf.total("--house", "blocks=-20", "8 8 8 8 8 8") == -40


def test_a_narrow_screen_never_cuts_a_number(golf, monkeypatch):
    monkeypatch.setenv("COLUMNS", "24")
    shown = golf.ok("score", "-v", "ten", "--value", "K=1000000", "K A K 3 K 4 K 5 K 6")
    assert max(map(len, shown.lines)) <= 24
    assert re.findall(r" (\d{7})", shown.out) == [
        *(f"100000{n}" for n in (1, 3, 4, 5, 6)),
        "5000019",
    ]


def test_swap_reports_both_totals(golf):
    swapped = golf.ok("score", THIRTEEN, "--swap", "r2c3=K", "--json").json
    assert (swapped["before"]["total"], swapped["total"]) == (13, 8)
    assert golf.total(THIRTEEN, "--swap", "7S=A", "--swap", "Q=K") == 11


@pytest.mark.parametrize(
    ("options", "says"),
    [
        (["--swap", "7=K"], "r1c1=K or r2c1=K"),
        (["--swap", "9=K"], "there is no 9"),
        (["--swap", "r3c1=K"], "there is no r3c1"),
        (["--swap", "5"], "OLD=NEW"),
        (["--swap", "5=joker"], "no jokers"),
        (["--swap", "5=7H", "--decks", "1"], "7H appears 2 times"),
    ],
)
def test_bad_swaps(golf, options, says):
    assert says in golf.refused("score", THIRTEEN, *options)


def test_expect(golf):
    golf.ok("score", THIRTEEN, "--expect", 13)
    wrong = golf("score", THIRTEEN, "--expect", 12)
    assert (wrong.status, wrong.err) == (1, "wrong: expected 12, but the total is 13\n")


@pytest.mark.parametrize(("earns", "note"), [(-1, "you lose 3 points"), (-4, None)])
def test_what_a_match_earns_counts_against_the_credit_lost(golf, save_ruleset, earns, note):
    save_ruleset("ours", f"extends = 'six'\nmatch.column.earns = {earns}")
    shown = golf.ok("score", "-v", "ours", "2 2 K A 3 4").prose
    assert note in shown if note else "throwing away" not in shown
