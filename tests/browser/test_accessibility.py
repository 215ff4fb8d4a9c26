"""Large text, high contrast, less motion and low reach, alone and together, at every layout."""

from tests.browser.page_checks import find_axe_violations
from tests.browser.visitor import CHOICES, PHONE, TALL, WIDE
from tests.browser.worst_hand import FULL_GAME, find_widest_deal, gather, sit_at

EVERYTHING = ("Large text", "High contrast", "Less motion", "Low reach")
SMALLEST_TEXT = """() => {
    const sizes = [...document.querySelectorAll("#stage *")]
        .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
        .filter((each) => each.checkVisibility({ visibilityProperty: true }) && each.offsetWidth > 1)
        .filter((each) => !each.closest("[inert], .card, .access-key, .address, .zoom-bar"))
        .map((each) => parseFloat(getComputedStyle(each).fontSize));
    return Math.min(...sizes);
}"""


class Tour:
    """Clicks, to spare the pause between taps. The layout check proves that each could be tapped."""

    def __init__(self, visitor, with_axe=True, displays=(PHONE, TALL, WIDE)):
        self.visitor, self.page, self.with_axe = visitor, visitor.page, with_axe
        self.displays, self.faults, self.smallest_text = displays, [], 1000

    def go(self, *steps, to=None):
        for step in steps:
            selector = step if step[0] in ".[" else f"button:not([inert] *):has-text('{step}')"
            self.visitor.reveal(selector).dispatch_event("click")
        if to:
            self.page.locator(to).first.wait_for()
            self.faults += [
                (to, fault) for fault in (find_axe_violations(self.page) if self.with_axe else [])
            ]
            self.smallest_text = min(self.smallest_text, self.page.evaluate(SMALLEST_TEXT))
            for display in self.displays:
                self.page.set_viewport_size(display)
                self.faults += [(to, display, fault) for fault in self.visitor.layout_faults()]

    def finish_game(self, shortcut):
        while self.visitor.wait_for_turn():
            if shortcut.skip_repeated_turns():
                self.visitor.reload()
            else:
                self.page.locator(f"{CHOICES} >> visible=true").first.dispatch_event("click")
        self.go(to=".result")


def test_a_whole_visit_is_made_with_every_choice_on(new_visitor, kiosk, shortcut_at):
    visitor = new_visitor(speed=200).open(kiosk)
    visitor.prefer(*EVERYTHING)
    tour = Tour(visitor)
    tour.go(to=".home.adapted")
    tour.go("Old Maid", "Look at the cards", to=".easel")
    tour.go("Enlarge", "Side by side", to=".zoom-scan")
    tour.go("Close", "Home", "Old Maid", "The story", "About this pack", to=".label-text")
    tour.go("Play", to=".company")
    tour.go("Just me", to=".offered")
    tour.finish_game(shortcut_at(visitor))
    tour.go("Home", "Happy Families", "Play", "Change players", "[data-choice=sitter-1]", to=".players")
    tour.go("Our phones", ".deal-key", to=".lobby")
    tour.go("Home", "Happy Families", "Play", "Just me", to=".family")
    tour.go("My cards", to=".summary")
    tour.go("Close", "Help", to=".sheet")
    tour.go("Got it!", "Hint", to=".gold.move")
    tour.finish_game(shortcut_at(visitor))
    assert tour.faults == []
    assert tour.smallest_text >= 48  # twice the smallest print of the usual layout


def test_the_worst_hand_is_playable_in_each_layout(new_visitor, kiosk, tables, decks, seeds):
    seeds.append(find_widest_deal(decks))
    token = tables.open(decks["happy-families"], FULL_GAME, stranger=None)
    gather(tables, token, 24)
    visitor = new_visitor(speed=200)
    sit_at(visitor, kiosk, token)
    tour = Tour(visitor, with_axe=False)
    for mode in ("Low reach", "Large text"):
        tour.go(".access-key", mode, to=".access-panel")
        tour.go("Done", to=".family")
        tour.go(".family:has(i:not(.lit) ~ i:not(.lit))", to=".member")
        tour.go(".member", to=".move")
    assert tour.faults == []


def test_the_usual_screens_pass_axe_and_less_motion_stills_them(new_visitor, kiosk):
    visitor = new_visitor(speed=200).open(kiosk)
    tour = Tour(visitor, displays=())
    tour.go(".access-key", "Less motion", to=".access-panel")
    tour.go("Done", "More ways to play", to=".more")
    tour.go("Look at the cards", to=".pack")
    tour.go("On your phone", to=".qr-code")
    tour.go("Close", "Home", "The story", to=".more")
    tour.go("Find out", to=".label")
    tour.go(".label-play .key", "Change players", "[data-choice=sitter-1]", to=".players")
    tour.go("Our phones", ".deal-key", to=".lobby")
    tour.go("Home", ".play-key", "Together here", to=".curtain")
    tour.go("Help", to=".help")
    tour.go("Got it!", "Home", "End the game", ".play-key")
    visitor.page.evaluate("""() => {
        window.moving = 0;
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (frames, timing) {
            moving += frames.length;
            return animate.call(this, frames, timing);
        };
    }""")
    tour.go("Just me", to=".offered")
    assert tour.faults == []
    assert visitor.page.evaluate("moving + document.getAnimations().length") == 0


def test_the_panel_follows_the_keypad_and_faster_outlasts_a_new_layout(new_visitor, kiosk):
    visitor = new_visitor(speed=200).open(kiosk)
    page, tour = visitor.page, Tour(visitor, with_axe=False, displays=())
    tour.go(".attract", ".play-key", "Just me", to=".offered")
    tour.go("Faster", ".access-key", "Low reach", "Done", to=".offered")
    assert page.locator(".hurry-key").get_attribute("aria-pressed") == "true"

    tour.go(".access-key", to=".access-panel")
    before = int(page.inner_text(".volume-option output"))
    page.keyboard.press("ArrowRight")
    assert page.get_by_role("button", name="Read aloud").get_attribute("aria-pressed") == "true"
    page.keyboard.press("PageDown")
    assert int(page.inner_text(".volume-option output")) == before - 1
