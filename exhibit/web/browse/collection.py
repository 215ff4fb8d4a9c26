"""The list of public objects."""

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
@blueprint.get("/objects")  # the lower is the one that `url_for` gives
def page() -> str:
    wanted = listing.requested_search()
    results, playable = listing.results(wanted), listing.playable_ids()
    if not results.total and (in_english := translated.english_query(wanted.query)):
        results = listing.results(replace(wanted, query=in_english))
    last_page = choices.last_page(wanted, results)
    can_search = not doors.in_static_copy()
    return render_template(
        "browse/collection.html",
        wanted=wanted,
        parameters=listing.parameters(wanted),
        total=results.total,
        entries=[_entry(hit, results.terms, playable) for hit in results.hits],
        facets=choices.facets(wanted, results) if can_search else [],
        sorts=choices.sorts(wanted) if can_search and results.total > 1 else [],
        in_force=choices.in_force(wanted),
        unfiltered=choices.address(Search(wanted.query, sort=wanted.sort)),
        last_page=last_page,
        pages=choices.nearby_pages(wanted, last_page),
        suggestion=results.suggestion
        and choices.Choice(
            results.suggestion, choices.address(replace(wanted, query=results.suggestion, page=1))
        ),
        iiif_collection=manifests.collection_url(),
        schema=describing.site(),
    )


def _entry(hit: Hit, terms: tuple[Term, ...], playable: frozenset[int]) -> Entry:
    item, matched = translated.item(hit.item), [translated.part(part) for part in hit.matched_parts]
    title, byline = labels.shortened(labels.title(item), _LONGEST_TITLE), labels.byline(item)
    # Like cards are named once.
    parts = list({labels.part_title(part): part for part in reversed(matched)}.items())
    parts.sort(key=lambda pair: (pair[1].position, pair[1].id))
    named = parts[:_MOST_PARTS_NAMED]
    named_ids = {part.id for _name, part in named}
    # It was the English that matched, so a translated name explains a match as well as its English would.
    found_on = [labels.title(hit.item), *(part.title for part in hit.matched_parts if part.id in named_ids)]
    return Entry(
        item,
        shown=translated.shown(show(stores.catalogue(), hit.item, "web")) if hit.has_pictures else None,
        title=marked(title, terms),
        byline=marked(byline, terms),
        snippets=snippets(
            hit.item, hit.matched_parts, terms, " ".join([title, byline, *dict(named), *found_on])
        ),
        parts=[(part, marked(name, terms)) for name, part in named],
        more_parts=len(parts) - len(named),
        is_playable=item.id in playable,
    )
