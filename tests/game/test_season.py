"""The season: listing it, its figures, and counting each game once."""

import os
from pathlib import Path

import pytest
from support import DATA, copy_folder, play, posix_only, season_totals

TOTALS = "Date,Ann,Bob\n2024-01-12,52,38\n2024-01-05,45,60\n"


@pytest.fixture
def imported(golf):
    def import_sheet(text, *flags, name="s.csv"):
        Path(name).write_text(text, encoding="utf-8")
        return golf.ok("game", "import", name, *flags)

    return import_sheet


def figures(golf, keys, *flags):
    players = golf.ok("game", "stats", "--json", *flags).json["players"]
    return {player["name"]: [player[key] for key in keys.split()] for player in players}


def test_a_game_that_was_imported_in_format_2_never_counts_twice_unasked(golf):
    copy_folder(DATA / "format-2" / "golf-games", "golf-games")
    sheet = "Game,Hole,Ann,Bob\n1,1,5,9\n1,2,3,4\n"
    assert "already" in golf.refused("game", "import", "-", stdin=sheet)


def test_a_games_own_export_counts_once_if_it_is_dated_and_is_otherwise_asked_about(golf):
    play(golf, "new Ann Bob; add 5 9; show --output c.csv; show --output c.md; import c.md")
    assert "already" in golf.refused("game", "import", "c.csv", "--force")
    assert figures(golf, "holes") == {"Ann": [1], "Bob": [1]}


def test_the_latest_copy_is_told_by_its_contents(golf):
    play(golf, "new Ann Bob --holes 1; add 5 9; again; revert; fix 1 Ann:20; again")
    for newest in sorted(Path("golf-games").iterdir()):
        os.utime(newest, (2**31 - 1, 2**31 - 1))
        assert figures(golf, "wins") == {"Bob": [1], "Ann": [0]}
        os.utime(newest, (0, 0))


@posix_only
def test_a_linked_game_has_one_season(golf, imported):
    imported("Game,Hole,Ann,Bob\n1,1,1,2\n")  # kept beside where the link will be
    Path("club").mkdir()
    golf.ok("game", "new", "Ann", "Bob", "--file", "club/g.toml")
    Path("golf-game.toml").symlink_to("club/g.toml")
    play(golf, "add 5 9; again; add 7 3; again --file club/g.toml")
    assert season_totals(golf) == [[1, 2], [5, 9], [7, 3]]
    assert season_totals(golf, "--file", "club/g.toml") == [[5, 9], [7, 3]]


def test_totals_count_for_games_and_not_for_holes(golf, imported):
    assert imported(TOTALS + "Total,97,98\n", "--totals").err == ""
    assert figures(golf, "games wins holes average best best_game average_game") == {
        "Ann": [2, 1, 0, None, None, 45, 48.5],
        "Bob": [2, 1, 0, None, None, 38, 49],
    }
    assert golf.ok("game", "stats", "--format", "csv").lines[:2] == [
        "name,variant,games,wins,holes,average,best,best_game,average_game,worst_game,holes_won,"
        "went_out,beaten,place",
        "Ann,six,2,1,0,,,45,48.5,52,0,,,1",
    ]


@pytest.mark.parametrize(
    "sheet",
    [
        "Ann,Bob\n45,60\n52,38\n97,98\n",
        "Date,Ann,Bob\n2024-01-05,45,60\n2024-01-05,52,38\n",
        "Game,Player,Total\n1,Ann,45\n1,Bob,60\n2,Ann,52\n2,Bob,38\n",
        "Player,Game 1,Game 2\nAnn,45,52\nBob,60,38\n",
    ],
)
@pytest.mark.parametrize("rules", [[], ["-v", "skyjo"], ["--house", "lives"]])
def test_totals_in_any_shape_under_any_rules(golf, imported, sheet, rules):
    imported(sheet, "--totals", *rules)
    games = golf.ok("game", "list", "--json").json["games"]
    assert [game["winners"] for game in games] == [["Ann"], ["Bob"]]
    assert season_totals(golf) == [[45, 60], [52, 38]]


