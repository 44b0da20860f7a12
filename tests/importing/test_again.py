"""A sheet owns the games that it held when it was last imported."""

import os
import re
from pathlib import Path

import pytest
from support import DATA, copy_folder, play, season_totals, words_of

from golfcli.game.edit import new_game
from golfcli.importing.owning import as_it_stands
from golfcli.rules.load import load

TWO = "Date,Ann,Bob / 2024-01-05,45,60 / 2024-01-12,52,38"
FIRST, SECOND = [45, 60], [52, 38]


@pytest.fixture
def take(golf):
    """Imports a sheet whose lines are parted by " / "."""

    def run(sheet, flags="", name="s.csv", **typing):
        Path(name).write_text(sheet.replace(" / ", "\n"), encoding="utf-8")
        return golf("game", "import", name, *flags.split(), **typing)

    return run


def files():
    return {path: path.read_bytes() for path in Path().rglob("*.toml")}


@pytest.mark.parametrize(
    ("edited", "replaced", "added"),
    [
        (TWO.replace("01-12", "01-13"), [FIRST, SECOND], [FIRST, SECOND, SECOND]),
        (TWO.replace("52", "53"), [FIRST, [53, 38]], [FIRST, SECOND, [53, 38]]),
        (TWO.replace("Bob", "Rob"), [FIRST, SECOND], [FIRST, FIRST, SECOND, SECOND]),
        ("Date,Ann,Bob / 2024-01-05,45,60", [FIRST], [FIRST, SECOND]),
    ],
)
@pytest.mark.parametrize("answer", ["replace", "add"])
def test_any_edit_but_growth_is_asked_about(golf, take, edited, replaced, added, answer):
    take(TWO)
    before = files()
    asked = take(edited)
    assert (asked.status, files()) == (2, before)
    assert all(text in asked.err for text in ("--replace", "--add", "Ann 52, Bob 38"))
    assert take(edited, stdin=f"{answer}\nadd\n", typed=True).status == 0
    assert season_totals(golf) == (replaced if answer == "replace" else added)
    assert take(edited).status == 0


def test_a_grown_sheet_needs_no_flag_and_undoes_no_change(golf, take):
    sheet = "Game,Ann,Bob,Pot / 1,45,60,105 / 2,52,38,90 / 3,30,31,61"
    take(sheet, "--totals -v nine --players Ann,Bob")
    play(golf, "fix 1 Ann 44 --game 1; rename Bob Rob --game 2; drop --game 3")
    grown = take(sheet.replace("Pot", "Pot,Cy") + " / 4,20,21,41,22")
    assert "Read as last time: nine, totals." in grown.prose, grown.err
    assert season_totals(golf) == [[44, 60], SECOND, [20, 21, 22]]


def test_last_times_answers_are_not_for_a_sheet_with_none_of_its_games(golf, take):
    take("Hole,Ann,Bob / 1,5,9 / 2,12,14", "--running -v nine")
    game = take("Hole,Ann,Bob / 1,1,2 / 2,9,4", "--replace --json").json
    assert (game["variant"], season_totals(golf)) == ("six", [[10, 6]])


def test_a_label_a_place_and_a_given_date_do_not_count(golf, take):
    take("Game,Ann,Bob / 1,45,60 / 2,52,38", "--totals --date 2024-01-05")
    assert take("Game,Bob,Ann / 1,9,8 / 2,38,52 / 3,60,45").status == 0
    assert sorted(season_totals(golf)) == [[9, 8], FIRST, SECOND]


def test_two_equal_rows_are_two_games(golf, take):
    take("Game,Ann,Bob / 1,45,60", "--totals")
    take("Game,Ann,Bob / 1,45,60 / 2,45,60")
    assert season_totals(golf) == [FIRST, FIRST]


def test_a_game_grows_unless_it_was_changed_here(golf, take):
    card = "Hole,Ann,Bob / 1,5,9"
    take(card)
    assert "has grown" in take(f"{card} / 2,1,1").out
    play(golf, "fix 1 Ann 6")
    assert "Hole 1" in take(f"{card} / 2,1,1 / 3,0,0").err
    assert season_totals(golf) == [[7, 10]]


def test_a_game_that_goes_can_be_restored_and_can_come_again(golf, take):
    take(TWO)
    said = take(TWO.replace("52", "53"), "--replace").out
    take(TWO, "--replace")
    assert season_totals(golf) == [FIRST, SECOND]
    take(TWO.replace("52", "54"), "--replace")
    golf.ok(*words_of(re.search("golf (game restore .*)", said)[1]))
    assert season_totals(golf) == [FIRST, SECOND, [54, 38]]


