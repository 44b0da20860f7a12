"""Whether a sheet's numbers may be other than a score for each hole. These tests only ask."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from golfcli.game.hole import score_range
from golfcli.importing.tally import Tally, adds_up
from golfcli.reading.headings import read_heading
from golfcli.rules.model import Ruleset

Numbers = Literal["per-hole", "running", "totals"]

# Of simulated nine-hole sheets, these catch about nine in ten of running totals, and no others.
_FEWEST_STEPS, _LARGEST_FALL, _SHARE_RISING = 6, 4, 3 / 5


def have_a_row_a_game(tallies: Sequence[Tally]) -> bool:
    return all([row.kind for row in tally.holes] == ["blank"] for tally in tallies)


def doubt_about_numbers(tallies: Sequence[Tally], rules: Ruleset) -> str | None:
    rows = [row for tally in tallies for row in tally.holes]
    if any("game" in read_heading(row.label).words for row in rows):
        return "the rows are called games"
    unproved = [tally for tally in tallies if not _is_borne_out(tally)]
    doubts = (_doubt_about(tally, rules) for tally in unproved)
    return next(filter(None, doubts), "they keep rising" if _keep_rising(unproved) else None)


def _is_borne_out(tally: Tally) -> bool:
    resets = [row for row in tally.rows if row.kind == "reset"]
    return any(adds_up(row, tally.holes + resets) for row in tally.totals)


def _doubt_about(tally: Tally, rules: Ruleset) -> str | None:
    holes = tally.holes
    if holes[0].kind == "blank" and tally.title:
        return f"nothing numbers the holes of {tally.title}"
    if holes[0].kind == "blank" and len(holes) > (rules.game.holes or len(holes)):
        return f"there are {len(holes)} rows with no numbers, and a game has {rules.game.holes}"
    if len(holes) > 1 and any(row.numbers == holes[-1].numbers for row in tally.totals):
        return "the total repeats the last hole"
    least, most = score_range(rules, len(tally.players))
    for row in holes:
        for player, number in row.numbers.items():
            if not least <= number <= most:
                return f"{player} has {number:g}, and a hole scores from {least} to {most}"
    return None


def _keep_rising(tallies: Sequence[Tally]) -> bool:
    steps: list[float] = []
    for tally in tallies:
        rows = [row.numbers for row in tally.holes]
        for player in tally.players:
            own = [row[player] for row in rows if player in row]
            if len(own) > 1 and own[-1] <= own[0]:
                return False
            steps += [after - before for before, after in pairwise(own)]
    rising = sum(step > 0 for step in steps)
    is_steady = min(steps, default=0) >= -_LARGEST_FALL and rising >= _SHARE_RISING * len(steps)
    return len(steps) >= _FEWEST_STEPS and is_steady
