"""Rewrites a date as a row of tokens, such as “late 19th century bc”. A part that has no token is an error.

A number's suffix says what it is: `19th` an ordinal, `1800s` a decade or a century, and `1800d` a decade.
`neg` is a minus sign, and a comma ends a clause. The words' tokens are in `vocabulary`.
"""

import re
import unicodedata
from collections.abc import Callable

from exhibit.catalogue.dates import calendars
from exhibit.catalogue.dates.result import DateError
from exhibit.catalogue.dates.vocabulary import NOT_NAMES, ORDINALS, TOKENS

_Rule = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]

_ROMAN = {
    "x" * tens + units: tens * 10 + number
    for tens in range(3)
    for number, units in enumerate(("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"))
}
_MONTH = r"(?:0?[1-9]|1[0-2]|xx|00)"
_DAY = r"(?:0?[1-9]|[12]\d|3[01]|xx|00)"
_DAY_TOKEN = rf"\b{_DAY}(?:th)?\b(?! bc| ad| century)"
_DAYS = rf"{_DAY_TOKEN}(?: (?:-|/|or|until) {_DAY_TOKEN})?"
_PORTION = r"\b(?:early|mid|late|half|tierce|quarter)"
_NO_ERA = r"(?!.*\b(?:bc|ad)\b)"


def _compile(*rules: tuple[str, str | Callable[[re.Match[str]], str]]) -> list[_Rule]:
    return [(re.compile(pattern, re.ASCII), replacement) for pattern, replacement in rules]


def _convert_roman(found: re.Match[str]) -> str:
    return f"{_ROMAN[found[1]]}th" if found[1] in _ROMAN else found[0]


_ERAS = _compile(
    (
        r"(?<![a-z])(?:b\.? ?c\.?(?: ?e)?|v(?:or|\.)? ?chr(?:istus)?|v\.? ?u\.? ?z|f\.? ?kr"
        r"|av(?:ant|\.)? ?(?:j\.?[- ]?c|jesus[- ]christ|notre ere|n\.? ?e))(?![a-z])\.?",
        " bc ",
    ),
    (
        r"(?<![a-z])(?:a\.? ?d|c\.?e|n(?:ach|\.)? ?chr(?:istus)?|(?:n\.? ?)?u\.? ?z|e\.? ?kr|de notre ere"
        r"|ap(?:res|r\.?|\.)? ?(?:j\.?[- ]?c|jesus[- ]christ))(?![a-z])\.?",
        " ad ",
    ),
    (r" +", " "),
)

# Applied in order, before the text is split into tokens.
_SPELLINGS = _compile(
    # Thousands, decades and ordinals
    (r"(?<![\d.])(\d{1,3})(?:,|[ .](?=\d00\b.* bc))(\d{3})\b", r"\1\2"),
    (r"(?<=0)(?:'s|-?tal(?:et)?)\b", "s"),
    (r"(?<=\d0)-?er\b", "d"),
    (r"\bannees? (.*)", lambda found: re.sub(r"(?<=\d0)\b", "d", found[1])),
    (r"\b([ivx]+e)$", r"\1 siecle"),
    (r"\b([ivx]+)(?:e|er|eme|ieme|th)\b", _convert_roman),
    (r"\b([ivx]+)\b\.?(?=(?:[-–/][ivx]+)? (?:siecle|s\b|cent|jahrh|jh))", _convert_roman),
    (r"(?<!\d)(\d\d?)(?:st|nd|rd|e|er|ere|re|eme|ieme|nde)\b", r"\1th"),
    (r"(?<!\d)(\d\d?)(?:\.(?!\d)|(?= j[ah]h?\w*\.?$))(?=.*\b(?:jh|jahrh|jahrt))", r"\1th "),
    (r"\bc(\d\d)(?:th)?\b(?! ?bc| ?ad)", r"\1th century"),
    (r"(?<=\dth)[ -]*[cs]\b(?!\.? ?\d)", " century"),
    (r"(?<=\dth) +h\.", " half "),
    # Months and days in figures
    (r"(?<=\d)[?~%]+(?=-\d\d(?!\d))|(?<=\d-)[?~%](?=\d\d(?!\d))", ""),
    (
        rf"(?<!\d)(\d[\dx]{{3}})([-/.]){_MONTH}\2{_DAY}(?!\d)"
        r"(?:[t ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:z|[-+]\d\d(?::\d\d)?(?!\d))?)?",
        r"\1",
    ),
    (r"^(1[5-9]\d\d|20\d\d)(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])$", r"\1"),
    (rf"(?<![\d.])(?:{_DAY}([-/]|\. ?){_DAY}\1|{_MONTH}[-/.])(\d{{4}})\b(?! ?bc| ?ad)", r"\2"),
    (r"(?<=\d[\dx]{3})-xx\b", ""),
    (r"(\d{4})-(?:0[1-9]|1[0-2])(?=[?~%]*(?:/\d{4}|/?\.\.|/$)|[~%])", r"\1"),
    (r"((?:/|\.\.)\d{4})-(?:0[1-9]|1[0-2])(?!\d)", r"\1"),
    # Unknown digits, as in “189-”, “18--” and “195X”
    (rf"(?<![\d.])([12])(?:xxx|uuu|---|\?\?\?)(?!\w){_NO_ERA}", lambda at: f"{int(at[1]) + 1}th millennium"),
    (
        rf"(?<!\d)(1\d|20)(?:xx|uu|__|\?\?|-\?|[-–]{{2}}|\.\.)(?!\w){_NO_ERA}",
        lambda found: f"{int(found[1]) + 1}th century",
    ),
    (r"\b(\d{3})[xu_](?!\w)", r"\g<1>0d"),
    (
        rf"(?<!\d)(?<!\d[-–])(?<!^-)(1\d\d|20\d)(?:\?|[-–](?! ?(?:\d|c|early|mid|late))){_NO_ERA}",
        r"\g<1>0d ",
    ),
    (r"(?<=\d)\.(?=\d)", " decimal "),
    # Open ends and minus signs
    (r"^des (?=\d)", "depuis "),
    (r"[\[\]{}~%]", ""),
    (r"^ *(?:(?:\.\.+|\?) ?[-–/]|\.\.+|/) ?(?=-?\d)", "by "),
    (r"(?:/ ?(?:\.\.+|\?)?|\.\.+) *$", " later"),
    (r"\.\.+", " – "),
    (r"^(y|ca?\.? ?|circa |[a-z]+ )?[-–](?=\d)", lambda found: f"{(found[1] or '').removeprefix('y')} neg "),
    (r"(neg .*?\d\?? ?(?:[-–/]|to|bis|a|or|and) ?)-(?=\d)", r"\1 neg "),
    (r"[-–]+", "-"),
    (r"-(?=[ ?]*(?:$|[,;)]))", " later"),
    (r"^later(?= \d+th)", "late"),
)

