"""The quick paths refuse just what the full one does, and the random rules leave no key out."""

import json
from itertools import chain
from random import Random

import pytest
import random_rules as make
from reference import has_too_many, layout_total
from support import all_keys

import golfcli
from golfcli.rules.model import PLAY_KEYS
from golfcli.storage.schema import Table, keys_in_use

# These change the words on a page, or what the odds deal from, and never a score.
NO_SCORE = {"match.NAME.says", "bonus.NAME.says", "hole.adjust.NAME.role"}
NO_SCORE |= {"deck.nicknames.NAME", "deck.size", "deck.jokers", "players.min"}


def test_the_random_rules_set_every_key_that_scores():
    """A new key belongs in random_rules.py, and its effect in reference.py."""
    random, used = Random(0), set()
    makers = (make.random_rules, make.random_deck_rules, make.random_card_hole_rules)
    for maker in makers * 70:
        used |= set(keys_in_use(Table(PLAY_KEYS), make.loaded(maker(random)).toml))
    keys = {key for key, _ in all_keys(Table(PLAY_KEYS)) if not key.startswith(("play.", "power."))}
    assert keys - NO_SCORE - used == set()


def outcome(layout, ruleset):
    try:
        return golfcli.score(layout, ruleset).total
    except golfcli.GolfError as error:
        return error.message


def by_columns(rows):
    return list(chain(*zip(*rows, strict=True)))


def test_a_deck_of_its_own_limits_its_copies_on_every_path(golf):
    random = Random(0)
    for _ in range(60):
        rules = make.random_deck_rules(random)
        layouts = [make.random_own_layout(random, rules) for _ in range(12)]
        right = ["error" if has_too_many(r, rules) else layout_total(r, rules) for r in layouts]
        ruleset, flat = make.loaded(rules), list(map(by_columns, layouts))
        found = [outcome(cards, ruleset) for cards in flat]
        assert ["error" if "appears" in str(each) else each for each in found] == right, rules
        lines = "".join(" ".join(cards) + "\n" for cards in flat)
        assert golf("score", "-v", make.saved(rules), stdin=lines).lines == list(map(str, right))


def spoiled(random, cards):
    place = random.randrange(len(cards))
    slip = random.choice([[], ["7", "7"], ["joker"], ["?"], ["-"], ["K"], ["1"], ["QS"]])
    return [*cards[:place], *slip, *cards[place + 1 :]]


@pytest.mark.parametrize("output", ["total", "json", "csv"])
def test_a_slip_gets_the_same_answer_on_every_path(golf, output):
    """A label sends a layout the API's long way, and a space at its end the pipe's."""
    random = Random(output)
    for _ in range(25):
        rules = make.random_rules(random, sizes=[(2, 2), (2, 3), (3, 3)])
        rules |= {"match": {"m": {"shape": "column"}}, "scoring": {}, "bonus": {}}
        hands = [by_columns(make.random_layout(random, rules)) for _ in range(9)]
        lines = [" ".join(hands[0]), *(" ".join(spoiled(random, hand)) for hand in hands)]
        ruleset = make.loaded(rules)
        for line in lines:
            assert outcome(line, ruleset) == outcome(f"Ann: {line}", ruleset), rules
        command = ["score", "-v", make.saved(rules), "--format", output, "--order", "columns"]
        fast, slow = (golf(*command, stdin=end.join(lines) + end) for end in ("\n", " \n"))
        assert fast == slow, rules


def test_a_pipe_shows_the_bonus_that_one_kind_of_match_earns(golf, save_ruleset):
    kings = "match.kings = { shape = 'column', only = ['K'], earns = -5 }"
    save_ruleset("ours", f"extends = 'six'\nmatch.column.except = ['K']\n{kings}")
    ran = golf.ok("score", "-v", "ours", "--json", stdin="K K 3 3 4 5\n" * 2)
    for answer in map(json.loads, ran.lines):
        assert (answer["total"], answer["bonuses"][0]["points"]) == (4, -5)
    assert golfcli.score("K K 3 3 4 5", "ours").bonuses[0][1] == -5
