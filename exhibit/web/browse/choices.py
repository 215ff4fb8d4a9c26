"""Build the links that filter, sort and paginate a search. Each URL holds the whole search."""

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
    """One facet's links: `first` are visible, and `rest` are collapsed."""

    heading: str
    first: list[Choice]
    rest: list[Choice]


def address(search: Search) -> str:
    return _address_of(listing.parameters(search))


def facets(search: Search, results: Results) -> list[Group]:
    # There are about a hundred links, so build the URL once and append each link's parameter.
    base_url = address(replace(search, page=1))
    base_url += "&" if "?" in base_url else "?"

    def build_toggles(name: str, counts: list[tuple[str, int]]) -> list[Choice]:
        return [
            _removal(search, name, value, count)
            if value in search.filters.get(name, ())
            else Choice(_label(name, value), f"{base_url}{name}={quote_plus(value)}", count=count)
            for value, count in counts
        ]

    boolean_links = [
        link
        for name in listing.YES_OR_NO
        for link in build_toggles(name, [pair for pair in results.facets[name] if pair[0] == "yes"])
    ]
    groups = [Group(_("Show only"), boolean_links, [])]
    for name, heading in _headings().items():
        counts = [pair for pair in results.facets[name] if len(pair[0]) <= _LONGEST_IN_AN_ADDRESS]
        chosen = search.filters.get(name, ())
        # Collapsing a single value would save no room.
        shown = len(counts) if len(counts) == _SHOWN_AT_FIRST + 1 else _SHOWN_AT_FIRST
        first = counts[:shown] + [pair for pair in counts[shown:] if pair[0] in chosen]
        rest = [pair for pair in counts[shown:] if pair[0] not in chosen]
        if name == "decade":
            first, rest = (sorted(some, key=lambda pair: int(pair[0])) for some in (first, rest))
        groups.append(Group(heading, build_toggles(name, first), build_toggles(name, rest)))
    return [group for group in groups if group.first]


def in_force(search: Search) -> list[Choice]:
    """Return a link for each active filter, which removes that filter."""
    return [_removal(search, name, value) for name, values in search.filters.items() for value in values]


def sorts(search: Search) -> list[Choice]:
    names = {
        "relevance": _("Best match") if search.query else _("Number"),
        "number": _("Number"),
        "title": _("Title"),
        "oldest": _("Oldest"),
        "newest": _("Newest"),
    }
    # Without a query, the default order is already by number.
    offered = [sort for sort in listing.PUBLIC_SORTS if search.query or sort != "number"]
    chosen = search.sort if search.sort in offered else "relevance"
    return [
        Choice(names[sort], address(replace(search, sort=sort, page=1)), sort == chosen) for sort in offered
    ]


def last_page(search: Search, results: Results) -> int:
    return max(1, ceil(results.total / search.page_size))


def nearby_pages(search: Search, last: int) -> dict[int, str]:
    """Return URLs by page number for the first and last pages and those near the current one."""
    numbers = {1, last, *range(max(1, search.page - 2), min(last, search.page + 2) + 1)}
    return {number: address(replace(search, page=number)) for number in sorted(numbers)}


def related(item: MuseumObject) -> list[Choice]:
    """Return links to searches for objects that share a maker, material and so on with this one."""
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


def _removal(search: Search, name: str, value: str, count: int = 0) -> Choice:
    filters = {**search.filters, name: tuple(each for each in search.filters[name] if each != value)}
    return Choice(_label(name, value), address(replace(search, filters=filters, page=1)), True, count)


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
