import re
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from exhibit import database
from exhibit.catalogue.records import Maker, MuseumObject, Part, Record
from exhibit.catalogue.records.fields import list_public_names
from exhibit.catalogue.rows import to_plain_values
from exhibit.desk.auth import sessions
from exhibit.desk.auth.sessions import Sessions
from exhibit.desk.seed import loader
from exhibit.web.curate.objects.form import ObjectForm
from tests.curator_client import PASSWORD

HOSTILE = "<script>alert('x')</script> & \"q\" </textarea> {{ 7 }}"


@pytest.fixture
def item(catalogue):
    with catalogue.edit("An importer") as edit:
        return edit.save(MuseumObject(number="1998.1", title="Teapot", place="Leeds", status="public"))


@pytest.fixture
def address(item):
    return f"/curate/objects/{item.id}"


def now(catalogue, item):
    return catalogue.get(MuseumObject, item.id)


def test_the_form_has_every_field_of_the_record():
    kept_by_us = {*Record.__struct_fields__, "slug", "status"}
    assert (
        set(ObjectForm(data={name: [] for name in MuseumObject.__struct_fields__}).data)
        == set(MuseumObject.__struct_fields__) - kept_by_us
    )


def test_a_new_object_is_a_draft_until_it_is_published(curator, client, catalogue):
    page = curator.press(
        curator.open("/curate/objects/new"),
        "Save",
        title="Snap",
        date="late 19th century",
        maker=["Faulkner, C. W.", ""],
        role=["Publisher", ""],
        material=["Card", "", "Ink"],
    )
    [made] = catalogue.find(MuseumObject, title="Snap")
    assert (made.number, made.number_is_temporary, made.status) == ("TEMP.2", True, "draft")
    assert (made.date, made.earliest_year, made.latest_year) == ("late 19th century", 1867, 1899)
    assert (made.makers, made.materials) == ((Maker("Faulkner, C. W.", "Publisher"),), ("Card", "Ink"))
    assert "Understood as 1867 to 1899" in page.text

    def is_public():
        found = client.get("/api/objects?q=snap").json["results"]
        return [
            client.get("/objects/temp-2").status_code == 200,
            made.title in [each["title"] for each in found],
        ]

    assert is_public() == [False, False]
    for button, public in [
        ("Save and publish", True),
        ("Withdraw", False),
        ("Save and publish", True),
        ("Delete", False),
        ("Undelete", False),
    ]:
        page = curator.press(page, button)
        assert is_public() == [public, public], button
    assert not now(catalogue, made).deleted


def test_saving_an_untouched_form_changes_nothing(curator, catalogue):
    awkward = {
        "dimensions": " 3 cm\r\n4 cm ",
        "description": "\nFirst\r\rlast\n",
        "materials": ("a\nb",),
        "earliest_year": 1925,
        "date": "c. 1930",
        "other_columns": {"Old no.": "x\ny", "Empty": ""},
    }
    with catalogue.edit("An importer") as edit:
        edit.save(MuseumObject(number="X", title=HOSTILE, supplied=("title", "number"), **awkward))
    before = catalogue.latest_revision()
    for each in catalogue.find(MuseumObject):
        assert "is saved" in curator.press(curator.open(f"/curate/objects/{each.id}"), "Save").text
    assert catalogue.latest_revision() == before


def test_years_given_by_the_curator_beat_those_understood(curator, catalogue, item, address):
    page = curator.press(
        curator.open(address), "Save", date="c. 1930", earliest_year="1925", latest_year="1935"
    )
    assert (now(catalogue, item).earliest_year, now(catalogue, item).latest_year) == (1925, 1935)
    curator.press(page, "Save", earliest_year="", latest_year="")
    assert (now(catalogue, item).earliest_year, now(catalogue, item).latest_year) == (1930, 1930)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"number": "TEMP.1"}, "belongs to “Happy Families”"),
        ({"number": "9" * 201}, "200 characters, and it has 201"),
        ({"earliest_year": "soon"}, "whole number"),
        ({"earliest_year": "1950", "latest_year": "1940"}, "before the earliest"),
        ({"maker": "", "role": "Printer"}, "name to go with “Printer”"),
        ({"column": ["A", "A"], "column_text": ["1", "2"]}, "Two columns"),
        ({"subject": ["s"] * 1001}, "1,000 of these"),
    ],
)
def test_a_refused_form_names_the_cause_and_keeps_the_text(curator, catalogue, item, address, typed, cause):
    page = curator.press(curator.open(address), "Save", description=HOSTILE, **typed)
    sent_back = page.button("Save")["owner"][1]
    assert (page.status, cause in page.text, sent_back["description"]) == (422, True, HOSTILE)
    assert all(value in (sent_back[name], sent_back.getlist(name)[:-1]) for name, value in typed.items())
    assert now(catalogue, item) == item


def test_a_changed_number_keeps_its_old_address_and_outlasts_a_restart(curator, client, data, catalogue):
    [pack] = catalogue.find(MuseumObject, number="TEMP.1")
    curator.press(curator.open(f"/curate/objects/{pack.id}"), "Save", number="B.12-2026")
    loader.prepare_data_folder(data)
    assert (now(catalogue, pack).number, now(catalogue, pack).number_is_temporary) == ("B.12-2026", False)
    assert "B.12-2026" in client.get("/objects/temp-1").text


