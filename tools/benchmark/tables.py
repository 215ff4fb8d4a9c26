"""Time moves at many tables during an import."""

import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.benchmark.datasets import Datasets, build_import_command
from tools.benchmark.figures import Figure, WrongAnswerError, percentile, require
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Client, run
from tools.running import RunningServer, free_port, serving

_TABLES = 200
_THINKING_SECONDS = (1, 3)


class Player:
    """A simulated person who plays three computers, and deals again when the game ends."""

    def __init__(self, exhibit: RunningServer, game: str) -> None:
        setup = {"game": game, "sitters": ["here", "computer", "computer", "computer"], "quick": False}
        self._site, self._path = exhibit.site, f"/play/tables/{exhibit.json('/play/tables', setup)['token']}"
        self._table = exhibit.json(self._path)
        self.delays: list[float] = []
        self.failures = 0

    def play(self, seed: int, stop: threading.Event) -> None:
        rng = random.Random(seed)
        stop.wait(rng.uniform(0, _THINKING_SECONDS[0]))
        with closing(Client(self._site)) as client:
            while not stop.is_set():
                try:
                    self.take_turn(client, rng)
                except (OSError, HTTPException, WrongAnswerError):
                    self.failures += 1
                    client.close()
                stop.wait(rng.uniform(*_THINKING_SECONDS))

    def take_turn(self, client: Client, rng: random.Random) -> None:
        version, view = self._table["version"], self._table["view"]
        if view["result"]:
            require(client.request(f"{self._path}/again", b"{}").status == 204, "A new deal was refused.")
            self._table = json.loads(client.get(self._path).body)
            return
        move = json.dumps({"version": version, "move": rng.choice(view["moves"])})
        response = client.request(f"{self._path}/moves", move.encode())
        self.delays.append(response.milliseconds)
        require(
            response.status == 200 and json.loads(response.body)["version"] > version, "A move was refused."
        )
        self._table = json.loads(response.body)


def measure(datasets: Datasets, _peers: Peers) -> list[Figure]:
    spreadsheet, stop = datasets.get_spreadsheet(), threading.Event()
    with TemporaryDirectory(dir=datasets.folder) as scratch:
        data = datasets.create_data_folder(Path(scratch) / "data")
        with serving(data, free_port()) as exhibit, ThreadPoolExecutor(_TABLES) as pool:
            games = [game["slug"] for game in exhibit.json("/play/games")["games"][:2]]
            players = [Player(exhibit, games[number % 2]) for number in range(_TABLES)]
            before = exhibit.json("/api/objects")["total"]
            exhibit.wait_until_idle()
            playing = [pool.submit(player.play, seed, stop) for seed, player in enumerate(players)]
            try:
                run(build_import_command(spreadsheet, data))
            finally:
                stop.set()
            for each in playing:
                each.result()
            added = exhibit.json("/api/objects")["total"] - before
    require(added == datasets.count_records(), f"Only {added} records were imported.")
    delays = [delay for player in players for delay in player.delays]
    work = f"{_TABLES} tables during an import"
    return [
        Figure(f"{work}, moves made", "", len(delays)),
        Figure(f"{work}, median move", "ms", median(delays)),
        Figure(f"{work}, 99th percentile", "ms", percentile(delays, 99)),
        Figure(f"{work}, failed requests", "", sum(player.failures for player in players)),
    ]
