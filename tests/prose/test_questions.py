"""Questions in a player's own words."""

import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from support import DATA, VARIANTS

QUESTIONS = tomllib.loads((DATA / "questions.toml").read_text(encoding="utf-8"))


def answer(golf, *arguments):
    """The sentences of an answer, best first; none if the question is refused."""
    ran = golf("rules", *arguments, "--json")
    if ran.status == 2:
        return []
    return [item["text"] for section in ran.json["sections"] for item in section["items"]]


def test_most_questions_get_a_right_sentence_early(golf):
    places, missed, refused = [], [], []
    for options, patterns in QUESTIONS.items():
        for pattern, questions in patterns.items():
            for question in questions:
                texts = answer(golf, *options.split(), question)[:3]
                if not pattern:
                    refused.append(not texts)
                    continue
                places.append(next((n for n, t in enumerate(texts) if re.search(pattern, t)), None))
                if places[-1] is None:
                    missed.append(question)
    assert len(missed) <= 0.05 * len(places), missed
    assert places.count(0) >= 0.8 * len(places)
    assert refused.count(True) >= 0.8 * len(refused)


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("joker", ["no jokers", "change this: jokers", "twos-plus-2", "Pagat (a website"]),
        ("jokers --house jokers=-5", ["worth -5", "jokers=-5 is in force"]),
        ("nine pair", ["two 9s cost 18"]),
        ("four knock", ["about to end", "whole turn"]),
        ("twos", ["worth -2", "stacked in a column cancel", "twos-plus-2"]),
        ("2s -v four", ["worth 2"]),
        ("discard pile", ["must be used"]),
        ("cambio ties", ["loses a tie"]),
        ("cabo kamikaze", ["12, 12, 13, 13"]),
        ("cabo 7", ["peek"]),
        ("going out", ["You go out"]),
        ("king queen", ["A king is worth 0", "A queen is worth 10"]),
        ("four can i look agian", ["may look"]),
        ("nine discrad", ["discard pile"]),
        ("xyzzy plugh frobnicate jokers", ["no jokers"]),
        ("'\"kings\" OR NEAR(a, b) *'", ["A king is worth 0"]),
        ("extra-turn", ["extra-turn is not in force", "one more turn"]),
        ("eight extra-turn", ["in force already"]),
        ("cabo diagonals", ["does not fit Cabo"]),
    ],
)
def test_what_an_answer_says(golf, words, says):
    shown = golf.ok("rules", *shlex.split(words)).prose
    assert [text for text in says if text not in shown] == []


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("nine pairs", "nine"),
        ("twos nine", "nine"),
        ("four pairs", "four"),
        ("nine 'pair of nines'", "nine"),
        ("nine who starts", "nine"),
        ("nines", "nine"),
        ("four of a kind", "six"),
        ("can i swap two nines", "six"),
        ("'how do you play nine card golf'", "nine"),
        ("jokers in skyjo", "skyjo"),
        ("'are there jokers in Skyjo?'", "skyjo"),
        ("10 cabo", "cabo"),
        ("-v cabo 9", "cabo"),
        ("-v nine pair of nines", "nine"),
        ("-v cabo-2010 when can i call cabo", "cabo-2010"),
        ("'Play Nine'", "play-nine"),
        ("-v 'Play Nine'", "play-nine"),
        ("8 card golf", "eight"),
        ("polish-poker", "six"),
        ("polish polka kings", "six"),
    ],
)
def test_which_rules_answer(golf, words, name):
    page = golf.ok("rules", *shlex.split(words), "--json").json
    assert page["name"] == name
    assert golf.ok("rules", *shlex.split(words)).lines[0] == page["title"]


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("skyjoo pairs", "did you mean skyjo?"),
        ("'jokers in cabbo'", "did you mean cabo?"),
        ("nien pairs", "did you mean nine?"),
        ("-v six skyjo", "two variants"),
        ("best pizza near me", "ask about a card"),
    ],
)
def test_the_wrong_game_never_answers(golf, words, says):
    assert says in golf.refused("rules", *shlex.split(words))


KEYWORDS = """
values worth point negative minus scoring score count total pair match cancel set triple
kind column remove row line diagonal block square bonus reward wild wildcard suit colour red black
player deck pack deal dealer setup layout grid shuffle start starter begin opening first lead
clockwise look peek spy see hidden down hold flip reveal up turn draw swap replace trade take
discard throw stock reshuffle empty rearrange move power action special ability knock call out end
ender finish last final penalty double fail wrong tie tiebreak equal win lose game hole round length
reset
life elimination card joker ace A K 2 7s deuce"""


@pytest.mark.parametrize("variant", ["six", "four", "skyjo", "cabo", "malaysian", "schnitzel"])
def test_every_keyword_gets_a_short_answer(golf, variant):
    answers = {word: golf("rules", "-v", variant, word) for word in KEYWORDS.split()}
    assert [word for word, ran in answers.items() if ran.status or len(ran.lines) > 12] == []


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_house_rules_named_do_change_the_answer(golf, variant):
    for question in ("pairs", "last turn", "look at the start"):
        *sentences, last = answer(golf, "-v", variant, question)
        if last.startswith("House rules that change this: "):
            names = last.partition(": ")[2].rstrip(".").split(", ")
            assert 1 <= len(names) <= 3
            for name in names:
                changed = answer(golf, "-v", variant, "--house", name, question)
                assert not set(sentences) <= set(changed), name


def test_a_game_answers_by_its_own_rules(golf):
    golf.ok("game", "new", "Pablo", "Bob", "--house", "extra-turn")
    asked = ["pablo", "went", "out", "do", "i", "get", "another", "go"]
    assert "one more turn" in golf.ok("game", "rules", *asked).prose
    assert "A 9 is worth 9" in golf.ok("game", "play", stdin="rules nine\n").prose
    assert "is in force" in golf.ok("game", "rules", "extra-turn").prose


def test_house_rules_explains_one(golf):
    assert "jokers is not in force" in golf.ok("house-rules", "jokers").prose
    [rule] = golf.ok("house-rules", "extra-turn", "-v", "eight", "--json").json["house_rules"]
    assert (rule["name"], rule["in_force"]) == ("extra-turn", True)


@pytest.mark.parametrize(
    ("key", "question"),
    [
        *[(f"play.says.{key}", word) for key, word in [("tie", "tie"), ("game-tie", "playoff")]],
        ("play.says.removal", "remove"),
        ("play.says.passing", "pass"),
        ("play.says.first-turn", "who starts"),
        ("play.says.shuffling", "shuffle"),
        ("play.says.cancelled", "what is a pair worth"),
        ("play.says.ending", "how does a hole end"),
        ("match.column.says", "pairs"),
    ],
)
def test_a_tables_own_sentence_reaches_every_page(golf, key, question):
    Path("t.toml").write_text(f'extends = "six"\n{key} = "Ask Gran."')
    for command in (["rules"], ["rules", "--short"], ["compare", "six"], ["rules", question]):
        assert (
            "Ask Gran"
            in golf.ok(*command, "-v", "./t.toml", "--json").out.partition('"ruleset"')[0]
        )


def test_only_a_question_imports_sqlite():
    script = (
        "from golfcli.cli.app import run; import sys; run(sys.argv[1:]); "
        "print('sqlite3' in sys.modules)"
    )
    for words, wanted in [
        ("rules six", False),
        ("rules 9", False),
        ("game -h", False),
        ("rules twos", True),
    ]:
        printed = subprocess.check_output(
            [sys.executable, "-c", script, *words.split()], encoding="utf-8"
        )
        assert printed.split()[-1] == str(wanted)
