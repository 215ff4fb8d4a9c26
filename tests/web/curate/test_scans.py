import io
import json
import os
import sqlite3
from contextlib import closing

import pytest
from PIL import ExifTags, Image

from exhibit.catalogue.records import MuseumObject, Part, Scan
from exhibit.desk.jobs import ignore_progress
from exhibit.desk.scans import file_batch, uploads
from exhibit.desk.scans.board import Board
from tests.curator_client import DeskUser, add_user
from tests.sample_scans import add_scans, make_pdf, make_picture, make_sheet_of_two
from tests.support import change


@pytest.fixture
def item(catalogue):
    with catalogue.edit("A curator") as edit:
        return edit.save(MuseumObject(number="2001.7", title="A new pack", status="public"))


def tab(item, rest=""):
    return f"/curate/objects/{item.id}/pictures{rest}"


def test_the_result_of_a_job_from_an_earlier_release_is_still_shown(curator, data, item):
    sent = [(io.BytesIO(make_picture("red")), "Cups10.png")]
    page = curator.after_job(curator.press(curator.open(tab(item)), "Add the files", files=sent))
    with closing(sqlite3.connect(data.jobs / "jobs.db")) as db, db:
        db.execute("UPDATE jobs SET task = 'exhibit.desk.uploads:add_uploaded'")
    assert "Added 1 picture" in curator.open(page.address).text


def test_a_plain_form_takes_files_refuses_bad_ones_by_name_and_makes_cards(curator, catalogue, data, item):
    files = {"Cups10.png": make_picture("red"), "Cups02.png": make_picture("blue"), "<b>notes.png": b"words"}
    sent = [(io.BytesIO(content), name) for name, content in files.items()]
    page = curator.after_job(curator.press(curator.open(tab(item)), "Add the files", files=sent))
    assert "Added 2 pictures" in page.text
    assert "<b>notes.png is not a JPEG" in page.text
    assert list((data.jobs / "scans").iterdir()) == []

    assert "Made 2 cards" in curator.press(page, "Make a card from each").text
    board = Board(catalogue, item.id)
    assert [(card.title, card.supplied) for card in board.cards] == [
        ("Cups 02", ("title",)),
        ("Cups 10", ("title",)),
    ]
    assert (board.object_placements, board.tray, len(board.spots)) == ([], [], 2)


def test_each_page_of_a_pdf_is_served_as_a_picture(curator, client, item):
    sent = [(io.BytesIO(make_pdf("black", "white")), "rules.pdf")]
    page = curator.after_job(curator.press(curator.open(tab(item)), "Add the files", files=sent))
    assert "Added 2 pictures" in page.text
    scans = client.get(f"/api/objects/{item.slug}").json["scans"]
    shown = [
        Image.open(io.BytesIO(client.get(f"{each['iiif']}/full/max/0/default.png").data)) for each in scans
    ]
    assert [(each.size, each.getpixel((9, 9))) for each in shown] == [
        ((160, 240), (n,) * 3) for n in (0, 255)
    ]


def test_the_tray_gives_its_reasons_and_puts_a_picture_on_the_side_in_its_name(
    curator, catalogue, data, item
):
    with catalogue.edit("A curator") as edit:
        owl = edit.save(Part(object_id=item.id, title="Owl"))
    unclear, back = add_scans(data, catalogue, item, "Queen_r.png", "Zebra verso.png")
    page = curator.open(tab(item))
    assert "“r” in its name may mean the front, the back or neither." in page.text
    assert "was not placed" in curator.press(page, "Put here", scan=str(unclear.scan_id)).text
    curator.press(curator.open(tab(item)), "Put here", scan=str(back.scan_id))
    assert list(Board(catalogue, item.id).spots) == [(owl.id, "back")]


@pytest.fixture
def scan(data, catalogue, item):
    return catalogue.get(Scan, add_scans(data, catalogue, item, "front.png")[0].scan_id)


def public_scans(client):
    [result] = client.get("/api/objects?q=2001.7").json["results"]
    return client.get(result["api_url"]).json["scans"]


