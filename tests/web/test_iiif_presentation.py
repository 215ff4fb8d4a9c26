"""IIIF Presentation 3, held to its community's schema."""

import json

import pytest
from jsonschema import Draft7Validator
from msgspec.structs import replace

from exhibit.catalogue import settings
from exhibit.catalogue.records import MuseumObject, Placement, Scan, Step
from exhibit.web.iiif import presentation
from tests.support import change, scan_id

LICENCE = "http://creativecommons.org/licenses/by/4.0/"


@pytest.fixture
def fetch(client, samples):
    """Get a manifest or a collection, and prove that it is valid."""
    schema = json.loads((samples / "conformance/iiif-presentation/iiif_3_0.json").read_bytes())

    def get(address):
        response = client.get(address)
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        Draft7Validator(schema).validate(response.json)
        return response.json

    return get


def words(text):
    return " / ".join(text["none"])


def add_with_picture(catalogue, number, **values):
    with catalogue.edit("A curator") as edit:
        scan = edit.save(replace(catalogue.find(Scan)[0], id=0, stand_in=False))
        item = edit.save(MuseumObject(**{"number": number, "status": "public", **values}))
        edit.save(Placement(scan_id=scan.id, object_id=item.id))
    return {"id": scan.id}


def test_a_pack_has_a_range_for_each_family_or_pair(fetch, client):
    manifest = fetch("/iiif/objects/temp-1/manifest.json")
    labels = {canvas["id"]: words(canvas["label"]) for canvas in manifest["items"]}
    assert len(labels) == len(client.get("/api/objects/temp-1").json["scans"])
    families = {
        words(each["label"]): [labels[c["id"]] for c in each["items"]] for each in manifest["structures"]
    }
    assert [len(cards) for cards in families.values()] == [4] * 12
    assert all("Bun" in card and "stand-in" in card for card in families["Bun"])
    assert "Happy Families (back, stand-in)" in labels.values()
    assert "do not show the object itself" in words(manifest["requiredStatement"]["value"])
    pairs = client.get("/iiif/objects/misc-331-1981/manifest.json").json["structures"]
    assert len([each for each in pairs if words(each["label"]) != "Old Maid"]) == 17


def test_a_storys_steps_are_annotations_on_their_regions(fetch, client, catalogue):
    address = "/api/stories/sports-and-parrots"
    first = client.get(address).json["steps"][0]
    change(catalogue, Step, {"title": first["heading"]}, details=())
    story = client.get(address).json
    manifest = fetch(story["manifest"])
    notes = [canvas["annotations"][0]["items"][0] for canvas in manifest["items"]]
    assert [words(each["label"]) for each in manifest["structures"]] == [s["heading"] for s in story["steps"]]
    assert [note["target"].partition("#")[0] for note in notes] == [each["id"] for each in manifest["items"]]
    assert "17 different sports" in notes[0]["body"]["value"]
    regions = [picture["region"] for step in story["steps"] for picture in step["pictures"]]
    wholes = [f"0,0,{canvas['width']},{canvas['height']}" for canvas in manifest["items"][1:]]
    boxes = [whole if each == "full" else each for each, whole in zip(regions, wholes, strict=True)]
    assert [note["target"].partition("#xywh=")[2] for note in notes[1:]] == boxes
    for each in client.get("/api/stories").json["results"]:
        fetch(client.get(each["api_url"]).json["manifest"])


def test_a_manifest_carries_credits_rights_and_working_links(fetch, client, catalogue):
    scan = add_with_picture(
        catalogue, "X.1", description="<b>Bold</b>", credit_line="A gift", lender="SECRET"
    )
    rights = "CC BY, https://creativecommons.org/licenses/by/4.0/deed.en"
    change(catalogue, Scan, scan, rights=rights, credit="Our studio", largest_side=300)
    with catalogue.edit("A curator") as edit:
        logo = catalogue.db.execute("SELECT sha256 FROM originals").fetchone()[0]
        settings.save(edit, settings.Museum(name="The Toy Museum", logo=logo))
    manifest = fetch("/iiif/objects/x-1/manifest.json")
    (canvas,), (provider,) = manifest["items"], manifest["provider"]
    body = canvas["items"][0]["items"][0]["body"]
    assert manifest["rights"] == canvas["rights"] == LICENCE
    assert words(manifest["requiredStatement"]["value"]) == f"A gift / Our studio · {rights}"
    assert words(manifest["summary"]) == "<span>&lt;b&gt;Bold&lt;/b&gt;</span>"
    assert words(provider["label"]) == "The Toy Museum"
    assert max(canvas["width"], canvas["height"]) == max(body["width"], body["height"]) == 300
    assert body["service"][0]["profile"] == "level2"
    assert "SECRET" not in json.dumps(manifest)
    linked = [manifest[name] for name in ("thumbnail", "homepage", "seeAlso", "partOf")]
    for link in (body, *provider["logo"], *(each for links in linked for each in links)):
        response = client.get(link["id"])
        assert (response.status_code, response.mimetype) == (200, link.get("format", "application/json"))
    asked = client.get(manifest["id"], headers={"Accept": "application/ld+json"})
    assert asked.content_type == f'application/ld+json;profile="{manifest["@context"]}"'


def test_a_withheld_picture_leaves_the_manifest(client, catalogue):
    address = "/iiif/objects/temp-1/manifest.json"
    canvas = client.get(address).json["structures"][0]["items"][0]["id"]
    change(catalogue, Scan, {"id": scan_id(canvas)}, withheld=True)
    assert canvas.rpartition("/")[2] not in client.get(address).text


def test_the_collection_pages_through_every_public_object_with_a_picture(
    fetch, client, catalogue, monkeypatch
):
    monkeypatch.setattr(presentation, "PAGE_SIZE", 4)
    for number in ("X.10", "X.2"):
        add_with_picture(catalogue, number)
    add_with_picture(catalogue, "DRAFT.1", status="draft")
    change(catalogue, Scan, add_with_picture(catalogue, "GALLERY.1"), on_web=False)
    pages = [fetch(page["id"])["items"] for page in fetch("/iiif/collection.json")["items"]]
    slugs = [[each["id"].split("/")[-2] for each in page] for page in pages]
    assert slugs == [["misc-331-1981", "temp-1", "x-2", "x-10"], ["recon-1", "recon-2"]]
    missing = (
        "objects/draft-1/manifest",
        "objects/gallery-1/manifest",
        "collection/3",
        f"collection/{'9' * 30}",
    )
    assert {client.get(f"/iiif/{each}.json").status_code for each in missing} == {404}
