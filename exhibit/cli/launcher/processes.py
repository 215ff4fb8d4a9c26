"""Start a child process that can be killed together with its descendants."""

import logging
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any

_MAX_LINE_BYTES = 2000

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Timeouts:
    """The launcher's timeouts, in seconds on the monotonic clock."""

    to_start: float = 60
    to_answer: float = 20
    between_tries: float = 2


class Process:
    """A child process whose standard error is logged. `last_words` holds the latest line of it."""

    def __init__(self, name: str, command: Sequence[str], **options: Any) -> None:
        # The log is read as UTF-8, and on Windows a Python program writes to a pipe in the local code page.
        environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
        self.popen = subprocess.Popen(
            command, stderr=subprocess.PIPE, start_new_session=True, env=environment, **options
        )
        self.last_words = ""
        self._logging = threading.Thread(target=self._log, args=(name, self.popen.stderr), daemon=True)
        self._logging.start()
        log.info("Started the %s, process %d.", name, self.popen.pid)

    @property
    def has_ended(self) -> bool:
        return self.popen.poll() is not None

    def end(self, *, grace: float = 0) -> None:
        """Kill the process and its descendants, first giving it `grace` seconds to stop by itself."""
        if grace:
            self.popen.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.popen.wait(grace)
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/f", "/t", "/pid", str(self.popen.pid)], capture_output=True)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.popen.pid, signal.SIGKILL)
        self.popen.wait()
        self._logging.join(1)

    def _log(self, name: str, output: IO[bytes]) -> None:
        with output:
            while line := output.readline(_MAX_LINE_BYTES):
                self.last_words = line.decode(errors="replace").strip()
                log.info("%s: %s", name, self.last_words)
