"""A story, as visitors go through it by touch and by keys."""

import pytest
from playwright.sync_api import expect

from exhibit.catalogue.records import MuseumObject, Region, Scan, Step, Story
from tests.browser.keypad_user import KeypadUser
from tests.browser.page_checks import find_axe_violations
from tests.browser.visitor import PHONE, TALL, WIDE
from tests.story_builder import HOUSE, build_landscape_story, build_story, point_at
from tests.support import change

TALE = "/play?story=tale"
# The words that are wholly on the page on show.
VISIBLE_WORDS = """() => {
  const page = document.querySelector(".story-window").getBoundingClientRect();
  return [...document.querySelectorAll(".story-text em")].filter((word) => {
    const { left, right, bottom } = word.getBoundingClientRect();
    return left >= page.left && right <= page.right && bottom <= page.bottom + 2;
  }).map((word) => word.textContent);
}"""


@pytest.fixture
def picture(data, catalogue):
    return build_landscape_story(data, catalogue)


def touch_picture(visitor, x, y):
    box = visitor.page.locator(".view-plane").bounding_box()
    visitor.touch(box["x"] + x * box["width"], box["y"] + y * box["height"])


def swipe(visitor, by):
    x, y = visitor.centre(".story-paper")
    visitor.fingers(
        ("touchStart", [{"x": x, "y": y}]), ("touchMove", [{"x": x + by, "y": y}]), ("touchEnd", [])
    )


def go_to_step(visitor, number):
    while not visitor.page.get_by_role("img", name=f"Page {number} of").count():
        visitor.tap(".story-next")


def wait_until_still(page):
    page.wait_for_function("() => !document.getAnimations().some((each) => each.playState === 'running')")


def test_a_child_goes_through_every_kind_of_step_and_on_to_a_game(new_visitor, data, catalogue):
    [pack] = catalogue.find(MuseumObject, number="MISC.331-1981")
    build_landscape_story(data, catalogue, object_ids=(pack.id,))
    visitor = new_visitor().open(TALE)
    page, words = visitor.page, visitor.page.locator(".story-text")
    expect(words).to_contain_text("A red house. <b>Bold</b>")
    assert page.locator(".story").inner_text().lower().count("stand-in") == 1
    expect(page.locator(".story-credit")).to_contain_text("Lent by Ann")

    visitor.double_tap(".story-next")
    expect(page.locator(".view")).to_have_count(2)
    swipe(visitor, -300)
    wait_until_still(page)
    expect(page.locator("figcaption")).to_have_text("When you spot it, touch it!")
    assert page.locator(".story-tools .key:visible").all_inner_texts() == ["Hint", "Search with buttons"]
    touch_picture(visitor, 0.75, 0.9)
    expect(words).to_contain_text("Look higher up.")
    for _ in range(2):
        touch_picture(visitor, 0.1, 0.2)
    expect(words).to_contain_text("It is in the sky.Good try! Look further right.")
    expect(page.locator(".find-glow")).to_be_visible()
    assert find_axe_violations(page) == []
    touch_picture(visitor, 0.75, 0.2)
    expect(words).to_contain_text("Well spotted!The sun is square.")

    visitor.press("Next")
    expect(page.locator("figcaption")).to_contain_text("A simulation")
    layers = page.locator(".press-layer:visible")
    for printed, colour in enumerate(("yellow", "red", "black")):
        expect(layers).to_have_count(printed)
        visitor.press(f"Print in {colour}")
    expect(layers).to_have_count(3)
    wait_until_still(page)
    visitor.drag(".press-card", 30)
    expect(words).to_contain_text("The red ink is out of register")
    tops = [round(layer.bounding_box()["y"]) for layer in layers.all()]
    assert tops == [tops[0], tops[0] + 30, tops[0]]
    assert find_axe_violations(page) == []
    visitor.press("Start again")
    expect(layers).to_have_count(0)

    visitor.press("Next")
    expect(words).to_contain_text("Our own eyes.")
    expect(page.locator(".story-next")).to_be_hidden()
    swipe(visitor, 300)
    expect(words).to_contain_text("One colour at a time.")
    visitor.press("Next")
    visitor.press("Play Old Maid")
    visitor.key("Just me").wait_for()


def test_the_view_glides_to_a_detail_and_is_sharp_there(new_visitor, data, catalogue):
    build_landscape_story(data, catalogue, size=(1600, 2400))
    visitor = new_visitor(speed=0.01, device_scale_factor=1).open(TALE)
    page = visitor.page
    moved = "(plane) => plane.getAnimations().map((each) => Object.keys(each.effect.getKeyframes()[0]))"
    [properties] = page.locator(".view-plane").evaluate(moved)
    assert set(properties) - {"offset", "computedOffset", "easing", "composite"} == {"transform"}
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")

    view, plane, frame = (
        page.locator(name).bounding_box() for name in (".view", ".view-plane", ".view-frame")
    )
    assert frame["x"] == pytest.approx(plane["x"] + HOUSE.x * plane["width"], abs=2)
    assert view["y"] < frame["y"] < frame["y"] + frame["height"] < view["y"] + view["height"]
    assert frame["height"] > 0.85 * view["height"]
    expect(page.locator(".view-locator")).to_have_css("opacity", "1")
    sharpness = (
        "async (image) => (await image.decode(), image.naturalWidth / image.getBoundingClientRect().width)"
    )
    crop = page.locator('.view-sharp img[src$=".jpg"]:last-child')
    assert crop.evaluate(sharpness) == pytest.approx(1600 / plane["width"], rel=0.02)

    visitor.prefer("Less motion")
    visitor.press("Next")
    assert page.locator(".view-plane").first.evaluate(moved) == []


