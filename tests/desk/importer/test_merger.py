"""An edited export meets what colleagues have saved since it was made."""

import re
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from exhibit.catalogue.records import (
    GameRecord,
    Maker,
    MuseumObject,
    Original,
    Part,
    Placement,
    Scan,
    Translation,
)
from exhibit.desk.importer import import_undo, pipeline
from exhibit.desk.importer.merger import ClashChoices
from exhibit.desk.importer.pipeline import StalePreviewError, UnresolvedClashError
from exhibit.desk.jobs import ignore_progress
from tests.desk.importer.edited_export import Sheet, edit_at_desk, every_format
from tests.desk.importer.files import build_request, get_objects, import_file
from tests.desk.importer.test_cards_and_pictures import png
from tests.support import change, rescan


def dating(item):
    return item.date, item.earliest_year, item.latest_year


@every_format
def test_only_the_edited_cells_are_imported(stocked, form):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue, form)
    assert re.fullmatch("[a-z][a-z0-9-]+[a-z]", sheet["A.1"]["exported_from"])
    edit_at_desk(catalogue, "A.1", place="London", other_columns={"shelf": "4", "box": "9"})
    edit_at_desk(catalogue, "A.2", title="Bea’s", status="public")
    edit_at_desk(catalogue, "A.3", deleted=True)
    before = get_objects(catalogue)
    sheet["A.1"]["title"] = "Snap!"
    sheet.rows.reverse()
    sheet.drop("description", "materials")
    done = sheet.send()
    assert done.counts == {"added": 0, "changed": 1, "unchanged": 2, "refused": 0}
    assert get_objects(catalogue) == before | {"A.1": replace(before["A.1"], title="Snap!")}
    sheet["A.3"]["title"] = "Whist!"
    assert "deleted object" in " ".join(sheet.send().refusals.values())


@every_format
def test_a_clash_waits_for_a_choice_and_undoing_brings_the_colleagues_value_back(stocked, form):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue, form)
    edit_at_desk(
        catalogue, "A.1", title="Bea’s", date="1891", earliest_year=1891, latest_year=1891, place="Ely"
    )
    before = get_objects(catalogue)
    sheet["A.1"].update(title="Mine", date="1920s", place="Ely")
    date, title = sheet.clashes()
    assert (title.exported, title.mine, title.theirs, title.author) == ("Snap", "Mine", "Bea’s", "Bea")
    assert (date.mine, date.theirs) == ("1920s (years: 1920 to 1929)", "1891")
    with pytest.raises(UnresolvedClashError):
        sheet.send(choices=ClashChoices(each={title.key: "mine"}))
    assert get_objects(catalogue) == before
    done = sheet.send(choices=ClashChoices(each={title.key: "theirs"}, rest="mine"))
    item = get_objects(catalogue)["A.1"]
    assert (item.title, dating(item)) == ("Bea’s", ("1920s", 1920, 1929))
    import_undo.undo_import(data, "An undoer", ignore_progress, done.id)
    assert get_objects(catalogue) == before
    assert [clash.author for clash in sheet.clashes()] == ["Bea", "Bea"]
    edit_at_desk(catalogue, "A.1", title="Bea’s second")
    assert sheet.clashes(choices=ClashChoices(each={title.key: "mine"}))[1].choice == ""


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        ("Card; Ink; Glue", ("Card", "Ink", "Foil"), ("Card", "Ink", "Foil", "Glue")),
        ("Card", ("Card", "Ink", "Foil"), ("Card", "Foil")),
        ("Card; Ink; Foil; Glue", ("Ink", "Foil"), ("Ink", "Foil", "Glue")),
        ("Glue; Card; Ink", ("Card", "Ink", "Foil"), ("Glue", "Card", "Ink", "Foil")),
        ("Card; Dye", ("Card", "Paint"), None),
        ("Ink; Card", ("Card", "Ink", "Foil"), ("Ink", "Card", "Foil")),
    ],
)
def test_lists_are_merged_unless_both_rewrote_an_entry(stocked, mine, theirs, merged):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue)
    edit_at_desk(catalogue, "A.1", materials=theirs)
    sheet["A.1"]["materials"] = mine
    if merged is None:
        assert [clash.what for clash in sheet.clashes()] == ["Materials"]
        return
    sheet.send()
    assert get_objects(catalogue)["A.1"].materials == merged
    edit_at_desk(catalogue, "A.1", materials=("Card", "Ink"))
    assert sheet.send_again().id is None


