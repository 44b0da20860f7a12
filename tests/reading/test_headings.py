"""What a heading means, and how the headings of a table say that its cards lie."""

import pytest

from golfcli.reading.vocabulary import kind_of, read_heading

ROLES = {
    "aside": "Cards left; Card count; Row no; Number of cards; Unnamed: 3; Discard pile",
    "card": "Card #3; Slot B; 3rd; third; 2nd card; C3; Karte 1",
    "date": "Date; Game date; Date played",
    "game": "Game; Match no; Games played",
    "hand": "Hand; Final cards; Layout; Hand cards",
    "hole": "Hole; Game 2; H3; Round 3 cards; Round number; Hole #",
    "name": "Player; Team name; playerName; ID",
    "number": "3; 3.0",
    "place": "TL; Top row; Row 1; r1c2; c2r1; The left cards; Middle",
    "score": "Points; Ann score",
    "total": "Sum; Ann total",
    "unknown": "Top dog; Card trick; Note 2; r1c; R1; Day 2; Slot AB",
}
ROWS = {
    "hole": "3; H3; R3; #3; Round 3; 3 (not counted); Score 3",
    "total": "Total; Final; Score; Grand total; Game total; Total points",
    "aside": "Running total; Sub total; Average",
    "out": "Out; Front 9",
    "in": "In; Back 9",
    "unknown": "-3; Points; Ann total",
}


def each(table):
    return [(text, meaning) for meaning, texts in table.items() for text in texts.split("; ")]


def test_the_role_of_a_column():
    assert [(text, read_heading(text).role) for text, _ in each(ROLES)] == each(ROLES)


def test_the_kind_of_a_row():
    assert [(text, kind_of(text)) for text, _ in each(ROWS)] == each(ROWS)


def test_only_some_counters_number_the_holes():
    headings = ["Round", "#", "Hand no", "ID", "Left", "Won", ""]
    assert [text for text in headings if read_heading(text).counts_holes] == headings[:3]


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
        ("Hand,Rows", "7 K 2 7 Q 5,7 K 2 / 7 Q 5"),
        ("Hand,Layout", "7 K 2 / 7 Q 5,7 7 K Q 2 5"),
    ],
)
def test_the_cards_lie_as_their_headings_say(golf, header, row):
    ran = golf.ok("score", "--json", stdin=f"Name,{header}\nAnn,{row}\n")
    assert (ran.json["label"], ran.json["layout"]) == ("Ann", "7 K 2 / 7 Q 5")
    assert "warning" not in ran.err


@pytest.mark.parametrize("header", ["Top,,,Bottom,,Bottom", "Row 1,Row 2,Row 3,Row 4,Row 5,Row 6"])
def test_headings_that_make_no_grid_are_refused(golf, header):
    assert "do not make one grid" in golf.refused("score", stdin=f"{header}\n7,7,K,Q,2,5\n")