def test_a_duplicate_has_the_record_and_the_cards_but_not_the_pictures(curator, catalogue):
    [pack] = catalogue.find(MuseumObject, number="TEMP.1")
    copying = curator.press(curator.open(f"/curate/objects/{pack.id}"), "Duplicate")
    page = curator.press(copying, "Save", number="COPY.1")
    [copy] = catalogue.find(MuseumObject, number="COPY.1", status="draft")
    assert (copy.label, copy.makers, copy.slug) == (pack.label, pack.makers, "copy-1")
    titles = [[part.title for part in catalogue.find(Part, object_id=each.id)] for each in (pack, copy)]
    assert titles[0] == titles[1]
    assert "/pictures/" not in re.sub("<nav.*?</nav>", "", page.html, flags=re.S)


def test_two_people_who_change_different_fields_keep_both(curator, colleague, catalogue, item, address):
    mine, theirs = curator.open(address), colleague.open(address)
    colleague.press(theirs, "Save", place="York")
    assert "Changes made by A Colleague" in curator.press(mine, "Save", title="Coffee pot").text
    assert (now(catalogue, item).title, now(catalogue, item).place) == ("Coffee pot", "York")


@pytest.mark.parametrize(("choice", "kept"), [("mine", "Hull"), ("theirs", "York")])
def test_two_people_who_change_one_field_get_a_choice(
    curator, colleague, catalogue, item, address, choice, kept
):
    mine = curator.open(address)
    colleague.press(colleague.open(address), "Save", place="York")
    refused = curator.press(mine, "Save", place="Hull", title="Mine too", earliest_year="?")
    page = curator.press(refused, "Save", earliest_year="")
    assert (page.status, now(catalogue, item).title) == (409, "Teapot")
    assert re.search("Yours Hull Saved by A Colleague, .* York", page.text)
    curator.press(page, "Save with", **{re.search(r'name="(choice-[^"]+)', page.html)[1]: choice})
    assert (now(catalogue, item).title, now(catalogue, item).place) == ("Mine too", kept)


def test_a_choice_does_not_cover_a_change_made_while_choosing(curator, colleague, catalogue, item, address):
    mine = curator.open(address)
    colleague.press(colleague.open(address), "Save", place="York")
    page = curator.press(mine, "Save", place="Hull")
    colleague.press(colleague.open(address), "Save", place="Bath")
    page = curator.press(page, "Save with", **{re.search(r'name="(choice-[^"]+)', page.html)[1]: "mine"})
    assert (page.status, now(catalogue, item).place) == (409, "Bath")


def test_an_open_form_does_not_republish_what_was_withdrawn_meanwhile(
    curator, colleague, catalogue, item, address
):
    mine = curator.open(address)
    colleague.press(colleague.open(address), "Withdraw")
    curator.press(mine, "Save", place="Hull")
    assert (now(catalogue, item).status, now(catalogue, item).place) == ("draft", "Hull")


@pytest.mark.parametrize("cookie_is_gone", [False, True])
def test_a_sign_in_that_expired_over_lunch_keeps_the_text(
    app, curator, data, clock, catalogue, item, address, cookie_is_gone
):
    app.config["SESSIONS"] = Sessions(data, clock)
    curator.sign_in()
    form, text = curator.open(address), f"{HOSTILE}\n\nSecond paragraph, é."
    clock.now += sessions.IDLE_SECONDS + 1
    if cookie_is_gone:
        curator.client.delete_cookie("exhibit-desk", path="/curate")
    page = curator.press(form, "Save", label=text)
    assert (page.status, now(catalogue, item).label) == (401, "")
    page = curator.press(page, "Sign in", name="Head Curator", password="mistyped")
    curator.press(curator.press(page, "Sign in", password=PASSWORD), "Save it now")
    assert now(catalogue, item).label == text


def test_a_save_that_meets_the_lock_keeps_its_text_and_says_why(
    curator, data, catalogue, item, address, monkeypatch
):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.05)
    with closing(sqlite3.connect(data.catalogue, isolation_level=None)) as importing:
        importing.execute("BEGIN IMMEDIATE")
        page = curator.press(curator.open(address), "Save", place="Hull")
    assert (page.status, "catalogue is busy" in page.text) == (503, True)
    curator.press(page, "Try again")
    assert now(catalogue, item).place == "Hull"


def test_the_history_shows_who_changed_what_and_restores_any_version(
    curator, colleague, catalogue, item, address
):
    colleague.press(colleague.open(address), "Save", title="Brown teapot", material="Clay")
    colleague.press(colleague.open(address), "Withdraw", place="York")
    curator.press(curator.open("/curate/people"), "Remove: A Colleague")
    page = curator.open(f"{address}/history")
    assert re.search(
        r"A Colleague \d+ \w+ 20.*Place Leeds York.*Title Teapot Brown teapot.*An importer", page.text
    )
    assert "<ins>Brown </ins>" in page.html or "<ins>Brown teapot</ins>" in page.html
    first = catalogue.history(item)[0]
    oldest = page.forms[-1][1]
    assert oldest["revision"] == str(first.id)
    curator.press(page, "Restore", batch=oldest["batch"], revision=oldest["revision"])
    restored = now(catalogue, item)
    assert restored == replace(item, status="draft", modified=restored.modified)
    assert catalogue.history(item)[-1].author == "Head Curator"


