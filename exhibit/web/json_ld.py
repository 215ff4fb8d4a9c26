"""Helpers for the JSON-LD that IIIF, Linked Art and search engines read."""

from flask import Response, jsonify, request

Json = dict[str, object]


def drop_empty(resource: Json) -> Json:
    return {name: value for name, value in resource.items() if value}


def build_response(context: str, resource: Json) -> Response:
    """Send the resource as plain JSON, or as JSON-LD if the client asks for that."""
    response = jsonify({"@context": context, **resource})
    if "application/ld+json" in request.headers.get("Accept", ""):
        response.content_type = f'application/ld+json;profile="{context}"'
    response.vary.add("Accept")
    return response
