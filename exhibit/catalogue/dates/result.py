"""The result of reading a date, and how its years are put into words."""

from typing import NamedTuple

Years = tuple[int | None, int | None]  # the earliest and the latest, with None for an open end

NO_YEARS: Years = (None, None)


class Reading(NamedTuple):
    """A date's years. `problem` and `doubt` are clauses for the curator, with no capital or full stop."""

    years: Years = NO_YEARS
    problem: str = ""  # why there are no years; empty if the date is blank or says that it is unknown
    doubt: str = ""  # what else the date could mean


class DateError(Exception):
    """A part of a date is not understood. The message becomes `Reading.problem`."""


def describe_years(years: Years) -> str:
    """Return years in words, such as “300 BC to 200 BC” or “1900 or later”."""
    earliest, latest = (None if year is None else f"{-year} BC" if year < 0 else str(year) for year in years)
    if earliest and latest:
        return earliest if earliest == latest else f"{earliest} to {latest}"
    if earliest or latest:
        return f"{earliest} or later" if earliest else f"{latest} or earlier"
    return "no years"


def format_with_years(date: str, earliest_year: int | None, latest_year: int | None) -> str:
    """Format a date and its years as one string, such as “c. 1930s (years: 1930 to 1939)”."""
    ends = ("?" if year is None else str(year) for year in (earliest_year, latest_year))
    span = " to ".join(dict.fromkeys(ends))
    return date if span in ("?", date) else f"{date} (years: {span})".strip()
