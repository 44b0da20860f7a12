"""The guides' worked examples. The numbers are typed here, so no snapshot update can move them."""

import pytest

LAYOUTS = {
    "six": (["7H 7S K Q 2 5"], [0, 10, 3], 13),
    "six-swap": (["7H 7S K Q 2 5", "--swap", "5H=K"], [0, 10, -2], 8),
    "six-twos-apart": (["2 K 2 K K K"], [-2, -2, 0], -4),
    "six-twos-stacked": (["2 2 K K K K"], [0, 0, 0], 0),
    "four": (["-v", "four", "AC 8D KS 3H"], [9, 3], 12),
    "nine": (["--variant", "nine", "4 4 4 9 9 10 K 2 A"], [0, 28, -1], 27),
    "eight": (["-v", "eight", "6C 2C 4C 4H KD AH 10D 10S"], [8, 0, 1, 0], 9),
    "eight-bonus": (["-v", "eight", "AH KD 2S 2H 6C 4H 2C 2D"], [1, 0, 10, 0], 1),
}
HOLES = [(12, 7), (5, 15), (21, 4), (0, 11), (8, 2), (-2, 9), (14, 6), (3, 18), (9, -1)]


@pytest.mark.parametrize("name", LAYOUTS)
def test_layout(golf, snapshot, name):
    arguments, columns, total = LAYOUTS[name]
    scored = golf.ok("score", *arguments, "--json").json
    assert [column["score"] for column in scored["columns"]] == columns
    assert scored["total"] == total
    assert golf.ok("score", *arguments).out == snapshot


@pytest.mark.parametrize(
    ("played", "totals", "winners"),
    [(5, [46, 39], []), (9, [70, 71], ["Player 1"])],
    ids=["after-five", "finished"],
)
def test_game(golf, snapshot, played, totals, winners):
    golf.ok("game", "new", "Player 1", "Player 2")
    for hole in HOLES[:played]:
        golf.ok("game", "add", *hole)
    game = golf.ok("game", "show", "--json").json
    assert [player["total"] for player in game["players"]] == totals
    assert game["winners"] == winners
    assert golf.ok("game", "show").out.replace(game["date"], "(today)") == snapshot


@pytest.mark.parametrize(("rival", "score"), [(8, -1), (2, 6)], ids=["lowest", "beaten"])
def test_pagats_knocker_among_four_players(golf, snapshot, rival, score):
    hole = ["hole", "Ann: 3", f"Bob: {rival}", "Cy: 9", "Di: 20", "--ender", "Ann"]
    hole += ["-v", "four", "--house", "knock-minus-players"]
    assert golf.ok(*hole, "--json").json["players"][0]["score"] == score
    assert golf.ok(*hole).out == snapshot
