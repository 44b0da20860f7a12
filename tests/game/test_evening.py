"""Ties, leavers and who starts: the rules that run a whole game."""

import shutil

import pytest
from support import DATA, column, copy_folder, play


def played(golf, steps):
    play(golf, steps)
    return golf.ok("game", "show", "--json").json


@pytest.mark.parametrize(
    ("steps", "winners"),
    [
        ("new Ann Bob --holes 2; add 1 5; add 5 1", ["Ann", "Bob"]),
        ("new Ann Bob --holes 2 --house last-hole-wins; add 1 5; add 5 1", ["Bob"]),
        ("new Ann Bob --holes 2 --house play-off; add 1 5; add 5 1", []),
        ("new Ann Bob Cy --holes 1 --house play-off; add 1 1 2; add 3 3; add 4 5", ["Ann"]),
        ("new Ann Bob --house lives=1; add 0 -", []),
        (
            "new Ann Bob Cy -v cactus; add 5 5 100 --ender none; leave Cy; add 1 2 --ender none",
            ["Ann"],
        ),
    ],
)
def test_who_wins(golf, steps, winners):
    assert played(golf, steps)["winners"] == winners


@pytest.mark.parametrize(
    ("variant", "starter"), [("skyjo", "Bob"), ("cabo", "Ann"), ("cactus", "Ann")]
)
def test_the_card_says_who_starts_where_the_rules_differ(golf, variant, starter):
    game = played(golf, f"new Ann Bob Cy -v {variant}; add 2 5 7 --ender Bob")
    assert (game["dealer"], game["starter"]) == ("Bob", starter)
    assert f"{starter} starts." in golf.ok("game", "show").prose


def test_otherwise_the_dealers_left_starts(golf):
    assert played(golf, "new Ann Bob Cy; add 2 5 7")["starter"] == "Cy"
    assert column(golf, "place_so_far") == [1, 2, 3]


def test_new_rules_keep_a_length_that_the_table_chose(golf):
    played(golf, "new Ann Bob --holes 18; amend -v nine")
    assert "Nine-card Golf: 18 holes" in golf.ok("game", "show").out
    played(golf, "again -v six")
    assert "length changes from 9 holes to until" in golf.ok("game", "amend", "-v", "skyjo").prose


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_a_card_has_its_date_its_places_and_its_leavers(golf, form):
    game = played(golf, "new Ann Bob Cy; add 5 9 1; leave Cy")
    assert "2nd" in golf.ok("game", "show", "--format", form).out
    golf.ok("game", "end")
    card = golf.ok("game", "show", "--format", form).prose
    assert f"Date: {game['date']}" in card
    assert "Cy left after hole 1." in card


def test_a_format_3_season_opens_whole(golf):
    copy_folder(DATA / "format-3", "season")
    games = golf.ok("game", "list", "season", "--json").json["games"]
    assert [(game["variant"], game["winners"]) for game in games] == [
        ("six", ["Ann"]),
        ("cambio", ["Bob"]),
    ]
    six = golf.ok("game", "stats", "season", "--json").json["players"][-2]
    assert (six["name"], six["holes"], six["best_game"]) == ("Ann", 0, 45)


def test_a_tied_game_of_one_hole_in_format_2_stays_finished(golf):
    shutil.copy(DATA / "format-2" / "one-hole.toml", "golf-game.toml")
    assert golf.ok("game", "show", "--json").json["winners"] == ["Ann", "Bob"]


def test_a_format_4_season_opens_whole(golf):
    copy_folder(DATA / "format-4", "golf-games")
    [game] = golf.ok("game", "list", "--json").json["games"]
    assert (game["date"], game["players"][0]) == ("2024-01-05", {"name": "Ann", "total": 13})
    assert "Date: 2024-01-05" in golf.ok("game", "show", "--game", 1).out
    assert "2024-01-25, 1 hole: Ann 3, Bob 4" in golf.ok("game", "restore").out
    sheet = "Date,Hole,Ann,Bob\n05/01/2024,1,5,9\n05/01/2024,2,7,4\n25/01/2024,1,3,4\n"
    assert (
        golf.ok("game", "import", "-", "--as", "club.csv", stdin=sheet).out.count("(unchanged)")
        == 2
    )
