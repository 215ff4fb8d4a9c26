"""The search that a request's address asks for, shared by the pages and the API."""

import re

from flask import abort, request

from exhibit.catalogue import search
from exhibit.web import stores
from exhibit.web.language import gettext as _

LAST_PAGE = 999_999


def requested_search() -> tuple[str, int, search.Results]:
    query, page = request.args.get("q", "").strip(), request.args.get("page") or "1"
    if len(query) > search.LONGEST_QUERY:
        abort(400, _("A search can have %(most)d characters at most.", most=search.LONGEST_QUERY))
    if not re.fullmatch("[0-9]{1,9}", page) or not 1 <= int(page) <= LAST_PAGE:
        abort(400, _("The page must be a whole number from 1 to %(last)d.", last=LAST_PAGE))
    return (
        query,
        int(page),
        search.public_objects(stores.catalogue().db, search.Search(query, page=int(page))),
    )
