"""Routes for the open exhibitions: their front doors, pages and PDFs."""

from flask import Blueprint, Response, abort, request

from exhibit.catalogue.records import Exhibition
from exhibit.gallery import exhibitions
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.web import db
from exhibit.web.browse import collection, exhibition_pages, front_door_page
from exhibit.web.browse.exhibition_links import ExhibitionLinks

blueprint = Blueprint("exhibition", __name__)


@blueprint.get("/")
def home() -> str:
    """Serve the default exhibition's front door. With any parameter, or if that is not open, search."""
    catalogue = db.get_catalogue()
    default = None if request.args else exhibitions.find_default_exhibition(catalogue)
    if default and exhibitions.get_state(catalogue, default) == "open":
        return front_door_page.render_front_door(_make_finder(), ExhibitionLinks(default))
    return collection.page()


@blueprint.get("/exhibitions/<slug>")
def front_door(slug: str) -> str:
    return front_door_page.render_front_door(_make_finder(), ExhibitionLinks(_get_open_or_404(slug)))


@blueprint.get("/exhibitions/<slug>/<page>")
def page(slug: str, page: str) -> str:
    return exhibition_pages.render_page(_make_finder(), ExhibitionLinks(_get_open_or_404(slug)), page)


@blueprint.get("/exhibitions/<slug>/<page>/<name>.pdf")
def pdf(slug: str, page: str, name: str) -> Response:
    return exhibition_pages.send_pdf(_make_finder(), _get_open_or_404(slug), page, name)


def _make_finder() -> ObjectFinder:
    return ObjectFinder(db.get_catalogue(), "web")


def _get_open_or_404(slug: str) -> Exhibition:
    return next(iter(exhibitions.list_open_exhibitions(db.get_catalogue(), slug=slug)), None) or abort(404)
