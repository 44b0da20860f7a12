"""The yardstick: what a few minutes' scripting gives. Six cards, fixed rules, and no checks."""

import sys

WORTH = {str(number): number for number in range(3, 11)} | {
    "A": 1,
    "2": -2,
    "J": 10,
    "Q": 10,
    "K": 0,
}


def print_totals() -> None:
    for line in sys.stdin:
        hand = [word.rstrip("CDHS") for word in line.split()]
        points = 0
        for upper in (0, 2, 4):
            if hand[upper] != hand[upper + 1]:
                points += WORTH[hand[upper]] + WORTH[hand[upper + 1]]
        print(points)


if __name__ == "__main__":
    print_totals()
