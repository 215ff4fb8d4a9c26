"""What `exhibit kiosk` does on computers that the tests cannot run on, with stand-ins for their programs."""

import sys

import pytest

from exhibit.cli.launcher import browser, profile
from exhibit.cli.launcher.processes import Process


def install(path, script=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return str(path)


def test_on_windows_edge_is_found_and_chrome_is_preferred(tmp_path, monkeypatch):
    monkeypatch.setattr(browser, "_PROGRAM_NAMES", ())
    for name in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / name))
    for path in (
        "PROGRAMFILES(X86)/Microsoft/Edge/Application/msedge.exe",
        "LOCALAPPDATA/Google/Chrome/Application/chrome.exe",
        "PROGRAMFILES(X86)/Google/Chrome/Application/chrome.exe",
        "PROGRAMFILES/Google/Chrome/Application/chrome.exe",
    ):
        assert install(tmp_path / path) == browser.find_browser(None)


@pytest.mark.parametrize("has_memory", [True, False])
def test_a_snap_gets_its_profile_in_a_folder_of_its_own(tmp_path, monkeypatch, has_memory):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path) if has_memory else "")
    snap, link = install(tmp_path / "snap/bin/chromium"), tmp_path / "link"
    link.symlink_to(snap)
    script = install(tmp_path / "chromium-browser", 'exec /snap/bin/chromium "$@"')
    folders = {profile.create_profile(program).parent for program in (snap, str(link), script)}
    assert folders == {tmp_path / ("snap.chromium" if has_memory else "snap/chromium/common")}
    if has_memory:
        assert profile.create_profile(install(tmp_path / "chrome")).parent == tmp_path


def test_the_servers_words_are_logged_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    process = Process("server", [sys.executable, "-c", "raise SystemExit('Zoë’s disk is full.')"])
    process.popen.wait()
    process.end()
    assert process.last_words == "Zoë’s disk is full."
