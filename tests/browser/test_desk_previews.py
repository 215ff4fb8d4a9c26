"""The previews of a change to many objects, and of a pattern of names."""

from playwright.sync_api import expect

from exhibit.catalogue.records import MuseumObject


def test_a_preview_survives_back_and_cannot_be_saved_once_the_form_differs(desk):
    desk.goto("/curate/objects/many?all=yes")
    desk.get_by_label("Set a field").check()
    desk.get_by_label("Field", exact=True).select_option("place")
    desk.get_by_label("Value", exact=True).fill("Yrok & Co")
    desk.get_by_role("button", name="Preview").click()
    save = desk.get_by_role("button", name="Save this change")
    expect(save).to_be_visible()
    desk.get_by_role("link", name="Choose others").click()
    expect(desk.get_by_role("heading", name="Objects", exact=True)).to_be_visible()
    desk.go_back()
    expect(desk.get_by_role("heading", name="Set Place to “Yrok & Co”")).to_be_visible()

    desk.get_by_label("Value", exact=True).fill("York")
    expect(save).to_be_hidden()
    desk.get_by_role("button", name="Preview").click()
    expect(desk.get_by_role("heading", name="Set Place to “York”")).to_be_visible()
    expect(save).to_be_visible()


def test_back_returns_to_a_pattern_that_was_previewed(desk, catalogue):
    [pack] = catalogue.find(MuseumObject, number="TEMP.1")
    desk.goto(f"/curate/objects/{pack.id}/cards/pattern")
    with desk.expect_navigation():
        desk.get_by_role("button", name="Update the preview").click()
    desk.goto("/curate")
    desk.go_back()
    expect(desk.get_by_role("heading", name="Name the pattern")).to_be_visible()
