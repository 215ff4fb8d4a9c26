"""The public pages, the JSON beside them, and their pictures."""

import json
import re
from html import escape

import jsonschema
import pytest

from exhibit.catalogue.records import Exhibition, Maker, MuseumObject, Part, Scan
from exhibit.catalogue.records.fields import get_field, list_public_names
from exhibit.gallery.screens.screen_key import get_screen_key
from tests.apps import build_app
from tests.support import change, scan_id

TOWER_PRESS = {"number": "MISC.331-1981"}
PUBLIC_ADDRESSES = (
    *("/", "/objects", "/cards", "/objects/misc-331-1981", "/api/objects", "/api/objects/misc-331-1981"),
    *("/iiif/objects/misc-331-1981/manifest.json", "/play/games", "/play/games/old-maid"),
)


def found(client, query):
    return [hit["number"] for hit in client.get("/api/objects", query_string={"q": query}).json["results"]]


def test_the_list_leads_to_each_record_as_a_page_and_as_json(client):
    listing, home = client.get("/api/objects").json, client.get("/objects").text
    assert [hit["number"] for hit in listing["results"]] == ["MISC.331-1981", "TEMP.1", "RECON.1", "RECON.2"]
    assert listing["total"] == 4
    assert listing["facets"]["object_name"][0] == {"value": "Card game", "count": 3}
    for hit in listing["results"]:
        record, page = client.get(hit["api_url"]).json, client.get(hit["url"]).text
        assert hit["url"].removeprefix("http://localhost") in home
        assert set(list_public_names(MuseumObject)) <= set(record)
        assert all(part["title"] in page for part in record["parts"])
        assert all(scan["iiif"].rpartition("/")[2] in page for scan in record["scans"])


def test_every_public_text_field_is_on_the_page(client, catalogue):
    values = {
        name: f"Text of {name}."
        for name in list_public_names(MuseumObject)
        if get_field(MuseumObject, name).shape == "text"
    }
    change(catalogue, MuseumObject, TOWER_PRESS, **values)
    page = client.get("/objects/misc-331-1981").text
    assert [text for text in values.values() if text not in page] == []


def test_the_json_gives_each_cards_set_and_each_scan_once(client):
    record = client.get("/api/objects/misc-331-1981").json
    assert [(part["kind"], part["title"], part["set"]) for part in record["parts"][-4:]] == [
        ("card", "Cycling", "Cycling"),
        ("card", "Old Maid", None),
        ("instructions", "Instructions card", None),
        ("box", "Box", None),
    ]
    assert len(record["scans"]) == 22
    assert all(scan["stand_in"] for scan in record["scans"])


def test_what_we_supplied_is_marked_on_the_page(client):
    page = client.get("/objects/temp-1").text
    assert all(
        mark in page for mark in ("TEMP.1 (temporary)", "[Mrs. Bun]", "supplied by us", "are stand-ins")
    )
    assert "[Mr. Bun]" not in page
    assert "a reconstruction, not a museum object" in client.get("/objects/recon-2").text


def test_a_hit_on_a_card_returns_its_object_and_follows_edits(client, catalogue):
    change(catalogue, Part, {"slug": "bun-son"}, title="Master Crumpet")
    [hit] = client.get("/api/objects?q=crumpet").json["results"]
    assert (hit["number"], hit["matched_parts"]) == ("TEMP.1", ["Master Crumpet"])
    change(catalogue, Part, {"slug": "bun-son"}, deleted=True)
    assert found(client, "crumpet") == []


def test_pages_of_results_are_in_natural_order(client, catalogue):
    with catalogue.edit("Ann") as edit:
        for number in range(30, 0, -1):
            edit.save(MuseumObject(number=f"A.{number}", status="public"))
    second = client.get("/api/objects?page=2").json
    assert (second["total"], second["results"][0]["number"], len(second["results"])) == (34, "A.25", 10)
    assert "Page 2 of 2" in client.get("/objects?page=2").text
    assert client.get("/objects/a-1").status_code == 200
    assert client.get("/api/objects/a-1").json["manifest"] is None


