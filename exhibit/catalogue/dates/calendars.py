"""Dates given in two calendars, of which the common era counts."""

import re

from exhibit.catalogue.dates.result import DateError

_NUMBER = r"\d{1,4}(?:(?:st|nd|rd|th) century|[-–]\d{1,4}|/\d\d?)?(?!\d)"
_NOT_A_HALF = r"(?<!\b[12]\.)(?<!\b[12]\. )"  # “2. H.” is short for “zweite Hälfte”
_ERA = (
    rf"(?:a\.? ?h|{_NOT_A_HALF}h|hijri|hijra|hegira|(?:de l')?hegire|s\.?h|v\.?s|(?:vikram )?samvat|saka"
    r"|b\.?e|b\.?p|a\.?m(?=\.? ?5\d{3})|(?<=\d{4} )a\.?m|anno mundi)(?![a-z])\.?"
)
_REIGN = r"(?:meiji|taisho|showa|heisei|reiwa|minguo|qianlong|kangxi|guangxu|(?:l')?an|year)"
_OTHER_DATE = re.compile(
    rf"(?<!\d){_NUMBER} ?{_ERA}|(?<![a-z]){_ERA} ?{_NUMBER}"
    rf"|\b{_REIGN} (?:\d\d?|[ivx]+)\b(?! ?(?:bc|ad))"
)
_NAMES_CALENDAR = re.compile(rf"(?<![a-z])(?:{_ERA}|calendar|islamic|hebrew|jewish|buddhist|persian)")
_YEAR_OR_RANGE = r"(\d{3,4}(?:[-–/]\d\d?|[-–/]\d{4}(?= ?[()\[\]]))?)"
_TWO_YEARS = re.compile(rf"(?:ca?\.? ?)?{_YEAR_OR_RANGE} ?[/(\[=] ?{_YEAR_OR_RANGE}[)\]]?")

# For the Islamic, Persian, Hebrew and Buddhist calendars: the length of a year, and the year of its epoch.
_CONVERSIONS = ((0.970224, 622), (1, 621.5), (1, -3760.5), (1, -543))


def is_calendar_named(text: str) -> bool:
    return bool(_NAMES_CALENDAR.search(text))


def remove_other_calendars(text: str, doubts: list[str]) -> str:
    """Return the text without the years that it repeats in another calendar."""
    if (pair := _TWO_YEARS.fullmatch(text)) and (year := _choose_common_era(pair[1], pair[2])):
        doubts.append("its two years are taken as one year in two calendars, but could be a range")
        return year
    while found := _OTHER_DATE.search(text):
        before, after = text[: found.start()].rstrip(), text[found.end() :].lstrip()
        # Only a date set beside it, by a slash, a bracket or the like, is the same date.
        is_repeated = re.search(r"\d[^,;]*[/=(\[,]$", before) or re.match(
            r"[/=(\[,][^a-z]*(?:ad|c|\d)", after
        )
        if not (is_repeated or re.match(r"ad \d|\d+ ad", after)) or re.match(r"\d+\b(?! ad)", after):
            raise DateError(f"“{found[0]}” is in another calendar")
        text = f"{before.rstrip('/=')} , {after.lstrip('/=')}"
    return text


def _choose_common_era(first: str, second: str) -> str | None:
    """Return whichever year or range is the other one converted to the common era, if either is."""
    for year, other in ((second, first), (first, second)):
        start, other_start = (int(re.split("[-–/]", each)[0]) for each in (year, other))
        if start > 1000 and any(
            abs(other_start * length + epoch - start) <= 1.5 for length, epoch in _CONVERSIONS
        ):
            return year
    return None
