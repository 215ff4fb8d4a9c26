"""Reads the years from a date. If any part that could change them is not understood, it gives none.

“About” and “c.” do not widen the range, since by how much would be our guess and not the curator's.
"""

import re
from functools import lru_cache

from exhibit.catalogue.dates import tokens
from exhibit.catalogue.dates.ranges import parse_range
from exhibit.catalogue.dates.result import NO_YEARS, DateError, Reading, Years
from exhibit.catalogue.dates.vocabulary import NO_DATE

MAX_DATE_LENGTH = 300

_CLAUSE_END = re.compile(
    r",|(?:/ )?event(?: /)?|(?:[-/]|\bor) (?=(?:before|after|by) )|(?<=\d) (?=(?:before|after) )"
)
_CLAUSE = re.compile(r"(?:(before|after|until|by|from) )?(.*?) ?(earlier|later)?")


def parse_years(written: str) -> Years:
    """Return a date's earliest and latest year. Both are None if it gives no years."""
    return parse_date(written).years


@lru_cache(maxsize=8192)
def parse_date(written: str) -> Reading:
    """Return a date's years, with the reason if it gives none, or another way to read it if there is one."""
    if len(written) > MAX_DATE_LENGTH:
        return Reading(problem=f"it is longer than {MAX_DATE_LENGTH} characters")
    text = tokens.fold(written)
    words = " ".join(re.findall(r"\w+", text.casefold()))
    if not words or words in NO_DATE:
        return Reading()
    doubts: list[str] = []
    unnamed = tokens.remove_names(text, doubts)
    try:
        tokenized = tokens.tokenize(tokens.remove_later_names(unnamed, doubts), doubts)
        years = _parse_clauses(tokenized, doubts, has_name=unnamed != text)
    except DateError as error:
        return Reading(problem=str(error))
    return Reading(years, doubt="; ".join(dict.fromkeys(doubts)))


def _parse_clauses(text: str, doubts: list[str], *, has_name: bool) -> Years:
    if not re.search(r"\d", text):
        raise DateError("it names no year")
    first, *others = filter(None, map(str.strip, _CLAUSE_END.split(text)))
    clauses = [first, *(each.removeprefix("or ") for each in others)]
    parsed = [_parse_clause(clause, doubts) for clause in clauses if clause not in ("earlier", "later")]
    known = [year for years in parsed for year in years if year is not None]
    for clause, years in zip((each for each in clauses if re.search(r"\d", each)), parsed, strict=True):
        year = max(each for each in years if each is not None)
        is_unlike_the_rest = min(known) < 0 or year < 1000 < 1500 < max(known)
        if len(parsed) > 1 and is_unlike_the_rest and not re.search("bc|ad|neg", clause):
            raise DateError(f"it is not clear whether {year} is a year AD")
    # In “Edo period (1603-1867), c. 1770”, the first years are only the period's.
    if has_name and len(parsed) > 1 and all(_contains(parsed[0], each) for each in parsed[1:]):
        parsed = parsed[1:] if all(None not in each for each in parsed) else parsed
    earliest, latest = _combine(parsed, is_one_event="event" not in text)
    years = None if "earlier" in clauses else earliest, None if "later" in clauses else latest
    if years == NO_YEARS:
        raise DateError("both of its ends are open")
    return years


def _parse_clause(clause: str, doubts: list[str]) -> Years:
    """Return the years of one range, with the words before or after it that open an end."""
    found = _CLAUSE.fullmatch(clause)
    assert found  # every group is optional
    prefix, middle, suffix = found.groups()
    if prefix and suffix and (prefix, suffix) != ("from", "later"):
        raise DateError("it is not clear which end is open")
    spans = parse_range(middle, doubts)
    starts, ends = zip(*spans, strict=True)
    if prefix == "before":
        return None, max(starts)
    if prefix == "after":
        return min(ends), None
    if prefix in ("until", "by") or suffix == "earlier":
        return None, max(ends)
    if suffix == "later" or (prefix == "from" and " - " not in middle):
        return min(starts), None
    return min(starts), max(ends)


def _contains(outer: Years, inner: Years) -> bool:
    first, last = outer
    if first is None or last is None:
        return False
    return all(year is not None and first <= year <= last for year in inner)


def _combine(clauses: list[Years], *, is_one_event: bool) -> Years:
    """Return the years that cover all the clauses, or that a limit narrows: “18th century, after 1713”."""
    closed = [year for years in clauses if None not in years for year in years if year is not None]
    after = [first for first, last in clauses if first is not None and last is None]
    before = [last for first, last in clauses if first is None and last is not None]
    if not closed:
        if after and before and min(after) > max(before):
            raise DateError("both of its ends are open")
        return min(after, default=None), max(before, default=None)
    first, last = min(closed), max(closed)
    if is_one_event and all(first < year < last for year in (*after, *before)):
        start, end = min(after, default=first), max(before, default=last)
        if start > end:
            raise DateError("its range ends before it starts")
        return start, end
    earliest = None if any(year <= first for year in before) else min([first, *after])
    latest = None if any(year >= first for year in after) else max([last, *before])
    return earliest, latest
