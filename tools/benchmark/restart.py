"""From the command to the first page, and the memory of all the server's processes once it is idle."""

from contextlib import suppress
from statistics import median

from tools.benchmark.figures import Figure, require
from tools.benchmark.materials import Materials
from tools.benchmark.peers import Peers
from tools.running import Running, free_port, serving

_RESTARTS = 5


def _megabytes(exhibit: Running, measure: str) -> float:
    lines = []
    for process in exhibit.processes():
        with suppress(ProcessLookupError):  # one that has finished its work
            lines += [line.split() for line in (process / "smaps_rollup").read_text().splitlines()]
    return sum(int(line[1]) for line in lines if line[0] == f"{measure}:") * 1024 / 1e6


def measure(materials: Materials, _peers: Peers) -> list[Figure]:
    data, seconds = materials.data_folder(), []
    with serving(data, free_port()) as exhibit:
        require(exhibit.json("/api/objects?q=portrait")["total"], "The catalogue is empty.")
        exhibit.wait_until_idle()
        shared_out, resident = _megabytes(exhibit, "Pss"), _megabytes(exhibit, "Rss")
    for _ in range(_RESTARTS):
        with serving(data, free_port()) as exhibit:
            seconds.append(exhibit.seconds_to_first_page)
    return [
        Figure("Restart to first page", "s", median(seconds)),
        Figure("Idle memory", "MB", shared_out),
        Figure("Idle memory, counting shared pages in every process", "MB", resident),
    ]
