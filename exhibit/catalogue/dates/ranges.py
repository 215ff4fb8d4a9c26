"""Parses the tokens of a year, decade, century or millennium, or of a range of those."""

import re
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from exhibit.catalogue.dates.result import DateError

Span = tuple[int, int]

_MAX_YEARS_AHEAD = 100
_MAX_YEARS_BC = 10_000_000
_MAX_SHORTENED_RANGE = 60  # in years, for a range such as “1895-15” that runs into the next century

# The start and end of each portion, as fractions of the decade or century.
_PORTIONS = {"early": (0, 1 / 3), "mid": (1 / 3, 2 / 3), "late": (2 / 3, 1.0)} | {
    f"{ordinal} {name}": ((number - 1) / count, number / count)
    for name, count in (("half", 2), ("tierce", 3), ("quarter", 4))
    for ordinal, number in (*((f"{each}th", each) for each in range(1, count + 1)), ("last", count))
}
_PORTION = re.compile("|".join(_PORTIONS))
_TERM = re.compile(
    rf"(?P<portions>(?:(?:{_PORTION.pattern}) )*)(?:(?P<prefix>ad|bc|neg) )?"
    r"(?P<digits>\d+)(?P<suffix>th|s|d)?(?: (?P<unit>century|millennium))?(?: (?P<era>ad|bc))?"
)


@dataclass
class _Term:
    joiner: str  # the token between this term and the one before
    portions: list[str]
    digits: str
    suffix: str
    unit: str
    era: str


def parse_range(tokens: str, doubts: list[str]) -> list[Span]:
    """Return the first and last year of each term in a range. Add any other possible reading to `doubts`."""
    pieces = ["", *re.split(r" (-|/|or) ", tokens)]
    terms = [_parse_term(joiner, text) for joiner, text in zip(pieces[::2], pieces[1::2], strict=True)]
    # In “4th-3rd century BC” the unit and the era are said once for both ends.
    for term, following in reversed(list(pairwise(terms))):
        if following.suffix == "th" and len(term.digits) < 3 and not (term.suffix or term.era):
            term.suffix = "th"
        term.unit = term.unit or (following.unit if term.suffix == "th" else "")
        term.era = term.era or ("" if following.era == "neg" else following.era)
    for previous, term in pairwise(terms):
        if previous.era == "bc" and not term.era:
            raise DateError(f"it does not say whether {term.digits} is BC or AD")
        term.era = term.era or ("ad" if previous.era else "")
        _complete_digits(term, previous, doubts)
    is_early_range = len(terms) == 2 and len(terms[1].digits) == 3  # such as “60-110”
    has_decade = any(term.suffix in ("s", "d") and not term.digits.endswith("00") for term in terms)
    # In “1890-1900s”, a century would be out of all proportion.
    has_decade |= any(
        not term.suffix and 0 < int(following.digits) - int(term.digits) <= 20
        for term, following in pairwise(terms)
    )
    for term in terms:
        if len(term.digits) < 3 and term.suffix != "th" and not term.era and not is_early_range:
            raise DateError(f"“{term.digits}” has no century")
        if term.suffix == "s" and has_decade and not term.portions:
            term.suffix = "d"
    spans = [_get_span(term, doubts) for term in terms]
    for term, (earlier, later) in zip(terms[1:], pairwise(spans), strict=True):
        if term.joiner != "or" and later[1] < earlier[0]:
            raise DateError("its range ends before it starts")
    if len(terms) == 1 and terms[0].era == "neg" and 1000 <= -spans[0][0] <= date.today().year:
        doubts.append("the dash is taken as BC, but could mean “until”")
    return spans


def _parse_term(joiner: str, tokens: str) -> _Term:
    found = _TERM.fullmatch(tokens)
    if not found or (found["prefix"] and found["era"]) or (found["unit"] and found["suffix"] != "th"):
        raise DateError("its words and numbers do not make a date or a range")
    portions = _PORTION.findall(found["portions"])
    era = found["prefix"] or found["era"] or ""
    return _Term(joiner, portions, found["digits"], found["suffix"] or "", found["unit"] or "", era)


def _complete_digits(term: _Term, previous: _Term, doubts: list[str]) -> None:
    """Write out the shortened end of a range, as in “1950-55” and “450/40 BC”."""
    length = len(term.digits)
    if "th" in (term.suffix, previous.suffix) or term.era != previous.era or term.era == "neg":
        return
    if length > 2 or length >= len(previous.digits):
        return
    start, number = int(previous.digits), int(previous.digits[:-length] + term.digits)
    if term.era == "bc":
        if number >= start:
            return
        if term.joiner != "/":
            is_near = start - number <= 25
            taken, other = (number, term.digits) if is_near else (term.digits, number)
            doubts.append(f"“{term.digits}” is taken as {taken} BC, but could be {other} BC")
            number = int(taken)
    elif number < start and length == 2 and number + 100 - start <= _MAX_SHORTENED_RANGE:
        number += 100
    term.digits = str(number)


def _get_span(term: _Term, doubts: list[str]) -> Span:
    number, is_bc = int(term.digits), term.era in ("bc", "neg")
    if term.suffix == "th":
        if not term.unit:
            raise DateError(f"it does not say whether {number} is a century")
        length = 100 if term.unit == "century" else 1000
        first = -number * length if is_bc else (number - 1) * length
    else:
        length = 10 if term.suffix else 1
        if term.suffix == "s" and number % 100 == 0:
            length = 10 if number == 2000 and not is_bc else 100
            taken, other = ("decade", "century") if length == 10 else ("century", "decade")
            doubts.append(f"“{number}s” is taken as a {taken}, but could be a {other}")
        first = -number - length + 1 if is_bc else number
    is_possible = number and -_MAX_YEARS_BC <= first <= date.today().year + _MAX_YEARS_AHEAD
    if not is_possible or (term.suffix in ("s", "d") and number % 10):
        raise DateError(
            f"{term.digits} is not a possible {term.unit or ('decade' if term.suffix else 'year')}"
        )
    if length == 1 or not term.portions:
        return first, first + length - 1
    fractions = [fraction for portion in term.portions for fraction in _PORTIONS[portion]]
    return first + round(min(fractions) * length), first + round(max(fractions) * length) - 1
