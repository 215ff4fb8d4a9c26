"""Writing lines at the desk, and what becomes of them when their cards change."""

import json
import re

import pytest

from exhibit.catalogue.records import Fact, MuseumObject, Part
from exhibit.desk.exporter import export_files
from exhibit.desk.importer import import_undo
from exhibit.desk.jobs import ignore_progress
from tests.desk.importer.files import import_file
from tests.support import change

BAKER = "A baker worked at night, so the bread was fresh for breakfast."
BUNS = ("bun-father", "bun-mother", "bun-son", "bun-daughter")


@pytest.fixture
def pack(catalogue):
    return catalogue.find(MuseumObject, number="TEMP.1")[0]


@pytest.fixture
def address(pack):
    return f"/curate/objects/{pack.id}/lines"


def find_box(page, title):
    return re.search(rf'<label for="([^"]+)">{title}</label>', page.html)[1]


def get_line(client, title="Mr. Bun", language=""):
    parts = client.get(f"{language}/play/games/happy-families").json["parts"]
    return next(part["line"] for part in parts if part["title"] == title)


def set_family(curator, catalogue, pack, name, slugs=BUNS):
    grid = curator.open(f"/curate/objects/{pack.id}/cards")
    cells = {f"trait-0-{catalogue.find(Part, slug=slug)[0].id}": name for slug in slugs}
    page = curator.press(grid, "Save", **cells)
    return curator.press(page, "Go on and save") if "would break" in page.text else page


def test_a_line_is_a_draft_until_published_and_emptying_it_can_be_undone(curator, client, catalogue, address):
    page, before = curator.open(address), catalogue.latest_revision()
    page = curator.press(page, "Save the lines")
    assert catalogue.latest_revision() == before
    box = find_box(page, "Mr. Bun")
    assert curator.press(page, "Save the lines", **{box: "x" * 501}).status == 422
    page = curator.press(page, "Save the lines", **{box: " <b>His</b>\r\nown. "})
    assert get_line(client) == BAKER
    page = curator.press(page, "Save and publish all")
    assert (get_line(client), get_line(client, "Miss Bun")) == ("<b>His</b> own.", BAKER)
    curator.press(page, "Save the lines", **{box: ""})
    assert get_line(client) == BAKER
    history = curator.open(address.replace("lines", "history"))
    assert "The line for Mr. Bun" in history.text
    curator.press(history, "Undo")
    assert get_line(client) == "<b>His</b> own."


@pytest.mark.parametrize("title", ["Bun", "Mr. Bun"], ids=["stored", "new"])
def test_two_curators_keep_each_others_lines_and_choose_in_a_clash(
    curator, colleague, catalogue, address, title
):
    mine, idle = curator.open(address), curator.open(address)
    box = find_box(mine, title)
    colleague.press(colleague.open(address), "Save the lines", **{box: "Theirs."})
    curator.press(idle, "Save the lines", **{find_box(idle, "Fin"): "Fishy."})
    assert [len(catalogue.find(Fact, text=text)) for text in ("Theirs.", "Fishy.")] == [1, 1]
    clash = curator.press(mine, "Save the lines", **{box: "Mine."})
    assert (clash.status, "Theirs." in clash.text) == (409, True)
    curator.choose(clash, "mine")
    assert [len(catalogue.find(Fact, text=text)) for text in ("Theirs.", "Mine.")] == [0, 1]


def test_a_line_and_its_translation_follow_a_renamed_column_and_value(
    curator, client, catalogue, pack, address
):
    stale = curator.open(address)
    curator.press(curator.open(f"/curate/objects/{pack.id}/cards"), "Save", **{"column-0": "household"})
    set_family(curator, catalogue, pack, "Loaf", BUNS[:1])
    set_family(curator, catalogue, pack, "Loaf", BUNS[1:])
    [fact] = catalogue.find(Fact, text=BAKER)
    assert (fact.trait, fact.value) == ("household", "Loaf")
    assert get_line(client, "Mr. Bun") == BAKER
    assert "Le boulanger travaillait" in client.get("/fr/play/games/happy-families").text
    curator.press(stale, "Save the lines", **{find_box(stale, "Bun"): "Still theirs."})
    assert get_line(client) == "Still theirs."


def test_a_line_with_no_cards_is_reported_and_can_be_moved(curator, client, catalogue, pack, address):
    change(catalogue, Fact, {"value": "Fin"}, deleted=True)
    assert f"No card now matches “{BAKER}”" in set_family(curator, catalogue, pack, "Fin").text
    assert "Lines that match no card" in curator.open("/curate").text
    page = curator.open(address)
    target = {f"{find_box(page, 'family: Bun')}-move": find_box(page, "Fin")}
    assert "Lines that match no card" not in curator.press(page, "Save the lines", **target).text
    assert catalogue.find(Fact, text=BAKER)[0].value == "Fin"
    assert "Lines that match no card" not in curator.open("/curate").text


def test_an_import_that_renames_a_set_carries_its_line_there_and_back(data, catalogue, pack):
    done = import_file(data, "key,trait:family\n" + "".join(f"{key},Loaf\n" for key in BUNS), pack_id=pack.id)
    assert catalogue.find(Fact, text=BAKER)[0].value == "Loaf"
    import_undo.undo_import(data, "An undoer", ignore_progress, done.id)
    assert catalogue.find(Fact, text=BAKER)[0].value == "Bun"


def test_an_edited_export_changes_a_line_whose_set_was_renamed_meanwhile(
    data, curator, catalogue, pack, tmp_path
):
    export_files.export_objects(catalogue, [pack.id], path := tmp_path / "pack.json", ignore_progress)
    [document] = json.loads(path.read_bytes())
    next(fact for fact in document["facts"] if fact["value"] == "Bun")["status"] = "draft"
    set_family(curator, catalogue, pack, "Loaf")
    assert import_file(data, json.dumps([document])).refusals == {}
    assert [(fact.value, fact.status) for fact in catalogue.find(Fact, text=BAKER)] == [("Loaf", "draft")]


def test_a_duplicate_has_the_lines_on_its_own_cards(curator, catalogue):
    [original] = catalogue.find(MuseumObject, title="Old Maid")
    page = curator.press(curator.open(f"/curate/objects/{original.id}"), "Duplicate")
    curator.press(page, "Save", number="COPY.1")
    [copy] = catalogue.find(MuseumObject, number="COPY.1")
    facts = catalogue.find(Fact, object_id=copy.id)
    assert [fact.text for fact in facts] == [
        fact.text for fact in catalogue.find(Fact, object_id=original.id)
    ]
    assert [catalogue.get(Part, fact.part_id).object_id for fact in facts if fact.part_id] == [copy.id]


def test_the_warning_of_outdated_translations_quotes_the_first_few_lines(curator, address):
    page = curator.open(address)
    warned = curator.press(page, "Save the lines", **{find_box(page, "Bun"): "New words."})
    assert "outdates the French and German for “A baker worked at night" in warned.text
    boxes = re.findall(r'<label for="([^"]+)">', warned.html)
    warned = curator.press(warned, "Save the lines", **dict.fromkeys(boxes, "Newer words."))
    assert re.search(r"” and \d+ more\. Visitors", warned.text)
