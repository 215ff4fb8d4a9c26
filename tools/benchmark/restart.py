"""Measure the time from start to the first page, and the idle memory of all server processes."""

from contextlib import suppress
from statistics import median

from tools.benchmark.datasets import Datasets
from tools.benchmark.figures import Figure, require
from tools.benchmark.peers import Peers
from tools.running import RunningServer, free_port, serving

_RESTARTS = 5


def _read_memory_megabytes(exhibit: RunningServer, measure: str) -> float:
    lines = []
    for process in exhibit.processes():
        with suppress(ProcessLookupError):  # the process has exited
            lines += [line.split() for line in (process / "smaps_rollup").read_text().splitlines()]
    return sum(int(line[1]) for line in lines if line[0] == f"{measure}:") * 1024 / 1e6


def measure(datasets: Datasets, _peers: Peers) -> list[Figure]:
    data, seconds = datasets.get_data_folder(), []
    with serving(data, free_port()) as exhibit:
        require(exhibit.json("/api/objects?q=portrait")["total"], "The catalogue is empty.")
        exhibit.wait_until_idle()
        proportional, resident = (
            _read_memory_megabytes(exhibit, "Pss"),
            _read_memory_megabytes(exhibit, "Rss"),
        )
    for _ in range(_RESTARTS):
        with serving(data, free_port()) as exhibit:
            seconds.append(exhibit.seconds_to_first_page)
    return [
        Figure("Restart to first page", "s", median(seconds)),
        Figure("Idle memory", "MB", proportional),
        Figure("Idle memory, counting shared pages in every process", "MB", resident),
    ]
