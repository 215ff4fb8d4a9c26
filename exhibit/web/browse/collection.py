"""The collection page, which lists and searches the public objects."""

from dataclasses import dataclass, replace

from flask import Blueprint, render_template
from markupsafe import Markup

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.search import Hit, Search
from exhibit.catalogue.search.words import Term
from exhibit.catalogue.showing import ShownObject, show
from exhibit.web import doors, labels, listing, manifests, stores, translated
from exhibit.web.browse import choices, describing
from exhibit.web.browse.highlights import Snippet, marked, snippets

blueprint = Blueprint("collection", __name__)

_MOST_PARTS_NAMED = 6
_LONGEST_TITLE = 400


@dataclass(frozen=True)
class Entry:
    item: MuseumObject
    shown: ShownObject | None  # only if it has pictures
    title: Markup
    byline: Markup
    snippets: list[Snippet]
    parts: list[tuple[Part, Markup]]
    more_parts: int
    is_playable: bool


@blueprint.get("/")
@blueprint.get("/objects")  # `url_for` returns this one
def page() -> str:
    search = listing.requested_search()
    results, playable = listing.results(search), listing.playable_ids()
    if not results.total and (english_query := translated.english_query(search.query)):
        results = listing.results(replace(search, query=english_query))
    last_page = choices.last_page(search, results)
    can_search = not doors.in_static_copy()
    return render_template(
        "browse/collection.html",
        wanted=search,
        parameters=listing.parameters(search),
        total=results.total,
        entries=[_entry(hit, results.terms, playable) for hit in results.hits],
        facets=choices.facets(search, results) if can_search else [],
        sorts=choices.sorts(search) if can_search and results.total > 1 else [],
        in_force=choices.in_force(search),
        unfiltered=choices.address(Search(search.query, sort=search.sort)),
        last_page=last_page,
        pages=choices.nearby_pages(search, last_page),
        suggestion=results.suggestion
        and choices.Choice(
            results.suggestion, choices.address(replace(search, query=results.suggestion, page=1))
        ),
        iiif_collection=manifests.collection_url(),
        schema=describing.site(),
    )


def _entry(hit: Hit, terms: tuple[Term, ...], playable: frozenset[int]) -> Entry:
    item, matched = translated.item(hit.item), [translated.part(part) for part in hit.matched_parts]
    title, byline = labels.shortened(labels.title(item), _LONGEST_TITLE), labels.byline(item)
    # List cards with the same title once.
    parts = list({labels.part_title(part): part for part in reversed(matched)}.items())
    parts.sort(key=lambda pair: (pair[1].position, pair[1].id))
    named = parts[:_MOST_PARTS_NAMED]
    named_ids = {part.id for _name, part in named}
    # The search matched the English, so count the English of each displayed title as visible too.
    english_titles = [
        labels.title(hit.item),
        *(part.title for part in hit.matched_parts if part.id in named_ids),
    ]
    return Entry(
        item,
        shown=translated.shown(show(stores.catalogue(), hit.item, "web")) if hit.has_pictures else None,
        title=marked(title, terms),
        byline=marked(byline, terms),
        snippets=snippets(
            hit.item, hit.matched_parts, terms, " ".join([title, byline, *dict(named), *english_titles])
        ),
        parts=[(part, marked(name, terms)) for name, part in named],
        more_parts=len(parts) - len(named),
        is_playable=item.id in playable,
    )