# Applied in order, to the tokens joined by spaces.
_GRAMMAR = _compile(
    (r"\b(\dth|last) 3th(?= \d+(?:th|s|d))", r"\1 tierce"),
    (r"\b\d+th event\b", "event"),
    (r"^(\d+th century) , (early|mid|late)(?: ,)?$", r"\2 \1"),
    (rf"({_PORTION}|\bbefore|\bafter)(?: -)+", r"\1"),
    (rf"({_PORTION}) (?:/|or|until)(?= \D| \dth (?:half|tierce|quarter))", r"\1"),
    (r"- (century|millennium)", r"\1"),
    (rf"{_DAYS} (?:- )?month(?: -(?= \d{{4}}))?", "month"),
    (rf"month (?:- )?{_DAYS}", "month"),
    (r"month(?: (?:-|/|or|until))?(?: month)+", "month"),
    (r"(?<=\d) - month(?! ,? ?\d)", ""),
    (r"month ,(?= \d)|^month [-/](?= \d{4})|month", ""),
    (r" +", " "),
    (r"(?<=\S) until\b(?<!, until)(?<!event until)", " -"),
    (r"- present\b", "later"),
)

_PHRASES = "|".join(
    re.escape(phrase) + ("(?![a-z])" if phrase[-1].isalpha() else "")
    for phrase in sorted(TOKENS, key=len, reverse=True)
    if not phrase.isalpha()
)
_TOKEN = re.compile(rf"{_PHRASES}|[0-9]+(?:th|s|d)?(?![a-z0-9])|[0-9]\w*|[^\W\d]+|[^\s.?]")
_NUMBER = re.compile(r"[0-9]{1,8}(?:th|s|d)?")
_SIGNS = {"-": "-", "/": "/", "neg": "neg"} | dict.fromkeys(",;:()", ",")
_YEAR_AND_TWO_DIGITS = re.compile(r"(?<![\d-])(\d\d(\d\d))-(\d\d)(?![\w-])(?! ?bc)")

_PERIOD = r"(?:[Dd]ynast(?:y|ies|ie)|[Pp]eriode?|[Rr]eign|[Kk]ingdom|[Ee]ra(?= ?[,(]|$)|[Ee]poque)"
_NTH = r"\d\d?(?:st|nd|rd|th|e)"
_PERIOD_NAME = re.compile(
    r"\b(?:(?:early|mid|late) )?(?:[A-Z][A-Za-z']*[- ]){0,4}"
    rf"(?:{_NTH}(?:-| to ))?(?:{_NTH} )?{_PERIOD}\b"
    r"(?: (?:\d\d?|[IVX]+)(?= *(?:[,;(]|$)))?"
)
_LEADING_NAME = re.compile(r"^[A-Z][a-z']+(?:[- ][A-Z][A-Za-z']+| Pre-classic)*(?= ?[,(])")
_CAPITALISED = r"(?:St\.? )?[A-Z][a-z']+"
_NAME = rf"{_CAPITALISED}(?:[- ](?:(?:of|the|on|upon|am|sur|en|de|la)[- ])*(?:{_CAPITALISED}|[IVX]+\b))*"
# A place or an occasion, after the date or after “in”.
_LATER_NAME = re.compile(rf"(?:(?<=[,;(]) ?(?:in )?|\b(?:in|at) )({_NAME})(?= ?(?:[,;)]|\.?$))")
# A name beside any other year may be that of a calendar that we do not know.
_PLAINLY_COMMON_ERA = re.compile(
    r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)|\d(?:th|st|nd|rd)[- ][Cc]entury|\b(?:BC|AD|CE)"
)
_NAME_WORDS = {"to", "early", "mid", "middle", "late", "pre", "post", *ORDINALS}


