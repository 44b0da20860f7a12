"""What a heading means, and how the headings of a table say that its cards lie."""

import pytest
from support import ROOT

from golfcli.reading.headings import FILLERS, WORDS, kind_of, read_heading

ROLES = {
    "aside": "Notes; Row; Unnamed: 3; Running total; Diff",
    "card": "Card #3; Slot B; third; 2nd card; C3; Karte 1; Top row; Row 1; r1c2; Middle",
    "date": "Date; Game date; Date played",
    "extra": "Penalty; Jokers",
    "figure": "Low; Won",
    "game": "Game; Match no",
    "hand": "Hand; Final cards; Layout",
    "hole": "Hole; Game 2; H3; 3.0; 3rd; Round number; Hole #; #; Which hole?",
    "name": "Player; Team name; playerName",
    "score": "Points",
    "total": "Sum; Final; Grand total; Total score",
    "unknown": "Card; Card trick; Cards left; Note 2; Day; Slot AB; Ann total; Max",
}
ROWS = {
    "hole": "3; H3; R3; #3; Round 3; 3 (not counted); Score 3",
    "total": "Total; Final; Score; Grand total; Game total; Total points",
    "aside": "Running total; Sub total; Average; Won",
    "out": "Out; Front 9",
    "in": "In; Back 9",
    "unknown": "-3; Points; Ann total; Penalty",
}


def each(table):
    return [(text, meaning) for meaning, texts in table.items() for text in texts.split("; ")]


def test_the_role_of_a_column():
    assert [(text, read_heading(text).role) for text, _ in each(ROLES)] == each(ROLES)


def test_the_kind_of_a_row():
    assert [(text, kind_of(text)) for text, _ in each(ROWS)] == each(ROWS)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Bottom,Top", "7 Q 5,7 K 2"),
        ("Right,Left,Middle", "2 5,7 7,K Q"),
        ("Row B,Row A", "7 Q 5,7 K 2"),
        ("Row y,Row x", "7 K 2,7 Q 5"),
        ("2nd row,1st row", "7 Q 5,7 K 2"),
        ("Row 2,Row 1", '"7,Q,5","7,K,2"'),
        ("Card B,Card A,Card C,Card D,Card E,Card F", "7,7,K,Q,2,5"),
        ("Card 6,Card 5,Card 4,Card 3,Card 2,Card 1", "5,2,Q,K,7,7"),
        ("Top,Top,Top,Bottom,Bottom,Bottom", "7,K,2,7,Q,5"),
        ("TL,BL,TM,BM,TR,BR", "7,7,K,Q,2,5"),
        ("c1r1,c1r2,c2r1,c2r2,c3r1,c3r2", "7,7,K,Q,2,5"),
        ("r1c1,r2c1,r1c2,r2c2,r1c3,r2c3", "7,7,K,Q,2,5"),
        ("Col 1 a,Col 2 a,Col 3 a,Col 1 b,Col 2 b,Col 3 b", "7,K,2,7,Q,5"),
        ("a Row 1,a Row 2,b Row 1,b Row 2,c Row 1,c Row 2", "7,7,K,Q,2,5"),
        ("x1,y1,x2,y2,x3,y3", "7,7,K,Q,2,5"),
        ("x1,x2,x3,y1,y2,y3", "7,K,2,7,Q,5"),
        ("p,q,u,v,w,z", "7,7,K,Q,2,5"),
    ],
)
def test_the_cards_lie_as_their_headings_say(golf, header, row):
    ran = golf.ok("score", "--json", stdin=f"Name,{header}\nAnn,{row}\n")
    assert (ran.json["label"], ran.json["layout"]) == ("Ann", "7 K 2 / 7 Q 5")


def test_the_manual_has_the_whole_table():
    manual = (ROOT / "docs" / "reading.md").read_text(encoding="utf-8")
    lists = [*(words.split() for words in WORDS.values()), FILLERS[:-1]]
    assert [words for words in lists if ", ".join(words) not in manual] == []


def test_bot_is_the_bottom_row(golf):
    table = "Bot 1,Bot 2,Bot 3,Top 1,Top 2,Top 3\n7,Q,5,7,K,2\n"
    assert golf.ok("score", "--json", stdin=table).json["layout"] == "7 K 2 / 7 Q 5"


def test_total_is_passed_over_as_a_row_or_a_number_but_not_as_a_hands_label(golf):
    table = "Name,C1,C2,C3,C4,C5,C6\nAnn,2,2,3,3,4,5\nTotal,2,2,3,3,4,5\n"
    assert golf.ok("score", stdin=table).lines == ["9"]
    assert golf.ok("score", stdin="Total: 7, 7, K, Q, 2, 5\nTotal: 13\n").lines == ["13"]


def test_a_standard_card_is_no_name_under_another_deck(golf):
    assert "not a card" in golf.refused("score", "-v", "play-nine", "KH,1,2,3,4,5,6,7,8")
