"""Measure object pages served per second, against Datasette's row pages."""

import html
import random
import sqlite3
from contextlib import closing
from statistics import median

from tools.benchmark.datasets import NUMBER, Datasets
from tools.benchmark.figures import PER_SECOND, Figure, require, run_alternately
from tools.benchmark.peers import CLIENTS, Peers
from tools.benchmark.programs import Client
from tools.running import free_port, serving

_ROUNDS = 7
_SECONDS = 3
_OBJECTS = 8400
_CHECKED = 30


def measure(datasets: Datasets, peers: Peers) -> list[Figure]:
    data, database = datasets.get_data_folder(), datasets.get_peer_database(peers)
    with (
        closing(sqlite3.connect(database)) as theirs,
        closing(sqlite3.connect(data / "catalogue.db")) as ours,
    ):
        (count,) = theirs.execute("SELECT max(rowid) FROM objects").fetchone()
        ids = random.Random(1).sample(range(1, count + 1), _OBJECTS)
        row, slug = (
            f"SELECT trim({NUMBER}), title FROM objects WHERE rowid = ?",
            "SELECT slug FROM objects WHERE number = ?",
        )
        records = [theirs.execute(row, [each]).fetchone() for each in ids]
        our_paths = [f"/objects/{ours.execute(slug, [number]).fetchone()[0]}" for number, _ in records]
    their_paths = [f"/museum/objects/{each}" for each in ids]

    with serving(data, free_port()) as exhibit, peers.run_datasette(database) as datasette:
        for site, paths in ((exhibit.site, our_paths), (datasette, their_paths)):
            with closing(Client(site)) as client:
                for path, (number, title) in zip(paths[:_CHECKED], records, strict=False):
                    page = html.unescape(client.get(path).body.decode())
                    require(
                        all(word in page for word in (number, *title.split())), f"{path} is not {number}."
                    )
        exhibit.wait_until_idle()
        rates = run_alternately(
            [
                lambda turn: peers.measure_request_rate(exhibit.site, our_paths[turn::_ROUNDS], _SECONDS),
                lambda turn: peers.measure_request_rate(datasette, their_paths[turn::_ROUNDS], _SECONDS),
            ],
            _ROUNDS,
        )
    work = f"An object's page, {CLIENTS} clients"
    return [Figure(work, PER_SECOND, median(rates[0]), median(rates[1]))]
