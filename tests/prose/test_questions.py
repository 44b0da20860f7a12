"""Questions in a player's own words."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from support import DATA, VARIANTS

UNSURE = "The nearest rules"


def answer(golf, *arguments):
    """The sentences of an answer, best first; none if the question is refused."""
    ran = golf("rules", *arguments, "--json")
    if ran.status == 2:
        return []
    items = [item for section in ran.json["sections"] for item in section["items"]]
    return [f"{item['label'] or ''} {item['text']}".strip() for item in items if "text" in item]


def known_questions():
    for line in (DATA / "questions.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        yield pytest.param(case, id=f"{case['rules']} {case['ask'][:50]}")


@pytest.mark.parametrize("case", list(known_questions()))
def test_a_known_question(golf, case):
    """Each has its `place`: that of the first sentence that `says` matches, counting from 1.

    A question that the rules leave open has no `says`, and a place of 1 if golf admits that. Where
    golf falls short, the place is null. The questions are model-labelled.
    """
    texts = answer(golf, *case["rules"].split(), case["ask"])
    if "says" in case:
        rules = [text for text in texts if not text.startswith(UNSURE)]
        found = [bool(re.search(case["says"], text, re.IGNORECASE)) for text in rules]
    else:
        found = [not texts or "do not say" in texts[0] or texts[0].startswith(UNSURE)]
    assert (found.index(True) + 1 if any(found) else None) == case["place"], texts


@pytest.mark.parametrize(
    ("words", "same_as"),
    [
        ("'how do you play Skyjo'", "skyjo --short"),
        ("'what are the rules'", "--short"),
        ("'official rules of skyjo'", "skyjo --short"),
        ("-v cabo 'what is cabo?'", "cabo --short"),
        ("'how does scoring work'", "--section scoring"),
        ("cambio 'how is the game set up?'", "cambio --section setup"),
    ],
)
def test_a_question_about_the_whole(golf, words, same_as):
    assert golf.ok("rules", *shlex.split(words)).out == golf.ok("rules", *same_as.split()).out


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ("'I have 7 7 K Q 2 5, what do I get'", 13),
        ("'i have a 7h 7s k q 2 5?'", 13),
        ("what is 7 K 2 / 7 Q 5 worth", 13),
        ("9 9 K 4 A J", 15),
        ("'score 77KQ25'", 13),
        ("four 'is a 8 k 3 any good'", 12),
        ("cabo 'what do 1, 2, 13 come to'", 16),
        ("skyjo '1 2 / 3 4 / 5 6 please'", 21),
    ],
)
def test_a_question_that_holds_a_layout(golf, words, total):
    first, example, *_ = golf.ok("rules", *shlex.split(words), "--json").json["sections"][0][
        "items"
    ]
    assert (first["text"].endswith(f" {total}."), example["example"]["total"]) == (True, total)


@pytest.mark.parametrize("words", ["'what about 7 7 K'", "cabo 'can 2, 3, 4 people play'"])
def test_a_few_numbers_are_no_layout(golf, words):
    assert "Total" not in golf.ok("rules", *shlex.split(words)).out


def test_an_answer_stops_when_it_has_answered(golf):
    [sentence] = answer(golf, "what if the deck runs out")
    assert "new stock" in sentence


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        ("who deals first", "agree on it at the table."),
        ("can we play in teams", "agree on it at the table."),
        ("there was a misdeal", "--penalty."),
        (
            "can someone join in the middle of a game",
            "highest score of each hole that they missed.",
        ),
        ("Ann has to leave early", "they cannot win."),
        ("we added up wrong on hole 2", "the totals and the winner again."),
        ("can I take back a move", "records no moves."),
    ],
)
def test_silence_comes_with_what_to_do(golf, question, advice):
    [sentence] = answer(golf, question)
    assert ("do not say" in sentence, sentence.endswith(advice)) == (True, True)


def test_what_is_wise_comes_with_a_command_that_works(golf):
    *_, example = answer(golf, "-v", "cabo", "--value", "13=0", "should I call")
    command = shlex.split(example.partition("golf ")[2])
    assert "Cabo (13=0) If the hole ended now" in golf.ok(*command).prose


@pytest.mark.parametrize(
    ("variant", "question", "rule", "exception"),
    [
        ("skyjo", "who wins a tie for the hole", "a tie shares the win", "or tied doubles"),
        ("cambio", "what does a 9 do", "use its power", "an ordinary card"),
        ("play-nine", "do pairs cancel", "column cancels", "keep their value"),
        ("cabo", "when is the game over", "over 100", "drops to 50"),
        ("skyjo", "who goes first", "highest opening", "starts the next hole"),
    ],
)
def test_a_rule_comes_with_its_exception(golf, variant, question, rule, exception):
    said = " ".join(answer(golf, variant, question))
    assert (rule in said, said.count(exception)) == (True, 1)


@pytest.mark.parametrize(
    ("question", "is_sure"),
    [("what if the dog eats a card", False), ("a good golf club", False), ("who starts", True)],
)
def test_a_weak_match_says_so(golf, question, is_sure):
    assert answer(golf, question)[0].startswith(UNSURE) != is_sure


@pytest.mark.parametrize("words", ["'what is a king worth'", "six kings", "-v six kings"])
def test_a_saved_rulesets_name_never_takes_over_a_question(golf, words):
    golf.ok("ruleset", "new", "kings", "--value", "K=-2")
    assert answer(golf, *shlex.split(words))[0] == "A king is worth 0."


def test_a_special_hand_is_named(golf):
    for command in (["score"], ["rules", "I ended with"]):
        said = golf.ok(*command, "13", "12", "12", "13", "-v", "cabo").prose
        assert '"kamikaze". In a hole it scores 0, and gives everyone else 50' in said
    assert "kamikaze" not in golf.ok("score", "-v", "cabo", "13 13 12 11 1").out


def test_a_cards_value_needs_no_house_rule(golf):
    assert "--value Q=12" in golf.ok("house-rules", "queens are 12").err


def test_a_table_opens_and_settles_points_of_its_own(golf):
    keys = "open.seats = 'who sits where'\nextra.misdeal = 'After a misdeal, deal again.'"
    Path("t.toml").write_text(f"extends = 'six'\n[play]\n{keys}")
    assert "do not say who sits where" in answer(golf, "-v", "./t.toml", "who sits where")[0]
    assert "do not say who sits where" in golf.ok("rules", "-v", "./t.toml").prose
    assert "deal again" in answer(golf, "-v", "./t.toml", "there was a misdeal")[0]


def test_an_aside_on_jokers_stays_out_of_other_answers(golf):
    assert "Pagat" not in golf.ok("rules", "what is a deck").out


def test_a_tie_is_not_an_ace(golf):
    assert "ace" not in golf.ok("rules", "A tie?").prose


def test_a_house_rule_in_force_is_not_offered_again(golf):
    Path("t.toml").write_text("extends = 'six'\nhouse = ['jokers=-5']")
    assert "change this" not in golf.ok("rules", "-v", "./t.toml", "what is a joker worth").prose


def test_a_variants_own_name_earns_no_note(golf):
    assert golf.ok("rules", "-v", "cabo", "when can I call cabo?").err == ""


def test_a_python_with_no_sqlite_points_to_the_page(golf, monkeypatch):
    monkeypatch.setitem(sys.modules, "sqlite3", None)
    assert "whole page" in golf.refused("rules", "who starts")
    ran = golf.ok("game", "play", "Ann", "Bob", stdin="5\nrules who starts\n9\n", typed=True)
    assert "Added hole 1" in ran.out


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("going out bonus", "knock-bonus"),
        ("play to 100", "play-to"),
        ("everybody gets one last turn", "extra-turn"),
    ],
)
def test_house_rules_are_found_by_their_words(golf, words, name):
    assert golf.ok("house-rules", words, "--json").json["house_rules"][0]["name"] == name
    assert "did you mean skyjo?" in golf.refused("house-rules", "skyjoo")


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
        ("twos nine", "six"),
        ("twos in nine card", "nine"),
        ("'do we play nine holes'", "six"),
        ("four pairs", "four"),
        ("nine 'pair of nines'", "nine"),
        ("nine who starts", "nine"),
        ("nines", "nine"),
        ("four of a kind", "six"),
        ("can i swap two nines", "six"),
        ("'how do you play nine card golf'", "nine"),
        ("jokers in skyjo", "skyjo"),
        ("'are there jokers in Skyjo?'", "skyjo"),
        ("'skyjo-style columns'", "skyjo"),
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
        ("10 cabo", "two variants"),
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


NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen"


@pytest.mark.parametrize(("number", "word"), list(enumerate(NUMBER_WORDS.split())))
def test_a_card_is_known_by_its_number_word(golf, number, word):
    said = " ".join(answer(golf, "-v", "cabo", f"what is a {word} worth"))
    assert f" {number} is worth {number}" in said


@pytest.mark.parametrize(
    ("words", "says"),
    [
        *((f"'7 of {suit}'", "7 is worth 7") for suit in ("clubs", "diamonds", "hearts", "spades")),
        ("-v skyjo 'what is negative 2 worth'", "-2 is worth -2"),
        ("nine A", "ace is worth 1"),
    ],
)
def test_a_card_is_known_however_it_is_named(golf, words, says):
    assert says in next(t for t in answer(golf, *shlex.split(words)) if not t.startswith(UNSURE))


@pytest.mark.parametrize("words", [[], ["kings"]])
def test_a_ruleset_with_a_space_in_its_name_is_not_taken_for_another(golf, words):
    Path("our rules.toml").write_text('extends = "six"')
    assert golf.ok("rules", "our rules.toml", *words).err == ""
