"""Serve each public object as Linked Art JSON-LD.

Makers and terms are published as statements. One that a curator has given an identifier is a reference too.
"""

from collections.abc import Iterable

from flask import Blueprint, Response, abort, jsonify

from exhibit.catalogue.authorities import lookup
from exhibit.catalogue.authorities.identifiers import list_identifiers
from exhibit.catalogue.records import Authority, MakerRecord, MuseumObject
from exhibit.catalogue.records.fields import Vocabulary
from exhibit.catalogue.visibility import Picture, ShownObject, find_public_object
from exhibit.web import db, labels, metadata, urls
from exhibit.web.i18n.language import gettext as _
from exhibit.web.iiif import image_api
from exhibit.web.json_ld import Json, drop_empty

blueprint = Blueprint("linked_art", __name__, url_prefix="/api")
blueprint.after_request(image_api.allow_any_origin)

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
# The class of a reference, by a maker's type or a term's vocabulary.
_CLASSES = {
    "person": "Person",
    "group": "Group",
    "object_name": "Type",
    "material": "Material",
    "technique": "Type",
}
_STATEMENT_TYPES = {
    "object_name": "Note",
    "description": "Description",
    "materials": "Material Statement",
    "dimensions": "Dimension Statement",
    "measured_values": "Dimension Statement",
    "inscriptions": "Inscription Description",
    "makers_mark": "Inscription Description",
    "imprint": "Inscription Description",
    "subjects": "Note",
    "public_history": "Note",
    "published_references": "Note",
    "context_note": "Note",
    "credit_line": "Credit Line",
    "rights": "Copyright/License Statement",
    "source_note": "Note",
}


def get_record_url(item: MuseumObject) -> str:
    return urls.build_public_url("linked_art.record", slug=item.slug)


@blueprint.get("/linked-art/<slug>.json")
def record(slug: str) -> Response:
    shown = find_public_object(db.get_catalogue(), "web", slug=slug) or abort(404)
    item, picture = shown.item, metadata.find_real_picture(shown)
    cautions = labels.build_optional_fact(_("Please note"), "\n\n".join(metadata.list_caveats(shown)))
    authorities = [*lookup.find_for_objects(db.get_catalogue(), [item]).values()]
    response = jsonify(
        drop_empty(
            {
                "@context": CONTEXT,
                "id": get_record_url(item),
                "type": "HumanMadeObject",
                "_label": labels.format_title(item),
                "identified_by": _build_identifiers(item),
                "classified_as": _build_references(authorities, "object_name"),
                "made_of": _build_references(authorities, "material"),
                "referred_to_by": [
                    *(_build_statement(fact, "Note") for fact in cautions),
                    *(
                        each
                        for field, kind in _STATEMENT_TYPES.items()
                        for each in _build_field_statements(item, [field], kind)
                    ),
                    *_build_identifier_statements(authorities),
                ],
                "produced_by": _build_production(item, authorities),
                "subject_of": _build_other_formats(shown),
                "representation": picture and [_build_representation(item, picture)],
            }
        )
    )
    response.content_type = f'application/ld+json;profile="{CONTEXT}"'
    return response


def _build_identifiers(item: MuseumObject) -> list[Json]:
    others: list[Json] = [{"type": "Name", "content": each} for each in item.alternative_titles]
    others += [{"type": "Identifier", "content": each} for each in item.other_numbers]
    kind = "Accession Number" if metadata.has_accession_number(item) else "Local Number"
    return [
        {
            "type": "Name",
            "content": labels.format_title(item),
            "classified_as": [_build_aat_term("Primary Name")],
        },
        {
            "type": "Identifier",
            "content": item.number,
            "classified_as": [_build_aat_term(kind)],
        },
        *others,
    ]


def _build_references(authorities: list[Authority], vocabulary: Vocabulary) -> list[Json]:
    return [
        {"id": identifiers[-1].uri, "type": kind, "_label": each.name}
        for each in authorities
        if each.vocabulary == vocabulary and (kind := _get_class(each))
        if (identifiers := list_identifiers(each))
    ]


