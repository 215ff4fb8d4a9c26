"""A small catalogue to publish, since tiling all the shipped pictures would take minutes."""

from click.testing import CliRunner
from msgspec.structs import replace
from PIL import Image

from exhibit.catalogue import settings
from exhibit.catalogue.record_translations import Languages, make_term_passage
from exhibit.catalogue.records import (
    Attachment,
    Entry,
    Exhibition,
    GameRecord,
    Maker,
    MuseumObject,
    Original,
    Page,
    Part,
    Placement,
    Story,
    Translation,
)
from exhibit.cli import exhibit
from exhibit.desk.scans import ingest
from exhibit.scans.originals import get_original_path
from tests.story_builder import build_landscape_story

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


def switch_off(catalogue, *languages):
    with catalogue.edit("A curator") as edit:
        settings.save(edit, Languages(off=languages))


def translate_small_pack(catalogue):
    """Put one card's title and one trait into French."""
    [card] = catalogue.find(Part, title="Card 3")
    passages = {
        ("parts", card.id, "title", card.title): "Le cheval de l’épicier et l’enfant",
        make_term_passage(card.object_id, "Pair 2"): "Les cygnes",
    }
    with catalogue.edit("A curator") as edit:
        for (table, record_id, field, english), text in passages.items():
            where = {"object_id": card.object_id, "record_table": table, "record_id": record_id}
            edit.save(Translation(**where, field=field, language="fr", english=english, text=text))


def add_exhibition(data, catalogue, scratch, page_text="", **values):
    """Add "Quince", with its own look, story, page and PDF, and the small pack."""
    build_landscape_story(data, catalogue, size=(100, 150), slug="quince-tale", title="Quince tale")
    Image.new("RGB", (60, 30), "teal").save(scratch / "logo.png")
    logo = ingest.store_file(data, catalogue, scratch / "logo.png")
    get_original_path(data, "a" * 64).write_bytes(b"%PDF-1.4")
    [story], [pack] = catalogue.find(Story, slug="quince-tale"), catalogue.find(MuseumObject, slug="p-1")
    with catalogue.edit("A curator") as edit:
        look = {"theme": "gallery", "main_colour": "#123456", "logo": logo.sha256}
        show = edit.save(Exhibition(title="Quince", status="public", **look, **values))
        [entry] = catalogue.find(Entry, story_id=story.id)
        edit.save(replace(entry, deleted=True))
        owned = {"exhibition_id": show.id}
        edit.save(Entry(story_id=story.id, **owned))
        edit.save(Entry(object_id=pack.id, **owned))
        page = edit.save(Page(title="Notes", status="public", text=page_text, **owned))
        edit.save(Page(title=PRIVATE, **owned))
        file = edit.save(Original(sha256="a" * 64, file_name=PRIVATE, media_type="application/pdf", size=8))
        edit.save(Attachment(title="Sheet", page_id=page.id, original_id=file.id, **owned))


def publish(data, folder, address):
    return CliRunner().invoke(
        exhibit, ["publish", str(folder), "--base-url", address, "--data", str(data.root)]
    )
