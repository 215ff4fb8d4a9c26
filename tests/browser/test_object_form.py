"""Choosing a related object, and saving while the server cannot be reached."""

from playwright.sync_api import expect

from exhibit.catalogue.records import MuseumObject
from tests.browser.page_checks import find_axe_violations


def test_a_related_object_is_found_by_search_and_the_form_outlasts_the_network(desk, catalogue):
    desk.goto("/curate/objects/new")
    desk.get_by_label("Title", exact=True).fill("Price list")
    desk.get_by_label("Title is supplied").check()
    desk.get_by_role("heading", name="Related objects").click()
    desk.get_by_label("Relation", exact=True).select_option("advertises")
    desk.get_by_label("Search, or type a number").first.fill("faulkner")
    expect(desk.get_by_role("button", name="Happy Families · TEMP.1")).to_be_visible()
    desk.keyboard.press("ArrowDown")
    desk.keyboard.press("Enter")

    desk.context.set_offline(True)
    try:
        desk.get_by_role("button", name="Save", exact=True).click()
        expect(desk.get_by_role("alert")).to_contain_text("Nothing was sent")
    finally:
        desk.context.set_offline(False)
    assert find_axe_violations(desk) == []
    desk.get_by_role("button", name="Save", exact=True).click()
    expect(desk.get_by_text("“Price list” is saved.")).to_be_visible()
    [saved] = catalogue.find(MuseumObject, title="Price list")
    [pack] = catalogue.find(MuseumObject, number="TEMP.1")
    assert (saved.supplied, saved.related_objects[0].object_id) == (("title",), pack.id)
