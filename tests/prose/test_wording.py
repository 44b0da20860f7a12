"""Other words for one question, slips of spelling, and other subjects in the game's words."""

from contextlib import closing

import pytest

from golfcli.prose.page.index import Index, all_sentences
from golfcli.prose.page.phrases import with_phrases
from golfcli.prose.page.question import question_terms
from golfcli.prose.page.terms import terms_of
from golfcli.prose.page.variant_named import split_variant
from golfcli.rules.load import load

SAME = """
picked up=draw; chuck=throw; slapped=throw in; trade=swap; turn over=flip; peek=look;
upside down=hidden; showing=face up; went out=go out; ran out=run out; round=hole; people=player;
opponent=other; anybody=someone; everybody=everyone; pack=deck; dealt=deal; begin=start; finish=end;
identical=match; of kind=of a kind; trips=triple; twins=pair; negate=cancel; vertical=column;
sideways=row; diagonally=diagonal; cost=worth; minus=negative; champion=win; lost=lose;
dead heat=tie; mistake=wrong; rap=knock; yell=call; my go=turn; attempt=try; punished=penalty;
color=colour; gotta=must; never=not; number of=how many; smaller=lower; bigger=higher;
lay out=set up; waste=discard; draw pile=stock; everything=all; ability=power;
once more=again; multiple=several;
by mistake=accident; is it better=is it worth; shall i=should i; went out of turn=out of turn;
strokes=points; blk=black; nought=0; hundred=100; aces=ace; knave=jack; q=queen; k=king; jk=joker;
deuces=deuce
"""
EVERYDAY = """
reset first last final call start end lead total empty look move place life grow goal length power
win game worth stock pass colour remove lose turn draw clock timer accident teams notes lives
"""


def test_other_words_ask_the_same():
    pairs = [pair.strip().split("=") for pair in SAME.split(";")]
    assert [one for one, other in pairs if terms_of(one) != terms_of(other)] == []


@pytest.mark.parametrize("word", EVERYDAY.split())
def test_an_everyday_word_does_not_make_a_question_about_golf(golf, word):
    assert "ask about a card" in golf.refused("rules", f"mortgage {word} spreadsheet")


@pytest.mark.parametrize(
    ("slip", "meant"), [("colunm", "column"), ("piar", "pair"), ("shufle", "shuffle")]
)
def test_a_slip_of_spelling_is_mended(golf, slip, meant):
    assert golf.ok("rules", "-v", "six", slip).out == golf.ok("rules", "-v", "six", meant).out


@pytest.mark.parametrize("word", ["star", "plan", "pants"])
def test_a_real_word_is_not_taken_for_a_slip(golf, word):
    golf.refused("rules", "-v", "six", word)


def terms(question, variant="cabo"):
    rules = load(variant)
    with closing(Index([with_phrases(each, rules) for each in all_sentences(rules)])) as index:
        return question_terms(question, rules, index)


COUNTED = """cards players decks holes columns rows pairs of+a+kind matches points turns times more
    hidden face+up left of hands or kings 8"""
CARDS = (
    "the 7 peeks+first; is 7 peeks+first; are 7 peeks+first; red 7 peeks+first; black 7 peeks+first"
)
CARDS += (
    "; and 7 peeks+first; swap 7 worth+more; swap 7 does+peek; swap 7 and+peek; swap 7 count+less"
)
CARDS += "; swap 7 score+less; swap my 7 do; an 8 cards"


def test_a_number_that_counts_something_is_no_card():
    questions = [f"swap the 7 {word.replace('+', ' ')}" for word in COUNTED.split()]
    questions += [f"{word} 7 worth swapping" for word in ("which", "first", "any", "last", "only")]
    assert [question for question in questions if "rank7" in terms(question)] == []


def test_the_words_round_a_number_show_that_it_is_a_card():
    questions = CARDS.replace("+", " ").split("; ")
    assert [text for text in questions if not {"rank7", "rank8"} & set(terms(text))] == []


@pytest.mark.parametrize(
    ("question", "variant", "term", "is_there"),
    [
        ("two kings", "six", "pair", True),
        ("three kings", "six", "triple", True),
        ("four kings", "six", "ofakind", True),
        ("what does a 7 do", "cabo", "power", True),
        ("what does a 7 do", "six", "power", False),
        ("what does the dealer do", "cabo", "power", False),
        ("is a 7 high", "cabo", "power", False),
        ("when do i say cabo", "cabo", "call", True),
        ("is 2 negative", "skyjo", "rankminus2", False),
        ("2 is negative", "skyjo", "rankminus2", False),
        ("swap a 2", "skyjo", "rankminus2", False),
        ("as", "six", "spades", False),
        ("whos the dealer", "six", "who", True),
        ("whats a pair", "six", "what", True),
        ("whens the deal", "six", "when", True),
        ("wheres the deck", "six", "where", True),
        ("hows the deal", "six", "how", True),
        ("wat is a pair", "six", "what", True),
        *[(word, "cabo", "rank0", True) for word in ("zeros", "zeroes")],
        ("sixes", "cabo", "rank6", True),
        ("elevens", "cabo", "rank11", True),
        ("twelves", "cabo", "rank12", True),
        ("thirteens", "cabo", "rank13", True),
    ],
)
def test_what_a_question_is_taken_to_ask(question, variant, term, is_there):
    assert (term in terms(question, variant)) == is_there


@pytest.mark.parametrize(
    "word", ["how", "hows", "what", "whats", "which", "explain", "teach", "give", "show", "does"]
)
def test_any_way_of_asking_for_the_game_gets_the_summary(golf, word):
    assert (
        golf.ok("rules", "-v", "cabo", f"{word} cabo").out
        == golf.ok("rules", "cabo", "--short").out
    )


ASKING_WORDS = ["who", "what", "whats", "when", "where", "which", "how", "can", "may", "do"]


@pytest.mark.parametrize(
    ("arguments", "asked"),
    [
        *[(["nine", word, "we", "swap"], ("nine", f"{word} we swap")) for word in ASKING_WORDS],
        (["nine", "rules"], ("nine", "")),
        (["nine", "a"], ("nine", "a")),
        (["cabo", "a"], ("cabo", "a")),
        (["cabo", "rules", "please"], ("cabo", "")),
        (["cabo", "the", "rules", "please"], ("cabo", "the rules please")),
        (["is", "nine", "what we want"], (None, "is nine what we want")),
        (["nine is", "what we want"], (None, "nine is what we want")),
        (["two", "nines"], (None, "two nines")),
        (["K", "Q", "9"], (None, "K Q 9")),
        (["K", "9"], (None, "K 9")),
        (["nine", "card", "pairs"], ("nine", "card pairs")),
        (["we play nine jokers"], (None, "we play nine jokers")),
        (["a.toml", "ties"], ("a.toml", "ties")),
        (["club/ours", "ties"], ("club/ours", "ties")),
        (["face up/down"], (None, "face up/down")),
        (["flip", "up/down"], (None, "flip up/down")),
        (["is it nien"], (None, "is it nien")),
    ],
)
def test_which_words_name_the_variant(arguments, asked):
    assert split_variant(arguments) == asked
