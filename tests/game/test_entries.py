"""Arguments, lines, the prompt and the API take the same entries."""

import pytest
from support import column

import golfcli

LAYOUTS = ["Ann 77KQ25", "Ann 7 7 K Q 2 5", "Ann=77KQ25", "Ann,7,7,K,Q,2,5", "• Ann: 77KQ25"]


@pytest.mark.parametrize("entry", LAYOUTS)
def test_a_named_layout(golf, entry):
    for ran in (
        golf.ok("score", "--json", entry),
        golf.ok("score", "--json", stdin=entry),
    ):
        assert (ran.json["label"], ran.json["total"]) == ("Ann", 13)
    assert golf.ok("odds", entry, "--json").json["expected"] == 13
    assert golf.ok("compare", "six", "--layout", entry, "--json").json["layout"][0]["total"] == 13
    assert (golfcli.score(entry).label, golfcli.score(entry).total) == ("Ann", 13)


@pytest.mark.parametrize("entry", [*LAYOUTS, "Ann 13", "Ann=13", "Ann,13", "- Ann: 13"])
def test_an_entry_of_a_hole(golf, entry):
    for ran in (
        golf.ok("hole", "--json", "--", entry, "Bob: 4"),
        golf.ok("hole", "--json", stdin=f"{entry}\nBob: 4"),
    ):
        assert {p["name"]: p["score"] for p in ran.json["players"]} == {"Ann": 13, "Bob": 4}
    assert golfcli.score_hole([entry, "Bob: 4"]).scores == {"Ann": 13, "Bob": 4}
    golf.ok("game", "play", "Ann", "Bob", stdin=f"{entry}\n4\n")
    assert column(golf, "holes") == [[13], [4]]


@pytest.mark.parametrize("command", ["score skyjo 7 7 K Q 2 5", "game new nine Ann Bob"])
def test_a_first_word_that_names_a_variant_is_asked_about(golf, command):
    assert "could be a variant or a name" in golf.refused(*command.split())
    golf.ok(*command.split(), "-v", "six")


@pytest.mark.parametrize(
    ("answer", "names"), [("1", ["Ann", "Bob"]), ("2", ["nine", "Ann", "Bob"])]
)
def test_the_answer_makes_it_the_variant_or_a_player(golf, answer, names):
    game = golf.ok("game", "new", "nine", "Ann", "Bob", "--json", stdin=answer, typed=True).json
    assert [player["name"] for player in game["players"]] == names
    assert game["variant"] == ("nine" if answer == "1" else "six")


@pytest.mark.parametrize(("command", "text"), [("score", "77KQ25"), ("hole", "Ann: 13\nBob: 4")])
def test_a_lone_dash_is_standard_input(golf, command, text):
    assert golf.ok(command, "-", stdin=text) == golf.ok(command, stdin=text)
