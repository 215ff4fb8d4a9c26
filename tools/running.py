"""Starting a real exhibit and talking to it, for the install check and the benchmarks."""

import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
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
