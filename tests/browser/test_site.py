"""The public site in a real browser."""

import pytest
from playwright.sync_api import expect

from exhibit.catalogue.records import MuseumObject, Placement, Scan
from tests.browser.page_checks import find_axe_violations, scrolls_sideways
from tests.support import change

PHONE = {"width": 360, "height": 740}


def test_a_reader_on_a_phone_goes_from_a_misspelling_to_two_cards_side_by_side(new_page, catalogue):
    with catalogue.edit("Ann") as edit:
        edit.save(
            MuseumObject(number="L" * 200, status="public", title="Fishmonger" + "x" * 290, place="y" * 300)
        )
    page, errors = new_page(PHONE), []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))

    def check():
        page.wait_for_load_state()
        assert (find_axe_violations(page), scrolls_sideways(page)) == ([], False), page.url

    page.goto("/objects?q=fishmnoger")
    check()
    page.get_by_role("link", name="fishmonger").click()
    page.get_by_text("Filters").click()
    check()
    page.get_by_role("link", name="Miss Fin").click()
    expect(page.locator(".zoom-scan[data-state=sharp]")).to_have_count(1, timeout=30_000)
    check()
    front = page.locator(".zoom-frame").get_attribute("aria-label")
    page.get_by_role("link", name="Back", exact=True).click()
    expect(page.locator(".zoom-frame")).not_to_have_attribute("aria-label", front)
    page.get_by_role("link", name="Compare with another").click()
    page.get_by_label("On the right").select_option(label="Mr. Bun")
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("option:checked")).to_have_text(["Tochter Fin", "Vater Bun"])
    page.go_back()
    page.reload()
    expect(page.locator(".zoom-scan[data-state=sharp]")).to_have_count(2, timeout=30_000)
    assert page.locator("option:checked").all_inner_texts() == ["Miss Fin", "Mr. Bun"]
    check()
    page.goto("/objects/" + "l" * 80)
    check()
    assert errors == []


def test_on_a_phone_filters_stay_open_and_only_a_zoomed_picture_holds_a_finger(new_page):
    page = new_page(PHONE, has_touch=True)
    page.goto("/cards?q=bun")
    page.get_by_text("Filters", exact=True).tap()
    page.get_by_role("link", name="Happy Families").tap()
    expect(page.get_by_role("navigation", name="Filters")).to_be_visible()
    assert (find_axe_violations(page), scrolls_sideways(page)) == ([], False)
    page.get_by_role("link", name="Mr. Bun").tap()
    expect(page.locator(".zoom-scan[data-state=sharp]")).to_have_count(1, timeout=30_000)
    devtools = page.context.new_cdp_session(page)

    def swipe_up():
        page.evaluate("scrollTo(0, 0)")
        top = page.locator(".zoom-frame").bounding_box()["y"]
        for step in range(6):
            kind, points = "touchMove" if step else "touchStart", [{"x": 180, "y": top + 250 - 30 * step}]
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_timeout(150)  # the finger rests, so that nothing is flung
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return page.evaluate("scrollY")

    assert swipe_up() > 50
    page.get_by_role("button", name="Zoom in").tap()
    expect(page.get_by_role("button", name="Zoom out")).to_have_attribute("aria-disabled", "false")
    assert swipe_up() == 0


def test_on_a_phone_a_story_keeps_its_answer_until_asked(new_page):
    page = new_page(PHONE)
    page.goto("/de/stories/sports-and-parrots")
    step = page.locator(".find-step").first
    expect(step.locator(".outline")).to_be_hidden()
    step.locator(".answer summary").press("Enter")
    expect(step.locator(".outline")).to_be_visible()
    assert (find_axe_violations(page), scrolls_sideways(page)) == ([], False)


def test_without_script_or_pictures_the_pages_work_and_keep_their_shape(browser, site, catalogue):
    change(catalogue, Placement, {"view": "back", "object_id": 1}, scan_id=catalogue.find(Scan)[-1].id)
    slug = catalogue.get(MuseumObject, 1).slug
    with browser.new_context(
        base_url=site, viewport={"width": 1280, "height": 800}, java_script_enabled=False
    ) as context:
        page = context.new_page()
        page.route("**/pictures/**", lambda route: route.abort())
        page.goto("/objects")
        page.get_by_role("link", name="Games you can play").click()
        page.get_by_label("Search objects and cards").fill("netball")
        page.keyboard.press("Enter")
        expect(page).to_have_url("/objects?q=netball&playable=yes")
        page.goto(f"/objects/{slug}")
        page.get_by_label("Backs").check()
        expect(page.locator(".set .front").first).to_be_hidden()
        page.locator(".set .back").first.click()
        page.get_by_role("link", name="Compare with another").click()
        page.get_by_label("On the right").select_option(index=5)
        page.get_by_role("button", name="Compare").click()
        expect(page.get_by_label("On the right").locator("option").nth(5)).to_have_attribute("selected", "")
        expect(page.locator(".viewer img")).to_have_count(2)

    with browser.new_context(base_url=site, viewport={"width": 1280, "height": 800}) as context:
        page, waiting = context.new_page(), []
        page.route("**/pictures/**", lambda route: waiting.append(route))
        tops = "[...document.querySelectorAll('h1, h2, h3, footer')].map((each) => each.offsetTop)"
        page.goto(f"/objects/{slug}", wait_until="domcontentloaded")
        page.wait_for_function(
            "() => [...document.querySelectorAll('[rel=stylesheet]')].every((link) => link.sheet)"
            " && document.fonts.check('1em Slab')"
        )
        page.evaluate("document.fonts.ready")
        before = page.evaluate(tops)
        for route in waiting[:6]:
            route.continue_()
        page.wait_for_function("() => [...document.images].filter((each) => each.naturalWidth).length > 6")
        assert page.evaluate(tops) == pytest.approx(before, abs=2)  # a sized picture's shape is rounded
        assert find_axe_violations(page) == []
        for route in waiting[6:]:
            route.abort()
