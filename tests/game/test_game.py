import csv
from pathlib import Path

import pytest
from support import THIRTEEN, column


@pytest.fixture
def play(golf):
    def start(options, *holes):
        golf.ok("game", "new", "Ann", "Bob", *options.split())
        for hole in holes:
            golf.ok("game", "add", *hole.split(), "--ender", "none")

    return start


def card(golf):
    rows = csv.reader(golf.ok("game", "show", "--format", "csv").lines)
    return {label: cells for label, *cells in rows}


def test_add_shows_how_entries_were_read_and_then_the_card(golf, play, snapshot):
    play("--house jokers=-5", "0 -2")
    assert golf.ok("game", "add", "bob: 7 K 2 7 Q 5", "9").out == snapshot
    assert column(golf, "holes") == [[0, 9], [-2, 27]]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["add", "Ann: 1"], "no entry for Bob\nhint: the players are Ann and Bob"),
        (["add", "Ann: 1", "Cy: 2"], "no player named 'Cy'\nhint: the players are Ann and Bob"),
        (["add", "Ann: 1", "ann: 2"], "Ann has two entries\nhint: the players are Ann and Bob"),
        (["add", "1", "2", "3"], "3 entries for 2 players"),
        (["add", "1", "7 7 K"], "Bob: Six-card Golf needs 6 cards"),
        (["add", "1", "7 7 K Q"], "has 4\nhint: check the cards, or change the game's rules"),
        (["add", "1", "7 7 K Q 2 joker"], "no jokers\nhint: check the cards, or change"),
        (["add", "1", "2", "--ender", "Cy"], "no player named 'Cy'"),
        (["fix", "2", "Ann: 1"], "no hole 2"),
        (["fix", "0", "Ann: 1"], "no hole 0"),
        (["fix", "1", "5"], "an entry has no name"),
        (["fix", "1"], "nothing to change"),
        (["extend", "9"], "cannot be extended to 9"),
        (["extend", "1001"], "up to 1,000"),
        (["new", "Cy", "Di"], "to keep both going, add --file"),
    ],
)
def test_a_refusal_changes_nothing(golf, play, arguments, says):
    play("", "3 4")
    before = Path("golf-game.toml").read_bytes()
    assert says in golf.refused("game", *arguments)
    assert Path("golf-game.toml").read_bytes() == before


def test_fix_replaces_only_what_it_names(golf, play):
    play("--house knock-double", "9 5", "1 2")
    golf.ok("game", "fix", 1, "--ender", "Ann")
    assert column(golf, "holes") == [[18, 1], [5, 2]]
    assert "it was Ann 18, Bob 5" in golf.ok("game", "fix", 1, "Bob: 4").out
    assert column(golf, "holes") == [[18, 1], [4, 2]]
    golf.ok("game", "fix", 1, THIRTEEN, 20)
    assert column(golf, "holes") == [[13, 1], [20, 2]]


def test_holes_beyond_a_corrected_end_are_kept_but_not_counted(golf, play):
    play("--house play-to=50", "10 5", "10 5", "1 2")
    assert "3 (not counted)" in golf.ok("game", "fix", 2, "Ann: 40").out
    assert (column(golf, "total"), column(golf, "uncounted")) == ([50, 10], [[1], [2]])
    assert "the game is over" in golf.refused("game", "add", 1, 1)
    golf.ok("game", "fix", 2, "Ann: 4")
    assert column(golf, "total") == [15, 12]


def test_undo_shows_what_it_took_off(golf, play):
    play("")
    golf.ok("game", "add", THIRTEEN, 4)
    assert "Ann Bob 7\u2665 K 2 7\u2660 Q 5 hand 13 hand 4" in golf.ok("game", "undo").prose
    assert column(golf, "holes") == [[], []]
    assert "no hole to undo" in golf.refused("game", "undo")


def test_extend_reopens_a_finished_game(golf, play):
    play("--house holes=2", "1 2", "1 2")
    assert "Ann wins the game by 2" in golf.ok("game", "show").out
    assert "golf game extend" in golf.refused("game", "add", 1, 1)
    shown = golf.ok("game", "extend", 18).out
    assert ("18 holes" in shown, "holes=2" in shown) == (True, False)
    assert "Bob deals hole 4" in golf.ok("game", "add", 1, 1).out


def test_a_game_to_a_total_cannot_be_extended(golf, play):
    play("-v skyjo")
    assert "played to a total" in golf.refused("game", "extend", 18)


def test_out_and_in(golf, play):
    play("--house holes", *["1 2"] * 9, *["3 -1"] * 9)
    rows = card(golf)
    assert [rows["Out"], rows["In"], rows["Total"]] == [["9", "18"], ["27", "-9"], ["36", "9"]]
    assert list(rows).index("Out") == 10


def test_a_reset_has_its_own_row(golf, play):
    play("-v cabo", "50 5", "50 5")
    assert [card(golf)["Reset"], card(golf)["Total"]] == [["-50", ""], ["50", "10"]]


@pytest.mark.parametrize(
    ("variant", "entries", "ender"),
    [("cambio", [5, 5], "Ann"), ("schnitzel", [-9, "none"], "none")],
)
def test_a_game_of_one_hole_goes_to_the_winner_of_that_hole(golf, play, variant, entries, ender):
    play(f"-v {variant}")
    golf.ok("game", "add", *entries, "--ender", ender)
    assert golf.ok("game", "show", "--json").json["winners"] == ["Bob"]


@pytest.mark.parametrize("width", [80, 40, 20])
def test_no_number_is_cut(golf, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    golf.ok(
        "game",
        "new",
        *(f"Bartholomew Featherstone {letter}" for letter in "ABCDEF"),
        "--value",
        "K=-1000000",
    )
    scores = [str(-1_000_000 + n) for n in range(6)]
    golf.ok("game", "add", *scores)
    shown = golf.ok("game", "show")
    assert max(map(len, shown.lines)) <= width
    assert [shown.out.split().count(score) for score in scores] == [2] * 6


def test_the_file_is_chosen_by_option_then_environment(golf, monkeypatch):
    monkeypatch.setenv("GOLF_GAME", "from-env.toml")
    assert "golf game new" in golf.refused("game", "add", 1, 2)
    golf.ok("game", "new", "Ann", "Bob")
    golf.ok("game", "new", "Cy", "Di", "--file", "named.toml")
    assert column(golf, "name") == ["Ann", "Bob"]
    assert sorted(path.name for path in Path().glob("*.toml")) == ["from-env.toml", "named.toml"]
    golf.ok("game", "new", "Ed", "Flo", "--force")
    assert column(golf, "name") == ["Ed", "Flo"]


def test_more_players_than_the_variant_seats_get_a_note(golf):
    assert "2 to 4 players" in golf.ok("game", "new", *"ABCDE", "-v", "cabo").err


@pytest.mark.parametrize("output", ["text", "markdown", "csv"])
def test_blank_card(golf, snapshot, output):
    options = ["--house", "jokers,holes=3", "--format", output]
    assert golf.ok("game", "blank", "Ann", "Bob", *options).out == snapshot
    assert not Path("golf-game.toml").exists()


def test_out_and_in_count_their_resets(golf, play):
    play("-v cabo --house holes", "50 5", "50 5", *["1 2"] * 8)
    assert [card(golf)["Out"], card(golf)["In"]] == [["57", "24"], ["1", "2"]]
