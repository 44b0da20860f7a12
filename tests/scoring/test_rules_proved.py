"""Known answers, each named after the rule that it proves."""

import tomllib
from pathlib import Path

import pytest
from support import DATA

PROVED = tomllib.loads((DATA / "rules-proved.toml").read_text(encoding="utf-8"))


def cases(kind):
    return pytest.mark.parametrize("case", PROVED[kind].values(), ids=list(PROVED[kind]))


def rules_of(case):
    if "rules" not in case:
        return case["args"].split()
    Path("case.toml").write_text(case["rules"], encoding="utf-8")
    return ["-v", "case.toml"]


@cases("layouts")
def test_layout(golf, case):
    assert golf.total(case["layout"], *rules_of(case)) == case["total"]


@cases("holes")
def test_hole(golf, case):
    entries = [f"{name}: {entry}" for name, entry in zip("ABCD", case["entries"], strict=False)]
    hole = golf.ok("hole", *entries, "--ender", case["ender"], "--json", *rules_of(case)).json
    assert [player["score"] for player in hole["players"]] == case["scores"]
    assert hole["winners"] == list(case["winners"])


@cases("games")
def test_game(golf, case):
    golf.ok("game", "new", *"ABCD"[: len(case["totals"])], *rules_of(case))
    for hole in case["holes"]:
        golf.ok("game", "add", *hole, "--ender", "none")
    game = golf.ok("game", "show", "--json").json
    assert [player["total"] for player in game["players"]] == case["totals"]
    assert (game["winners"], game["finished"]) == (list(case["winners"]), bool(case["winners"]))
