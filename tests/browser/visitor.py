"""Somebody at a touch screen. Everything that they do is a touch event at a point."""

import json
import math
import random
import time
from pathlib import Path

WIDE = {"width": 1920, "height": 1080}
TALL = {"width": 1080, "height": 1920}
FOUR_K = {"width": 3840, "height": 2160}
PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 300}  # the same phone on its side, less the browser's bars

# A little over the kiosk's own idea of a double tap.
DOUBLE_TAP_SECONDS = 0.42
CHOICES = '.board:not([data-showing$="sent"]) .middle :is(.move, .family, .member)'
FIND_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
_CENTRES = """(all) => all.map((each) => each.getBoundingClientRect()).filter((box) => box.width)
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


class Visitor:
    def __init__(self, page, speed=40):
        self.page = page
        self.page.set_default_timeout(20_000)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))
        self._devtools = page.context.new_cdp_session(page)
        self._speed = speed
        self._last_tap = (0, 0)
        self._touch_time = 0
        self._whim = random.Random(1)

    def open(self, address):
        self.page.goto(address)
        self.page.locator(".screen").wait_for()
        self.set_speed(self._speed)
        return self

    def sit_down(self, address, token):
        """Open a game without going through the menus, as if after a reload."""
        sitting = json.dumps({"token": token, "setUp": None})
        store = "sessionStorage" if "/kiosk" in address else "localStorage"
        self.page.add_init_script(f"if (location.host) {store}['table:' + location.pathname] = {sitting!r}")
        return self.open(address)

    def leave(self):
        self.set_speed(1)
        self._devtools.detach()

    @property
    def token(self):
        """The token by which the screen holds its seats."""
        stored = "sessionStorage['table:/kiosk'] ?? localStorage['table:' + location.pathname]"
        return self.page.evaluate(f"JSON.parse({stored}).token")

    def reload(self):
        self.page.reload()
        self.set_speed(self._speed)

    def set_speed(self, speed):
        """Run the browser's animation clock fast. The page keeps all its pauses on that clock."""
        self._speed = speed
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": speed})

    def _send_touch(self, kind, points, after=0):
        """Send a touch event, stamped `after` seconds later than the last one.

        The page tells a double tap by the stamps, so no test has to wait between taps.
        """
        self._touch_time += after
        touch = {"type": kind, "touchPoints": points, "timestamp": self._touch_time}
        self._devtools.send("Input.dispatchTouchEvent", touch)

    def _start_gesture(self):
        self._touch_time = max(time.time(), self._touch_time + DOUBLE_TAP_SECONDS)

    def touch(self, x, y):
        """Tap once, deliberately: too long after the last tap to be the second half of a double tap."""
        self._start_gesture()
        self._send_touch("touchStart", [{"x": x, "y": y}])
        self._send_touch("touchEnd", [])
        self._last_tap = (x, y)

    def centre(self, target):
        locator = self.page.locator(target).first if isinstance(target, str) else target
        locator.wait_for()
        return locator.evaluate_all(_CENTRES)[0]

    def tap(self, target):
        self.touch(*self.centre(target))

    def double_tap(self, target, then=None):
        """Two taps a tenth of a second apart by their own timestamps, however slow the machine is.

        With `then`, that control is put under the finger in between, as a new screen might put it.
        """
        x, y = self.centre(target)
        self._start_gesture()
        for tap in range(2):
            if tap and then:
                to_x, to_y = self.centre(then)
                self.page.locator(then).first.evaluate(
                    f"(key) => key.style.translate = '{x - to_x}px {y - to_y}px'"
                )
            self._send_touch("touchStart", [{"x": x, "y": y}], after=tap / 10)
            self._send_touch("touchEnd", [])

    def drag(self, target, by):
        x, y = self.centre(target)
        steps = (("touchStart", 0), ("touchMove", by / 2), ("touchMove", by))
        self.fingers(*((kind, [{"x": x, "y": y + down}]) for kind, down in steps), ("touchEnd", []))

    def fingers(self, *touches):
        """Send touch events whose timestamps are a tenth of a second apart, however slow the machine is."""
        self._start_gesture()
        for kind, points in touches:
            self._send_touch(kind, points, after=0.1)

    def key(self, name, within=None):
        scope = self.page.get_by_role("region", name=within, exact=True) if within else self.page
        return scope.get_by_role("button", name=name).last

    def press(self, name, within=None):
        self.tap(self.key(name, within))

    def choose_game(self, title, action="Play"):
        """From the attract loop or the home screen."""
        for spot in self.page.locator(".attract-key").evaluate_all(_CENTRES):
            self.touch(*spot)
        self.page.locator(".home:not(.more)").wait_for()
        panel = self.page.get_by_role("region", name=title, exact=True)
        if not panel.count():
            self.press("More ways to play")
            self.page.locator(".more").wait_for()
        if not panel.count():
            self.press("more game")
        self.press(action, within=title)

    def read_label(self, title):
        """From the attract loop or the home screen, for a pack that has stories too."""
        self.choose_game(title, "The story")
        self.press("Find out")

    def reveal(self, selector):
        """Turn the pages of an adapted screen until this is on show."""
        self.page.locator(selector).first.wait_for(state="attached")
        for _ in range(20):
            if self.page.locator(selector).first.is_visible():
                return self.page.locator(selector).first
            self.page.locator(".more-key >> visible=true").last.dispatch_event("click")
        raise AssertionError(f"{selector} is on no page")

    def prefer(self, *names):
        self.tap(".access-key")
        for name in names:
            self.tap(self.reveal(f".toggle:has-text('{name}')"))
        self.press("Done")

    def start(self, title, length=None):
        self.choose_game(title)
        if length:
            self.press(length)
        self.press("Just me")

    @property
    def prompt(self):
        return self.page.locator(".prompt").inner_text()

    @property
    def verdict(self):
        return self.page.locator(".verdict").inner_text()

    @property
    def is_finished(self):
        return self.page.locator(".result").count() > 0

    def wait_for_turn(self):
        """Says whether there is a choice to make, or else that the game is over."""
        self.page.wait_for_function(
            "(wanted) => document.querySelector(wanted)?.offsetWidth > 30",
            arg=f"{CHOICES}, .result",
            timeout=60_000,
        )
        return not self.is_finished

    def choose(self):
        """Make one choice if there is one to make, as far from the last tap as will save waiting."""
        spots = self.page.locator(CHOICES).evaluate_all(_CENTRES)
        if spots:
            afar = [spot for spot in spots if math.dist(spot, self._last_tap) > 90]
            self.touch(*self._whim.choice(afar or spots))
        return bool(spots)

    def make_move(self):
        """Wait for a turn, make the choices that lead to one move, and wait for the server to take it."""
        assert self.wait_for_turn()
        # Any choice may be the last, since a step with only one answer is left out.
        with self.page.expect_response("**/moves*"), self.page.expect_request("**/moves*") as request:
            while True:
                has_choices = self.page.locator(CHOICES).count()
                if request.is_done():
                    break
                if has_choices:
                    self.choose()

    def choose_well(self):
        """Take the hint if there is one, which makes for a far shorter game."""
        if not (self.page.locator(f"{CHOICES}.family").count() and self.key("Hint").is_visible()):
            return self.choose()
        self.press("Hint")
        self.tap(".asked-players .gold")
        return True

    def play_to_the_end(self, each_turn=lambda: None, with_hints=False, shortcut=None):
        """Return the result's headline. With a shortcut, play only the last turn and one of each kind."""
        while self.wait_for_turn():
            if shortcut and shortcut.skip_repeated_turns():
                self.reload()
                continue
            each_turn()
            (self.choose_well if with_hints else self.choose)()
        return self.prompt

    def layout_faults(self):
        return self.page.evaluate(FIND_LAYOUT_FAULTS)
