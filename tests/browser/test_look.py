import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from exhibit.catalogue.records import Exhibition
from tests.browser.page_checks import find_axe_violations
from tests.support import change

# As an undo might leave them: a pale main colour, a middling accent and a dark background.
ODD_COLOURS = {"main_colour": "#FFCC00", "accent_colour": "#7A7A90", "background_colour": "#406080"}
_FONTS_IN_USE = "[...document.fonts].filter((each) => each.status !== 'unloaded').map((each) => each.family)"


def dress(catalogue, **look):
    change(catalogue, Exhibition, {"id": 1}, **look)


@pytest.mark.parametrize(
    "look", [{"theme": "gallery"}, {"typeface": "rounded", **ODD_COLOURS}], ids=["gallery", "odd"]
)
def test_every_look_passes_axe_and_fits(look, catalogue, new_visitor, kiosk, site):
    dress(catalogue, **look)
    visitor = new_visitor().open(kiosk)
    page, faults = visitor.page, []

    def check(showing):
        page.locator(showing).first.wait_for()
        faults.extend((showing, fault) for fault in (*find_axe_violations(page), *visitor.layout_faults()))

    visitor.tap(".attract-key")
    check(".panel")
    visitor.tap(".strip-key")
    check(".story-paper")
    visitor.press("Home")
    visitor.start("Happy Families")
    visitor.wait_for_turn()
    check(".family")
    page.goto(site)
    assert [*faults, *find_axe_violations(page)] == []


def test_high_contrast_has_one_ground_whatever_the_look(catalogue, new_visitor, site):
    dress(catalogue, theme="gallery", **ODD_COLOURS)
    visitor = new_visitor(contrast="more").open(f"{site}/play")
    page = visitor.page

    def check(showing):
        page.locator(showing).first.wait_for()
        greys = Image.open(io.BytesIO(page.screenshot())).convert("L").histogram()
        assert greys[0] > sum(greys) / 2, f"{showing} is not mostly black"
        assert find_axe_violations(page) == []

    check(".panel")
    visitor.tap(".strip-key")
    check(".story-paper")
    visitor.press("Home")
    visitor.start("Happy Families")
    visitor.wait_for_turn()
    visitor.tap(".family")
    check(".badge")
    visitor.press("Help")
    check(".help")


def test_a_title_is_fitted_in_a_font_file_that_arrives_after_it(catalogue, new_visitor, kiosk):
    dress(catalogue, title="Старинные карточные игры, Ωμέγα")
    page = new_visitor().open(kiosk).page
    expect(page.locator(".attract-title")).to_contain_text("карточные")
    page.wait_for_function(
        """() => {
            const title = document.querySelector(".attract-title .fit > span");
            const ruler = document.createElement("canvas").getContext("2d");
            ruler.font = `800 100px ${getComputedStyle(title).fontFamily}`;
            const width = ruler.measureText(title.textContent).width;
            const ratio = title.style.getPropertyValue("--ems") * 100 / width;
            return document.fonts.check(ruler.font, title.textContent) && Math.abs(ratio - 1.02) < 0.001;
        }"""
    )


def test_a_running_kiosk_takes_up_a_new_look_but_not_during_a_game(visitor, catalogue):
    page, root = visitor.page, visitor.page.locator("html")
    dress(catalogue, theme="gallery", title="An exhibition whose title must be measured to fit")
    expect(root).to_have_attribute("data-theme", "gallery", timeout=20_000)
    expect(page.locator(".attract-title")).to_contain_text("measured")
    expect(page.locator(".bunting")).to_be_hidden()
    assert visitor.layout_faults() == []
    assert set(page.evaluate(_FONTS_IN_USE)) == {"Plain", "Slab", "Book"}

    visitor.start("Old Maid")
    visitor.wait_for_turn()
    with page.expect_response("**/games"):
        dress(catalogue, theme="fairground", **ODD_COLOURS)
    visitor.make_move()
    expect(root).to_have_attribute("data-theme", "gallery")
    visitor.press("Home")
    visitor.press("End the game")
    expect(root).to_have_attribute("data-theme", "fairground", timeout=20_000)

    visitor.prefer("High contrast")
    expect(page.locator(".home h1")).to_have_css("color", "rgb(255, 230, 0)")
    expect(page.locator(".play-key").first).to_have_css("background-color", "rgb(255, 230, 0)")


def test_a_curator_previews_a_look_and_takes_the_nearest_colour_in_one_click(desk, catalogue):
    desk.goto("/curate/exhibitions/1/look")
    steps_back = desk.evaluate("history.length")
    desk.get_by_label("Gallery").check()
    main = desk.get_by_label("Main colour", exact=True)
    main.fill("ff8800")
    desk.get_by_role("button", name="Use #A55800").click()
    heading = desk.frame_locator("[title='On the kiosk']").locator(".home h1")
    expect(heading).to_have_css("color", "rgb(165, 88, 0)", timeout=20_000)
    expect(desk.frame_locator("[title='On the website']").locator("html")).to_have_attribute(
        "data-theme", "gallery"
    )
    expect(main).to_be_focused()
    assert (desk.evaluate("history.length"), catalogue.get(Exhibition, 1).theme) == (steps_back, "fairground")
    desk.get_by_role("button", name="Save the look").click()
    desk.get_by_text("The look is saved").wait_for()
    assert catalogue.get(Exhibition, 1).main_colour == "#A55800"
