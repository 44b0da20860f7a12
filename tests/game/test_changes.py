"""The mishaps of a game night."""

import os
import re
import shlex
import shutil
from pathlib import Path

import pytest
from support import THIRTEEN, column

GAME = Path("golf-game.toml")


@pytest.fixture
def game(golf):
    """Runs game commands, written one after another with semicolons."""

    def run(commands):
        return [golf.ok("game", *shlex.split(command)) for command in commands.split(";")][-1]

    return run


def winners(golf):
    return golf.ok("game", "show", "--json").json["winners"]


@pytest.mark.parametrize(
    "typed",
    [
        "an 77kq25 bob 4 cy 5",
        "cy 5, b 4, ann 7 7 k q 2 5",
        "ann A 2 K Q 9 K bob 4 cy 5 --penalty an=-5",
        "13,4,5",
        "13, 4, 5",
        "Ann=13 Bob=4 Cy=5",
        "Ann: 13 Bob: 4 Cy: 5",
        "'an: 7 k 2 / 7 q 5' b=4 5",
        "'Ann: 13, Bob: 4, Cy Young: 5'",
        "cy young 5 ann 13 bob 4",
    ],
)
def test_tired_typing(golf, game, typed):
    game(f"new Ann, Bob, 'Cy Young'; add {typed}")
    assert column(golf, "total") == [13, 4, 5]


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("jack 5 bob 4 jack bea 1", "'jack' could be Jack or a card"),
        ("bob 4 j 5 bea 1", "'j' could be Jack or a card"),
        ("ja 5 b 4 bea 1", "could be Bob or Bea"),
        ("ja 5 bbo 4 bea 1", "did you mean Bob?"),
        ("'Jakc: 5' 4 1", "did you mean Jack?"),
        ("ja 5 bob 4", "no entry for Bea"),
        ("7 ja 5 bob 4 bea 1", "belongs to nobody"),
    ],
)
def test_tired_typing_never_guesses(golf, game, typed, says):
    game("new Jack Bob Bea -v cambio")
    assert says in golf.refused("game", "add", *shlex.split(typed), "--out", "none")


def test_add_reads_standard_input(golf, game):
    game("new Ann,Bob,Cy --holes 1")
    added = golf.ok("game", "add", "--json", stdin=f"Hole 1\nbo: 4\nAnn: {THIRTEEN}\nCy: -\n").json
    assert ([player["total"] for player in added["players"]], added["winners"]) == (
        [13, 4, 13],
        ["Bob"],
    )


def test_five_layouts_on_the_ninth_hole_fit_a_screen(game, snapshot):
    game("new Ann Bob Cy Dee Eve --house knock-double" + "; add 1 2 3 4 5 --out none" * 8)
    shown = game("add 7K27Q5 8822KA 9H9S10DQC3H4S AAKK56 JQ3478 --out eve")
    assert (len(shown.lines) <= 24, max(map(len, shown.lines)) <= 80) == (True, True)
    assert shown.out == snapshot


def test_a_missed_hole_costs_its_highest_final_score(golf, game):
    game("new Ann Bob --house knock-double; add 9 4 --out ann; add 1 2 --out none --penalty Bob=3")
    assert "18*" in game("join Cy").out
    game("add 3 - 7 --out ann")
    assert column(golf, "holes") == [[18, 1, 3], [4, 5, 7], [18, 5, 7]]
    game("fix 1 'Ann: 3' --penalty ann=2; fix 2 --penalty Bob=0")
    assert column(golf, "holes") == [[5, 1, 3], [4, 2, 7], [5, 2, 7]]
    assert column(golf, "missed") == [[], [3], [1, 2]]


def test_one_figure_for_all_the_missed_holes(golf, game):
    game("new Ann Bob; add 9 4; add 1 2; add 1 1; join Cy --start 7")
    assert column(golf, "holes")[2] == [0, 0, 7]
    game("undo")
    assert column(golf, "total") == [10, 6, 7]


def test_an_absent_player_takes_no_part_in_a_hole(golf, game):
    game("new Ann Bob Cy -v four --house knock-minus-players,match-play; add 5 5 - --out ann")
    assert (column(golf, "total"), column(golf, "holes_won")) == ([3, 5, 5], [1, 0, 0])
    assert "no player named 'Cy'" in golf.refused("game", "add", 1, 2, "-", "--out", "Cy")
    assert "nobody plays" in golf.refused("game", "add", "-", "-", "-", "--out", "none")


