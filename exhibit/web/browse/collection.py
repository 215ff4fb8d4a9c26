"""The collection page, which lists and searches the public objects."""

from dataclasses import dataclass, replace
from typing import get_args

from flask import Blueprint, render_template
from markupsafe import Markup

from exhibit.catalogue.authorities import lookup
from exhibit.catalogue.records import Authority, MuseumObject, Part
from exhibit.catalogue.records.fields import TermKind
from exhibit.catalogue.search import Hit, Search
from exhibit.catalogue.search.words import Term
from exhibit.catalogue.visibility import ShownObject, build_shown_object
from exhibit.web import audiences, db, labels, search_params
from exhibit.web.browse import facet_links, reading_search, seo
from exhibit.web.browse.highlights import Snippet, build_snippets, highlight
from exhibit.web.i18n import localization
from exhibit.web.iiif import presentation

blueprint = Blueprint("collection", __name__)

MAX_MATCHED_PARTS = 6
_MAX_TITLE_LENGTH = 400


@dataclass(frozen=True)
class ResultEntry:
    item: MuseumObject
    shown: ShownObject | None  # only if it has pictures
    title: Markup
    byline: Markup
    snippets: list[Snippet]
    parts: list[tuple[Part, Markup]]
    more_parts: int
    is_playable: bool


@blueprint.get("/objects")
def page() -> str:
    search = search_params.parse_search()
    results, playable = search_params.run_search(search), search_params.get_playable_ids()
    last_page = facet_links.count_pages(search, results)
    can_search = not audiences.is_static_site()
    return render_template(
        "browse/collection.html",
        wanted=search,
        parameters=search_params.build_url_arguments(search),
        total=results.total,
        reading=reading_search.find_reading(search.query) if search.page == 1 and not search.filters else [],
        entries=[_build_entry(hit, results.terms, playable) for hit in results.hits],
        facets=facet_links.build_facet_groups(search, results) if can_search else [],
        sorts=facet_links.build_sort_links(search) if can_search and results.total > 1 else [],
        in_force=facet_links.list_active_filters(search),
        terms=_find_filtered_term(search) if results.total else [],
        unfiltered=facet_links.build_search_url(Search(search.query, sort=search.sort)),
        last_page=last_page,
        pages=facet_links.build_page_urls(search, last_page),
        suggestion=results.suggestion
        and facet_links.Link(
            results.suggestion,
            facet_links.build_search_url(replace(search, query=results.suggestion, page=1)),
        ),
        iiif_collection=presentation.get_collection_url(),
        schema=seo.build_site_schema(),
    )


def _find_filtered_term(search: Search) -> list[Authority]:
    """Return the record of the one term that the search is filtered by, or nothing."""
    if sum(map(len, search.filters.values())) != 1:
        return []
    return [
        localization.translate_record(term)
        for kind in get_args(TermKind)
        if kind in search.filters
        for term in lookup.find_named(db.get_catalogue(), kind, search.filters[kind]).values()
    ]


def _build_entry(hit: Hit, terms: tuple[Term, ...], playable: frozenset[int]) -> ResultEntry:
    item, matched = (
        localization.translate_object(hit.item),
        [localization.translate_part(part) for part in hit.matched_parts],
    )
    title, byline = labels.truncate(labels.format_title(item), _MAX_TITLE_LENGTH), labels.format_byline(item)
    # List cards with the same title once.
    parts = list({labels.format_part_title(part): part for part in reversed(matched)}.items())
    parts.sort(key=lambda pair: (pair[1].position, pair[1].id))
    named = parts[:MAX_MATCHED_PARTS]
    named_ids = {part.id for _name, part in named}
    # A title that matched in English is shown, though perhaps in translation.
    english_titles = [
        labels.format_title(hit.item),
        *(part.title for part in hit.matched_parts if part.id in named_ids),
    ]
    return ResultEntry(
        item,
        shown=localization.translate_shown_object(build_shown_object(db.get_catalogue(), hit.item, "web"))
        if hit.has_pictures
        else None,
        title=highlight(title, terms),
        byline=highlight(byline, terms),
        snippets=build_snippets(
            hit.item, hit.matched_parts, terms, " ".join([title, byline, *dict(named), *english_titles])
        ),
        parts=[(part, highlight(name, terms)) for name, part in named],
        more_parts=len(parts) - len(named),
        is_playable=item.id in playable,
    )
