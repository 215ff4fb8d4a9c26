"""Starting a real exhibit and talking to it, for the install check and the benchmarks."""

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
class Running:
    process: "subprocess.Popen[str]"
    printed: dict[str, str]  # each address by its name
    seconds_to_first_page: float

    @property
    def site(self) -> str:
        return self.printed["Collection"].rstrip("/")

    def fetch(self, path: str, body: object = None) -> bytes:
        content = None if body is None else json.dumps(body).encode()
        address = path if path.startswith(self.site) else self.site + path
        with urlopen(Request(address, content, {"Content-Type": "application/json"}), timeout=60) as response:
            return bytes(response.read())

    def json(self, path: str, body: object = None) -> Any:
        return json.loads(self.fetch(path, body))

    def processes(self) -> list[Path]:
        """The folders in Linux's /proc of the server and of all that it has started."""
        found = [Path(f"/proc/{self.process.pid}")]
        for each in found:
            for children in each.glob("task/*/children"):
                with suppress(OSError):  # it has just ended
                    found += [Path("/proc", child) for child in children.read_text().split()]
        return found

    def wait_until_idle(self) -> None:
        """After a start, pictures are sized in the background."""

        def is_working(process: Path) -> bool:
            with suppress(OSError):
                return any(
                    (thread / "stat").read_text().rpartition(")")[2].split()[0] in "RD"
                    for thread in process.glob("task/*")
                )
            return False

        quiet_looks = 0
        while quiet_looks < 10:
            time.sleep(0.05)
            quiet_looks = 0 if any(map(is_working, self.processes())) else quiet_looks + 1


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def serving(
    data: Path, port: int, *options: str, command: Sequence[str] = THIS_CHECKOUT
) -> Iterator[Running]:
    """Run `exhibit serve` from the data folder's parent, and stop it afterwards."""
    data.parent.mkdir(parents=True, exist_ok=True)
    arguments = [*command, "serve", "--data", str(data), "--port", str(port), *options]
    started = time.monotonic()
    with subprocess.Popen(arguments, cwd=data.parent, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed: dict[str, str] = {}
            for line in process.stdout or ():
                name, _, address = line.strip().partition("  ")
                printed[name] = address.strip()
                if name == "Data":
                    break
            else:
                raise RuntimeError("The exhibit did not start.")
            urlopen(printed["Collection"], timeout=60).close()
            yield Running(process, printed, time.monotonic() - started)
        finally:
            process.terminate()
