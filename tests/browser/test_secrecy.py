"""On a shared screen, nothing that the page holds or says tells one person of another's cards."""

from pathlib import Path

import pytest

from tests.browser.keypad_user import VOICE
from tests.browser.visitor import CHOICES

WITNESS = Path(__file__).with_name("witness.js").read_text(encoding="utf-8").strip().removesuffix(";")
SMALL = {"width": 640, "height": 360}


def cards_known_to(table, seat):
    """By the game's own record. With no seat, those that the whole table has heard of."""
    events = [event for move in table.replay()[1] for event in move]
    known = {card for event in events if event.witnesses is None for card in event.cards}
    seen = {card for event in events if seat in (event.witnesses or ()) for card in event.cards}
    # The other members of a card's set are offered as choices, or have the same name.
    sets = {table.deck.sets[card] for card in seen}
    return known | {card for card, its_set in enumerate(table.deck.sets) if its_set in sets}


class SharedScreen:
    """Two people and a computer, watched by witness.js."""

    def __init__(self, page, deck, table_now):
        self.page, self._table_now = page, table_now
        self.clues = [
            {card["title"], card["picture"]["address"], deck["setLines"][card["set"]]}
            | {*[deck["oddName"]] * (card["set"] == deck["oddSet"])}
            for card in deck["cards"]
        ]
        self.helps = set()
        self.watch()

    def watch(self):
        self.page.locator(".curtain").wait_for()
        self.page.evaluate(WITNESS, sorted(set().union(*self.clues)))

    def click(self, selector):
        self.page.locator(selector).last.dispatch_event("click")

    def pry(self):
        """Try every way to be told something."""
        self.page.keyboard.press("ArrowUp")
        self.page.keyboard.press("ArrowDown")
        self.click(".hand-key")
        self.page.keyboard.press("Escape")
        self.click(".right-keys .key:not(.hurry-key)")
        self.helps.add(tuple(self.page.locator(".sheet li").all_text_contents()))
        self.page.keyboard.press("Escape")

    def lift_curtain(self):
        seat = self._table_now().replay()[0].turn
        self.page.evaluate("(seat) => { witness.audience = seat }", seat)
        self.click(".curtain .move")
        self.page.locator(".curtain").wait_for(state="detached")

    def peek_at_hint(self):
        if self.page.locator(".extra-key .key").count():
            self.click(".extra-key .key")
            self.page.locator(".reason").wait_for()
            while self.page.locator(".back-key").count():
                self.click(".back-key")

    def toggle_large_text(self):
        """The table is laid again, behind its curtain."""
        self.click(".access-key")
        self.click(".toggle >> nth=0")
        self.page.keyboard.press("Escape")
        self.page.locator(".curtain").wait_for()

    def change_language(self):
        self.click(".access-key")
        self.click(".language-key[lang=de]")
        self.page.locator("html[lang=de] .curtain").wait_for(state="attached")

    def move_and_linger(self):
        """My cards is open, and is still being read out, when the hand is put away."""
        held = []
        self.page.route(
            lambda url: "/tables/" in url and "seat=" not in url, lambda route: held.append(route), times=1
        )
        while not held:  # any choice may be the last, since a step with only one answer is left out
            self.page.locator(CHOICES).evaluate_all("(choices) => choices.at(-1)?.click()")
            self.page.wait_for_timeout(10)
        self.page.evaluate("window.isLongWinded = true")
        self.click(".hand-key")
        held[0].continue_()
        self.page.locator(".curtain, .placard").first.wait_for(state="attached")
        self.page.evaluate("window.isLongWinded = false; window.lastUtterance?.onend()")
        if self.page.locator(".summary").count():
            self.page.keyboard.press("Escape")
        self.page.locator(".curtain").wait_for()

    def check(self):
        """Returns the seats that were shown cards of their own, which proves that the witness can see."""
        table, shown = self._table_now(), set()
        for audience, found in self.page.evaluate("witness.found").items():
            known = cards_known_to(table, None if audience == "everyone" else int(audience))
            allowed = set().union(*(self.clues[card] for card in known))
            leaks = [where for clue, where in found.items() if not any(clue in each for each in allowed)]
            assert not leaks, f"{audience} could learn: {leaks}"
            shown |= {audience} if found else set()
        return shown - {"everyone"}


@pytest.mark.parametrize(
    ("game", "language", "aloud"),
    [
        ("old-maid", "", True),
        ("old-maid", "/fr", False),
        ("happy-families", "", False),
        ("happy-families", "/fr", True),
    ],
)
def test_nothing_shown_or_said_gives_a_hand_away(
    new_visitor, site, kiosk, tables, seeds, game, language, aloud
):
    """The gallery's keypad turns Read aloud on. Online, the same words go to a live region."""
    visitor = new_visitor(SMALL)
    page, root = visitor.page, f"{site}{language}/play"
    visitor.page.add_init_script(VOICE)
    page.emulate_media(reduced_motion="reduce")  # spares the machine the drawing
    seeds.append("8" if game == "old-maid" else "6")  # the screen changes hands after one move
    set_up = {"game": game, "sitters": ["here", "here", "computer"]}
    token = page.request.post(f"{root}/tables", data=set_up).json()["token"]
    visitor.sit_down(kiosk.replace("/kiosk", f"{language}/kiosk") if aloud else root, token)
    deck = page.request.get(f"{root}/tables/{token}/deck").json()
    screen = SharedScreen(page, deck, lambda: tables.read(tables.visit(token)).table)
    page.keyboard.press("ArrowUp")
    screen.lift_curtain()
    screen.peek_at_hint()
    screen.toggle_large_text()
    screen.pry()
    screen.toggle_large_text()
    while len(screen.check()) < 2:
        screen.lift_curtain()
        screen.pry()
        screen.peek_at_hint()
        screen.move_and_linger()
        screen.pry()

    screen.lift_curtain()
    screen.check()
    visitor.reload()
    screen.watch()
    screen.pry()
    assert (screen.check(), len(screen.helps)) == (set(), 1)
    if aloud:
        screen.lift_curtain()
        screen.change_language()
        screen.check()
