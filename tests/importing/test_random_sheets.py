"""Random games under known and invented headings: the right scores, or a refusal."""

import json
from itertools import accumulate
from pathlib import Path
from random import Random

PLAYERS = ["Ann", "Bob", "Cy", "José", "Jack", "Mary Jo", "Max"]
HOLE_HEADINGS = ["Hole", "Round", "Rd", "#", "Kierros", "Omgang", ""]
NAME_HEADINGS = ["Player", "Name", "Golfer", "Pelaaja", "Spelare", ""]
SCORE_HEADINGS = ["Score", "Points", "Pisteet"]
WORKED_OUT = ["Total", "Round total", "Low", "Diff", "Pot", "Yhteensä"]


def worked_out(random, scores):
    """A figure for each hole that a sheet might derive from the players' scores."""
    holes = list(zip(*scores.values(), strict=True))
    return random.choice(
        [
            [sum(hole) for hole in holes],
            [min(hole) for hole in holes],
            [hole[0] - hole[1] for hole in holes],
            list(accumulate(hole[0] for hole in holes)),
        ]
    )


def shuffled_columns(random, table):
    order = random.sample(range(len(table[0])), len(table[0]))
    return [[row[column] for column in order] for row in table]


def random_table(random, scores):
    hole, name = random.choice(HOLE_HEADINGS), random.choice(NAME_HEADINGS)
    numbers = range(1, len(scores[next(iter(scores))]) + 1)
    shape = random.choice(["a hole a row", "a player a row", "a score a row"])
    if shape == "a score a row":
        rows = [[n, player, scores[player][n - 1]] for n in numbers for player in scores]
        random.shuffle(rows)
        return shuffled_columns(random, [[hole, name, random.choice(SCORE_HEADINGS)], *rows])
    series = list(scores.items())
    if random.random() < 0.5:
        series.append((random.choice(WORKED_OUT), worked_out(random, scores)))
    random.shuffle(series)
    if shape == "a player a row":
        header = [name, *(f"{hole} {n}".strip() for n in numbers)]
        return [header, *([label, *figures] for label, figures in series)]
    header = [hole, *(label for label, _ in series)]
    return [header, *([n, *(figures[n - 1] for _, figures in series)] for n in numbers)]


def test_the_right_scores_or_a_refusal(golf):
    random, read = Random(18), 0
    for _ in range(300):
        holes = random.randint(3, 5)
        players = random.sample(PLAYERS, random.randint(2, 4))
        scores = {player: [random.randint(-4, 30) for _ in range(holes)] for player in players}
        mark = random.choice([",", ";", "\t"])
        sheet = "".join(mark.join(map(str, row)) + "\n" for row in random_table(random, scores))
        Path("card.csv").write_text(sheet, encoding="utf-8")
        ran = golf("game", "import", "card.csv", "--dry-run", "--json")
        if ran.status:
            assert (ran.status, ran.out) == (2, "")
        else:
            assert {p["name"]: p["holes"] for p in json.loads(ran.out)["players"]} == scores, sheet
            read += 1
    assert read > 100  # so that refusing everything cannot pass


def test_a_piped_hole_goes_to_its_players_whatever_the_headings(golf):
    random = Random(19)
    golf.ok("game", "new", "Ann", "Jack", "José", "--holes", 100)
    for _ in range(40):
        scores = {player: random.randint(2, 30) for player in ("Ann", "Jack", "José")}
        header = [
            "Round",
            random.choice(["Player", "Name", "Golfer"]),
            random.choice(["Score", "Points"]),
        ]
        rows = [[1, player, scores[player]] for player in random.sample(list(scores), 3)]
        table = "".join(
            ",".join(map(str, r)) + "\n" for r in shuffled_columns(random, [header, *rows])
        )
        added = golf.ok("game", "add", "--json", stdin=table).json["players"]
        assert {player["name"]: player["holes"][-1] for player in added} == scores, table
