"""The API's OpenAPI 3.1 document. Record fields take their types and limits from the record classes."""

from typing import get_args

import msgspec

from exhibit.catalogue.records import (
    Exhibition,
    GameRecord,
    Maker,
    Measurement,
    MuseumObject,
    Part,
    PictureView,
    Relation,
    Scan,
    StepKind,
    Story,
)
from exhibit.catalogue.search import FACETS, MAX_QUERY_LENGTH, PAGE_SIZE
from exhibit.catalogue.search.query import MAX_DECADES, MAX_FACET_VALUES
from exhibit.web import search_params, urls
from exhibit.web.api import exhibition_json, record_json
from exhibit.web.json_ld import Json

_REF_TEMPLATE = "#/components/schemas/{name}"
_STRING: Json = {"type": "string"}
_SLUG_PARAMETER = {"name": "slug", "in": "path", "required": True, "schema": _STRING}


def build_document() -> Json:
    search = {
        "operationId": "searchObjects",
        "summary": f"Search the public objects, {PAGE_SIZE} to a page.",
        "parameters": _build_search_parameters(),
        "responses": {
            "200": _build_response("A page of objects.", "Results"),
            "400": _build_response("A parameter is not valid.", "Failure"),
        },
    }
    read = {
        "operationId": "readObject",
        "summary": "One public object, with its parts, games and pictures.",
        "parameters": [_SLUG_PARAMETER],
        "responses": {
            "200": _build_response("The object.", "Object"),
            "404": _build_response("There is no such object, or it has been withdrawn.", "Failure"),
        },
    }
    makers = {
        "operationId": "listMakers",
        "summary": "The makers of the public objects, by name.",
        "responses": {"200": _build_response("All of them.", "Makers")},
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Exhibit", "version": "1", "description": "Replies may gain keys."},
        "servers": [{"url": urls.build_public_url("api.description").removesuffix("/api/openapi.json")}],
        "paths": {
            "/api/objects": {"get": search},
            "/api/objects/{slug}": {"get": read},
            "/api/makers": {"get": makers},
            **_build_exhibition_paths(),
        },
        "components": {
            "schemas": _build_search_schemas() | _build_record_schemas() | _build_exhibition_schemas()
        },
    }


def _build_exhibition_paths() -> Json:
    exhibitions = {
        "operationId": "listExhibitions",
        "summary": "The exhibitions that are open today.",
        "responses": {"200": _build_response("All of them.", "Exhibitions")},
    }
    stories = {
        "operationId": "listStories",
        "summary": "The published stories of the open exhibitions.",
        "responses": {"200": _build_response("All of them.", "Stories")},
    }
    story = {
        "operationId": "readStory",
        "summary": "One public story, with its steps.",
        "parameters": [_SLUG_PARAMETER],
        "responses": {
            "200": _build_response("The story.", "Story"),
            "404": _build_response("There is no such story, or it is not public today.", "Failure"),
        },
    }
    return {
        "/api/exhibitions": {"get": exhibitions},
        "/api/stories": {"get": stories},
        "/api/stories/{slug}": {"get": story},
    }


def _build_search_parameters() -> list[Json]:
    values: dict[str, Json] = {name: {"enum": ["yes", "no"]} for name in search_params.BOOLEAN_FACETS}
    values["decade"] = {
        "type": "string",
        "pattern": f"^({search_params.DECADE_PATTERN})$",
        "examples": ["1890"],
    }
    parameters = [
        ("q", "Words to find, and phrases in quotes.", {"type": "string", "maxLength": MAX_QUERY_LENGTH}),
        *(
            (name, "Keep objects with any of these values.", _build_array(values.get(name, _STRING)))
            for name in FACETS
        ),
        (
            "sort",
            "With no words, relevance is by number.",
            {"enum": search_params.PUBLIC_SORTS, "default": "relevance"},
        ),
        (
            "page",
            "Which page.",
            {"type": "integer", "minimum": 1, "maximum": search_params.MAX_PAGE, "default": 1},
        ),
    ]
    return [
        {"name": name, "in": "query", "description": summary, "schema": kind}
        for name, summary, kind in parameters
    ]


def _build_search_schemas() -> dict[str, Json]:
    counts = _build_array(_build_ref("Count")) | {
        "description": f"The {MAX_FACET_VALUES} commonest values ({MAX_DECADES} decades),"
        " counted without this facet's own filter."
    }
    return {
        "Results": _build_object(
            total=_build_typed("integer", "How many objects were found, on all the pages."),
            page=_build_typed("integer", "This page's number."),
            next=_build_url_schema("The next page.", or_null=True),
            suggestion=_build_typed(
                ["string", "null"], "When nothing is found, a spelling that finds something."
            ),
            results=_build_array(_build_ref("Hit")),
            facets=_build_object(**dict.fromkeys(FACETS, counts)),
        ),
        "Hit": _build_object(
            **_build_field_schemas(MuseumObject, record_json.HIT_FIELDS),
            url=_build_url_schema("The object's page."),
            api_url=_build_url_schema("The object's whole record."),
            has_pictures={"type": "boolean"},
            matched_parts=_build_array(_STRING) | {"description": "The titles of the parts that matched."},
        ),
        "Count": _build_object(value=_STRING, count={"type": "integer"}),
        "Failure": _build_object(error=_build_typed("string", "A sentence that names the cause.")),
    }


