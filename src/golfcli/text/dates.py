"""Dates as people write them."""

import re
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from golfcli.errors import GolfError
from golfcli.text.english import quoted


class Day(NamedTuple):
    """The two ways to read a written date. They differ for one such as 05/01/2024."""

    day_first: date
    month_first: date

    @property
    def is_clear(self) -> bool:
        return self.day_first == self.month_first


@lru_cache(maxsize=4096)
def find_day(text: str) -> Day | None:
    """What a written date may mean. None if it is no date, or lacks its day, month or year."""
    starts_with_year = re.match(r"\s*\d{4}", text) is not None
    has_dots = re.search(r"\d\. ?\d+\. ?\d", text) is not None  # as is done only day first
    day_first = _parsed(text, day_first=not starts_with_year)
    month_first = day_first if starts_with_year or has_dots else _parsed(text, day_first=False)
    return Day(day_first, month_first) if day_first and month_first else None


def _parsed(text: str, *, day_first: bool) -> date | None:
    from dateutil import parser  # slow to import, and few commands read a date

    # The parser fills any gap from its default, so two defaults show whether there was one.
    defaults = (datetime(2000, 1, 1), datetime(2004, 3, 3))
    try:
        found = {
            parser.parse(text, default=default, dayfirst=day_first, ignoretz=True).date()
            for default in defaults
        }
    except (ValueError, OverflowError):
        return None
    return found.pop() if len(found) == 1 else None


def is_part_of_a_date(text: str) -> bool:
    """Whether the text holds the name of a weekday or a month."""
    from dateutil.parser import parserinfo

    names = parserinfo()
    words = re.findall(r"[^\W\d_]+", text)
    return any(names.weekday(word) is not None or names.month(word) for word in words)


def settled_days(texts: set[str]) -> dict[str, Day | None]:
    """Read dates that one person wrote, where 25/01/2024 shows how 05/01/2024 is meant."""
    days = {text: find_day(text) for text in texts}
    orders = set()
    for text, day in days.items():
        numbers = re.match(r"\s*(\d\d?)\W+(\d\d?)\W+\d", text)
        if day and numbers and max(map(int, numbers.groups())) > 12:
            orders.add("day first" if int(numbers[1]) > 12 else "month first")
    if len(orders) != 1:
        return days
    for text, day in days.items():
        if day:
            meant = day.day_first if "day first" in orders else day.month_first
            days[text] = Day(meant, meant)
    return days


def read_date(text: str) -> date:
    """A typed date, which must be whole and have one meaning."""
    day = find_day(text)
    if day is None:
        raise GolfError(f"{quoted(text)} is not a whole date", "write it as 2024-01-31")
    if not day.is_clear:
        raise GolfError(
            f"{quoted(text)} could be {day.day_first} or {day.month_first}", "type one of those"
        )
    return day.day_first
