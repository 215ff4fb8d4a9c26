"""Chooses the exhibition whose look and menus a request gets."""

from flask import g, request

from exhibit.catalogue.records import Exhibition
from exhibit.gallery import exhibitions
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.screens import resting
from exhibit.web import audiences, db


def get_current_exhibition() -> Exhibition | None:
    """Return the exhibition that the view chose, or that `?exhibition=` names, or else the default.

    A gallery screen gets its own, or none. Only the desk is given one that is not open.
    """
    if "exhibition" not in g:
        g.exhibition = _choose_exhibition()
    exhibition: Exhibition | None = g.exhibition
    return exhibition


def set_current_exhibition(exhibition: Exhibition) -> None:
    g.exhibition = exhibition


def get_named_slug() -> str | None:
    """Return the current exhibition's slug if the request named it, for links that should stay in it."""
    current = get_current_exhibition()
    return current.slug if current and current.slug == request.args.get("exhibition") else None


def make_finder() -> ObjectFinder:
    """Return a finder for this request. At the desk it finds drafts too."""
    return ObjectFinder(db.get_catalogue(), audiences.get_audience(), with_drafts=audiences.is_desk_request())


def _choose_exhibition() -> Exhibition | None:
    catalogue = db.get_catalogue()
    if screen := audiences.get_screen():
        return resting.find_open_exhibition(catalogue, screen)
    named = catalogue.find(Exhibition, slug=slug) if (slug := request.args.get("exhibition")) else []
    for each in (*named, exhibitions.find_default_exhibition(catalogue)):
        if each and (audiences.is_desk_request() or exhibitions.get_state(catalogue, each) == "open"):
            return each
    return None
