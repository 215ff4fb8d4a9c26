"""The OAI-PMH 2.0 endpoint, which serves the public records to harvesters in Dublin Core and LIDO."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from flask import Blueprint, Response, render_template, request

from exhibit.catalogue import harvest, harvest_clock, public_lists
from exhibit.catalogue.authorities import lookup
from exhibit.catalogue.harvest import Entry
from exhibit.web import db, urls
from exhibit.web.iiif import image_api
from exhibit.web.media.branding import get_museum
from exhibit.web.oai import arguments, dublin_core, lido
from exhibit.web.oai.arguments import ProtocolError

blueprint = Blueprint("oai", __name__)
blueprint.after_request(image_api.allow_any_origin)

PAGE_SIZES = {"ListRecords": 200, "ListIdentifiers": 1000}
# The protocol requires a domain and an email address. ".invalid" is reserved, so nobody can own it.
_FALLBACK_DOMAIN = "exhibit.invalid"
_DOMAIN_PATTERN = r"[a-z][a-z0-9-]*(\.[a-z][a-z0-9-]+)+"
_INVALID_XML_CHARACTERS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

Arguments = dict[str, str]
TemplateContext = dict[str, Any]


@blueprint.route("/oai", methods=["GET", "POST"])
def answer() -> Response:
    db.release_catalogue()  # records must be read after the response date is fixed
    now = harvest.get_safe_response_time(db.get_data_folder().catalogue)
    args: Arguments = {}
    try:
        args = arguments.validate_arguments(request.values)
        values: TemplateContext = {"error": None, **_VERBS[args["verb"]](args)}
    except ProtocolError as error:
        values = {"error": error}
    datestamps = [record["entry"].datestamp for record in values.get("records", ())]
    harvest_clock.record_time_given(db.get_data_folder().catalogue, max([now, *datestamps]))
    xml = render_template(
        "oai/reply.xml",
        now=now,
        given=args,
        address=urls.build_public_url("oai.answer"),
        name=get_museum().name or "The collection",
        formats=arguments.FORMATS,
        **values,
    )
    return Response(
        _INVALID_XML_CHARACTERS.sub(" ", xml), mimetype="text/xml", headers={"Cache-Control": "no-store"}
    )


def _identify(_args: Arguments) -> TemplateContext:
    email = get_museum().email.strip()
    return {
        "email": email if re.fullmatch(r"[!-~]+@[!-~]+\.[!-~]+", email) else f"nobody@{_FALLBACK_DOMAIN}",
        "earliest": harvest.get_first_write_time(db.get_catalogue()) or "1970-01-01T00:00:00Z",
        "domain": _get_domain(),
    }


def _list_formats(args: Arguments) -> TemplateContext:
    if "identifier" in args:
        _find_entry(args["identifier"])
    return {}


def _list_sets(args: Arguments) -> TemplateContext:
    if "resumptionToken" in args:
        raise arguments.build_token_error()
    return {}


def _get_record(args: Arguments) -> TemplateContext:
    entry = _find_entry(args["identifier"])
    return {"records": _build_records([entry], arguments.parse_prefix(args)), "resumption": None}


def _list_records(args: Arguments) -> TemplateContext:
    """Return one page of ListRecords or ListIdentifiers, with its resumption token."""
    cursor, size, catalogue = arguments.parse_cursor(args), PAGE_SIZES[args["verb"]], db.get_catalogue()
    found = harvest.list_entries(catalogue, cursor.wanted, size + 1, cursor.next_id)
    is_resumed = "resumptionToken" in args
    if not found:
        raise (
            arguments.build_token_error()
            if is_resumed
            else ProtocolError("noRecordsMatch", "No record matches.")
        )
    # Objects published during a harvest join it, so the first count may be too low.
    total = max(
        cursor.total if is_resumed else harvest.count_entries(catalogue, cursor.wanted),
        cursor.given + len(found),
    )
    resumption = {"token": "", "cursor": cursor.given, "total": total}
    if len(found) > size:
        next_cursor = replace(cursor, next_id=found[size].object_id, given=cursor.given + size, total=total)
        resumption["token"] = next_cursor.token
    return {
        "records": _build_records(found[:size], cursor.prefix if args["verb"] == "ListRecords" else None),
        "resumption": resumption if is_resumed or resumption["token"] else None,
    }


def _build_records(entries: list[Entry], prefix: str | None) -> list[TemplateContext]:
    """Return each entry's header and, if a format is given and it is not withdrawn, its metadata."""
    metadata = _build_metadata([entry.object_id for entry in entries], prefix) if prefix else {}
    domain = _get_domain()
    return [
        {
            "identifier": f"oai:{domain}:{entry.slug}",
            "entry": entry,
            "set": arguments.get_set_name(entry.is_reconstruction),
            "prefix": prefix,
            "metadata": metadata.get(entry.object_id),
        }
        for entry in entries
    ]


def _build_metadata(object_ids: list[int], prefix: str) -> dict[int, object]:
    shown = public_lists.get_by_ids(db.get_catalogue(), object_ids)
    if prefix == "lido":
        authorities = lookup.find_for_objects(db.get_catalogue(), (each.item for each in shown.values()))
        return {object_id: lido.build_record(each, authorities) for object_id, each in shown.items()}
    return {object_id: dublin_core.build_elements(each) for object_id, each in shown.items()}


def _find_entry(identifier: str) -> Entry:
    start, _, slug = identifier.rpartition(":")
    entry = harvest.find_entry(db.get_catalogue(), slug) if start == f"oai:{_get_domain()}" else None
    if entry is None:
        raise ProtocolError("idDoesNotExist", "No record has that identifier.")
    return entry


def _get_domain() -> str:
    """Return the domain used in OAI identifiers."""
    host = urlsplit(urls.build_public_url("oai.answer")).hostname or ""
    return host if re.fullmatch(_DOMAIN_PATTERN, host) else _FALLBACK_DOMAIN


_VERBS: dict[str, Callable[[Arguments], TemplateContext]] = {
    "Identify": _identify,
    "ListMetadataFormats": _list_formats,
    "ListSets": _list_sets,
    "GetRecord": _get_record,
    "ListIdentifiers": _list_records,
    "ListRecords": _list_records,
}
