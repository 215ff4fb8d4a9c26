"""Parse a search from the query string and run it, for both the pages and the API."""

import re
from typing import Any

from flask import abort, current_app, request

from exhibit.catalogue import search, search_index
from exhibit.catalogue.authorities import usage
from exhibit.catalogue.search import Search, Sort
from exhibit.gallery.deck import list_playable_games
from exhibit.web import db
from exhibit.web.i18n.language import get_language
from exhibit.web.i18n.language import gettext as _

MAX_PAGE = 999_999
MAX_FILTERS = 100
PUBLIC_SORTS: tuple[Sort, ...] = ("relevance", "number", "title", "oldest", "newest")
BOOLEAN_FACETS = ("has_pictures", "playable")
DECADE_PATTERN = "0|-?[1-9][0-9]{0,6}0"


def parse_query(name: str = "q") -> str:
    query = request.args.get(name, "").strip()
    if len(query) > search.MAX_QUERY_LENGTH:
        abort(400, _("A search can have %(most)d characters at most.", most=search.MAX_QUERY_LENGTH))
    return query


def parse_page() -> int:
    page = request.args.get("page") or "1"
    if not re.fullmatch("[0-9]{1,9}", page) or not 1 <= int(page) <= MAX_PAGE:
        abort(400, _("The page must be a whole number from 1 to %(last)d.", last=MAX_PAGE))
    return int(page)


def list_values(name: str) -> tuple[str, ...]:
    """Return a repeated parameter's values, without blanks or duplicates."""
    return tuple(dict.fromkeys(filter(None, map(str.strip, request.args.getlist(name)))))


def check_filter_count(*filters: tuple[str, ...]) -> None:
    if sum(map(len, filters)) > MAX_FILTERS:
        abort(400, _("A search can have %(most)d filters at most.", most=MAX_FILTERS))


def parse_search() -> Search:
    query, page = parse_query(), parse_page()
    sort = request.args.get("sort") or "relevance"
    if sort not in PUBLIC_SORTS:
        abort(400, _("The sort must be one of these: %(sorts)s.", sorts=", ".join(PUBLIC_SORTS)))
    return Search(query, _parse_filters(), sort, page, language=get_language())


def build_url_arguments(criteria: Search) -> dict[str, Any]:
    """Return the `url_for` arguments for this search, leaving out defaults."""
    return {
        "q": criteria.query or None,
        **{name: list(criteria.filters[name]) for name in search.FACETS if criteria.filters.get(name)},
        "sort": None if criteria.sort == "relevance" else criteria.sort,
        "page": None if criteria.page == 1 else criteria.page,
    }


def run_search(criteria: Search) -> search.Results:
    return search.find_public_objects(db.get_catalogue().db, criteria, get_playable_ids())


def list_facet_values(criteria: Search, name: str) -> list[tuple[str, int]]:
    return search.list_facet_values(db.get_catalogue().db, criteria, name, get_playable_ids())


def get_playable_ids() -> frozenset[int]:
    """Return the ids of objects with a game to play online. Cached, since it checks every pack."""
    version = search_index.get_public_version(db.get_catalogue().db)
    known: tuple[str, frozenset[int]] | None = current_app.extensions.get("playable")
    if known is None or known[0] != version:
        ids = frozenset(each.shown.item.id for each in list_playable_games(db.get_catalogue(), "web"))
        known = current_app.extensions["playable"] = version, ids
    return known[1]


def _parse_filters() -> dict[str, tuple[str, ...]]:
    given = request.args
    filters = {name: values for name in search.FACETS if name in given and (values := list_values(name))}
    check_filter_count(*filters.values())
    for name in BOOLEAN_FACETS:
        if not {"yes", "no"}.issuperset(filters.get(name, ())):
            abort(400, _("The filter “%(name)s” must be “yes” or “no”.", name=name))
    if not all(re.fullmatch(DECADE_PATTERN, decade) for decade in filters.get("decade", ())):
        abort(400, _("A decade is given by its first year, such as 1890."))
    return usage.respell_filters(db.get_catalogue(), filters)
