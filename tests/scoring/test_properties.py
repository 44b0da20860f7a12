import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import HOUSE_RULES, PUBLISHED, VARIANTS

from golfcli import GolfError, load_rules, score
from golfcli.rules.shapes import COLUMN
from golfcli.scoring import bounds
from golfcli.scoring import fast_path as memo
from golfcli.scoring.bounds import total_range
from golfcli.scoring.fast_path import columns_are_independent


def every_ruleset():
    for variant in VARIANTS + PUBLISHED:
        yield load_rules(variant)
        for changes in [*({"house": name} for name in HOUSE_RULES), {"values": "QS=13,red-K=-1"}]:
            with suppress(GolfError):  # it does not fit
                yield load_rules(variant, **changes)


RULESETS = list(every_ruleset())
GRIDS = [rules for rules in RULESETS if rules.grid.fixed and not rules.deck.own_cards]


@st.composite
def columns_for(draw, rules):
    """A layout's columns, from so few ranks that matches are common."""
    ranks = draw(
        st.lists(
            st.sampled_from(sorted({card.rank for card in rules.values})), min_size=1, max_size=4
        )
    )
    card = st.sampled_from([str(card) for card in rules.values if card.rank in ranks])
    return [[draw(card) for _ in range(rules.grid.rows)] for _ in range(rules.grid.columns)]


def dealt(rulesets):
    return st.sampled_from(rulesets).flatmap(
        lambda rules: st.tuples(st.just(rules), columns_for(rules))
    )


def joined(groups, between=" ", within=" "):
    return between.join(within.join(group) for group in groups)


@given(dealt(GRIDS))
def test_a_layout_scores_the_same_in_every_notation(deal):
    rules, columns = deal
    rows = [list(row) for row in zip(*columns, strict=True)]
    glyphs = str.maketrans("CDHS", "♣♦♡♤")
    texts = [
        joined(rows, " / "),
        joined(rows, "\n", "\t"),
        joined(columns, "|"),
        joined(columns, ";", ";"),
        joined(columns).lower().replace("10", "t"),
        joined(columns).translate(glyphs),
        json.dumps(rows),
        repr([card for column in columns for card in column]),
    ]
    expected = score(joined(columns), rules)
    assert expected.rows == tuple(map(tuple, rows))
    assert [score(text, rules) for text in texts] == [expected] * len(texts)
    assert score(joined(rows), rules, order="rows") == expected
    assert score(joined(columns, ", "), rules, order="columns") == expected


BY_COLUMNS = [r for r in GRIDS if r.matches and r.matches == tuple(r.matches_of(COLUMN))]


@given(dealt(BY_COLUMNS), st.data())
def test_where_only_columns_match_their_order_changes_nothing(deal, data):
    rules, columns = deal
    shuffled = [
        data.draw(st.permutations(column)) for column in data.draw(st.permutations(columns))
    ]
    assert score(joined(shuffled), rules).total == score(joined(columns), rules).total


@given(dealt(GRIDS))
def test_the_parts_add_up_to_a_total_that_an_entry_may_have(deal):
    rules, columns = deal
    result = score(joined(columns), rules)
    assert sum(result.columns) + sum(points for _, points in result.bonuses) == result.total
    least, most = total_range(rules)
    assert least <= result.total <= most


@given(st.sampled_from(RULESETS), st.sampled_from(["columns", "rows"]), st.data())
def test_piped_totals_agree_with_the_itemised_ones(golf, rules, order, data):
    variant = next((path for path in PUBLISHED if Path(path).stem == rules.name), rules.name)
    lines = [
        joined(columns)
        for columns in data.draw(st.lists(columns_for(rules), min_size=2, max_size=4))
    ]

    def itemised(line):
        try:
            return str(score(line, rules, order=order).total)
        except GolfError:  # more copies than its deck has
            return "error"

    changes = [f"--house={rule}" for rule in rules.house]
    changes += [f"--value={card}={value}" for card, value in rules.changed_values.items()]
    piped = golf("score", "-v", variant, "--order", order, *changes, stdin="\n".join(lines) + "\n")
    assert piped.lines == list(map(itemised, lines))


def test_the_fast_path_is_only_for_independent_columns():
    assert columns_are_independent(load_rules("nine", house="jokers"))
    assert not columns_are_independent(load_rules("nine", house="rows"))
    assert not columns_are_independent(load_rules("eight"))


@pytest.mark.parametrize("line", ["7 7 K Q 2", "7 7 K Q 2 ", "7 7 K Q 2 Z", "7 7\t K Q 2", ""])
def test_the_fast_path_passes_on_what_is_not_plain(golf, line):
    ran = golf("score", "--strict", stdin=f"7 7 K Q 2 5\n{line}\n7 7 K Q 2 K\n")
    assert ran.lines == ["13", "error", "8"]


def test_a_full_tree_starts_afresh(golf, monkeypatch):
    monkeypatch.setattr(memo, "_MOST_BRANCHES", 3)
    assert golf.ok("score", stdin="7 7 K Q 2 5\n7 7 K Q 2 K\n" * 2000).lines == ["13", "8"] * 2000


def test_a_shortcut_stands_aside_for_a_key_that_it_does_not_know(monkeypatch):
    for module, keys in [(memo, "WITHIN_A_COLUMN"), (bounds, "BOUNDED")]:
        monkeypatch.setattr(module, keys, getattr(module, keys) - {"scoring.negatives-keep-value"})
    rules = load_rules(house="negative-pairs-keep")
    assert (columns_are_independent(rules), total_range(rules)) == (False, None)
