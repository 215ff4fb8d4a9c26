"""What the table shows a child who cannot read: what to touch, which card to avoid and who won."""

import pytest

from tests.browser.visitor import CHOICES

# The control under the fingertip, or whatever else would take a touch there.
POINTED_AT = """(hand) => {
    hand.getAnimations().forEach((each) => each.cancel());
    const { x, y } = hand.getBoundingClientRect();
    return document.elementFromPoint(x, y).closest("button")?.className;
}"""
RESET_VISIT = """import(document.querySelector("script[type=module]").src)
    .then(({ modules }) => modules["js/visit.js"].resetVisit())"""
NOTE_ODD_CARDS = """new MutationObserver(() => {
    const cards = [...document.querySelectorAll(".odd-card .card")].map((each) => each.ariaLabel);
    if (cards.length) window.warning = { cards, prompt: document.querySelector(".prompt").textContent };
}).observe(document, { subtree: true, childList: true })"""


def find_pointed_at(visitor):
    visitor.page.locator(".pointing-hand .icon").wait_for()
    visitor.layout_faults()  # waits for the choices to be laid out
    return visitor.page.locator(".pointing-hand").evaluate(POINTED_AT).split()


def test_a_hand_points_at_the_first_turn_of_each_visit_and_no_other(visitor):
    hand = visitor.page.locator(".pointing-hand")
    visitor.start("Happy Families")
    visitor.wait_for_turn()
    assert "family" in find_pointed_at(visitor)
    while not visitor.page.locator(f"{CHOICES}.move").count():
        visitor.choose()
    assert "move" in find_pointed_at(visitor)
    visitor.make_move()
    while visitor.wait_for_turn() and not visitor.page.locator(f"{CHOICES}.family").count():
        visitor.make_move()
    visitor.layout_faults()
    assert not hand.locator(".icon").is_visible()

    visitor.page.evaluate(RESET_VISIT)
    visitor.page.locator(".attract-key").wait_for()
    visitor.start("Happy Families")
    visitor.wait_for_turn()
    assert "family" in find_pointed_at(visitor)


@pytest.mark.parametrize(("slug", "count"), [("old-maid", 1), ("old-maid-standard", 3)])
def test_the_face_to_avoid_is_shown_and_named_before_the_first_draw(new_visitor, site, decks, slug, count):
    visitor, deck = new_visitor(), decks[slug]
    visitor.page.add_init_script(NOTE_ODD_CARDS)
    visitor.open(f"{site}/play?game={slug}").press("Just me")
    visitor.wait_for_turn()
    titles = [card.title for card in deck.cards if card.set == deck.odd_set]
    prompt = f"Don’t be left with {deck.odd_card_name}!"
    assert (visitor.page.evaluate("warning"), len(titles)) == ({"cards": titles, "prompt": prompt}, count)
    assert prompt in visitor.page.get_by_role("log").text_content()


def test_large_text_keeps_the_picture_of_the_result(deal, shortcut_at):
    visitor = deal("old-maid")
    visitor.play_to_the_end(shortcut=shortcut_at(visitor))
    visitor.prefer("Large text")
    card = visitor.page.locator(".result-picture .podium .card")
    assert (card.get_attribute("aria-label"), card.bounding_box()["height"] > 200) == ("Old Maid", True)
    assert visitor.layout_faults() == []


def test_enlarge_keeps_the_side_and_shows_it_while_the_tiles_load(visitor):
    page, held = visitor.page, []
    visitor.choose_game("Old Maid", "Look at the cards")
    visitor.press("Turn over")
    back = page.locator(".two-sided.turned img").last.get_attribute("src")
    page.route("**/default.jpg", lambda route: held.append(route))
    visitor.press("Enlarge")
    page.locator(".zoom-scan[data-state=coming]").wait_for()
    assert page.locator(".zoom-frame > img").get_attribute("src") == back
    page.unroute("**/default.jpg")
    page.locator(".zoom-scan[data-state=sharp]").wait_for()
    assert page.locator(".zoom-frame > img").count() == 0
    visitor.press("Close")
    page.locator(".enlarged").wait_for(state="detached")
    assert page.locator(".two-sided.turned").count() == 1
