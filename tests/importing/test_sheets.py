"""Scorecards as people keep them."""

from pathlib import Path

import pytest
from support import column

HOLES = [[5, 7], [9, 5], [3, 4]]
SHEETS = {
    "a hole a row": "Round,Ann,Bob,Cy\n1,5,9,3\n2,7,5,4\nTotal,12,14,7\n",
    "a player a row": (
        "\ufeffClub night;;;;\n;;;;\nPlayer;1;2;3;Total\nAnn;5;7;;12\nBob;9;5;;14\nCy;3;4;;7\n"
    ),
    "as on a course": "Hole,1,2\nPar,4,4\nAnn,5,7\nBob,9,5\nCy,3,4\n",
    "a score a row": "player,hole,score\nAnn,2,7\nann,1,5\nBob,1,9\nCy,2,4\nBob,2,5\nCy,1,3\n",
    "scores first": "score,hole,player\n"
    "5,1.0,Ann\n9,1.0,Bob\n3,1.0,Cy\n7,2.0,Ann\n5,2.0,Bob\n4,2.0,Cy\n",
    "other columns": (
        "Hand\tDealer\tAnn Score\tBob Score\tCy "
        "Score\tWinner\n1\tAnn\t5\t9\t3\tCy\n2\tBob\t7\t5\t4\tCy\n"
    ),
    "no corner": ",Ann,Bob,Cy\nRound 1,5,9,3\nRound 2,7,5,4\nTotal Score,12,14,7\n",
    "a series of headings": "Golfer,Rd 1,Rd 2\nAnn,5,7\nBob,9,5\nCy,3,4\n",
    "a total of the holes' numbers too": "Hole,Ann,Bob,Cy\n1,5,9,3\n2,7,5,4\n3.0,,,\n6,12,14,7\n",
    "a sum of the players": "Hole,Ann,Bob,Cy,Round total\n1,5,9,3,17\n2,7,5,4,16\n",
    "no labels": "Ann,Bob,Cy\n5,9,3\n7,5,4\n12,14,7\n",
    "scores beside totals": (
        "Hole,Ann,Ann Total,Bob,Bob Total,Cy,Cy Total\n1,5,5,9,9,3,3\n2,7,12,5,14,4,7\n"
    ),
    "someone absent": "Hole,Ann,Di,Bob,Cy\n2,7.0,,5,4\n1,+5,,9,3\n3,,,,\nTotal,12,0,14,7\n",
    "markdown": (
        "# Friday\n\n| Hole | Ann | Bob | Cy |\n|--:|--:|--:|--:|\n| 1 | 5 | 9 | 3 |\n| 2 "
        "| 7 | 5 | **4** |\n\nCy leads.\n"
    ),
}


def imported(golf, content, *options):
    Path("card.csv").write_text(content, encoding="utf-8")
    return golf("game", "import", "card.csv", *options)


@pytest.mark.parametrize("shape", SHEETS)
def test_shapes(golf, shape):
    ran = imported(golf, SHEETS[shape])
    assert ran.status == 0, ran.err
    assert (column(golf, "name"), column(golf, "holes")) == (["Ann", "Bob", "Cy"], HOLES)


def test_it_says_what_it_read_and_what_it_left(golf):
    said = imported(golf, SHEETS["other columns"]).prose
    assert (
        "Read 2 holes for Ann, Bob and Cy. Left out: the column 'Dealer' and the column 'Winner'"
        in said
    )


def test_scores_that_count_up_are_not_taken_for_holes(golf):
    assert imported(golf, "Hole,Ann,Bob,Cy\n1,2,3,\n2,4,1,\n").status == 0
    assert column(golf, "holes") == [[2, 4], [3, 1]]


def test_running_totals(golf):
    sheet = "Hole,Ann,Bob,Cy\n1,5,9,3\n2,12,14,7\n"
    assert imported(golf, sheet, "--running").status == 0
    assert column(golf, "holes") == HOLES


@pytest.mark.parametrize(
    ("sheet", "says"),
    [
        ("Hole,Ann,Bob\n1,5,9\n2,7,5\nTotal,12,15", "Bob's total is 15 on the sheet"),
        ("Hole,Ann,Bob\n1,5,9\n2,7,DNP", "leave it blank"),
        (
            "Pelaaja,Kierros 1,Kierros 2\nAnn,5,7\nBob,9,5",
            "'Pelaaja' is read as the players' names",
        ),
        ("Hole,Ann,Bob\n1,5,9\n3,7,5", "hole 2 has no scores"),
        ("Hole,Ann,Bob\n1,5,9\n1,7,5", "hole 1 is there twice"),
        ("Hole,Ann,Bob\n1,5,9\n2,7,5x", "hole 2: Bob: '5x' is not a whole number"),
        ("Hole,Ann,Bob\n1,5,9\n2,7,5.5", "'5.5' is not a whole number"),
        ("Hole,Ann,Bob\n1,5,9\nBonus,7,5", "neither a hole nor a total"),
        ("Hole,Ann,Bob\n1,5,9,,,,4", "column G"),
        ("Hole,Ann,Bob\n1,50,9\n2,50,5\nReset,-50,", "Ann's reset after hole 2"),
        ("1,5,9\n2,7,5", "no header"),
        ("Hole,Ann,Bob", "no header with scores"),
    ],
)
def test_refusals(golf, sheet, says):
    ran = imported(golf, sheet)
    assert (ran.status, says in ran.err, Path("golf-game.toml").exists()) == (2, True, False), (
        ran.err
    )


