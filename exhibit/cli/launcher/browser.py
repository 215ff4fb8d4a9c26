"""A full-screen Chromium with a new profile, and the DevTools pipe to it. No port is opened."""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from exhibit.cli.launcher.processes import Process
from exhibit.cli.launcher.profile import create_profile
from exhibit.errors import ExhibitError

Message = dict[str, Any]

_PROGRAM_NAMES = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/snap/bin/chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "microsoft-edge",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
)
# Edge comes last: every Windows PC has it, so another browser was installed on purpose.
_WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "PROGRAMW6432", "LOCALAPPDATA")
_FLAGS = (
    *("--kiosk", "--disable-pinch", "--overscroll-history-navigation=0"),
    "--autoplay-policy=no-user-gesture-required",
    # For Edge, which may otherwise start itself again without the pipe. Other browsers ignore these.
    *("--edge-kiosk-type=fullscreen", "--edge-skip-compat-layer-relaunch"),
    # No prompts.
    *("--no-first-run", "--no-default-browser-check", "--hide-crash-restore-bubble", "--noerrdialogs"),
    *("--disable-search-engine-choice-screen", "--deny-permission-prompts", "--disable-hang-monitor"),
    *("--password-store=basic", "--use-mock-keychain", "--disable-print-preview"),
    # No background network traffic.
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-pings"),
    *("--disable-domain-reliability", "--disable-breakpad", "--disable-extensions", "--disable-default-apps"),
    "--disable-features=Translate,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,"
    "AutofillServerCommunication,OverscrollHistoryNavigation,TouchpadOverscrollHistoryNavigation",
    # The page's heartbeat timers must keep running while the display sleeps.
    *("--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows"),
    *("--disk-cache-size=50000000", "--ozone-platform-hint=auto", "--remote-debugging-pipe"),
)


class BrowserGoneError(Exception):
    """The browser died or hung. The message says what it did, such as "stopped"."""


def find_browser(chosen: str | None) -> str:
    """Return the path of the chosen browser, or else of the first one found."""
    folders = [os.environ[name] for name in _WINDOWS_FOLDERS if name in os.environ]
    on_windows = [str(Path(folder, program)) for program in _WINDOWS_PROGRAMS for folder in folders]
    names = [chosen] if chosen else [*_PROGRAM_NAMES, *on_windows]
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    if chosen:
        raise ExhibitError(f"There is no program called {chosen}.")
    raise ExhibitError("Install Chromium, Chrome or Edge, or say where it is with --browser.")


class Browser:
    def __init__(self, program: str, *arguments: str) -> None:
        self._profile = create_profile(program)
        self._message_ids = count(1)
        self._messages: SimpleQueue[Message | None] = SimpleQueue()
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium's sandbox does not work for root
        command = [program, *_FLAGS, *["--no-sandbox"] * is_root, f"--user-data-dir={self._profile}"]
        (child_input, self._input), (output, child_output) = os.pipe(), os.pipe()
        threading.Thread(target=self._read, args=(output,), daemon=True).start()
        try:
            self.process = _start_process([*command, *arguments], child_input, child_output)
        finally:
            os.close(child_input)
            os.close(child_output)

    def send(self, method: str, session: str | None = None, /, **params: Any) -> int:
        """Send a DevTools command, and return the id that its response will carry."""
        message_id = next(self._message_ids)
        message = {"id": message_id, "method": method, "params": params}
        with suppress(OSError):  # `receive` reports a dead browser
            os.write(
                self._input,
                json.dumps(message | ({"sessionId": session} if session else {})).encode() + b"\0",
            )
        return message_id

    def receive(self, seconds: float) -> Message:
        """Return the next response or event, or an empty message if none comes in time."""
        try:
            message = self._messages.get(timeout=seconds)
        except Empty:
            message = None if self.process.has_ended else {}
        if message is None:
            raise BrowserGoneError("stopped")
        return message

    def close(self) -> None:
        os.close(self._input)
        self.process.end()
        shutil.rmtree(self._profile, ignore_errors=True)

    def _read(self, descriptor: int) -> None:
        buffer = b""
        with suppress(OSError, ValueError):
            while chunk := os.read(descriptor, 65536):
                *complete, buffer = (buffer + chunk).split(b"\0")
                for message in complete:
                    self._messages.put(json.loads(message))
        os.close(descriptor)
        self._messages.put(None)


if sys.platform == "win32":
    import msvcrt

    def _start_process(command: list[str], child_input: int, child_output: int) -> Process:
        handles = [msvcrt.get_osfhandle(descriptor) for descriptor in (child_input, child_output)]
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        pipes = f"--remote-debugging-io-pipes={handles[0]},{handles[1]}"
        inherited = subprocess.STARTUPINFO(lpAttributeList={"handle_list": handles})
        return Process("browser", [*command, pipes], startupinfo=inherited)

else:

    def _start_process(command: list[str], child_input: int, child_output: int) -> Process:
        """Start the browser through a shell, which can pass the pipe as descriptors 3 and 4.

        Chromium requires those numbers, and `subprocess` cannot arrange them.
        """
        shell = ["/bin/sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh"]
        return Process("browser", [*shell, *command], stdin=child_input, stdout=child_output)
