"""What only the gallery's own screens may ask for: speech, and the staff's switches."""

import array
import io
import os
import shutil
import sys
import wave
from typing import get_args

import pytest

from exhibit.catalogue import settings
from exhibit.errors import ExhibitError
from exhibit.gallery.errors import Reason, TableError
from exhibit.gallery.screens import kiosk_settings, voice
from exhibit.gallery.screens.kiosk_settings import Keypad, KioskSettings
from exhibit.gallery.screens.screen_key import get_screen_key
from exhibit.web.play import speech, staff
from tests.web.player import Player

needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="the speech tests need espeak-ng.")


@pytest.fixture
def screen(app, data):
    client = app.test_client()
    client.get(f"/kiosk?screen={get_screen_key(data)}")
    return client


def choose(catalogue, **choices):
    with catalogue.edit("Ann") as edit:
        settings.save(edit, KioskSettings(**choices))


def seconds_of_sound(content):
    with wave.open(io.BytesIO(content)) as sound:
        samples = array.array("h", sound.readframes(sound.getnframes()))
        assert (len(samples), max(samples) > 5000) == (sound.getnframes(), True)
        return len(samples) / sound.getframerate()


@needs_espeak
def test_a_gallery_screen_gets_real_sound_for_any_text_within_limits(screen, client, monkeypatch):
    def say(text, **more):
        return screen.get("/play/speech", query_string={"text": text, **more})

    sentence = "Your turn! Take one of Sam’s cards."
    assert 1 < seconds_of_sound(say(sentence, fast=1).data) < seconds_of_sound(say(sentence).data) < 5
    for odd in ("--help", "-w /nowhere", "[[h@l'oU]] <b>é\0\n", "word " * 60):
        assert seconds_of_sound(say(odd).data) > 0.3
    assert [say(text).status_code for text in ("", " ", "x" * 301)] == [400] * 3
    assert client.get("/play/speech?text=Hello").status_code == 403
    assert [each.get("/play/games").json["conduct"]["serverSpeaks"] for each in (screen, client)] == [
        True,
        False,
    ]

    monkeypatch.setattr(speech, "MAX_SENTENCES_PER_MINUTE", 0)
    del screen.application.extensions["speech rate"]
    assert say("Hello").status_code == 429


@needs_espeak
def test_piper_is_used_for_a_language_that_it_has_a_voice_for_unless_it_fails(data, tmp_path, monkeypatch):
    piper = tmp_path / "piper"
    piper.write_text(f"#!{sys.executable}\nimport sys\nopen(sys.argv[-1], 'wb').write(input().encode() * 20)")
    piper.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    (data.root / "voices").mkdir()
    (data.root / "voices" / "en_US-any-low.onnx").touch()
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # as a pipe is read on Windows
    assert voice.synthesize_speech(data, "It’s Zoë", "en_GB") == "It’s Zoë".encode() * 20
    assert seconds_of_sound(voice.synthesize_speech(data, "Guten Tag", "de")) > 0.3
    with voice._piper_lock:
        assert seconds_of_sound(voice.synthesize_speech(data, "Hello", "en_GB")) > 0.3
    piper.write_text(f"#!{sys.executable}\nraise SystemExit(1)")
    assert seconds_of_sound(voice.synthesize_speech(data, "Hello", "en_GB")) > 0.3


def test_the_staff_pin_turns_switches_that_are_kept_outside_the_catalogue(screen, client, catalogue, data):
    busy = {"pin": "2468", "changes": {"isBusyDay": True, "volume": 3}}
    assert "no staff PIN yet" in screen.post("/play/staff", json=busy).json["error"]
    pin = kiosk_settings.hash_pin("2468")
    choose(catalogue, staff_pin_hash=pin)
    revision = catalogue.latest_revision()
    assert client.post("/play/staff", json=busy).status_code == 403
    assert screen.post("/play/staff", json=busy | {"pin": "1111"}).json == {"error": "That is not the PIN."}
    assert not screen.get("/play/games").json["conduct"]["isBusyDay"]

    assert screen.post("/play/staff", json=busy).json.items() >= busy["changes"].items()
    assert catalogue.latest_revision() == revision
    assert "argon2" not in screen.get("/kiosk").text + screen.get("/play/games").text
    full_game = {"game": "old-maid", "quick": False}
    assert [each.post("/play/tables", json=full_game).status_code for each in (screen, client)] == [422, 201]
    assert Player.deal(screen, "old-maid").look().json["isQuick"]

    choose(catalogue, staff_pin_hash=pin, volume=9)
    assert screen.get("/play/games").json["conduct"]["volume"] == 9
    for left_over in (b'{"busy_on": "2001-01-01"}', b"\xff"):
        (data.root / "staff-switches.json").write_bytes(left_over)
        assert not screen.get("/play/games").json["conduct"]["isBusyDay"]


def test_guessing_the_pin_is_limited(screen, catalogue, monkeypatch):
    monkeypatch.setattr(staff.time, "monotonic", lambda: 1.0)
    choose(catalogue, staff_pin_hash=kiosk_settings.hash_pin("2468"))
    statuses = [screen.post("/play/staff", json={"pin": pin}).status_code for pin in [*"12345", "2468"]]
    assert statuses == [403] * 5 + [429]


def test_a_pin_or_keypad_that_would_not_work_is_refused():
    kiosk_settings.check_keypad(Keypad())
    for keypad, cause in ((Keypad(choose=()), "needs a key"), (Keypad(hush=("enter",)), "cannot mean both")):
        with pytest.raises(ExhibitError, match=cause):
            kiosk_settings.check_keypad(keypad)
    for pin in ("123", "1" * 13, "12a4", "1234\n"):
        with pytest.raises(ExhibitError, match="4 to 12 digits"):
            kiosk_settings.hash_pin(pin)


def test_every_reason_for_a_refusal_has_words(client, tables, monkeypatch):
    for reason in get_args(Reason):

        def refuse(_invitation, reason=reason):
            raise TableError(reason, fewest=3, most=6, count=7)

        monkeypatch.setattr(tables, "join", refuse)
        message = client.post("/play/invitations/any").json["error"]
        assert (message.endswith("."), "our end" in message) == (True, False)


def test_a_full_disk_stops_new_games_with_a_reason_and_spares_the_rest(client, tables):
    player = Player.deal(client, "old-maid")
    tables._store._db.execute("PRAGMA max_page_count = 1")
    refusal = client.post("/play/tables", json={"game": "happy-families", "quick": False})
    assert "can still look at the cards" in refusal.json["error"]
    assert player.look().status_code == 200
