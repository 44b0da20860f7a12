"""A club keeps its sheet, edits it at random, and imports it each time."""

from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest


class Club:
    """The test's own model of the sheet. A game is its date and its rows of scores."""

    def __init__(self, random, players, is_dated, holes):
        self.random, self.is_dated, self.holes = random, is_dated, holes
        self.players = ["Ann", "Bob", "Cy", "Dee", "Eve"][:players]
        self.games, self.first_number, self.name = [], 1, "club.csv"
        self.days = (date(2024, 1, 5) + timedelta(days=n) for n in range(1000))

    def add(self):
        # A narrow range makes games alike, and even equal, by chance.
        scores = range(4, 8) if self.holes else range(40, 44)
        rows = [self.random.choices(scores, k=len(self.players)) for _ in range(self.holes or 1)]
        self.games.insert(self.random.randint(0, len(self.games)), [next(self.days), rows])

    def delete(self):
        if len(self.games) > 1:
            self.games.pop(self.random.randrange(len(self.games)))

    def move(self):
        self.random.shuffle(self.games)

    def renumber(self):
        self.first_number += 1

    def correct_a_score(self):
        row = self.random.choice(self.random.choice(self.games)[1])
        row[self.random.randrange(len(row))] += 1

    def correct_a_date(self):
        self.random.choice(self.games)[0] = next(self.days)

    def respell(self):
        self.players[self.random.randrange(len(self.players))] += "e"

    def save_under_a_new_name(self):
        self.name = f"copy of {self.name}"

    def edit(self):
        edits = [self.add] * 3 + [self.delete, self.move, self.renumber, self.correct_a_score]
        edits += [self.correct_a_date, self.respell, self.save_under_a_new_name]
        self.random.choice(edits)()

    def save(self):
        lines = [["Date" if self.is_dated else "Game", *["Hole"] * bool(self.holes), *self.players]]
        for number, (day, rows) in enumerate(self.games, self.first_number):
            for hole, row in enumerate(rows, 1):
                lines.append([day if self.is_dated else number, *[hole] * bool(self.holes), *row])
        Path(self.name).write_text("\n".join(",".join(map(str, line)) for line in lines))

    def season(self):
        return sorted(
            (
                str(day) if self.is_dated else "",
                self.players[:],
                list(map(sum, zip(*rows, strict=True))),
            )
            for day, rows in self.games
        )


def season(golf):
    return sorted(
        (game["date"] or "", *([p[key] for p in game["players"]] for key in ("name", "total")))
        for game in golf.ok("game", "list", "--json").json["games"]
    )


@pytest.mark.parametrize("holes", [0, 2])
@pytest.mark.parametrize("is_dated", [True, False])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_season_is_the_sheet_or_is_unchanged(golf, players, is_dated, holes):
    club = Club(Random(f"{players} {is_dated} {holes}"), players, is_dated, holes)
    kind = "--per-hole" if holes else "--totals"
    club.add()
    club.save()
    golf.ok("game", "import", club.name, kind)
    outcomes = set()
    for _ in range(14):
        before, last_name = season(golf), club.name
        club.edit()
        club.save()
        flags = [kind, "--players", ",".join(club.players)]
        plain = golf("game", "import", club.name, *flags)
        outcomes.add(plain.status)
        assert (plain.status, season(golf)) in [(0, club.season()), (2, before)], plain.err
        if plain.status:
            known = ["--as", last_name] * (club.name != last_name)
            golf.ok("game", "import", club.name, *flags, "--replace", *known)
            club.name = last_name
            assert season(golf) == club.season()
        if club.season() != before:
            golf.ok("game", "revert")
            assert season(golf) == before
            golf.ok("game", "revert")
            assert season(golf) == club.season()
    assert outcomes == {0, 2}
