"""Ranked search with its total and facets, for one client, beside Datasette's JSON."""

import json
import random
import re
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
from typing import Any, NamedTuple
from urllib.parse import urlencode

import msgspec

from exhibit.catalogue.search import PAGE_SIZE
from tools.benchmark.figures import Figure, in_turns, percentile, require
from tools.benchmark.materials import FACET_COLUMNS, NUMBER, PUBLIC_COLUMNS, Materials
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Client, Reply
from tools.running import free_port, serving

_QUERIES = 100
_ROUNDS = 10
_RARE = range(5, 151)  # records of the full catalogue
_SHOWN_COLUMNS = (NUMBER, "title", "classification", "full_name", "creation_date")


class Query(NamedTuple):
    word: str = ""
    starts_others: bool = False  # the exhibit finds those words too, and the peer must be told to
    page: int = 1  # the peer gives its first, since on later pages it counts only the rows that remain

    @property
    def ours(self) -> str:
        return f"/api/objects?{urlencode({'q': self.word, 'page': self.page})}"

    @property
    def peers(self) -> str:
        asked = {
            "_size": PAGE_SIZE,
            "_facet_size": 20,
            "_facet": FACET_COLUMNS.values(),
            "_col": _SHOWN_COLUMNS,
        }
        if self.word:
            asked |= {"_searchmode": "raw", "_search": f'"{self.word}"' + "*" * self.starts_others}
        return f"/museum/objects.json?{urlencode(asked, doseq=True)}"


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


def _kinds(reply: Any) -> Counter[str]:
    return Counter({each["value"]: each["count"] for each in reply["facets"]["object_name"]})


def _check(query: Query, ours: Any, peers: Any, starting: Any) -> None:
    """The exhibit also holds its starting records, so it must find what they give and what the peer does."""
    total = peers["filtered_table_rows_count"]
    require(
        total and ours["total"] == total + starting["total"], f"{query}: {ours['total']} and {total} found."
    )
    require(len(ours["results"]) == min(PAGE_SIZE, ours["total"]), f"{query}: our page is short.")
    require(len(peers["rows"]) == min(PAGE_SIZE, total), f"{query}: the peer's page is short.")
    require(len(peers["facet_results"]) == len(FACET_COLUMNS), f"{query}: the peer left out a facet.")
    counted = _kinds(ours) - _kinds(starting)
    listed = peers["facet_results"][FACET_COLUMNS["object_name"]]["results"]
    for each in [each for each in listed if each["value"]][:5]:
        is_past_the_list = len(_kinds(ours)) == 20 and each["count"] <= min(_kinds(ours).values())
        require(counted[each["value"]] == each["count"] or is_past_the_list, f"{query}: the facets differ.")
    if ours["total"] <= PAGE_SIZE:
        found, besides = ({hit["number"] for hit in reply["results"]} for reply in (ours, starting))
        place = peers["columns"].index(NUMBER)
        require(
            found - besides == {row[place].strip() for row in peers["rows"]}, f"{query}: the hits differ."
        )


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
            _check(query, json.loads(our_reply.body), json.loads(peers_reply.body), starting[query])
        return [[reply.milliseconds for reply in side] for side in replies]

    with (
        serving(materials.data_folder(), free_port()) as exhibit,
        peers.datasette(materials.peer_database(peers)) as datasette,
    ):
        exhibit.wait_until_idle()
        for queries in kinds.values():
            timed(queries, rounds=1)
        times = {kind: timed(queries, _ROUNDS) for kind, queries in kinds.items()}
    medians = {kind: (median(ours), median(theirs)) for kind, (ours, theirs) in times.items()}
    our_mean, their_mean = map(geometric_mean, zip(*medians.values(), strict=True))
    slowest = max(percentile(ours, 99) for ours, _ in times.values())
    return [
        *(Figure(f"Search, {kind}", "ms", *both, times_faster=4) for kind, both in medians.items()),
        Figure("Search, geometric mean", "ms", our_mean, their_mean, times_faster=10),
        Figure("Search, 99th percentile of the slowest kind", "ms", slowest, under=100),
    ]
