"""Ways of scoring that tables write for themselves. Each total was counted by hand."""

import pytest

BEST = "scoring = { share-cards = false, best-matches = true }\n"
PAIR = 'match.pair = { shape = "anywhere" }\n'
THREE = 'match.three = { shape = "anywhere", size = 3 }\n'
WILD_THREES = """extends = "four"
values.3 = -1
match.two = { shape = "anywhere" }
match.three = { shape = "anywhere", size = 3, earns = -1 }
match.four = { shape = "anywhere", size = 4, earns = -5 }
scoring = { share-cards = false, best-matches = true, wild = ["3"] }
"""
PAIRS_IN_A_COLUMN = 'extends = "nine"\nmatch.column = { size = 2, earns = -5 }\n'


@pytest.mark.parametrize(
    ("rules", "layout", "total"),
    [
        (f'extends = "four"\n{PAIR}{THREE}{BEST}', "K 9 / 9 9", 0),
        (f'extends = "four"\n{THREE}{PAIR}{BEST}', "9 9 / 9 9", 0),
        (WILD_THREES, "J J 3 3", -5),
        (WILD_THREES, "J J 3 K", -1),
        (WILD_THREES, "K A 3 3", -2 + 1),
        (f'extends = "cactus"\n{PAIR}{THREE}{BEST}', "9 " * 13 + "4 4 4 5 5 6", 6),
        (PAIRS_IN_A_COLUMN, "9 K 3 / 9 A 4 / 9 5 6", 14),
        (PAIRS_IN_A_COLUMN + "bonus.two.earns = -10", "9 K 3 / 9 A 4 / 9 5 6", 14),
        (PAIRS_IN_A_COLUMN + "scoring.wild = ['Q']", "9 K 3 / Q A 4 / 9 5 6", 14),
        (PAIRS_IN_A_COLUMN + "scoring.wild = ['Q']", "9 K 3 / Q A 4 / 8 5 6", 9),
    ],
)
def test_totals(golf, save_ruleset, rules, layout, total):
    save_ruleset("own", rules)
    assert golf.total("-v", "own", layout) == total


@pytest.mark.parametrize(
    "matches",
    [
        'match.column.size = 5\nmatch.row = { shape = "row", size = 5 }',
        "match.column.size = 2",
        'match.near = { shape = "adjacent" }',
    ],
)
def test_too_large_a_search_is_refused_with_its_own_cause(golf, save_ruleset, matches):
    grid = "layout = { rows = 10, columns = 10 }"
    save_ruleset("own", f'extends = "six"\n{grid}\n{matches}\n{BEST}')
    said = golf.refused("score", "-v", "own", "9 " * 100)
    assert ("best-matches" in said, "wild" in said) == (True, False)


@pytest.mark.parametrize("key", ["scoring.wild", "match.column.only"])
def test_a_joker_with_no_value_gets_a_warning(golf, save_ruleset, key):
    save_ruleset("own", f'extends = "six"\n{key} = ["joker"]')
    assert f"{key}, but none is in play; joker needs a value" in golf.ok("check", "own").err
    page = golf.ok("rules", "own")
    assert ("needs a value" in page.err, "are wild" in page.out) == (True, False)
    assert golf.ok("rules", "own", "--house", "jokers").err == ""


def test_a_tables_own_sample_is_shown_as_written(golf, save_ruleset):
    save_ruleset("own", 'extends = "six"\nsample = "7 7 3 / 9 A 4"\nvalues.K = 5')
    page = golf.ok("rules", "own", "--section", "scoring").prose
    assert "7 7 3 9 A 4 7 + 9 7 + 1 3 + 4 16 8 7 Total 31" in page
