"""Known answers for layouts, holes and games, through the command line."""

import tomllib
from pathlib import Path

import pytest
from support import DATA

FILES = [
    tomllib.loads((DATA / n).read_text(encoding="utf-8")) for n in ("answers.toml", "pagat.toml")
]
PROVED = tomllib.loads((DATA / "rules-proved.toml").read_text(encoding="utf-8"))


def cases(kind):
    listed = [(case["variant"], case) for file in FILES for case in file.get(kind, ())]
    named = [*listed, *PROVED.get(kind, {}).items()]
    return pytest.mark.parametrize("case", [pytest.param(case, id=name) for name, case in named])


def rules_of(case):
    if "rules" in case:
        Path("case.toml").write_text(case["rules"], encoding="utf-8")
        return ["-v", "case.toml"]
    changes = [f"--{key}={item}" for key in ("house", "value") for item in case.get(key, ())]
    return case["args"].split() if "args" in case else ["-v", case["variant"], *changes]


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
    entries = [f"{name}: {entry}" for name, entry in zip("ABCD", case["entries"], strict=False)]
    hole = golf.ok("hole", *entries, "--ender", case["ender"], "--json", *rules_of(case)).json
    scores = {player["name"]: player["score"] for player in hole["players"]}
    assert list(scores.values()) == case["scores"]
    lowest = [name for name, score in scores.items() if score == min(case["scores"])]
    assert hole["winners"] == list(case.get("winners", lowest))
    golf.ok("hole", *entries, "--ender", case["ender"], *rules_of(case))


@cases("games")
def test_game(golf, case):
    golf.ok("game", "new", *"ABCD"[: len(case["holes"][0])], *rules_of(case))
    for hole in case["holes"]:
        golf.ok("game", "add", *hole, "--ender", "none")
    game = golf.ok("game", "show", "--json").json
    totals = [player["total"] for player in game["players"]]
    assert (game["winners"], game["finished"]) == (list(case["winners"]), bool(case["winners"]))
    assert totals == case.get("totals", totals)
