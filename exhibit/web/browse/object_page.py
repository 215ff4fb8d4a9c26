"""Routes for an object, its parts and its pictures."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue.search.addresses import slug_of_number
from exhibit.catalogue.showing import ShownObject, public_object
from exhibit.web import stores, translated
from exhibit.web.browse import close_looks, pages

blueprint = Blueprint("object", __name__, url_prefix="/objects/<slug>")


@blueprint.get("")
def page(slug: str) -> ResponseReturnValue:
    if shown := public_object(stores.catalogue(), "web", slug=slug):
        return pages.object_page(shown)
    # Not a permanent redirect, because a number can pass to another object.
    return redirect(url_for(".page", slug=slug_of_number(stores.catalogue().db, slug) or abort(404)))


@blueprint.get("/parts/<part>")
def part(slug: str, part: str) -> str:
    shown = _public(slug)
    return close_looks.part_page(
        shown, next((p for p in shown.parts if p.part.slug == part), None) or abort(404)
    )


@blueprint.get("/pictures/<int(min=1):number>")
def picture(slug: str, number: int) -> str:
    shown = _public(slug)
    return close_looks.picture_page(shown, number) if number <= len(shown.own_pictures) else abort(404)


@blueprint.get("/compare")
def compare(slug: str) -> str:
    shown = _public(slug)
    if len(shown.pictures) < 2:
        abort(404)
    return close_looks.compare_page(shown, request.args.get("left", ""), request.args.get("right", ""))


def _public(slug: str) -> ShownObject:
    return translated.shown(public_object(stores.catalogue(), "web", slug=slug) or abort(404))
