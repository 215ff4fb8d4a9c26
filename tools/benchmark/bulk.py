"""Time changes to 10,000 objects at the desk, and a player's moves meanwhile."""

import csv
import re
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.benchmark.curator import Curator
from tools.benchmark.datasets import Datasets, build_import_command
from tools.benchmark.figures import Figure, percentile, require
from tools.benchmark.peers import Peers
from tools.benchmark.programs import run
from tools.benchmark.stalls import time_moves
from tools.benchmark.tables import Player
from tools.running import free_port, serving

_OBJECTS = 10_000
_MARK = "benchmarked"  # a word in every record, so that one search finds them and not the seed data
_PAGE = f"/curate/objects/many?all=yes&q={_MARK}"
_CHANGES = (
    {"action": "withdraw"},
    {"action": "set", "field": "place", "value": "Pittsburgh"},
    {"action": "add", "field": "subjects", "value": "Art"},
    {"action": "replace", "field": "every", "find": _MARK, "value": "measured"},
)


def measure(datasets: Datasets, _peers: Peers) -> list[Figure]:
    with TemporaryDirectory(dir=datasets.folder) as scratch:
        data, sheet = datasets.create_data_folder(Path(scratch, "data")), Path(scratch, "objects.csv")
        rows = [row | {"description": _MARK} for row in islice(datasets.read_rows(), _OBJECTS)]
        with sheet.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
        run(build_import_command(sheet, data))
        with serving(data, free_port()) as exhibit, ThreadPoolExecutor(1) as pool:
            player = Player(exhibit, exhibit.json("/play/games")["games"][0]["slug"])
            exhibit.wait_until_idle()
            changing = pool.submit(_time_changes, Curator(exhibit))
            delays = time_moves(exhibit, player, lambda: not changing.done())
            previews, saves, undos = zip(*changing.result(), strict=True)
    work = f"Changing {_OBJECTS:,} objects"
    return [
        Figure(f"{work}, slowest preview", "s", max(previews)),
        Figure(f"{work}, slowest save", "s", max(saves)),
        Figure(f"{work}, slowest undo", "s", max(undos)),
        Figure(f"{work}, a move meanwhile, 99th percentile", "ms", percentile(delays, 99)),
    ]


def _time_changes(curator: Curator) -> list[tuple[float, float, float]]:
    times = []
    for change in _CHANGES:
        form, started = curator.read(_PAGE), time.monotonic()
        _, _, preview = curator.post(_PAGE, form, **{"field": "", "rights": ""} | change)
        previewed = time.monotonic()
        result = _run_job(curator, _PAGE, preview)
        saved = time.monotonic()
        latest = re.findall(r'name="job" value="(\d+)"', result)[0]
        _run_job(curator, "/curate/objects/many/undo", result, job=latest)
        times.append((previewed - started, saved - previewed, time.monotonic() - saved))
    return times


def _run_job(curator: Curator, action: str, html: str, **fields: str) -> str:
    _, path, page = curator.post(action, html, **fields)
    while "<progress" in page:
        time.sleep(0.1)
        page = curator.read(path)
    counts = re.findall(r"changed ([\d,]+) objects", page)
    require(counts[:1] == [f"{_OBJECTS:,}"], f"A change saved {counts[:1]} objects.")
    return page