def test_a_detail_at_the_edge_fills_the_window_and_is_not_covered(new_visitor, picture, catalogue):
    corner = point_at(catalogue, picture, Region(0, 0.7, 0.15, 0.3))
    change(catalogue, Step, {"title": "Search"}, details=(corner,))
    visitor = new_visitor(reduced_motion="reduce").open(TALE)
    go_to_step(visitor, 3)
    visitor.press("Hint")
    visitor.press("Show me")
    visitor.page.locator(".view.cropped").wait_for()
    view, plane, frame, locator = (
        visitor.page.locator(name).bounding_box()
        for name in (".view", ".view-plane", ".view-frame", ".view-locator")
    )
    assert plane["x"] == pytest.approx(view["x"], abs=1)
    assert plane["y"] + plane["height"] == pytest.approx(view["y"] + view["height"], abs=1)
    assert locator["x"] > frame["x"] + frame["width"]


def test_someone_who_cannot_see_finds_the_detail_and_prints_by_keys(new_visitor, picture):
    visitor = new_visitor()
    visitor.page.add_init_script("localStorage['preferences'] = JSON.stringify({ readAloud: true })")
    user = KeypadUser(visitor, TALE)
    user.listen("A sun over a house")
    user.choose("Next", until="Both")
    user.press("Enter", until="^Hint")
    assert "Can you find the sun?" in user.heard
    user.press("Enter", until="It is in the sky")
    user.choose("Search with buttons", until="at the top left")
    user.choose("Is it here", until="Look further right")
    user.choose("Move the ring", until="at the top, in the middle")
    user.press("Enter", until="at the top right")
    user.choose("Is it here", until="The sun is square")
    user.choose("Next", until="simulation")
    for colour in ("yellow", "red", "black"):
        user.press("Enter", until=f"Printed in {colour}")
    user.choose("Nudge left", until="out of register")
    user.choose("Nudge right", until="in register!")
    user.press("Escape", until="Can you find the sun")


def test_a_visitor_keeps_their_place_through_edits_and_a_change_of_language(new_visitor, picture, catalogue):
    visitor = new_visitor().open(TALE)
    page, words = visitor.page, visitor.page.locator(".story-text")
    go_to_step(visitor, 3)
    visitor.press("Hint")
    visitor.tap(".languages-key")
    visitor.press("Français")
    visitor.key("Montre-moi").wait_for()
    change(catalogue, Step, {"title": "Both"}, deleted=True)
    change(catalogue, Step, {"title": "Search"}, hint="Look up.")
    expect(words).to_contain_text("Can you find the sun?Look up.", timeout=20_000)
    expect(page.locator(".story-progress i")).to_have_count(4)

    change(catalogue, Scan, {"id": picture.scan.id}, withheld=True)
    page.locator(".story.words-only").wait_for()
    expect(page.locator(".story img")).to_have_count(0)
    expect(words).to_contain_text("Search")
    change(catalogue, Story, {"slug": "tale"}, status="draft")
    page.locator(".home").wait_for()
    visitor.errors.clear()


@pytest.mark.parametrize("shape", [WIDE, TALL, PHONE], ids=["wide", "tall", "phone"])
def test_every_step_can_be_used_with_large_text_and_low_reach(new_visitor, picture, shape):
    visitor = new_visitor(shape, reduced_motion="reduce").open(TALE)
    visitor.prefer("Large text", "Low reach")
    for number in range(1, 6):
        go_to_step(visitor, number)
        assert visitor.layout_faults() == []
        if number == 4:
            for colour in ("yellow", "red", "black"):
                visitor.press(f"Print in {colour}")
            visitor.key("Start again").wait_for()
            assert visitor.layout_faults() == []


def test_words_that_do_not_fit_are_paged(new_visitor, catalogue):
    written = [f"w{number}" for number in range(250)]
    text = " ".join(f"*{word}*" for word in written)
    build_story(catalogue, [{"title": "Long " * 39, "text": text}], title="Longer " * 28)
    visitor = new_visitor(PHONE).open(TALE)
    read = visitor.page.evaluate(VISIBLE_WORDS)
    while visitor.key("Read on").count():
        visitor.press("Read on")
        read += visitor.page.evaluate(VISIBLE_WORDS)
    assert read == written


def test_a_curator_tries_a_draft_and_its_inks(desk, picture, catalogue):
    change(catalogue, Story, {"slug": "tale"}, status="draft")
    change(catalogue, MuseumObject, {"number": f"PICTURE.{picture.scan.id}"}, status="draft")
    desk.goto("/curate/trial?story=tale")
    for _ in range(3):
        desk.get_by_role("button", name="Next").dispatch_event("click")
    desk.get_by_role("button", name="Print in yellow").dispatch_event("click")
    desk.wait_for_function("() => document.querySelector('.press-layer:not([hidden]) img')?.naturalWidth")
    desk.get_by_role("link", name="Back to the desk").click()
    expect(desk.get_by_role("heading", level=1)).to_contain_text("A tale")
