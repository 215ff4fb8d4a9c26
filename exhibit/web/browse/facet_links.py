"""Build the links that filter, sort and paginate a search. Each URL holds the whole search."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Any
from urllib.parse import quote_plus

from babel.numbers import format_decimal

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.search import Results, Search
from exhibit.catalogue.search.query import MAX_FACET_VALUES
from exhibit.web import audiences, labels, search_params
from exhibit.web.browse import timeline
from exhibit.web.browse.visit import build_visit_url
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import get_locale
from exhibit.web.i18n.language import gettext as _

_VISIBLE_FACET_VALUES = 6
_MAX_COLLAPSED_DECADES = 30  # on each side of the visible ones
_MAX_RELATED_LINKS = 12
_MAX_FILTER_VALUE_LENGTH = 1000


@dataclass(frozen=True)
class Link:
    label: str
    url: str  # blank for decades that have no object
    is_chosen: bool = False
    count: int = 0


ToggleBuilder = Callable[[str, str, int], Link]  # takes a facet, a value and its count


@dataclass(frozen=True)
class FacetGroup:
    """One facet's links: `first` are visible, and `rest` are collapsed."""

    heading: str
    first: list[Link]
    rest: list[Link]
    see_all: Link | None = None  # to the list of its values, if some are left out here
    earlier: list[Link] = field(default_factory=list)  # decades, collapsed before and after `first`
    later: list[Link] = field(default_factory=list)


def build_search_url(search: Search) -> str:
    return _build_collection_url(search_params.build_url_arguments(search))


def build_facet_groups(search: Search, results: Results) -> list[FacetGroup]:
    toggle = make_toggle_builder(search)
    boolean_links = [
        toggle(name, value, count)
        for name in search_params.BOOLEAN_FACETS
        for value, count in results.facets[name]
        if value == "yes"
    ]
    groups = [FacetGroup(_("Show only"), boolean_links, [])]
    for name in get_facet_headings():
        build = _build_decade_group if name == "decade" else _build_value_group
        groups.append(build(search, results, name, toggle))
    return [group for group in groups if group.first]


def make_toggle_builder(search: Search) -> ToggleBuilder:
    """Return a function that links to this search with one value chosen, or no longer chosen."""
    # There are about a hundred links, so build the URL once and append each link's parameter.
    base_url = build_search_url(replace(search, page=1))
    base_url += "&" if "?" in base_url else "?"

    def build_toggle(name: str, value: str, count: int) -> Link:
        if value in search.filters.get(name, ()):
            return _build_removal_link(search, name, value, count)
        return Link(format_facet_value(name, value), f"{base_url}{name}={quote_plus(value)}", count=count)

    return build_toggle


def can_filter_by(value: str) -> bool:
    return 0 < len(value) <= _MAX_FILTER_VALUE_LENGTH


def build_see_all_link(url: str, size: int) -> Link:
    return Link(_("See all %(count)s", count=format_decimal(size, locale=get_locale())), url, count=size)


def _link_to_values(search: Search, name: str, size: int) -> Link:
    arguments = search_params.build_url_arguments(replace(search, page=1))
    return build_see_all_link(build_visit_url("browse.filter.objects", name=name, **arguments), size)


def _build_value_group(search: Search, results: Results, name: str, toggle: ToggleBuilder) -> FacetGroup:
    """Show the commonest values. The others are collapsed, or on a page of their own if they are many."""
    counts, size = (
        [pair for pair in results.facets[name] if can_filter_by(pair[0])],
        results.facet_sizes[name],
    )
    chosen, heading = search.filters.get(name, ()), get_facet_headings()[name]
    # Collapsing a single value would save no room.
    shown = len(counts) if len(counts) == _VISIBLE_FACET_VALUES + 1 else _VISIBLE_FACET_VALUES
    first = [toggle(name, *pair) for at, pair in enumerate(counts) if at < shown or pair[0] in chosen]
    if size > MAX_FACET_VALUES:
        return FacetGroup(heading, first, [], _link_to_values(search, name, size))
    return FacetGroup(
        heading, first, [toggle(name, *each) for each in counts[shown:] if each[0] not in chosen]
    )


def _build_decade_group(search: Search, results: Results, name: str, toggle: ToggleBuilder) -> FacetGroup:
    """Show an unbroken run of decades: the busiest, or one with a chosen decade. Collapse those around it."""
    counts, size = results.facets[name], results.facet_sizes[name]
    if len(counts) < size:
        counts = search_params.list_facet_values(search, name)
    rows, chosen = timeline.list_rows(counts), search.filters.get(name, ())
    start, end = timeline.choose_run(rows, [int(each) for each in chosen])
    low, high = max(0, start - _MAX_COLLAPSED_DECADES), end + _MAX_COLLAPSED_DECADES

    def build_link(row: timeline.Row) -> Link:
        if row.objects:
            return toggle(name, str(row.first), row.objects)
        first, last = (format_facet_value(name, str(year)) for year in (row.first, row.last))
        span = f"{row.first}–{row.last + 9}" if row.first > 0 else f"{first} … {last}"
        return Link(first if first == last else span, "")

    return FacetGroup(
        get_facet_headings()[name],
        [*map(build_link, rows[start:end])],
        [],
        _link_to_values(search, name, size) if low or high < len(rows) else None,
        earlier=[*map(build_link, rows[low:start])],
        later=[*map(build_link, rows[end:high])],
    )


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
    usable = {text: name for name, value in values if can_filter_by(text := value.strip())}
    chosen = list(usable.items())[:_MAX_RELATED_LINKS]
    return [
        Link(format_facet_value(name, text), _build_collection_url({name: text})) for text, name in chosen
    ]


def link_subjects(facts: list[labels.Fact], english: MuseumObject) -> list[labels.Fact]:
    """Link each subject in an object's facts to a search for it. A curator's preview has no links."""
    if audiences.is_desk_request():
        return facts
    links = tuple(
        (
            localization.translate_term(english.id, subject),
            _build_collection_url({"subject": subject.strip()}) if can_filter_by(subject.strip()) else "",
        )
        for subject in english.subjects
        if subject.strip()
    )
    label = labels.get_field_label("subjects")
    return [replace(fact, terms=links) if fact.label == label else fact for fact in facts]


def _build_collection_url(parameters: dict[str, Any]) -> str:
    return build_visit_url("browse.collection.page", **parameters)


def _build_removal_link(search: Search, name: str, value: str, count: int = 0) -> Link:
    filters = {**search.filters, name: tuple(each for each in search.filters[name] if each != value)}
    return Link(
        format_facet_value(name, value),
        build_search_url(replace(search, filters=filters, page=1)),
        True,
        count,
    )


def get_facet_headings() -> dict[str, str]:
    return {
        "object_name": labels.get_field_label("object_name"),
        "maker": _("Maker"),
        "subject": _("Subject"),
        "decade": _("Decade"),
        "material": _("Material"),
        "technique": labels.get_field_label("technique"),
        "place": labels.get_field_label("place"),
    }


def format_facet_value(name: str, value: str) -> str:
    if name == "has_pictures":
        return _("With pictures") if value == "yes" else _("Without pictures")
    if name == "playable":
        return _("Games you can play") if value == "yes" else _("Without a game to play")
    if name != "decade":
        return value if name == "maker" else localization.translate_shared_value(value)
    if (year := int(value)) < 0:
        return _("%(first)d–%(last)d BC", first=-year, last=-year - 9)
    return _("%(year)ds", year=year)
