"""`exhibit kiosk` with a real Chromium and a real server. Each test has a port of its own."""

import logging
import os
import re
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from exhibit.catalogue.records import GameRecord
from exhibit.cli import exhibit, kiosk
from exhibit.cli.launcher import screen
from exhibit.cli.launcher.window import Window
from exhibit.errors import ExhibitError
from exhibit.gallery.screens import heartbeats
from exhibit.gallery.screens.screen_key import get_screen_key
from tests.support import change
from tools.chromium import chromium_on_path
from tools.running import free_port, serving

ROOT = Path(__file__).parents[2]


def eventually(is_so):
    deadline = time.monotonic() + 120
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Gallery:
    """Runs the command in this process, and notes what its browser shows."""

    def __init__(self, data, folder, monkeypatch):
        self.data, self.port, self.program = data, free_port(), folder / "browser"
        self.shown, self.handlers = [], {}
        self.patience = SimpleNamespace(to_start=120, to_answer=40, between_tries=0.3)
        small = "--headless --window-size=640,360"
        self.install(f'echo "$@" > "$0.flags"; exec {chromium_on_path()} {small} "$@"')
        gallery = self

        class Watched(Window):
            def _handle(self, message):
                gallery.window = self
                if message.get("method") == "Page.frameNavigated":
                    gallery.shown.append(message["params"]["frame"]["url"].partition(":")[0])
                super()._handle(message)

        monkeypatch.setattr(screen, "Window", Watched)
        monkeypatch.setattr(kiosk, "Timeouts", lambda: self.patience)
        monkeypatch.setattr(signal, "signal", self.handlers.__setitem__)
        monkeypatch.setattr(logging, "raiseExceptions", True)
        monkeypatch.setattr(logging.getLogger("exhibit.cli.launcher"), "handlers", [])
        monkeypatch.setattr("exhibit.cli.launcher.server_watchdog._GRACE_SECONDS", 0)

    def install(self, script):
        self.program.write_text(f"#!/bin/sh\n{script}\n")
        self.program.chmod(0o755)

    def run(self, *options):
        usual = ["--data", self.data.root, "--port", self.port, "--browser", self.program, "--name", "Hall"]
        exhibit.main(["kiosk", *map(str, (*usual, *options))], standalone_mode=False)

    def log(self):
        return (self.data.logs / "hall.log").read_text()

    def started(self, what):
        return [int(number) for number in re.findall(rf"Started the {what}, process (\d+)", self.log())]

    def in_page(self, script):
        self.window._send("Runtime.evaluate", expression=script, userGesture=True)

    def recovers_from(self, trouble, words):
        trouble()
        eventually(lambda: any(words in error.message for each in self.reports() for error in each.errors))

    def hangs(self, what):
        self.patience.to_answer = 1
        time.sleep(3 * self.patience.between_tries)
        hung = self.started(what)[-1]
        os.killpg(hung, signal.SIGSTOP)
        eventually(lambda: self.started(what)[-1] != hung)
        self.patience.to_answer = 40

    def reports(self):
        return heartbeats.list_screen_reports(self.data, time.time())


@pytest.fixture
def gallery(data, catalogue, tmp_path, monkeypatch):
    if not chromium_on_path():
        pytest.skip("`exhibit kiosk` needs Chromium or Chrome on PATH.")
    for game in catalogue.find(GameRecord):  # so that no time goes on sizing their pictures
        change(catalogue, GameRecord, {"id": game.id}, status="draft")
    gallery = Gallery(data, tmp_path, monkeypatch)
    with ThreadPoolExecutor() as gallery.threads:
        yield gallery
        gallery.handlers.get(signal.SIGTERM, lambda: None)()


def is_running(process_id):
    return Path(f"/proc/{process_id}").exists()


