"""Fetch and run the tools compared against. Debian packages are only unpacked, so no service starts."""

import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory

from tools.benchmark.figures import require
from tools.benchmark.programs import run, run_server
from tools.running import free_port

CLIENTS = 16
_FROM_PYPI = ("datasette==0.65.*", "sqlite-utils==4.*", "httptools", "uvloop")
_FROM_DEBIAN = ("iipimage-server", "libvips-tools", "memcached", "nginx", "wrk")
_PROGRAM_FOLDERS = ("usr/bin", "usr/sbin", "usr/lib/iipimage-server")
_DATASETTE_SETTINGS = {"suggest_facets": "off", "sql_time_limit_ms": "60000", "facet_time_limit_ms": "60000"}
_WRK_SCRIPT = """
local requests, sent = {}, 0
function init(arguments)
  for path in io.lines(arguments[1]) do requests[#requests + 1] = wrk.format("GET", path) end
end
function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
"""


class Peers:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._root = folder / "debian"
        libraries = self._root / "usr" / "lib" / sysconfig.get_config_var("MULTIARCH")
        # Nothing is inherited, so no stray setting can point a peer somewhere else.
        self.environment = {"LD_LIBRARY_PATH": str(libraries), "LANG": "C.UTF-8"}

    def install(self) -> None:
        if (finished := self._folder / "installed").exists():
            return
        print(f"Fetching the peers into {self._folder}", file=sys.stderr)
        run([sys.executable, "-m", "venv", self._folder / "venv"])
        run([self.find_program("pip"), "install", *_FROM_PYPI])
        plan = run(["apt-get", "install", "--simulate", "--no-install-recommends", *_FROM_DEBIAN])
        with TemporaryDirectory() as downloads:
            run(
                ["apt-get", "download", *{*_FROM_DEBIAN, *re.findall(r"(?m)^Inst (\S+)", plan)}],
                None,
                Path(downloads),
            )
            packages = sorted(Path(downloads).glob("*.deb"))
            for package in packages:
                run(["dpkg", "--extract", package, self._root])
        names = [" ".join(package.name.split("_")[:2]) for package in packages]
        names += run([self.find_program("pip"), "freeze"]).replace("==", " ").splitlines()
        wanted = (*_FROM_DEBIAN, "datasette", "sqlite-utils")
        finished.write_text(", ".join(name for name in names if name.split()[0] in wanted))

    def read_versions(self) -> str:
        return (self._folder / "installed").read_text()

    def find_program(self, name: str) -> Path:
        folders = [self._folder / "venv" / "bin", *(self._root / each for each in _PROGRAM_FOLDERS)]
        found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
        if not found:
            raise SystemExit(f"{name} is missing: delete {self._folder} to fetch the peers again.")
        return Path(found)

    @contextmanager
    def run_datasette(self, database: Path) -> Iterator[str]:
        port = free_port()
        command = [
            *(str(self.find_program("datasette")), "serve", "--host", "127.0.0.1", "--port", str(port)),
            *("--immutable", str(database), "--inspect-file", str(database.with_suffix(".json"))),
            *(word for setting in _DATASETTE_SETTINGS.items() for word in ("--setting", *setting)),
        ]
        with run_server(command, port, self.environment):
            yield f"http://127.0.0.1:{port}"

    def measure_request_rate(self, site: str, paths: Sequence[str], seconds: int) -> float:
        with NamedTemporaryFile("w") as script, NamedTemporaryFile("w") as listed:
            print(_WRK_SCRIPT, file=script, flush=True)
            print(*paths, sep="\n", file=listed, flush=True)
            load = ["-t1", f"-c{CLIENTS}", f"-d{seconds}s", "--timeout=30s", "-s", script.name]
            report = run([self.find_program("wrk"), *load, site, "--", listed.name], self.environment)
        require("Non-2xx" not in report and "Socket errors" not in report, report)
        return float(report.partition("Requests/sec:")[2].split()[0])
