"""What curators do at the desk, as it shows on the game screens."""

from msgspec.structs import replace

from exhibit.catalogue.records import Exhibition, GameRecord, MuseumObject, Scan, Story
from exhibit.catalogue.visibility import build_shown_object
from exhibit.web.curate.kiosk_preview import render_object_preview
from tests.browser.page_checks import find_axe_violations
from tests.support import change, scan_id


def test_the_menus_follow_an_edit_and_a_finger_that_is_down_meanwhile_still_counts(visitor, catalogue):
    page = visitor.page
    visitor.fingers(("touchStart", [{"x": 960, "y": 500}]))
    change(catalogue, Exhibition, {}, touch_to_start="Have a go")
    page.get_by_text("Have a go").wait_for()
    visitor.fingers(("touchEnd", []))
    panel = page.get_by_role("region", name="Old Maid", exact=True)
    panel.wait_for()
    change(catalogue, GameRecord, {"slug": "old-maid"}, status="draft")
    panel.wait_for(state="detached")
    assert page.locator(".home .panel").count() > 0


def test_an_edit_does_not_move_the_place_of_someone_using_keys(visitor, catalogue):
    page = visitor.page
    visitor.tap(".attract-key")
    page.locator(".home").wait_for()
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    place = page.evaluate_handle("document.activeElement")
    page.evaluate("addEventListener('replyChanged', () => (window.told = true))")
    change(catalogue, GameRecord, {"slug": "old-maid"}, title="Old Bachelor")
    page.wait_for_function("() => window.told")
    with page.expect_response("**/edition"):
        pass
    assert place.evaluate("(key) => key.matches('.home button:focus')")


def test_an_edit_counts_while_a_screen_waits_for_its_pictures(new_visitor, kiosk, catalogue):
    page, held = new_visitor().page, []
    page.route("**/pictures/**", lambda route: held.append(route))
    with page.expect_request("**/pictures/**"):
        page.goto(kiosk, wait_until="commit")
    with page.expect_response("**/games"):
        change(catalogue, Exhibition, {}, touch_to_start="Have a go")
    with page.expect_response("**/edition"):
        pass
    page.unroute_all()  # which lets them through
    page.get_by_text("Have a go").wait_for()


def test_the_attract_loop_starts_without_a_story_that_is_withdrawn_as_it_loads(new_visitor, kiosk, catalogue):
    def withdraw(route):
        change(catalogue, Story, {"slug": route.request.url.rpartition("/")[2]}, status="draft")
        route.continue_()

    visitor = new_visitor()
    visitor.page.route("**/stories/*", withdraw, times=1)
    visitor.open(kiosk)
    assert visitor.page.locator(".attract").count() == 1
    assert {"404" in error for error in visitor.errors} == {True}
    visitor.errors.clear()


def test_a_withheld_picture_leaves_the_table_while_the_visitor_is_thinking(deal, catalogue):
    visitor = deal("old-maid")
    page = visitor.page
    visitor.wait_for_turn()
    for chosen in (".hand > .card", ".offered .card"):
        address = page.locator(f"{chosen} img").first.get_attribute("src").rpartition("/")[0]
        change(catalogue, Scan, {"id": scan_id(address)}, withheld=True)
        page.wait_for_function("(gone) => !document.querySelector(`img[src^='${gone}']`)", arg=address)
    assert page.locator(".hand > .card:not(.pictured) .card-name").first.inner_text()
    visitor.choose()
    visitor.wait_for_turn()
    change(catalogue, GameRecord, {"slug": "old-maid"}, status="draft")
    page.get_by_text("This game has ended.").wait_for()
    visitor.errors.clear()


def test_a_curator_tries_a_draft_and_previews_a_label(desk, app, catalogue):
    change(catalogue, GameRecord, {"slug": "old-maid"}, status="draft")
    desk.goto("/curate/trial?game=old-maid")
    desk.get_by_role("button", name="Just me").click()
    desk.locator(".hand > .card.pictured").first.wait_for()
    desk.get_by_role("link", name="Back to the desk").click()
    desk.get_by_role("link", name="People").wait_for()

    [item] = catalogue.find(MuseumObject, number="TEMP.1")
    for label, fits in (("A short label.", "true"), ("Word upon word. " * 90, "false")):
        with app.test_request_context("/curate/trial"):
            html = render_object_preview(build_shown_object(catalogue, replace(item, label=label), "kiosk"))
        desk.route(
            "**/preview", lambda route, _, html=html: route.fulfill(body=html, content_type="text/html")
        )
        desk.goto("/curate/preview")
        desk.locator(f"html[data-label-fits={fits}]").wait_for(state="attached")
        assert desk.get_by_text("will not fit").is_visible() == (fits == "false")
    desk.wait_for_function("() => !document.getAnimations().length")
    assert find_axe_violations(desk) == []
