"""The links that narrow, sort and page a search. Each one's address holds the whole search."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Any
from urllib.parse import quote_plus

from flask import url_for

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.search import Results, Search
from exhibit.web import labels, listing, translated
from exhibit.web.language import gettext as _

_SHOWN_AT_FIRST = 6
_MOST_RELATED = 12
_LONGEST_IN_AN_ADDRESS = 1000


@dataclass(frozen=True)
class Choice:
    label: str
    url: str
    is_chosen: bool = False
    count: int = 0


@dataclass(frozen=True)
class Group:
    heading: str
    first: list[Choice]
    rest: list[Choice]


def address(wanted: Search) -> str:
    return _address_of(listing.parameters(wanted))


def facets(wanted: Search, results: Results) -> list[Group]:
    # There are a hundred of these, so each adds its own parameter to an address made once.
    here = address(replace(wanted, page=1))
    here += "&" if "?" in here else "?"

    def toggles(name: str, counts: list[tuple[str, int]]) -> list[Choice]:
        return [
            _removal(wanted, name, value, count)
            if value in wanted.filters.get(name, ())
            else Choice(_label(name, value), f"{here}{name}={quote_plus(value)}", count=count)
            for value, count in counts
        ]

    only = [
        choice
        for name in listing.YES_OR_NO
        for choice in toggles(name, [pair for pair in results.facets[name] if pair[0] == "yes"])
    ]
    groups = [Group(_("Show only"), only, [])]
    for name, heading in _headings().items():
        counts = [pair for pair in results.facets[name] if len(pair[0]) <= _LONGEST_IN_AN_ADDRESS]
        chosen = wanted.filters.get(name, ())
        # Folding away a single value would save no room.
        shown = len(counts) if len(counts) == _SHOWN_AT_FIRST + 1 else _SHOWN_AT_FIRST
        first = counts[:shown] + [pair for pair in counts[shown:] if pair[0] in chosen]
        rest = [pair for pair in counts[shown:] if pair[0] not in chosen]
        if name == "decade":
            first, rest = (sorted(some, key=lambda pair: int(pair[0])) for some in (first, rest))
        groups.append(Group(heading, toggles(name, first), toggles(name, rest)))
    return [group for group in groups if group.first]


def in_force(wanted: Search) -> list[Choice]:
    """The filters that are on, each as the link that takes it off."""
    return [_removal(wanted, name, value) for name, values in wanted.filters.items() for value in values]


def sorts(wanted: Search) -> list[Choice]:
    names = {
        "relevance": _("Best match") if wanted.query else _("Number"),
        "number": _("Number"),
        "title": _("Title"),
        "oldest": _("Oldest"),
        "newest": _("Newest"),
    }
    # With no words to match, the usual order is already by number.
    offered = [sort for sort in listing.PUBLIC_SORTS if wanted.query or sort != "number"]
    chosen = wanted.sort if wanted.sort in offered else "relevance"
    return [
        Choice(names[sort], address(replace(wanted, sort=sort, page=1)), sort == chosen) for sort in offered
    ]


def last_page(wanted: Search, results: Results) -> int:
    return max(1, ceil(results.total / wanted.page_size))


def nearby_pages(wanted: Search, last: int) -> dict[int, str]:
    numbers = {1, last, *range(max(1, wanted.page - 2), min(last, wanted.page + 2) + 1)}
    return {number: address(replace(wanted, page=number)) for number in sorted(numbers)}


def related(item: MuseumObject) -> list[Choice]:
    """Searches for what this object has in common with others."""
    values = [
        *(("maker", maker.name) for maker in item.makers),
        *((name, getattr(item, name)) for name in ("object_name", "technique", "place")),
        *(("material", material) for material in item.materials),
    ]
    usable = {
        text: name for name, value in values if 0 < len(text := value.strip()) <= _LONGEST_IN_AN_ADDRESS
    }
    chosen = list(usable.items())[:_MOST_RELATED]
    return [Choice(_label(name, text), _address_of({name: text})) for text, name in chosen]


def _address_of(parameters: dict[str, Any]) -> str:
    return url_for("browse.collection.page", **parameters)


def _removal(wanted: Search, name: str, value: str, count: int = 0) -> Choice:
    filters = {**wanted.filters, name: tuple(each for each in wanted.filters[name] if each != value)}
    return Choice(_label(name, value), address(replace(wanted, filters=filters, page=1)), True, count)


def _headings() -> dict[str, str]:
    return {
        "object_name": labels.field_name("object_name"),
        "maker": _("Maker"),
        "decade": _("Decade"),
        "material": _("Material"),
        "technique": labels.field_name("technique"),
        "place": labels.field_name("place"),
    }


def _label(name: str, value: str) -> str:
    if name == "has_pictures":
        return _("With pictures") if value == "yes" else _("Without pictures")
    if name == "playable":
        return _("Games you can play") if value == "yes" else _("Without a game to play")
    if name != "decade":
        return value if name == "maker" else translated.name(value)
    if (year := int(value)) < 0:
        return _("%(first)d–%(last)d BC", first=-year, last=-year - 9)
    return _("%(year)ds", year=year)