def fold(written: str) -> str:
    """Return the text without accents, and with one kind of space, apostrophe and long dash."""
    if not written.isascii():
        letters = unicodedata.normalize("NFKD", written)
        written = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
        written = re.sub("[\u2010\u2011\u2212]", "-", re.sub("[\u2012-\u2015]", "–", written))
    return " ".join(written.replace("’", "'").split())


def remove_names(text: str, doubts: list[str]) -> str:
    """Return the text without the names of periods, or a leading name such as that in “Paris, 1933”."""

    text = _PERIOD_NAME.sub(lambda found: found[0] if _has_meaning(found[0]) else ",", text)
    name = _LEADING_NAME.match(text)
    return "," + text[name.end() :] if name and _take_as_name(name[0], doubts) else text


def remove_later_names(text: str, doubts: list[str]) -> str:
    """Return the text without names such as those in “1890, London” and “1935 (Silver Jubilee)”."""

    def remove(found: re.Match[str]) -> str:
        is_unknown = any(word not in TOKENS for word in _split_name(found[1]))
        return "" if is_unknown and _take_as_name(found[1], doubts) else found[0]

    return _LATER_NAME.sub(remove, text) if _PLAINLY_COMMON_ERA.search(text) else text


def _split_name(name: str) -> list[str]:
    return re.findall("[a-z']+", name.lower())


def _has_meaning(name: str) -> bool:
    words = _split_name(name)
    has_token = any(TOKENS.get(word) for word in words if word not in _NAME_WORDS)
    return has_token or calendars.is_calendar_named(name.lower()) or words[-1] in ("pre", "post")


def _take_as_name(name: str, doubts: list[str]) -> bool:
    """Return whether capitalised words seem not to bear on the years. If so, point that out in `doubts`."""
    if _has_meaning(name) or not NOT_NAMES.isdisjoint(_split_name(name)):
        return False
    doubts.append(f"“{name[:30]}” is taken as a name, which does not change the years")
    return True


def tokenize(text: str, doubts: list[str]) -> str:
    """Return the tokens of a folded date, joined by spaces. Add any other possible reading to `doubts`."""
    text = calendars.remove_other_calendars(_rewrite(text.casefold(), _ERAS), doubts)
    text = _YEAR_AND_TWO_DIGITS.sub(lambda found: _remove_month(found, doubts), text)
    if early := re.fullmatch(r"(?:ca?\.? ?)?(1[0-4]\d)[?-]", text):
        doubts.append(f"it is taken as a decade, but could mean the year {early[1]}")
    tokens = []
    for word in _TOKEN.findall(_rewrite(text, _SPELLINGS)):
        token = word if _NUMBER.fullmatch(word) else _SIGNS.get(word, TOKENS.get(word))
        if token is None:
            raise DateError(f"“{'.' if word == 'decimal' else word[:30]}” is not understood")
        if token:
            tokens.append(token)
    return _rewrite(" ".join(tokens), _GRAMMAR)


def _remove_month(found: re.Match[str], doubts: list[str]) -> str:
    """Return the year alone if the two digits after it are a month or an EDTF season, not a range's end."""
    years_on = (int(found[3]) - int(found[2])) % 100
    is_month, is_season = 1 <= int(found[3]) <= 12, 21 <= int(found[3]) <= 24
    if not (is_month or is_season) or re.search(r"\d{4}-\d\d/\d{4}|\.\.|[~%]", found.string):
        return found[1] if is_month or is_season else found[0]
    unit = "month" if is_month else "season"
    if int(found[3]) > int(found[2]):
        if is_month or years_on >= 10:
            doubts.append(f"“{found[3]}” is taken as the end of a range, but could be a {unit}")
        return found[0]
    if 0 < years_on <= (15 if is_month else 50):
        doubts.append(f"“{found[3]}” is taken as a {unit}, but could be the end of a range")
    return found[1]


def _rewrite(text: str, rules: list[_Rule]) -> str:
    for pattern, replacement in rules:
        text = pattern.sub(replacement, text)
    return text.strip()
