"""Run by test_declarations.py, on a copy of the package with more declarations and an older data folder."""

import csv
import os
from contextlib import closing
from pathlib import Path

import pytest

from exhibit.catalogue import bulk, record_translations, search
from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.records.parts import Mock
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.exporter.export_files import export_objects
from exhibit.desk.jobs import ignore_progress
from exhibit.desk.startup import upgrade_catalogue
from tests.desk.importer.files import import_file


@pytest.fixture(scope="session")
def seeded_data():
    folder = DataFolder(Path(os.environ["OLD_DATA"]))
    upgrade_catalogue(folder)
    with closing(Catalogue(folder.catalogue)) as catalogue, catalogue.db.conn:
        catalogue.db.execute("UPDATE harvest SET changed = ''")
    return folder


@pytest.fixture
def item(catalogue):
    return catalogue.find(MuseumObject, number="TEMP.1")[0]


def is_reharvested(catalogue, item):
    return catalogue.db.execute("SELECT changed FROM harvest WHERE object_id = ?", [item.id]).fetchone() != (
        "",
    )


def test_fields_reach_forms_pages_the_api_search_and_spreadsheets(
    curator, client, catalogue, data, item, tmp_path
):
    url = f"/curate/objects/{item.id}"
    curator.press(curator.open(url), "Save", mock_value="Priceless")
    assert not is_reharvested(catalogue, item)
    curator.press(curator.open(url), "Save", mock_colour="Puce", mock_ink=["Madder", "Woad"], mock_count="48")
    assert is_reharvested(catalogue, item)
    assert "Cards in the pack" in curator.open(f"{url}/history").text

    page = curator.open(f"/objects/{item.slug}").text
    assert [
        text for text in ("Mock colour Puce", "Mock inks Madder; Woad", "in the pack 48") if text not in page
    ] == []
    record = client.get(f"/api/objects/{item.slug}").json
    assert (record["mock_colour"], record["mock_inks"], record["mock_count"]) == (
        "Puce",
        ["Madder", "Woad"],
        48,
    )
    assert (
        "mock_colour" in client.get("/api/openapi.json").json["components"]["schemas"]["Object"]["properties"]
    )
    assert "Puce" in client.get(f"/iiif/objects/{item.slug}/manifest.json").text
    assert [client.get(f"/api/objects?q={word}").json["total"] for word in ("puce", "woad", "priceless")] == [
        1,
        1,
        0,
    ]
    assert "Priceless" not in page + str(record)
    assert search.find_desk_objects(catalogue.db, search.Search("priceless")).total == 1
    passages = record_translations.list_passages(catalogue, catalogue.get(MuseumObject, item.id))
    assert {"Puce", "Woad"} <= {passage.english for passage in passages}

    export_objects(catalogue, [item.id], tmp_path / "out.csv", ignore_progress)
    [row] = csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines(keepends=True))
    assert (row["mock_colour"], row["mock_count"], row["mock_value"]) == ("Puce", "48", "Priceless")
    assert import_file(data, tmp_path / "out.csv").counts["unchanged"] == 1
    import_file(data, "number,Carton Colour,mock_inks,mock count\nN.1,Teal,Soot; Lake,0\nN.2,,,\n")
    added = [catalogue.find(MuseumObject, number=number)[0] for number in ("N.1", "N.2")]
    assert [(each.mock_colour, each.mock_inks, each.mock_count) for each in added] == [
        ("Teal", ("Soot", "Lake"), 0),
        ("", (), None),
    ]

    card = catalogue.find(Part, object_id=item.id)[0]
    form = curator.open(f"{url}/cards/{card.id}")
    assert "Mock value (private)" in form.text
    curator.press(form, "Save", mock_mark="Unicorn", mock_value="Priceless")
    page = curator.open(f"/objects/{item.slug}/parts/{card.slug}").text
    assert "Mock mark Unicorn" in page
    assert "Priceless" not in page + client.get(f"/api/objects/{item.slug}").text
    assert client.get("/api/objects?q=unicorn").json["results"][0]["matched_parts"] == [card.title]


def test_a_kind_has_slugs_history_undo_translations_harvesting_and_bulk_writes(curator, catalogue, item):
    with catalogue.edit("A Colleague") as edit:
        first, second = (edit.save(Mock(object_id=item.id, title="A tale")) for _ in range(2))
    assert (first.slug, second.slug) == ("a-tale", "a-tale-2")
    assert is_reharvested(catalogue, item)

    page = curator.open(f"/curate/objects/{item.id}/translations")
    assert "Mocks" in page.text + curator.open(f"{page.address}?page=2").text
    history = curator.open(f"/curate/objects/{item.id}/history")
    assert "The mock “A tale”" in history.text
    curator.press(history, "Undo")
    assert catalogue.find(Mock) == []

    with bulk.edit(catalogue, "An importer") as edit:
        values = {"object_id": item.id, "slug": "third", "title": "Third", "deleted": False}
        edit.write([bulk.Write(Mock.table, 3, None, bulk.to_compact_json(values))])
    assert [each.title for each in catalogue.find(Mock)] == ["Third"]
