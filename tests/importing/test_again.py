"""Importing a sheet again: a game is replaced only on evidence, and no correction is undone."""

import re
from pathlib import Path

import pytest
from support import DATA, copy_folder, season_totals, words_of

CARD = "Hole,Ann,Bob / 1,5,9 / 2,7,4"
CORRECTED = "Hole,Ann,Bob / 1,5,9 / 2,7,6"


@pytest.fixture
def take(golf):
    """Imports a sheet that is given with / between its lines."""

    def run(sheet, flags="", name="s.csv"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(sheet.replace(" / ", "\n"), encoding="utf-8")
        return golf("game", "import", name, *words_of(flags))

    return run


def games(golf):
    return golf.ok("game", "list", "--json").json["games"]


def totals(golf):
    return sorted(season_totals(golf))


def offered(golf, ran, command, which=0):
    words = re.findall(rf"golf (game {command} [^;\n]+)", ran.out + ran.err)[which]
    return golf.ok(*words_of(words))


@pytest.mark.parametrize(
    ("first", "second", "name", "after"),
    [
        ("Date,Ann,Bob / 5 Jan 2024,1,2", "Date,Ann,Cy / 2024-01-05,5,8", "S.CSV", [[5, 8]]),
        ("Ann,Bob / 1,2 / 30,40", "Ann,Bob / 1,2 / 31,41", "s.csv", [[1, 2], [31, 41]]),
        ("Ann,Bob / 30,40 / 1,2", "Ann,Bob / 31,41 / 1,2", "s.csv", [[1, 2], [31, 41]]),
        ("Ann,Bob,Cy,Di / 9,2,3,4", "Ann,Bob,Cy,Di / 9,2,3,8", "s (1).csv", [[9, 2, 3, 8]]),
    ],
)
def test_a_corrected_game_is_replaced_by_force(golf, take, first, second, name, after):
    take(first, "--totals")
    before = totals(golf)
    refused, dry = take(second, "--totals", name), take(second, "--totals --dry-run", name)
    assert (refused.status, "--force" in refused.err, totals(golf)) == (2, True, before)
    forced = take(second, "--totals --force", name)
    assert (forced.err, totals(golf)) == ("", after)
    assert all(re.search(r"Old: .*\n.*New: ", text) for text in (refused.err, dry.out, forced.out))
    assert "both count" in offered(golf, forced, "restore").err
    assert totals(golf) == sorted([*after, *(game for game in before if game not in after)])


@pytest.mark.parametrize(
    ("first", "second", "name", "is_warned"),
    [
        ("Game,Ann,Bob / 1,45,60", "Game,Ann,Bob / 2,71,60", "s.csv", False),
        ("Date,Ann,Bob / 2024-01-05,5,9", "Date,Ann,Bob / 2024-01-12,5,9", "s.csv", False),
        ("Date,Ann,Bob / 2024-01-05,5,9", "Date,Cy,Dee / 2024-01-05,5,9", "b/s.csv", False),
        ("Date,Ann,Bob / Friday,5,9", "Date,Ann,Bob / Friday,6,8", "s.csv", False),
        ("Ann,Bob / 5,9", "Ann,Bob / 6,8", "s.csv", False),
        ("Ann,Bob,Cy / 5,9,4", "Ann,Bob,Cy / 5,8,7", "s.csv", False),
        ("Ann,Bob / 5,9", "Ann,Bob / 5,8", "s.csv", True),
        ("Ann,Bob,Cy / 5,9,4", "Ann,Bob,Cy / 5,9,7", "s.csv", True),
        ("Date,Ann,Bob / 2024-01-05,5,9", "Date,Ann,Bob / 2024-01-05,6,8", "t.csv", True),
    ],
)
def test_another_evening_is_added(golf, take, first, second, name, is_warned):
    take(first, "--totals")
    ran = take(second, "--totals", name)
    assert (ran.status, len(games(golf)), "resembles" in ran.err) == (0, 2, is_warned)
    if is_warned:
        offered(golf, ran, "drop", which=1)
        assert totals(golf)[0][-1] == int(second[-1]) and len(games(golf)) == 1


def test_a_sheet_that_drops_its_oldest_game_loses_none(golf, take):
    for rows in ("1,2 / 30,40", "30,40 / 50,60", "50,60 / 70,80 / 9,9"):
        take(f"Ann,Bob / {rows}", "--totals --force")
    assert totals(golf) == [[1, 2], [9, 9], [30, 40], [50, 60], [70, 80]]


def test_two_changed_neighbours_are_too_little_evidence(golf, take):
    take("Ann,Bob / 1,2 / 30,40 / 50,60", "--totals")
    ran = take("Ann,Bob / 1,2 / 31,41 / 51,61", "--totals --force")
    assert (len(games(golf)), ran.err.count("resembles")) == (5, 1)


def test_the_same_file_read_another_way_replaces_its_games(golf, take):
    take("Hole,Ann,Bob / 1,5,9 / 2,12,13")
    take("Hole,Ann,Bob / 1,5,9 / 2,12,13", "--running --force")
    take("Hole,Ann,Bob / 1,5,9 / 2,12,13", "--running --force -v nine")
    assert (totals(golf), games(golf)[0]["variant"]) == ([[12, 13]], "nine")


def test_a_grown_sheet_needs_no_force_and_undoes_no_change(golf, take):
    sheet = "Game,Hole,Ann,Bob / 1,1,5,9 / 1,2,7,4 / 2,1,3,3"
    take(sheet)
    for change in ("fix 1 Ann 6 --game 1", "rename Bob Rob --season", "drop --game 2"):
        golf.ok("game", *change.split())
    golf.ok("game", "amend", "--game", 1, "--date", "2024-01-05")
    ran = take(sheet + " / 3,1,20,1", "--json")
    assert [game["outcome"] for game in ran.json["games"]] == ["unchanged", "unchanged", "added"]
    assert totals(golf) == [[13, 13], [20, 1]]
    take(sheet.replace("2,7,4", "2,7,14"), "--force")
    *_, corrected = games(golf)
    assert (corrected["date"], corrected["players"]) == (
        "2024-01-05",
        [{"name": "Ann", "total": 13}, {"name": "Rob", "total": 23}],
    )


def test_a_card_that_has_more_holes_needs_no_force(golf, take):
    take("Hole,Ann,Bob / 1,5,9")
    golf.ok("game", "fix", 1, "Ann", 6)
    assert take(CARD).status == 0
    assert "unchanged" in take(CARD).out
    assert totals(golf) == [[13, 13]]


def test_a_hole_that_would_go_is_named(golf, take):
    take(CARD)
    golf.ok("game", "add", 1, 2)
    for flags in ("", "--dry-run", "--force"):
        ran = take(CORRECTED, flags)
        assert "Hole 3 is not on the sheet, and goes: Ann 1, Bob 2" in ran.prose + ran.err
        assert "Hole 2: Bob 4 to 6" in ran.prose + ran.err
    assert totals(golf) == [[12, 15]]
    offered(golf, ran, "restore")
    assert totals(golf) == [[12, 15], [13, 15]]


def test_a_replaced_current_game_does_not_come_back(golf, take):
    take(CARD)
    take("Date,Hole,Ann,Bob / 2024-01-05,1,5,9 / 2024-01-05,2,7,6", "--force")
    golf("game", "end")
    golf.ok("game", "again")
    assert (totals(golf), games(golf)[0]["date"]) == ([[12, 15]], "2024-01-05")


def test_a_correction_with_no_date_keeps_the_old_one(golf, take):
    take("Date,Hole,Ann,Bob / 25/01/2024,1,5,9 / 25/01/2024,2,7,4")
    take(CORRECTED, "--force")
    assert (totals(golf), games(golf)[0]["date"]) == ([[12, 15]], "25/01/2024")


def test_revert_says_that_it_does_not_take_back_an_import(golf, take):
    take("Date,Ann,Bob / 2024-01-05,45,60", "--totals")
    golf.ok("game", "new", "Ann", "Bob")
    golf.ok("game", "add", 1, 2)
    take("Date,Ann,Bob / 2024-01-05,46,61", "--totals --force")
    ran = golf.ok("game", "revert")
    assert "does not take back the later import" in ran.err
    [copy] = Path("golf-games").glob("*.bak")
    Path("golf-games/old.toml").write_bytes(copy.read_bytes())
    assert "old.toml is an older version" in golf.ok("game", "list").err
    offered(golf, ran, "restore")
    assert totals(golf) == [[45, 60], [46, 61]]


def test_a_game_from_format_3_is_known_by_its_sheet(golf, take):
    copy_folder(DATA / "format-3", "golf-games")
    [old] = [game for game in games(golf) if game["variant"] == "six"]
    sheet = re.search('sheet = "(.*)"', Path(old["file"]).read_text(encoding="utf-8"))[1]
    take(f"Date,Ann,Bob / {old['date']},1,2", "--totals --force", sheet)
    assert (len(games(golf)), totals(golf)[0]) == (2, [1, 2])


def test_a_given_date_is_for_one_game(golf, take):
    assert take(CARD, "--date 2024-01-05 --json").json["date"] == "2024-01-05"
    two = "Date,Ann,Bob / 2024-01-05,45,60 / 2024-01-12,1,2"
    assert "has its own" in take(two, "--totals --date 2024-02-02").err


def test_a_sheets_dates_are_settled_once_and_shown_one_way(golf, take):
    take("Date,Ann,Bob / 05/01/2024,45,60 / 25/01/2024,1,2", "--totals")
    take("Date,Ann,Bob / 02/13/2024,7,8", "--totals")
    assert re.findall(r"\S*2024\S*", golf.ok("game", "list").out) == [
        "2024-01-05",
        "2024-01-25",
        "2024-02-13",
    ]
    assert "Date: 2024-01-05" in golf.ok("game", "show", "--game", 1).out
    assert games(golf)[0]["date"] == "05/01/2024"
    assert golf.ok("game", "list", "--format", "csv").lines[1].startswith("05/01/2024,")


def test_games_that_cannot_be_moved_into_place_are_said_to_count(golf, take, monkeypatch):
    def refuse(*_):
        raise OSError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        ran = take("Game,Ann,Bob / 1,45,60", "--totals")
        assert (ran.status, "and count" in ran.err, totals(golf)) == (0, True, [[45, 60]])
        assert take("Game,Ann,Bob / 2,1,2", "--totals").status == 2
    take("Game,Ann,Bob / 2,1,2", "--totals")
    assert len(list(Path("golf-games").glob("*.toml"))) == 2


def test_a_hole_that_was_taken_off_does_not_shift_a_correction(golf, take):
    take(CARD + " / 3,1,1")
    golf.ok("game", "undo", 1)
    take(CARD + " / 3,1,2", "--force")
    assert totals(golf) == [[13, 15]]


def test_two_equal_games_each_keep_their_own(golf, take):
    take("Ann,Bob / 5,9 / 5,9", "--totals")
    assert totals(golf) == [[5, 9]] * 2
    take("Ann,Bob / 5,9 / 5,9 / 5,9", "--totals")
    assert totals(golf) == [[5, 9]] * 3


def test_an_unchanged_sheet_writes_nothing(take):
    def files():
        return {path: path.read_bytes() for path in Path("golf-games").iterdir()}

    take("Ann,Bob / 5,9 / 1,2", "--totals")
    before = files()
    assert (take("Ann,Bob / 5,9 / 1,2", "--totals --force").status, files()) == (0, before)


def test_a_dropped_game_is_not_the_one_that_a_new_game_equals(golf, take):
    take("Game,Ann,Bob / 1,5,9", "--totals")
    golf.ok("game", "drop", "--game", 1)
    assert "both games count" not in take("Game,Ann,Bob / 2,5,9", "--totals").prose
