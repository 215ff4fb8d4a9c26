"""The JSON API for public records."""

from dataclasses import replace

import msgspec
from flask import Blueprint, Response, abort, request

from exhibit.catalogue.authorities import usage
from exhibit.catalogue.visibility import find_public_object
from exhibit.gallery import exhibitions
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.stories import build_shown_story
from exhibit.web import db, search_params, urls
from exhibit.web.api import exhibition_json, openapi, record_json
from exhibit.web.json_ld import Json

blueprint = Blueprint("api", __name__, url_prefix="/api")


@blueprint.after_app_request
def allow_any_origin(response: Response) -> Response:
    if request.path.startswith("/api/"):  # by path, so that errors get the header too
        response.headers["Access-Control-Allow-Origin"] = "*"
    return response


@blueprint.get("/objects")
def objects() -> Response:
    search = search_params.parse_search()
    return _build_json_response(
        record_json.serialize_results(
            search, search_params.run_search(replace(search, fields=record_json.HIT_FIELDS))
        )
    )


@blueprint.get("/objects/<slug>")
def one_object(slug: str) -> Response:
    return _build_json_response(
        record_json.serialize_object(find_public_object(db.get_catalogue(), "web", slug=slug) or abort(404))
    )


@blueprint.get("/exhibitions")
def open_exhibitions() -> Response:
    found = exhibitions.list_open_exhibitions(db.get_catalogue())
    return _build_json_response({"results": [*map(exhibition_json.serialize_exhibition, found)]})


@blueprint.get("/stories")
def stories() -> Response:
    found = exhibitions.list_public_stories(db.get_catalogue())
    return _build_json_response({"results": [*map(exhibition_json.serialize_story_summary, found)]})


@blueprint.get("/stories/<slug>")
def one_story(slug: str) -> Response:
    catalogue = db.get_catalogue()
    story = next(iter(exhibitions.list_public_stories(catalogue, slug=slug)), None) or abort(404)
    shown = build_shown_story(ObjectFinder(catalogue, "web"), story)
    return _build_json_response(exhibition_json.serialize_story(shown))


@blueprint.get("/makers")
def makers() -> Response:
    results = [
        {"name": name, "url": urls.build_public_url("browse.maker.page", slug=slug), "objects": count}
        for name, slug, count in usage.list_public_makers(db.get_catalogue())
    ]
    return _build_json_response({"results": results})


@blueprint.get("/openapi.json")
def description() -> Response:
    return _build_json_response(openapi.build_document())


def _build_json_response(body: Json) -> Response:
    return Response(msgspec.json.encode(body), mimetype="application/json")
