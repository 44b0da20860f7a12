"""Whole seasons of weekly imports, in which no game may be lost or count twice unannounced."""

from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest
from support import season_totals

WEEKS = 12


class Club:
    """A record keeper with one habit, who makes mistakes and corrects them."""

    def __init__(self, golf, random, players, is_dated, habit):
        self.golf, self.random, self.is_dated, self.habit = golf, random, is_dated, habit
        self.players = ["Ann", "Bob", "Cy", "Dee", "Eve"][:players]
        self.holes = random.choice([0, 0, 3])  # with none, the sheets hold totals
        self.weeks = []  # each game's true scores, a row a hole
        self.warnings = 0
        self.uploads = 0

    def play(self):
        # A narrow range makes scores agree by chance. Three of four or five totals that agree are
        # taken for a correction, so those tables get the spread that real games have.
        totals = range(40, 60) if len(self.players) < 4 else range(20, 100)
        scores = range(25) if self.holes else totals
        rows = range(self.holes or 1)
        self.weeks.append([self.random.choices(scores, k=len(self.players)) for _ in rows])

    def correct(self):
        week = self.random.choice(self.shown())
        row = self.random.choice(self.weeks[week])
        row[self.random.randrange(len(row))] += self.random.choice([-3, -2, -1, 1, 2, 3])

    def shown(self):
        """The weeks that are on the sheet."""
        weeks = list(range(len(self.weeks)))
        return {"grows": weeks, "newest first": weeks[::-1], "rolls": weeks[-3:]}.get(
            self.habit, weeks[-1:]
        )

    def upload(self):
        is_one_game = self.habit in ("one name", "new names")
        keys = ["Date"] if self.is_dated else ["Game"] * (bool(self.holes) and not is_one_game)
        lines = [[*keys, *["Hole"] * bool(self.holes), *self.players]]
        for week in self.shown():
            key = date(2024, 1, 5) + timedelta(weeks=week) if self.is_dated else week + 1
            for hole, row in enumerate(self.weeks[week], 1):
                lines.append([*[key] * len(keys), *[hole] * bool(self.holes), *row])
        self.uploads += 1
        sheet = Path(f"club {self.uploads}.csv" if self.habit == "new names" else "club.csv")
        sheet.write_text("\n".join(",".join(map(str, line)) for line in lines))
        flags = ["--force"] if self.holes else ["--force", "--totals"]
        self.warnings += self.golf.ok("game", "import", sheet, *flags).err.count("resembles")

    def true_totals(self):
        return [tuple(map(sum, zip(*game, strict=True))) for game in self.weeks]

    def kept_totals(self):
        return list(map(tuple, season_totals(self.golf)))


@pytest.mark.parametrize("habit", ["one name", "new names", "grows", "newest first", "rolls"])
@pytest.mark.parametrize("is_dated", [True, False])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_season_of_weekly_imports(golf, players, is_dated, habit):
    club = Club(golf, Random(f"{players} {is_dated} {habit}"), players, is_dated, habit)
    for _ in range(WEEKS):
        club.play()
        club.upload()
        if club.random.random() < 0.3:
            club.correct()
            club.upload()
    kept, true = club.kept_totals(), club.true_totals()
    assert set(true) <= set(kept)
    assert len(kept) - len(true) <= club.warnings