def test_under_a_new_name_an_equal_dated_game_counts_once_and_a_like_one_is_asked_about(golf, take):
    take(TWO)
    edited = TWO.replace("52", "53")
    asked = take(edited, "--replace", "t.csv")
    assert (asked.status, "--as s.csv" in asked.err) == (2, True)
    take(edited, "--replace --as s.csv", "t.csv")
    assert take(edited, name="u.csv").out.count("(unchanged)") == 2
    take("Date,Ann,Bob / 2024-01-05,45,60", "--replace", "u.csv")
    assert season_totals(golf) == [FIRST]


def test_an_equal_game_with_no_date_is_asked_about(golf, take):
    take("Ann,Bob / 45,60 / 52,38", "--totals")
    other = "Ann,Bob / 71,30 / 45,60"
    assert "may have 1 game of this sheet already" in take(other, "--totals", "t.csv").err
    take(other, "--totals --add", "t.csv")
    assert season_totals(golf) == [FIRST, SECOND, [71, 30], FIRST]


def test_add_answers_one_question(golf, take):
    take("Date,Ann,Bob / 2024-01-05,45,60")
    second = "Date,Ann,Bob / 2024-01-05,52,38"
    assert "another name with --as" in take(second, "--add").err
    take(second, "--add --as late")
    assert season_totals(golf) == [FIRST, SECOND]


def test_standard_input_owns_nothing(golf):
    for sheet in (TWO, TWO, "Date,Ann,Bob / 2024-01-19,1,2"):
        golf.ok("game", "import", "-", stdin=sheet.replace(" / ", "\n"))
    assert season_totals(golf) == [FIRST, SECOND, [1, 2]]


def test_a_finished_game_makes_way_and_an_unfinished_one_needs_force(golf, take):
    take("Hole,Ann,Bob / 1,5,9", "--holes 1", "a.csv")
    assert take("Hole,Ann,Bob / 1,1,2", name="b.csv").status == 0
    assert "--force" in take("Hole,Ann,Bob / 1,3,4", name="c.csv").err
    take("Hole,Ann,Bob / 1,3,4", "--force", "c.csv")
    assert season_totals(golf) == [[5, 9], [1, 2], [3, 4]]


def test_several_sheets_are_one_change_and_need_their_own_names(golf):
    Path("old").mkdir()
    for name, score in (("a.csv", 1), ("b.csv", 2), ("old/a.csv", 3)):
        Path(name).write_text(f"Hole,Ann,Bob\n1,{score},9")
    assert "two sheets are called a.csv" in golf.refused("game", "import", "a.csv", "old/a.csv")
    assert "starts a new season, in" in golf.ok("game", "import", "a.csv", "b.csv").out
    assert season_totals(golf) == [[1, 9], [2, 9]]
    assert "import a.csv b.csv" in golf.ok("game", "revert").out
    assert "no game" in golf.refused("game", "list")


def test_an_unchanged_sheet_writes_nothing(take):
    take(TWO)
    times = {path: path.stat().st_mtime_ns for path in files()}
    assert take(TWO).out.count("(unchanged)") == 2
    assert {path: path.stat().st_mtime_ns for path in files()} == times


def test_a_damaged_game_or_record_stops_an_import(take):
    take(TWO)
    Path(".golf-sheets.toml").write_text("format = 1\nsheets = 3")
    assert "delete it" in take(TWO).err
    Path(".golf-sheets.toml").unlink()
    assert take(TWO).out.count("(unchanged)") == 2
    next(Path("golf-games").glob("2*")).write_text("format = 3")
    assert "mend or move that file" in take(TWO).err


def test_a_season_of_format_4_opens_whole_and_its_sheets_come_to_own_it(golf):
    """It has a dropped game, the copy of a replaced one, and an import that was left half done."""
    copy_folder(DATA / "format-4" / "season", "club")
    os.chdir("club")
    listed = [FIRST, SECOND, [12, 14], [16, 21], [4, 6]]
    assert season_totals(golf) == listed
    play(golf, "revert")
    assert season_totals(golf)[-1] == [1, 2]
    play(golf, "revert; import club.csv; import old.csv --totals")
    assert season_totals(golf) == listed
    Path("old.csv").write_text("Ann,Bob\n45,60\n")
    [copy] = Path("golf-games").glob("*.bak")
    play(golf, f"import old.csv --replace; restore {copy}")
    assert sorted(season_totals(golf)) == sorted([FIRST, [16, 11], *listed[2:]])


@pytest.mark.parametrize(("date", "day"), [("2024-01-06", ""), ("2024-01-05", "2024-01-05")])
def test_an_early_import_that_took_its_own_day_counts_as_undated(date, day):
    game = new_game(load("six"), ["Ann", "Bob"])
    game = game._replace(sheet="s.csv", date=date, started="2024-01-06T10:00")
    assert as_it_stands(game).day == day
