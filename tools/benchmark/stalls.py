"""Time a player's moves while other clients stall, wait for the write lock or make costly requests."""

import random
import socket
import sqlite3
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from shutil import copytree
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from exhibit.web.server.connections import STALL_SECONDS
from tools.benchmark.curator import Curator
from tools.benchmark.datasets import Datasets, build_import_command
from tools.benchmark.figures import Figure, percentile, require
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Client, run
from tools.benchmark.tables import Player
from tools.benchmark.tiles import prepare_add_scan_command
from tools.running import RunningServer, free_port, serving

_UPLOADS, _DOWNLOADS, _SAVES = 200, 20, 10
_LOAD_CLIENTS = 6
_SECONDS_PER_URL = 6
_SECONDS_BETWEEN_MOVES = 0.02


def measure(datasets: Datasets, _peers: Peers) -> list[Figure]:
    with TemporaryDirectory(dir=datasets.folder) as scratch:
        return _measure_with_stalled_clients(datasets, Path(scratch) / "new") + _measure_with_costly_requests(
            datasets, Path(scratch) / "full"
        )


def _measure_with_stalled_clients(datasets: Datasets, folder: Path) -> list[Figure]:
    data, command = (
        datasets.create_data_folder(folder),
        build_import_command(datasets.get_spreadsheet(), folder),
    )
    run(prepare_add_scan_command(datasets.get_scan(), data))
    with serving(data, free_port()) as exhibit, ExitStack() as stack:
        curator, player = Curator(exhibit), Player(exhibit, exhibit.json("/play/games")["games"][0]["slug"])
        with closing(sqlite3.connect(data / "catalogue.db")) as db:
            object_id, scan_id = db.execute("SELECT object_id, max(id) FROM scans").fetchone()
        exhibit.wait_until_idle()
        importing = stack.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
        while not _is_locked(data):
            require(importing.poll() is None, "The import ended before it was seen to write.")
            time.sleep(0.05)
        upload = "POST /play/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999\r\n\r\n{"
        download = (
            f"GET /curate/objects/{object_id}/pictures/{scan_id}/original HTTP/1.1\r\n"
            f"Host: localhost\r\nCookie: {curator.cookie}\r\n\r\n"
        )
        uploads = [stack.enter_context(_send_raw_request(exhibit, upload)) for _ in range(_UPLOADS)]
        dropping = stack.enter_context(ThreadPoolExecutor(1)).submit(_time_until_dropped, uploads)
        downloads = [stack.enter_context(_send_raw_request(exhibit, download)) for _ in range(_DOWNLOADS)]
        require(all(each.recv(12) == b"HTTP/1.1 200" for each in downloads), "A download was refused.")
        with _run_in_background(partial(_save_repeatedly, curator), _SAVES):
            delays = time_moves(exhibit, player, lambda: _is_locked(data) and importing.poll() is None)
        require(importing.wait() == 0, "The import failed.")
        dropped_after = dropping.result()
        time.sleep(2)
        whole = datasets.get_scan().stat().st_size
        require(
            all(_count_bytes_until_dropped(each) < whole for each in downloads), "A download was kept open."
        )
    work = "Stalled clients and waiting saves"
    return [
        Figure(f"{work}, moves made", "", len(delays)),
        Figure(f"{work}, median move", "ms", median(delays)),
        Figure(f"{work}, 99th percentile", "ms", percentile(delays, 99)),
        Figure("The last stalled upload is dropped after", "s", dropped_after),
    ]


def _save_repeatedly(curator: Curator, number: int, stop: threading.Event) -> None:
    while not stop.is_set():
        status = curator.send("/curate/objects/new", title=f"Saved during an import, {number}")
        require(status in (200, 503), f"A save gave {status}.")


def _measure_with_costly_requests(datasets: Datasets, folder: Path) -> list[Figure]:
    with serving(Path(copytree(datasets.get_data_folder(), folder)), free_port()) as exhibit:
        game = exhibit.json("/play/games")["games"][0]["slug"]
        player, urls = Player(exhibit, game), _list_costly_urls(exhibit, game)
        exhibit.wait_until_idle()
        loads = {name: [path] for name, path in urls.items()} | {"all of those": [*urls.values()]}
        return [
            Figure(
                f"A move beside {_LOAD_CLIENTS} clients for {name}, 99th percentile",
                "ms",
                percentile(_time_moves_under_load(exhibit, player, paths), 99),
            )
            for name, paths in loads.items()
        ]


def _list_costly_urls(exhibit: RunningServer, game: str) -> dict[str, str]:
    record = exhibit.json(exhibit.json(f"/api/objects?q={game}")["results"][0]["api_url"])
    picture = urlsplit(record["scans"][0]["iiif"]).path
    return {
        "the sitemap": "/sitemap-1.xml",
        "OAI-PMH records": "/oai?verb=ListRecords&metadataPrefix=oai_dc",
        "the IIIF collection": "/iiif/collection/1.json",
        "a pack to print": f"/print/a4/{game}.pdf",
        "an enlarged picture": f"{picture}/full/%5E2000,/90/gray.png",
        "a broad search": "/?q=th&sort=title",
        "a pack's page": f"/objects/{record['slug']}",
        "the games' menu": "/play/games",
        "the kiosk's page": "/kiosk",
    }


def _time_moves_under_load(exhibit: RunningServer, player: Player, paths: list[str]) -> list[float]:
    def request_repeatedly(number: int, stop: threading.Event) -> None:
        with closing(Client(exhibit.site)) as client:
            while not stop.is_set():
                status = client.request(paths[number % len(paths)]).status
                require(status == 200, f"A costly request gave {status}.")

    end = time.monotonic() + _SECONDS_PER_URL
    with _run_in_background(request_repeatedly, _LOAD_CLIENTS * len(paths)):
        return time_moves(exhibit, player, lambda: time.monotonic() < end)


def time_moves(exhibit: RunningServer, player: Player, should_continue: Callable[[], bool]) -> list[float]:
    rng, player.delays = random.Random(1), []
    with closing(Client(exhibit.site)) as client:
        while should_continue():
            player.take_turn(client, rng)
            time.sleep(_SECONDS_BETWEEN_MOVES)
    return player.delays


@contextmanager
def _run_in_background(work: Callable[[int, threading.Event], None], clients: int) -> Iterator[None]:
    stop = threading.Event()
    with ThreadPoolExecutor(clients) as pool:
        working = [pool.submit(work, number, stop) for number in range(clients)]
        try:
            yield
        finally:
            stop.set()
        for each in working:
            each.result()


def _send_raw_request(exhibit: RunningServer, request: str) -> socket.socket:
    connection = socket.create_connection(("127.0.0.1", urlsplit(exhibit.site).port), 2 * STALL_SECONDS)
    connection.sendall(request.encode())
    return connection


def _time_until_dropped(uploads: list[socket.socket]) -> float:
    started = time.monotonic()
    require(all(_count_bytes_until_dropped(each) == 0 for each in uploads), "A stalled upload was answered.")
    return time.monotonic() - started


def _count_bytes_until_dropped(connection: socket.socket) -> int:
    size = 0
    try:
        while piece := connection.recv(1 << 20):
            size += len(piece)
    except ConnectionResetError:
        pass
    return size


def _is_locked(data: Path) -> bool:
    with closing(sqlite3.connect(data / "catalogue.db", timeout=0)) as db:
        try:
            db.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return True
    return False