def test_an_edit_that_a_colleague_made_too_and_took_back_is_a_clash(stocked):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue)
    for place in ("Ely", ""):
        edit_at_desk(catalogue, "A.1", place=place)
    sheet["A.1"]["place"] = "Ely"
    assert [(each.mine, each.theirs) for each in sheet.clashes()] == [("Ely", "")]
    sheet["A.1"]["place"] = "Rye"
    assert sheet.clashes() == []


def test_a_clash_in_a_long_text_shows_what_each_side_changed(stocked):
    data, catalogue = stocked
    text = " ".join(f"word{number}" for number in range(500))
    edit_at_desk(catalogue, "A.1", description=text)
    sheet = Sheet(data, catalogue)
    edit_at_desk(catalogue, "A.1", description=f"{text} Worn.")
    sheet["A.1"]["description"] = text.replace("word99 ", "Boxed. ")
    [clash] = sheet.clashes()
    assert ("Boxed." in clash.mine, clash.theirs.endswith("Worn."), len(clash.theirs) < 300) == (True,) * 3


def test_neither_a_deleted_column_nor_a_total_is_taken_for_an_edit(stocked):
    data, catalogue = stocked
    edit_at_desk(catalogue, "A.1", label="On the wall")
    sheet = Sheet(data, catalogue)
    sheet.drop("title", "number_is_temporary", "other: shelf")
    sheet.rows.append({"number": "Total"})
    assert sheet.send().counts == {"added": 0, "changed": 0, "unchanged": 3, "refused": 1}


def test_one_maker_with_different_details_is_a_clash(stocked):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue)
    edit_at_desk(catalogue, "A.2", makers=(Maker("Spear", "printer"),))
    sheet["A.2"].update(makers="Spear", maker_roles="publisher")
    assert [(each.mine, each.theirs) for each in sheet.clashes()] == [("Spear, publisher", "Spear, printer")]


def test_what_a_spreadsheet_does_to_untouched_text_is_no_edit(stocked):
    data, catalogue = stocked
    edit_at_desk(catalogue, "A.1", description="One\r\ntwo", other_columns={"shelf": ""})
    edit_at_desk(catalogue, "A.2", number="001.10")
    sheet = Sheet(data, catalogue)
    edit_at_desk(catalogue, "A.1", description="Bea’s", other_columns={"shelf": "7"})
    sheet["001.10"]["number"] = "1.1"
    done = sheet.send()  # which also changes the line ending
    assert (done.counts["unchanged"], "dropped zeros" in " ".join(done.notes)) == (3, True)


@every_format
@pytest.mark.parametrize("is_stamped", [True, False])
def test_a_second_import_changes_nothing(stocked, form, is_stamped):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue, form)
    sheet["A.1"].update(date="1920", title="Mine")
    sheet.rows.append({"number": "B.1", "title": "New"})
    sheet.drop(*() if is_stamped else ["exported_from"])
    assert ("cannot tell who changed what" in " ".join(sheet.send().notes)) != is_stamped
    assert dating(get_objects(catalogue)["A.1"]) == ("1920", 1920, 1920)
    assert sheet.send_again().id is None
    sheet.rows.reverse()  # saved again, so it is another file with the same edits
    assert sheet.send().id is None


@every_format
@pytest.mark.parametrize("is_stamped", [True, False])
def test_a_second_import_leaves_what_was_changed_after_the_first(stocked, form, is_stamped):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue, form)
    sheet["A.1"].update(date="1920", title="Mine")
    sheet.rows.append({"number": "B.1", "title": "New"})
    sheet.drop(*() if is_stamped else ["exported_from"])
    sheet.send()
    edit_at_desk(catalogue, "A.1", title="Snap", place="Ely", latest_year=1925)
    edit_at_desk(catalogue, "B.1", number="B.9", title="Bea’s", place="Ely")
    done = sheet.send_again()
    assert (done.id, done.counts["unchanged"]) == (None, 4)


