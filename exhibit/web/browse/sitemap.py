"""The sitemap and robots.txt."""

from math import ceil

from flask import Blueprint, Response, abort, render_template, request, url_for

from exhibit.catalogue.authorities import usage
from exhibit.catalogue.records import Page
from exhibit.catalogue.search import FACETS, public_pages
from exhibit.gallery import exhibitions
from exhibit.web import audiences, db, urls
from exhibit.web.browse.card_filters import TRAIT_PREFIX
from exhibit.web.browse.exhibition_links import ExhibitionLinks
from exhibit.web.i18n import language, routing

blueprint = Blueprint("sitemap", __name__)

MAX_SITEMAP_URLS = 50_000  # the protocol's limit
URLS_PER_PART = 10_000  # fewer, so that no request holds a thread for long


@blueprint.get("/sitemap.xml")
def whole() -> Response:
    count = _count_pages()
    if (count + len(_list_section_urls())) * len(_list_languages()) <= MAX_SITEMAP_URLS:
        return _render_urlset(0, count)
    numbers = range(1, ceil(count / _get_pages_per_part()) + 1)
    return _render_xml(
        "sitemapindex", "sitemap", [(urls.build_public_url(".part", number=n), "") for n in numbers]
    )


@blueprint.get("/sitemap-<int(min=1, max=50000):number>.xml")
def part(number: int) -> Response:
    skip = (number - 1) * _get_pages_per_part()
    if skip >= _count_pages():
        abort(404)
    return _render_urlset(skip, _get_pages_per_part())


@blueprint.get("/robots.txt")
def robots() -> Response:
    lines = ["User-agent: *"]
    if not audiences.is_static_site():
        root = f"{request.script_root}/"
        closed = ("kiosk", "play/", "print/", "filters/", "objects/*/compare")
        # Searches and filters combine without end.
        parameters = ("q", "sort", *FACETS)
        closed_searches = [f"{path}?*{name}=" for path in ("", "objects") for name in parameters]
        closed_searches += [f"cards?*{name}" for name in ("q=", "pack=", TRAIT_PREFIX)]
        lines.append(f"Disallow: {root}curate")
        for start in (root, *(f"{root}{code}/" for code in language.list_other_languages())):
            lines += [f"Disallow: {start}{path}" for path in (*closed, *closed_searches)]
        # A language's front page also answers without its slash.
        lines += [
            f"Disallow: {root}{code}?*{name}="
            for code in language.list_other_languages()
            for name in parameters
        ]
    lines.append(f"Sitemap: {urls.build_public_url('.whole')}\n")
    return Response("\n".join(lines), mimetype="text/plain")


def _count_pages() -> int:
    catalogue = db.get_catalogue()
    return public_pages.count_pages(catalogue.db) + len(usage.count_objects(catalogue, "maker", usage.PUBLIC))


def _list_languages() -> list[str]:
    """The static site lists every language's pages. The live site leaves them to each page's `hreflang`."""
    return routing.list_enabled_languages() if audiences.is_static_site() else [language.ENGLISH]


def _get_pages_per_part() -> int:
    return URLS_PER_PART // len(_list_languages())


def _list_section_urls() -> list[str]:
    """List every page but objects', parts' and makers'. They draw on many records, so have no date."""
    catalogue = db.get_catalogue()
    paths = []
    for exhibition in exhibitions.list_open_exhibitions(catalogue):
        links, pages = (
            ExhibitionLinks(exhibition),
            catalogue.find(Page, exhibition_id=exhibition.id, status="public"),
        )
        paths += [links.front_door, *map(links.get_page_url, pages)]
    if stories := exhibitions.list_public_stories(catalogue):
        paths += [
            url_for("browse.story.index"),
            *(url_for("browse.story.page", slug=each.slug) for each in stories),
        ]
    paths += [url_for(f"browse.{name}.page") for name in ("cards", "collection", "data")]
    paths.append(url_for("browse.maker.index"))
    return [urls.make_absolute_url(path) for path in paths]


def _render_urlset(skip: int, limit: int) -> Response:
    listed = []
    for code in _list_languages():
        language.set_language(code)
        listed += _list_urls(skip, limit)
    return _render_xml("urlset", "url", listed)


def _list_urls(skip: int, limit: int) -> list[tuple[str, str]]:
    listed = [] if skip else [(url, "") for url in _list_section_urls()]
    pages = list(public_pages.list_pages(db.get_catalogue().db, skip, limit))
    for slug, part, modified in pages:
        if part:
            address = urls.build_public_url("browse.object.part", slug=slug, part=part)
        else:
            address = urls.build_public_url("browse.object.page", slug=slug)
        listed.append((address, modified))
    if room := limit - len(pages):  # the makers come after the last object
        first = max(0, skip - public_pages.count_pages(db.get_catalogue().db))
        makers = usage.list_public_makers(db.get_catalogue())[first : first + room]
        listed += [(urls.build_public_url("browse.maker.page", slug=each.slug), "") for each in makers]
    return listed


def _render_xml(root: str, each: str, listed: list[tuple[str, str]]) -> Response:
    text = render_template("browse/sitemap.xml", root=root, each=each, listed=listed)
    return Response(text, mimetype="application/xml")
