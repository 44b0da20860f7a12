import json
import pickle
import pkgutil
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import FrozenInstanceError, asdict, replace
from itertools import repeat
from pathlib import Path
from random import Random

import pytest
from random_rules import loaded, random_layout, random_rules, typed
from support import THIRTEEN, one_of_every_error

import golfcli


def test_the_promised_names():
    promised = {"GolfError", "Result", "Ruleset", "load_rules", "score", "odds", "score_hole"}
    results = {"HoleResult", "PlayerResult", "Odds", "Chance", "Move", "Choice", "Against"}
    assert set(golfcli.__all__) == promised | results
    assert all(getattr(golfcli, name).__doc__ for name in golfcli.__all__)


def test_a_result_is_plain_data():
    assert golfcli.score(f"Ann: {THIRTEEN}") == golfcli.Result(
        label="Ann",
        total=13,
        rows=(("7H", "K", "2"), ("7S", "Q", "5")),
        columns=(0, 10, 3),
        bonuses=(),
    )


def test_rules_are_chosen_as_on_the_command_line():
    rules = golfcli.load_rules("6-card", house=["four-of-a-kind"], values="A=0,3=0")
    scored = golfcli.score("9 A 9 9 3 9", rules, order="rows")
    assert (rules.name, rules.title) == ("six", "Six-card Golf")
    assert (scored.total, scored.bonuses) == (-10, (("two columns of 9s", -10),))


def test_a_path_is_never_taken_for_a_name():
    Path("six").write_text('extends = "nine"')
    assert golfcli.score("K " * 9, golfcli.load_rules(Path("six"))).total == 0


def test_errors_carry_the_cause_and_the_fix():
    with pytest.raises(golfcli.GolfError, match="needs 6 cards") as caught:
        golfcli.score("K " * 9)
    assert caught.value.hint == 'for a 3x3 grid, use load_rules("nine")'
    with pytest.raises(golfcli.GolfError, match="not an order"):
        golfcli.score(THIRTEEN, order="row")


@pytest.mark.parametrize("cards", [["7H", 7, "K", "Q", 2, 5], [(7, "K", 2), (7, "Q", 5)], "77KQ25"])
def test_lists_of_cards_or_rows(cards):
    assert golfcli.score(cards).total == golfcli.score(cards, "six").total == 13


class Number:
    """An integer of another library's own type."""

    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


def test_tuples_generators_and_other_integers():
    cards = (7, 7, "K", "Q", 2, 5)
    assert golfcli.score(cards).total == golfcli.score(iter(cards)).total == 13
    assert golfcli.score(iter(row) for row in [(7, "K", 2), (7, "Q", Number(5))]).total == 13
    assert golfcli.score_hole(iter([iter(cards), Number(9)])).winners == ("Player 2",)
    with pytest.raises(golfcli.GolfError, match="more than 4,096"):
        golfcli.score(repeat(7))


def test_numpy_arrays_and_integers():
    np = pytest.importorskip("numpy")
    grid = np.array([[7, 3, 2], [7, 4, 5]])
    for layout in (grid, grid.T.flatten(), list(grid), list(grid.T.flat), grid.astype(str)):
        assert golfcli.score(layout).total == 10
    hole = golfcli.score_hole({"Ann": grid, "Bob": np.int8(9)}, penalties={"Bob": np.int64(2)})
    assert hole.scores == {"Ann": 10, "Bob": 11}
    one, nine = np.array([1, 9])
    found = golfcli.odds("7 7 K Q 2 ?", seen=grid[1], decks=one, against=nine)
    assert found == golfcli.odds("7 7 K Q 2 ?", seen="7 4 5", decks=1, against=9)
    for layout in (grid / 1, grid > 3, np.int64(7)):
        with pytest.raises(golfcli.GolfError):
            golfcli.score(layout)


@pytest.mark.parametrize("order", [None, "rows"])
def test_the_short_way_gives_just_what_the_long_one_does(order):
    """A label sends a layout the long way."""
    random = Random(order)
    for _ in range(150):
        rules = random_rules(random)
        ruleset, rows = loaded(rules), random_layout(random, rules)
        flat = [card.lower() for row in rows for card in row]
        for layout, text in [(rows, typed(rows)), (flat, " ".join(flat))]:
            long = replace(golfcli.score(f"Ann: {text}", ruleset, order=order), label=None)
            assert golfcli.score(layout, ruleset, order=order) == long
            assert pickle.loads(pickle.dumps(golfcli.score(text, ruleset, order=order))) == long


