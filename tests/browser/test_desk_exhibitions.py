from exhibit.catalogue.records import Entry, Screen
from tests.browser.page_checks import find_axe_violations, scrolls_sideways


def test_a_list_is_reordered_by_buttons_and_keys_and_survives_back(desk, catalogue):
    first, second, *rest, last = (entry.id for entry in catalogue.find(Entry))
    desk.on("dialog", lambda dialog: dialog.accept())
    desk.goto("/curate/exhibitions/1/contents")
    desk.get_by_role("button", name="Move down").first.click()
    desk.get_by_role("button", name="Move up").last.focus()
    for key in ("Home", "ArrowDown"):
        desk.keyboard.press(key)
    desk.get_by_text("Moved to place 2").wait_for()
    desk.get_by_role("link", name="Pages", exact=True).click()
    desk.go_back()
    desk.locator(f".ordered-rows li:nth-child(2) [name=order-{last}]").wait_for()
    desk.get_by_role("button", name="Save", exact=True).click()
    desk.locator(".notice.good").wait_for()
    assert [entry.id for entry in catalogue.find(Entry)] == [second, last, first, *rest]


def test_one_days_hours_are_copied_to_the_rest(desk, catalogue):
    desk.goto("/curate/screens/1")
    desk.get_by_label("Tuesday, wakes at").fill("10:00")
    desk.get_by_label("Tuesday, rests at").fill("17:00")
    desk.get_by_role("button", name="Copy the first").click()
    desk.get_by_role("button", name="Save", exact=True).click()
    desk.locator(".notice.good").wait_for()
    assert catalogue.get(Screen, 1).opening_hours == ("", *["10:00-17:00"] * 6)


def test_the_pages_are_accessible_and_fit_a_phone(desk):
    desk.set_viewport_size({"width": 360, "height": 740})
    for path in (
        "exhibitions",
        "exhibitions/1",
        "exhibitions/1/contents",
        "exhibitions/1/pages/1",
        "screens/1",
    ):
        desk.goto(f"/curate/{path}")
        assert (path, find_axe_violations(desk), scrolls_sideways(desk)) == (path, [], False)


def test_an_admins_menu_fits_on_one_line_of_a_laptop(desk):
    desk.goto("/curate")
    desk.locator(".who a").evaluate("(link) => (link.textContent = 'Margaret Okonkwo-Fitzwilliam')")
    desk.evaluate("document.fonts.ready")
    assert desk.locator(".masthead").bounding_box()["height"] < 70
