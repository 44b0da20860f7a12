"""What a sheet's numbers say against the way that it was read."""

import re
from pathlib import Path

import pytest


@pytest.fixture
def read(golf):
    """Imports a sheet whose lines are parted by " / ", and gives the run."""

    def run(sheet, *flags, **typing):
        Path("s.csv").write_text(sheet.replace(" / ", "\n"), encoding="utf-8")
        return golf("game", "import", "s.csv", "--dry-run", "--json", *flags, **typing)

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
        ("Hole,Ann,Bob,Cy / 1,,9,3 / 2,7,2,1 / Away,hole 1,,", "", "Ann Bob Cy"),
        ("Hole,Ann,Bob,Cy / 1,5,9,3 / 2,,2,1 / Left,after hole 1,,", "", "Ann Bob Cy"),
        ("Hole,Ann,Bob,Cy / 1,5,9,3 / 2,,2,1 / 3,4,4,4 / Total,9,15,8", "", "Ann Bob Cy"),
        ("Hole,Tom,Tom Jr / 1,5,9 / 2,7,2", "", "Tom Tom Jr"),
        ("Hole,Ann,Bob,Pot / 1,5,9,14 / 2,7,2,9", "", "Ann Bob Pot"),
        ("Hole,Ann,Bob,Won / 1,5,9,3 / 2,1,2,4", "--players Ann,Bob,Won", "Ann Bob Won"),
    ],
)
def test_an_ordinary_sheet_gets_no_question(read, sheet, flags, players):
    ran = read(sheet, *flags.split())
    assert (ran.err, " ".join(names(ran.json))) == ("", players)


def totals(found):
    return [[player["total"] for player in game["players"]] for game in found.get("games", [found])]


RISING = "Hole,Ann,Bob / 1,5,9 / 2,12,14 / 3,20,31 / 4,26,33"
POT = "Hole,Ann,Bob,Pot / 1,5,9,14 / 2,7,2,9 / 3,1,1,2"
BLANK = "Hole,Ann,Bob,Cy / 1,,9,3 / 2,7,2,1"


@pytest.mark.parametrize(
    ("sheet", "flag", "meant"),
    [
        (RISING, "--running", [[26, 33]]),
        (RISING, "--per-hole", [[63, 87]]),
        ("Hole,Ann,Bob / 1,61,9 / 2,7,2", "--per-hole", [[68, 11]]),
        ("Hole,Ann,Bob / 1,5,9 / 2,12,14 / Total,12,14", "--running", [[12, 14]]),
        ("Ann,Bob" + " / 2,1" * 10, "--per-hole", [[20, 10]]),
        ("Game,Ann,Bob / 1,45,60 / 2,45,50", "--totals", [[45, 60], [45, 50]]),
        ("Game,Ann,Bob / 1,45,60 / 2,45,50", "--per-hole", [[90, 110]]),
        ("Player,Game 1,Game 2 / Ann,45,30 / Bob,60,20", "--totals", [[45, 60], [30, 20]]),
        ("Player,Total / Ann,45 / Bob,60", "--totals", [[45, 60]]),
        ("Date,Ann,Bob / 2024-01-05,5,9 / 2024-01-05,7,5", "--per-hole", [[12, 14]]),
        (POT, "--players Ann,Bob", [[13, 12]]),
        (POT, "--players Ann,Bob,Pot", [[13, 12, 25]]),
        ("Hole,Ann,Bob,Go / 1,5,9,1 / 2,7,2,2 / 3,0,9,3", "--players Ann,Bob", [[12, 20]]),
        ("Hole,Ann,Bob,Won / 1,5,9,3 / 2,1,2,4", "--players Ann,Bob", [[6, 11]]),
        ("Hole,Ann,Ann phase,Bob,Bob phase / 1,5,1,9,1", "--players Ann,Bob", [[5, 9]]),
        (BLANK, "--blanks zero", [[7, 11, 4]]),
        (BLANK, "--blanks missed", [[9 + 7, 11, 4]]),
        ("Hole,Ann,Bob,Cy / 1,5,9,3 / 2,7,2, / Total,12,11,3", "--blanks zero", [[12, 11, 3]]),
        ("Date,Ann,Bob / 01.05.2024,45,60", "--dates month-first", [[45, 60]]),
        ("Skyjo night / Hole,Ann,Bob / 1,5,9", "-v skyjo", [[5, 9]]),
    ],
)
def test_a_question_is_settled_by_its_flag_or_by_its_answer(read, sheet, flag, meant):
    asked = read(sheet)
    flags = re.findall(r"add (-.*?) for ", asked.err)
    assert (asked.status, asked.out, flag in flags) == (2, "", True), asked.err
    assert totals(read(sheet, *flag.split()).json) == meant
    answered = read(sheet, stdin=str(flags.index(flag) + 1), typed=True)
    assert (totals(answered.json), answered.err.count("question: ")) == (meant, 1)


