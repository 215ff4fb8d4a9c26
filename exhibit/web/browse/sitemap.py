"""The sitemap and robots.txt."""

from math import ceil

from flask import Blueprint, Response, abort, render_template, request

from exhibit.catalogue.search import FACETS, addresses
from exhibit.web import doors, language, stores

blueprint = Blueprint("sitemap", __name__)

MOST_IN_ONE = 50_000  # the protocol's limit
IN_EACH_PART = 10_000  # fewer, so that no request holds a thread for long


@blueprint.get("/sitemap.xml")
def whole() -> Response:
    count = addresses.page_count(stores.catalogue().db)
    if count < MOST_IN_ONE:  # which leaves room for the collection's own page
        return _pages(0, count)
    numbers = range(1, ceil(count / IN_EACH_PART) + 1)
    return _xml("sitemapindex", "sitemap", [(doors.public_address(".part", number=n), "") for n in numbers])


@blueprint.get("/sitemap-<int(min=1, max=50000):number>.xml")
def part(number: int) -> Response:
    skip = (number - 1) * IN_EACH_PART
    if skip >= addresses.page_count(stores.catalogue().db):
        abort(404)
    return _pages(skip, IN_EACH_PART)


@blueprint.get("/robots.txt")
def robots() -> Response:
    lines = ["User-agent: *"]
    if not doors.in_static_copy():
        root = f"{request.script_root}/"
        closed = ("kiosk", "play/", "print/", "objects/*/compare")
        # Searches and filters combine without end.
        parameters = ("q", "sort", *FACETS)
        closed_searches = [f"{path}?*{name}=" for path in ("", "objects") for name in parameters]
        lines.append(f"Disallow: {root}curate")
        for start in (root, *(f"{root}{code}/" for code in language.others())):
            lines += [f"Disallow: {start}{path}" for path in (*closed, *closed_searches)]
        # A language's front page also answers without its slash.
        lines += [f"Disallow: {root}{code}?*{name}=" for code in language.others() for name in parameters]
    lines.append(f"Sitemap: {doors.public_address('.whole')}\n")
    return Response("\n".join(lines), mimetype="text/plain")


def _pages(skip: int, most: int) -> Response:
    listed = [] if skip else [(doors.public_address("browse.collection.page"), "")]
    for slug, part, modified in addresses.pages(stores.catalogue().db, skip, most):
        if part:
            address = doors.public_address("browse.object.part", slug=slug, part=part)
        else:
            address = doors.public_address("browse.object.page", slug=slug)
        listed.append((address, modified))
    return _xml("urlset", "url", listed)


def _xml(root: str, each: str, listed: list[tuple[str, str]]) -> Response:
    text = render_template("browse/sitemap.xml", root=root, each=each, listed=listed)
    return Response(text, mimetype="application/xml")
