import pytest
from support import THIRTEEN


def outcome(ran):
    return [player["score"] for player in ran.json["players"]], "".join(ran.json["winners"])


def test_each_entry_and_adjustment_is_shown(golf, snapshot):
    entries = ["Ann: A 8 K 3", "Bob: 9", "Cy: 9 9 2 K"]
    shown = golf.ok(
        "hole", *entries, "-v", "four", "--house", "knock-double-plus-5", "--ender", "ann"
    )
    assert "score 29" in shown.out
    assert shown.out == snapshot


@pytest.mark.parametrize(
    ("rules", "hands", "ender", "scores", "winners"),
    [
        ("six", [4, 4, 9], "A", [4, 4, 9], "AB"),
        ("six --house knock-double", [9, 4], "none", [9, 4], "B"),
        ("six --house knock-penalty=3", [-2, -4], "A", [1, -4], "B"),
        ("six --house knock-zero", [-3, 4], "A", [-3, 4], "A"),
        ("six --house knock-zero", [4, 4], "A", [0, 4], "A"),
        ("six --house knock-zero", [5, 4], "A", [5, 4], "B"),
        ("skyjo", [0, 0], "A", [0, 0], "AB"),
        ("skyjo", [-1, -2], "A", [-1, -2], "B"),
        ("skyjo", [13, 14], "A", [13, 14], "A"),
        ("cambio", [4, 5], "A", [4, 5], "A"),
        ("cambio --house knock-penalty", [5, 5], "A", [15, 5], "B"),
        ("cabo", [4, 4], "A", [0, 4], "A"),
        ("cabo", ["12 13 13 12", 0], "A", [0, 50], "A"),
        ("cabo", ["12 13 13 12 0", 3], "none", [50, 3], "B"),
        ("cabo-2010", [4, 4, 9], "A", [0, 4, 9], "A"),
        ("cabo-2010", [4, 4, 9], "C", [0, 0, 14], "AB"),
        ("cabo-2010", [4, 4, 9], "none", [0, 0, 9], "AB"),
        ("schnitzel", [-9, 0], "B", [-9, 0], "A"),
        ("schnitzel --house knock-penalty", [-9, "none"], "B", [-9, 0], "B"),
    ],
)
def test_ender_rules(golf, rules, hands, ender, scores, winners):
    entries = [f"{name}: {hand}" for name, hand in zip("ABC", hands, strict=False)]
    ran = golf.ok("hole", *entries, "--ender", ender, "--json", "-v", *rules.split())
    assert outcome(ran) == (scores, winners)


def test_an_instant_win_is_explained(golf):
    assert (
        "Bob wins the hole: an empty hand wins at once"
        in golf.ok("hole", "-v", "schnitzel", "Ann: -5", "Bob: none").prose
    )


def test_a_total_that_may_hide_an_exact_hand_gets_a_note(golf):
    assert "type kamikaze instead" in golf.ok("hole", "-v", "cabo", 50, 3, "--ender", "none").prose


def test_unnamed_entries_and_order(golf):
    hole = golf.ok(
        "hole", "7 K 2 7 Q 5", "-2", "--order", "rows", "--ender", "player 2", "--json"
    ).json
    assert [(p["name"], p["hand"]) for p in hole["players"]] == [("Player 1", 13), ("Player 2", -2)]


@pytest.mark.parametrize(
    "text",
    [
        f"A: 25\nB: {THIRTEEN}\n",
        "Hole one\nA: 25\nB:\n7 K 2\n7 Q 5\n",
        "Al,25\nB,13\n",
        "player,score\nA,25\nB,13\n",
    ],
)
def test_entries_from_stdin(golf, text):
    assert outcome(golf.ok("hole", "--json", stdin=text)) == ([25, 13], "B")


def test_no_entry_from_stdin_is_skipped_as_a_title(golf):
    assert "A: 'twelve' is not a card" in golf.refused("hole", stdin="A: twelve\nB: 3\nC: 4")
    assert "at most 50" in golf.refused("hole", stdin="1\n" * 51)


