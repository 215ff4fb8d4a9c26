"""The searchable list of all objects, including drafts and deleted ones."""

from math import ceil

from flask import abort, render_template, request

from exhibit.catalogue import search
from exhibit.catalogue.search import Sort, State
from exhibit.catalogue.visibility import build_shown_object
from exhibit.web import db
from exhibit.web.curate.template_context import get_page_number

_PAGE_SIZE = 50
_STATUSES: dict[str, tuple[str, tuple[State, ...]]] = {
    "": ("All", ("draft", "public")),
    "public": ("Public", ("public",)),
    "draft": ("Drafts", ("draft",)),
    "deleted": ("Deleted", ("deleted",)),
}
_SORTS: dict[Sort, str] = {
    "relevance": "Best match",
    "number": "Number",
    "title": "Title",
    "modified": "Last changed",
    "oldest": "Oldest",
    "newest": "Newest",
}


def page() -> str:
    query, status = request.args.get("q", "").strip(), request.args.get("status", "")
    if len(query) > search.MAX_QUERY_LENGTH:
        abort(400, f"A search can have {search.MAX_QUERY_LENGTH} characters at most.")
    status = status if status in _STATUSES else ""
    sort = next((each for each in _SORTS if each == request.args.get("sort")), next(iter(_SORTS)))
    criteria = search.Search(
        query, states=_STATUSES[status][1], sort=sort, page=get_page_number(), page_size=_PAGE_SIZE
    )
    results = search.find_desk_objects(db.get_catalogue().db, criteria)
    return render_template(
        "curate/objects/list.html",
        wanted=criteria,
        status=status,
        statuses={
            value: (name, sum(results.states.get(state, 0) for state in states))
            for value, (name, states) in _STATUSES.items()
        },
        sorts=_SORTS,
        total=results.total,
        last=ceil(results.total / _PAGE_SIZE),
        found=[
            (build_shown_object(db.get_catalogue(), hit.item, None), hit.matched_parts)
            for hit in results.hits
        ],
        longest_query=search.MAX_QUERY_LENGTH,
    )