def test_a_new_row_does_not_overwrite_a_colleagues_new_object_of_that_number(stocked):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue)
    with catalogue.edit("Bea") as edit:
        edit.save(MuseumObject(number="A.4", title="Bea’s", place="Ely"))
    sheet.rows.append({"number": "A.4", "title": "Mine"})
    assert [(each.mine, each.theirs, each.author) for each in sheet.clashes()] == [("Mine", "Bea’s", "Bea")]


def test_a_revision_number_that_a_restore_has_reused_proves_nothing(stocked, empty):
    data, catalogue = stocked
    restored, again = empty()
    with closing(sqlite3.connect(restored.catalogue)) as copy:
        catalogue.db.conn.backup(copy)
    edit_at_desk(catalogue, "A.1", title="Lost in the restore")
    sheet = Sheet(data, catalogue)
    edit_at_desk(again, "A.2", title="After the restore")
    assert again.latest_revision() == catalogue.latest_revision()
    with pytest.raises(UnresolvedClashError):
        import_file(restored, sheet.path)
    done = import_file(restored, sheet.path, choices=ClashChoices(rest="theirs"))
    assert [item.title for item in get_objects(again).values()] == [
        "Lost in the restore",
        "After the restore",
        "Whist",
    ]
    assert "before a restore" in " ".join(done.notes)


def test_a_foreign_export_clashes_with_an_object_typed_in_under_its_number(stocked, empty):
    data, catalogue = stocked
    other, theirs = empty()
    with theirs.edit("Bea") as edit:
        edit.save(MuseumObject(number="A.1", title="A kite"))
    with pytest.raises(UnresolvedClashError):
        import_file(other, Sheet(data, catalogue).path)
    assert get_objects(theirs)["A.1"].title == "A kite"


def test_makers_keep_their_own_roles_when_only_the_names_are_edited(stocked):
    data, catalogue = stocked
    publisher, printer = Maker("Jaques", "Publisher"), Maker("Goodall", "Printer")
    for names, makers in (
        ("Goodall; Jaques", (printer, publisher)),
        ("Goodall", (printer,)),
        ("Jaques; Goodall; Tenniel", (publisher, printer, Maker("Tenniel"))),
        ("J. Jaques; Goodall", (Maker("J. Jaques", "Publisher"), printer)),
        ("Goodall; J. Jaques", (printer, Maker("J. Jaques", "Publisher"))),
    ):
        before = edit_at_desk(catalogue, "A.1", makers=(publisher, printer))
        sheet = Sheet(data, catalogue)
        sheet["A.1"]["makers"] = names
        sheet.send()
        after = get_objects(catalogue)["A.1"]
        assert (after.makers, after.other_columns) == (makers, before.other_columns)


def test_a_cell_in_a_card_list_follows_its_renamed_column(stocked):
    data, catalogue = stocked
    [pack] = catalogue.find(MuseumObject, number="A.1")
    import_file(data, "title,suit\nAce,Cups\nKing,Cups\n", pack_id=pack.id)
    sheet = Sheet(data, catalogue, pack=pack)
    with catalogue.edit("Bea") as edit:
        for part in catalogue.find(Part):
            edit.save(replace(part, traits={"house": "Cups"}))
    sheet["ace"]["trait:suit"] = "Coins"
    sheet.rows.insert(0, {"key": "queen", "title": "Queen", "trait:suit": "Swords"})
    sheet.send()
    assert [part.traits for part in catalogue.find(Part)] == [
        {"house": n} for n in ("Coins", "Cups", "Swords")
    ]
    assert sheet.send_again().id is None


