"""Dates as people write them."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Literal, NamedTuple

from golfcli.errors import GolfError
from golfcli.text.english import listing, quoted

_Order = Literal["day first", "month first", "year first"]
_Readings = dict[_Order, date]

_ORDERS: tuple[_Order, ...] = ("day first", "month first", "year first")
_WEEKDAY = re.compile(
    r"(?i)\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b[.,]?"
)
_THREE_NUMBERS = re.compile(r"([0-9]{1,2})\W+([0-9]{1,2})\W+([0-9]{4}|[0-9]{2})\b")
_DOTTED = re.compile(r"^\D*[0-9]{1,2} ?\.")  # as in 5.1.2024, which goes with the day first
_MUCH_LONGER = timedelta(days=2 * 366)  # than day first and month first can differ by


class Day(NamedTuple):
    """The ways to read a written date. They differ for 05/01/2024, and for 24-01-05."""

    day_first: date
    month_first: date
    year_first: date

    @property
    def is_clear(self) -> bool:
        return len(set(self)) == 1

    def __str__(self) -> str:
        return listing(map(str, dict.fromkeys(self)), "or")


def find_day(text: str) -> Day | None:
    """What a written date may mean. None if it is no date, or lacks its day, month or year."""
    return settled_days([text])[text]


def settled_days(texts: Collection[str]) -> dict[str, Day | None]:
    """Read dates that one person wrote, where 25/01/2024 shows how 05/01/2024 is meant."""
    orders = _likely_orders([text for text in texts if _readings(text)])
    days: dict[str, Day | None] = dict.fromkeys(texts)
    for text in filter(_readings, texts):
        readings = _readings(text)
        kept = {order: readings[order] for order in orders if order in readings} or readings
        if "day first" in kept and _DOTTED.search(text):  # unless other dates rule that out
            kept = {order: day for order, day in kept.items() if order != "month first"}
        first = next(iter(kept.values()))
        days[text] = Day(*(kept.get(order, first) for order in _ORDERS))
    return days


def _likely_orders(texts: Collection[str]) -> list[_Order]:
    """The orders that fit every date, without any that would scatter them over many more years."""
    spans = {}
    for order in _ORDERS:
        if texts and all(order in _readings(text) for text in texts):
            days = [_readings(text)[order] for text in texts]
            spans[order] = max(days) - min(days)
    orders = [order for order in spans if spans[order] <= min(spans.values()) + _MUCH_LONGER]
    # With nothing else to go on, only dashes leave room for a short year first, as in 24-01-05.
    if orders == ["year first"] or (orders and all("-" in text for text in texts)):
        return orders
    return [order for order in orders or _ORDERS if order != "year first"]


@lru_cache(maxsize=4096)
def _readings(text: str) -> _Readings:
    """The date in each order that it can be in. One such as 5 Jan 2024 is the same in all."""
    text = _WEEKDAY.sub("", text).strip()
    if numbers := _THREE_NUMBERS.match(text):
        return _readings_of_numbers(*numbers.groups())
    day = _parsed(text)
    return dict.fromkeys(_ORDERS, day) if day else {}


def _readings_of_numbers(first: str, second: str, third: str) -> _Readings:
    parts: dict[_Order, tuple[str, str, str]] = {
        "day first": (third, second, first),
        "month first": (third, first, second),
    }
    if len(first) == len(second) == len(third) == 2:
        parts["year first"] = (first, second, third)
    readings = {}
    for order, (year, month, day) in parts.items():
        form = "%y %m %d" if len(year) == 2 else "%Y %m %d"
        with suppress(ValueError):
            readings[order] = datetime.strptime(f"{year} {month} {day}", form).date()
    return readings


def _parsed(text: str) -> date | None:
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]*", text):  # 050124 could be anything
        with suppress(ValueError):
            return date.fromisoformat(text)
        return None
    from dateutil import parser  # slow to import, and few commands read such a date

    # The parser fills any gap from its default, so two defaults show whether there was one.
    defaults = (datetime(2000, 1, 1), datetime(2004, 3, 3))
    starts_with_year = re.match(r"\d{4}", text) is not None
    try:
        found = {
            parser.parse(text, default=default, dayfirst=not starts_with_year, ignoretz=True).date()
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


def read_date(text: str) -> date:
    """A typed date, which must be whole and have one meaning."""
    day = find_day(text)
    if day is None:
        raise GolfError(f"{quoted(text)} is not a whole date", "write it as 2024-01-31")
    if not day.is_clear:
        raise GolfError(f"{quoted(text)} could be {day}", "type one of those")
    return day.day_first
