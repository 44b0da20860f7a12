"""What a sheet's numbers say against the way that it was read."""

from pathlib import Path

import pytest


@pytest.fixture
def read(golf):
    """Imports a sheet whose lines are parted by " / ", and gives the run and its warnings."""

    def run(sheet, *flags):
        Path("s.csv").write_text(sheet.replace(" / ", "\n"), encoding="utf-8")
        ran = golf.ok("game", "import", "s.csv", "--dry-run", "--json", *flags)
        return ran.json, [line for line in ran.err.splitlines() if line.startswith("warning: ")]

    return run


def names(game):
    return [player["name"] for player in game["players"]]


@pytest.mark.parametrize(
    ("sheet", "flags", "players"),
    [
        ("Hole,April,May,Max / 1,5,9,3 / 2,1,2,14 / 3,8,0,6", "", "April May Max"),
        ("Hole,Ronda,Ender,Line / 1,5,9,3 / 2,1,2,14", "", "Ronda Ender Line"),
        ("Hole,Ann,Bob,Total / 1,5,9,14 / 2,7,2,9", "", "Ann Bob"),
        ("Hole,Ann,Bob,Diff,Average / 1,5,9,4,7 / 2,7,2,5,4.5", "", "Ann Bob"),
        ("Hole,Par,Ann,Bob / 1,4,5,9 / 2,3,7,2", "", "Ann Bob"),
        ("Hole,Ann,Ann total,Bob,Total Bob / 1,5,5,9,9 / 2,7,12,2,11", "", "Ann Bob"),
        ("Player,1,2,Rank / Ann,5,7,2 / Bob,9,2,1 / Lowest,5,2,", "", "Ann Bob"),
        ("Seat,Hole,Ann,Bob / 0,1,5,9 / 1,2,7,2 / 2,3,1,1", "", "Ann Bob"),
        ("Hole,Ann,Bob / 1,60,9 / 2,7,2", "", "Ann Bob"),
        ("Hole,Ann,Bob / 1,125,9 / 2,7,2", "--house knock-double-plus-5", "Ann Bob"),
        ("Hole,Ann,Bob / 1,55,9 / 2,97,8", "--running", "Ann Bob"),
        ("Hole,Ann,Bob / 1,99,9 / 2,7,2 / Away,hole 1,", "", "Ann Bob"),
        ("Hole,Ann,Bob,Cy / 1,,9,3 / 2,7,2,1 / Away,hole 1,,", "", "Ann Bob Cy"),
        ("Hole,Ann,Bob,Cy / 1,5,9,3 / 2,,2,1 / Left,after hole 1,,", "", "Ann Bob Cy"),
        ("Ann,Bob,Cy / 5,5,9 / 4,4,8 / 3,1,", "--holes 2 --house play-off", "Ann Bob Cy"),
        ("Ann,Bob / 5,9 / 7,2 / 3,4", "-v cambio", "Ann Bob"),
        ("Hole,Ann,Bob,Won / 1,5,9,3 / 2,1,2,4", "--players Ann,Bob,Won", "Ann Bob Won"),
    ],
)
def test_an_ordinary_sheet_gets_no_warning(read, sheet, flags, players):
    game, warnings = read(sheet, *flags.split())
    assert (names(game), warnings) == (players.split(), [])


@pytest.mark.parametrize(
    ("sheet", "flags", "players", "says"),
    [
        (
            "Hole,Ann,Bob / 1,61,9 / 2,7,70",
            "",
            "Ann,Bob",
            "--running, and for whole",
        ),
        ("Hole,Ann,Bob / 1,126,9 / 2,7,2", "--house knock-double-plus-5", "Ann,Bob", "than 125"),
        ("Hole,Ann,Bob / 1,5,9 / 2,27,12", "-v cabo", "Ann,Bob", "only rise"),
        ("Hole,Ann,Bob,Go / 1,5,9,1 / 2,7,2,2 / 3,0,9,3", "", "Ann,Bob,Go", "--players"),
        ("Hole,Ann,Bob,Pot pts. / 1,5,9,4 / 2,7,2,3", "", "Ann,Bob,Pot pts.", "--players"),
        ("Hole,Tom,Tom Jr / 1,5,9 / 2,7,2", "", "Tom,Tom Jr", "--players"),
        ("Hole,Ann,Bob,Max / 1,5,9,9 / 2,7,2,7", "", "Ann,Bob,Max", "greatest of others"),
        ("Hole,Ann,Bob,Won / 1,5,9,3 / 2,1,2,4", "", "Ann,Bob", "'Won'; if that is wrong"),
        ("Hole,Ann,Bob,Total / 1,5,9,3 / 2,1,2,4", "", "Ann,Bob", "--players"),
        ("Player,1,2 / Ann,5,7 / Bob,9,2 / Best,3,3", "", "Ann,Bob", "--players"),
        ("Hole,Ann,Bob,Cy / 1,,9,3 / 2,7,2,1", "", "Ann,Bob,Cy", "Ann's before hole 2"),
        ("Hole,Ann,Bob,Cy / 1,5,9,3 / 2,7,2,", "", "Ann,Bob,Cy", "Cy's after hole 1"),
        ("Ann,Bob / 5,9 / 7,2 / 3,4", "--holes 2", "Ann,Bob", "--holes"),
    ],
)
def test_a_doubt_is_one_warning(read, sheet, flags, players, says):
    game, [warning] = read(sheet, *flags.split())
    assert (names(game), says in warning) == (players.split(","), True)


