"""A phone, held either way up."""

from tests.browser.visitor import PHONE, SIDEWAYS

COVERED_FACES = """() => {
  const line = document.querySelector(".pinned-set").getBoundingClientRect();
  return [...document.querySelectorAll(".player")].map((player) => player.getBoundingClientRect())
    .filter((box) => line.top < box.top + box.height * 0.7 && line.bottom > box.top).length;
}"""
PIN_A_LINE = """(line) => line.innerHTML =
    `<div class="pinned-set"><div class="set-words"><p>${"Word upon word. ".repeat(9)}</p></div></div>`"""


def find_faults_both_ways_up(visitor):
    faults = []
    for size in (PHONE, SIDEWAYS):
        visitor.page.set_viewport_size(size)
        faults += [f"{size['width']} px wide: {fault}" for fault in visitor.layout_faults()]
    return faults


def test_the_menus_fit_a_phone_on_its_side(new_visitor, kiosk):
    visitor, faults = new_visitor(SIDEWAYS).open(kiosk), []

    def check(showing):
        visitor.page.locator(showing).first.wait_for()
        faults.extend(f"{showing}, {fault}" for fault in find_faults_both_ways_up(visitor))

    check(".attract")
    visitor.tap(".attract-key")
    check(".home")
    assert visitor.page.locator(".access-key").bounding_box()["height"] >= 44
    visitor.tap(".access-key")
    check(".access-panel")
    visitor.press("Done")
    visitor.choose_game("Old Maid", "Look at the cards")
    check(".pack")
    visitor.press("Enlarge")
    check(".enlarged")
    visitor.press("Close")
    visitor.press("Home")
    visitor.choose_game("Happy Families")
    check(".set-up")
    visitor.press("Home")
    visitor.choose_game("Old Maid", "The story")
    check(".more")
    visitor.press("Start the story")
    check(".story")
    assert faults == []


def test_a_phone_is_turned_in_the_middle_of_a_move(new_visitor, deal, table_at):
    visitor = deal("happy-families", new_visitor(PHONE), sitters=["here", *["computer"] * 5])
    visitor.wait_for_turn()
    before = table_at(visitor).version
    visitor.page.locator(".pinned-line").evaluate(PIN_A_LINE)
    for choice in (".family", ".member", ".move"):
        assert visitor.page.evaluate(COVERED_FACES) == 0
        assert find_faults_both_ways_up(visitor) == []
        if choice != ".move":
            visitor.tap(choice)
    visitor.make_move()
    assert table_at(visitor).version > before


def test_with_large_text_a_line_never_hides_the_hand_while_there_is_a_move(new_visitor, deal):
    visitor = deal("happy-families", new_visitor(PHONE))
    visitor.wait_for_turn()
    visitor.prefer("Large text")
    visitor.wait_for_turn()
    visitor.page.locator(".pinned-line").evaluate(PIN_A_LINE)
    assert visitor.page.locator(".hand").evaluate("(hand) => getComputedStyle(hand).opacity") == "1"
