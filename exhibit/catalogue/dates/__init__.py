"""Dates as curators write them, and the years that they give."""

from exhibit.catalogue.dates.reader import parse_date, parse_years
from exhibit.catalogue.dates.result import NO_YEARS, Reading, Years, describe_years, format_with_years

__all__ = [
    "DATE_FIELDS",
    "NO_YEARS",
    "YEAR_FIELDS",
    "Reading",
    "Years",
    "describe_years",
    "format_with_years",
    "parse_date",
    "parse_years",
]

YEAR_FIELDS = ("earliest_year", "latest_year")
DATE_FIELDS = ("date", *YEAR_FIELDS)