def test_a_save_after_the_preview_matters_only_if_it_meets_an_edit(stocked):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue)
    sheet["A.1"]["title"] = "Mine"
    request = build_request(data, sheet.save(), choices=ClashChoices(rest="mine"))
    with pipeline.plan_import(data, request, ignore_progress) as importer:
        seen = importer.plan.fingerprint()
        edit_at_desk(catalogue, "A.1", title="Bea’s")
        with pytest.raises(StalePreviewError):
            importer.save("Ada", skip_bad_rows=False, previewed=seen)
    with pipeline.plan_import(data, request, ignore_progress) as importer:
        seen = importer.plan.fingerprint()
        edit_at_desk(catalogue, "A.1", place="Ely")
        importer.save("Ada", skip_bad_rows=False, previewed=seen)
    assert (get_objects(catalogue)["A.1"].title, get_objects(catalogue)["A.1"].place) == ("Mine", "Ely")


@pytest.mark.parametrize(("form", "dropped"), [("csv", ()), ("xlsx", ()), ("csv", ("key",)), ("json", ())])
def test_cards_keep_what_was_saved_since(stocked, form, dropped):
    data, catalogue = stocked
    [pack] = catalogue.find(MuseumObject, number="A.1")
    import_file(data, "title,suit\nAce,Cups\nKing,Cups\nQueen,Cups\n", pack_id=pack.id)
    sheet = Sheet(data, catalogue, form, None if form == "json" else pack)
    sheet.drop(*dropped)
    edit_at_desk(catalogue, "ace", Part, title="Bea’s", traits={"suit": "Cups", "rank": "1"})
    edit_at_desk(catalogue, "king", Part, title="Roi")
    edit_at_desk(catalogue, "queen", Part, deleted=True)
    with catalogue.edit("Bea") as edit:
        edit.save(Part(object_id=pack.id, title="Knave", position=3))
    ace, king, _ = sheet["A.1"]["parts"] if form == "json" else sheet.rows
    ace.update({"traits": {"suit": "Coins"}} if form == "json" else {"trait:suit": "Coins"})
    king["title"] = "Rex"
    assert [(each.mine, each.theirs) for each in sheet.clashes()] == [("Rex", "Roi")]
    assert sheet.send(choices=ClashChoices(rest="mine")).refusals == {}
    assert [(part.title, part.traits) for part in catalogue.find(Part)] == [
        ("Bea’s", {"suit": "Coins", "rank": "1"}),
        ("Rex", {"suit": "Cups"}),
        ("Knave", {}),
    ]
    assert sheet.send_again().id is None


def test_json_leaves_games_and_translations_as_colleagues_saved_them(data, catalogue):
    game = next(each for each in catalogue.find(GameRecord) if each.cover)
    change(catalogue, Part, {"id": game.cover[0]}, deleted=True)
    sheet = Sheet(data, catalogue, "json")
    change(catalogue, GameRecord, {"id": game.id}, tagline="Bea’s")
    change(catalogue, Translation, {"language": "fr"}, deleted=True)
    change(catalogue, Translation, {"language": "de"}, text="Beas")
    assert sheet.send().id is None


def test_a_picture_that_a_colleague_put_on_a_card_is_not_replaced_unasked(stocked, tmp_path):
    data, catalogue = stocked
    [pack] = catalogue.find(MuseumObject, number="A.1")
    folder = tmp_path / "pictures"
    folder.mkdir()
    for colour in ("red", "blue", "green", "navy"):
        (folder / f"{colour}.png").write_bytes(png(colour))
    options = {"pictures": str(folder)}

    def shown():
        scan = catalogue.get(Scan, catalogue.find(Placement)[0].scan_id)
        return catalogue.get(Original, scan.original_id).file_name

    import_file(data, "title,front\nAce,red.png\n", pack_id=pack.id, **options)
    sheet = Sheet(data, catalogue, pack=pack)
    rescan(data, catalogue, catalogue.find(Part)[0], folder / "blue.png")
    sheet["ace"]["front"] = "green.png"
    assert [(each.mine, each.theirs) for each in sheet.clashes(**options)] == [("green.png", "blue.png")]
    sheet.send(choices=ClashChoices(rest="mine"), **options)
    assert shown() == "green.png"
    rescan(data, catalogue, catalogue.find(Part)[0], folder / "navy.png")
    assert (sheet.send_again(**options).id, shown()) == (None, "navy.png")
