"""A gallery screen with nobody to look after it."""

from exhibit.catalogue import settings
from exhibit.gallery.screens.kiosk_settings import KioskSettings, hash_pin, write_switches
from tests.browser.keypad_user import KeypadUser
from tests.browser.page_checks import find_axe_violations

IS_REFUSED = """([kind, type, details]) => !document.querySelector("h1")
    .dispatchEvent(new window[kind](type, { ...details, bubbles: true, cancelable: true }))"""


def choose(catalogue, **choices):
    with catalogue.edit("Ann") as edit:
        settings.save(edit, KioskSettings(**choices))


def test_a_visitor_cannot_leave_and_a_resting_hand_does_no_harm(visitor):
    page = visitor.page
    visitor.tap(".attract-key")
    page.locator(".home").wait_for()
    for event in (
        ("MouseEvent", "contextmenu", {}),
        ("Event", "selectstart", {}),
        ("WheelEvent", "wheel", {"ctrlKey": True}),
        ("KeyboardEvent", "keydown", {"key": "+", "ctrlKey": True}),
        ("KeyboardEvent", "keydown", {"key": "ArrowLeft", "altKey": True}),
        ("KeyboardEvent", "keydown", {"key": "F12"}),
    ):
        assert page.evaluate(IS_REFUSED, event), event
    address = page.url
    for _ in range(2):
        page.evaluate("new Promise((done) => { addEventListener('popstate', done); history.back(); })")
    assert (page.url, page.locator(".home").count(), page.locator("a[href]").count()) == (address, 1, 0)

    def finger(number, target, radius=10):
        x, y = visitor.centre(target)
        return {"id": number, "x": x, "y": y, "radiusX": radius, "radiusY": radius}

    palm = finger(1, visitor.key("More ways to play"), radius=120)
    visitor.fingers(("touchStart", [palm]), ("touchEnd", []))
    resting, tapping = finger(1, ".play-key"), finger(2, ".access-key")
    visitor.fingers(("touchStart", [resting]), ("touchStart", [resting, tapping]), ("touchEnd", [tapping]))
    page.locator(".access-panel").wait_for()
    visitor.fingers(("touchEnd", []))
    visitor.press("Done")
    assert page.locator("main").get_attribute("class") == "screen home"


def test_the_quiet_spell_waits_for_speech_and_the_server_and_then_clears_everything(
    new_visitor, kiosk, catalogue
):
    choose(catalogue, quiet_seconds=200)
    visitor = new_visitor(fake_clock=True)
    page, question = visitor.page, visitor.page.get_by_role("dialog", name="Are you still there?")
    KeypadUser(visitor, kiosk)
    visitor.prefer("High contrast")
    page.clock.fast_forward(190_000)
    assert question.count() == 0
    page.clock.fast_forward(11_000)
    question.wait_for()
    page.clock.fast_forward(10_000)
    visitor.touch(900, 30)
    question.wait_for(state="detached")

    page.route("**/play/edition", lambda route: route.fulfill(status=503))
    page.locator(".offline").wait_for()
    assert find_axe_violations(page) == []
    page.clock.fast_forward(900_000)
    assert question.count() == 0
    page.unroute("**/play/edition")
    page.locator(".offline").wait_for(state="hidden")
    visitor.errors.clear()

    # With speech, each wait is twice as long, and starts again when the voice stops.
    page.evaluate("window.isLongWinded = true")
    page.keyboard.press("ArrowUp")
    page.clock.fast_forward(401_000)
    page.evaluate("window.isLongWinded = false")
    assert question.count() == 0
    page.keyboard.press("End")
    page.clock.fast_forward(401_000)
    question.wait_for()
    page.clock.fast_forward(25_000)
    assert question.count() == 1
    page.clock.fast_forward(16_000)
    page.locator(".attract").wait_for()
    assert page.evaluate("[!!document.querySelector('.high-contrast'), sessionStorage.preferences]") == [
        False,
        None,
    ]


def test_staff_open_their_panel_by_a_gesture_and_a_pin(new_visitor, kiosk, catalogue):
    choose(catalogue, staff_pin_hash=hash_pin("1470"))
    visitor = new_visitor()
    visitor.page.add_init_script("window.told = []; window.exhibitLauncher = (word) => told.push(word)")
    visitor.page.emulate_media(reduced_motion="reduce")
    page = visitor.open(kiosk).page
    visitor.fingers(*[("touchStart", [{"x": 40, "y": 40}]), ("touchEnd", [])] * 5)
    for name in ("9", "OK"):
        visitor.press(name)
    page.get_by_text("That is not the PIN.").wait_for()
    assert visitor.layout_faults() + find_axe_violations(page) == []
    visitor.errors.clear()
    page.keyboard.type("1470\n")
    visitor.key("Busy day").wait_for()
    with page.expect_response("**/staff"):
        visitor.press("Busy day")
    assert visitor.layout_faults() + find_axe_violations(page) == []
    visitor.press("Exit the kiosk")
    assert "exit" in page.evaluate("told")
    visitor.press("Reset this screen")
    page.locator(".attract").wait_for()
    visitor.choose_game("Happy Families")
    page.get_by_text("Quick games only").wait_for()
    assert visitor.key("Full game").count() == 0


def test_the_staff_panel_is_in_the_screens_language_and_the_visitor_gets_theirs_back(
    new_visitor, kiosk, catalogue
):
    choose(catalogue, staff_pin_hash=hash_pin("1470"))
    visitor = new_visitor().open(kiosk.replace("/kiosk", "/fr/kiosk"))
    page = visitor.page
    visitor.tap(".languages-key")
    visitor.tap(".language-key[lang=de]")
    visitor.key("Spielen").wait_for()
    page.keyboard.press("Control+Alt+S")
    page.get_by_role("dialog", name="Code du personnel").wait_for()
    page.keyboard.type("9\n")
    page.get_by_text("Ce n’est pas le bon code.").wait_for()
    visitor.errors.clear()
    page.keyboard.type("1470\n")
    visitor.key("Réinitialiser cet écran").wait_for()
    visitor.press("Terminé")
    page.locator("html[lang=de]").wait_for()

    page.keyboard.press("Control+Alt+S")
    page.get_by_role("dialog", name="Code du personnel").wait_for()
    page.keyboard.type("1470\n")
    visitor.press("Réinitialiser cet écran")
    page.locator("html[lang=fr] .attract").wait_for()


def test_a_busy_day_set_at_another_screen_reaches_this_one(visitor, data):
    with visitor.page.expect_response("**/games"):
        write_switches(data, KioskSettings(), is_busy_day=True, volume=3)
    with visitor.page.expect_response("**/edition"):
        pass
    visitor.choose_game("Happy Families")
    visitor.page.get_by_text("Quick games only").wait_for()
    assert visitor.key("Full game").count() == 0
