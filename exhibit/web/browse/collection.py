"""The list of public objects."""

from math import ceil

from flask import Blueprint, render_template

from exhibit.catalogue.search import LONGEST_QUERY, PAGE_SIZE
from exhibit.catalogue.showing import show
from exhibit.web import stores
from exhibit.web.listing import requested_search

blueprint = Blueprint("collection", __name__)


@blueprint.get("/objects")
@blueprint.get("/")
def page() -> str:
    query, number, results = requested_search()
    return render_template(
        "browse/collection.html",
        query=query,
        longest_query=LONGEST_QUERY,
        total=results.total,
        page=number,
        pages=ceil(results.total / PAGE_SIZE),
        found=[(show(stores.catalogue(), hit.item, "web"), hit.matched_parts) for hit in results.hits],
    )
