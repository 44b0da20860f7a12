"""Putting games in the order in which they were played, and choosing them by number or date."""

import shlex
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from golfcli.errors import GolfError
from golfcli.game.model import Game
from golfcli.game.past import Kept
from golfcli.notes import Note
from golfcli.text.dates import Day, stored_days
from golfcli.text.english import counted, quoted

_NO_DAY = Day(date.min, date.min, date.min)
_FIRST_PARTS = ("day", "month", "year")  # of each reading in a Day


class Period(NamedTuple):
    """From one day to another, both included."""

    since: date = date.min
    until: date = date.max

    def holds(self, day: date) -> bool:
        return self.since <= day <= self.until


def day_of(game: Game) -> Day | None:
    """What a game's date means: as it was worked out at import, unless it has changed since."""
    is_settled = game.source and game.source.date == game.date
    text = (game.source.day if game.source and is_settled else "") or game.date
    return stored_days([text])[text]


def shown_date(game: Game, day: Day | None = None) -> str:
    """The date as YYYY-MM-DD; or as it was written, if that has no one meaning."""
    day = day or day_of(game)
    return str(day) if day and day.is_clear else game.date


def with_days(games: Sequence[Kept]) -> list[Kept]:
    """The games with their days. A date in doubt is read like the others from its sheet."""
    by_sheet = defaultdict(set)
    for kept in games:
        by_sheet[kept.game.sheet].add(kept.game.date)
    days = {sheet: stored_days(texts) for sheet, texts in by_sheet.items()}
    dated = []
    for kept in games:
        game = kept.game
        is_settled = game.source and game.source.day
        dated.append(kept._replace(day=day_of(game) if is_settled else days[game.sheet][game.date]))
    return dated


def in_order(games: Sequence[Kept]) -> tuple[list[Kept], list[Note]]:
    """The games that count, numbered by date and then by their start. Undated ones come first."""
    counting = [kept for kept in games if kept.game.holes and not kept.game.dropped]
    by_start = sorted(with_days(counting), key=lambda kept: (kept.game.started, kept.path))

    def by_reading(reading: int) -> list[int]:
        return sorted(range(len(by_start)), key=lambda n: (by_start[n].day or _NO_DAY)[reading])

    orders = [by_reading(reading) for reading in range(len(_NO_DAY))]
    # A sheet is usually in order already, which shows how its dates are meant.
    best = next((n for n, order in enumerate(orders) if order == sorted(order)), 0)
    notes = []
    if any(order != orders[best] for order in orders):
        unclear = next(kept.game.date for kept in by_start if kept.day and not kept.day.is_clear)
        first = _FIRST_PARTS[best]
        notes.append(Note(f"dates such as {quoted(unclear)} are read with the {first} first"))
    return [by_start[n]._replace(number=place) for place, n in enumerate(orders[best], 1)], notes


def played_in(period: Period, games: Sequence[Kept]) -> tuple[list[Kept], list[Note]]:
    if period == Period():
        return list(games), []
    chosen, undated = [], 0
    for kept in games:
        if kept.day is None:
            undated += 1
        elif all(map(period.holds, kept.day)):
            chosen.append(kept)
        elif any(map(period.holds, kept.day)):
            raise GolfError(
                f"{kept.path}: {quoted(kept.game.date)} could be {kept.day}, which decides "
                "whether it is in the period",
                f"say which with golf game amend --file {shlex.quote(str(kept.path))} --date DATE",
            )
    left_out = Note(f"left out, for want of a whole date: {counted(undated, 'game')}")
    return chosen, [left_out] if undated else []
