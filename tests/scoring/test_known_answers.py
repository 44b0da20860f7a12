import tomllib

import pytest
from support import DATA

ANSWERS = tomllib.loads((DATA / "answers.toml").read_text())


def cases(kind):
    return pytest.mark.parametrize("case", ANSWERS[kind], ids=lambda case: case["variant"])


def rules_of(case):
    changes = [f"--{key}={item}" for key in ("house", "value") for item in case.get(key, ())]
    return ["-v", case["variant"], *changes]


@cases("layouts")
def test_layout(golf, case):
    assert golf.total(case["layout"], *rules_of(case)) == case["total"]
    piped = golf.ok("score", *rules_of(case), stdin=f"{case['layout']}\n" * 3)
    assert piped.lines == [str(case["total"])] * 3


@cases("refused")
def test_refusal(golf, case):
    assert case["says"] in golf.refused("score", case["layout"], *rules_of(case))


@cases("holes")
def test_hole(golf, case):
    entries = [f"{name}: {entry}" for name, entry in zip("ABC", case["entries"], strict=False)]
    hole = golf.ok("hole", *entries, "--ender", case["ender"], "--json", *rules_of(case)).json
    scores = {player["name"]: player["score"] for player in hole["players"]}
    assert list(scores.values()) == case["scores"]
    lowest = [name for name, score in scores.items() if score == min(case["scores"])]
    assert hole["winners"] == case.get("winners", lowest)


@cases("games")
def test_game(golf, case):
    golf.ok("game", "new", *"ABC"[: len(case["totals"])], *rules_of(case))
    for hole in case["holes"]:
        golf.ok("game", "add", *hole, *(["--ender", case["ender"]] if "ender" in case else []))
    game = golf.ok("game", "show", "--json").json
    assert [player["total"] for player in game["players"]] == case["totals"]
    assert (game["finished"], game["winners"]) == (case["finished"], case["winners"])
