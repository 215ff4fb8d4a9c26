"""A whole visit by the keypad and the spoken words alone."""

import re

import pytest

from exhibit.catalogue import settings
from exhibit.gallery.screens.kiosk_settings import Keypad, KioskSettings
from tests.browser.keypad_user import KeypadUser
from tests.web.test_gallery_screens import needs_espeak

SMALL = {"width": 960, "height": 540}  # the least that is laid out as a kiosk
# The last thing said when there is a choice to make is the name of the first choice.
A_CHOICE = r"^(Take card 1 |.* family, You have |Give |Not at home!, |Ask |Play again$)|^\w+ family$"
HEAR_THE_LOUDSPEAKER = """
window.sounded = { speech: [], notes: 0 };
const [start, note] = [AudioBufferSourceNode.prototype.start, OscillatorNode.prototype.start];
AudioBufferSourceNode.prototype.start = function () {
    const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0);
    sounded.speech.push({ seconds: this.buffer.duration, peak });
    start.call(this);
};
OscillatorNode.prototype.start = function (when) {
    sounded.notes++;
    note.call(this, when);
};"""


@pytest.fixture
def keypad_user(new_visitor, kiosk):
    someone = KeypadUser(new_visitor(SMALL), kiosk)
    assert "Press right and left" in someone.press("ArrowRight", until="^Play, Old Maid")[0]
    return someone


def test_a_drawing_game_is_played_by_ear_and_the_hand_can_be_followed(keypad_user, table_at):
    keypad_user.choose("Play, Old Maid", until="^Just me")
    keypad_user.choose("Just me", until=A_CHOICE)
    turns = 0
    while keypad_user.heard[-1] != "Play again":
        table = table_at(keypad_user.visitor)
        hand = table.seen_from(table.held_by(0)[0], table.version)[0].hand
        count, *rest = keypad_user.press("ArrowDown", until="^You: ")
        assert re.fullmatch(rf"You have {len(hand)} cards?\.", count)
        assert rest[: len(hand)] == [table.deck.cards[card].title for card in sorted(hand)]
        assert keypad_user.press("ArrowUp", until=A_CHOICE)[0].startswith("Your turn! Take one of")
        keypad_user.press("Enter", until=A_CHOICE)
        turns += 1
    assert sum("You took" in line for line in keypad_user.heard) == turns > 0
    headline = keypad_user.heard.index(keypad_user.visitor.prompt)
    assert "left with the Old Maid!" in keypad_user.heard[headline + 1], keypad_user.heard[-12:]


def test_an_asking_game_is_played_by_ear_with_a_card_chosen_by_name(keypad_user, table_at):
    keypad_user.choose("Play, Happy Families", until="^Just me")
    keypad_user.choose("Just me", until=A_CHOICE)
    keypad_user.choose("Hint", until="^Ask ")
    wanted = re.fullmatch(r"Try asking (\w+) for (.+)\.", keypad_user.heard[-3])
    assert f"You ask {wanted[1]} for {wanted[2]}." in keypad_user.press("Enter", until=A_CHOICE)
    while keypad_user.heard[-1] != "Play again":
        keypad_user.press("Enter", until=f"{A_CHOICE}|^Which card")
    table = table_at(keypad_user.visitor)
    asks = [move for move in table.moves if move.action.startswith("ask")]
    assert sum(bool(re.match(r"\w+ asks? \w+ for", line)) for line in keypad_user.heard) == len(asks)
    headline = keypad_user.heard.index(keypad_user.visitor.prompt)
    assert "gathered all the families" in keypad_user.heard[headline + 1], keypad_user.heard[-20:]


def test_the_cards_and_the_story_are_told_and_the_voice_obeys(keypad_user):
    page = keypad_user.page
    keypad_user.choose("Look at the cards, Old Maid", until="^Turn over")
    assert any("bow" in line for line in keypad_user.heard[-5:])  # the picture's description
    assert keypad_user.choose("Canoeing", until="stand-in")[0] == "Canoeing"
    keypad_user.choose("Home", until="^Play, Old Maid")
    keypad_user.choose("The story, Old Maid", until="^Start the story")
    keypad_user.choose("Find out", until="^The pack, chosen")
    assert any(line.startswith("Nobody wins this game") for line in keypad_user.heard[-9:])

    usual = page.evaluate("lastVolume")
    keypad_user.choose("Access", until="^Large text, off")
    assert keypad_user.choose("Quieter") == ["Volume 6"]
    assert page.evaluate("lastVolume") < usual
    keypad_user.press("Escape", until="^Access$")

    page.evaluate("window.isLongWinded = true")
    assert keypad_user.press("ArrowUp") == ["The pack"]
    assert keypad_user.press("ArrowLeft") == ["Play"]


@needs_espeak
def test_with_no_voice_in_the_browser_the_server_speaks_and_a_mapped_keypad_works(
    new_visitor, kiosk, catalogue
):
    with catalogue.edit("Ann") as edit:
        settings.save(edit, KioskSettings(sounds=True, keypad=Keypad(next=("Numpad6",), choose=("x",))))
    visitor = new_visitor(SMALL)
    visitor.page.add_init_script("speechSynthesis.getVoices = () => [];" + HEAR_THE_LOUDSPEAKER)
    visitor.page.emulate_media(reduced_motion="reduce")
    page = visitor.open(kiosk).page
    page.keyboard.press("Numpad6")
    speech = page.wait_for_function("() => sounded.speech[0]").json_value()
    assert (speech["seconds"] > 4, speech["peak"] > 0.2) == (True, True)
    for focused in (".play-key", ".company"):
        page.locator(f"{focused}:focus").wait_for()
        page.keyboard.press("x")
    page.wait_for_function("() => sounded.notes > 0")


def test_online_the_same_events_go_to_a_screen_reader_and_nothing_sounds(new_visitor, site):
    visitor = new_visitor(SMALL)
    visitor.page.add_init_script(HEAR_THE_LOUDSPEAKER)
    page = visitor.open(f"{site}/play?game=old-maid").page
    page.locator("h1:focus").wait_for()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    page.locator(".offered:focus").wait_for()
    page.keyboard.press("Enter")
    log = page.get_by_role("log")
    log.get_by_text("You took").wait_for(state="attached")
    for words in ("deals the cards", "You have a pair", "Your turn! Take one of"):
        assert words in log.text_content()
    assert page.evaluate("sounded") == {"speech": [], "notes": 0}