def test_players_that_are_not_named_are_said_to_be_left_out(read):
    game = read("Hole,Ann,Bob,Cy / 1,5,9,3", "--players", "Ann,Cy").json
    assert "Left out: the column 'Bob'." in game["change"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Ann,Bob,Host / 2026-01-08,62,71,Ann / 2026-01-15,50,61,Bob / Average,56,66,",
        "When,Ann,Bob / 8 Jan 2026 20:15,62,71 / 15 Jan 2026 19:30,50,61 / 22 Jan 2026,0,0",
        "Date,Ann,Bob / 46030,6.2E+01,71 / 46037,50,61",
        ",Date,Ann,Bob / 0,2026-01-08,62,71 / 1,2026-01-15,50,61 / ,,112,132",
        "Player,2026-01-08,2026-01-15,Total / Ann,62,50,112 / Bob,71,61,132",
        "Date,Player,Total / 2026-01-08,Ann,62 / ,Bob,71 / 2026-01-15,Ann,50 / ,Bob,61",
    ],
)
def test_a_row_to_a_date_is_a_whole_game(read, sheet):
    found = read(sheet).json
    assert totals(found) == [[62, 71], [50, 61]]


def test_a_title_dates_its_sheet(read):
    game = read("Golf night 5 January 2024 / Hole,Ann,Bob / 1,5,9").json
    assert game["date"] == "2024-01-05"


def test_a_row_that_looks_like_a_comment_is_named(read):
    assert "# 1 dad" in read("Player,1,2 / # 1 dad,4,4 / Ann,5,7 / Bob,9,2").json["change"][-1]


@pytest.mark.parametrize(
    "sheet",
    [
        "Ann,Bob,Diff / 13,11,2",
        "Hole,Ann,Bob,Total / 1,13,4,17",
        "Hole,Ann,Bob,Host / 1,13,4,Cyril",
        "Ann's score,Bob's score,Par / 13,4,5",
        "Player,Score / Ann,13 / Bob,11 / Diff,2",
    ],
)
def test_a_hole_has_the_players_that_its_import_has(golf, read, sheet):
    game = read(sheet).json
    assert names(golf.ok("hole", "--json", "--file", "s.csv").json) == names(game) == ["Ann", "Bob"]


def test_a_hole_asks_who_played_too(golf):
    sheet = "Ann,Bob,Won\n1,13,4\n"
    assert "--players Ann,Bob" in golf.refused("hole", stdin=sheet)
    ran = golf.ok("hole", "--json", "--players", "ann,won", stdin=sheet)
    assert names(ran.json) == ["Ann", "Won"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Hole,Ann,Bob / ,Score,Score / 1,5,9",
        ",Ann,,Bob, / Hole,Score,Total,Score,Total / 1,5,5,9,9",
    ],
)
def test_a_header_of_two_rows_is_told_to_be_one(read, sheet):
    assert "one row of headings" in read(sheet).err


@pytest.mark.parametrize(("answer", "day"), [("day", "2024-01-05"), ("month", "2024-05-01")])
def test_an_answer_about_dates_is_followed(golf, answer, day):
    Path("s.csv").write_text("Date,Ann,Bob\n5/1/2024,45,60\n")
    golf.ok("game", "import", "s.csv", stdin=f"{answer}\n", typed=True)
    assert golf.ok("game", "list", "--json").json["games"][0]["date"] == day


def test_one_of_two_players_cannot_stop_early(golf):
    sheet = "Hole,Ann,Bob\n1,5,9\n2,7,\n"
    said = golf.refused("game", "import", "-", "--blanks", "missed", stdin=sheet)
    assert "Bob has no score for hole 2" in said
