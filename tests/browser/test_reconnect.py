"""A screen that has been away opens at the present, and does not act out what it missed."""

import pytest

from tests.browser.visitor import PHONE

NOTE_STEPS = """
window.stepsActedOut = 0;
new MutationObserver((changes) => {
    stepsActedOut += changes.filter((change) => change.target.dataset.showing === "step").length;
}).observe(document, { subtree: true, attributeFilter: ["data-showing"] });"""


class PhoneGame:
    """A gallery screen's table, with a browser for one phone. Every move is made through the API."""

    def __init__(self, visitor, site, third="computer"):
        self.visitor, self.page, self._root = visitor, visitor.page, f"{site}/play"
        visitor.page.add_init_script(NOTE_STEPS)
        set_up = {"game": "happy-families", "quick": False, "sitters": ["invited", "invited", third]}
        self.host = self.send("POST", "/tables", set_up)["token"]
        self.link = self.look(self.host)["invitation"]
        self.tokens = []

    def send(self, method, path, body=None):
        response = self.page.request.fetch(self._root + path, method=method, data=body)
        assert response.ok
        return response.json() if response.body() else None

    def look(self, token):
        return self.send("GET", f"/tables/{token}")

    def join_by_api(self):
        self.tokens.append(self.send("POST", f"/invitations/{self.link.rpartition('/')[2]}")["token"])

    def join_in_browser(self):
        self.visitor.open(self.link)
        self.page.locator(".lobby, .board").wait_for()
        self.tokens.append(self.page.evaluate("JSON.parse(localStorage['table:' + location.pathname]).token"))

    def leave(self):
        self.visitor.press("Home")
        with self.page.expect_response(lambda response: response.request.method == "DELETE"):
            self.visitor.press("Leave")
        self.tokens.pop()

    def play(self, moves):
        while moves:
            for token in self.tokens:
                reply = self.look(token)
                assert not reply["view"]["result"]
                if moves and reply["view"]["moves"]:
                    move = {"version": reply["version"], "move": reply["view"]["moves"][0]}
                    self.send("POST", f"/tables/{token}/moves", move)
                    moves -= 1

    def steps_until_present(self, token):
        """Wait until the screen shows the table as it stands."""
        view = self.look(token)["view"]
        self.page.wait_for_function(
            """([prompt, cards]) => document.querySelector(".prompt")?.textContent === prompt
                && !document.querySelector("[data-showing=step]")
                && document.querySelectorAll(".hand > .card").length === cards""",
            arg=[view["prompt"], len(view["hand"])],
        )
        return self.page.evaluate("stepsActedOut")


@pytest.fixture
def game(new_visitor, site):
    visitor = new_visitor(PHONE)
    visitor.page.emulate_media(reduced_motion="reduce")  # spares the machine the drawing
    return PhoneGame(visitor, site)


def test_a_phone_sees_its_deal_but_rejoins_and_reloads_at_the_present(game):
    game.join_by_api()
    game.join_in_browser()
    assert game.steps_until_present(game.tokens[1]) > 0

    game.leave()
    game.play(8)
    game.join_in_browser()
    assert game.steps_until_present(game.tokens[1]) == 0

    game.visitor.reload()
    assert game.steps_until_present(game.tokens[1]) == 0
    game.visitor.press("My cards")
    recap = game.page.locator(".summary h3:last-of-type ~ p").all_text_contents()
    assert recap == game.look(game.tokens[1])["recap"] != []


def test_a_phone_gets_its_own_seat_back_in_any_language_though_another_is_free(new_visitor, site):
    game = PhoneGame(new_visitor(PHONE), site, third="invited")
    game.join_by_api()
    game.join_by_api()
    game.join_in_browser()
    seat = game.look(game.tokens[-1])["you"]
    game.leave()
    game.send("DELETE", f"/tables/{game.tokens[0]}")
    game.join_in_browser()
    assert game.look(game.tokens[-1])["you"] == seat

    game.page.locator(".access-key").dispatch_event("click")
    game.page.locator(".language-key[lang=fr]").dispatch_event("click")
    game.page.wait_for_url("**/fr/play/join/*")
    game.join_in_browser()
    assert game.tokens[-1] == game.tokens[-2]


@pytest.mark.parametrize(
    ("screen", "moves", "absence"),
    [
        ("phone", 1, "{ const now = Date.now; Date.now = () => now() + 600_000 } 0"),
        ("phone", 1, "void Object.defineProperty(document, 'hidden', { value: true })"),
        ("gallery", 8, "0"),
    ],
    ids=["asleep", "in a hidden tab", "off the network"],
)
def test_a_screen_that_was_away_skips_what_it_missed(game, kiosk, screen, moves, absence):
    page, held = game.page, []
    if screen == "phone":
        game.join_in_browser()
    else:
        game.join_by_api()
        game.visitor.sit_down(kiosk, game.host)
        page.locator(".lobby").wait_for()
    # The last poll before the gap is answered, but the answer is read only after it.
    page.route("**/tables/*", lambda route: held.append((route, route.fetch())), times=1)
    while not held:
        page.wait_for_timeout(10)
    game.join_by_api()
    game.play(moves)
    page.evaluate(absence)
    route, response = held[0]
    route.fulfill(response=response)
    assert game.steps_until_present(game.tokens[0] if screen == "phone" else game.host) == 0
