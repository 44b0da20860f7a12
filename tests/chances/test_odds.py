import tomllib
from collections import Counter
from itertools import chain, permutations
from pathlib import Path
from random import Random

import pytest
from random_rules import loaded, random_layout, random_rules, random_table_rules, typed
from reference import hole_scores, layout_total
from support import DATA, VARIANTS

import golfcli
from golfcli.chances import methods
from golfcli.chances.deals import Spread

KNOWN = tomllib.loads((DATA / "odds.toml").read_text(encoding="utf-8"))
DECK = [rank + suit for rank in [*"A23456789", "10", *"JQK"] for suit in "CDHS"]


def odds_of(golf, *arguments):
    return golf.ok("odds", *arguments, "--json").json


@pytest.mark.parametrize("case", KNOWN["totals"], ids=lambda case: case["args"][0])
def test_known_totals(golf, case):
    found = odds_of(golf, *case["args"])
    expected = {key: value for key, value in case.items() if key != "args"}
    assert {key: found[key] for key in expected} == pytest.approx(expected, abs=1e-6)
    assert (found["exact"], sum(row["chance"] for row in found["distribution"])) == (
        True,
        pytest.approx(1),
    )


@pytest.mark.parametrize("case", KNOWN["moves"])
def test_known_moves(golf, case):
    moves = {move["spot"]: move["expected"] for move in odds_of(golf, *case["args"])["moves"]}
    assert moves == pytest.approx(case["expected"], abs=1e-6)
    assert list(moves.values()) == sorted(moves.values())


@pytest.mark.parametrize("case", KNOWN["against"])
def test_known_contests(golf, case):
    found = odds_of(golf, *case["args"])["against"]
    assert {key: found[key] for key in case["expected"]} == pytest.approx(
        case["expected"], abs=1e-6
    )
    assert found["exact"]


def brute_force(rows, left, rules):
    """Every way to deal the cards that are left into the hidden spots."""
    totals = Counter()
    for dealt in permutations(left, sum(row.count("?") for row in rows)):
        cards = iter(dealt)
        totals[
            layout_total([[next(cards) if c == "?" else c for c in row] for row in rows], rules)
        ] += 1
    return {total: ways / totals.total() for total, ways in totals.items()}


@pytest.mark.parametrize("seed", range(8))
def test_random_rules_against_brute_force(seed):
    """All but a few cards are seen, so that even three hidden ones can be dealt every way."""
    random = Random(seed)
    for _ in range(12):
        rules = random_rules(random, sizes=[(1, 4), (2, 2), (2, 3), (3, 3)])
        rules["deck"] = {"decks": 9}
        deck = Counter((DECK + ["joker"] * 2 * ("joker" in rules["values"])) * 9)
        rows, [left, *others] = random_layout(random, rules), random_layout(random, rules)
        for _ in range(3):
            random.choice(rows)[random.randrange(len(rows[0]))] = "?"
        shown = [card for row in rows for card in row]
        pool = [card for card in [*left, *chain(*others)] if card != "-"][:3]
        pool += [card for card in shown if card not in "?-"][:2]
        pool += ["JH", "QS", random.choice(DECK)]
        seen = list((deck - Counter([*shown, *pool, "7C"])).elements())
        found = golfcli.odds(typed(rows), loaded(rules), seen=seen, draw="7C")
        assert found.exact
        assert dict(found.distribution) == pytest.approx(brute_force(rows, pool, rules)), (
            rules,
            rows,
        )
        for move in (move for move in found.moves if move.spot == "r1c2"):
            rows[0][1] = "7C"
            mean = sum(total * chance for total, chance in brute_force(rows, pool, rules).items())
            assert move.expected == pytest.approx(mean), (rules, rows)


@pytest.mark.parametrize("case", KNOWN["choices"])
def test_known_choices(golf, case):
    found = odds_of(golf, *case["args"])["choice"]
    expected = case["expected"] | {"exact": True, "margin": None}
    assert {key: found[key] for key in expected} == pytest.approx(expected, abs=1e-6)


def mean_by_brute_force(rows, left, rules):
    return sum(total * chance for total, chance in brute_force(rows, left, rules).items())


