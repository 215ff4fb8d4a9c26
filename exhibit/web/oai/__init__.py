"""OAI-PMH 2.0: the public records for harvesters, in Dublin Core."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from flask import Blueprint, Response, render_template, request

from exhibit.catalogue import harvest, public_lists
from exhibit.catalogue.harvest import Entry
from exhibit.web import doors, iiif, stores
from exhibit.web.museum import museum
from exhibit.web.oai import arguments, dublin_core
from exhibit.web.oai.arguments import ProtocolError

blueprint = Blueprint("oai", __name__)
blueprint.after_request(iiif.allow_any_origin)

PAGE_SIZES = {"ListRecords": 200, "ListIdentifiers": 1000}
# The protocol demands a domain and an email address. This one is reserved, so it can never be anyone's.
_NO_DOMAIN = "exhibit.invalid"
_DOMAIN = r"[a-z][a-z0-9-]*(\.[a-z][a-z0-9-]+)+"
_NOT_FOR_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

Arguments = dict[str, str]
Values = dict[str, Any]


@blueprint.route("/oai", methods=["GET", "POST"])
def answer() -> Response:
    stores.look_again()  # the records must be read after the time is settled
    now = harvest.settled_until(stores.data_folder().catalogue)
    given: Arguments = {}
    try:
        given = arguments.checked(request.values)
        values = {"error": None, **_VERBS[given["verb"]](given)}
    except ProtocolError as error:
        values = {"error": error}
    address = doors.public_address("oai.answer")
    xml = render_template("oai/reply.xml", now=now, given=given, address=address, **values)
    return Response(_NOT_FOR_XML.sub(" ", xml), mimetype="text/xml", headers={"Cache-Control": "no-store"})


def _identify(_given: Arguments) -> Values:
    email = museum().email.strip()
    return {
        "name": museum().name or "The collection",
        "email": email if re.fullmatch(r"[!-~]+@[!-~]+\.[!-~]+", email) else f"nobody@{_NO_DOMAIN}",
        "earliest": harvest.first_write(stores.catalogue()) or "1970-01-01T00:00:00Z",
        "domain": _domain(),
    }


def _list_formats(given: Arguments) -> Values:
    if "identifier" in given:
        _find(given["identifier"])
    return {}


def _list_sets(given: Arguments) -> Values:
    if "resumptionToken" in given:
        raise arguments.unknown_token()
    return {}


def _get_record(given: Arguments) -> Values:
    entry = _find(given["identifier"])
    arguments.check_format(given)
    return {"records": _described([entry], with_metadata=True), "resumption": None}


def _list(given: Arguments) -> Values:
    place, size, catalogue = arguments.place(given), PAGE_SIZES[given["verb"]], stores.catalogue()
    found = harvest.entries(catalogue, place.wanted, size + 1, place.next_id)
    is_resumed = "resumptionToken" in given
    if not found:
        raise (
            arguments.unknown_token() if is_resumed else ProtocolError("noRecordsMatch", "No record matches.")
        )
    # Objects published during a harvest join it, so the first count can fall short.
    total = max(
        place.total if is_resumed else harvest.count(catalogue, place.wanted), place.given + len(found)
    )
    resumption = {"token": "", "cursor": place.given, "total": total}
    if len(found) > size:
        following = replace(place, next_id=found[size].object_id, given=place.given + size, total=total)
        resumption["token"] = following.token
    return {
        "records": _described(found[:size], with_metadata=given["verb"] == "ListRecords"),
        "resumption": resumption if is_resumed or resumption["token"] else None,
    }


def _described(entries: list[Entry], *, with_metadata: bool) -> list[Values]:
    wanted = [entry.object_id for entry in entries] if with_metadata else []
    shown, domain = public_lists.by_id(stores.catalogue(), wanted), _domain()
    return [
        {
            "identifier": f"oai:{domain}:{entry.slug}",
            "entry": entry,
            "set": arguments.set_of(entry.is_reconstruction),
            "elements": dublin_core.elements(shown[entry.object_id]) if entry.object_id in shown else [],
        }
        for entry in entries
    ]


def _find(identifier: str) -> Entry:
    start, _, slug = identifier.rpartition(":")
    entry = harvest.entry(stores.catalogue(), slug) if start == f"oai:{_domain()}" else None
    if entry is None:
        raise ProtocolError("idDoesNotExist", "No record has that identifier.")
    return entry


def _domain() -> str:
    host = urlsplit(doors.public_address("oai.answer")).hostname or ""
    return host if re.fullmatch(_DOMAIN, host) else _NO_DOMAIN


_VERBS: dict[str, Callable[[Arguments], Values]] = {
    "Identify": _identify,
    "ListMetadataFormats": _list_formats,
    "ListSets": _list_sets,
    "GetRecord": _get_record,
    "ListIdentifiers": _list,
    "ListRecords": _list,
}