def _build_record_schemas() -> dict[str, Json]:
    iiif = _build_url_schema("The base address of a IIIF Image API service.")
    return {
        "Object": _build_object(
            **_build_field_schemas(MuseumObject, record_json.OBJECT_FIELDS),
            url=_build_url_schema("The object's page."),
            api_url=_build_url_schema("This record."),
            columns=_build_typed("object", "Imported columns that the museum shows.")
            | {"additionalProperties": _STRING},
            manifest=_build_url_schema(
                "A IIIF Presentation 3 manifest, if there are pictures.", or_null=True
            ),
            linked_art=_build_url_schema("The record as Linked Art."),
            related_objects=_build_array(_build_ref("Related"))
            | {"description": "Public objects that are related to it, whichever record says so."},
            games=_build_array(_build_ref("Game")),
            pictures=_build_array(_build_ref("Placed")),
            parts=_build_array(_build_ref("Part")),
            scans=_build_array(_build_ref("Scan"))
            | {"description": "Every scan of the object and its parts, once."},
        ),
        "Makers": _build_object(results=_build_array(_build_ref("MakerSummary"))),
        "MakerSummary": _build_object(
            name=_build_typed("string", "As objects give it, and as the maker filter takes it."),
            url=_build_url_schema("The maker's page."),
            objects=_build_typed("integer", "How many public objects name this maker."),
        ),
        "Maker": _build_object(**_build_field_schemas(Maker, Maker.__struct_fields__)),
        "Measurement": _build_object(**_build_field_schemas(Measurement, Measurement.__struct_fields__)),
        "Related": _build_object(
            **_build_field_schemas(Relation, ("kind",)),
            **_build_field_schemas(MuseumObject, record_json.RELATED_FIELDS),
            url=_build_url_schema("The other object's page."),
            api_url=_build_url_schema("The other object's record."),
        ),
        "Game": _build_object(**_build_field_schemas(GameRecord, record_json.GAME_FIELDS)),
        "Part": _build_object(
            **_build_field_schemas(Part, record_json.PART_FIELDS),
            url=_build_url_schema("The part's page."),
            set=_build_typed(["string", "null"], "Its pair or family in the pack's first game."),
            pictures=_build_array(_build_ref("Placed")),
        ),
        "Placed": _build_object(view={"enum": get_args(PictureView)}, iiif=iiif),
        "Scan": _build_object(
            width=_build_typed("integer", "In pixels, at the largest that the public may have."),
            height=_build_typed("integer", "In pixels, at the largest that the public may have."),
            **_build_field_schemas(Scan, record_json.SCAN_FIELDS),
            iiif=iiif,
        ),
    }


def _build_exhibition_schemas() -> dict[str, Json]:
    summary = {
        **_build_field_schemas(Story, exhibition_json.STORY_FIELDS),
        "url": _build_url_schema("The story's page."),
        "api_url": _build_url_schema("The whole story."),
    }
    return {
        "Exhibitions": _build_object(results=_build_array(_build_ref("Exhibition"))),
        "Exhibition": _build_object(
            **_build_field_schemas(Exhibition, exhibition_json.EXHIBITION_FIELDS),
            url=_build_url_schema("The exhibition's front door."),
        ),
        "Stories": _build_object(results=_build_array(_build_ref("StorySummary"))),
        "StorySummary": _build_object(**summary),
        "Story": _build_object(
            **summary,
            sources=_build_typed("string", "In Markdown."),
            manifest=_build_url_schema("A IIIF Presentation 3 manifest, with the steps as annotations."),
            objects=_build_array(_build_url_schema("The record of an object that the story is about.")),
            steps=_build_array(_build_ref("Step")),
        ),
        "Step": _build_object(
            heading=_STRING,
            text=_build_typed("string", "In Markdown. In a find step, it is the question."),
            kind={"enum": get_args(StepKind)},
            hint=_STRING,
            answer=_STRING,
            pictures=_build_array(_build_ref("Detail")),
        ),
        "Detail": _build_object(
            iiif=_build_url_schema("The base address of a IIIF Image API service."),
            region=_build_typed("string", "A IIIF region: full, or x,y,w,h in pixels."),
            stand_in={"type": "boolean"},
        ),
    }


def _build_field_schemas(kind: type[msgspec.Struct], names: tuple[str, ...]) -> dict[str, Json]:
    """Return the JSON Schema of each named field of a record class."""
    types = {field.name: field.type for field in msgspec.structs.fields(kind)}
    schemas, _ = msgspec.json.schema_components([types[name] for name in names], ref_template=_REF_TEMPLATE)
    return dict(zip(names, schemas, strict=True))


def _build_object(**properties: Json) -> Json:
    return {"type": "object", "required": list(properties), "properties": properties}


def _build_array(item: Json) -> Json:
    return {"type": "array", "items": item}


def _build_typed(kind: str | list[str], summary: str) -> Json:
    return {"type": kind, "description": summary}


def _build_url_schema(summary: str, *, or_null: bool = False) -> Json:
    return _build_typed(["string", "null"] if or_null else "string", summary) | {"format": "uri"}


def _build_ref(name: str) -> Json:
    return {"$ref": _REF_TEMPLATE.format(name=name)}


def _build_response(summary: str, name: str) -> Json:
    return {"description": summary, "content": {"application/json": {"schema": _build_ref(name)}}}