@pytest.mark.parametrize(
    ("rules", "highest"),
    [
        ("six", 60),
        ("four", 40),
        ("nine", 90),
        ("skyjo", 140),
        ("play-nine", 92),
        ("six --value QS=40", 150),
    ],
)
def test_a_total_cannot_pass_what_the_grid_holds(golf, rules, highest):
    options = ["--ender", "none", "-v", *rules.split()]
    golf.ok("hole", highest, 0, *options)
    assert f"can hold ({highest})" in golf.refused("hole", highest + 1, 0, *options)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["Ann: 1", "Bob: 2", "-v", "cambio"], "add --ender NAME"),
        (["Ann: 1", "Bob: 2", "--ender", "Cy"], "the players are Ann and Bob"),
        (["Ann: 1", "ANN: 2"], "named twice among Ann and ANN"),
        (["Ann: 1", "None: 2"], "cannot be a player's name"),
        (["Ann:", "Bob:"], "Ann: there are no cards"),
        (["Ann: 1", "Bob: 7 7"], "Bob: Six-card Golf needs 6 cards"),
        (["Ann: 1"], "2 to 50 players"),
        (["1"] * 51, "2 to 50 players"),
        (["-1000001", "2"], "out of range"),
    ],
)
def test_refusals(golf, arguments, says):
    assert says in golf.refused("hole", *arguments)


@pytest.mark.parametrize(
    ("rules", "lowest"),
    [
        ("six", -6),  # a 2 and a king in each column
        ("six --house negative-pairs-keep", -12),
        ("four", 0),
        ("nine", -12),
        ("eight", -30),  # four columns of one rank
        ("skyjo", -20),
        ("cabo", 0),
        ("cambio", -64),  # red kings, from any number of decks
    ],
)
def test_a_total_cannot_be_lower_than_the_rules_allow(golf, rules, lowest):
    options = ["--ender", "none", "-v", *rules.split()]
    golf.ok("hole", lowest, 0, *options)
    assert f"can hold ({lowest})" in golf.refused("hole", lowest - 1, 0, *options)


def test_only_an_adjustment_that_says_something_is_listed(golf):
    def scores_after(*arguments):
        hole = golf.ok("hole", *arguments, "--ender", "Player 1", "--json").json
        return [made["score"] for made in hole["players"][0]["adjustments"]]

    assert scores_after(-2, -4, "--house", "knock-double-plus-5") == [3]
    assert scores_after(9, 4, "--house", "knock-worst") == [9]


def test_a_saved_example_may_hold_a_total_that_would_now_be_refused(golf, save_ruleset):
    save_ruleset("ours", "extends = 'six'\n[[examples]]\nentries = [-50, 2]\nscores = [-50, 2]")
    golf.ok("check", "ours")


def test_a_loose_hand_can_hold_the_high_cards_of_every_deck(golf, save_ruleset):
    deck = "deck = { decks = 2, cards = { -1 = 1, 5 = 3 } }"
    save_ruleset("tiny", f"layout.loose-hand = 2\nplay.opening-cards = 1\n{deck}")
    golf.ok("hole", 30, -2, "-v", "tiny")  # six 5s, and two -1s
    assert "can hold (30)" in golf.refused("hole", 31, 0, "-v", "tiny")
    assert "can hold (-2)" in golf.refused("hole", -3, 0, "-v", "tiny")


@pytest.mark.parametrize(
    ("tie", "reason"), [("safe", "is beaten"), ("fails", "is not lowest alone")]
)
def test_a_failed_enders_reason_follows_the_rule_on_ties(golf, save_ruleset, tie, reason):
    step = "hole.adjust.failed = { who = 'failed-ender', add = 10 }"
    save_ruleset("ours", f"extends = 'four'\nhole.ender-tie = '{tie}'\n{step}")
    shown = golf.ok("hole", "Ann: 6", "Bob: 5", "-v", "ours", "--ender", "Ann").prose
    assert f"Knocked and {reason}, so adds 10: 6 to 16" in shown
