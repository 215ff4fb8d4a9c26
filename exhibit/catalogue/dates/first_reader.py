"""The date reader of the first release, frozen so that the years it stored can be recognised.

It misreads many dates. Never derive years with it, and never change what it returns.
"""

import re
from datetime import date
from functools import lru_cache

from exhibit.catalogue.dates.result import Years

_MAX_TEXT_LENGTH = 300
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"),
    *("eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth"),
    *("eighteenth", "nineteenth", "twentieth", "twenty-first"),
)
# The start and end of each portion, as fractions of the decade or century.
_PORTIONS = {
    "early": (0, 1 / 3),
    "mid": (1 / 3, 2 / 3),
    "late": (2 / 3, 1),
    "1st half": (0, 0.5),
    "2nd half": (0.5, 1),
    "1st quarter": (0, 0.25),
    "2nd quarter": (0.25, 0.5),
    "3rd quarter": (0.5, 0.75),
    "4th quarter": (0.75, 1),
}
_PORTION = "|".join(_PORTIONS)
_TO = r"\s*(?:-|/|to|or|and)\s*"
_MONTH = r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"

# Applied in order, to leave only years, decades, centuries and eras.
_SIMPLIFICATIONS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"[\u2010-\u2015\u2212]", "-"),
        (r"(?<=\d)['’]s|(?<=\d)-?tal(?:et)?\b", "s"),
        (r"(?<=\d),(?=\d{3}\b)", ""),
        (r"(?<![a-z])b\.? ?c\.?(?:e\b\.?)?(?![a-z])", " bc "),
        (r"(?<![a-z])(?:a\.? ?d|c\.?e)\b\.?", " ad "),
        (r"\bc(\d\d)(?:th|st)?\b", r"\1th century"),
        (r"(?<=\d(?:st|nd|rd|th))[ -]*c(?:ent)?\b\.?", " century"),
        (r"\b(?:circa|ca|c|about|around|probably|possibly)(?![a-z])\.?|[?\[\]]", " "),
        (r"\b(?:last|latter) half", "2nd half"),
        (r"\blast quarter", "4th quarter"),
        (r"\bmiddle\b", "mid"),
        (r"\b(\d{4})([-/.])\d\d?\2\d\d?(?!\d)(?:[t ]\d\d?:[\d:.+z]+)?", r"\1"),
        (r"\b\d\d?[-/.](?:\d\d?[-/.])?(\d{4})\b(?! *bc)", r"\1"),
        (rf"\b{_DAY}(?:{_TO}{_DAY})? +(?:of )?{_MONTH}|{_MONTH} +{_DAY}(?:{_TO}{_DAY})?\b", " "),
        (r"(?<=[a-z])(?=\d)|(?<!\d)\.", " "),
        (r"\s+", " "),
    )
]
_PERIOD = re.compile(
    rf"""(?:\b(?P<portion>{_PORTION})(?:{_TO}(?P<last_portion>{_PORTION}))?[ -]*(?:of )?(?:the )?)?"""
    r"(?<![\d.])(?P<number>\d{1,7})(?:(?P<ordinal>st|nd|rd|th)|(?P<decade>s))?(?![a-z\d]|\.\d)"
)

# In “4th-3rd century BC” the unit and the era are said once for both ends.
_REST_OF_RANGE = rf"(?:{_TO}[a-z -]*\d+(?:st|nd|rd|th|s)?)?[ -]*"
_UNIT = re.compile(rf"{_REST_OF_RANGE}(cent|millenni)")
_ERA = re.compile(rf"(?: cent\w+)?{_REST_OF_RANGE}(?:cent\w+ |millenni\w+ )?(bc|ad)\b")


@lru_cache(maxsize=4096)
def parse_years(written: str) -> Years | None:
    """Return the earliest and latest year, with None for an open end, or None if the text has no year."""
    text = _simplify(written[:_MAX_TEXT_LENGTH])
    spans: list[tuple[int, int]] = []
    previous: re.Match[str] | None = None
    for found in _PERIOD.finditer(text):
        continues_range = previous and re.fullmatch(_TO, text[previous.end() : found.start()])
        if span := _parse_span(found, spans[-1][0] if continues_range and spans else None):
            spans.append(span)
        previous = found if span else None
    if not spans:
        return None
    earliest, latest = min(span[0] for span in spans), max(span[1] for span in spans)
    if len(spans) == 1 and re.search(
        r"^(?:before|by|pre|until|no later|not after)\b|or (?:earlier|before)", text
    ):
        return None, latest
    if len(spans) == 1 and re.search(
        r"^(?:after|from|post|since|not before)\b|or (?:later|after)|\d ?-$", text
    ):
        return earliest, None
    return earliest, latest


def _simplify(written: str) -> str:
    text = written.casefold()
    for number, word in reversed(list(enumerate(_ORDINALS, 1))):
        if word in text:
            ending = {"st": "st", "nd": "nd", "rd": "rd"}.get(word[-2:], "th")
            text = re.sub(rf"\b{word}\b", f"{number}{ending}", text)
    for pattern, replacement in _SIMPLIFICATIONS:
        text = pattern.sub(replacement, text)
    return text.strip()


def _parse_span(found: re.Match[str], start_of_range: int | None) -> tuple[int, int] | None:
    """Return the first and last year of one matched year, decade, century or millennium, if plausible."""
    digits, before, rest = found["number"], found.string[: found.start()], found.string[found.end() :]
    number = int(digits)
    era = _ERA.match(rest)
    is_bc = bool(era and era[1] == "bc")
    if found["ordinal"]:
        unit = _UNIT.match(rest)
        if not unit or not 1 <= number <= (21 if not is_bc else 99):
            return None
        length = 100 if unit[1] == "cent" else 1000
        first = -number * length if is_bc else (number - 1) * length
    else:
        length = 10 if found["decade"] else 1
        if start_of_range and not is_bc and len(digits) < len(str(start_of_range)) and start_of_range > 0:
            number = int(str(start_of_range)[: -len(digits)] + digits)
            if number < start_of_range:  # “1950-03” is a month; “1895-15” runs into the next century
                number += 10 ** len(digits) if int(digits) > 12 else 0
            if number < start_of_range:
                return None
        elif len(digits) < 3 and not era and "ad" not in before.split():
            return None
        first = -number - length + 1 if is_bc else number
    if first > date.today().year + 100:
        return None
    start = _PORTIONS[found["portion"]][0] if found["portion"] and length > 1 else 0
    end = _PORTIONS[found["last_portion"] or found["portion"]][1] if found["portion"] and length > 1 else 1
    return first + round(start * length), first + round(max(start, end) * length) - (end > start)