def test_undoing_one_save_keeps_the_later_ones(curator, catalogue, item, address):
    curator.press(curator.open(address), "Save", title="A slip")
    history = curator.open(f"{address}/history")
    curator.press(curator.open(address), "Save", place="York")
    curator.press(history, "Undo this save")
    assert (now(catalogue, item).title, now(catalogue, item).place) == ("Teapot", "York")


def test_the_history_of_every_starting_pack_can_be_read(curator, catalogue):
    for each in catalogue.find(MuseumObject):
        page = curator.open(f"/curate/objects/{each.id}/history")
        assert (page.status, "front picture" in page.text, "The game “" in page.text) == (200, True, True)


def test_typed_markup_stays_text_on_every_page(curator, catalogue, item, address):
    texts = {name for name, value in to_plain_values(item).items() if isinstance(value, str)} - {
        "rights_uri",
        "card_shape",
    }
    typed = dict.fromkeys(texts & {*list_public_names(MuseumObject), "location", "lender"}, HOSTILE)
    page = curator.press(
        curator.open(address), "Save", maker=HOSTILE, subject=HOSTILE, column=HOSTILE, **typed
    )
    previews = [
        curator.press(page, each) for each in ("Preview on the kiosk", "Preview the web", "Large-print")
    ]
    addresses = ["/curate", "/curate/objects", f"{address}/history", "/objects", f"/objects/{item.slug}"]
    for each in (page, *previews, *map(curator.open, addresses)):
        assert (each.status, "alert(" in each.html, "<script>alert" in each.html) == (200, True, False), (
            each.address
        )


def test_a_preview_shows_what_is_typed_and_saves_nothing(curator, catalogue, item, address):
    for form in (curator.open(address), curator.open("/curate/objects/new")):
        for button in ("Preview on the kiosk", "Preview the web", "Large-print"):
            assert "Not yet saved" in curator.press(form, button, label="Not yet saved").html
    assert catalogue.find(MuseumObject)[-1] == item


def test_the_list_finds_drafts_private_text_and_deleted_objects(curator, item, address):
    page = curator.press(curator.open(address), "Withdraw", location="Store 7, rackety shelf")
    assert "Teapot" in curator.open("/curate/objects?q=rackety&status=draft").text
    curator.press(page, "Delete")
    assert "Teapot" not in curator.open("/curate/objects?page=-1&sort=x&status=y").text
    assert "Teapot" in curator.open("/curate/objects?status=deleted").text


def test_boxes_suggest_values_already_in_use(curator):
    proof = {"X-CSRF-Token": curator.open("/curate").csrf_token}
    reply = curator.client.post("/curate/objects/hints/maker", data={"text": "faul"}, headers=proof)
    assert reply.json == {"values": ["C. W. Faulkner & Co., Ltd."], "spellings": {}}


def test_a_real_number_is_not_ours_and_the_temporary_one_is_not_used_again(curator, catalogue):
    [item] = catalogue.find(MuseumObject, number="TEMP.1")
    assert "number" in item.supplied
    page = curator.open(f"/curate/objects/{item.id}")
    curator.press(curator.press(page, "Duplicate"), "Save", number="1999.2")
    assert "number" not in catalogue.find(MuseumObject, number="1999.2")[0].supplied
    curator.press(page, "Save", number="1999.1")
    assert set(item.supplied) - set(now(catalogue, item).supplied) == {"number"}
    curator.press(curator.open("/curate/objects/new"), "Save", title="Top")
    assert [(each.number, each.slug) for each in catalogue.find(MuseumObject, title="Top")] == [
        ("TEMP.2", "temp-2")
    ]


def test_publishing_what_a_colleague_has_deleted_publishes_nothing(
    curator, colleague, catalogue, item, address
):
    mine = curator.press(curator.open(address), "Withdraw")
    colleague.press(colleague.open(address), "Delete")
    page = curator.press(mine, "Save and publish", label="Kept")
    assert "among the deleted objects" in page.text
    curator.press(page, "Undelete")
    assert (now(catalogue, item).status, now(catalogue, item).label) == ("draft", "Kept")


def test_undoing_an_old_save_does_not_speak_of_editing(curator, colleague, address):
    curator.press(curator.open(address), "Save", place="York")
    history, other_tab = curator.open(f"{address}/history"), curator.open(f"{address}/history")
    page = colleague.press(colleague.open(address), "Save", title="Kettle")
    assert "while you were editing" not in curator.press(history, "Undo").text
    colleague.press(colleague.open(page.address), "Save", place="Hull")
    assert "A later save changed this again" in curator.press(other_tab, "Undo").text