def test_a_doubt_of_many_games_is_still_one_warning(read):
    _, [warning] = read("Game,Hole,Ann,Bob / 1,1,70,3 / 2,1,80,4 / 3,1,90,5")
    assert "game 1: Ann has 70" in warning
    assert "2 more games" in warning


def test_players_that_are_not_named_are_said_to_be_left_out(read):
    game, _ = read("Hole,Ann,Bob,Cy / 1,5,9,3", "--players", "Ann,Cy")
    assert "Left out: the column 'Bob'." in game["change"]


@pytest.mark.parametrize(
    ("more", "named", "warned"),
    [("Average,56.5,66,", "'Average'", 0), ("Schnitt,56,66,", "'Schnitt'", 1), ("", "'Host'", 0)],
)
def test_only_dated_rows_of_totals_are_games(read, more, named, warned):
    sheet = f"Date,Ann,Bob,Host / 2026-01-08,62,71,Ann / 2026-01-15,50,61,Bob / {more}"
    found, warnings = read(sheet, "--totals")
    assert [game["date"] for game in found["games"]] == ["2026-01-08", "2026-01-15"]
    assert (named in " ".join(found["change"] + warnings), len(warnings)) == (True, warned)


def test_two_equal_games_both_count(read):
    assert len(read("Game,Ann,Bob / 1,45,60 / 2,45,60", "--totals")[0]["games"]) == 2


def test_a_game_of_two_holes_shows_that_rows_are_not_whole_games(read):
    assert read("Date,Ann,Bob / 2026-01-08,5,9 / 2026-01-08,7,5 / 2026-01-15,-2,6")[1] == []


def test_a_row_that_looks_like_a_comment_is_named(read):
    game, _ = read("Player,1,2 / # 1 dad,4,4 / Ann,5,7 / Bob,9,2")
    assert "# 1 dad" in game["change"][-1]


@pytest.mark.parametrize(
    "sheet",
    [
        "Ann,Bob,Diff / 13,11,2",
        "Kierros,Ann,Bob / 1,13,4",
        "Hole,Ann,Bob,Total / 1,13,4,17",
        "Ann,Bob,Won / 13,4,9",
        "Ann,Bob,Low / 13,4,4",
        "Ann,Bob,Host / 13,4,Cyril",
        "Ann's score,Bob's score,Par / 13,4,5",
        "Tom,Tom Jr,Bill,Bill Jr / 13,4,9,2",
        "Player,Score / Ann,13 / Bob,11 / Diff,2",
        "Player,Score / Ann,13 / Won,11",
    ],
)
def test_a_hole_has_the_players_that_its_import_has(golf, read, sheet):
    game, warnings = read(sheet)
    hole = golf.ok("hole", "--json", "--file", "s.csv")
    assert names(hole.json) == names(game)
    assert [line for line in hole.err.splitlines() if line.startswith("warning")] == warnings


def test_a_hole_takes_its_players_by_name(golf):
    ran = golf.ok("hole", "--json", "--players", "ann,won", stdin="Go,Ann,Won\n1,13,4\n")
    assert (names(ran.json), "warning" in ran.err) == (["Ann", "Won"], False)


@pytest.mark.parametrize(
    ("sheet", "says"),
    [
        ("Hole,Ann,Bob / ,Score,Score / 1,5,9", "keep one row of headings"),
        (",Ann,,Bob, / Hole,Score,Total,Score,Total / 1,5,5,9,9", "keep one row of headings"),
        ("Hole,Ann,Bob / 1,5,9 / 2,,5 / 3,1,1 / Total,6,15", "Ann has no score for hole 2"),
    ],
)
def test_a_refusal_names_the_true_cause(golf, sheet, says):
    Path("s.csv").write_text(sheet.replace(" / ", "\n"))
    assert says in golf.refused("game", "import", "s.csv")