def test_scores_are_final(golf):
    flags = ["-v", "cabo-2010", "--holes", 9, "--per-hole"]
    assert imported(golf, "Hole,Ann,Bob\n1,500,-80\n", *flags).status == 0
    golf.ok("game", "amend", "-v", "six", "--house", "knock-double")
    assert column(golf, "holes") == [[500], [-80]]
    assert "final" in golf.refused("game", "fix", 1, "--penalty", "Ann=1")


def test_a_longer_sheet_extends_the_game_but_not_one_to_a_total(golf):
    sheet = "Hole,Ann,Bob\n" + "".join(f"{n},20,{n % 2}\n" for n in range(1, 13))
    assert "over after hole 5" in imported(golf, sheet, "-v", "skyjo").err
    assert imported(golf, sheet, "--json").json["winners"] == ["Bob"]


@pytest.mark.parametrize("output", ["csv", "markdown"])
@pytest.mark.parametrize(
    ("rules", "changes"),
    [
        ("-v cabo --holes 18", ["add 50 5 1", "add 50 5 1", *["add 1 2 3"] * 9]),
        ("", ["add 1 2 3", "join Dee", "add 4 - 6 7", "leave Dee", "add 1 1 2"]),
        ("--house elimination=20", ["add 20 2 3", "add 4 5"]),
        ("--house play-to=20", ["add 1 2 3", "add 4 5 6", "fix 1 20 1 1"]),
    ],
)
def test_its_own_cards_come_back(golf, output, rules, changes):
    golf.ok("game", "new", "=Al", "a|b; *c*", "Zoë", *rules.split())
    for change in changes:
        golf.ok("game", *change.split(), *["--out", "none"] * change.startswith("add"))
    keys = ("name", "holes", "resets", "total", "left", "out", "uncounted")
    before = [column(golf, key) for key in keys]
    golf.ok("game", "show", "--format", output, "--output", "card")
    golf.ok("game", "import", "card", "--force", "--add", *rules.split())
    assert [column(golf, key) for key in keys] == before


@pytest.mark.parametrize(
    ("output", "row", "filled"),
    [("csv", "1,,", "1,5,9"), ("markdown", "| 1 |  |  |", "| 1 | 5 | 9 |")],
)
def test_a_filled_in_blank_card_comes_back(golf, output, row, filled):
    blank = golf.ok(
        "game", "blank", "Ann", "Bob", "--house", "jokers,holes", "--format", output
    ).out
    assert (
        imported(
            golf, blank.replace(f"\n{row}\n", f"\n{filled}\n"), "--house", "jokers,holes"
        ).status
        == 0
    )
    assert column(golf, "holes") == [[5], [9]]


def test_a_date_column_makes_past_games(golf):
    sheet = "Date,Hole,Ann,Bob,Cy\n1/2/2020,1,5,9,\n,2,7,5,\n1/19/2020,1,-2,6,8\n"
    assert "2020-01-02, 2 holes: Ann 12, Bob 14" in imported(golf, sheet).out
    assert imported(golf, sheet).out.count("(unchanged)") == 2
    assert imported(golf, sheet.replace("6,8", "6,-3"), "--replace").status == 0
    players = golf.ok("game", "stats", "--json").json["players"]
    assert {p["name"]: (p["games"], p["wins"]) for p in players} == {
        "Ann": (2, 1),
        "Bob": (2, 0),
        "Cy": (1, 1),
    }
    assert not Path("golf-game.toml").exists()


@pytest.mark.parametrize("sheet", ["Hole,Ann,Bob\n1,5,9\n", "Game,Hole,Ann,Bob\n1,1,5,9\n"])
def test_a_dry_run_saves_nothing(golf, sheet):
    assert "Ann" in imported(golf, sheet, "--dry-run").out
    assert {path.name for path in Path().iterdir()} == {"card.csv", ".stdin"}


@pytest.mark.parametrize(
    ("before", "header_end"), [("", "," * 4000), ("," * 4000, "")], ids=["a", "b"]
)
def test_a_wide_sheet_of_too_many_holes_is_refused(golf, before, header_end):
    rows = ["Hole,Ann,Bob" + header_end, *(f"{n},5,9" for n in range(1, 1002))]
    assert "at most 1,000 holes" in imported(golf, "".join(f"{before}{row}\n" for row in rows)).err