def test_every_change_to_a_users_files_is_noticed(save_ruleset, monkeypatch, tmp_path):
    path = save_ruleset("ours", 'extends = "base"\nhouse = ["kings"]')
    house = '[house-rule]\nsummary = "Kings."\n[values]\nK = '
    for queen, king in [(1, 1), (2, 1), (2, 3)]:
        save_ruleset("base", f'extends = "six"\nvalues.Q = {queen}')
        save_ruleset("house/kings", f"{house}{king}")
        for rules in ("ours", path, str(path)):
            assert golfcli.score(THIRTEEN, rules).total == 3 + queen + king
    assert golfcli.score("K", "pablo").total == 10
    save_ruleset("pablo", 'extends = "pablo"\nvalues.K = 7')
    assert golfcli.score("K", golfcli.load_rules("pablo")).total == 7
    assert golfcli.score("K", "pablo").total == 7
    monkeypatch.setenv("GOLF_RULESETS", str(tmp_path / "other"))
    assert golfcli.score("K", "pablo").total == 10
    path.unlink()
    with pytest.raises(golfcli.GolfError, match="no such file"):
        golfcli.score(THIRTEEN, path)


def test_house_rules_and_values_as_mappings():
    rules = golfcli.load_rules(house={"jokers": -5, "rows": True, "blocks": False}, values={3: 0})
    assert golfcli.score("9 9 9 / joker 3 A", rules).total == -4


@pytest.mark.parametrize(
    "call",
    [
        lambda: golfcli.score(None),
        lambda: golfcli.score_hole(THIRTEEN),
        lambda: golfcli.score_hole([1, 2.5]),
        lambda: golfcli.score_hole([1, 2], "cabo"),
        lambda: golfcli.score_hole([1, 2], ender=1),
        lambda: golfcli.odds("7 7 K Q 2 ?", decks=0),
        lambda: golfcli.odds("7 7 K Q 2 ?", seen=None),
        lambda: golfcli.odds("7 7 K Q 2 ?", draw=1.5),
        lambda: golfcli.score(b"7 7 K Q 2 5"),
        lambda: golfcli.score({7, "K"}),
        lambda: golfcli.score([7, 7, "K", "Q", 2, 5.0]),
        lambda: golfcli.score([7, 7, "K", "Q", 2, True]),
        lambda: golfcli.score(THIRTEEN, 6),
        lambda: golfcli.score(THIRTEEN, ""),
        lambda: golfcli.load_rules(None),
        lambda: golfcli.load_rules(house=5),
        lambda: golfcli.load_rules(house=[("jokers", -5)]),
        lambda: golfcli.load_rules(house={"jokers": 1.5}),
        lambda: golfcli.load_rules(values={"K": True}),
        lambda: golfcli.load_rules("six\0"),
        lambda: golfcli.score(THIRTEEN, "./six\0"),
        lambda: golfcli.score_hole([1, 2], order="row"),
        lambda: golfcli.score_hole({1: 1, "Bob": 2}),
        lambda: golfcli.score_hole([1, 10**5000]),
        lambda: golfcli.odds("7 7 K Q 2 ?", order="row"),
        lambda: golfcli.odds("7 7 K Q 2 ?", decks=1.0),
        lambda: golfcli.score([[7, "K"], [2, 7, "Q", 5]]),
        lambda: golfcli.score([[7, "K", 2]] * 3),
    ],
)
def test_anything_else_is_a_golf_error(call):
    with pytest.raises(golfcli.GolfError):
        call()


def test_score_hole():
    hole = golfcli.score_hole(
        {"Ann": [1, 2, 4], "Bob": 4}, "cabo", ender="Ann", penalties={"Bob": 1}
    )
    assert (hole.scores, hole.winners, hole.ender) == ({"Ann": 17, "Bob": 5}, ("Bob",), "Ann")
    assert (hole.players[0].hand, hole.players[0].adjustments[0][1]) == (7, 17)
    assert golfcli.score_hole([THIRTEEN, 9]).scores == {"Player 1": 13, "Player 2": 9}


def test_odds():
    found = golfcli.odds([[7, "K", 2], [7, "Q", "?"]], against={"Bob": 9})
    assert (found.showing, found.expected) == (8, pytest.approx(650 / 47))
    assert (found.against.lowest, found.against.tied) == pytest.approx((3 / 47, 4 / 47))


@pytest.mark.parametrize(
    "error", list(one_of_every_error()), ids=lambda error: type(error).__name__
)
def test_every_error_survives_pickling(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.args, vars(copy)) == (type(error), error.args, vars(error))


