"""The curators' lines at the table, and the way from the ending to the pack."""

from exhibit.catalogue.records import Fact, Story
from tests.browser.keypad_user import VOICE
from tests.browser.shortcuts import rehearse
from tests.support import change

WATCH_LINES = """() => {
  window.shownLarge = new Set();
  window.spoken = [];
  window.onSpoken = (text) => spoken.push(text);
  const look = () => document.querySelectorAll(".made-set p").forEach((p) => shownLarge.add(p.textContent));
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
}"""


def list_own_lines(catalogue, table):
    pairs = table.replay()[0].pairs[table.held_by(0)[0]]
    return [catalogue.find(Fact, value=table.deck.cards[pair[0]].title)[0].text for pair in pairs]


def finish(visitor, tables):
    access = tables.visit(visitor.token)
    for table, _seat, move in rehearse(tables.read(access).table):
        tables.play(access, table.version, move)
    visitor.reload()
    visitor.page.locator(".result").wait_for()


def test_a_pairs_line_is_shown_said_and_kept_and_the_ending_leads_to_a_story(
    new_visitor, kiosk, catalogue, tables, table_at
):
    visitor = new_visitor()
    page = visitor.page
    page.add_init_script(VOICE)
    visitor.open(kiosk).prefer("Read aloud")
    page.evaluate(WATCH_LINES)
    visitor.start("Old Maid")
    visitor.wait_for_turn()
    lines = list_own_lines(catalogue, table_at(visitor))
    assert page.evaluate("[...shownLarge]") == lines != []
    assert set(lines) <= set(page.evaluate("spoken"))
    assert page.locator(".pinned-line p").inner_text() in lines
    visitor.press("My cards")
    assert lines[-1] in page.locator(".summary").text_content()

    finish(visitor, tables)
    assert "Made by Tower Press" in page.locator(".result").inner_text()
    visitor.tap(".own-set")
    assert page.locator(".enlarged-line").inner_text() == lines[0]
    assert visitor.layout_faults() == []
    visitor.press("Close")
    visitor.press("A story")
    page.locator("main.story").wait_for()


def test_with_no_story_the_ending_leads_to_the_label(deal, catalogue, tables):
    for story in catalogue.find(Story):
        change(catalogue, Story, {"id": story.id}, status="draft")
    visitor = deal("happy-families")
    finish(visitor, tables)
    visitor.press("About this pack")
    assert visitor.page.locator(".label-text").inner_text().startswith("Meet Mr. Bun")
