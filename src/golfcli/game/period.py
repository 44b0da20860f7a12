"""Putting games in the order in which they were played, and choosing them by date."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from golfcli.errors import GolfError
from golfcli.game.past import Kept
from golfcli.text.dates import Day, settled_days
from golfcli.text.english import counted, quoted


class Period(NamedTuple):
    """From one day to another, both included."""

    since: date = date.min
    until: date = date.max

    def holds(self, day: date) -> bool:
        return self.since <= day <= self.until


def _days(games: Sequence[Kept]) -> list[Day | None]:
    """Each game's day. The dates of one sheet are read alike."""
    by_sheet = defaultdict(set)
    for game, _ in games:
        by_sheet[game.sheet].add(game.date)
    days = {sheet: settled_days(texts) for sheet, texts in by_sheet.items()}
    return [days[game.sheet][game.date] for game, _ in games]


def played_in(period: Period, games: Sequence[Kept], notes: list[str]) -> list[Kept]:
    if period == Period():
        return list(games)
    chosen, undated = [], 0
    for kept, day in zip(games, _days(games), strict=True):
        if day is None:
            undated += 1
        elif len(set(map(period.holds, day))) > 1:
            raise GolfError(
                f"{kept.path}: {quoted(kept.game.date)} could be {day}, and the period does not "
                "hold them all",
                "write one of them as the date in that file",
            )
        elif period.holds(day.day_first):
            chosen.append(kept)
    if undated:
        notes.append(f"left out, for want of a whole date: {counted(undated, 'game')}")
    return chosen


def oldest_first(games: Sequence[Kept], notes: list[str]) -> list[Kept]:
    """In order of date, and within a day in the order of starting. Undated games come first."""
    days = [day or Day(date.min, date.min, date.min) for day in _days(games)]
    by_start = sorted(range(len(games)), key=lambda n: games[n].game.started)
    day_first = sorted(by_start, key=lambda n: days[n].day_first)
    month_first = sorted(by_start, key=lambda n: days[n].month_first)
    order = day_first
    if day_first != month_first:
        # A sheet is usually in order already, which shows how its dates are meant.
        order = month_first if month_first == by_start else day_first
        unclear = next(kept for kept, day in zip(games, days, strict=True) if not day.is_clear)
        first = "month" if order is month_first else "day"
        notes.append(f"dates such as {quoted(unclear.game.date)} are read with the {first} first")
    return [games[n] for n in order]
