"""Every key that scores shows wherever the rules are stated."""

from pathlib import Path

import pytest
from support import all_keys

from golfcli.rules.model import RULESET_FILE

SETS = "match.m = { shape = 'anywhere' }\nscoring.share-cards = false"
BONUS = "bonus.b.earns = -7"
STEP = "hole.adjust.a.add = 'lowest'"
HAND = "[hole.exact-hand.h]\n"
RESET = "game.reset.at = 40\ngame.reset.to = 20"
# For each key: some rules, and a change to them that sets it.
CHANGES = {
    "layout.rows": ("", "layout.rows = 3"),
    "layout.columns": ("", "layout.columns = 4"),
    "layout.removable-columns": ("", "layout.removable-columns = true"),
    "layout.empty-spots": ("", "layout.empty-spots = true"),
    "layout.loose-hand": ("match.column = false", "layout.loose-hand = 6"),
    "values.NAME": ("", "values.QS = 12"),
    "match.NAME.shape": ("", "match.column.shape = 'row'"),
    "match.NAME.size": ("match.r.shape = 'row'", "match.r.size = 2"),
    "match.NAME.only": ("", "match.column.only = ['7']"),
    "match.NAME.except": ("", "match.column.except = ['7']"),
    "match.NAME.earns": ("", "match.column.earns = -3"),
    "match.NAME.priority": (SETS, "match.column.priority = 200"),
    "scoring.share-cards": ("match.r.shape = 'row'", "scoring.share-cards = false"),
    "scoring.negatives-keep-value": ("", "scoring.negatives-keep-value = true"),
    "scoring.keep-value": ("", "scoring.keep-value = ['7']"),
    "scoring.column-bonus": ("", "scoring.column-bonus = [-3]"),
    "scoring.wild": ("", "scoring.wild = ['7']"),
    "scoring.best-matches": (SETS, "scoring.best-matches = true"),
    "bonus.NAME.earns": ("", BONUS),
    "bonus.NAME.matches": (BONUS, "bonus.b.matches = 3"),
    "bonus.NAME.shape": (BONUS, "bonus.b.shape = 'column'"),
    "bonus.NAME.only": (BONUS, "bonus.b.only = ['7']"),
    "bonus.NAME.in-place": (BONUS, "bonus.b.in-place = true"),
    "hole.ender-tie": ("hole.failed-ender.add = 3", "hole.ender-tie = 'fails'"),
    "hole.won-by": ("", "hole.won-by = 'hand'"),
    "hole.ender-at-most-zero": ("", "hole.ender-at-most-zero = true"),
    "hole.lowest-scores-zero": ("", "hole.lowest-scores-zero = true"),
    "hole.empty-hand-wins": ("layout.removable-columns = true", "hole.empty-hand-wins = true"),
    "hole.failed-ender.take-highest": ("", "hole.failed-ender.take-highest = true"),
    "hole.failed-ender.multiply": ("", "hole.failed-ender.multiply = 3"),
    "hole.failed-ender.add": ("", "hole.failed-ender.add = 3"),
    "hole.adjust.NAME.who": (STEP, "hole.adjust.a.who = 'ender'"),
    "hole.adjust.NAME.score": (STEP, "hole.adjust.a.score = 21"),
    "hole.adjust.NAME.per-player": (STEP, "hole.adjust.a.per-player = true"),
    "hole.adjust.NAME.never-negative": (STEP, "hole.adjust.a.never-negative = true"),
    **{
        f"hole.adjust.NAME.{action}": ("", f"hole.adjust.a.{action} = 3")
        for action in ("set", "cap", "add", "subtract", "multiply")
    },
    **{
        f"hole.exact-hand.NAME.{key}": (
            f"{HAND}cards = [2, 3, 4, 5, 6, 7]\nscores = 0\nothers-score = 50",
            f"{HAND}{key} = {value}",
        )
        for key, value in [("cards", [2, 3, 4, 5, 6, 8]), ("scores", 1), ("others-score", 9)]
    },
    **{
        f"game.{key}": ("", f"game.{key} = 5")
        for key in ("holes", "until-reaches", "until-passes", "out-at", "lives")
    },
    "game.won-by": ("", "game.won-by = 'holes'"),
    "game.tie-break": ("", "game.tie-break = 'play-on'"),
    "game.reset.at": (RESET, "game.reset.at = 41"),
    "game.reset.to": (RESET, "game.reset.to = 21"),
    "game.reset.limit": (RESET, "game.reset.limit = 2"),
}


def test_every_key_that_scores_is_tried():
    tables = ("layout", "values", "match", "scoring", "bonus", "hole", "game")
    keys = {key for key, _ in all_keys(RULESET_FILE) if key.split(".")[0] in tables}
    only_words = {"match.NAME.says", "bonus.NAME.says", "hole.adjust.NAME.role"}
    assert keys - only_words == CHANGES.keys()


@pytest.mark.parametrize("key", CHANGES)
def test_it_changes_the_page_the_summary_the_scorecard_and_the_comparison(golf, key):
    before, after = CHANGES[key]
    Path("before.toml").write_text(f"extends = 'six'\ntitle = 'Ours'\n{before}")
    Path("after.toml").write_text(f"extends = './before.toml'\ntitle = 'Ours'\n{after}")

    def stated(file):
        sections = golf.ok("rules", "-v", file, "--json").json["sections"]
        rules = [part for part in sections if part["title"] != "A worked example"]
        items = [item for part in rules if part["section"] != "source" for item in part["items"]]
        page = [(item.get("label"), item.get("text")) for item in items]
        scorecard = golf.ok("game", "blank", "-v", file, "--format", "csv").out
        return page, golf.ok("rules", "-v", file, "--short").out, scorecard

    for was, now in zip(stated("before.toml"), stated("after.toml"), strict=True):
        assert was != now
    rows = golf.ok("compare", "before.toml", "after.toml", "--diff", "--json").json["rows"]
    assert {row["label"] for row in rows} - {"Follows"}