def test_pieces_may_be_sent_again_and_a_file_that_fell_short_is_named(curator, catalogue, data, item):
    proof, batch, content = (
        {"X-CSRF-Token": curator.open(tab(item)).csrf_token},
        "a" * 32,
        make_picture("red"),
    )

    def send(number, offset, piece, batch=batch):
        query = {"batch": batch, "file": number, "offset": offset}
        as_served = {"headers": proof, "environ_overrides": {"wsgi.input_terminated": True}}
        return curator.client.post(tab(item, "/pieces"), query_string=query, data=piece, **as_served)

    for offset, end in ((0, 100), (100, 150), (100, None)):
        assert send(0, offset, content[offset:end]).json == {"received": end or len(content)}
    send(1, 0, content[:100])
    for mistake in ((1, 200, b"x"), (-1, 0, b"x"), (1000, 0, b"x"), (2, 10**10, b"x"), (0, 0, b"x", "../..")):
        assert send(*mistake).status_code == 422
    assert send(2, 0, bytes(uploads.MAX_CHUNK_BYTES)).status_code == 200
    assert send(2, 0, bytes(uploads.MAX_CHUNK_BYTES + 2)).status_code == 413
    for sent in ("", "[[1]]", json.dumps([["a", 1, ""]] * 1001)):
        form = {"batch": batch, "sent": sent}
        assert curator.client.post(tab(item, "/add"), data=form, headers=proof).status_code == 422

    files = [("whole.png", len(content), ""), ("short.png", len(content), "")]
    result = uploads.add_uploaded(
        data, "A", ignore_progress, object_id=item.id, batch=batch, files=files, are_sheets=False
    )
    assert [each["words"] for each in result["outcomes"]] == [
        "short.png was not sent. Part of it went missing on the way.",
        "whole.png is a picture of the whole object.",
    ]


def test_an_abandoned_upload_is_cleared_by_a_later_one(data):
    for batch in "abc":
        uploads.write_chunk(data, batch * 32, 0, 0, io.BytesIO(b"x"))
        for path in (
            uploads.get_staged_path(data, "a" * 32, 0),
            uploads.get_staged_path(data, "a" * 32, 0).parent,
        ):
            if batch == "a":
                os.utime(path, (0, 0))
    assert sorted(path.name[0] for path in (data.jobs / "scans").iterdir()) == ["b", "c"]


def test_position_and_camera_stay_in_the_original_and_reach_no_visitor(
    curator, client, data, catalogue, item
):
    tags = Image.Exif()
    tags[ExifTags.Base.Make] = "Telltale Camera"
    tags.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "Telltale Place"
    extras = {"exif": tags.tobytes(), "xmp": b"<x>Telltale</x>", "comment": "Telltale"}
    contents = {
        f"a.{form}": make_picture("red", form=form, **extras) for form in ("jpeg", "png", "webp", "tiff")
    }
    for outcome in add_scans(data, catalogue, item, *contents, contents=contents):
        original = curator.client.get(tab(item, f"/{outcome.scan_id}/original"))
        assert original.data == contents[outcome.name]
        assert b"Telltale Place" in original.data
    assert len(public_scans(client)) == 4
    for each in public_scans(client):
        for form in ("jpg", "png", "webp"):
            content = client.get(f"{each['iiif']}/full/max/0/default.{form}").data
            assert (b"Telltale" in content, dict(Image.open(io.BytesIO(content)).getexif())) == (False, {})


def test_withholding_takes_hold_at_once_needs_a_reason_and_can_be_undone(
    curator, client, catalogue, item, scan
):
    address = f"{public_scans(client)[0]['iiif']}/full/max/0/default.jpg"
    assert client.get(address).status_code == 200
    page = curator.press(curator.open(tab(item, f"/{scan.id}")), "Withhold now")
    assert (page.status, "Reason: Fill this in." in page.text) == (422, True)
    page = curator.press(page, "Withhold now", reason="<i>The lender rang")
    assert "Withheld from every page and game. <i>The lender rang" in page.text
    assert (client.get(address).status_code, public_scans(client)) == (404, [])
    curator.press(page, "Stop withholding")
    assert client.get(address).status_code == 200
    assert catalogue.history(scan)[-2].after["withheld_reason"] == "<i>The lender rang"


def test_a_pictures_terms_are_checked_kept_as_typed_and_obeyed(curator, client, item, scan):
    page = curator.open(tab(item, f"/{scan.id}"))
    page = curator.press(page, "Save", alt_text="A red card.", largest_side="big", shown_until="2030-02-30")
    assert (page.status, "A red card." in page.text, page.text.count("Give a")) == (422, True, 4)
    page = curator.press(page, "Save", largest_side="120", shown_until="")
    assert [(each["width"], each["height"]) for each in public_scans(client)] == [(80, 120)]
    page = curator.press(page, "Save", shown_until="2020-01-01")
    assert ("Ended 2020-01-01" in page.text, public_scans(client)) == (True, [])


