"""Routes for an object, its parts and its pictures."""

from flask import Blueprint, Response, abort, redirect, request, url_for

from exhibit.catalogue.search.public_pages import find_slug_by_number
from exhibit.catalogue.visibility import ShownObject, find_public_object
from exhibit.web import db
from exhibit.web.browse import object_page, viewer
from exhibit.web.i18n import localization
from exhibit.web.middleware import page_cache

blueprint = Blueprint("object", __name__, url_prefix="/objects/<slug>")


@blueprint.get("")
def page(slug: str) -> Response:
    return page_cache.send_page(lambda: _render_page(slug))


@blueprint.get("/parts/<part>")
def part(slug: str, part: str) -> str:
    shown = _get_object_or_404(slug)
    return viewer.render_part_page(
        shown, next((p for p in shown.parts if p.part.slug == part), None) or abort(404)
    )


@blueprint.get("/pictures/<int(min=1):number>")
def picture(slug: str, number: int) -> str:
    shown = _get_object_or_404(slug)
    return viewer.render_picture_page(shown, number) if number <= len(shown.own_pictures) else abort(404)


@blueprint.get("/compare")
def compare(slug: str) -> str:
    shown = _get_object_or_404(slug)
    if len(shown.pictures) < 2:
        abort(404)
    return viewer.render_compare_page(shown, request.args.get("left", ""), request.args.get("right", ""))


def _render_page(slug: str) -> str:
    shown = find_public_object(db.get_catalogue(), "web", slug=slug)
    if shown is None:
        # Not a permanent redirect, because a number can pass to another object.
        abort(redirect(url_for(".page", slug=find_slug_by_number(db.get_catalogue().db, slug) or abort(404))))
    return object_page.render_object_page(shown)


def _get_object_or_404(slug: str) -> ShownObject:
    return localization.translate_shown_object(
        find_public_object(db.get_catalogue(), "web", slug=slug) or abort(404)
    )
