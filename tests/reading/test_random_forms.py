"""Known hands in random forms, headings and extra columns: right, or refused."""

import csv
import io
import json
import re
from random import Random

import pytest
from reference import layout_total

STANDARD = {"A": 1, "2": -2, "J": 10, "Q": 10, "K": 0}
COLUMNS = {"match": {"column": {"shape": "column"}}}
NUMBERS = [str(n) for n in range(1, 13)]
# Each variant's cards, the heights and widths of its hands, and its rules.
VARIANTS = {
    "six": ([*"A2379JQK"], [(2, 3)], {"values": STANDARD, **COLUMNS}),
    "nine": ([*"29K"], [(3, 3)], {"values": STANDARD, **COLUMNS}),
    "cabo": (NUMBERS, [(1, 2), (1, 3), (1, 4)], {"values": {}}),
    "cambio": ([*"A2379JQ"], [(1, 3), (1, 4)], {"values": STANDARD | {"2": 2}}),
    "skyjo": (NUMBERS[:5], [(3, 4), (3, 3)], {"values": {}, **COLUMNS}),
}
EXTRAS = ["Total", "Result", "Score", "Round", "Hole", "Mood", "Age", "Hand no", "Table", "Bet", ""]
WORDS = ["north", "east", "south", "west", "up", "down", "in", "out", "near", "x", "y", "z"]


def card_cells(random, rows):
    """A function from a hand of this size to its cells, by heading."""
    one = random.choice(["layout", "Cards", "Final hand", "HAND", "Blatt"])
    series = random.choice(["Card {}", "c{}", "card_{}", "Slot {}", "Feld {}"])
    spot = random.choice(
        ["r{}c{}", "Row {} Col {}", "row{}_column{}", "p{}{}", "Rivi {} Sarake {}"]
    )

    def flat(hand):
        return [card for column in zip(*hand, strict=True) for card in column]

    forms = [
        lambda hand: {one: " ".join(flat(hand))},
        lambda hand: {one: " / ".join(map(" ".join, hand))},
        lambda hand: {series.format(n): card for n, card in enumerate(flat(hand), 1)},
        lambda hand: dict(zip(WORDS, flat(hand), strict=False)),
        lambda hand: {f"Row {n}": " ".join(row) for n, row in enumerate(hand, 1)},
        lambda hand: {f"Col {n}": " ".join(c) for n, c in enumerate(zip(*hand, strict=True), 1)},
        lambda hand: {
            spot.format(r, c): card
            for r, row in enumerate(hand, 1)
            for c, card in enumerate(row, 1)
        },
    ]
    return random.choice(forms)


def random_file(random, hands):
    cells = card_cells(random, hands[0])
    headings = list(cells(hands[0]))
    says_where = all(re.search(r"\d", heading) for heading in headings)
    if says_where and re.match(r"(?i)card|slot|c\d|r\d|row|col", headings[0]):
        random.shuffle(headings)
    extras = random.sample(EXTRAS, random.randint(0, 2))
    name = random.sample(["Name", "Player", "who"], random.randint(0, 1))
    before = random.randint(0, len(extras))
    records = [
        {heading: str(random.randint(2, 9)) for heading in extras[:before]}
        | {heading: random.choice(["Ann", "Jack", "Zoë B"]) for heading in name}
        | {heading: cells(hand)[heading] for heading in headings}
        | {heading: str(random.randint(2, 9)) for heading in extras[before:]}
        for hand in hands
    ]
    table = [list(records[0]), *(list(record.values()) for record in records)]
    kind = random.choice([",", ";", "\t", "markdown", "json"])
    if kind == "json":
        return "\n".join(map(json.dumps, records))
    title = random.choice(["", "Friday golf\n\n", "# a comment, here\n"])
    if kind == "markdown":
        table.insert(1, ["---"] * len(table[0]))
        return title + "".join(f"| {' | '.join(row)} |\n" for row in table)
    text = io.StringIO()
    csv.writer(text, delimiter=kind, quoting=random.choice([csv.QUOTE_ALL, 0])).writerows(table)
    return title + text.getvalue()


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_right_totals_or_a_refusal(golf, variant):
    cards, sizes, rules = VARIANTS[variant]
    random, read = Random(variant), 0
    for _ in range(200):
        height, width = random.choice(sizes)
        hands = [[random.choices(cards, k=width) for _ in range(height)] for _ in range(2)]
        content = random_file(random, hands)
        ran = golf("score", "-v", variant, "--decks", 9, stdin=content)
        right = [str(layout_total(hand, rules)) for hand in hands]
        assert ran.status == 2 or (ran.status, ran.lines) == (0, right), content
        read += ran.status == 0
    assert read > 50  # so that refusing everything cannot pass