def _build_identifier_statements(authorities: list[Authority]) -> list[Json]:
    """State the identifiers that no reference holds. A reference has only one, and must have a class."""
    return [
        _build_statement(labels.Fact(f"{each.name} in {identifier.label}", [identifier.uri]), "Note")
        for each in authorities
        for identifier in list_identifiers(each)[: -1 if _get_class(each) else None]
    ]


def _get_class(record: Authority) -> str | None:
    return _CLASSES.get(record.maker_type if isinstance(record, MakerRecord) else record.vocabulary)


def _build_production(item: MuseumObject, authorities: list[Authority]) -> Json | None:
    properties = drop_empty(
        {
            "carried_out_by": _build_references(authorities, "maker"),
            "technique": _build_references(authorities, "technique"),
            "referred_to_by": _build_field_statements(
                item, ["makers", "place", "technique", "printing_notes"], "Note"
            ),
            "timespan": _build_time_span(item),
        }
    )
    return {"type": "Production", **properties} if properties else None


def _build_time_span(item: MuseumObject) -> Json | None:
    """Build the TimeSpan. Years before AD 1 appear only in the written date: the schema cannot hold them."""
    first, last = (year if year and year > 0 else None for year in (item.earliest_year, item.latest_year))
    properties = drop_empty(
        {
            "identified_by": item.date.strip() and [_build_display_title(item.date)],
            "begin_of_the_begin": first and f"{first:04}-01-01T00:00:00Z",
            "end_of_the_end": last and f"{last:04}-12-31T23:59:59Z",
        }
    )
    return {"type": "TimeSpan", **properties} if properties else None


def _build_other_formats(shown: ShownObject) -> list[Json]:
    """Build references to the object's web page and its IIIF manifest."""
    forms = [
        _build_digital_object(metadata.get_page_url(shown.item), "text/html")
        | {"classified_as": [_build_aat_term("Web Page")]}
    ]
    if shown.pictures:
        manifest = urls.build_public_url("manifests.manifest", slug=shown.item.slug)
        standard = {"id": "http://iiif.io/api/presentation/", "type": "InformationObject"}
        forms.append(_build_digital_object(manifest, "application/ld+json") | {"conforms_to": [standard]})
    return [{"type": "LinguisticObject", "digitally_carried_by": [form]} for form in forms]


def _build_representation(item: MuseumObject, picture: Picture) -> Json:
    terms = [
        *(
            _build_statement(fact, "Credit Line")
            for fact in labels.build_optional_fact(_("Credit"), picture.scan.credit)
        ),
        *(
            _build_statement(fact, _STATEMENT_TYPES["rights"])
            for fact in labels.list_picture_rights(item, picture)
        ),
    ]
    image = _build_digital_object(image_api.choose_full_image(picture)[0], "image/jpeg")
    image |= drop_empty({"classified_as": [_build_aat_term("Digital Image")], "referred_to_by": terms})
    return {"type": "VisualItem", "digitally_shown_by": [image]}


def _build_digital_object(url: str, media_type: str) -> Json:
    access_points = [{"id": url, "type": "DigitalObject"}]
    return {"type": "DigitalObject", "format": media_type, "access_point": access_points}


def _build_field_statements(item: MuseumObject, fields: Iterable[str], kind: str) -> list[Json]:
    filled_in = [field for field in fields if labels.has_value(item, field)]
    return [_build_statement(fact, kind) for fact in labels.list_facts(item, *filled_in)]


def _build_statement(fact: labels.Fact, kind: str) -> Json:
    rights = [{"id": fact.rights.uri, "type": "Type", "_label": fact.rights.full_name}] if fact.rights else []
    return {
        "type": "LinguisticObject",
        "content": "\n\n".join(fact.paragraphs),
        "identified_by": [_build_display_title(fact.label)],
        "classified_as": [
            _build_aat_term(kind) | {"classified_as": [_build_aat_term("Brief Text")]},
            *rights,
        ],
    }


def _build_display_title(text: str) -> Json:
    return {"type": "Name", "content": text, "classified_as": [_build_aat_term("Display Title")]}


def _build_aat_term(name: str) -> Json:
    return {"id": f"http://vocab.getty.edu/aat/{_AAT[name]}", "type": "Type", "_label": name}
