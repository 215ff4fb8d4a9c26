"""A small catalogue to publish, since tiling all the shipped pictures would take minutes."""

from click.testing import CliRunner
from msgspec.structs import replace
from PIL import Image

from exhibit.catalogue.records import GameRecord, Maker, MuseumObject, Part, Placement
from exhibit.cli import exhibit
from exhibit.desk.scans import ingest

PRIVATE = "PRIVATE"


def keep_few_pictures(data, catalogue, scratch):
    """Leave the shipped records their words alone, and add a pack of small cards with one large picture."""
    catalogue.db.execute("UPDATE scans SET on_web = 0")
    catalogue.db.execute("UPDATE parts SET deleted = 1 WHERE title NOT IN ('Netball', 'Mr. Fin', 'Mrs. Bun')")
    files = []
    for number, size in enumerate([(1300, 700), *[(60, 90)] * 6]):
        Image.new("RGB", size, (200, 30 * number, 40)).save(scratch / f"{number}.png")
        files.append(ingest.store_file(data, catalogue, scratch / f"{number}.png"))
    with catalogue.edit("A curator") as edit:
        scans = [edit.save(replace(ingest.build_page_scan(edit, file), downloadable=True)) for file in files]
        large, back, *faces, gallery_only, of_draft = scans
        edit.save(replace(gallery_only, on_web=False, alt_text=PRIVATE))
        private = dict.fromkeys(("location", "acquisition", "lender", "internal_notes"), PRIVATE)
        pack = MuseumObject(number="P.1", title="Small <b>pack</b>", status="public", **private)
        pack = edit.save(
            replace(pack, makers=(Maker("Smith, Jones & Co: Ltd"),), other_columns={"x": PRIVATE})
        )
        draft = edit.save(MuseumObject(number=f"{PRIVATE}.1", title=PRIVATE))
        for scan, item in ((large, pack), (gallery_only, pack), (of_draft, draft)):
            edit.save(Placement(scan_id=scan.id, object_id=item.id))
        for number in range(13):
            traits = {"pair": f"Pair {number // 2}"}
            card = edit.save(Part(object_id=pack.id, title=f"Card {number}", position=number, traits=traits))
            for scan, view in ((faces[number // 2 % 3], "front"), (back, "back")):
                edit.save(Placement(scan_id=scan.id, object_id=pack.id, part_id=card.id, view=view))
        game = {"rule_set": "old-maid", "match_traits": ("pair",), "status": "public"}
        edit.save(GameRecord(object_id=pack.id, title="Small game", **game))
        for number in range(26):
            edit.save(MuseumObject(number=f"B.{number}", title=f"Button {number}", status="public"))
    return gallery_only.id, of_draft.id


def publish(data, folder, address):
    return CliRunner().invoke(
        exhibit, ["publish", str(folder), "--base-url", address, "--data", str(data.root)]
    )
