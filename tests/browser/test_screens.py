"""Every screen fits every size of display, with the worst that it may have to show."""

import pytest
from playwright.sync_api import expect

from exhibit.catalogue.records import GameRecord, MuseumObject, Scan
from tests.browser.page_checks import find_axe_violations
from tests.browser.visitor import FOUR_K, PHONE, TALL, WIDE
from tests.browser.worst_hand import FULL_GAME, find_widest_deal, gather, sit_at
from tests.support import change, scan_id

DISPLAYS = {"wide": WIDE, "tall": TALL, "4k": FOUR_K, "phone": PHONE}


def find_faults_on(visitor, displays):
    """Resize the screen to each display in turn, and list its layout faults."""
    faults = []
    for display in displays:
        visitor.page.set_viewport_size(DISPLAYS[display])
        faults += [f"{display}: {fault}" for fault in visitor.layout_faults()]
    return faults


@pytest.mark.parametrize(
    ("cards", "displays"), [(24, ("phone", "tall", "wide", "4k")), (36, ("4k", "wide", "tall", "phone"))]
)
def test_the_worst_hand_fits(new_visitor, kiosk, tables, decks, seeds, cards, displays):
    seeds.append(find_widest_deal(decks))
    token = tables.open(decks["happy-families"], FULL_GAME, stranger=None)
    game = gather(tables, token, cards)
    assert cards == 36 or len(game.legal_moves()) >= 30

    visitor = new_visitor(DISPLAYS[displays[-1]])
    sit_at(visitor, kiosk, token)
    assert visitor.page.locator(".family").count() == 12
    assert visitor.page.locator(".family .card").count() == cards
    assert find_faults_on(visitor, displays) == []
    for choice in (".family",) if cards == 36 else (".family:has(i:not(.lit) ~ i:not(.lit))", ".member"):
        visitor.tap(choice)
        assert find_faults_on(visitor, displays) == []
    assert visitor.prompt.startswith("Who has")


def test_every_kiosk_screen_fits(visitor):
    displays = ("tall", "4k", "wide")
    faults = find_faults_on(visitor, displays)

    def check(*presses, showing):
        for name in presses:
            visitor.press(name)
        visitor.page.locator(showing).first.wait_for()
        faults.extend(f"{showing}, {fault}" for fault in find_faults_on(visitor, displays))

    check("Touch to start", showing=".home")
    check("More ways to play", showing=".more")
    visitor.press("Home")
    visitor.choose_game("Happy Families", "Look at the cards")
    check(showing=".pack")
    check("Enlarge", showing=".enlarged")
    check("Close", "The box", showing=".is-box")
    visitor.press("Home")
    visitor.read_label("Old Maid")
    check("How to play", showing=".label")
    visitor.press("Home")
    visitor.choose_game("Happy Families")
    for _ in range(4):
        visitor.tap('[data-choice="group-more"]')
    check(showing=".companies")
    visitor.press("Change players")
    for choice in ("players-more", "players-more", "players-more", "sitter-1"):
        visitor.tap(f'[data-choice="{choice}"]')
    check(showing=".hands-option")
    check("Full game", "Play", showing=".curtain")
    check("Help", showing=".help")
    check("Got it!", "Home", showing=".message")
    assert faults == []


def test_the_layout_check_notices_a_fault(visitor):
    visitor.tap(".attract-key")
    visitor.key("The story").evaluate("(key) => Object.assign(key.style, { minHeight: 0, height: '70px' })")
    assert visitor.layout_faults() == ["“The story” is too small to tap"]


