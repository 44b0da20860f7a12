"""Dates as people write them."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Literal, NamedTuple

from golfcli.errors import GolfError
from golfcli.text.english import listing, quoted

DateOrder = Literal["day-first", "month-first", "year-first"]
_Readings = dict[DateOrder, date]

ORDERS: tuple[DateOrder, ...] = ("day-first", "month-first", "year-first")
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_TIME = re.compile(r"(?i)T?\d\d?(?::\d\d)+|\b\d\d? ?[ap]m\b")
_LONG_YEAR = r"(?:19|20)\d\d"
_YEAR = rf"{_LONG_YEAR}|\d\d(?!,? {_LONG_YEAR})"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MARK = r"(?P<mark>[-/ ]|\. ?)"
# No date starts or ends in the middle of a run of numbers, such as 12-13/01/2024.
_FORMS = [
    re.compile(rf"(?ia)(?<![a-z\d])(?<!\d[-/.]){form}(?![a-z\d]|[-/.]\d)")
    for form in (
        rf"(?P<year>\d{{4}}){_MARK}(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        rf"^(?P<year>{_LONG_YEAR})(?P<month>\d\d)(?P<day>\d\d)$",
        rf"(?P<year>{_LONG_YEAR})\W{_MONTH}\W+{_DAY}",
        rf"{_DAY}(?: of)?\W*{_MONTH}\W*(?P<year>{_YEAR})",
        rf"{_MONTH}\W*{_DAY}\W+(?P<year>{_YEAR})",
        rf"(?P<first>\d\d?){_MARK}(?P<second>\d\d?)(?P=mark)(?P<year>{_YEAR})",
    )
]
_DOTTED = re.compile(r"^\D*[0-9]{1,2} ?\.")  # as in 5.1.2024
_MUCH_LONGER = timedelta(days=2 * 366)  # than day first and month first can differ by
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_LONGEST_TEXT = 200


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


@lru_cache(maxsize=4096)
def _found(text: str) -> re.Match[str] | None:
    timeless = _TIME.sub(" ", text[:_LONGEST_TEXT]).strip()
    return next(filter(None, (form.search(timeless) for form in _FORMS)), None)


def date_in(text: str) -> str:
    """The whole date in a text, as it is written, with no time of day. Empty if there is none."""
    found = _found(text)
    return found[0] if found and _readings(text) else ""


def date_under_its_heading(cell: str) -> str:
    """The date in a cell that is known to hold one, even as a spreadsheet's count of days."""
    if serial := re.fullmatch(r"([345]\d{4})(?:[.,]\d+)?", cell):
        return str(_SPREADSHEET_EPOCH + timedelta(days=int(serial[1])))
    return date_in(cell) or cell


def settled_days(texts: Collection[str], order: DateOrder | None = None) -> dict[str, Day | None]:
    """Read dates that one person wrote, where 25/01/2024 shows how 05/01/2024 is meant.

    A text gets None if it is no date, or lacks its day, month or year.
    """
    orders = [order] if order else _likely_orders([text for text in texts if _readings(text)])
    days: dict[str, Day | None] = dict.fromkeys(texts)
    for text in filter(_readings, texts):
        readings = _readings(text)
        kept = {order: readings[order] for order in orders if order in readings} or readings
        first = next(iter(kept.values()))
        days[text] = Day(*(kept.get(order, first) for order in ORDERS))
    return days


def stored_days(texts: Collection[str]) -> dict[str, Day | None]:
    """Read the dates of saved games. One with dots, and no order to go by, has its day first."""
    days = settled_days(texts)
    for text, day in days.items():
        if day and _DOTTED.search(text):
            days[text] = day._replace(month_first=day.day_first)
    return days


def _likely_orders(texts: Collection[str]) -> list[DateOrder]:
    """The orders that fit every date, without any that would scatter them over many more years."""
    spans = {}
    for order in ORDERS:
        if texts and all(order in _readings(text) for text in texts):
            days = [_readings(text)[order] for text in texts]
            spans[order] = max(days) - min(days)
    orders = [order for order in spans if spans[order] <= min(spans.values()) + _MUCH_LONGER]
    # With nothing else to go on, only dashes leave room for a short year first, as in 24-01-05.
    if orders == ["year-first"] or (orders and all("-" in text for text in texts)):
        return orders
    return [order for order in orders or ORDERS if order != "year-first"]


@lru_cache(maxsize=4096)
def _readings(text: str) -> _Readings:
    """The date in each order that it can be in. One such as 5 Jan 2024 is the same in all."""
    if (found := _found(text)) is None:
        return {}
    year = found["year"]
    parts: dict[DateOrder, tuple[str, str, str]]
    if "first" in found.groupdict():
        first, second = found["first"], found["second"]
        parts = {"day-first": (year, second, first), "month-first": (year, first, second)}
        if len(first) == len(second) == len(year):
            parts["year-first"] = (first, second, year)
    else:
        month = found["month"].lower()
        month = str(_MONTHS.index(month) + 1) if month.isalpha() else month
        parts = dict.fromkeys(ORDERS, (year, month, found["day"]))
    readings = {}
    for order, numbers in parts.items():
        form = "%y %m %d" if len(year) == 2 else "%Y %m %d"
        with suppress(ValueError):
            readings[order] = datetime.strptime(" ".join(numbers), form).date()
    return readings


def read_date(text: str) -> date:
    """A typed date, which must be whole and have one meaning."""
    day = settled_days([text])[text]
    if day is None:
        raise GolfError(f"{quoted(text)} is not a whole date", "write it as 2024-01-31")
    if not day.is_clear:
        raise GolfError(f"{quoted(text)} could be {day}", "type one of those")
    return day.day_first