def test_a_newcomer_has_the_fewest_lives_left(golf, game):
    game("new Ann Bob Cy --house lives=3; add 9 1 1; add 9 1 1; add 9 1 1; add 2 1; join Dee")
    assert column(golf, "lives") == [0, 2, 3, 2]
    game("add 5 5 -")
    assert column(golf, "lives") == [0, 1, 2, 2]
    assert "Ann is out" in golf.refused("game", "join", "Ann")


@pytest.mark.parametrize(
    ("house", "says"), [("play-to=50", "end the game"), ("elimination=50", "put Cy out")]
)
def test_a_join_that_costs_too_much(golf, game, house, says):
    game(f"new Ann Bob --house {house}; add 30 1; add 1 30")
    assert re.search(f"{says}\nhint: .*--start", golf.refused("game", "join", "Cy"))
    game("join Cy --start 31")


def test_a_leaver_keeps_a_frozen_total_and_cannot_win(golf, game):
    game("new Ann Bob Cy --holes 3; add 5 6 0; leave cy; add 1 1")
    assert "golf game join Cy" in golf.refused("game", "add", "Cy: 1", 1, 1)
    assert "golf game end" in golf.refused("game", "leave", "Bob")
    assert "1st  2nd  left" in game("add 2 2").out
    assert (column(golf, "holes")[2], winners(golf)) == ([0, None, None], ["Ann"])


def test_a_leavers_total_ends_nothing(golf, game):
    game("new Ann Bob Cy; add 5 6 60; leave Cy; amend --house play-to=50; add 1 1")
    assert winners(golf) == []


def test_a_leaver_comes_back_and_pays_for_what_was_missed(golf, game):
    game("new Ann Bob Cy; add 5 6 0; leave Bob")
    assert "Cy deals hole 2" in game("show").out
    assert "Ann deals hole 3" in game("add 1 8; join bob").out
    game("add 1 1 1")
    assert column(golf, "holes")[1] == [6, 8, 1]


def test_a_correction_can_bring_back_a_player_who_was_out(golf, game):
    game("new Ann Bob Cy --house elimination=50; add 50 1 2; add 3 4; fix 1 'Ann: 5'")
    assert column(golf, "holes")[0] == [5, 4]
    game("fix 2 'Ann: 1'; fix 1 'Bob: 50'")
    assert column(golf, "holes") == [[5, 1], [50, None], [2, 4]]


def test_rename(golf, game):
    game("new Ann Bob Cy --house knock-double; add 9 4 - --out ann --penalty ann=1; leave Ann")
    game("rename ann Anne; rename cy Cyd")
    assert (column(golf, "name"), column(golf, "total")) == (["Anne", "Bob", "Cyd"], [19, 4, 19])
    assert "named twice" in golf.refused("game", "rename", "Bob", "anne")


def test_amend_scores_the_layouts_again(golf, game):
    game(f"new Ann Bob --house jokers; add '{THIRTEEN}' 9; add 'joker K K K K K' 3")
    shown = game("amend --house jokers=-5 --value Q=0").prose
    assert "Hole 1: Ann 13 to 3 Hole 2: Ann -2 to -5" in shown
    assert "could not change: Bob, holes 1 and 2" in shown
    assert golf.ok("game", "show", "--json").json["house"] == ["jokers=-5", "Q=0"]
    assert golf.total("-v", GAME, THIRTEEN) == 3
    assert "worth -5" in game("rules joker").out


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("-v nine", "hole 1: Ann: Nine-card Golf needs 9"),
        ("--value QS=40", "depends on its suit"),
        ("--house knock-double", "who ended hole 1"),
        ("", "nothing to change"),
    ],
)
def test_amend_refuses(golf, game, options, says):
    game(f"new Ann Bob; add '{THIRTEEN}' 9")
    before = GAME.read_bytes()
    assert says in golf.refused("game", "amend", *options.split())
    assert GAME.read_bytes() == before


def test_amend_once_the_ender_is_known(golf, game):
    game("new Ann Bob --house jokers; add 9 4 --out Ann; add 1 2; fix 2 --out none")
    assert game("amend -v four --house knock-double --json").json["house"] == ["knock-double"]
    assert column(golf, "total") == [19, 6]


def test_end(golf, game):
    game("new Ann Bob Cy -v cactus")
    assert "nobody leads" in golf.refused("game", "end")
    game("add 5 5 9 --out none; end")
    assert (winners(golf), column(golf, "place")) == (["Ann", "Bob"], [1, 1, 3])
    assert "is over" in golf.refused("game", "join", "Dee")


