"""Other words for one question, slips of spelling, and other subjects in the game's words."""

import pytest

from golfcli.prose.page.terms import terms_of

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
win game worth stock pass colour remove lose turn draw clock timer accident teams notes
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
