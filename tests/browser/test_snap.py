"""Snap in a real browser: fingers at once, keys, speech and Take your time."""

import re

import pytest

from tests.browser.keypad_user import KeypadUser
from tests.browser.page_checks import find_axe_violations
from tests.browser.visitor import PHONE
from tests.web.player import Player

GAME = "old-maid-snap"
OPEN = ".snap-call.move"


@pytest.fixture
def sit_at_a_match(client, kiosk, new_visitor, seeds, request):
    """Seats a visitor where two cards match, with the animations' clock stopped, so no time passes."""
    client.get(kiosk[kiosk.index("/kiosk") :])

    def seat(*sitters, **options):
        seeds.append(request.node.name)
        player = Player.deal(client, GAME, sitters=sitters)
        state = player.look().json
        while not state["view"]["matching"]:
            state = player.move(state["version"], state["timedMove"]["move"]).json
        visitor = new_visitor(speed=0, **options)
        visitor.sit_down(kiosk, player.token).page.locator(OPEN).first.wait_for()
        return visitor

    return seat


def list_calls(table):
    return [table.seats[move.seat].character for move in table.moves if move.action == "call"]


def run_out_the_clock(visitor):
    visitor.page.evaluate("document.querySelector('.air').getAnimations().forEach((each) => each.finish())")


def test_a_button_works_while_other_fingers_are_down_and_the_later_finger_is_ignored(
    sit_at_a_match, table_at
):
    visitor = sit_at_a_match("here", "here", "here", "here")
    assert visitor.layout_faults() == []
    resting = [{"x": 100, "y": 500, "id": 1}, {"x": 1500, "y": 420, "id": 2}]
    mina, kit = (
        dict(zip("xy", visitor.centre(visitor.key(f"{name}: Snap!")), strict=True), id=number)
        for number, name in ((3, "Mina"), (4, "Kit"))
    )
    slap = mina | {"radiusX": 120, "radiusY": 120}
    with visitor.page.expect_response("**/moves*"):
        visitor.fingers(*(("touchStart", [*resting, *more]) for more in ([], [slap], [slap, kit])))
    visitor.page.locator(".snap-burst [data-character=mina]").wait_for(state="attached")
    assert visitor.page.locator(".snap-call.pressed").count() == 2
    visitor.fingers(("touchEnd", []))
    assert list_calls(table_at(visitor)) == ["mina"]


def test_people_race_on_their_own_keys(sit_at_a_match, table_at):
    visitor = sit_at_a_match("here", "here")
    with visitor.page.expect_response("**/moves*"):
        visitor.page.keyboard.down("9")
        visitor.page.keyboard.press("1")
    visitor.page.keyboard.up("9")
    assert visitor.key("Take your time").get_attribute("aria-pressed") == "false"
    assert list_calls(table_at(visitor)) == ["sam"]


def test_a_computer_calls_when_its_time_is_up_but_not_while_help_is_open(sit_at_a_match, table_at):
    visitor = sit_at_a_match("here", "computer")
    visitor.press("Help")
    rates = "document.querySelector('.air').getAnimations().map((each) => each.playbackRate)"
    assert set(visitor.page.evaluate(rates)) == {0}
    visitor.press("Got it")
    with visitor.page.expect_response("**/moves*"):
        run_out_the_clock(visitor)
    assert list_calls(table_at(visitor)) == ["sam"]


def test_s7_no_computer_calls_before_each_person_has_answered(sit_at_a_match, table_at):
    visitor = sit_at_a_match("here", "here", "computer", viewport=PHONE)
    visitor.press("Take your time")
    run_out_the_clock(visitor)
    visitor.press("Kit: No match")
    visitor.press("Hint")
    assert re.fullmatch(r"(.+) and \1: Snap!", visitor.prompt)
    assert (visitor.layout_faults(), find_axe_violations(visitor.page)) == ([], [])
    assert list_calls(table_at(visitor)) == []
    with visitor.page.expect_response("**/moves*"):
        visitor.press("Sam: No match")
    assert list_calls(table_at(visitor)) == ["mina"]


def test_a_whole_game_is_won_by_keys_and_speech_alone(client, kiosk, new_visitor, seeds, monkeypatch):
    monkeypatch.setattr("exhibit.games.snap.game.QUICK_TURNS", 12)
    seeds.append("snap by ear")
    client.get(kiosk[kiosk.index("/kiosk") :])
    token = Player.deal(client, GAME, sitters=["here", "computer"], level="expert").token
    user = KeypadUser(new_visitor(speed=0), kiosk)
    user.visitor.sit_down(kiosk, token).page.locator(".snap-call").wait_for()
    user.press("ArrowUp")
    user.visitor.set_speed(200)
    pause = "^Face up|^You win"
    heard = user.listen(pause)
    while "You win!" not in heard:
        [cards] = [line for line in heard if line.startswith("Face up")]
        assert cards in user.page.locator(".middle .told").text_content()  # which Up repeats
        is_match = re.fullmatch(r"Face up: (.+) and \1\.", cards)
        heard = user.choose("Snap!" if is_match else "No match", pause)
    assert "Snap! You were first!" in user.heard
    assert not any("Sam was first" in line for line in user.heard)