def test_game_figures_are_of_games_played_in_full(golf):
    steps = [
        "new Ann Bob Cy --holes 2",
        "add 5 9 1",
        "join Dee",
        "add 4 - 2 3",
        "again",
        "add 0 0 0 0",
    ]
    for step in steps:
        golf.ok("game", *step.split())
    best = figures(golf, "best_game")
    assert best == {"Ann": [9], "Bob": [None], "Cy": [3], "Dee": [None]}


def test_the_list_in_every_format(golf, imported):
    imported(TOTALS, "--totals")
    assert golf.ok("game", "list").lines == [
        "No.  Date        Variant  Totals          Winner",
        "1    2024-01-05  six      Ann 45, Bob 60  Ann",
        "2    2024-01-12  six      Ann 52, Bob 38  Bob",
    ]
    assert golf.ok("game", "list", "--format", "csv").lines[:2] == [
        "date,variant,Ann,Bob,winners",
        "2024-01-05,six,45,60,Ann",
    ]
    markdown = golf.ok("game", "list", "--format", "markdown").lines
    assert markdown[-1] == "| 2 | 2024-01-12 | six | Ann 52, Bob 38 | Bob |"
    first = golf.ok("game", "list", "--json").json["games"][0]
    assert (first["finished"], Path(first["file"]).is_file()) == (True, True)


@pytest.mark.parametrize(
    "dates",
    [
        ("2024-01-05", "2024-01-25"),
        ("5 Jan 2024", "January 25 2024"),
        ("05/01/2024", "25/01/2024"),
        ("1/5/24", "1/25/24"),
        ("5.1.2024", "25.1.2024"),
        ("2024/1/5", "2024-01-25 20:15"),
    ],
)
def test_a_period_includes_both_its_days_however_they_are_written(golf, imported, dates):
    imported(f"Date,Ann,Bob\n{dates[1]},52,38\n{dates[0]},45,60\n", "--totals")
    assert season_totals(golf) == [[45, 60], [52, 38]]
    assert season_totals(golf, "--since", "2024-01-05", "--until", "5 January 2024") == [[45, 60]]
    assert figures(golf, "best_game", "--since", "2024-01-06") == {"Ann": [52], "Bob": [38]}


def test_the_next_game_can_have_other_players_and_rules(golf):
    golf.ok("game", "new", "Ann", "Bob", "--holes", 1, "--house", "jokers")
    golf.ok("game", "add", 5, 9)
    game = golf.ok("game", "again", "Ann", "Bob", "Cy", "--json").json
    assert (len(game["players"]), game["house"]) == (3, ["jokers=-2"])
    assert golf.ok("game", "add", 1, 2, 3, "--json").json["finished"]
    game = golf.ok("game", "again", "-v", "nine", "--holes", 1, "--json").json
    assert (len(game["players"]), game["variant"], game["house"]) == (3, "nine", [])
    golf.ok("game", "add", 4, 5, 6)
    golf.ok("game", "new", "Cy", "Dee", "--holes", 1)
    golf.ok("game", "add", 7, 8)
    golf.ok("game", "play", "Cy", "Dee", stdin="9\n10\n")
    assert season_totals(golf) == [[5, 9], [1, 2, 3], [4, 5, 6], [7, 8], [9, 10]]
    assert "already a game" in golf.refused("game", "new", "Ann", "Bob")


def test_a_format_1_game_is_one_with_a_copy_that_was_given_another_id(golf):
    text = (DATA / "format-1" / "game.toml").read_text(encoding="utf-8")
    Path("golf-game.toml").write_text(text, encoding="utf-8")
    Path("golf-games").mkdir()
    copy = text.replace("format = 1", 'format = 2\nid = "e456b6149171"', 1)
    Path("golf-games/copy.toml").write_text(copy, encoding="utf-8")
    assert len(season_totals(golf)) == 1
    assert golf.ok("game", "undo", "--json").json["id"] == "61d6a13940dc"
    assert len(season_totals(golf)) == 1


@pytest.mark.parametrize("holes", ["add 5 9 1; leave Cy; add 1 1", "add 5 9 1; leave Cy; end"])
def test_a_leavers_part_total_is_no_game(golf, holes):
    play(golf, f"new Ann Bob Cy --holes 2; {holes}")
    assert figures(golf, "best_game")["Cy"] == [None]


