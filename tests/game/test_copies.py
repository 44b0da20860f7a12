"""Which files make up a season, and which of a game's copies counts."""

import os
import re
from pathlib import Path

import pytest
from support import DATA, play, season_totals

from golfcli import limits

GAME = Path("golf-game.toml")


def without(text, *keys):
    return re.sub(rf"(?m)^({'|'.join(keys)}) = .*\n", "", text)


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("golf-games/x-ID.toml", "golf-games/x-ID-2.toml"),
        ("golf-games/x-ID-10.toml", "golf-games/x-ID-11.toml"),
        ("golf-games/a-ID.toml", "golf-games/z-ID-2.toml"),
        ("golf-games/x-ID-3.toml", "golf-game.toml"),
        ("golf-games/.incoming/x-ID-3.toml", "golf-game.toml"),
    ],
)
def test_of_copies_with_no_revision_the_last_one_saved_counts(golf, earlier, later):
    game_id = play(golf, "new Ann Bob; add 5 9 --json").json["id"]
    text = without(GAME.read_text(), "revision")
    GAME.unlink()
    for name, score in ((earlier, 6), (later, 7)):
        path = Path(name.replace("ID", game_id))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text.replace("Ann = 5", f"Ann = {score}"))
    assert season_totals(golf) == [[7, 9]]


def test_two_evenings_with_the_same_scores_are_two_games(golf):
    play(golf, "new Ann Bob; add 5 9; again; add 5 9")
    Path("golf-games/old.toml").write_text(without(GAME.read_text(), "id", "started"))
    assert len(season_totals(golf)) == 3


def test_only_visible_toml_files_are_games(golf):
    play(golf, "new Ann Bob; add 5 9; again")
    for name in ("notes.txt", "._copy.toml"):
        Path("golf-games", name).write_text("not a game")
    assert season_totals(golf) == [[5, 9]]


@pytest.mark.parametrize("command", ["again", "add 1 2; again"])
def test_a_game_with_no_date_takes_that_of_its_file(golf, command):
    play(golf, "new Ann Bob; add 5 9")
    GAME.write_text(without(GAME.read_text(), "date"))
    noon_on_the_fifth = 1704456000
    os.utime(GAME, (noon_on_the_fifth, noon_on_the_fifth))
    play(golf, command)
    assert play(golf, "list --json").json["games"][0]["date"] in ("2024-01-05", "2024-01-06")


def test_a_game_may_fill_its_limit_exactly(golf, monkeypatch):
    play(golf, "new Ann Bob; add 5 9")
    monkeypatch.setattr(limits, "GAME_BYTES", GAME.stat().st_size)
    play(golf, "fix 1 Ann 6")
    assert "would pass the limit" in golf.refused("game", "fix", 1, "Ann", 10)


@pytest.mark.parametrize(("format_", "is_over"), [(2, True), (3, False)])
def test_a_one_hole_game_has_a_play_off_only_from_format_3(golf, format_, is_over):
    text = (DATA / "format-2" / "one-hole.toml").read_text(encoding="utf-8")
    GAME.write_text(text.replace("format = 2", f"format = {format_}"), encoding="utf-8")
    assert play(golf, "show --json").json["finished"] is is_over


@pytest.mark.parametrize(
    ("house", "holes", "winners"),
    [
        ("holes=2,play-off", "add 1 2; add 2 1", []),
        ("holes=1,last-hole-wins", "add 1 1", ["Ann", "Bob"]),
    ],
)
def test_any_other_tie_break_of_format_2_is_kept(golf, house, holes, winners):
    play(golf, f"new Ann Bob --house {house}; {holes}")
    rules = play(golf, "rules").out
    GAME.write_text(GAME.read_text().replace("format = 5", "format = 2"))
    assert (play(golf, "show --json").json["winners"], play(golf, "rules").out) == (winners, rules)
