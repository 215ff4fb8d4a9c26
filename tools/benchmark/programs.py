"""Running other programs, and timing them."""

import http.client
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple
from urllib.parse import urlsplit

from tools.benchmark.figures import require

Command = Sequence[str | Path]
Environment = Mapping[str, str] | None

_START_SECONDS = 120


def run(command: Command, environment: Environment = None, folder: Path | None = None) -> str:
    done = subprocess.run(command, env=environment, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed: {done.stderr}")
    return done.stdout


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(command: Command, gnu_time: Path, environment: Environment = None) -> Cost:
    """A child of this process would count our memory as its own, so GNU time stands between us."""
    with NamedTemporaryFile("r") as peak:
        started = time.perf_counter()
        run([gnu_time, "--format=%M", f"--output={peak.name}", *command], environment)
        return Cost(time.perf_counter() - started, int(peak.read()) * 1024 / 1e6)


@contextmanager
def listening(command: Command, at: int | Path, environment: Environment = None) -> Iterator[None]:
    """Keep a server running, from the moment that it answers at a loopback port or a socket file."""
    family, address = (
        (socket.AF_INET, ("127.0.0.1", at)) if isinstance(at, int) else (socket.AF_UNIX, str(at))
    )
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet) as process:
        try:
            deadline = time.monotonic() + _START_SECONDS
            while True:
                with socket.socket(family) as probe:
                    if probe.connect_ex(address) == 0:
                        break
                if process.poll() is not None or time.monotonic() > deadline:
                    raise SystemExit(f"{' '.join(map(str, command))} did not start.")
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes
    milliseconds: float


class Client:
    """One connection, kept open as a browser keeps it."""

    def __init__(self, site: str) -> None:
        self._connection = http.client.HTTPConnection(urlsplit(site).netloc, timeout=120)

    def ask(self, path: str, body: bytes | None = None) -> Reply:
        method, headers = ("GET", {}) if body is None else ("POST", {"Content-Type": "application/json"})
        started = time.perf_counter()
        self._connection.request(method, path, body, headers)
        reply = self._connection.getresponse()
        content = reply.read()
        return Reply(reply.status, reply.headers, content, (time.perf_counter() - started) * 1000)

    def get(self, path: str) -> Reply:
        reply = self.ask(path)
        require(reply.status == 200, f"{path} gave {reply.status}.")
        return reply

    def close(self) -> None:
        self._connection.close()