def with_card_in_each_spot(rows, card):
    for r, row in enumerate(rows):
        for c in (c for c in range(len(row)) if row[c] != "-"):
            yield [*rows[:r], [*row[:c], card, *row[c + 1 :]], *rows[r + 1 :]]


def small_position(random, rules, hidden, pool_size):
    """A layout, the few cards that are unseen, and all the others apart from a 7C."""
    rules["deck"] = {"decks": 9}
    deck = Counter((DECK + ["joker"] * 2 * ("joker" in rules["values"])) * 9)
    rows = random_layout(random, rules)
    cards = [card for row in rows for card in row if card != "-"] or ["QS"]
    for spot in random.sample(range(len(rows) * len(rows[0])), hidden):
        rows[spot // len(rows[0])][spot % len(rows[0])] = "?"
    pool = random.choices([*cards, "7H", "QS"], k=pool_size)
    seen = list((deck - Counter([*chain(*rows), *pool, "7C"])).elements())
    return rows, pool, seen


@pytest.mark.parametrize("seed", range(4))
def test_the_choice_against_brute_force(seed):
    random = Random(seed)
    for _ in range(8):
        rules = random_rules(random, sizes=[(1, 4), (2, 2), (2, 3)])
        rows, pool, seen = small_position(random, rules, hidden=2, pool_size=4)
        found = golfcli.odds(typed(rows), loaded(rules), seen=seen, discard="7C").choice
        takes = [
            mean_by_brute_force(new, pool, rules) for new in with_card_in_each_spot(rows, "7C")
        ]
        draws = []
        for place, card in enumerate(pool):
            left, uses = pool[:place] + pool[place + 1 :], with_card_in_each_spot(rows, card)
            draws.append(min(mean_by_brute_force(new, left, rules) for new in [rows, *uses]))
        right = (min(takes), sum(draws) / len(draws))
        assert (found.take, found.draw) == pytest.approx(right), (rules, rows)


def contest_by_brute_force(rows, rival, total, pool, rules):
    """Going out with these rows, against one layout and one total."""
    sums, deals = Counter(), 0
    for dealt in permutations(pool, sum(row.count("?") for row in rows + rival)):
        cards = iter(dealt)
        mine, theirs = (
            layout_total([[next(cards) if c == "?" else c for c in row] for row in hand], rules)
            for hand in (rows, rival)
        )
        least = min(theirs, total)
        sums["lowest" if mine < least else "tied" if mine == least else "beaten"] += 1
        sums["score_as_ender"] += hole_scores({"a": mine, "b": theirs, "c": total}, "a", rules)["a"]
        deals += 1
    return {key: sums[key] / deals for key in ("lowest", "tied", "beaten", "score_as_ender")}


@pytest.mark.parametrize("seed", range(4))
def test_the_ways_out_against_brute_force(seed):
    random = Random(seed)
    for _ in range(10):
        rules = random_rules(random, sizes=[(2, 2), (2, 3)])
        flips = random.choice(["always", "never"])
        rules["hole"] = random_table_rules(random)["hole"]
        rules["play"] = {"ends": "all-up", "flip-on-discard": flips}
        rows, pool, seen = small_position(random, rules, hidden=1, pool_size=5)
        rival = [[random.choice(["?", "3C"]), "4C", "5C"][: len(row)] for row in rows]
        seen = list((Counter(seen) - Counter(chain(*rival))).elements())
        total = layout_total([[c.replace("?", pool[0]) for c in row] for row in rows], rules)
        found = golfcli.odds(
            typed(rows), loaded(rules), seen=seen, draw="7C", against=[typed(rival), total]
        )
        moves = list(found.moves)
        assert moves == sorted(moves, key=lambda move: move.expected)
        assert sum(move.goes_out for move in moves) == (2 if flips == "always" else 1)
        for move in moves:
            assert (move.against is not None) == move.goes_out
            if move.goes_out:
                card = "?" if move.spot == "discard" else "7C"
                after = [[c.replace("?", card) for c in row] for row in rows]
                right = contest_by_brute_force(after, rival, total, pool, rules)
                found = {key: getattr(move.against, key) for key in right}
                assert (found, move.against.exact) == (pytest.approx(right), True), (rules, rows)


def test_the_best_way_out_counts_the_penalty(golf):
    question = ["7 K 2 / 7 Q ?", "--draw", 3, "--against", 9, "--house", "knock-double"]
    assert (
        "out: spot 6, for the hidden card (lowest 0%, expected score 22.0)"
        in golf.ok("odds", *question).prose
    )
    found = odds_of(golf, *question)
    [way_out] = [move["against"] for move in found["moves"] if move["against"]]
    assert (way_out.keys(), way_out["score_as_ender"]) == (found["against"].keys(), 22)


@pytest.mark.parametrize("shape", ["column", "anywhere"])
def test_interchangeable_spots_against_brute_force(shape):
    random = Random(shape)
    for _ in range(15):
        rules = random_rules(random, sizes=[(2, 3), (3, 2)])
        rules["match"] = {"m": {"shape": shape, "earns": -1}}
        rules["scoring"] = {"column-bonus": [-7, -2]} if shape == "column" else {}
        rules["bonus"] = {"b": {"earns": -3}}
        rows, pool, seen = small_position(random, rules, random.randint(4, 5), pool_size=6)
        found = golfcli.odds(typed(rows), loaded(rules), seen=seen, draw="7C")
        assert dict(found.distribution) == pytest.approx(brute_force(rows, pool, rules))
        [kept] = [move.expected for move in found.moves if move.spot == "discard"]
        assert kept == pytest.approx(found.expected)


@pytest.mark.parametrize("variant", sorted(set(VARIANTS) - {"schnitzel"}))
def test_twelve_hidden_cards_stay_exact_in_every_variant(golf, variant):
    grid = golf.ok("rules", variant, "--json").json["ruleset"]["layout"]
    layout = "? " * (grid["rows"] * grid["columns"] if "rows" in grid else 12)
    found = odds_of(golf, layout, "-v", variant, "--discard", "5")
    assert (found["exact"], found["choice"]["exact"]) == (True, True)


@pytest.mark.parametrize(
    ("discard", "says"),
    [("7", "Taking the 7 is lower, by 10.2."), ("6", "blind is lower, by 3.1.")],
)
def test_the_choice_in_a_sentence(golf, discard, says):
    shown = golf.ok("odds", "9 K ? / 7 ? 5", "--discard", discard).prose
    assert (says in shown, "one turn ahead" in shown) == (True, True)


def test_work_that_is_too_large_is_sampled_or_refused(golf, save_ruleset, monkeypatch):
    monkeypatch.setattr(methods, "MOST_STEPS", 200_000)
    scoring = 'scoring = { wild = ["2"], share-cards = false }'
    save_ruleset("own", f'extends = "ten"\nmatch.pair = {{ shape = "adjacent" }}\n{scoring}')
    question = ["2 7 2 ? ? / 9 2 5 ? ?", "-v", "own"]
    found = odds_of(golf, *question)
    assert (found["exact"], 0 < found["margin"] < 3) == (False, True)
    assert "so many ways" in golf.refused("odds", *question, "--discard", "7")


def test_skyjos_opening_is_exact_and_its_mean_agrees_with_its_spread(golf):
    found = odds_of(golf, "-v", "skyjo", "5 _ _ _ / _ 7 _ _ / _ _ _ _", "--draw", "0")
    [discard] = [move for move in found["moves"] if move["spot"] == "discard"]
    assert (found["exact"], found["expected"]) == (True, pytest.approx(discard["expected"]))
    assert sum(row["chance"] for row in found["distribution"]) == pytest.approx(1)


def test_a_sample_says_so_and_is_seeded(golf):
    question = ["7 K ? / 7 ? 5", "--against", "4 ? ? / 4 ? ?"]
    against = odds_of(golf, *question)["against"]
    assert (against["exact"], 0 < against["margin"] < 0.01) == (False, True)
    assert against["lowest"] + against["tied"] + against["beaten"] == pytest.approx(1)
    assert odds_of(golf, *question)["against"] == against
    assert "95% margin" in golf.ok("odds", *question).prose


def test_a_sample_lands_near_the_exact_answer(golf, save_ruleset):
    """A wild card that the deck does not hold changes nothing but the method."""
    save_ruleset("slow", "extends = 'six'\nscoring.wild = ['joker']")
    sampled = odds_of(golf, "? ? ? ? ? ?", "-v", "slow")
    assert not sampled["exact"]
    assert abs(sampled["expected"] - 6 * 71 / 13 * 48 / 51) < 2 * sampled["margin"] < 0.6


def test_kamikaze_counts_in_a_contest(golf):
    against = odds_of(golf, "12 12 13 ?", "-v", "cabo", "--against", "3")["against"]
    assert against["lowest"] == pytest.approx(1 / 49)
    assert against["score_as_ender"] == pytest.approx((48 * 47 + 338 - 50) / 49)


@pytest.mark.parametrize(
    ("options", "decks"),
    [([], 1), (["--players", 5], 2), (["--decks", 3], 3), (["--against", 9] * 4, 2)],
)
def test_the_decks_follow_the_table(golf, options, decks):
    found = odds_of(golf, "7 7 K Q 2 ?", *options)
    assert found["distribution"][0] == {
        "total": 8,
        "chance": pytest.approx((4 * decks - 1) / (52 * decks - 5)),
    }


def test_moves_mark_going_out_and_skip_empty_spots(golf):
    moves = odds_of(golf, "- K 2 / - Q ?", "--house", "remove-lines", "--draw", "2")["moves"]
    assert {move["spot"]: move["goes_out"] for move in moves} == {
        **dict.fromkeys(["r1c2", "r2c2", "r1c3", "discard"], False),
        "r2c3": True,
    }
    loose = odds_of(golf, "1 ?", "-v", "cabo", "--draw", "0")["moves"]
    assert (loose[0]["spot"], loose[0]["goes_out"]) == ("r1c2", False)


@pytest.mark.parametrize("width", [80, 40])
def test_text(golf, snapshot, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    alone = golf.ok("odds", "9 K ? / 7 ?? 5", "--house", "extra-turn").out
    drawn = golf.ok("odds", "9 K 2 / 7 ? 5", "--draw", "7", "--against", "25").out
    assert alone + drawn == snapshot


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["7 7 7 7 ? ?", "--seen", "7"], "7 appears 5 times"),
        (["7H ? ? ? ? ?", "--against", "7H ? ? ? ? ?"], "7H appears 2 times"),
        (["1 ?", "-v", "schnitzel"], "not published"),
        (["7 7 K Q 2 ?", "--discard", "7", "--against", "9"], "one at a time"),
        (["7 7 K Q 2 ?", "--discard", "7", "--draw", "9"], "one at a time"),
        (["7 7 K Q 2 ?", "--discard", "?"], "must be known"),
        (["none", "-v", "cabo", "--discard", "7"], "no card for the discard"),
        (["7 7 K Q 2 ?", "--draw", "7 8"], "just one"),
        (["7 7 K Q 2 ?", "--players", "3", "--decks", "1"], "one or the other"),
        (["? " * 31, "-v", "cambio"], "at most 30"),
        (["? " * 30, "-v", "cabo", "--against", "? " * 30], "only 52 are unseen"),
    ],
)
def test_refusals(golf, arguments, says):
    assert says in golf.refused("odds", *arguments)


