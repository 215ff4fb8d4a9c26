"""LIDO over OAI-PMH, held to the LIDO 1.1 schema."""

import pytest
from lxml import etree

from exhibit.catalogue.records import Maker, MakerRecord, Measurement, MuseumObject, Scan, TermRecord
from exhibit.catalogue.records.fields import list_fields
from exhibit.web import oai
from tests.apps import build_app
from tests.support import change

LIDO = {"l": "http://www.lido-schema.org"}
RECORDS = "verb=ListRecords&metadataPrefix=lido"
IN_COPYRIGHT = "http://rightsstatements.org/vocab/InC/1.0/"


@pytest.fixture(scope="module")
def schema(samples):
    return etree.XMLSchema(etree.parse(samples / "conformance/lido/lido-v1.1.xsd"))


@pytest.fixture
def app(data, tables):
    return build_app(data, tables, "https://museum.example")


@pytest.fixture
def harvest(client, schema):
    """Follow the tokens, and return each valid record by its slug."""

    def run(query=RECORDS):
        found = {}
        while query:
            reply = etree.fromstring(client.get(f"/oai?{query}").data)
            for record in reply.iter("{*}lido"):
                schema.assertValid(record)
                found[record.findtext(".//{*}recordID")] = record
            token = reply.findtext(".//{*}resumptionToken")
            query = token and f"verb=ListRecords&resumptionToken={token}"
        return found

    return run


def read(record, path):
    return record.xpath(f".//l:{path.replace('/', '//l:')}/text()", namespaces=LIDO)


def add(catalogue, number, **values):
    with catalogue.edit("A curator") as edit:
        edit.save(MuseumObject(**{"number": number, "status": "public", **values}))


def test_every_page_of_a_harvest_is_lido(harvest, catalogue, monkeypatch):
    monkeypatch.setitem(oai.PAGE_SIZES, "ListRecords", 2)
    add(catalogue, "BARE.1")
    add(catalogue, "DRAFT.1", status="draft")
    change(catalogue, MuseumObject, {"slug": "recon-2"}, status="draft")
    found = harvest()
    assert sorted(found) == ["bare-1", "misc-331-1981", "recon-1", "temp-1"]
    assert read(found["bare-1"], "objectWorkType/term") + read(found["bare-1"], "eventType/term") == [
        "Object"
    ]
    assert read(found["temp-1"], "workID[@l:type='local number']") == ["TEMP.1"]


def test_a_record_has_makers_dates_measurements_and_rights_and_nothing_private(harvest, catalogue):
    private = [
        each.name for each in list_fields(MuseumObject) if each.section == "private" and not each.is_json
    ]
    add(
        catalogue,
        "X.1",
        title="Bell\x07 & <book>]]>",
        makers=(Maker('A. "Printer" & Co', "Publisher"),),
        date="c. 50 BC to AD 120",
        earliest_year=-50,
        latest_year=120,
        place="Leeds",
        other_places=("York",),
        materials=("Bone",),
        measured_values=(Measurement("height", 9.5, "cm", "box"),),
        rights_uri=IN_COPYRIGHT,
        credit_line="A gift",
        other_columns={"value": "SECRET"},
        **dict.fromkeys(private, "SECRET"),
    )
    catalogue.db.execute("UPDATE harvest SET changed = '2001-01-01T00:00:00Z'")
    change(catalogue, MakerRecord, {"name": 'A. "Printer" & Co'}, wikidata="Q42")
    assert list(harvest(f"{RECORDS}&from=2002-01-01")) == ["x-1"]
    catalogue.db.execute("UPDATE harvest SET changed = '2001-01-01T00:00:00Z'")
    change(catalogue, TermRecord, {"name": "Bone"}, aat="300000001")
    (record,) = harvest(f"{RECORDS}&from=2002-01-01").values()
    expected = {
        "titleSet/appellationValue": ["Bell  & <book>]]>"],
        "nameActorSet/appellationValue": ['A. "Printer" & Co'],
        "actorID": ["http://www.wikidata.org/entity/Q42"],
        "roleActor/term": ["Publisher"],
        "date/*": ["-0050", "0120"],
        "displayPlace": ["Leeds", "York"],
        "termMaterialsTech/*": ["http://vocab.getty.edu/aat/300000001", "Bone"],
        "measurementsSet/*": ["height", "cm", "9.5"],
        "extentMeasurements": ["box"],
        "rightsWorkSet/conceptID": [IN_COPYRIGHT],
        "creditLine": ["A gift"],
    }
    assert {path: read(record, path) for path in expected} == expected
    assert b"SECRET" not in etree.tostring(record)


def test_real_pictures_lead_and_stand_ins_are_marked(harvest, catalogue, client):
    def list_pictures():
        record = harvest("verb=GetRecord&metadataPrefix=lido&identifier=oai:museum.example:temp-1")["temp-1"]
        return {
            int(read(each, "resourceID")[0].partition("-")[0]): each for each in record.iter("{*}resourceSet")
        }

    *_, hidden, real = list_pictures()
    change(catalogue, Scan, {"id": real}, stand_in=False, rights=f"See {IN_COPYRIGHT}")
    change(catalogue, Scan, {"id": hidden}, on_web=False)
    pictures = list_pictures()
    first, *others = pictures.values()
    assert hidden not in pictures
    assert first is pictures[real]
    assert read(first, "rightsResource/conceptID") == [IN_COPYRIGHT]
    assert "stand-in" not in " ".join(first.itertext()).replace(read(first, "creditLine")[0], "")
    assert {read(each, "resourceRelType/term")[0].partition(",")[0] for each in others} == {"stand-in"}
    assert [client.get(url).mimetype for url in read(first, "linkResource")] == ["image/jpeg"] * 2
