"""Run other programs, and make timed HTTP requests."""

import http.client
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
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


@contextmanager
def run_server(command: Command, at: int | Path, environment: Environment = None) -> Iterator[None]:
    """Start a server, wait until it listens on a loopback port or Unix socket, and stop it on exit."""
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


class Response(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes
    milliseconds: float


class Client:
    """An HTTP client with one keep-alive connection."""

    def __init__(self, site: str) -> None:
        self._connection = http.client.HTTPConnection(urlsplit(site).netloc, timeout=120)

    def request(self, path: str) -> Response:
        started = time.perf_counter()
        self._connection.request("GET", path)
        response = self._connection.getresponse()
        content = response.read()
        return Response(response.status, response.headers, content, (time.perf_counter() - started) * 1000)

    def get(self, path: str) -> Response:
        response = self.request(path)
        require(response.status == 200, f"{path} gave {response.status}.")
        return response

    def close(self) -> None:
        self._connection.close()
