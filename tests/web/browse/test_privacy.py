"""Nothing private reaches a page, a search, a suggestion, a count or the sitemap."""

from msgspec.structs import replace

from exhibit.catalogue import search
from exhibit.catalogue.records import GameRecord, Maker, MuseumObject, Part, Placement, Scan
from exhibit.catalogue.records.fields import list_public_names
from exhibit.catalogue.visibility import find_any_picture

SECRET = "Hushaby"


def plant(catalogue):
    """Returns the addresses that must not exist, and the key of a withheld picture."""
    [pack] = catalogue.find(MuseumObject, slug="temp-1")
    texts = [name for name in pack.__struct_fields__ if isinstance(getattr(pack, name), str)]
    private = {
        name: SECRET
        for name in texts
        if name not in (*list_public_names(MuseumObject), "slug", "status", "modified")
    }
    assert {"location", "acquisition", "lender", "internal_notes"} <= private.keys()
    free = set(list_public_names(MuseumObject)) - {"number", "rights_uri", "card_shape"}
    public = {name: SECRET for name in texts if name in free}
    public |= {"makers": (Maker(SECRET),), "materials": (SECRET,), "earliest_year": 1234}
    gone = []
    with catalogue.edit("Ann") as edit:
        edit.save(replace(pack, **private, other_columns={SECRET: SECRET}))
        card = edit.save(Part(object_id=pack.id, title=SECRET))
        edit.save(replace(card, deleted=True))
        edit.save(
            replace(catalogue.find(GameRecord, object_id=pack.id)[0], id=0, title=SECRET, status="draft")
        )
        terms = {"withheld": True, "withheld_reason": SECRET, "alt_text": SECRET, "credit": SECRET}
        scan = edit.save(replace(catalogue.find(Scan)[0], id=0, **terms))
        edit.save(Placement(scan_id=scan.id, object_id=pack.id))
        for n, status in enumerate(("draft", "public", "public")):
            gone.append(edit.save(MuseumObject(number=f"{SECRET}.{n}", status=status, **public)))
            edit.save(Part(object_id=gone[-1].id, title=SECRET))
            edit.save(Placement(scan_id=catalogue.find(Scan)[0].id, object_id=gone[-1].id))
    assert search.find_public_objects(catalogue.db, SECRET).total == 2
    with catalogue.edit("Ann") as edit:
        edit.save(replace(gone[1], status="draft"))
        edit.save(replace(gone[2], deleted=True))
    pages = ("/objects/{}", "/objects/{}/parts/hushaby", "/objects/{}/pictures/1", "/api/objects/{}")
    missing = [page.format(item.slug) for item in gone for page in pages]
    return [*missing, "/objects/temp-1/parts/hushaby", "/objects/temp-1/pictures/1"], find_any_picture(
        catalogue, scan.id
    ).key


def test_what_is_private_changes_nothing_that_the_public_can_read(client, catalogue):
    searches = [
        "",
        "?q=hushaby",
        "?q=hush",
        "?q=hushbay",
        "?q=happy+hushaby",
        f"?maker={SECRET}",
        "?decade=1230",
    ]
    lists = [path + query for path in ("/objects", "/api/objects") for query in (*searches, "?sort=title")]
    before = {address: client.get(address).text for address in lists}
    missing, key = plant(catalogue)

    assert [address for address in lists if client.get(address).text != before[address]] == []
    assert [address for address in missing if client.get(address).status_code != 404] == []
    pack = (
        "/objects/temp-1",
        "/objects/temp-1/parts/bun-son",
        "/objects/temp-1/compare",
        "/api/objects/temp-1",
    )
    for address in (*pack, "/sitemap.xml", "/api/openapi.json"):
        reply = client.get(address)
        assert reply.status_code == 200
        assert SECRET.lower() not in reply.text.lower(), address
        assert key not in reply.text, address