def test_a_name_is_spelled_as_it_last_was(golf):
    play(golf, "new ann Bob --holes 1; add 1 2; new ANN Bob Cy; add 1 2 -")
    assert list(figures(golf, "games")) == ["ANN", "Bob"]


def test_a_finished_game_has_no_dealer_or_starter(golf):
    golf.ok("game", "new", "Ann", "Bob", "--holes", 1)
    game = golf.ok("game", "add", 1, 2, "--json").json
    assert (game["dealer"], game["starter"]) == (None, None)


def test_a_win_counts_even_with_no_hole_played(golf):
    play(golf, "new Ann Bob Cy --holes 1; add 1 2 3; new Ann Bob; add 5 9")
    golf.ok("game", "join", "Cy", "--start", 1)
    golf.ok("game", "end")
    assert figures(golf, "games wins")["Cy"] == [2, 1]


@pytest.mark.parametrize(
    ("written", "order", "first"),
    [
        ("01/02/2024 02/01/2024", [1, 2], "month"),
        ("03/03/2024 01/02/2024 02/01/2024", [3, 2, 1], "day"),
    ],
)
def test_stored_dates_in_doubt_keep_their_order_if_they_can(golf, written, order, first):
    for total, date in enumerate(written.split(), 1):
        path = Path(f"{total}.toml")
        golf.ok("game", "new", "Ann", "Bob", "--date", "2000-01-01", "--file", path)
        golf.ok("game", "add", total, 9, "--file", path)
        path.write_text(path.read_text("utf-8").replace('"2000-01-01"', f'"{date}"'), "utf-8")
    listed = golf.ok("game", "list", ".", "--json")
    assert [game["players"][0]["total"] for game in listed.json["games"]] == order
    assert f"read with the {first} first" in listed.err


def test_a_games_figures_count_only_the_commonest_length_or_the_longer(golf):
    play(golf, "new Ann Bob --holes 3; add 9 1; add 9 1; add 9 1; again; add 1 9; add 1 9; end")
    assert figures(golf, "best_game") == {"Ann": [27], "Bob": [3]}
    assert "only games of 3 holes, which leaves out 1 game." in play(golf, "stats").prose
    assert "leaves out 1 game" in play(golf, "stats --json").err
    golf.ok("game", "import", "-", "--holes", 2, stdin="Date,Ann,Bob\n2024-01-05,5,30")
    assert figures(golf, "worst_game") == {"Ann": [5], "Bob": [30]}


def test_a_game_to_a_total_counts_only_if_it_got_there(golf):
    play(golf, "new Ann Bob --house play-to=20; add 25 1; again; add 1 0; add 1 0; end")
    assert figures(golf, "best_game") == {"Ann": [25], "Bob": [1]}


def test_a_guest_has_no_place_and_each_pair_has_its_count(golf):
    rows = ["Date,Ann,Bob,Cy,Guest", *(f"2024-01-0{day},{day},4,4," for day in range(1, 5))]
    golf.ok(
        "game",
        "import",
        "-",
        "--players",
        "Ann,Bob,Cy,Guest",
        stdin="\n".join([*rows, "2024-01-09,9,7,7,0"]),
    )
    players = golf.ok("game", "stats", "--json").json["players"]
    assert [(player["name"], player["place"]) for player in players] == [
        ("Ann", 1),
        ("Bob", 2),
        ("Cy", 2),
        ("Guest", None),
    ]
    assert players[0]["ahead_of"] == {"Bob": 3, "Cy": 3, "Guest": 0}
    assert players[1]["ahead_of"] == {"Ann": 1, "Cy": 0, "Guest": 0}
    assert play(golf, "stats --json --min-games 1").json["players"][1]["name"] == "Guest"
    assert "A place takes 2 finished games." in play(golf, "stats").prose
    assert (
        "<h1>Our &lt;club&gt;</h1>"
        in golf.ok("game", "stats", "--format", "html", "--title", "Our <club>").out
    )
