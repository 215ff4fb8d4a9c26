"""A week's opening hours: seven texts from Monday, each such as "10:00-17:00", or blank for closed.

Hours that do not end after they begin run into the next day. No hours at all means always open.
"""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby

DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def split_day(week: Sequence[str], weekday: int) -> tuple[str, str]:
    """Return a day's opening and closing times, which are blank if it is closed."""
    opens, _, closes = (week[weekday] if weekday < len(week) else "").partition("-")
    return opens, closes


def is_open(week: Sequence[str], now: datetime) -> bool:
    """Compare with the time on the wall clock, so that summer time needs no allowance."""
    if not week:
        return True
    time = f"{now:%H:%M}"
    opens, closes = split_day(week, now.weekday())
    if opens and opens <= time and (time < closes or closes <= opens):
        return True
    opened_yesterday, closes_today = split_day(week, (now.weekday() - 1) % len(DAY_NAMES))
    return time < closes_today <= opened_yesterday


def describe_week(week: Sequence[str]) -> list[str]:
    """Return a line for each run of days with the same hours."""
    if not week:
        return ["No set hours"]
    lines = []
    for (opens, closes), run in groupby(range(len(DAY_NAMES)), key=lambda day: split_day(week, day)):
        first, *others = (DAY_NAMES[day] for day in run)
        days = f"{first} to {others[-1]}" if others else first
        hours = f"{opens} to {closes}{' the next day' if closes <= opens else ''}" if opens else "closed"
        lines.append(f"{days}: {hours}")
    return lines