def test_a_picture_is_turned_cropped_and_uncropped(curator, catalogue, item, scan):
    def size():
        return catalogue.get(Scan, scan.id).width, catalogue.get(Scan, scan.id).height

    def crop(*numbers):
        typed = {f"{scan.id}-{index}": str(number) for index, number in enumerate(numbers)}
        return curator.press(curator.open(tab(item, f"/{scan.id}/crop")), "Save the crop", **typed)

    curator.press(curator.open(tab(item, f"/{scan.id}")), "Turn left")
    assert size() == (240, 160)
    mistakes = {"two numbers": ["nan"], "lie on the page": [161], "cross over": [160, 0, 0, 0]}
    for words, numbers in mistakes.items():
        assert words in crop(*numbers).text
    crop(10, 20, 110, 20, 110, 70, 10, 70)
    assert size() == (50, 100)
    whole = curator.client.get(tab(item, f"/{scan.id}/page.webp")).data
    assert Image.open(io.BytesIO(whole)).size == (160, 240)
    curator.press(curator.open(tab(item, f"/{scan.id}/crop")), "Use the whole page")
    assert size() == (240, 160)


def test_terms_and_alt_text_are_set_for_many_without_overwriting_a_colleague(
    app, curator, data, catalogue, item
):
    first, second, third = (
        each.scan_id for each in add_scans(data, catalogue, item, "a.png", "b.png", "c.png")
    )
    page = curator.press(curator.open(tab(item, "/terms")), "Save for", credit="Lent", scan=None)
    assert "Tick at least one picture" in page.text
    curator.press(page, "Save for", scan=[first, third], on_web="no", largest_side="500")
    curator.press(curator.open(tab(item, "/terms")), "Turn right", rights="Theirs", any_size="on")
    assert [
        (s.credit, s.rights, s.on_web, s.largest_side, s.rotation) for s in Board(catalogue, item.id).placed
    ] == [
        ("Lent", "Theirs", False, None, 90),
        ("", "Theirs", True, None, 90),
        ("Lent", "Theirs", False, None, 90),
    ]

    add_user(catalogue, "An Editor", "editor")
    editor, mine = DeskUser(app), curator.open(tab(item, "/alt-text"))
    editor.sign_in("An Editor")
    editor.press(editor.open(tab(item, "/alt-text")), "Save the alt", **{f"alt-{first}": "Theirs."})
    assert curator.press(mine, "Save the alt", **{f"alt-{first}": "Mine."}).status == 409
    assert curator.press(mine, "Save the alt", **{f"alt-{second}": "x" * 10_001}).status == 422
    curator.press(mine, "Save the alt", **{f"alt-{second}": "Mine."})
    assert [scan.alt_text for scan in Board(catalogue, item.id).placed] == ["Theirs.", "Mine.", ""]


def test_a_stand_in_can_be_used_again_in_place_of_a_withheld_scan(curator, data, catalogue):
    [pack] = catalogue.find(MuseumObject, number="TEMP.1")
    add_scans(data, catalogue, pack, "scan1.png")
    page = curator.press(curator.open(tab(pack)), "Open")
    assert "scan1.png is the back of 48 cards" in curator.press(page, "Put it there", to="backs").text
    page = curator.press(curator.open(page.address), "Withhold now", reason="Disputed")
    assert "back.webp is the back of 48 cards again" in curator.press(page, "Use this again").text
    assert all(scan.stand_in and not scan.withheld for scan in Board(catalogue, pack.id).placed)


def test_a_sheet_added_as_a_picture_is_cut_and_corrected_without_script(
    curator, client, data, catalogue, item
):
    [sheet] = add_scans(data, catalogue, item, "sheet.png", contents={"sheet.png": make_sheet_of_two()})
    page = curator.press(curator.open(tab(item, f"/{sheet.scan_id}")), "Save", credit="Lent")
    page = curator.after_job(curator.press(page, "Cut into cards"))
    first, second = Board(catalogue, item.id).tray
    assert (first.corners[0], first.credit, public_scans(client)) == ((40, 50), "Lent", [])

    typed = {f"new-{index}": str(number) for index, number in enumerate([0, 250, 50, 250, 50, 290, 0, 290])}
    typed |= {f"{first.id}-remove": "on", f"{second.id}-turn": "90"}
    assert "Saved 2 cuts" in curator.press(page, "Save the cuts", **typed).text
    assert [(scan.width, scan.height) for scan in Board(catalogue, item.id).tray] == [(180, 120), (50, 40)]


