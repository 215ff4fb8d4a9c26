"""What a search must answer, worked out from the spreadsheet's rows and not from either server."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from urllib.parse import urlencode

from exhibit.catalogue.search import PAGE_SIZE
from exhibit.catalogue.slugs import make_sort_key
from exhibit.desk.importer.cells import parse_list
from tools.benchmark.figures import require
from tools.benchmark.materials import FACET_COLUMNS, NUMBER

_FACET_SIZE = 20
_SHOWN_COLUMNS = (NUMBER, "title", "classification", "full_name", "creation_date")


class Query(NamedTuple):
    word: str = ""
    starts_others: bool = False  # the exhibit finds those words too, and the peer must be told to
    page: int = 1  # the peer gives its first, since on later pages it counts only the rows that remain

    @property
    def expression(self) -> str:
        return f'"{self.word}"' + "*" * self.starts_others

    @property
    def ours(self) -> str:
        return f"/api/objects?{urlencode({'q': self.word, 'page': self.page})}"

    @property
    def peers(self) -> str:
        asked = {
            "_size": PAGE_SIZE,
            "_facet_size": _FACET_SIZE,
            "_facet": FACET_COLUMNS.values(),
            "_col": _SHOWN_COLUMNS,
        }
        if self.word:
            asked |= {"_searchmode": "raw", "_search": self.expression}
        return f"/museum/objects.json?{urlencode(asked, doseq=True)}"


class _Found(NamedTuple):
    numbers: set[str]
    cells: dict[str, Counter[str]]  # by facet


class Answers:
    def __init__(self, rows: sqlite3.Connection) -> None:
        """The rows are in the form of the peer's database."""
        self._rows = rows
        self._everything = self._read("objects")
        self._in_order = sorted(map(make_sort_key, self._everything.numbers))  # 06.1 and 6.1 may tie

    def check_ours(self, query: Query, reply: Any, starting: Any) -> None:
        """`starting` is the reply of an exhibit with only its starting records, which ours holds too."""
        found = self._found(query)
        total = len(found.numbers) + starting["total"]
        require(reply["total"] == total, f"{query}: we found {reply['total']}, not {total}.")
        listed, besides = ([hit["number"] for hit in each["results"]] for each in (reply, starting))
        require(len(set(listed)) == min(PAGE_SIZE, total), f"{query}: our page is short.")
        if query.word:
            hits = [number for number in listed if number not in besides]
            require(found.numbers.issuperset(hits), f"{query}: one of our hits lacks the word.")
            titled = self._matching(f"{{{NUMBER} title}}: {query.expression}").numbers
            require(titled.issuperset(hits[: len(titled)]), f"{query}: our titles do not come first.")
        else:  # the starting records' numbers sort after any page that is asked for
            wanted = self._in_order[(query.page - 1) * PAGE_SIZE :][:PAGE_SIZE]
            require([*map(make_sort_key, listed)] == wanted, f"{query}: our page is out of order.")
        for facet, cells in found.cells.items():
            counts = _divided(cells) + Counter(dict(_counts(starting["facets"][facet])))
            require(_are_commonest(reply["facets"][facet], counts), f"{query}: our {facet} counts are wrong.")

    def check_peers(self, query: Query, reply: Any) -> None:
        found = self._found(query)
        total, place = reply["filtered_table_rows_count"], reply["columns"].index(NUMBER)
        require(total == len(found.numbers), f"{query}: the peer found {total}, not {len(found.numbers)}.")
        hits = found.numbers.intersection(row[place] for row in reply["rows"])
        require(len(hits) == min(PAGE_SIZE, total), f"{query}: the peer's page is short, or has a wrong hit.")
        for facet, column in FACET_COLUMNS.items():
            listed = reply["facet_results"].get(column, {}).get("results", [])
            require(_are_commonest(listed, found.cells[facet]), f"{query}: the peer miscounts {facet}.")

    def _found(self, query: Query) -> _Found:
        found = self._matching(query.expression) if query.word else self._everything
        require(found.numbers, f"{query} should find something.")
        return found

    def _read(self, source: str, *values: str) -> _Found:
        columns = ", ".join(f"objects.{name}" for name in (NUMBER, *FACET_COLUMNS.values()))
        rows = self._rows.execute(f"SELECT {columns} FROM {source}", values).fetchall()
        cells = {facet: Counter(row[n] for row in rows) for n, facet in enumerate(FACET_COLUMNS, 1)}
        return _Found({row[0] for row in rows}, cells)

    def _matching(self, expression: str) -> _Found:
        return self._read("objects_fts(?) JOIN objects ON objects.rowid = objects_fts.rowid", expression)


def _divided(cells: Counter[str]) -> Counter[str]:
    """The exhibit counts each maker or material in a cell, where the peer counts the cell."""
    counts: Counter[str] = Counter()
    for cell, count in cells.items():
        counts.update(dict.fromkeys(parse_list(cell.strip()), count))
    return counts


def _counts(listed: Iterable[Mapping[str, Any]]) -> list[tuple[str, int]]:
    return [(each["value"], each["count"]) for each in listed]


def _are_commonest(listed: Iterable[Mapping[str, Any]], counts: Counter[str]) -> bool:
    """Values that tie may come in any order."""
    given = dict(_counts(listed))
    highest = [count for _, count in counts.most_common(_FACET_SIZE)]
    return list(given.values()) == highest and all(counts[value] == count for value, count in given.items())
