"""Linked Art, held to its community's schemas."""

import json

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry
from referencing.jsonschema import DRAFT202012

from exhibit.catalogue.records import Maker, MakerRecord, MuseumObject, Placement, Scan, TermRecord
from tests.support import change


@pytest.fixture
def fetch(client, samples):
    """Get a record, and prove that it is valid. The registry holds every schema, so none is fetched."""
    folder = samples / "conformance/linked-art"
    schemas = {path.name: json.loads(path.read_bytes()) for path in folder.glob("*.json")}
    # As published, this list is in an older draft's form, which stops the validator following references.
    del schemas["core.json"]["definitions"]["ContextStringOrArray"]["anyOf"][1]
    schemas["core.json"]["definitions"]["Name"]["properties"]["referred_to_by"]["$ref"] = (
        "#/definitions/referred_to_byProp"
    )
    registry = Registry().with_resources((s["$id"], DRAFT202012.create_resource(s)) for s in schemas.values())

    def get(slug):
        response = client.get(f"/api/linked-art/{slug}.json")
        assert response.mimetype == "application/ld+json"
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        Draft202012Validator(schemas["object.json"], registry=registry).validate(response.json)
        return response.json

    return get


def said(resource):
    return {each["identified_by"][0]["content"]: each["content"] for each in resource["referred_to_by"]}


def kind_of_number(record):
    return record["identified_by"][1]["classified_as"][0]["_label"]


def test_the_shipped_records_claim_no_more_than_their_sources(fetch):
    numbered, temporary, drawn = fetch("misc-331-1981"), fetch("temp-1"), fetch("recon-1")
    assert kind_of_number(numbered) == "Accession Number"
    assert kind_of_number(temporary) == kind_of_number(drawn) == "Local Number"
    assert "timespan" not in numbered["produced_by"]
    assert "Rights" not in said(numbered)
    assert "Supplied by the cataloguer, not by a source: object, subjects." in said(numbered)["Please note"]
    assert "not a museum object" in said(drawn)["Please note"]
    assert "representation" not in numbered, "a stand-in does not show the object"


def test_a_full_record_and_a_bare_one(fetch, client, catalogue):
    with catalogue.edit("A curator") as edit:
        edit.save(MuseumObject(number="BARE.1", status="public"))
        edit.save(MuseumObject(number="OLD.1", status="public", date="500 BC", earliest_year=-500))
        edit.save(MuseumObject(number="DRAFT.1"))
    assert set(fetch("bare-1")) == {"@context", "id", "type", "_label", "identified_by", "subject_of"}
    assert set(fetch("old-1")["produced_by"]["timespan"]) == {"type", "identified_by"}
    assert client.get("/api/linked-art/draft-1.json").status_code == 404

    values = {"earliest_year": 950, "latest_year": 1929, "makers": (Maker("A. Printer", "Publisher"),)}
    pack = change(catalogue, MuseumObject, {"slug": "temp-1"}, **values, rights="Ours", location="SECRET")
    scan = {"id": catalogue.find(Placement, object_id=pack.id)[0].scan_id}
    change(catalogue, Scan, scan, stand_in=False, credit="Our studio")
    record = fetch("temp-1")
    span = record["produced_by"]["timespan"]
    assert [span["begin_of_the_begin"], span["end_of_the_end"]] == [
        "0950-01-01T00:00:00Z",
        "1929-12-31T23:59:59Z",
    ]
    assert said(record["produced_by"])["Made by"] == "A. Printer (publisher)"
    assert said(record)["Rights"] == "Ours"
    assert "SECRET" not in json.dumps(record)
    (image,) = record["representation"][0]["digitally_shown_by"]
    assert said(image) == {"Credit": "Our studio"}
    for file in (image, *(each["digitally_carried_by"][0] for each in record["subject_of"])):
        reply = client.get(file["access_point"][0]["id"], headers={"Accept": file["format"]})
        assert (reply.status_code, reply.mimetype) == (200, file["format"])


def test_identifiers_become_references_where_their_class_is_known(fetch, catalogue):
    change(catalogue, MuseumObject, {"slug": "misc-331-1981"}, materials=("Card",))
    for number, name in enumerate(("Card game", "Card", "Chromolithography", "Parrots")):
        change(catalogue, TermRecord, {"name": name}, aat=f"30000000{number}")
    change(catalogue, MakerRecord, {"name": "Tower Press"}, wikidata="Q1", ulan="500000001")
    record = fetch("misc-331-1981")
    references = (*record["classified_as"], *record["made_of"], *record["produced_by"]["technique"])
    assert [each["id"] for each in references] == [
        f"http://vocab.getty.edu/aat/30000000{n}" for n in range(3)
    ]
    assert said(record)["Parrots in AAT"] == "http://vocab.getty.edu/aat/300000003"
    assert said(record)["Tower Press in ULAN"] == "http://vocab.getty.edu/ulan/500000001"
    assert "carried_out_by" not in record["produced_by"], "nobody has said whether it is a person"

    change(catalogue, MakerRecord, {"name": "Tower Press"}, maker_type="group")
    record = fetch("misc-331-1981")
    assert record["produced_by"]["carried_out_by"] == [
        {"id": "http://vocab.getty.edu/ulan/500000001", "type": "Group", "_label": "Tower Press"}
    ]
    assert said(record)["Tower Press in Wikidata"] == "http://www.wikidata.org/entity/Q1"
