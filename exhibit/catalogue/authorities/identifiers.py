"""The outside identifiers of makers and terms: reading a pasted one, and writing its URI."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from exhibit.catalogue.records import Authority, RecordError


class Scheme(NamedTuple):
    label: str
    example: str
    pattern: str  # of a bare identifier
    in_url: str  # what comes before it in any of its addresses, after the protocol
    uri: str  # as linked data names it
    page: str  # for people to read


def _build_getty_scheme(name: str, first_digits: str) -> Scheme:
    return Scheme(
        name.upper(),
        f"{first_digits} and six more digits",
        f"{first_digits}[0-9]{{6}}",
        rf"vocab\.getty\.edu/(?:page/)?{name}/|(?:www\.)?getty\.edu/vow/{name}\w+\?(?:\S*&)?subjectid=",
        f"http://vocab.getty.edu/{name}/{{}}",
        f"https://vocab.getty.edu/page/{name}/{{}}",
    )


# By the name of the field that holds each.
SCHEMES = {
    "wikidata": Scheme(
        "Wikidata",
        "Q and a number",
        "Q[1-9][0-9]{0,11}",
        r"(?:www\.|m\.)?wikidata\.org/"
        r"(?:entity/|wiki/(?:Special:Entity(?:Data|Page)/)?|w/index\.php\?(?:\S*&)?title=)",
        "http://www.wikidata.org/entity/{}",
        "https://www.wikidata.org/wiki/{}",
    ),
    "ulan": _build_getty_scheme("ulan", "500"),
    "aat": _build_getty_scheme("aat", "300"),
}


class Identifier(NamedTuple):
    label: str
    value: str
    uri: str
    page: str


def parse(field: str, pasted: str) -> str:
    """Return the bare identifier in what was pasted: itself, with a prefix, or in any usual address."""
    if not (text := unquote(pasted).strip().strip("<>")):
        return ""
    if found := _match(field, text):
        return found
    scheme = SCHEMES[field]
    if other := next((each.label for name, each in SCHEMES.items() if _match(name, text)), None):
        raise RecordError(f"That identifier is from {other}, not {scheme.label}.")
    raise RecordError(f"Paste its {scheme.label} address, or its identifier: {scheme.example}.")


def list_identifiers(record: Authority) -> list[Identifier]:
    return [
        Identifier(scheme.label, value, scheme.uri.format(value), scheme.page.format(value))
        for field, scheme in SCHEMES.items()
        if (value := getattr(record, field, ""))
    ]


def _match(field: str, text: str) -> str:
    scheme = SCHEMES[field]
    start = rf"(?:https?://)?(?:{scheme.in_url})|(?:{field}|wd|id)\s*:?\s*"
    end = r"/|\.[a-z]{2,6}|-agent|[#?&]\S*"
    found = re.fullmatch(rf"(?:{start})?({scheme.pattern})(?:{end})?", text, re.IGNORECASE | re.ASCII)
    return found[1].upper() if found else ""
