import io
import os
import re

from exhibit.catalogue import imports
from exhibit.catalogue.records import MuseumObject, Part
from exhibit.desk.importer import temp_folders, upload_jobs
from exhibit.desk.jobs import ignore_progress
from exhibit.web.curate.imports import exports
from tests.desk.importer.edited_export import Sheet, edit_at_desk
from tests.desk.importer.files import build_request
from tests.support import change


def send(curator, content, name="objects.csv", address="/curate/import", encoding="utf-8"):
    file = io.BytesIO(content.encode(encoding))
    page = curator.press(curator.open(address), "Read the file", file=(file, name))
    return curator.after_job(page)


def test_a_curator_corrects_the_guess_and_never_imports_what_was_not_previewed(curator, catalogue, data):
    content = "Kenn,Title,Was\nTEMP.1,x,<b>Renamed</b>\nA.1,x,Snap\n,x,Nameless\n"
    page = send(curator, content, "<i>ours.csv")
    assert "Choose the column that holds the objects’ numbers" in page.text
    page = curator.press(page, "Preview", **{"column-0": "number", "column-2": "title"}, save_as="Ours")
    assert (page.status, "cannot both fill Title" in page.text) == (422, True)
    preview = curator.after_job(curator.press(page, "Preview", **{"column-1": "ignore"}))
    assert "1 to be added 1 to be changed 0 to be left alone 1 refused" in preview.text
    changed = curator.open(f"{preview.address.partition('?')[0]}?show=changed&page=99")
    assert "Title: Happy Families becomes <b>Renamed</b>" in changed.text

    change(catalogue, MuseumObject, {"number": "TEMP.1"}, title="By hand")
    renewed = curator.after_job(curator.press(preview, "Import 2 rows, and skip the 1 refused"))
    assert "edited after your preview" in renewed.text
    assert "newer preview" in curator.press(preview, "Import 2", once="in another tab").text
    assert catalogue.find(MuseumObject, number="A.1") == []

    result = curator.after_job(curator.press(renewed, "Import 2"))
    assert "Imported <i>ours.csv" in result.text
    assert curator.press(renewed, "Import 2").address == result.address
    assert catalogue.find(MuseumObject, number="A.1")[0].other_columns == {}
    assert list(data.jobs.glob("transfers/*/source")) == []
    assert (
        "Row 4: The number is blank.,,x,Nameless"
        in curator.client.get(f"{result.address}/rows-to-fix.csv").text
    )

    page = send(curator, content)
    assert "as in the saved mapping “Ours”" in page.text
    assert (
        "Ours" not in curator.press(curator.press(page, "Cancel"), "Forget").text.partition("is forgotten")[2]
    )
    assert list(data.jobs.glob("transfers/*/source")) == []


def test_a_card_list_warns_before_it_breaks_a_game(curator, catalogue):
    pack_id = catalogue.find(Part, title="Mr. Block")[0].object_id
    address = f"/curate/import?pack={pack_id}"
    assert address in curator.open(f"/curate/objects/{pack_id}/cards").html
    page = send(curator, "Title,Family\nMr. Block,Bun\n", address=address)
    assert "Block family has three cards" in curator.after_job(curator.press(page, "Preview")).text
    cards = curator.press(curator.open(f"/curate/export?pack={pack_id}"), "Export", form="csv")
    assert "block-father,Mr. Block,Block" in cards.html


def test_wrong_accents_are_shown_and_another_encoding_can_be_chosen(curator):
    page = send(curator, "number,title\n1,Černý\n", encoding="cp1250")
    assert "as in “Èerný”" in page.text
    assert '<details class="reading" open>' in page.html
    page = curator.after_job(curator.press(page, "Read it again", encoding="Windows-1250"))
    assert "as in “Černý”" in curator.after_job(curator.press(page, "Preview")).text


def test_bad_requests_are_explained_and_old_uploads_are_cleared(curator, data):
    assert curator.press(curator.open("/curate/import"), "Read the file").status == 422
    page = send(curator, "")
    assert "The file is empty." in page.text
    assert "as a number" in curator.press(page, "Read it again", header_row="top").text
    [folder] = data.jobs.glob("transfers/*")
    os.utime(folder, (0, 0))
    curator.open("/curate/import")
    assert temp_folders.find_folder(data, folder.name) is None
    huge = "9" * 30
    for address in (
        page.address,
        f"/curate/import/{huge}",
        f"/curate/import?pack={huge}",
        "/curate/export/../file",
    ):
        assert curator.open(address).status == 404, address


def test_a_searchs_results_are_sent_at_once_and_a_large_export_is_a_job(curator, monkeypatch):
    page = curator.open("/curate/export?q=faulkner&status=public")
    assert "Export 1 public object" in page.text
    reply = curator.press(page, "Export", form="json").response
    assert ([each["number"] for each in reply.json], reply.headers["Cache-Control"]) == (
        ["TEMP.1"],
        "no-store",
    )
    monkeypatch.setattr(exports, "MAX_OBJECTS_WITHOUT_JOB", 1)
    ready = curator.after_job(curator.press(curator.open("/curate/export"), "Export", form="json"))
    with curator.client.get(f"{ready.address.partition('?')[0]}/file") as reply:
        assert len(reply.json) == 4


def test_clashes_are_settled_before_an_import_and_confirming_twice_imports_once(curator, catalogue, data):
    sheet = Sheet(data, catalogue)
    sheet["TEMP.1"].update(title="<b>Mine</b>", place="Ely")
    edit_at_desk(catalogue, "TEMP.1", title="Theirs", place="Rye")
    upload = upload_jobs.Upload(temp_folders.create_folder(data))
    upload.write(build_request(data, sheet.save()))
    upload_jobs.preview_upload(
        data, "Ada", ignore_progress, upload.token
    )  # here, since a job takes a second to start
    page = curator.open(f"/curate/import/files/{upload.token}/preview")
    assert re.search("In your file <b>Mine</b> Saved by Bea, [^T]+ Theirs", page.text)
    assert "Choose which value to keep" in curator.press(page, "Preview with", choose=None).text
    title = re.search('name="(clash-[^"]+)"', page.html)[1]
    page = curator.after_job(curator.press(page, "Preview with", rest="theirs", **{title: "mine"}))
    assert "2 clashes, settled" in page.text
    results = [curator.after_job(each) for each in [curator.press(page, "Import 1 row") for _ in range(2)]]
    assert [each.address for each in results] == ["/curate/import/1"] * 2
    [item] = catalogue.find(MuseumObject, number="TEMP.1")
    assert (item.title, item.place, len(imports.list_imports(catalogue))) == ("<b>Mine</b>", "Rye", 1)


def test_the_preview_speaks_of_drafts_and_of_tags_until_they_are_removed(curator, data):
    upload = upload_jobs.Upload(temp_folders.create_folder(data))
    for remove_tags in (False, True):
        upload.write(build_request(data, "Number,Title\nA.1,<i>Snap</i>\n", remove_tags=remove_tags))
        upload_jobs.preview_upload(data, "Ada", ignore_progress, upload.token)
        text = curator.open(f"/curate/import/files/{upload.token}/preview").text
        assert "1 new object will be a draft" in text
        assert ("tick “Remove HTML tags”" in text, "<i>Snap" in text) == (not remove_tags, not remove_tags)
