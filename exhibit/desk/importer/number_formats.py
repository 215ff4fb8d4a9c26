"""Applies a cell's number format, so that a date or a number is read as the sheet shows it."""

import re
from datetime import date, datetime, time
from fractions import Fraction
from functools import lru_cache
from math import isclose

from exhibit.desk.importer.cells import StoredAsDate, StoredAsDecimal

# Not from `calendar`, whose names follow the server's locale.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|General|y+|m+|d+|[#0][#0,]*(?:\.[#0]+)?|.', re.IGNORECASE)
_PLAIN_LITERALS = " -/.,:()$£€¥%"
_FIXED_DIGITS = re.compile(r"(0+)(?:\.(0+))?")
_FRACTION = re.compile(
    r"(?P<whole>[#0?]+(?:\\? |\" \"))?[#0?]+/(?:(?P<over>[1-9]\d{0,5})|(?P<places>[#0?]{1,6}))"
)
_EXACT_NUMBER_LIMIT = 10**15


def format_cell(value: object, number_format: str) -> str:
    """Return a value's text as its number format shows it, but with no digit lost."""
    if isinstance(value, date):
        return format_date(value, number_format) or StoredAsDate(format_value(value), value, "chosen")
    if not isinstance(value, int | float) or isinstance(value, bool):
        return format_value(value)
    if number_format == "General" or abs(value) >= _EXACT_NUMBER_LIMIT:
        return format_value(value)
    if digits := _FIXED_DIGITS.fullmatch(number_format):
        shown = f"{value:0{len(digits[0])}.{len(digits[2] or '')}f}"
        return shown if float(shown) == value else format_value(value)
    return format_fraction(value, number_format) or format_number(value, number_format) or format_value(value)


def format_value(value: object) -> str:
    """Return the text of a value whose number format is not known."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return (
            str(int(value))
            if abs(value) < _EXACT_NUMBER_LIMIT and value % 1 == 0
            else StoredAsDecimal(f"{value:.15g}")
        )
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, date | time):
        return StoredAsDate(str(value), value if isinstance(value, date) else None)
    return "" if value is None else str(value)


@lru_cache(maxsize=1000)
def _split_format(number_format: str) -> tuple[str, ...]:
    """Return the tokens of the format's first section, which is for dates and positive numbers."""
    tokens = [*_TOKEN.findall(number_format), ";"]
    return tuple(tokens[: tokens.index(";")])


def _format_literal(token: str) -> str:
    if token.startswith("[$"):  # a currency and a locale
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":  # a colour or padding
        return ""
    return token.strip('"') if token[0] == '"' else token.removeprefix("\\")


def format_date(value: date, number_format: str) -> StoredAsDate | None:
    """Return a date as shown if its format hides the day, month or year, or else None.

    A year is always given in full, since “Mar-25” would lose the century.
    """
    tokens = _split_format(number_format)
    codes = {token.lower() for token in tokens}
    letters = {code[0] for code in codes}
    has_day = bool(codes & {"d", "dd"})
    if letters & {"h", "s"} or not letters & {"y", "m", "d"} or (has_day and letters >= {"y", "m"}):
        return None
    month = _MONTHS[value.month - 1]
    parts = {"d": str(value.day), "dd": f"{value.day:02}", "m": str(value.month), "mm": f"{value.month:02}"}
    parts |= {"mmm": month[:3], "mmmm": month} | dict.fromkeys(("y", "yy", "yyy", "yyyy"), str(value.year))
    if any(code[0] in "ymd" and code not in parts for code in codes):  # such as a weekday
        return None
    shown = "".join(parts.get(token.lower()) or _format_literal(token) for token in tokens)
    # A spreadsheet chooses such a format by itself when it takes “2-4” or “1901-02” for a date.
    return StoredAsDate(
        shown.strip(), value, "automatic" if "y" not in letters or "yy" in codes else "chosen"
    )


def format_fraction(value: float, number_format: str) -> str | None:
    """Return a number as a fraction, such as “3 1/2 in”, or None if its format shows none or rounds it."""
    section = "".join(_split_format(number_format))
    if value < 0 or not (found := _FRACTION.search(section)):
        return None
    exact = Fraction(value)
    over = int(found["over"] or exact.limit_denominator(10 ** len(found["places"]) - 1).denominator)
    parts = round(exact * over)
    if not isclose(parts / over, value):
        return None
    whole, rest = divmod(parts, over) if found["whole"] else (0, parts)
    shown = " ".join([str(whole)] * bool(whole or not rest) + [f"{rest}/{over}"] * bool(rest))
    before, after = (
        "".join(map(_format_literal, _split_format(each)))
        for each in (section[: found.start()], section[found.end() :])
    )
    return f"{before}{shown}{after}".strip()


def format_number(value: float, number_format: str) -> str | None:
    """Return a number with the words, unit or percent sign that its format adds, or None if it adds none.

    Digits that the format hides are kept.
    """
    tokens = _split_format(number_format)
    digits = [token for token in tokens if token[0] in "#0" or token.lower() == "general"]
    others = [token for token in tokens if token not in digits]
    if (
        len(digits) != 1
        or value < 0
        or any(len(each) == 1 and each not in _PLAIN_LITERALS for each in others)
    ):
        return None
    if not "".join(map(_format_literal, others)).strip():
        return None
    exact = f"{value * 100 if '%' in tokens else value:.15g}"
    whole, _, fraction = digits[0].partition(".")
    places = fraction.count("0")
    width = whole.count("0") + places + bool(places)
    padded = f"{float(exact):0{width}{',' * (',' in whole)}.{places}f}"
    number = padded if float(padded.replace(",", "")) == float(exact) else exact
    return "".join(number if token in digits else _format_literal(token) for token in tokens).strip()
