"""Map an object to the values of a LIDO 1.1 record. `templates/oai/lido.xml` lays them out."""

from typing import Any, NamedTuple

from exhibit.catalogue.authorities.identifiers import Identifier, list_identifiers
from exhibit.catalogue.authorities.lookup import Authorities
from exhibit.catalogue.records import Maker, MakerRecord, MuseumObject
from exhibit.catalogue.records.fields import Vocabulary
from exhibit.catalogue.visibility import ShownObject
from exhibit.web import labels, metadata
from exhibit.web.iiif import image_api, presentation

_PREVIEW_SIDE = 400
_INSCRIPTION_FIELDS = ("inscriptions", "makers_mark", "imprint")
_DESCRIPTION_FIELDS = ("description", "public_history", "context_note", "published_references")


class Term(NamedTuple):
    name: str
    identifiers: list[Identifier]


class Actor(NamedTuple):
    term: Term
    role: str
    display: str
    kind: str  # "person", "group" or blank


def build_record(shown: ShownObject, authorities: Authorities) -> dict[str, Any]:
    item = shown.item

    def list_terms(vocabulary: Vocabulary, *names: str) -> list[Term]:
        return [_build_term(authorities, vocabulary, name) for name in names if name.strip()]

    return {
        "slug": item.slug,
        "page": metadata.get_page_url(item),
        "title": labels.format_title(item),
        "other_titles": item.alternative_titles,
        "number": item.number,
        "is_accessioned": metadata.has_accession_number(item),
        "other_numbers": item.other_numbers,
        # The schema requires a type.
        "types": list_terms("object_name", item.object_name) or [Term("Object", [])],
        "inscriptions": _list_facts(item, _INSCRIPTION_FIELDS),
        "descriptions": _list_facts(item, _DESCRIPTION_FIELDS)
        + labels.build_optional_fact("Please note", "\n\n".join(metadata.list_caveats(shown))),
        "dimensions": item.dimensions,
        "measurements": [(each, *labels.format_measurements([each])) for each in item.measured_values],
        "actors": [_build_actor(authorities, maker) for maker in item.makers if maker.name.strip()],
        "date": item.date,
        "earliest": _format_year(item.earliest_year),
        "latest": _format_year(item.latest_year),
        "places": list_terms("place", *item.places),
        "materials": list_terms("material", *item.materials),
        "techniques": list_terms("technique", *item.techniques),
        "subjects": list_terms("subject", *item.subjects),
        "rights_url": metadata.find_object_rights_url(item),
        "rights": item.rights,
        "credit": item.credit_line,
        "manifest": presentation.get_manifest_url(shown),
        "pictures": _build_pictures(shown),
    }


def _list_facts(item: MuseumObject, fields: tuple[str, ...]) -> list[labels.Fact]:
    return labels.list_facts(item, *(field for field in fields if getattr(item, field)))


def _build_term(authorities: Authorities, vocabulary: Vocabulary, name: str) -> Term:
    record = authorities.get((vocabulary, name.strip()))
    return Term(name.strip(), list_identifiers(record) if record else [])


def _build_actor(authorities: Authorities, maker: Maker) -> Actor:
    term, display = _build_term(authorities, "maker", maker.name), labels.format_maker(maker)
    record = authorities.get(("maker", term.name))
    if not isinstance(record, MakerRecord):
        return Actor(term, maker.role, display, "")
    return Actor(
        term, maker.role, f"{display}, {record.dates}" if record.dates else display, record.maker_type
    )


def _format_year(year: int | None) -> str:
    return "" if year is None else f"{'-' if year < 0 else ''}{abs(year):04}"


def _build_pictures(shown: ShownObject) -> list[dict[str, Any]]:
    """An aggregator shows the first, so the cover leads and stand-ins come last."""
    cover = {picture.scan.id for picture in shown.cover_pictures()}
    captions = presentation.build_picture_labels(shown)
    return [
        {
            "key": picture.key,
            "preview": image_api.choose_full_image(picture, _PREVIEW_SIDE),
            "full": image_api.choose_full_image(picture),
            "caption": captions[picture.scan.id],
            "rights_url": metadata.find_picture_rights_url(shown.item, picture),
            "scan": picture.scan,
        }
        for picture in sorted(
            shown.pictures, key=lambda each: (each.scan.stand_in, each.scan.id not in cover)
        )
    ]
