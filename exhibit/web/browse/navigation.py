"""The links in the site's header."""

import re

from flask import request, url_for

from exhibit.gallery import exhibitions
from exhibit.web import audiences, db
from exhibit.web.browse.exhibition_links import ExhibitionLinks
from exhibit.web.browse.facet_links import Link
from exhibit.web.browse.visit import build_visit_url
from exhibit.web.current_exhibition import get_current_exhibition
from exhibit.web.i18n.language import gettext as _


def list_sections(links: ExhibitionLinks | None = None) -> list[Link]:
    """Return a link to each section, leaving out an exhibition or stories if none is public."""
    catalogue = db.get_catalogue()
    links = links or _find_links()
    sections = []
    if links:
        sections.append((_("Exhibition"), links.front_door))
    if links and exhibitions.list_public_stories(catalogue):
        sections.append((_("Stories"), links.stories))
    sections.append((_("Cards"), links.cards if links else url_for("browse.cards.page")))
    sections.append((_("Search"), build_visit_url("browse.collection.page")))
    if not audiences.is_static_site():
        sections.append((_("Play"), links.games if links else url_for("play.shell.page")))
    # With parameters, the front door's address is a search.
    here = None if request.endpoint == "browse.exhibition.home" and request.args else request.path
    return [Link(label, url, bool(here and _get_route(url) == here.rstrip("/"))) for label, url in sections]


def _get_route(url: str) -> str:
    """Return a link's path within the site, without the file's name that the static site adds."""
    return re.sub(r"/([^/]+\.html)?$", "", url.partition("?")[0].removeprefix(request.script_root))


def _find_links() -> ExhibitionLinks | None:
    """Return the links of the visitor's exhibition, or else of any that is open."""
    opened, current = exhibitions.list_open_exhibitions(db.get_catalogue()), get_current_exhibition()
    return ExhibitionLinks(current if current and current in opened else opened[0]) if opened else None