def test_score_points_to_odds(golf):
    assert "golf odds" in golf.refused("score", "7 7 K Q 2 _")


def test_the_margin_is_that_of_95_in_100():
    # Fifty 0s and fifty 10s: the variance is 2500 / 99, and the mean's is a hundredth of that.
    assert Spread({0: 50, 10: 50}, exact=False).margin == pytest.approx(0.98494, abs=1e-5)


@pytest.mark.parametrize(
    ("variant", "layout", "goes_out"),
    [("eight", "7 K 2 3 / 7 Q 4 ?", False), ("skyjo", "1 2 ?", True)],
    ids=["flip unless last", "always flip"],
)
def test_throwing_a_card_away_takes_you_out_only_if_the_last_must_flip(
    golf, variant, layout, goes_out
):
    moves = odds_of(golf, layout, "-v", variant, "--draw", "5")["moves"]
    assert [move["goes_out"] for move in moves if move["spot"] == "discard"] == [goes_out]


def test_an_empty_hand_decides_a_contest(golf):
    Path("t.toml").write_text("extends = 'cambio'\nhole.empty-hand-wins = true\nvalues.2 = -2")
    for mine, theirs, placing in (("2", "none", "beaten"), ("none", "2", "lowest")):
        question = [mine, "--against", theirs, "-v", "./t.toml"]
        assert odds_of(golf, *question)["against"][placing] == 1