def test_a_sheet_added_whole_is_cut_from_the_pictures_tab_or_by_adding_it_again(
    curator, data, catalogue, item, tmp_path
):
    (path := tmp_path / "sheet.png").write_bytes(make_sheet_of_two())
    with catalogue.edit("Ann") as edit:
        other = edit.save(MuseumObject(number="S.2"))

    def add(adder, to):
        return adder(data, catalogue, "Ann", to.id, [("sheet.png", path)] * 2)

    add(file_batch.add_files, item)
    assert [each.state for each in add(file_batch.add_sheets, item)] == ["cut", "duplicate"]
    assert [each.state for each in add(file_batch.add_sheets, item)] == ["duplicate", "duplicate"]
    board = Board(catalogue, item.id)
    assert (len(board.tray), board.placed) == (2, [])

    add(file_batch.add_files, other)
    curator.after_job(curator.press(curator.open(tab(other)), "Cut into cards: sheet.png"))
    assert len(Board(catalogue, other.id).tray) == 2


def test_a_cards_picture_is_not_cut_by_being_added_again_as_a_sheet(data, catalogue, tmp_path):
    (path := tmp_path / "sheet.png").write_bytes(make_sheet_of_two())
    [pack] = catalogue.find(MuseumObject, number="TEMP.1")
    file_batch.add_files(data, catalogue, "Ann", pack.id, [("Mr Bun.png", path)])
    [again] = file_batch.add_sheets(data, catalogue, "Ann", pack.id, [("Mr Bun.png", path)])
    assert again.words.endswith("press “Cut into cards”.")
    assert Board(catalogue, pack.id).tray == []


def test_no_mistaken_post_is_a_server_error(app, curator, item, scan):
    proof = {"csrf_token": curator.open(tab(item)).csrf_token}
    names = ("scan", "to", "view", "first", "order", "earlier", "placement", "next", "cut", "action", "way")
    for rule in app.url_map.iter_rules():
        if rule.endpoint.startswith("curate.scans.") and "POST" in rule.methods and "find" not in rule.rule:
            address = rule.rule.replace("<int:object_id>", str(item.id)).replace(
                "<int:scan_id>", str(scan.id)
            )
            for value in ("", "-" + "9" * 30, "9" * 30, "²", "1"):
                for chosen in ({}, {"scan": scan.id}):
                    reply = curator.client.post(address, data=proof | dict.fromkeys(names, value) | chosen)
                    assert reply.status_code < 500, (address, value)
    assert curator.open(tab(item, "/1")).status == 404  # another object's picture


@pytest.mark.parametrize(("button", "then"), [("Turn right", "160 pixels"), ("Crop", "Save the crop")])
def test_the_buttons_under_a_picture_save_what_was_typed(curator, catalogue, item, scan, button, then):
    page = curator.press(curator.open(tab(item, f"/{scan.id}")), button, alt_text="A red card.", on_web=None)
    saved = catalogue.get(Scan, scan.id)
    assert (saved.alt_text, saved.on_web, then in page.text) == ("A red card.", False, True)


@pytest.fixture
def card(catalogue, item):
    with catalogue.edit("A curator") as edit:
        return edit.save(Part(object_id=item.id, title="Queen"))


@pytest.mark.parametrize("button", ["Undo", "Restore this version: Queen"])
@pytest.mark.parametrize("limit", [{"on_web": False}, {"withheld": True}])
def test_the_history_brings_back_no_picture_on_looser_terms(
    curator, data, catalogue, item, card, button, limit
):
    history = f"/curate/objects/{item.id}/history"
    [first] = add_scans(data, catalogue, item, "Queen.png")
    page = curator.open(history)
    [rescan] = add_scans(data, catalogue, item, "queen scan.png")
    page = curator.open(history) if button == "Undo" else page
    change(catalogue, Scan, {"id": rescan.scan_id}, **limit)
    seen = {} if button == "Undo" else {"seen": str(catalogue.latest_revision())}
    assert "keeps the terms of the later one" in curator.press(page, button, **seen).text
    [shown] = Board(catalogue, item.id).placed
    assert (shown.id, {name: getattr(shown, name) for name in limit}) == (first.scan_id, limit)


def test_a_picture_placed_by_its_copy_is_not_said_to_be_in_the_tray(data, catalogue, item, card):
    same = dict.fromkeys(("copy.png", "Queen.png"), make_picture("red"))
    first, second = add_scans(data, catalogue, item, *same, contents=same)
    assert (first.state, first.words, second.state) == ("placed", "copy.png is on Queen.", "duplicate")
