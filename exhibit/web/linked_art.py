"""Serve each public object as Linked Art JSON-LD.

The catalogue's makers, places and materials are free text, not authority records. They are published as
statements, since a reference would have to guess which person, firm or concept was meant.
"""

from collections.abc import Iterable

from flask import Blueprint, Response, abort, jsonify

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.showing import Picture, ShownObject, public_object
from exhibit.web import doors, iiif, labels, statements, stores
from exhibit.web.iiif import Json
from exhibit.web.language import gettext as _

blueprint = Blueprint("linked_art", __name__, url_prefix="/api")
blueprint.after_request(iiif.allow_any_origin)

CONTEXT = "https://linked.art/ns/v1/linked-art.json"
_AAT = {
    "Accession Number": 300312355,
    "Brief Text": 300418049,
    "Copyright/License Statement": 300435434,
    "Credit Line": 300026687,
    "Description": 300435416,
    "Digital Image": 300215302,
    "Dimension Statement": 300435430,
    "Display Title": 300404669,
    "Inscription Description": 300435414,
    "Local Number": 300404621,
    "Material Statement": 300435429,
    "Note": 300027200,
    "Primary Name": 300404670,
    "Web Page": 300264578,
}
_STATEMENTS = {
    "object_name": "Note",
    "description": "Description",
    "materials": "Material Statement",
    "dimensions": "Dimension Statement",
    "inscriptions": "Inscription Description",
    "makers_mark": "Inscription Description",
    "imprint": "Inscription Description",
    "subjects": "Note",
    "context_note": "Note",
    "credit_line": "Credit Line",
    "rights": "Copyright/License Statement",
    "source_note": "Note",
}


def record_url(item: MuseumObject) -> str:
    return doors.public_address("linked_art.record", slug=item.slug)


@blueprint.get("/linked-art/<slug>.json")
def record(slug: str) -> Response:
    shown = public_object(stores.catalogue(), "web", slug=slug) or abort(404)
    item, picture = shown.item, statements.true_picture(shown)
    cautions = labels.fact(_("Please note"), "\n\n".join(statements.cautions(shown)))
    response = jsonify(
        _filled(
            {
                "@context": CONTEXT,
                "id": record_url(item),
                "type": "HumanMadeObject",
                "_label": labels.title(item),
                "identified_by": _names(item),
                "referred_to_by": [
                    *(_statement(fact, "Note") for fact in cautions),
                    *(each for field, kind in _STATEMENTS.items() for each in _said(item, [field], kind)),
                ],
                "produced_by": _production(item),
                "subject_of": _other_forms(shown),
                "representation": picture and [_representation(picture)],
            }
        )
    )
    response.content_type = f'application/ld+json;profile="{CONTEXT}"'
    return response


def _names(item: MuseumObject) -> list[Json]:
    is_local_number = item.number_is_temporary or item.is_reconstruction or "number" in item.supplied
    return [
        {"type": "Name", "content": labels.title(item), "classified_as": [_term("Primary Name")]},
        {
            "type": "Identifier",
            "content": item.number,
            "classified_as": [_term("Local Number" if is_local_number else "Accession Number")],
        },
    ]


def _production(item: MuseumObject) -> Json | None:
    properties = _filled(
        {
            "referred_to_by": _said(item, ["makers", "place", "technique", "printing_notes"], "Note"),
            "timespan": _time_span(item),
        }
    )
    return {"type": "Production", **properties} if properties else None


def _time_span(item: MuseumObject) -> Json | None:
    """Build the TimeSpan. Years before AD 1 appear only in the written date: the schema cannot hold them."""
    first, last = (year if year and year > 0 else None for year in (item.earliest_year, item.latest_year))
    properties = _filled(
        {
            "identified_by": item.date.strip() and [_heading(item.date)],
            "begin_of_the_begin": first and f"{first:04}-01-01T00:00:00Z",
            "end_of_the_end": last and f"{last:04}-12-31T23:59:59Z",
        }
    )
    return {"type": "TimeSpan", **properties} if properties else None


def _other_forms(shown: ShownObject) -> list[Json]:
    """Build references to the object's web page and its IIIF manifest."""
    forms = [_file(statements.page_url(shown.item), "text/html") | {"classified_as": [_term("Web Page")]}]
    if shown.pictures:
        manifest = doors.public_address("manifests.manifest", slug=shown.item.slug)
        standard = {"id": "http://iiif.io/api/presentation/", "type": "InformationObject"}
        forms.append(_file(manifest, "application/ld+json") | {"conforms_to": [standard]})
    return [{"type": "LinguisticObject", "digitally_carried_by": [form]} for form in forms]


def _representation(picture: Picture) -> Json:
    terms = [
        *(_statement(fact, "Credit Line") for fact in labels.fact(_("Credit"), picture.scan.credit)),
        *(_statement(fact, _STATEMENTS["rights"]) for fact in labels.fact(_("Rights"), picture.scan.rights)),
    ]
    image = _file(iiif.whole_image(picture)[0], "image/jpeg")
    image |= _filled({"classified_as": [_term("Digital Image")], "referred_to_by": terms})
    return {"type": "VisualItem", "digitally_shown_by": [image]}


def _file(url: str, media_type: str) -> Json:
    access_points = [{"id": url, "type": "DigitalObject"}]
    return {"type": "DigitalObject", "format": media_type, "access_point": access_points}


def _said(item: MuseumObject, fields: Iterable[str], kind: str) -> list[Json]:
    filled_in = [field for field in fields if getattr(item, field)]
    return [_statement(fact, kind) for fact in labels.facts(item, *filled_in)]


def _statement(fact: labels.Fact, kind: str) -> Json:
    return {
        "type": "LinguisticObject",
        "content": "\n\n".join(fact.paragraphs),
        "identified_by": [_heading(fact.label)],
        "classified_as": [_term(kind) | {"classified_as": [_term("Brief Text")]}],
    }


def _heading(text: str) -> Json:
    return {"type": "Name", "content": text, "classified_as": [_term("Display Title")]}


def _term(name: str) -> Json:
    return {"id": f"http://vocab.getty.edu/aat/{_AAT[name]}", "type": "Type", "_label": name}


def _filled(resource: Json) -> Json:
    return {name: value for name, value in resource.items() if value}
