"""Time ranked search with totals and facets, for one client, against Datasette's JSON API."""

import json
import os
import random
import re
import shutil
import sqlite3
import unicodedata
from bisect import bisect
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from tools.benchmark.answers import Answers, Query
from tools.benchmark.datasets import PUBLIC_COLUMNS, Datasets
from tools.benchmark.figures import Figure, percentile, run_alternately
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Client, Response
from tools.running import free_port, serving

_QUERIES = 100
_ROUNDS = 10
_RARE = range(5, 151)  # records of the full catalogue


def _extract_words(row: dict[str, str]) -> set[str]:
    text = unicodedata.normalize("NFD", " ".join(row[column] for column in PUBLIC_COLUMNS).lower())
    return set(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", text)))


def _choose_queries(datasets: Datasets) -> dict[str, list[Query]]:
    """Choose queries of each kind. Every catalogue size uses the same ones, and has results for each."""
    counts = Counter(chain.from_iterable(map(_extract_words, datasets.read_rows("full"))))
    everywhere = set(chain.from_iterable(map(_extract_words, datasets.read_rows("tenth"))))
    vocabulary = sorted(counts)
    usable = [word for word in vocabulary if word in everywhere and re.fullmatch("[a-z]{4,}", word)]
    usable.sort(key=lambda word: -counts[word])

    def build_queries(words: Iterable[str]) -> list[Query]:
        return [Query(word, vocabulary[bisect(vocabulary, word)].startswith(word)) for word in words]

    rng = random.Random(1)
    kinds = {
        "rare word": build_queries(rng.sample([word for word in usable if counts[word] in _RARE], _QUERIES)),
        "common word": build_queries(usable[:_QUERIES]),
        "prefix": build_queries(list(dict.fromkeys(word[:3] for word in usable))[:_QUERIES]),
        "no query": [Query(page=page) for page in range(1, _QUERIES + 1)],
    }
    return {kind: rng.sample(queries, _QUERIES) for kind, queries in kinds.items()}


def _time_searches_after_saves(data: DataFolder, site: str) -> list[float]:
    """Time the first search after each save, which has to sort and count facets again."""
    delays = []
    with closing(Catalogue(data.catalogue)) as catalogue, closing(Client(site)) as client:
        for number in range(1, _ROUNDS + 1):
            with catalogue.edit("Benchmark") as edit:
                edit.save(replace(catalogue.get(MuseumObject, number), internal_notes="Checked"))
            delays.append(client.get(Query().exhibit_url).milliseconds)
    return delays


def measure(datasets: Datasets, peers: Peers) -> list[Figure]:
    cached = datasets.get_or_build(
        "queries.json", lambda path: path.write_text(json.dumps(_choose_queries(datasets)))
    )
    kinds = msgspec.json.decode(cached.read_bytes(), type=dict[str, list[Query]])
    if datasets.size == "tenfold":  # where the peer needs seconds for each
        kinds = {kind: queries[: 2 * _ROUNDS] for kind, queries in kinds.items()}
    with (
        TemporaryDirectory() as scratch,
        serving(datasets.create_data_folder(Path(scratch) / "data"), free_port()) as fresh,
    ):
        seed_responses = {
            query: fresh.json(query.exhibit_url) for queries in kinds.values() for query in queries
        }

    def fetch(site: str, paths: list[str], turn: int) -> list[Response]:
        with closing(Client(site)) as client:
            return [client.get(path) for path in paths[turn::_ROUNDS]]

    def time_queries(queries: list[Query], rounds: int) -> list[list[float]]:
        sides = [
            partial(fetch, exhibit.site, [query.exhibit_url for query in queries]),
            partial(fetch, datasette, [query.peer_url for query in queries]),
        ]
        responses = [list(chain(*side)) for side in run_alternately(sides, rounds)]
        sent = chain(*(queries[turn::_ROUNDS] for turn in range(rounds)))
        for query, our_response, peer_response in zip(sent, *responses, strict=True):
            answers.check_ours(query, json.loads(our_response.body), seed_responses[query])
            answers.check_peer(query, json.loads(peer_response.body))
        return [[response.milliseconds for response in side] for side in responses]

    database = datasets.get_peer_database(peers)
    with (
        closing(sqlite3.connect(database)) as rows,
        TemporaryDirectory(dir=datasets.folder) as scratch,
        serving(
            data := shutil.copytree(datasets.get_data_folder(), Path(scratch) / "data"), free_port()
        ) as exhibit,
        peers.run_datasette(database) as datasette,
    ):
        answers = Answers(rows)
        os.sync()
        exhibit.wait_until_idle()
        for queries in kinds.values():
            time_queries(queries, rounds=1)
        times = {kind: time_queries(queries, _ROUNDS) for kind, queries in kinds.items()}
        after_saves = _time_searches_after_saves(DataFolder(data), exhibit.site)
    medians = {kind: (median(ours), median(theirs)) for kind, (ours, theirs) in times.items()}
    our_mean, their_mean = map(geometric_mean, zip(*medians.values(), strict=True))
    slowest = max(percentile(ours, 99) for ours, _ in times.values())
    return [
        *(Figure(f"Search, {kind}", "ms", *both) for kind, both in medians.items()),
        Figure("Search, geometric mean", "ms", our_mean, their_mean),
        Figure("Search, 99th percentile of the slowest kind", "ms", slowest),
        Figure("Search, no query, the first after a save", "ms", median(after_saves)),
    ]
