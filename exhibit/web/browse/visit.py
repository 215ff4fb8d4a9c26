"""Links that keep a visitor in the exhibition that they came from, and so in its look."""

from typing import Any

from flask import g, url_for

from exhibit.gallery import exhibitions
from exhibit.web import audiences, db
from exhibit.web.current_exhibition import get_current_exhibition


def build_visit_url(endpoint: str, **values: Any) -> str:
    """Like `url_for`, for a page that all exhibitions share."""
    return url_for(endpoint, **values, exhibition=get_visited_slug())


def get_visited_slug() -> str | None:
    """Return the current exhibition's slug, unless it is the default.

    The static site would need a copy of the whole collection for each exhibition, so it gets None. So does
    the desk, whose exhibition may not be open.
    """
    if "visited_slug" not in g:
        is_public = not (audiences.is_static_site() or audiences.is_desk_request())
        current = get_current_exhibition() if is_public else None
        is_other = current != exhibitions.find_default_exhibition(db.get_catalogue())
        g.visited_slug = current.slug if current and is_other else None
    slug: str | None = g.visited_slug
    return slug
