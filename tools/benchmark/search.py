"""Ranked search with its total and facets, for one client, beside Datasette's JSON."""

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
from tools.benchmark.figures import Figure, in_turns, percentile
from tools.benchmark.materials import PUBLIC_COLUMNS, Materials
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Client, Reply
from tools.running import free_port, serving

_QUERIES = 100
_ROUNDS = 10
_RARE = range(5, 151)  # records of the full catalogue


def _words(row: dict[str, str]) -> set[str]:
    text = unicodedata.normalize("NFD", " ".join(row[column] for column in PUBLIC_COLUMNS).lower())
    return set(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", text)))


def _queries(materials: Materials) -> dict[str, list[Query]]:
    """The same at every size, and each finds something at every size."""
    counts = Counter(chain.from_iterable(map(_words, materials.rows("full"))))
    everywhere = set(chain.from_iterable(map(_words, materials.rows("tenth"))))
    vocabulary = sorted(counts)
    usable = [word for word in vocabulary if word in everywhere and re.fullmatch("[a-z]{4,}", word)]
    usable.sort(key=lambda word: -counts[word])

    def asked(words: Iterable[str]) -> list[Query]:
        return [Query(word, vocabulary[bisect(vocabulary, word)].startswith(word)) for word in words]

    whim = random.Random(1)
    kinds = {
        "rare word": asked(whim.sample([word for word in usable if counts[word] in _RARE], _QUERIES)),
        "common word": asked(usable[:_QUERIES]),
        "prefix": asked(list(dict.fromkeys(word[:3] for word in usable))[:_QUERIES]),
        "no query": [Query(page=page) for page in range(1, _QUERIES + 1)],
    }
    return {kind: whim.sample(queries, _QUERIES) for kind, queries in kinds.items()}


def _after_saves(data: DataFolder, site: str) -> list[float]:
    """A save makes the next search put the collection in order and count its facets afresh."""
    delays = []
    with closing(Catalogue(data.catalogue)) as catalogue, closing(Client(site)) as client:
        for number in range(1, _ROUNDS + 1):
            with catalogue.edit("Benchmark") as edit:
                edit.save(replace(catalogue.get(MuseumObject, number), internal_notes="Checked"))
            delays.append(client.get(Query().ours).milliseconds)
    return delays


def measure(materials: Materials, peers: Peers) -> list[Figure]:
    kept = materials.kept("queries.json", lambda path: path.write_text(json.dumps(_queries(materials))))
    kinds = msgspec.json.decode(kept.read_bytes(), type=dict[str, list[Query]])
    if materials.size == "tenfold":  # where the peer needs seconds for each
        kinds = {kind: queries[: 2 * _ROUNDS] for kind, queries in kinds.items()}
    with (
        TemporaryDirectory() as scratch,
        serving(materials.new_data_folder(Path(scratch) / "data"), free_port()) as fresh,
    ):
        starting = {query: fresh.json(query.ours) for queries in kinds.values() for query in queries}

    def ask(site: str, paths: list[str], turn: int) -> list[Reply]:
        with closing(Client(site)) as client:
            return [client.get(path) for path in paths[turn::_ROUNDS]]

    def timed(queries: list[Query], rounds: int) -> list[list[float]]:
        sides = [
            partial(ask, exhibit.site, [query.ours for query in queries]),
            partial(ask, datasette, [query.peers for query in queries]),
        ]
        replies = [list(chain(*side)) for side in in_turns(sides, rounds)]
        asked = chain(*(queries[turn::_ROUNDS] for turn in range(rounds)))
        for query, our_reply, peers_reply in zip(asked, *replies, strict=True):
            answers.check_ours(query, json.loads(our_reply.body), starting[query])
            answers.check_peers(query, json.loads(peers_reply.body))
        return [[reply.milliseconds for reply in side] for side in replies]

    database = materials.peer_database(peers)
    with (
        closing(sqlite3.connect(database)) as rows,
        TemporaryDirectory(dir=materials.folder) as scratch,
        serving(
            data := shutil.copytree(materials.data_folder(), Path(scratch) / "data"), free_port()
        ) as exhibit,
        peers.datasette(database) as datasette,
    ):
        answers = Answers(rows)
        os.sync()
        exhibit.wait_until_idle()
        for queries in kinds.values():
            timed(queries, rounds=1)
        times = {kind: timed(queries, _ROUNDS) for kind, queries in kinds.items()}
        afresh = _after_saves(DataFolder(data), exhibit.site)
    medians = {kind: (median(ours), median(theirs)) for kind, (ours, theirs) in times.items()}
    our_mean, their_mean = map(geometric_mean, zip(*medians.values(), strict=True))
    slowest = max(percentile(ours, 99) for ours, _ in times.values())
    return [
        *(Figure(f"Search, {kind}", "ms", *both) for kind, both in medians.items()),
        Figure("Search, geometric mean", "ms", our_mean, their_mean),
        Figure("Search, 99th percentile of the slowest kind", "ms", slowest),
        Figure("Search, no query, the first after a save", "ms", median(afresh)),
    ]
