"""Seeded random rulesets and layouts, as plain data, for comparing with tests/reference.py."""

from pathlib import Path

import tomli_w

import golfcli

RANKS = ["A", "2", "7", "J", "Q", "K"]
OWN_CARDS = ["-5", "0", "3", "12", "X"]
WHO_IS_PICKED = ["everyone", "ender", "lowest", "highest", "tied", "at-or-below-ender"]
WHO_IS_PICKED += [f"{how}-ender" for how in ("lowest", "tied", "beaten", "safe", "failed")]


def some(random, chance=0.3, **keys):
    """Each key by chance, under its TOML name."""
    return {k.replace("_", "-"): v for k, v in keys.items() if random.random() < chance}


def random_match(random, height, width):
    shapes = ["anywhere", *["column"] * 3 * (height > 1), *["row"] * (width > 1)]
    shapes += ["adjacent"] * (height * width <= 9)
    shapes += ["diagonal"] * 2 * (height == width) + ["block"] * (min(height, width) > 1)
    match = {"shape": random.choice(shapes)}
    if match["shape"] == "anywhere":
        match |= some(random, 0.6, size=random.randint(2, min(4, height * width)))
    if (length := {"column": height, "row": width, "diagonal": height}.get(match["shape"], 0)) == 3:
        match |= some(random, 0.2 * (height * width <= 9), size=length - 1)
    match |= some(random, **{random.choice(["only", "except"]): random.sample(RANKS, 3)})
    return match | some(random, earns=random.randint(-30, 9), priority=random.randint(98, 101))


def random_bonus(random, matches):
    shape, only = random.choice(matches)["shape"], random.sample(RANKS, 4)
    keys = some(random, 0.5, shape=shape, only=only, in_place=True, matches=random.randint(1, 3))
    return keys | {"earns": random.randint(-20, 5)}


def random_step(random):
    action = random.choice(["set", "cap", "add", "subtract", "multiply"])
    amount = 2 if action == "multiply" else random.choice([0, 1, 3, -2, "lowest", "highest"])
    keys = some(random, 0.2, score=random.randint(0, 3), per_player=True, never_negative=True)
    return keys | {"who": random.choice(WHO_IS_PICKED), action: amount}


def random_rules(random, sizes=((1, 4), (2, 2), (2, 3), (2, 5), (3, 2), (3, 3), (3, 4), (4, 4))):
    height, width = random.choice(sizes)
    values = {"A": 1, "J": 10, "Q": 10, "K": 0}
    for card in random.sample([*RANKS, "QS", "red-K", "7H", "black-Q", "joker"], 3):
        values[card] = random.randint(-6, 13)
    matches = [random_match(random, height, width) for _ in range(random.randint(0, 3))]
    scoring = some(random, 0.4, share_cards=False, negatives_keep_value=True)
    scoring |= some(random, 0.25, keep_value=random.sample(RANKS, 2))
    if height * width <= 9 and len(matches) < 3:  # which keeps the search of the reference short
        scoring |= some(random, 0.35, wild=random.sample(["JH", "red-J", "Q", "joker", "2"], 2))
        scoring |= some(random, 0.2, best_matches=True)
    bonuses = {
        f"b{n}": random_bonus(random, matches)
        for n in range(2)
        if matches and random.random() < 0.25
    }
    if any(match["shape"] == "column" and "size" not in match for match in matches):
        steps = [random.randint(-15, 3) for _ in range(random.randint(1, 3))]
        scoring |= some(random, 0.5, column_bonus=steps)
    return {
        "layout": {"rows": height, "columns": width} | some(random, 0.15, empty_spots=True),
        "bonus": bonuses,
        "values": values,
        "match": {f"m{n}": match for n, match in enumerate(matches)},
        "scoring": scoring,
    }


def random_layout(random, rules):
    """Rows of cards from so few ranks that matches are common."""
    ranks = random.sample(RANKS, random.randint(1, 3))
    cards = [rank + suit for rank in ranks + ranks[:1] for suit in "CDHS"]
    cards += ["joker"] * random.choice([0, 3]) * ("joker" in rules["values"])
    grid = rules["layout"]
    cards += ["-"] * 4 * ("empty-spots" in grid)
    return [random.choices(cards, k=grid["columns"]) for _ in range(grid["rows"])]


def random_deck_rules(random):
    """Rules with a deck of their own, in which a layout can easily hold too many of a card."""
    height, width = random.choice([(2, 2), (2, 3), (3, 2)])
    cards = {name: random.choice([1, 2, 9, "not published"]) for name in OWN_CARDS}
    deck = {"cards": cards} | some(random, 0.3, decks=2, at_least=3, extra_deck_at=[3, 9])
    grid = {"rows": height, "columns": width} | some(random, 0.3, removable_columns=True)
    match = {"shape": "column"} | some(random, earns=-3)
    if random.random() < 0.25:
        grid, match = {"loose-hand": 4}, {"shape": "anywhere"}
    return {
        "players": {"max": random.choice([2, 4])},
        "deck": deck,
        "layout": grid,
        "values": {"X": random.randint(-6, 13)},
        "match": {"m": match},
    }


def random_own_layout(random, rules):
    grid = rules["layout"]
    width = grid.get("columns", random.randint(1, 5))
    if "removable-columns" in grid:
        width = random.randint(1, width)
    return [random.choices(OWN_CARDS, k=width) for _ in range(grid.get("rows", 1))]


def random_card_hole_rules(random):
    """Rules for a hole that look at the cards of a loose hand, and not only at its total."""
    hand = {"cards": random.choices("A2", k=2), "scores": -7, "others-score": random.randint(1, 50)}
    hole = some(random, 0.7, empty_hand_wins=True, exact_hand={"lucky": hand})
    rules = random_table_rules(random)
    return rules | {"layout": {"loose-hand": 4}, "hole": rules["hole"] | hole}


def random_table_rules(random):
    """Rules for holes and games, where every small total is a possible hand."""
    penalty = some(random, 0.5, take_highest=True, multiply=random.randint(2, 3), add=5)
    hole = some(random, 0.4, ender_at_most_zero=True, lowest_scores_zero=True, failed_ender=penalty)
    hole |= some(random, 0.6, ender_tie=random.choice(["fails", "loses"]))
    hole |= some(random, 0.3, won_by="hand")
    hole["adjust"] = {f"step{n}": random_step(random) for n in range(random.randint(0, 3))}
    lengths = {"holes": random.randint(1, 5), "until-reaches": 9, "until-passes": 9}
    game = dict([random.choice([*lengths.items(), ("out-at", 6), ("lives", 2)])])
    if game.keys() & lengths.keys():
        game |= some(random, won_by="holes")
    reset = {"at": random.randint(2, 9), "to": 1} | some(random, 0.6, limit=random.randint(1, 2))
    return {
        "layout": {"rows": 2, "columns": 2},
        "values": {"A": 1, "J": 10, "Q": 10, "K": -2},
        "hole": hole,
        "game": game
        | some(random, 0.5, reset=reset, tie_break=random.choice(["last-hole", "play-on"])),
    }


def saved(rules):
    path = Path("random.toml")
    path.write_text(tomli_w.dumps(rules), encoding="utf-8")
    return path


def loaded(rules):
    return golfcli.load_rules(saved(rules))


def typed(rows):
    return " / ".join(map(" ".join, rows))
