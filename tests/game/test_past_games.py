"""Naming a past game, to show it, change it, drop it or put it back."""

import re
from pathlib import Path

import pytest
from support import posix_only, words_of
from terminal import Terminal

DATES = ["2024-01-12", "5 Jan 2024", "2024-01-12"]


@pytest.fixture
def game(golf):
    """Runs a command in a season of three games, which were not played in the order of their dates.

    Ann's totals are 2, 1 and 3, and the last game is the current one.
    """

    def run(command):
        return golf.ok("game", *words_of(command))

    for total, date in enumerate(DATES, 1):
        run(f"new Ann Bob --holes 1 --date '{date}'")
        run(f"add {total} 9")
    return run


def season(game, flags=""):
    games = game(f"list --json {flags}").json["games"]
    return {each["number"]: each["players"][0]["total"] for each in games}


def names(game):
    return [each["players"][1]["name"] for each in game("list --json").json["games"]]


def offered(ran, command):
    return re.search(rf"golf game ({command} [^;\n]+)", ran.out + ran.err)[1]


def test_games_keep_their_numbers_in_any_period(game):
    assert season(game) == {1: 2, 2: 1, 3: 3}
    assert season(game, "--since 2024-01-06") == {2: 1, 3: 3}


@pytest.mark.parametrize("which", ["1", "2024-01-05", "'Fri 5 January 2024'", "20240105"])
def test_a_game_is_chosen_by_number_or_date(game, which):
    assert game(f"show --game {which} --json").json["players"][0]["total"] == 2
    assert "This is game 1, of 2024-01-05" in game(f"fix 1 Ann 7 --game {which}").prose
    assert season(game) == {1: 7, 2: 1, 3: 3}
    assert "This is game 1" in game(f"revert --game {which}").prose
    assert season(game) == {1: 2, 2: 1, 3: 3}


@pytest.mark.parametrize(
    ("which", "says"),
    [
        ("2024-01-12", "fits game 2 (2024-01-12, 1 hole: Ann 1, Bob 9) and game 3 ("),
        ("0", "no game 0"),
        ("4", "the season has 3 games"),
        ("2024-01-06", "no game was played"),
        ("Friday", "not a whole date"),
    ],
)
def test_a_game_that_cannot_be_chosen(golf, game, which, says):
    assert says in golf.refused("game", "show", "--game", which)


def test_a_past_game_is_dated_renamed_and_amended(game):
    assert "This is game 1" in game("amend --game 1 --date '1 Feb 2024'").prose
    assert season(game) == {1: 1, 2: 3, 3: 2}
    assert "This is game 3" in game("rename Bob Rob --game 3").prose
    assert names(game) == ["Bob", "Bob", "Rob"]
    both = game("amend --game 1 --house jokers --date 2024-01-11 --json").json
    assert (both["house"], both["date"]) == (["jokers=-2"], "2024-01-11")
    assert "The date is 2024-01-12." in game("revert --game 1").prose


@pytest.mark.parametrize(("number", "left"), [(1, {1: 1, 2: 3}), (3, {1: 2, 2: 1})])
def test_a_dropped_game_comes_back_as_it_says(golf, game, number, left):
    way_back = offered(game(f"drop --game {number}"), "restore")
    assert season(game) == left
    assert game("stats --json").json["players"][0]["games"] == 2
    assert ("out of the season" in game("show").prose) == (number == 3)
    game("again")
    assert "1 dropped game" in game("restore").prose
    assert f"Put back game {number}" in game(way_back).prose
    assert season(game) == {1: 2, 2: 1, 3: 3}
    assert "counts already" in golf.refused("game", *words_of(way_back))


def test_a_player_is_renamed_in_every_game_and_two_spellings_merge(game):
    game("rename Bob Bobby --game 1")
    assert "Bob is now Bobby, in 2 games" in game("rename bob Bobby --season").prose
    assert names(game) == ["Bobby"] * 3
    assert [each["games"] for each in game("stats --json").json["players"]] == [3, 3]
    game("revert --game 2")
    assert names(game) == ["Bobby", "Bob", "Bobby"]


def test_a_rename_is_refused_whole(golf, game):
    game("rename Ann Rob --game 2")
    assert "both play in" in golf.refused("game", "rename", "Bob", "rob", "--season")
    assert "keep one" in golf.refused("game", "rename", "Bob", "Cy", "--season", "--game", 1)
    Path("golf-games/damaged.toml").write_text("format = 3")
    assert "nothing was changed" in golf.refused("game", "rename", "Bob", "Cy", "--season")
    Path("golf-games/damaged.toml").unlink()
    assert names(game) == ["Bob"] * 3


@posix_only
def test_a_narrow_list_breaks_no_date(game, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    listing = Terminal("game", "list")
    assert re.findall(r"2024\S*", listing.until("")) == ["2024-01-05;", *["2024-01-12;"] * 2]
    assert listing.status() == 0


@pytest.mark.parametrize(
    ("command", "count"), [("drop --game 1", 2), ("rename Bob Cy --season", 3)]
)
def test_a_change_to_the_season_as_json(game, command, count):
    printed = game(f"{command} --json").json
    assert (len(printed["games"]), bool(printed["change"])) == (count, True)