def test_an_error_reaches_the_caller_of_a_process_pool():
    with ProcessPoolExecutor(1) as pool, pytest.raises(golfcli.GolfError, match="needs 6 cards"):
        pool.submit(golfcli.score, "7 7").result()


def test_no_submodule_hides_an_exported_name():
    submodules = {module.name for module in pkgutil.iter_modules(golfcli.__path__)}
    assert not submodules & set(golfcli.__all__)


def test_every_type_that_is_returned_is_exported():
    found = golfcli.odds("7 K 2 / 7 Q ?", draw=3, against=9)
    choice = golfcli.odds("7 K 2 / 7 Q ?", discard=3).choice
    player = golfcli.score_hole({"Ann": 1, "Bob": 2}).players[0]
    for value in (found, found.moves[0], found.against, found.distribution[0], choice, player):
        assert getattr(golfcli, type(value).__name__) is type(value)


@pytest.mark.skipif(sys.platform != "linux", reason="the folder is elsewhere")
def test_another_home_has_other_rules(monkeypatch, tmp_path):
    monkeypatch.delenv("GOLF_RULESETS")
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    for king in (1, 2):
        folder = tmp_path / f"home-{king}" / ".config" / "golf" / "rulesets"
        folder.mkdir(parents=True)
        (folder / "ours.toml").write_text(f"extends = 'six'\nvalues.K = {king}")
        monkeypatch.setenv("HOME", str(tmp_path / f"home-{king}"))
        assert golfcli.score("7 7 K Q 2 5", "ours").total == 13 + king


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: golfcli.load_rules("jokers"), 'house=["jokers"]'),
        (lambda: golfcli.score("peek", "schnitzel"), 'values=["peek=N"]'),
        (lambda: golfcli.score_hole([1, 2], penalties=[1]), "a mapping"),
        (lambda: golfcli.odds("? ? ? ?", "cabo", players=40), "players"),
        (lambda: golfcli.score(7), "a layout cannot be this int"),
        (lambda: golfcli.score_hole(7), "entries cannot be this int"),
        (lambda: golfcli.load_rules(house=[5]), "house cannot be this list"),
        (lambda: golfcli.load_rules(values={"K": None}), "cannot be this NoneType"),
        (lambda: golfcli.load_rules(values={"K": 1.0}), "cannot be this float"),
        (lambda: golfcli.load_rules(values={"K": 10**7}), "cannot be this int"),
        (lambda: golfcli.load_rules(values={1.5: 1}), "a name and a whole number"),
    ],
)
def test_a_fix_is_worded_for_a_program(call, says):
    with pytest.raises(golfcli.GolfError) as refusal:
        call()
    assert says in refusal.value.message + refusal.value.hint


def test_a_setting_may_be_none_or_text_and_false_turns_it_off():
    house = {"jokers": None, "rows": False}
    rules = golfcli.load_rules(house=house, values={"K": "1", "Q": 1_000_000})
    assert golfcli.score("9 9 9 / joker K Q", rules).total == 27 - 2 + 1 + 1_000_000
    assert golfcli.load_rules(house=None, values=None).name == "six"


def test_a_holes_layouts_are_given_back():
    hole = golfcli.score_hole(["7 K 2 7 Q 5", 9], order="rows")
    assert [player.layout for player in hole.players] == ["7 K 2 / 7 Q 5", None]


@pytest.mark.parametrize("more", [{"draw": 3, "against": "9 9 ? / 9 4 3"}, {"discard": 3}])
def test_odds_are_those_of_the_command(golf, more):
    found = golfcli.odds("7 K 2 7 Q ?", order="rows", players=5, **more)
    flags = [f"--{flag}={value}" for flag, value in more.items()]
    printed = golf.ok("odds", "7 K 2 / 7 Q ?", "--decks", 2, *flags, "--json").json
    assert (found.lowest, found.highest, found.decks) == (8, 18, 2)
    returned = json.loads(json.dumps(asdict(found)))
    returned["distribution"] = [chance._asdict() for chance in found.distribution]
    shared = returned.keys() & printed.keys()
    assert {key: returned[key] for key in shared} == {key: printed[key] for key in shared}


def test_no_result_can_be_changed():
    found = golfcli.odds("7 K 2 / 7 Q ?", draw=3, against=9)
    choice = golfcli.odds("7 K 2 / 7 Q ?", discard=3).choice
    hole = golfcli.score_hole([1, 2])
    parts = [found, found.moves[0], found.against, choice, hole, hole.players[0]]
    for result in (*parts, golfcli.score(THIRTEEN), golfcli.load_rules()):
        with pytest.raises(FrozenInstanceError):
            result.total = 0
