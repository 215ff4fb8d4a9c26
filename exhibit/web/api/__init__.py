"""The JSON API for public records."""

from dataclasses import replace

import msgspec
from flask import Blueprint, Response, abort, request

from exhibit.catalogue.visibility import find_public_object
from exhibit.web import db, search_params
from exhibit.web.api import openapi, record_json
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


@blueprint.get("/openapi.json")
def description() -> Response:
    return _build_json_response(openapi.build_document())


def _build_json_response(body: Json) -> Response:
    return Response(msgspec.json.encode(body), mimetype="application/json")
