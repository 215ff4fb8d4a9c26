"""Time ranked search with totals and facets, for one client, against Datasette's JSON API."""

import json
import os
import random
import re
import sqlite3
import unicodedata
from bisect import bisect
from collections import Counter
from contextlib import closing
from functools import partial
from itertools import chain
from statistics import median

from tools.benchmark.answers import Answers, Query
from tools.benchmark.datasets import PUBLIC_COLUMNS, Datasets
from tools.benchmark.figures import Figure, run_alternately
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Client, Response
from tools.running import free_port, serving

_QUERIES = 100
_ROUNDS = 10
_PASSES = 10  # one is over in a second or two, which a busy neighbour can fill
_RARE = range(5, 151)  # records
_IS_USABLE = re.compile("[a-z]{4,}").fullmatch


def _extract_words(*texts: str) -> set[str]:
    text = unicodedata.normalize("NFD", " ".join(texts).lower())
    return set(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", text)))


def _choose_queries(datasets: Datasets) -> dict[str, list[Query]]:
    """Draw words by lot: everyday ones as often as titles use them, and rare ones all alike."""
    counts, in_titles = Counter[str](), []
    for row in datasets.read_rows():
        counts.update(_extract_words(*(row[column] for column in PUBLIC_COLUMNS)))
        in_titles += sorted(filter(_IS_USABLE, _extract_words(row["title"])))
    vocabulary = sorted(counts)
    rare = [word for word in vocabulary if counts[word] in _RARE and _IS_USABLE(word)]

    def draw(words: list[str]) -> list[Query]:
        random.Random(1).shuffle(words)
        drawn = list(dict.fromkeys(words))[:_QUERIES]
        return [Query(word, vocabulary[bisect(vocabulary, word)].startswith(word)) for word in drawn]

    return {"everyday words": draw(in_titles), "rare words": draw(rare)}


def measure(datasets: Datasets, peers: Peers) -> list[Figure]:
    kinds = _choose_queries(datasets)
    with datasets.serve_seed_data() as fresh:
        seed_responses = {query: fresh.json(query.exhibit_url) for query in chain(*kinds.values())}

    def fetch(site: str, paths: list[str], turn: int) -> list[Response]:
        with closing(Client(site)) as client:
            return [client.get(path) for path in paths[turn % _ROUNDS :: _ROUNDS]]

    def time_queries(queries: list[Query], passes: int) -> list[list[float]]:
        sides = [
            partial(fetch, exhibit.site, [query.exhibit_url for query in queries]),
            partial(fetch, datasette, [query.peer_url for query in queries]),
        ]
        responses = [list(chain(*side)) for side in run_alternately(sides, passes * _ROUNDS)]
        sent = [query for turn in range(_ROUNDS) for query in queries[turn::_ROUNDS]] * passes
        for query, our_response, peer_response in zip(sent, *responses, strict=True):
            answers.check_ours(query, json.loads(our_response.body), seed_responses[query])
            answers.check_peer(query, json.loads(peer_response.body))
        return [[response.milliseconds for response in side] for side in responses]

    database = datasets.get_peer_database(peers)
    with (
        closing(sqlite3.connect(database)) as rows,
        serving(datasets.get_data_folder(), free_port()) as exhibit,
        peers.run_datasette(database) as datasette,
    ):
        answers = Answers(rows)
        os.sync()
        exhibit.wait_until_idle()
        for queries in kinds.values():  # so that neither side is timed reading from the disk
            time_queries(queries, 1)
        times = {kind: time_queries(queries, _PASSES) for kind, queries in kinds.items()}
    return [
        Figure(f"Search, {kind}, beside Datasette", "ms", *map(median, both)) for kind, both in times.items()
    ]