def test_a_browser_or_server_that_dies_or_hangs_comes_back_until_staff_choose_exit(gallery):
    command = gallery.threads.submit(gallery.run)
    eventually(lambda: [each.name for each in gallery.reports()] == ["Hall"])
    flags = Path(f"{gallery.program}.flags").read_text().split()
    assert ("--kiosk" in flags, "--no-sandbox" in flags) == (True, os.geteuid() == 0)
    [profile] = [Path(flag.partition("=")[2]) for flag in flags if flag.startswith("--user-data-dir")]

    gallery.recovers_from(lambda: gallery.window._send("Page.crash"), "The page crashed")
    os.kill(gallery.started("server")[-1], signal.SIGKILL)
    gallery.recovers_from(
        lambda: os.kill(gallery.started("browser")[-1], signal.SIGKILL), "The browser stopped"
    )
    assert ("The server stopped" in gallery.log(), profile.exists()) == (True, False)
    gallery.hangs("server")
    gallery.recovers_from(lambda: gallery.hangs("browser"), "The browser hung")

    main = """document.querySelector('script[src*="main.js"]').src"""
    gallery.in_page(f"import({main}).then(({{ modules }}) => modules['js/kiosk/heartbeat.js'].exitKiosk())")
    command.result(timeout=120)
    assert list(filter(is_running, gallery.started("server") + gallery.started("browser"))) == []
    assert "chrome-error" not in gallery.shown


def test_one_of_many_screens_waits_calmly_for_its_server_and_cannot_be_led_away(gallery, data):
    site = f"http://127.0.0.1:{gallery.port}"
    gallery.threads.submit(gallery.run, "--url", f"{site}/kiosk?screen={get_screen_key(data)}")
    eventually(
        lambda: data.logs.exists() and list(data.logs.iterdir()) and "could not be loaded" in gallery.log()
    )
    with serving(data.root, gallery.port):
        eventually(gallery.reports)
        with pytest.raises(ExhibitError, match="does not know that kiosk address"):
            gallery.run("--url", f"{site}/kiosk?screen=wrong")
        gallery.shown.clear()
        script = "location.assign('/curate'); setTimeout(() => { throw new Error('Still here') }, 500)"
        gallery.recovers_from(lambda: gallery.in_page(script), "Still here")
    gallery.in_page("location.reload()")
    eventually(lambda: gallery.log().count("could not be loaded") == 2)
    assert (gallery.shown, gallery.started("server"), len(gallery.started("browser"))) == ([], [], 1)


def test_a_browser_that_cannot_open_gets_one_sentence_and_its_chatter_is_capped(gallery, monkeypatch):
    monkeypatch.setattr(kiosk, "MAX_LOG_BYTES", 2000)
    gallery.install("yes chatter | head -300 >&2; echo '[1:ERROR] No display.' >&2; exit 1")
    with pytest.raises(ExhibitError, match=r"would not open: .* \(No display\)\.$"):
        gallery.run("--url", f"http://127.0.0.1:{gallery.port}/kiosk?screen=key")
    assert [path.stat().st_size <= 2000 for path in gallery.data.logs.iterdir()] == [True, True]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--url", "gallery"], "whole address"),
        (["--url", ""], "whole address"),
        (["--url", "http://127.0.0.1:99999/kiosk"], "whole address"),
        (["--name", "n" * 61], "1 to 60"),
        (["--screen", "Loft"], "No screen is called “Loft”"),
        (["--screen", "Loft", "--url", "http://127.0.0.1/kiosk"], "not both"),
        (["--browser", "no-such-browser"], "no program called"),
    ],
)
def test_a_bad_option_gets_one_sentence(gallery, options, cause):
    with pytest.raises(ExhibitError, match=cause):
        gallery.run(*options)


def test_systemd_accepts_the_units(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("checking the units needs systemd-analyze.")
    for unit in (ROOT / "deploy").glob("*.service"):
        # It insists that each program is installed.
        (tmp_path / unit.name).write_text(
            re.sub("(?m)^ExecStart=\\S+", "ExecStart=/bin/sh", unit.read_text())
        )
    units = [str(path) for path in tmp_path.iterdir()]
    done = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
    assert (len(units), done.returncode, "exhibit" in done.stderr) == (2, 0, False), done.stderr
