"""Measurements, relations, rights and the lists beside place and technique, from the form to the public."""

import re

import pytest

from exhibit.catalogue.records import Measurement, MuseumObject, Placement, Relation, Scan
from tests.support import change

CC_BY = "http://creativecommons.org/licenses/by/4.0/"
HEIGHT = {"measured_what": "height", "measured_value": "9,5", "measured_unit": "cm", "measured_part": "box"}


@pytest.fixture
def item(catalogue):
    with catalogue.edit("Ann") as edit:
        return edit.save(MuseumObject(number="N.1", title="Price list", status="public", place="Hull"))


@pytest.fixture
def save(curator, item):
    return lambda **typed: curator.press(curator.open(f"/curate/objects/{item.id}"), "Save", **typed)


def test_what_is_typed_reaches_the_page_the_filters_and_the_standards(save, client, catalogue, item):
    save(
        **HEIGHT,
        other_place=["York", "Hull"],
        other_technique="Embossing",
        alternative_title="Trade list",
        other_number="1204",
        reference="Smith, p. 4",
        public_history="Found in a loft.",
        condition_note="Foxed",
        rights_uri=CC_BY,
    )
    assert catalogue.get(MuseumObject, item.id).measured_values == (Measurement("height", 9.5, "cm", "box"),)
    harvest = "/oai?verb=ListRecords&metadataPrefix=oai_dc"
    for address in ("/objects/n-1", "/api/objects/n-1", "/api/linked-art/n-1.json", harvest):
        text = client.get(address).text
        wanted = ("York", "Embossing", "Trade list", "1204", "Smith, p. 4", "a loft", "9.5", CC_BY[5:])
        assert ([each for each in wanted if each not in text], "Foxed" in text) == ([], False), address
    assert "Hull; York<" in client.get("/objects/n-1").text
    assert "hauteur 9,5" in client.get("/fr/objects/n-1").text
    found = client.get("/api/objects?place=York&technique=Embossing").json
    assert (found["total"], {"value": "Hull", "count": 1} in found["facets"]["place"]) == (1, True)


def test_a_relation_shows_from_both_ends_only_while_both_are_public(save, client, catalogue, item):
    def list_related(slug):
        return [
            (each["kind"], each["number"])
            for each in client.get(f"/api/objects/{slug}").json["related_objects"]
        ]

    save(related_kind="advertises", related_number="TEMP.1")
    assert (list_related("n-1"), list_related("temp-1")) == (
        [("advertises", "TEMP.1")],
        [("advertised_on", "N.1")],
    )
    assert "<img" in client.get("/objects/n-1").text.partition('id="related"')[2]
    assert "Price list" in client.get("/objects/temp-1").text
    change(catalogue, MuseumObject, {"slug": "temp-1"}, related_objects=(Relation("advertised_on", item.id),))
    assert list_related("temp-1") == [("advertised_on", "N.1")]
    for hidden in ({"status": "draft"}, {"status": "public", "deleted": True}):
        change(catalogue, MuseumObject, {"id": item.id}, **hidden)
        assert (list_related("temp-1"), "Price list" in client.get("/objects/temp-1").text) == ([], False)


def test_a_refused_row_is_explained_and_not_folded_away(save, catalogue, item):
    for typed, message in (
        (HEIGHT | {"measured_value": "tall"}, "Give the height as a number"),
        (HEIGHT | {"measured_unit": "kg"}, "Give the height in mm"),
        ({"related_kind": "see_also", "related_number": "NONE"}, "No object has the number"),
        ({"related_kind": "see_also", "related_number": "N.1"}, "own number"),
        ({"related_number": "TEMP.1"}, "Choose how"),
    ):
        page = save(**typed)
        unfolded = re.sub(r'<details class="\w+">.*?</details>', "", page.html, flags=re.DOTALL)
        assert (page.status, message in page.text, "rows refused" in unfolded) == (422, True, True)
        assert 'id="imprint"' not in unfolded
    assert catalogue.get(MuseumObject, item.id) == item


def test_two_curators_rows_are_merged_unless_they_disagree(curator, catalogue, item, save):
    address = f"/curate/objects/{item.id}"
    opened = curator.open(address)
    save(**HEIGHT, related_kind="see_also", related_number="TEMP.1")
    mine = HEIGHT | {"measured_value": "12", "related_kind": "part_of", "related_number": "RECON.1"}
    clash = curator.press(opened, "Save", **mine)
    assert (clash.status, "height 9.5 cm (box)" in clash.text, "Related" in clash.text) == (409, True, False)
    curator.choose(clash, "mine")
    saved = catalogue.get(MuseumObject, item.id)
    assert ([each.value for each in saved.measured_values], len(saved.related_objects)) == ([12], 2)
    history = curator.open(f"{address}/history")
    assert "Part of: A standard deck · RECON.1" in history.text
    curator.press(history, "Undo this save")
    assert catalogue.get(MuseumObject, item.id).measured_values[0].value == 9.5


def test_an_objects_rights_reach_only_the_pictures_that_they_cover(client, catalogue):
    def list_rights():
        manifest = client.get("/iiif/objects/temp-1/manifest.json").json
        return [each["rights"] for each in (manifest, *manifest["items"]) if "rights" in each]

    pack = change(catalogue, MuseumObject, {"slug": "temp-1"}, rights_uri=CC_BY)
    ids = list(dict.fromkeys(each.scan_id for each in catalogue.find(Placement, object_id=pack.id)))
    change(catalogue, Scan, {"id": ids[0]}, stand_in=False, rights="")
    change(catalogue, Scan, {"id": ids[1]}, stand_in=False, rights="© A photographer")
    assert list_rights() == []
    change(catalogue, MuseumObject, {"id": pack.id}, rights_cover_pictures=True)
    assert list_rights() == [CC_BY]


def test_a_blank_object_cannot_be_published(curator, catalogue):
    before = len(catalogue.find(MuseumObject))
    page = curator.press(curator.open("/curate/objects/new"), "Save and publish")
    assert (page.status, "A blank object cannot be published" in page.text) == (422, True)
    assert len(catalogue.find(MuseumObject)) == before
    assert "is saved and published" in curator.press(page, "Save and publish", title="Snap").text