@pytest.mark.parametrize(
    "change",
    [
        *("add 1 2 3", "fix 1 'Bob: 0'", "undo", "extend 18", "join Dee", "leave Cy", "end"),
        *("rename Ann Al", "amend --house jokers", "new X Y --force", "again"),
    ],
)
def test_revert_takes_back_any_change_and_twice_is_a_redo(golf, game, change):
    game("new Ann Bob Cy; add 5 6 7")
    before = GAME.read_bytes()
    assert "players" in game(f"{change} --json").json
    after = GAME.read_bytes()
    game("revert")
    assert GAME.read_bytes() == before != after
    game("revert --json")
    assert GAME.read_bytes() == after
    assert len(list(Path().glob(".*.toml.*.undo"))) == 1


def test_revert_never_drops_an_edit_by_hand(golf, game):
    game("new Ann Bob; add 5 6")
    GAME.write_text(GAME.read_text().replace("Bob = 6", "Bob = 7"))
    assert "no change to take back" in golf.refused("game", "revert")


def test_an_old_hole_and_running_totals(game):
    game(f"new Ann Bob; add '{THIRTEEN}' 9 --out Bob; add 1 2")
    assert "7♥ K 2" in game("show 1").prose
    assert game("show 1 --json").json["ender"] == "Bob"
    assert game("show --running --format csv").lines[1:] == ["1,13,9", "2,14,11", "Total,14,11"]


def test_force_moves_what_is_no_game_aside(golf, game):
    for text in ("my notes", "more notes"):
        GAME.write_text(text)
        assert ".bak" in game("new Ann Bob --force").err
    assert [Path(f"{GAME}{end}.bak").read_text() for end in ("", ".2")] == [
        "my notes",
        "more notes",
    ]


def test_the_season(golf, game):
    game("new Ann Bob Cy --holes 2; add 5 6 -; add -2 4 0; again; add 9 1 3; end")
    game("new ann Dee -v nine --force; add 7 8")
    shutil.copy(GAME, "golf-games/copy.toml")
    assert [",".join(line.split(",")[:7]) for line in game("stats --format csv").lines] == [
        "name,variant,games,wins,holes,average,best",
        "ann,nine,0,0,1,7.0,7",
        "Dee,nine,0,0,1,8.0,8",
        "Bob,six,2,1,3,3.67,1",
        "Ann,six,2,1,3,4.0,-2",
        "Cy,six,2,0,2,1.5,0",
    ]
    assert (
        "| Bob | 1 | 2 | 1 | 3.7 | 1 | 10.0 | 10 |"
        in game("stats golf-games --format markdown").lines
    )
    Path("golf-games/broken.toml").write_text("format = ")
    ran = golf("game", "stats")
    assert (ran.status, "Bob 1 2 1 3.7 1" in ran.prose, "broken.toml" in ran.err) == (2, True, True)


def test_of_two_copies_of_a_game_the_later_counts(game):
    game("new Ann Bob; add 1 2; again; revert; add 3 4")
    for path in Path("golf-games").iterdir():
        os.utime(path, (0, 0))
    assert [player["holes"] for player in game("stats --json").json["players"]] == [2, 2]


@pytest.mark.parametrize("command", ["game show", "game blank Zoë Bob", "game stats"])
def test_a_csv_file_has_the_mark_that_excel_needs(golf, game, command):
    game("new Zoë Bob; add 1 2")
    assert golf.ok(*command.split(), "--output", "out.csv").out == ""
    written = Path("out.csv").read_bytes()
    assert (written[:3], "Zoë,".encode() in written) == (b"\xef\xbb\xbf", True)
    assert ".toml file" in golf.refused(*command.split(), "--output", GAME)


def test_someone_who_leaves_before_the_first_hole_pays_for_none(golf, game):
    game("new Ann Bob Cy; leave Cy; add 1 2")
    assert column(golf, "holes") == [[1], [2], [None]]


def test_a_player_whom_a_correction_puts_out_takes_no_part_in_later_holes(golf, game):
    game("new Ann Bob Cy -v cactus --house elimination=50; add 1 1 1 --out none")
    game("add 9 8 20 --out Ann; add 1 5 6 --out Bob; fix 1 Ann=50")
    assert column(golf, "holes") == [[50, None, None], [1, 8, 0], [1, 20, 6]]


def test_a_hole_that_nobody_left_in_the_game_played_costs_nothing(golf, game):
    game("new Ann Bob Cy --house lives=1; add 1 2 3; add 5 -; fix 1 Ann=9")
    assert (column(golf, "holes"), winners(golf)) == ([[9, None], [2, 0], [3, 0]], [])


