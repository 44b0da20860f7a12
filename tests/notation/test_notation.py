import pytest
from support import THIRTEEN


@pytest.mark.parametrize(
    "arguments",
    [
        THIRTEEN.split(),
        ["--order", "rows", "7H K 2 7S Q 5"],
        ["--order", "rows", "7H 7S | K Q | 2 5"],
        ["7H K 2\n7S Q 5\n"],
        ["7H K 2", "/", "7S Q 5"],
        ["7,K,2 / 7,Q,5"],
        ["7 K 2 | 7 Q 5"],
        ["7,7; K,Q; 2,5"],
        ["7H;7S;K;Q;2;5;;"],
        ['"7H","7S","K","Q","2","5"'],
        ['"Ann: 7 7 K Q 2 5"'],
        ['["7\\u2665", 7, "K", "Q", 2, 5]'],
        ["[[7, 7], ['K', 'Q'], [2, 5]]"],
        ["Ann Lee:", *THIRTEEN.split()],
        ["7\u2665\ufe0f 7\u2664 king\u00a0Queen red-2 black-5"],
        ["\uff17 \uff17 k q 2 5"],
    ],
)
def test_ways_to_write_thirteen(golf, arguments):
    assert golf.total(*arguments) == 13


@pytest.mark.parametrize(
    ("arguments", "total"),
    [
        (["4 4 4, 9 9 10, K 2 A", "--order", "columns"], 27),
        (["4 4 4, 9 9 10, K 2 A", "--order", "rows"], 39),
        (["4 4 4 | 9 9 10 | K 2 A", "--order", "rows"], 27),
        (["[[4,4,4],[9,9,10],['K',2,'A']]"], 39),
        (["[[4,4,4],[9,9,10],['K',2,'A']]", "--order", "columns"], 27),
    ],
)
def test_commas_and_lists_leave_a_square_grid_to_the_order(golf, arguments, total):
    assert golf.total("-v", "nine", *arguments) == total


@pytest.mark.parametrize(
    ("arguments", "total"),
    [
        (["-v", "schnitzel", "-5", "-3", "x"], 658),
        (["-v", "schnitzel", "\u22125 \u20133"], -8),
        (["-v", "schnitzel", "-5 3 attack", "--value", "attack=-1", "--expect", "-3"], -3),
        (["-v", "skyjo", "--swap", "-2=0", "-2", "1", "3"], 4),
        (["-v", "skyjo", "none"], 0),
        (["-v", "skyjo", "5 5 5 / 1 2 3"], 6),
        (["-v", "cambio", "red-K JK \U0001f0cf T"], 9),
        (["--value", "QS=13", "red-Q 3 K K 4 4"], 13),
        (["--value", "QS=13,Q=5", "QS 3 K K 4 4"], 16),
        (["--value", "joker=-5", "joker 3 K K 4 4"], -2),
        (["--decks", "2", "7H 7H K Q 2 5"], 13),
        (["-v", "cabo", "--decks", "2", "13 13 13"], 39),
    ],
)
def test_cards_and_values(golf, arguments, total):
    assert golf.total(*arguments) == total


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["7 7 K Q"], "--variant four or --variant four-pairs"),
        (["7 7 K Q 2 11"], "write the jack as J"),
        (["7 7 K Q 2 ?"], "turn every card up"),
        (["7 7 kings Q 2 5"], "'kings' is not a card"),
        (["7 7 red K Q 2"], "red-K"),
        ([""], "an argument is empty"),
        ([THIRTEEN, " "], "an argument is empty"),
        (["Ann:"], "no cards"),
        (["none"], "never empty"),
        (["7H K 2", "7S Q 5"], "with / between its rows"),
        (["-v", "cabo", "1 2", "Bob: 3"], "several arguments"),
        (["-v", "cabo", "1 2", "3 4"], "several arguments"),
        (["-v", "cabo", "Ann: 1 Bob: 2"], "'Bob:' is not a card"),
        (['"7H K 2" "7S Q 5"'], "is not a card"),
        (["7 7 | K Q / 2 5"], "both rows and columns"),
        (["7/7/K/Q/2/5"], "fit neither"),
        (["7,7,,K,Q,2,5"], "empty place"),
        (["[7, 7, true, 9, 2, 5]"], "not a list of cards"),
        (["[" * 4000], "not a list of cards"),
        (["7 " * 3000], "4 KiB"),
        (["-v", "cambio", "A " * 65], "at most 64"),
        (["-v", "skyjo", "1 2 3 4"], "3, 6, 9 or 12 cards"),
        (["-v", "cabo", "K"], "its cards are 0 to 13"),
        (["-v", "cabo", "13 13 13"], "the deck has only 2"),
        (["--value", "QS=13", "Q Q K K 4 4"], "depends on its suit"),
        (["--decks", "1", "7H 7H K Q 2 5"], "7H appears 2 times"),
        (["--decks", "1", "7 7 7 7 7H 5"], "7 appears 5 times"),
        (["--decks", "1", "red-7 7H 7D Q 2 5"], "red-7 appears 3 times"),
        (["--decks", "0", THIRTEEN], "--decks"),
        (["--value", "K", THIRTEEN], "CARD=N"),
        (["--value", "K=1000001", THIRTEEN], "out of range"),
        (["--value", "K=" + "9" * 5000, THIRTEEN], "out of range"),
        (["--json", "--format", "csv", THIRTEEN], "disagree"),
        (["--file", "layouts.txt", THIRTEEN], "one or the other"),
        (["--formt", "csv"], "--format"),
    ],
)
def test_refusals(golf, arguments, says):
    assert says in golf.refused("score", *arguments)


def test_a_capital_at_the_start_of_a_run_is_no_name(golf):
    assert golf.total("Kkqqjt") == 20
