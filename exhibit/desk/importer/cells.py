"""Parses a cell's text, and formats values so that they parse back unchanged."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, Self
from unicodedata import normalize

import msgspec

from exhibit.desk.importer.markup import mask_entities

FORMULA_STARTS = ("=", "+", "-", "@")
CONTINUATION = "…"  # starts each further piece of a text that is too long for one cell

MONTH = "(?:jan|feb|mar|m[äa]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
_TIME = r" \d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?"
_AUTO_DATE = re.compile(
    rf"\d\d?[-. /]+{MONTH}(?:[-. /]+\d\d(?:\d\d)?)?|{MONTH}[- ]\d\d"
    rf"|[0-3]?\d/[0-3]?\d/(?:19|20)\d\d|\d+[-/.]\d+[-/.]\d+{_TIME}",
    re.IGNORECASE,
)
_SCIENTIFIC_NOTATION = re.compile(r"\d(?:[.,]\d+)?E\+\d+")
_ERROR_VALUE = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|#+)")
FORCED_TEXT = re.compile(r'="\s*([^"\s][^"]*)"')  # how some programs stop a CSV's cell becoming a number
ISO_DATE = re.compile(r"(?:19|20)\d\d-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])")
TOTAL = re.compile(
    r"(?:grand |sub-? ?)?totals?(?: ?[:(=].*| \d.*| (?:objects|items|records|cards|number|count|value)\b.*)?"
    r"|(?:sum|summe|gesamt|gesamtsumme|insgesamt|totaal|totale|total général)(?: ?:.*)?",
    re.IGNORECASE,
)
_WHOLE_NUMBER = re.compile(r"(-?[0-9]{1,15})(?:\.0{1,2}|,0{1,2}|\.0{4,})?")  # “1.000” may be a thousand
_SEPARATOR_OR_BRACKETS = re.compile(r"(?:^|\()[^(]*\)|(;\n?|\n)")
_YEAR = re.compile(r"(-?\d{1,8})(?:\.0+|(-\d\d-\d\d(?:[ T][\d:]+)?))?", re.ASCII)
_DECIMAL = re.compile(r"(\d+)(?:\.(\d+))?", re.ASCII)
_YES_OR_NO = dict.fromkeys(("yes", "y", "true", "1", "x"), True) | dict.fromkeys(
    ("no", "n", "false", "0", ""), False
)

# Whether a date cell's format seems to be a person's choice or the spreadsheet's, or cannot be read.
DateFormat = Literal["chosen", "automatic", "unknown"]


class Row(NamedTuple):
    number: int  # as a spreadsheet counts them
    cells: list[str]
    problem: str = ""  # why the row cannot be read, if it cannot


class StoredAsDate(str):
    """The text of a workbook cell that holds a date. What was originally typed is lost."""

    day: date | None  # None for a time of day
    shown_as: DateFormat

    def __new__(cls, text: str, day: date | None = None, shown_as: DateFormat = "unknown") -> Self:
        cell = super().__new__(cls, text)
        cell.day, cell.shown_as = day, shown_as
        return cell


class StoredAsDecimal(str):
    """The text of a workbook cell that holds a fraction or a huge number. Digits may be lost."""


def clean_text(text: str) -> str:
    """Strip outer spaces, and normalize line endings and accents (NFC)."""
    return normalize("NFC", text.strip().replace("\r\n", "\n").replace("\r", "\n"))


def _needs_apostrophe(text: str) -> bool:
    bare = text.lstrip("'")
    # XlsxWriter can write text between <r> and </r> as raw XML.
    return bare.startswith((*FORMULA_STARTS, "<r>")) or bare != clean_text(bare)


def escape_cell(text: str) -> str:
    """Prefix an apostrophe if the text would otherwise be run as a formula or changed on import.

    In Exhibit's own files, as in a spreadsheet, a leading apostrophe means that the rest is literal text.
    """
    return f"'{text}" if _needs_apostrophe(text) else text


def unescape_cell(cell: str) -> str:
    """Reverse `escape_cell`. A cell that was not escaped is cleaned."""
    return cell[1:] if cell.startswith("'") and _needs_apostrophe(cell) else clean_text(cell)


def is_same_text(stored: str, read: str) -> bool:
    """Whether two texts differ only in spacing.

    If a spreadsheet trims an escaped text, its apostrophe is read as part of the text, so that is ignored
    too.
    """
    plain, other = (clean_text(text).replace("\xa0", " ") for text in (stored, read))
    return plain == other or (_needs_apostrophe(stored) and other.removeprefix("'").lstrip() == plain)


def has_lost_zeros(exported: str, read: str) -> bool:
    """Whether `read` is `exported` reformatted as a number, as from 001.10 to 1.1."""
    found = _DECIMAL.fullmatch(exported)
    if not found or read == exported:
        return False
    whole, fraction = found[1].lstrip("0") or "0", (found[2] or "").rstrip("0")
    return read.replace(",", ".") == f"{whole}.{fraction}".rstrip(".")


def describe_number_damage(number: str) -> str:
    """Say what a spreadsheet has evidently done to an object's number, or return ""."""
    if _AUTO_DATE.fullmatch(number):
        return "turned it into a date"
    if _SCIENTIFIC_NOTATION.fullmatch(number):
        return "rounded it"
    return "put an error in its place" if _ERROR_VALUE.fullmatch(number) else ""


def looks_damaged(number: str) -> bool:
    """Whether an object's number looks like a date, a rounded number or an error value."""
    return bool(describe_number_damage(number) or ISO_DATE.fullmatch(number))


def split_list(cell: str) -> list[str]:
    """Split a cell into a list, keeping blank entries. Commas do not split it, since names contain them."""
    if cell.startswith('["'):
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(cell, type=list[str])
    if "|" in cell:
        return [entry.strip() for entry in cell.split("|")]
    if ";" in cell or "\n" in cell:
        masked = mask_entities(cell) if "&" in cell else cell
        separators = (found.span() for found in _SEPARATOR_OR_BRACKETS.finditer(masked) if found[1])
        ends = [(0, 0), *separators, (len(cell), 0)]
        return [cell[start:end].strip() for (_, start), (end, _) in pairwise(ends)]
    return [cell] if cell else []


def parse_list(cell: str) -> list[str]:
    """Split a cell into a list, dropping blank entries unless the cell is a JSON array."""
    return split_list(cell) if cell.startswith('["') else list(filter(None, split_list(cell)))


def format_list(values: Sequence[str], read: Callable[[str], list[str]] = parse_list) -> str:
    """Format a list as the simplest cell that `read` parses back to the same values."""
    for cell in ("; ".join(values).rstrip(), " | ".join(values).strip()):
        if read(cell) == list(values):
            return cell
    return msgspec.json.encode(values).decode()


@lru_cache(maxsize=10_000)
def parse_year(cell: str) -> tuple[int | None, bool]:
    """Return the cell's year or None, and whether the cell holds nothing else."""
    found = _YEAR.fullmatch(cell)
    if found and -10_000_000 <= int(found[1]) <= 9999:
        return int(found[1]), not found[2]
    return None, not cell


def parse_whole_number(cell: str) -> int | None:
    """Parse a whole number, which some programs write as “2.0”. Anything else is None."""
    found = _WHOLE_NUMBER.fullmatch(cell)
    return int(found[1]) if found else None


def parse_yes_no(cell: str) -> bool | None:
    """Parse a boolean cell. Blank is False, and anything unrecognized is None."""
    return _YES_OR_NO.get(cell.casefold())
