"""Start a real server and make requests to it, for the tests, install check and benchmarks."""

import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

THIS_CHECKOUT = (sys.executable, "-m", "exhibit")


@dataclass(frozen=True)
class RunningServer:
    process: "subprocess.Popen[str]"
    printed: dict[str, str]  # the URLs printed at startup, by label
    seconds_to_first_page: float

    @property
    def site(self) -> str:
        return self.printed["Collection"].rstrip("/")

    def fetch(self, path: str, body: object = None) -> bytes:
        content = None if body is None else json.dumps(body).encode()
        url = path if path.startswith(self.site) else self.site + path
        with urlopen(Request(url, content, {"Content-Type": "application/json"}), timeout=60) as response:
            return bytes(response.read())

    def json(self, path: str, body: object = None) -> Any:
        return json.loads(self.fetch(path, body))

    def processes(self) -> list[Path]:
        """Return the /proc folders of the server and its descendants. Linux only."""
        found = [Path(f"/proc/{self.process.pid}")]
        for each in found:
            for children in each.glob("task/*/children"):
                with suppress(OSError):  # it has just ended
                    found += [Path("/proc", child) for child in children.read_text().split()]
        return found

    def wait_until_idle(self) -> None:
        """Wait for background work to end, such as resizing pictures after a start."""

        def is_working(process: Path) -> bool:
            with suppress(OSError):
                return any(
                    (thread / "stat").read_text().rpartition(")")[2].split()[0] in "RD"
                    for thread in process.glob("task/*")
                )
            return False

        idle_checks = 0
        while idle_checks < 10:
            time.sleep(0.05)
            idle_checks = 0 if any(map(is_working, self.processes())) else idle_checks + 1


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def serving(
    data: Path, port: int, *options: str, command: Sequence[str] = THIS_CHECKOUT
) -> Iterator[RunningServer]:
    """Run `exhibit serve` from the data folder's parent, and stop it afterwards."""
    data.parent.mkdir(parents=True, exist_ok=True)
    arguments = [*command, "serve", "--data", str(data), "--port", str(port), *options]
    started = time.monotonic()
    with subprocess.Popen(arguments, cwd=data.parent, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed: dict[str, str] = {}
            for line in process.stdout or ():
                name, _, url = line.strip().partition("  ")
                printed[name] = url.strip()
                if name == "Data":
                    break
            else:
                raise RuntimeError("The exhibit did not start.")
            urlopen(printed["Collection"], timeout=60).close()
            yield RunningServer(process, printed, time.monotonic() - started)
        finally:
            process.terminate()
