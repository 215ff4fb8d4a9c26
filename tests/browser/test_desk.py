from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from exhibit.web.curate.objects.field_hints import describe_label_overflow
from tests.browser.page_checks import find_axe_violations, scrolls_sideways
from tests.curator_client import PASSWORD
from tests.sample_scans import add_scans
from tests.support import change

SENTENCE = "Children in the nursery played with these cards on wet afternoons, and often lost one. "


def test_a_curator_signs_in(desk):
    desk.context.clear_cookies()
    desk.goto("/curate")
    desk.get_by_label("Name").fill("Head Curator")
    desk.get_by_label("Password").fill(PASSWORD)
    desk.get_by_role("button", name="Sign in").click()
    expect(desk.get_by_role("button", name="Sign out")).to_be_visible()


def check_page(desk, url):
    assert desk.goto(url).status == 200, url
    # All of it is in view, or the save bar would count as covering whatever is scrolled under it.
    desk.set_viewport_size({"width": 1366, "height": desk.evaluate("document.documentElement.scrollHeight")})
    assert find_axe_violations(desk) == [], url
    desk.set_viewport_size({"width": 360, "height": 740})
    assert not scrolls_sideways(desk), url
    desk.set_viewport_size({"width": 1366, "height": 900})


def test_every_page_that_the_desk_links_to_is_accessible_and_fits_a_phone(desk, app, catalogue):
    change(catalogue, MuseumObject, {"number": "MISC.331-1981"}, title="W" * 300, number="9" * 200)
    routes = app.url_map.bind("localhost")
    waiting, seen = ["/curate"], {"curate.dashboard.page"}
    seen.add(routes.match("/curate/objects/1/history")[0])  # the next test has it
    while waiting:
        address = waiting.pop(0)
        if "html" not in desk.request.head(address).headers["content-type"]:
            continue
        check_page(desk, address)
        for link in desk.eval_on_selector_all(
            "a[href^='/curate']", "links => links.map((each) => each.href)"
        ):
            endpoint, _ = routes.match(urlsplit(link).path)
            if endpoint not in seen:
                seen.add(endpoint)
                waiting.append(link)
    assert {"curate.objects.edit", "curate.history.of_settings", "curate.sign_in.own_password"} < seen


def test_a_packs_history_is_accessible_and_fits_a_phone(desk, data, catalogue):
    with catalogue.edit("Ann") as edit:
        pack = edit.save(MuseumObject(number="9" * 200, title="A pack", description=SENTENCE))
        edit.save(Part(object_id=pack.id, title="Wren", traits={"pair": "Birds"}))
        edit.save(GameRecord(object_id=pack.id, title="A game", rule_set="old-maid", match_traits=("pair",)))
    add_scans(data, catalogue, pack, "Wren.png")
    change(catalogue, MuseumObject, {"id": pack.id}, title="W" * 300, description=f"{SENTENCE}Or two.")
    check_page(desk, f"/curate/objects/{pack.id}/history")


@pytest.mark.slow
def test_the_long_history_of_a_shipped_pack_is_accessible_and_fits_a_phone(desk):
    """It has over 20,000 elements, which take axe as long as all the desk's other pages."""
    check_page(desk, "/curate/objects/3/history")


def test_a_record_is_written_from_the_keyboard_with_help_on_the_way(desk, catalogue):
    desk.goto("/curate/objects/new")
    desk.get_by_label("Title", exact=True).fill("Snap")
    for typed in ("TEMP.1", "", "", "", "tow"):
        desk.keyboard.press("Tab")
        desk.keyboard.type(typed)
    expect(desk.locator("datalist option")).to_have_text(["Tower Press"])
    expect(desk.get_by_label("Role")).to_have_count(2)
    desk.get_by_label("Date", exact=True).fill("1950-55")
    expect(desk.get_by_text("Understood as 1950 to 1955.")).to_be_visible()

    desk.keyboard.press("Enter")
    expect(desk.locator(".problems")).to_be_focused()
    assert find_axe_violations(desk) == []
    desk.keyboard.press("Tab")
    desk.keyboard.press("Enter")
    expect(desk.get_by_label("Number", exact=True)).to_be_focused()
    desk.keyboard.press("Control+a")
    desk.keyboard.type("B.1\n")
    expect(desk.get_by_text("“Snap” is saved.")).to_be_visible()
    [saved] = catalogue.find(MuseumObject, number="B.1")
    assert (saved.makers[0].name, saved.latest_year) == ("tow", 1955)

    desk.get_by_label("Place", exact=True).fill("Hull")
    change(catalogue, MuseumObject, {"id": saved.id}, place="York")
    desk.keyboard.press("Enter")
    expect(desk.get_by_role("heading", name="Someone else changed this too")).to_be_visible()
    assert find_axe_violations(desk) == []
    desk.get_by_role("radio", name="Yours").check()
    desk.context.clear_cookies()
    desk.get_by_role("button", name="Save with these choices").click()
    expect(desk.get_by_text("What you typed is safe")).to_be_visible()
    assert find_axe_violations(desk) == []


def test_the_forms_warning_about_a_long_label_agrees_with_the_kiosk(desk):
    desk.goto("/curate/objects/1")
    longest = max(count for count in range(1, 20) if not describe_label_overflow(SENTENCE * count))
    for count, fits in ((longest, "true"), (longest + 2, "false")):
        desk.get_by_label("Gallery label", exact=True).fill(SENTENCE * count)
        desk.get_by_role("button", name="Preview on the kiosk").click()
        expect(desk.frame_locator("iframe").locator("html")).to_have_attribute("data-label-fits", fits)
        desk.get_by_role("button", name="Close").click()
    expect(desk.get_by_text("will not fit on one page of the kiosk")).to_be_visible()
