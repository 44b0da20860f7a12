"""Time calls to the library, and print the best microseconds of each as JSON."""

import json
import sys
import tempfile
import timeit
from pathlib import Path

from baseline import WORTH

import golfcli

CALLS = 20_000
TEXT, CARDS = "7H 7S KD QC 2H 5S", [7, 7, "K", "Q", 2, 5]


def bare(line: str) -> int:
    """The baseline script's work for one line."""
    hand = [word.rstrip("CDHS") for word in line.split()]
    points = 0
    for upper in (0, 2, 4):
        if hand[upper] != hand[upper + 1]:
            points += WORTH[hand[upper]] + WORTH[hand[upper + 1]]
    return points


def main(rounds: int, own: Path) -> None:
    own.write_text("extends = 'six'")
    six, pablo, path = golfcli.load_rules("six"), golfcli.load_rules("pablo"), str(own)
    calls = {
        "bare": lambda: bare(TEXT),
        "text": lambda: golfcli.score(TEXT).total,
        "list": lambda: golfcli.score(CARDS).total,
        "loaded": lambda: golfcli.score(TEXT, six).total,
        "named": lambda: golfcli.score(TEXT, "six").total,
        "own file": lambda: golfcli.score(TEXT, path).total,
        "pablo loaded": lambda: golfcli.score("A 2 K 8", pablo).total,
        "pablo named": lambda: golfcli.score("A 2 K 8", "pablo").total,
    }
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(rounds):
        for name, call in calls.items():
            times[name].append(timeit.timeit(call, number=CALLS) / CALLS * 1e6)
    print(json.dumps({name: min(taken) for name, taken in times.items()}))


with tempfile.TemporaryDirectory() as folder:
    main(int(sys.argv[1]), Path(folder) / "own.toml")
