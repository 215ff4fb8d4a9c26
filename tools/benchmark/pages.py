"""Measure how many times a second a pack's page is served."""

from statistics import median
from urllib.parse import urlsplit

from tools.benchmark.datasets import Datasets
from tools.benchmark.figures import PER_SECOND, Figure, require
from tools.benchmark.peers import CLIENTS, Peers

_ROUNDS = 3
_SECONDS = 3
_UNSEEN_URLS = 1000  # far more than the server keeps pages for


def measure(datasets: Datasets, peers: Peers) -> list[Figure]:
    with datasets.serve_seed_data() as exhibit:
        path = urlsplit(exhibit.json("/api/objects?q=happy+families")["results"][0]["url"]).path
        require(b"Mr. Bun" in exhibit.fetch(path), f"{path} does not show the pack's cards.")

        def measure_rate(paths: list[str]) -> float:
            return median(peers.measure_request_rate(exhibit.site, paths, _SECONDS) for _ in range(_ROUNDS))

        unseen = [f"{path}?visit={number}" for number in range(_UNSEEN_URLS)]
        return [
            Figure(f"A pack's page, {CLIENTS} clients", PER_SECOND, measure_rate([path])),
            Figure("That page, rendered afresh each time", PER_SECOND, measure_rate(unseen)),
        ]