def test_a_hole_beyond_the_end_charges_nobody_who_had_left(golf, game):
    game("new Ann Bob Cy --house play-to=20; add 1 2 3; leave Cy; add 4 5; fix 1 Ann=20")
    assert column(golf, "uncounted") == [[4], [5], [None]]


def test_a_newcomers_lives_are_set_only_on_arriving(golf, game):
    game("new Ann Bob Cy --house lives=3; add 9 1 1; add 9 1 1; add 9 1 1; join Dee")
    assert column(golf, "lives") == [0, 3, 3, 3]


def test_a_penalty_for_a_name_with_an_equals_sign(golf, game):
    game("new =Al Bob; add 1 2 --penalty =Al=3")
    assert column(golf, "total") == [4, 2]
    assert "expected NAME=N" in golf.refused("game", "fix", 1, "--penalty", "Bob")


def test_extend_reopens_a_game_that_was_ended_early(golf, game):
    game("new Ann Bob; add 5 9; end")
    assert game("extend 18 --json").json["finished"] is False
    game("add 1 1")
    assert column(golf, "total") == [6, 10]


def test_one_player_spelled_two_ways_has_one_record(game):
    game("new 'Zoë B' Bob --holes 1; add 5 9; new 'ZOE\u0308  b' Bob --holes 1 --force; add 3 9")
    records = game("stats --json").json["players"]
    assert [(record["games"], record["wins"], record["average"]) for record in records] == [
        (2, 2, 4),
        (2, 0, 9),
    ]


def test_running_totals_follow_a_reset(golf, game):
    game("new Ann Bob -v cabo; add 50 5 --out none; add 50 5 --out none; add 7 1 --out none")
    assert column(golf, "running") == [[50, 50, 57], [5, 10, 11]]
    assert game("show --running --format csv").lines[1:4] == ["1,50,5", "2,50,10", "3,57,11"]


def test_a_hole_entered_twice_can_go_and_come_back(golf):
    golf.ok("game", "new", "Ann", "Bob")
    for hands in ((1, 2), (3, 4), (3, 4), (5, 6)):
        golf.ok("game", "add", *hands)
    golf.ok("game", "end")
    assert "Took off hole 3, and moved the later holes up" in golf.ok("game", "undo", 3).prose
    assert column(golf, "holes") == [[1, 3, 5], [2, 4, 6]]
    assert golf.ok("game", "show", "--json").json["finished"]
    assert golf.ok("game", "revert", "--json").json["change"][1:] == [
        "Hole 3 is back on the scorecard."
    ]
    assert column(golf, "holes") == [[1, 3, 3, 5], [2, 4, 4, 6]]
    for number in (0, 5):
        assert f"no hole {number}" in golf.refused("game", "undo", number)


def test_a_starting_figure_outlasts_the_hole_that_it_stood_on(golf):
    golf.ok("game", "new", "Ann", "Bob")
    for command in ("add 1 2", "add 1 2", "join Cy --start 20", "add 3 4 5", "undo 2"):
        golf.ok("game", *command.split())
    assert column(golf, "holes") == [[1, 3], [2, 4], [20, 5]]


def test_any_word_of_a_name_finds_its_one_player(golf):
    golf.ok("game", "new", "Ann K", "Uncle Bob")
    golf.ok("game", "join", "Uncle", "Femi")
    golf.ok("game", "add", "femi", 7, "bob", 3, "ann", *["7", "7", "K", "Q", "2", "5"])
    assert column(golf, "holes") == [[13], [3], [7]]
    assert "could be Uncle Bob or Uncle Femi" in golf.refused("game", "fix", 1, "uncle: 4")
    assert "one at a time" in golf.refused("game", "join", "Dee,", "Eve")
    assert "put quotes" in golf.refused("game", "rename", "Uncle", "Femi", "Femi")


@pytest.mark.parametrize(
    ("flags", "house"),
    [
        ("--house rows", ["jokers=-5", "K=-2", "rows"]),
        ("--value K=3", ["jokers=-5", "K=3"]),
        ("--house jokers=-1", ["K=-2", "jokers=-1"]),
    ],
)
def test_amending_keeps_the_names_of_the_changes_that_still_hold(golf, flags, house):
    golf.ok("game", "new", "Ann", "Bob", "--house", "jokers=-5", "--value", "K=-2")
    assert golf.ok("game", "amend", *flags.split(), "--json").json["house"] == house


def test_an_amended_length_is_not_listed_as_a_house_rule(golf):
    golf.ok("game", "new", "Ann", "Bob")
    assert golf.ok("game", "amend", "--holes", 4, "--json").json["house"] == []
