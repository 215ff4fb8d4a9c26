"""The JSON API for public records."""

from dataclasses import replace

import msgspec
from flask import Blueprint, Response, abort, request

from exhibit.catalogue.showing import public_object
from exhibit.web import listing, stores
from exhibit.web.api import openapi, replies

blueprint = Blueprint("api", __name__, url_prefix="/api")


@blueprint.after_app_request
def allow_any_origin(response: Response) -> Response:
    if request.path.startswith("/api/"):  # by path, so that errors get the header too
        response.headers["Access-Control-Allow-Origin"] = "*"
    return response


@blueprint.get("/objects")
def objects() -> Response:
    search = listing.requested_search()
    return _as_json(replies.found(search, listing.results(replace(search, fields=replies.HIT_FIELDS))))


@blueprint.get("/objects/<slug>")
def one_object(slug: str) -> Response:
    return _as_json(replies.record(public_object(stores.catalogue(), "web", slug=slug) or abort(404)))


@blueprint.get("/openapi.json")
def description() -> Response:
    return _as_json(openapi.description())


def _as_json(body: replies.Json) -> Response:
    return Response(msgspec.json.encode(body), mimetype="application/json")
