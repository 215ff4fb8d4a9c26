"""The page that lists and searches every value of one filter, of the objects or of the cards."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from flask import Blueprint, abort, render_template, request, url_for

from exhibit.catalogue.folding import fold
from exhibit.catalogue.search import VALUE_FACETS
from exhibit.catalogue.search.cards import find_public_cards
from exhibit.catalogue.search.words import MAX_WORDS, split_words
from exhibit.catalogue.slugs import make_sort_key
from exhibit.web import db, search_params
from exhibit.web.browse import card_filters, facet_links
from exhibit.web.browse.facet_links import Link
from exhibit.web.browse.visit import get_visited_slug
from exhibit.web.i18n import language
from exhibit.web.i18n.language import gettext as _

blueprint = Blueprint("filter", __name__, url_prefix="/filters")

VALUES_PER_PAGE = 120
_OPENING_MARKS = "\"'“„«([¿¡ "


@dataclass(frozen=True)
class ValueList:
    """A filter's values within one search."""

    heading: str
    counts: list[tuple[str, int]]  # commonest first
    get_label: Callable[[str], str]
    build_link: Callable[[str, int], Link]
    arguments: dict[str, Any]  # which keep the search in this page's own links
    results_url: str
    within: list[str]  # the search's words and filters, for the reader
    is_timeline: bool = False


@blueprint.get(f"/<any({', '.join(VALUE_FACETS)}):name>")
def objects(name: str) -> str:
    search = replace(search_params.parse_search(), page=1)
    toggle = facet_links.make_toggle_builder(search)
    counts = search_params.list_facet_values(search, name)
    others = replace(search, filters={**search.filters, name: ()})
    return _render_page(
        ValueList(
            facet_links.get_facet_headings()[name],
            [pair for pair in counts if facet_links.can_filter_by(pair[0])],
            lambda value: facet_links.format_facet_value(name, value),
            lambda value, count: toggle(name, value, count),
            search_params.build_url_arguments(search) | {"exhibition": get_visited_slug()},
            facet_links.build_search_url(search),
            [search.query, *(link.label for link in facet_links.list_active_filters(others))],
            is_timeline=name == "decade",
        )
    )


@blueprint.get("/cards")
def cards() -> str:
    """List the values of the wall's filter that `filter` names, or else the names of its traits."""
    search, name = replace(card_filters.parse_search(), page=1), request.args.get("filter", "")
    results = find_public_cards(db.get_catalogue().db, search, language.get_language())
    found = card_filters.find_filter(search, results, name) or abort(404)
    return _render_page(
        ValueList(
            found.heading,
            found.counts.most_common(),
            found.get_label,
            found.build_link,
            card_filters.build_arguments(search) | card_filters.keep_exhibition() | {"filter": name or None},
            card_filters.build_url(search),
            [search.query, *card_filters.list_chosen_labels(search, results, except_for=name)],
        )
    )


def _render_page(values: ValueList) -> str:
    typed, number = search_params.parse_query("find"), search_params.parse_page()
    by_count = request.args.get("order") == "count"
    found = _match_values(values, typed)
    if values.is_timeline and not by_count:
        found = sorted(found, key=lambda pair: int(pair[0]))
    elif not by_count:
        found = sorted(found, key=lambda pair: _make_name_key(values.get_label(pair[0])))
    kept = {**values.arguments, "order": "count" if by_count else None}

    def build_url(**changes: Any) -> str:
        arguments = {**(request.view_args or {}), **kept, "find": typed or None, **changes}
        return url_for(request.endpoint or "", **arguments)

    last_page, skip = max(1, ceil(len(found) / VALUES_PER_PAGE)), (number - 1) * VALUES_PER_PAGE
    return render_template(
        "browse/filter.html",
        values=values,
        typed=typed,
        kept=[
            (name, each)
            for name, value in kept.items()
            for each in (value if isinstance(value, list) else [value])
            if each is not None
        ],
        total=len(found),
        choices=[values.build_link(*pair) for pair in found[skip : skip + VALUES_PER_PAGE]],
        orders=[
            Link(_("Oldest") if values.is_timeline else _("A to Z"), build_url(order=None), not by_count),
            Link(_("Most frequent"), build_url(order="count"), by_count),
        ],
        everything=facet_links.build_see_all_link(build_url(find=None), len(values.counts)),
        page=number,
        last_page=last_page,
        pages={
            each: build_url(page=each if each > 1 else None)
            for each in facet_links.list_page_numbers(number, last_page)
        },
    )


def _match_values(values: ValueList, typed: str) -> list[tuple[str, int]]:
    """Keep the values that have every typed word somewhere, in English or as they are shown."""
    words = set(split_words(typed)[:MAX_WORDS]) or {fold(typed)}

    def is_match(value: str) -> bool:
        label = values.get_label(value)
        text = fold(value if label == value else f"{value} {label}").replace("'", "")
        return all(word in text for word in words)

    return [pair for pair in values.counts if is_match(pair[0])] if typed else values.counts


def _make_name_key(label: str) -> str:
    return make_sort_key(fold(label).lstrip(_OPENING_MARKS))