@pytest.mark.parametrize("withdrawal", [{"status": "draft"}, {"deleted": True}])
def test_a_withdrawn_object_and_its_cached_pictures_vanish(client, catalogue, withdrawal):
    picture = client.get("/api/objects/misc-331-1981").json["scans"][0]["iiif"] + "/full/max/0/default.jpg"
    tag = client.get(picture).headers["ETag"]
    assert client.get(picture, headers={"If-None-Match": tag}).status_code == 304
    change(catalogue, MuseumObject, TOWER_PRESS, **withdrawal)
    change(catalogue, Exhibition, {}, introduction="")  # the curators' own words name the maker
    assert client.get(picture, headers={"If-None-Match": tag}).status_code == 404
    assert [address for address in PUBLIC_ADDRESSES if "Tower Press" in client.get(address).text] == []
    assert "/objects/misc-331-1981" not in client.get("/").text
    assert (found(client, "netball"), client.get("/api/objects").json["total"]) == ([], 3)


def test_a_gallery_only_picture_needs_the_screen_key(app, client, catalogue, data):
    screen = app.test_client()
    screen.get(f"/kiosk?screen={get_screen_key(data)}")
    address = screen.get("/play/games/old-maid").json["parts"][0]["picture"]["address"]
    change(catalogue, Scan, {"id": scan_id(address)}, on_web=False)
    assert screen.get(f"{address}/240.webp").headers["Cache-Control"] == "private, max-age=3600"
    for guess in (address, address.replace("/kiosk/", "/web/")):
        assert client.get(f"{guess}/240.webp").status_code == 404
    assert client.get("/play/games/old-maid").json["parts"][0]["picture"] is None


def test_a_pictures_address_changes_with_its_pixels(client, catalogue):
    before = client.get("/api/objects/temp-1").json["scans"][0]["iiif"]
    change(catalogue, Scan, {"id": scan_id(before)}, rotation=180)
    assert client.get("/api/objects/temp-1").json["scans"][0]["iiif"] != before
    assert client.get(f"{before}/info.json").status_code == 404


def test_markup_in_a_record_stays_text(client, catalogue):
    markup = "</script><script>alert(1)</script>%(x)s"
    change(catalogue, MuseumObject, TOWER_PRESS, title=markup, rules=markup, makers=(Maker(markup),))
    change(catalogue, Part, {"slug": "old-maid"}, title=markup)
    pages = ("", "/parts/old-maid", "/compare")
    searches = (f"?q={markup}", f"?maker={markup}", "?q=alert")
    for address in (
        "/",
        *(f"/objects/misc-331-1981{page}" for page in pages),
        *(f"/objects{q}" for q in searches),
    ):
        page = client.get(address).text
        assert escape(markup) in re.sub("</?mark>", "", page)
        assert "<script>" not in page


def test_the_manifest_is_valid_iiif(client, samples):
    record = client.get("/api/objects/temp-1").json
    manifest = client.get(record["manifest"]).json
    schema = (samples / "conformance/iiif-presentation/iiif_3_0.json").read_text(encoding="utf-8")
    jsonschema.validate(manifest, json.loads(schema))
    assert len(manifest["items"]) == len(record["scans"])


def test_only_current_assets_are_immutable(client):
    sheet = re.search(r'href="(/static/\w+/css/base.css)"', client.get("/").text)[1]
    assert "immutable" in client.get(sheet).headers["Cache-Control"]
    assert client.get("/static/old/css/base.css").headers["Cache-Control"] == "no-cache"
    assert client.get("/static/old/../web/api.py").status_code == 404


def test_health_follows_the_catalogue(client, data):
    assert client.get("/healthz").json == {"status": "ok"}
    data.catalogue.write_text("rubbish" * 999)
    assert client.get("/healthz").status_code == 500


def test_links_in_json_use_the_public_address(data, tables):
    record = build_app(data, tables, "https://games.example").test_client().get("/api/objects/temp-1").json
    links = (record["url"], record["api_url"], record["manifest"], record["scans"][0]["iiif"])
    assert all(link.startswith("https://games.example/") for link in links)


def test_a_pictures_credit_and_rights_go_wherever_it_does(client, catalogue):
    address = client.get("/api/objects/misc-331-1981").json["scans"][0]["iiif"]
    change(catalogue, Scan, {"id": scan_id(address)}, credit="The Lender", rights="CC BY 4.0")
    for place in (
        "/objects/misc-331-1981",
        "/iiif/objects/misc-331-1981/manifest.json",
        "/play/games/old-maid",
    ):
        assert all(words in client.get(place).text for words in ("The Lender", "CC BY 4.0"))


def test_the_page_and_the_json_both_have_each_parts_details_and_the_games_note(client):
    page, record = client.get("/objects/temp-1").text, client.get("/api/objects/temp-1").json
    assert "Mr. BLOCK THE BUTCHER" in record["parts"][0]["description"]
    assert all(part["description"] in page for part in record["parts"])
    assert record["games"][0]["context_note"] in page
