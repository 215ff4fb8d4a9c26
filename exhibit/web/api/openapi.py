"""The API's OpenAPI 3.1 document. Record fields take their types and limits from the record classes."""

from typing import get_args

import msgspec

from exhibit.catalogue.records import GameRecord, Maker, MuseumObject, Part, PictureView, Scan
from exhibit.catalogue.search import FACETS, LONGEST_QUERY, PAGE_SIZE
from exhibit.catalogue.search.asking import MOST_DECADES, MOST_FACET_VALUES
from exhibit.web import doors, listing
from exhibit.web.api import replies
from exhibit.web.api.replies import Json

_SCHEMAS = "#/components/schemas/{name}"
_TEXT: Json = {"type": "string"}


def description() -> Json:
    search = {
        "operationId": "searchObjects",
        "summary": f"Search the public objects, {PAGE_SIZE} to a page.",
        "parameters": _search_parameters(),
        "responses": {
            "200": _reply("A page of objects.", "Results"),
            "400": _reply("A parameter is not valid.", "Failure"),
        },
    }
    read = {
        "operationId": "readObject",
        "summary": "One public object, with its parts, games and pictures.",
        "parameters": [{"name": "slug", "in": "path", "required": True, "schema": _TEXT}],
        "responses": {
            "200": _reply("The object.", "Object"),
            "404": _reply("There is no such object, or it has been withdrawn.", "Failure"),
        },
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Exhibit", "version": "1", "description": "Replies may gain keys."},
        "servers": [{"url": doors.public_address("api.description").removesuffix("/api/openapi.json")}],
        "paths": {"/api/objects": {"get": search}, "/api/objects/{slug}": {"get": read}},
        "components": {"schemas": _search_schemas() | _record_schemas()},
    }


def _search_parameters() -> list[Json]:
    values: dict[str, Json] = {name: {"enum": ["yes", "no"]} for name in listing.YES_OR_NO}
    values["decade"] = {"type": "string", "pattern": f"^({listing.DECADE})$", "examples": ["1890"]}
    parameters = [
        ("q", "Words to find, and phrases in quotes.", {"type": "string", "maxLength": LONGEST_QUERY}),
        *(
            (name, "Keep objects with any of these values.", _list(values.get(name, _TEXT)))
            for name in FACETS
        ),
        (
            "sort",
            "With no words, relevance is by number.",
            {"enum": listing.PUBLIC_SORTS, "default": "relevance"},
        ),
        (
            "page",
            "Which page.",
            {"type": "integer", "minimum": 1, "maximum": listing.LAST_PAGE, "default": 1},
        ),
    ]
    return [
        {"name": name, "in": "query", "description": summary, "schema": kind}
        for name, summary, kind in parameters
    ]


def _search_schemas() -> dict[str, Json]:
    counts = _list(_named("Count")) | {
        "description": f"The {MOST_FACET_VALUES} commonest values ({MOST_DECADES} decades),"
        " counted without this facet's own filter."
    }
    return {
        "Results": _object(
            total=_of("integer", "How many objects were found, on all the pages."),
            page=_of("integer", "This page's number."),
            next=_address("The next page.", or_null=True),
            suggestion=_of(["string", "null"], "When nothing is found, a spelling that finds something."),
            results=_list(_named("Hit")),
            facets=_object(**dict.fromkeys(FACETS, counts)),
        ),
        "Hit": _object(
            **_fields(MuseumObject, replies.HIT_FIELDS),
            url=_address("The object's page."),
            api_url=_address("The object's whole record."),
            has_pictures={"type": "boolean"},
            matched_parts=_list(_TEXT) | {"description": "The titles of the parts that matched."},
        ),
        "Count": _object(value=_TEXT, count={"type": "integer"}),
        "Failure": _object(error=_of("string", "A sentence that names the cause.")),
    }


def _record_schemas() -> dict[str, Json]:
    iiif = _address("The base address of a IIIF Image API service.")
    return {
        "Object": _object(
            **_fields(MuseumObject, replies.OBJECT_FIELDS),
            url=_address("The object's page."),
            api_url=_address("This record."),
            columns=_of("object", "Imported columns that the museum shows.")
            | {"additionalProperties": _TEXT},
            manifest=_address("A IIIF Presentation 3 manifest, if there are pictures.", or_null=True),
            linked_art=_address("The record as Linked Art."),
            games=_list(_named("Game")),
            pictures=_list(_named("Placed")),
            parts=_list(_named("Part")),
            scans=_list(_named("Scan")) | {"description": "Every scan of the object and its parts, once."},
        ),
        "Maker": _object(**_fields(Maker, Maker.__struct_fields__)),
        "Game": _object(**_fields(GameRecord, replies.GAME_FIELDS)),
        "Part": _object(
            **_fields(Part, replies.PART_FIELDS),
            url=_address("The part's page."),
            set=_of(["string", "null"], "Its pair or family in the pack's first game."),
            pictures=_list(_named("Placed")),
        ),
        "Placed": _object(view={"enum": get_args(PictureView)}, iiif=iiif),
        "Scan": _object(
            width=_of("integer", "In pixels, at the largest that the public may have."),
            height=_of("integer", "In pixels, at the largest that the public may have."),
            **_fields(Scan, replies.SCAN_FIELDS),
            iiif=iiif,
        ),
    }


def _fields(kind: type[msgspec.Struct], names: tuple[str, ...]) -> dict[str, Json]:
    """Return the JSON Schema of each named field of a record class."""
    types = {field.name: field.type for field in msgspec.structs.fields(kind)}
    schemas, _ = msgspec.json.schema_components([types[name] for name in names], ref_template=_SCHEMAS)
    return dict(zip(names, schemas, strict=True))


def _object(**properties: Json) -> Json:
    return {"type": "object", "required": list(properties), "properties": properties}


def _list(item: Json) -> Json:
    return {"type": "array", "items": item}


def _of(kind: str | list[str], summary: str) -> Json:
    return {"type": kind, "description": summary}


def _address(summary: str, *, or_null: bool = False) -> Json:
    return _of(["string", "null"] if or_null else "string", summary) | {"format": "uri"}


def _named(name: str) -> Json:
    return {"$ref": _SCHEMAS.format(name=name)}


def _reply(summary: str, name: str) -> Json:
    return {"description": summary, "content": {"application/json": {"schema": _named(name)}}}
