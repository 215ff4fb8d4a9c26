"""Build the links that filter, sort and paginate a search. Each URL holds the whole search."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Any
from urllib.parse import quote_plus

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.search import Results, Search
from exhibit.web import labels, search_params
from exhibit.web.browse.visit import build_visit_url
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _

_VISIBLE_FACET_VALUES = 6
_MAX_RELATED_LINKS = 12
_MAX_FILTER_VALUE_LENGTH = 1000


@dataclass(frozen=True)
class Link:
    label: str
    url: str
    is_chosen: bool = False
    count: int = 0


@dataclass(frozen=True)
class FacetGroup:
    """One facet's links: `first` are visible, and `rest` are collapsed."""

    heading: str
    first: list[Link]
    rest: list[Link]


def build_search_url(search: Search) -> str:
    return _build_collection_url(search_params.build_url_arguments(search))


def build_facet_groups(search: Search, results: Results) -> list[FacetGroup]:
    # There are about a hundred links, so build the URL once and append each link's parameter.
    base_url = build_search_url(replace(search, page=1))
    base_url += "&" if "?" in base_url else "?"

    def build_toggles(name: str, counts: list[tuple[str, int]]) -> list[Link]:
        return [
            _build_removal_link(search, name, value, count)
            if value in search.filters.get(name, ())
            else Link(_format_facet_value(name, value), f"{base_url}{name}={quote_plus(value)}", count=count)
            for value, count in counts
        ]

    boolean_links = [
        link
        for name in search_params.BOOLEAN_FACETS
        for link in build_toggles(name, [pair for pair in results.facets[name] if pair[0] == "yes"])
    ]
    groups = [FacetGroup(_("Show only"), boolean_links, [])]
    for name, heading in _get_facet_headings().items():
        counts = [pair for pair in results.facets[name] if len(pair[0]) <= _MAX_FILTER_VALUE_LENGTH]
        chosen = search.filters.get(name, ())
        # Collapsing a single value would save no room.
        shown = len(counts) if len(counts) == _VISIBLE_FACET_VALUES + 1 else _VISIBLE_FACET_VALUES
        first = counts[:shown] + [pair for pair in counts[shown:] if pair[0] in chosen]
        rest = [pair for pair in counts[shown:] if pair[0] not in chosen]
        if name == "decade":
            first, rest = (sorted(some, key=lambda pair: int(pair[0])) for some in (first, rest))
        groups.append(FacetGroup(heading, build_toggles(name, first), build_toggles(name, rest)))
    return [group for group in groups if group.first]


def list_active_filters(search: Search) -> list[Link]:
    """Return a link for each active filter, which removes that filter."""
    return [
        _build_removal_link(search, name, value)
        for name, values in search.filters.items()
        for value in values
    ]


def build_sort_links(search: Search) -> list[Link]:
    names = {
        "relevance": _("Best match") if search.query else _("Number"),
        "number": _("Number"),
        "title": _("Title"),
        "oldest": _("Oldest"),
        "newest": _("Newest"),
    }
    # Without a query, the default order is already by number.
    offered = [sort for sort in search_params.PUBLIC_SORTS if search.query or sort != "number"]
    chosen = search.sort if search.sort in offered else "relevance"
    return [
        Link(names[sort], build_search_url(replace(search, sort=sort, page=1)), sort == chosen)
        for sort in offered
    ]


def count_pages(search: Search, results: Results) -> int:
    return max(1, ceil(results.total / search.page_size))


def list_page_numbers(current: int, last: int) -> list[int]:
    """Return the first and last pages, and those near the current one."""
    return sorted({1, last, *range(max(1, current - 2), min(last, current + 2) + 1)})


def build_page_urls(search: Search, last: int) -> dict[int, str]:
    numbers = list_page_numbers(search.page, last)
    return {number: build_search_url(replace(search, page=number)) for number in numbers}


def build_related_links(item: MuseumObject) -> list[Link]:
    """Return links to searches for objects that share a maker, material and so on with this one."""
    values = [
        *(("maker", maker.name) for maker in item.makers),
        ("object_name", item.object_name),
        *(("technique", technique) for technique in item.techniques),
        *(("place", place) for place in item.places),
        *(("material", material) for material in item.materials),
    ]
    usable = {
        text: name for name, value in values if 0 < len(text := value.strip()) <= _MAX_FILTER_VALUE_LENGTH
    }
    chosen = list(usable.items())[:_MAX_RELATED_LINKS]
    return [
        Link(_format_facet_value(name, text), _build_collection_url({name: text})) for text, name in chosen
    ]


def _build_collection_url(parameters: dict[str, Any]) -> str:
    return build_visit_url("browse.collection.page", **parameters)


def _build_removal_link(search: Search, name: str, value: str, count: int = 0) -> Link:
    filters = {**search.filters, name: tuple(each for each in search.filters[name] if each != value)}
    return Link(
        _format_facet_value(name, value),
        build_search_url(replace(search, filters=filters, page=1)),
        True,
        count,
    )


def _get_facet_headings() -> dict[str, str]:
    return {
        "object_name": labels.get_field_label("object_name"),
        "maker": _("Maker"),
        "decade": _("Decade"),
        "material": _("Material"),
        "technique": labels.get_field_label("technique"),
        "place": labels.get_field_label("place"),
    }


def _format_facet_value(name: str, value: str) -> str:
    if name == "has_pictures":
        return _("With pictures") if value == "yes" else _("Without pictures")
    if name == "playable":
        return _("Games you can play") if value == "yes" else _("Without a game to play")
    if name != "decade":
        return value if name == "maker" else localization.translate_shared_value(value)
    if (year := int(value)) < 0:
        return _("%(first)d–%(last)d BC", first=-year, last=-year - 9)
    return _("%(year)ds", year=year)
