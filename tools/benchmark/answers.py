"""Check search responses against results computed from the spreadsheet, without either server."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from urllib.parse import urlencode

from exhibit.catalogue.folding import prepare_for_index
from exhibit.catalogue.search import PAGE_SIZE
from exhibit.catalogue.search.words import Term
from exhibit.desk.importer.cells import parse_list
from tools.benchmark.datasets import FACET_COLUMNS, NUMBER, PUBLIC_COLUMNS
from tools.benchmark.figures import require

_FACET_SIZE = 20
_SHOWN_COLUMNS = (NUMBER, "title", "classification", "full_name", "creation_date")


class Query(NamedTuple):
    word: str
    is_prefix: bool = False  # the exhibit always matches prefixes; the peer needs a `*`

    @property
    def expression(self) -> str:
        return f'"{self.word}"' + "*" * self.is_prefix

    @property
    def exhibit_url(self) -> str:
        return f"/api/objects?{urlencode({'q': self.word})}"

    @property
    def peer_url(self) -> str:
        params = {
            "_size": PAGE_SIZE,
            "_facet_size": _FACET_SIZE,
            "_facet": FACET_COLUMNS.values(),
            "_col": _SHOWN_COLUMNS,
            "_searchmode": "raw",
            "_search": self.expression,
        }
        return f"/museum/objects.json?{urlencode(params, doseq=True)}"


class _Matches(NamedTuple):
    numbers: set[str]
    cells: dict[str, Counter[str]]  # by facet


class Answers:
    def __init__(self, rows: sqlite3.Connection) -> None:
        """`rows` is a connection to a database in the peer's format."""
        self._rows = rows
        columns = ", ".join(PUBLIC_COLUMNS)
        prepared = ", ".join(f"prepare_for_index(ifnull({name}, ''))" for name in PUBLIC_COLUMNS)
        rows.create_function("prepare_for_index", 1, prepare_for_index)
        rows.execute(f"CREATE VIRTUAL TABLE temp.folded USING fts5({columns}, content='')")
        rows.execute(f"INSERT INTO folded (rowid, {columns}) SELECT rowid, {prepared} FROM objects")

    def check_ours(self, query: Query, response: Any, seed_response: Any) -> None:
        """Check the exhibit's response. `seed_response` is the same query's, on the seed data alone."""
        expression = Term((query.word,)).expression  # the exhibit also finds plurals, and folds more letters
        found = self._search(expression, "folded")
        require(found.numbers >= self._find_matches(query).numbers, f"{query}: our folding loses a match.")
        total = len(found.numbers) + seed_response["total"]
        require(response["total"] == total, f"{query}: we found {response['total']}, not {total}.")
        listed, seed_numbers = (
            [hit["number"] for hit in each["results"]] for each in (response, seed_response)
        )
        require(len(set(listed)) == min(PAGE_SIZE, total), f"{query}: our page is short.")
        hits = [number for number in listed if number not in seed_numbers]
        require(found.numbers.issuperset(hits), f"{query}: one of our hits lacks the word.")
        titled = self._search(f"{{{NUMBER} title}}: {expression}", "folded").numbers
        require(titled.issuperset(hits[: len(titled)]), f"{query}: our titles do not come first.")
        for facet, cells in found.cells.items():
            counts = _split_cells(cells) + Counter(dict(_list_counts(seed_response["facets"][facet])))
            require(
                _is_top_counts(response["facets"][facet], counts), f"{query}: our {facet} counts are wrong."
            )

    def check_peer(self, query: Query, response: Any) -> None:
        found = self._find_matches(query)
        total, place = response["filtered_table_rows_count"], response["columns"].index(NUMBER)
        require(total == len(found.numbers), f"{query}: the peer found {total}, not {len(found.numbers)}.")
        hits = found.numbers.intersection(row[place] for row in response["rows"])
        require(len(hits) == min(PAGE_SIZE, total), f"{query}: the peer's page is short, or has a wrong hit.")
        for facet, column in FACET_COLUMNS.items():
            listed = response["facet_results"].get(column, {}).get("results", [])
            require(_is_top_counts(listed, found.cells[facet]), f"{query}: the peer miscounts {facet}.")

    def _find_matches(self, query: Query) -> _Matches:
        found = self._search(query.expression)
        require(found.numbers, f"{query} should find something.")
        return found

    def _search(self, expression: str, index: str = "objects_fts") -> _Matches:
        columns = ", ".join(f"objects.{name}" for name in (NUMBER, *FACET_COLUMNS.values()))
        source = f"{index}(?) JOIN objects ON objects.rowid = {index}.rowid"
        rows = self._rows.execute(f"SELECT {columns} FROM {source}", [expression]).fetchall()
        cells = {facet: Counter(row[n] for row in rows) for n, facet in enumerate(FACET_COLUMNS, 1)}
        return _Matches({row[0] for row in rows}, cells)


def _split_cells(cells: Counter[str]) -> Counter[str]:
    """Count each maker or material in a cell separately, as the exhibit does. The peer counts cells."""
    counts: Counter[str] = Counter()
    for cell, count in cells.items():
        counts.update(dict.fromkeys(parse_list(cell.strip()), count))
    return counts


def _list_counts(listed: Iterable[Mapping[str, Any]]) -> list[tuple[str, int]]:
    return [(each["value"], each["count"]) for each in listed]


def _is_top_counts(listed: Iterable[Mapping[str, Any]], counts: Counter[str]) -> bool:
    """Return whether `listed` has the commonest values and their counts. Ties may be in any order."""
    given = dict(_list_counts(listed))
    highest = [count for _, count in counts.most_common(_FACET_SIZE)]
    return list(given.values()) == highest and all(counts[value] == count for value, count in given.items())
