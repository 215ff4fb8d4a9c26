"""The browser's Back button at the desk."""

import pytest
from playwright.sync_api import expect

from exhibit.catalogue.records import MuseumObject, Placement, Scan
from tests.browser.page_checks import find_axe_violations
from tests.support import change


@pytest.fixture
def item(catalogue):
    with catalogue.edit("An importer") as edit:
        return edit.save(MuseumObject(number="1998.1", title="Teapot", materials=("Clay",)))


def save(desk):
    with desk.expect_navigation():
        desk.get_by_role("button", name="Save", exact=True).click()


def leave_and_come_back(desk, meanwhile):
    desk.on("dialog", lambda dialog: dialog.accept())
    desk.get_by_role("link", name="Games", exact=True).first.click()
    desk.wait_for_url("**/curate/games")
    meanwhile()
    desk.go_back()


def test_back_after_a_save_does_not_bring_old_values_over_a_colleagues(desk, catalogue, item):
    placement = catalogue.find(Placement)[0]
    picture = f"/curate/objects/{placement.object_id}/pictures/{placement.scan_id}"
    for address, kind, record_id, typed, theirs, other in (
        (f"/curate/objects/{item.id}", MuseumObject, item.id, "description", "Bea’s words", "place"),
        (picture, Scan, placement.scan_id, "largest_side", 500, "credit"),
    ):
        desk.goto(address)
        desk.locator(f"#{typed}").fill("2000")
        save(desk)
        change(catalogue, kind, {"id": record_id}, **{typed: theirs})
        desk.go_back()
        expect(desk.locator(f"#{typed}")).to_have_value(str(theirs))
        desk.locator(f"#{other}").fill("Ada’s")
        save(desk)
        saved = catalogue.get(kind, record_id)
        assert (getattr(saved, typed), getattr(saved, other)) == (theirs, "Ada’s")


def test_back_brings_unsaved_typing_with_it_but_not_over_a_colleagues(desk, catalogue, item):
    desk.goto(f"/curate/objects/{item.id}")
    for name, texts in (("maker", ["Wedge", "Wood"]), ("material", ["Clay", "Glaze", "Gilt"])):
        for row, text in enumerate(texts):
            desk.locator(f"[name={name}]").nth(row).fill(text)
    desk.locator("#description").fill("Ada’s words")
    desk.get_by_label("A reconstruction", exact=True).check()
    leave_and_come_back(
        desk, lambda: change(catalogue, MuseumObject, {"id": item.id}, description="Bea’s words")
    )

    expect(desk.locator(".notice.warning")).to_contain_text("Ada’s words")
    expect(desk.locator("#description")).to_have_value("Bea’s words")
    save(desk)
    saved = catalogue.get(MuseumObject, item.id)
    assert [maker.name for maker in saved.makers] == ["Wedge", "Wood"]
    assert (saved.materials, saved.description, saved.is_reconstruction) == (
        ("Clay", "Glaze", "Gilt"),
        "Bea’s words",
        True,
    )


def test_typing_in_the_box_with_both_versions_chooses_it(desk, catalogue, item):
    desk.goto(f"/curate/objects/{item.id}")
    desk.locator("#description").fill("It has a lid.")
    change(catalogue, MuseumObject, {"id": item.id}, description="It is red.")
    save(desk)
    assert find_axe_violations(desk) == []
    desk.get_by_label("Description, with both versions").fill("It is red, with a lid.")
    with desk.expect_navigation():
        desk.get_by_role("button", name="Save with these choices").click()
    assert catalogue.get(MuseumObject, item.id).description == "It is red, with a lid."
