"""A kiosk's moves while other clients do their worst: stalling, waiting for the lock, or asking for much."""

import random
import re
import socket
import sqlite3
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.cookiejar import CookieJar
from pathlib import Path
from shutil import copytree
from statistics import median
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, build_opener

from exhibit.web.server.connections import STALL_SECONDS
from tools.benchmark.figures import Figure, percentile, require
from tools.benchmark.materials import Materials, import_command
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Client, run
from tools.benchmark.tables import Player
from tools.benchmark.tiles import adding_command
from tools.running import Running, free_port, serving

_UPLOADS, _DOWNLOADS, _SAVES = 200, 20, 10
_GREEDY_CLIENTS = 6
_SECONDS_FOR_EACH_ADDRESS = 6
_SECONDS_BETWEEN_MOVES = 0.02
_PASSWORD = "a benchmark's password"


class _Curator:
    def __init__(self, exhibit: Running) -> None:
        self._site, self._cookies = exhibit.site, CookieJar()
        self._browser = build_opener(HTTPCookieProcessor(self._cookies))
        welcome = urlsplit(exhibit.printed["Sign up"].split()[0]).path
        self.send(welcome, name="Benchmark", password=_PASSWORD, password_again=_PASSWORD)

    @property
    def cookie(self) -> str:
        return "; ".join(f"{each.name}={each.value}" for each in self._cookies)

    def read(self, path: str) -> str:
        with self._browser.open(self._site + path, timeout=120) as page:
            return str(page.read().decode())

    def send(self, path: str, **typed: str) -> int:
        hidden = dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', self.read(path)))
        try:
            with self._browser.open(self._site + path, urlencode(hidden | typed).encode(), 120) as page:
                return int(page.status)
        except HTTPError as refusal:
            return refusal.code

    def keep_saving(self, number: int, over: threading.Event) -> None:
        while not over.is_set():
            status = self.send("/curate/objects/new", title=f"Saved during an import, {number}")
            require(status in (200, 503), f"A save gave {status}.")


def measure(materials: Materials, _peers: Peers) -> list[Figure]:
    with TemporaryDirectory(dir=materials.folder) as scratch:
        return _beside_stalls(materials, Path(scratch) / "new") + _beside_costly_requests(
            materials, Path(scratch) / "full"
        )


def _beside_stalls(materials: Materials, folder: Path) -> list[Figure]:
    data, command = materials.new_data_folder(folder), import_command(materials.spreadsheet(), folder)
    run(adding_command(materials.scan(), data))
    with serving(data, free_port()) as exhibit, ExitStack() as stack:
        curator, player = _Curator(exhibit), Player(exhibit, exhibit.json("/play/games")["games"][0]["slug"])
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
        uploads = [stack.enter_context(_sent(exhibit, upload)) for _ in range(_UPLOADS)]
        dropping = stack.enter_context(ThreadPoolExecutor(1)).submit(_seconds_until_dropped, uploads)
        downloads = [stack.enter_context(_sent(exhibit, download)) for _ in range(_DOWNLOADS)]
        require(all(each.recv(12) == b"HTTP/1.1 200" for each in downloads), "A download was refused.")
        with _meanwhile(curator.keep_saving, _SAVES):
            delays = _moves(exhibit, player, lambda: _is_locked(data) and importing.poll() is None)
        require(importing.wait() == 0, "The import failed.")
        dropped_after = dropping.result()
        time.sleep(2)
        whole = materials.scan().stat().st_size
        require(all(_bytes_until_dropped(each) < whole for each in downloads), "A download was kept open.")
    work = "Stalled clients and waiting saves"
    return [
        Figure(f"{work}, moves made", "", len(delays)),
        Figure(f"{work}, median move", "ms", median(delays)),
        Figure(f"{work}, 99th percentile", "ms", percentile(delays, 99)),
        Figure("The last stalled upload is dropped after", "s", dropped_after),
    ]


def _beside_costly_requests(materials: Materials, folder: Path) -> list[Figure]:
    with serving(Path(copytree(materials.data_folder(), folder)), free_port()) as exhibit:
        game = exhibit.json("/play/games")["games"][0]["slug"]
        player, addresses = Player(exhibit, game), _costly_addresses(exhibit, game)
        exhibit.wait_until_idle()
        asked = {name: [path] for name, path in addresses.items()} | {"all of those": [*addresses.values()]}
        return [
            Figure(
                f"A move beside {_GREEDY_CLIENTS} clients for {name}, 99th percentile",
                "ms",
                percentile(_moves_beside(exhibit, player, paths), 99),
            )
            for name, paths in asked.items()
        ]


def _costly_addresses(exhibit: Running, game: str) -> dict[str, str]:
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


def _moves_beside(exhibit: Running, player: Player, paths: list[str]) -> list[float]:
    def keep_asking(number: int, over: threading.Event) -> None:
        with closing(Client(exhibit.site)) as client:
            while not over.is_set():
                status = client.ask(paths[number % len(paths)]).status
                require(status == 200, f"A costly request gave {status}.")

    end = time.monotonic() + _SECONDS_FOR_EACH_ADDRESS
    with _meanwhile(keep_asking, _GREEDY_CLIENTS * len(paths)):
        return _moves(exhibit, player, lambda: time.monotonic() < end)


def _moves(exhibit: Running, player: Player, goes_on: Callable[[], bool]) -> list[float]:
    whim, player.delays = random.Random(1), []
    with closing(Client(exhibit.site)) as client:
        while goes_on():
            player.take_turn(client, whim)
            time.sleep(_SECONDS_BETWEEN_MOVES)
    return player.delays


@contextmanager
def _meanwhile(work: Callable[[int, threading.Event], None], clients: int) -> Iterator[None]:
    over = threading.Event()
    with ThreadPoolExecutor(clients) as pool:
        working = [pool.submit(work, number, over) for number in range(clients)]
        try:
            yield
        finally:
            over.set()
        for each in working:
            each.result()


def _sent(exhibit: Running, request: str) -> socket.socket:
    connection = socket.create_connection(("127.0.0.1", urlsplit(exhibit.site).port), 2 * STALL_SECONDS)
    connection.sendall(request.encode())
    return connection


def _seconds_until_dropped(uploads: list[socket.socket]) -> float:
    started = time.monotonic()
    require(all(_bytes_until_dropped(each) == 0 for each in uploads), "A stalled upload was answered.")
    return time.monotonic() - started


def _bytes_until_dropped(connection: socket.socket) -> int:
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