def test_a_card_can_be_turned_over_and_enlarged_and_the_box_found(new_visitor, kiosk, catalogue):
    visitor = new_visitor(device_scale_factor=1).open(kiosk)
    page = visitor.page
    visitor.choose_game("Old Maid", "Look at the cards")
    visitor.press("Boxing")
    assert page.locator("h1").inner_text() == "Boxing"
    assert "stand-in" in page.locator(".pack-origin").inner_text()
    visitor.press("Turn over")
    assert "two" in page.locator(".turned .card + .card").get_attribute("aria-label").lower()
    visitor.press("Turn over")
    visitor.press("Enlarge")
    page.locator(".zoom-scan[data-state=sharp]").wait_for()
    visitor.press("Zoom in")
    page.locator(".zoom-bar [aria-disabled=false]:has-text('Zoom out')").wait_for()
    visitor.press("Side by side")
    assert page.locator(".zoom-scan figcaption").all_inner_texts() == [
        "Boxing",
        "Ice skating",
    ]  # not its twin
    visitor.press("Next")
    assert page.locator(".zoom-scan figcaption").all_inner_texts() == ["Boxing", "Ice skating"]
    page.locator(".zoom-scan[data-state=sharp] >> nth=1").wait_for()
    assert find_axe_violations(page) == []

    address = page.locator(".easel img").first.get_attribute("src").rpartition("/")[0]
    change(catalogue, Scan, {"id": scan_id(address)}, withheld=True)
    page.locator(".zoom-scan >> nth=1").wait_for(state="detached")
    visitor.press("Close")
    assert page.locator("canvas").count() == 0
    visitor.press("The box")
    expect(page.locator(".pack-notes")).to_contain_text("list of other card games")


def test_the_story_marks_old_rules_from_ours_and_pages_through_long_text(new_visitor, kiosk, catalogue):
    change(catalogue, MuseumObject, {"number": "TEMP.1"}, label="Word upon word. " * 400 + "\n\nThe end.")
    visitor = new_visitor().open(kiosk)
    page = visitor.page
    visitor.read_label("Happy Families")
    last = page.get_by_text("The end.")
    last.wait_for()
    window = page.locator(".label-window").bounding_box()

    def is_in_view():
        return abs(last.bounding_box()["x"] - window["x"]) < 2

    turns = 0
    while not is_in_view():
        visitor.press("Next")
        turns += 1
        assert turns < 20
    assert turns > 3
    room = page.evaluate("""() => {
      const height = () => document.querySelector(".label-window").clientHeight;
      const [before, dots] = [height(), document.querySelector(".pager .dots")];
      dots.append(...Array.from({ length: 99 }, () => document.createElement("i")));
      return height() - before;
    }""")
    assert room == 0, "the dots take room from the text, whose pages they count"
    for chapter, words in (
        ("Who made it", "GOLDEN LANE"),
        ("Printing", "in full colours"),
        ("How to play", "Not at home"),
        ("How to play", "we decided these"),
    ):
        visitor.press(chapter)
        assert words in page.locator(".label-text").inner_text()


def test_a_game_withdrawn_under_a_visitor_is_explained(visitor, catalogue):
    visitor.choose_game("Old Maid")
    visitor.key("Just me").wait_for()
    change(catalogue, GameRecord, {"slug": "old-maid"}, status="draft")
    visitor.page.get_by_text("That game is not on offer just now.").wait_for()
    visitor.press("OK")
    assert visitor.page.locator(".panel h2").all_inner_texts() == ["Happy Families"]
    visitor.errors.clear()


def test_a_kiosk_left_alone_asks_and_then_returns_to_the_attract_loop(new_visitor, kiosk):
    visitor = new_visitor(fake_clock=True)
    visitor.open(kiosk).start("Old Maid")
    visitor.wait_for_turn()
    visitor.page.clock.fast_forward(76_000)
    visitor.press("Yes, I’m here")
    visitor.page.clock.fast_forward(60_000)
    assert visitor.page.locator(".sheet, .attract").count() == 0
    visitor.page.clock.fast_forward(16_000)
    visitor.page.get_by_text("Are you still there?").wait_for()
    visitor.page.clock.fast_forward(21_000)
    visitor.page.locator(".attract").wait_for()


def test_the_game_screens_pass_axe_and_work_by_keyboard(visitor):
    page = visitor.page
    for target in (".attract", ".panel:last-child .play-key", ".company.gold", ".family", ".member", ".move"):
        page.locator(target).first.focus()
        page.wait_for_function("() => !document.querySelector('.screen').getAnimations().length")
        assert find_axe_violations(page) == []
        page.keyboard.press("Enter")
    page.locator(".exchange").wait_for()


@pytest.mark.parametrize("display", ["wide", "phone"])
def test_the_public_pages_fit_and_pass_axe(new_visitor, site, display):
    page = new_visitor(DISPLAYS[display]).page
    for address in ("/", "/objects?q=bun", "/objects/temp-1", "/objects/misc-331-1981"):
        page.goto(site + address)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert find_axe_violations(page) == []
    page.get_by_role("link", name="Play Old Maid").tap()
    page.get_by_role("button", name="Just me").wait_for()
