"""Input as people bring it gives the right totals or a refusal, and never a wrong score."""

import json
import shlex
import tomllib

import pytest
from support import DATA, THIRTEEN

from golfcli import limits

CASES = tomllib.loads((DATA / "reading.toml").read_text(encoding="utf-8"))["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["input"][:40]))
def test_case(golf, case):
    as_json = ["--json"] * ("scores" in case)
    ran = golf(*shlex.split(case["args"]), *as_json, stdin=case["input"])
    if "totals" in case:
        assert ran.lines == list(map(str, case["totals"])), ran.err
        assert ran.status == case.get("status", 2 if "error" in case["totals"] else 0)
    elif "scores" in case:
        assert ran.status == 0, ran.err
        assert {player["name"]: player["score"] for player in ran.json["players"]} == case["scores"]
    else:
        assert (ran.status, set(ran.lines) - {"error"}) == (2, set())
        assert "hint: " in ran.err
    assert case.get("says", "") in ran.err


@pytest.mark.parametrize("output", ["json", "csv"])
@pytest.mark.parametrize(
    ("variant", "lines"),
    [
        ("six", f"=O'Neil; Jr: {THIRTEEN}\n7 7 K Q 2\n8 8 8 8 8 8"),
        ("nine", "4 4 4 9 9 10 K 2 A"),
        ("cabo", "7\nnone\n1 2 3 4\n1 2 3 4 Bob: 5"),
        ("skyjo", "-2 -1 0\nnone\n5 5 5 | 1 2 3 | 0 0 4"),
    ],
)
def test_its_own_output_reads_back(golf, output, variant, lines):
    def answers(text):
        found = map(json.loads, golf("score", "-v", variant, "--json", stdin=text).lines)
        return [(answer["label"], answer.get("layout"), answer.get("total")) for answer in found]

    written = golf("score", "-v", variant, "--format", output, stdin=lines).out
    assert answers(written) == answers(lines)


def test_a_json_array_may_be_one_long_line_but_has_a_limit(golf, monkeypatch):
    hands = [{"name": f"P{n}", "cards": [7, 7, "K", "Q", 2, 5]} for n in range(900)]
    assert golf.ok("score", stdin=json.dumps(hands)).lines == ["13"] * 900
    spread = golf.ok("score", "--json", stdin=json.dumps(hands[:2], indent=1))
    assert [json.loads(line)["line"] for line in spread.lines] == [2, 13]
    monkeypatch.setattr(limits, "JSON_BYTES", 2**13)
    for indent in (None, 1):
        assert "one object a line" in golf.refused("score", stdin=json.dumps(hands, indent=indent))


def test_a_file_name_is_not_taken_for_cards(golf):
    assert "--file hands.csv" in golf.refused("score", "hands.csv")


def test_the_note_names_every_column(golf):
    ran = golf.ok("score", stdin=f"Round,Who,Final hand,Mood\n1,Ann,{THIRTEEN},9\n")
    assert "from Final hand; the names from Who; not read: Round and Mood" in ran.err


def test_csv_quotes_what_another_spreadsheet_would_split(golf):
    assert '1,"a;=1+1",' in golf.ok("score", f"a;=1+1: {THIRTEEN}", "--format", "csv").out


def test_names_are_found_without_accents_and_jack_may_play(golf):
    golf.ok("game", "new", "José", "Jack")
    added = golf.ok("game", "add", "jack", 5, "jose", 9, "--json").json
    assert [player["total"] for player in added["players"]] == [9, 5]


def test_game_add_takes_named_columns(golf):
    golf.ok("game", "new", "Ann", "Bob")
    table = "x,y,z\nBob,1,9\nAnn,2,5\n"
    added = golf.ok("game", "add", "--cards", "z", "--name", "x", "--json", stdin=table).json
    assert [player["total"] for player in added["players"]] == [5, 9]


def test_seen_cards_never_join_the_hand(golf):
    assert "--seen" in golf.refused("odds", "-v", "cabo", "1 2 ? ?", "--seen", 5, 6, 7)
