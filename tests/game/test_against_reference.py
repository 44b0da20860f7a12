"""Holes and games agree with rules that share no code with them."""

from random import Random

import pytest
from random_rules import loaded, random_card_hole_rules, random_table_rules, saved
from reference import game_result, hole_of_cards, hole_scores, hole_winners

import golfcli


def random_hole(random, names):
    return {name: random.randint(-2, 5) for name in names}, random.choice([*names, None])


def entries_of(hands):
    return [f"{name}: {hand}" for name, hand in hands.items()]


@pytest.mark.parametrize("seed", range(10))
def test_random_holes_and_games_under_random_rules(golf, seed):
    """The reference's answers go into a ruleset as examples, for golf check to confirm."""
    random = Random(seed)
    for _ in range(40):
        rules = random_table_rules(random)
        examples = []
        for _ in range(8):
            names = "ABCD"[: random.randint(2, 4)]
            hands, ender = random_hole(random, names)
            scores = hole_scores(hands, ender, rules)
            hole = {"entries": entries_of(hands), "ender": ender or "none"}
            winners = hole_winners(hands, ender, rules)
            examples.append(hole | {"scores": list(scores.values()), "winners": winners})

            holes, winners = [], []
            while len(holes) < 7 and not winners:
                holes.append(random_hole(random, names))
                totals, winners, names = game_result(holes, rules)
            game = {
                "holes": [entries_of(hands) for hands, _ in holes],
                "enders": [ender or "none" for _, ender in holes],
            }
            examples.append(game | {"totals": list(totals.values()), "winners": winners})
        checked = golf("check", saved(rules | {"examples": examples}))
        assert checked.lines[-1] == "16 examples checked, 0 wrong", (rules, checked)


def test_random_holes_that_particular_cards_may_decide():
    random = Random(0)
    for _ in range(80):
        rules = random_card_hole_rules(random)
        ruleset = loaded(rules)
        for _ in range(10):
            cards = {name: random.choices("AA2K", k=random.choice([0, 2, 2, 3])) for name in "BCD"}
            ender = random.choice([*cards, None])
            entries = {name: " ".join(hand) or "none" for name, hand in cards.items()}
            found = golfcli.score_hole(entries, ruleset, ender=ender or "none")
            right = hole_of_cards(cards, ender, rules)
            assert (found.scores, list(found.winners)) == right, (rules, cards, ender)
