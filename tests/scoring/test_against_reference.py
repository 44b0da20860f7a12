"""The scorer, the fast path and the bounds agree with a scorer that shares no code with them."""

from itertools import chain
from random import Random

import pytest
from random_rules import loaded, random_layout, random_match, random_rules, saved, some, typed
from reference import layout_total

import golfcli
from golfcli.scoring import score, shortcuts
from golfcli.scoring.bounds import total_range


@pytest.mark.parametrize("seed", range(10))
def test_random_layouts_under_random_rules(seed):
    random = Random(seed)
    for _ in range(40):
        rules = random_rules(random)
        ruleset = loaded(rules)
        for _ in range(25):
            rows = random_layout(random, rules)
            result = golfcli.score(typed(rows), ruleset)
            assert result.total == layout_total(rows, rules), (rules, rows)
            assert sum(result.columns) + sum(n for _, n in result.bonuses) == result.total
            if shortcuts.keeps_to(shortcuts.BOUNDED, ruleset):  # as a new key need not
                least, most = total_range(ruleset)
                assert least <= result.total <= most, (rules, rows)


@pytest.mark.parametrize("seed", range(4))
def test_best_matches_is_the_lowest_of_every_way_in_any_order(seed):
    random = Random(seed)
    for _ in range(30):
        rules = random_rules(random, sizes=[(1, 4), (2, 2), (2, 3), (3, 2)])
        height, width = rules["layout"]["rows"], rules["layout"]["columns"]
        for size in random.sample([2, 3, 4], 2):
            earns = random.randint(-9, 3)
            rules["match"][f"of{size}"] = {"shape": "anywhere", "size": size, "earns": earns}
        rules["match"]["last"] = random_match(random, height, width)
        rules["scoring"] |= {"share-cards": False, "best-matches": True}
        rules["scoring"] |= some(random, 0.7, wild=random.sample(["JH", "red-Q", "2", "A"], 2))
        backwards = rules | {"match": dict(reversed(rules["match"].items()))}
        both = [loaded(rules), loaded(backwards)]
        for _ in range(10):
            rows = random_layout(random, rules)
            totals = [golfcli.score(typed(rows), ruleset).total for ruleset in both]
            assert totals == [layout_total(rows, rules)] * 2, (rules, rows)


@pytest.mark.parametrize("order", ["columns", "rows"])
def test_the_fast_path_agrees_or_stands_aside(golf, order):
    random = Random(order)
    for _ in range(120):
        rules = random_rules(random)
        layouts = [random_layout(random, rules) for _ in range(20)]
        groups = layouts if order == "rows" else [zip(*rows, strict=True) for rows in layouts]
        lines = "".join(" ".join(chain.from_iterable(group)) + "\n" for group in groups)
        piped = golf.ok("score", "-v", saved(rules), "--order", order, stdin=lines)
        assert piped.lines == [str(layout_total(rows, rules)) for rows in layouts], rules


@pytest.mark.parametrize("output", ["json", "csv"])
def test_the_fast_path_writes_just_what_the_slow_one_does(golf, output):
    """A space at the end of each line sends it the slow way."""
    random = Random(output)
    for _ in range(80):
        rules = random_rules(random)
        hands = [" ".join(chain(*random_layout(random, rules))) for _ in range(4)]
        lines = [f"{random.choice(['', 'Zoë 2: '])}{hand}" for hand in hands]
        order = random.choice(["rows", "columns"])
        command = ["score", "-v", saved(rules), "--format", output, "--order", order]
        fast, slow = (golf.ok(*command, stdin=end.join(lines) + end).out for end in ("\n", " \n"))
        assert fast == slow, rules


def test_best_matches_is_right_for_a_rule_that_ties_the_ranks_together(monkeypatch):
    """Here that is -50 for one block and one column, and no shortcut lists it."""
    itemised = score._itemised

    def with_the_rule(layout, worth, matches, rules):
        scored = itemised(layout, worth, matches, rules)
        earned = -50 * (sorted(len(match.spots) for match in matches) == [2, 4])
        return scored._replace(total=scored.total + earned)

    monkeypatch.setattr(score, "_itemised", with_the_rule)
    monkeypatch.setattr(shortcuts, "RANKS_SHARE_ONLY_WILDS", set())
    rules = loaded(
        {
            "extends": "six",
            "match": {"block": {"shape": "block", "earns": 5}},
            "scoring": {"share-cards": False, "best-matches": True},
        }
    )
    assert golfcli.score("7 7 9 / 7 7 9", rules).total == 5 - 50
