"""The search index as numpy arrays by object id, cached in each process and updated incrementally."""

import threading
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property, reduce

import numpy as np
from sqlite_utils import Database

from exhibit.catalogue.search.arrays import Integers, Mask, make_mask, parse_integers, select_integers
from exhibit.catalogue.search.facets import SOURCES, Counts, Facet, FacetCounts, parse_stored_years
from exhibit.catalogue.search.query import STATES, State
from exhibit.catalogue.search_index import CODED_FIELDS, get_public_version
from exhibit.catalogue.visibility import build_visibility_sql

NO_YEAR = 2**30
_COLUMNS = ("change", "state", "title_length", *CODED_FIELDS)
_PICTURED = """placements JOIN scans ON scans.id = scan_id JOIN originals ON originals.id = original_id
    LEFT JOIN parts ON parts.id = part_id
    WHERE NOT placements.deleted AND NOT originals.deleted AND parts.deleted IS NOT 1"""


def _make_initial_column() -> Integers:
    return np.zeros(1, dtype=np.intp)


@dataclass(frozen=True)
class Snapshot:
    """One state of the index. Its arrays are never altered, so threads can share it."""

    change: int = 0
    token: int = 0
    columns: dict[str, Integers] = field(
        default_factory=lambda: dict.fromkeys(_COLUMNS, _make_initial_column())
    )
    facets: dict[str, Facet] = field(default_factory=lambda: dict.fromkeys(SOURCES, Facet()))
    first_years: Integers = field(default_factory=lambda: _make_initial_column() + NO_YEAR)  # by code
    # Caches, filled on first use. Each entry is valid for one state of the catalogue.
    orders: dict[str, tuple[int, Integers, Integers]] = field(default_factory=dict)
    public_counts: dict[str, FacetCounts] = field(default_factory=dict)
    _pictured: dict[bool, tuple[str, Mask]] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return len(self.columns["state"])

    @property
    def code_count(self) -> int:
        return len(self.first_years)

    def in_state(self, *states: State) -> Mask:
        return (
            reduce(np.logical_or, map(self._states.__getitem__, states)) if states else make_mask(self.size)
        )

    @cached_property
    def _states(self) -> dict[State, Mask]:
        return {state: self.columns["state"] == number for number, state in enumerate(STATES, 1)}

    def counts(self, facet: str, ids: Integers) -> Counts:
        return self.facets[facet].counts(self.columns[SOURCES[facet][0]][ids], self.code_count)

    def find_matching(self, facet: str, names: tuple[str, ...]) -> Mask:
        return self.facets[facet].codes_with(names, self.code_count)[self.columns[SOURCES[facet][0]]]

    def find_pictured(self, db: Database, *, at_desk: bool) -> Mask:
        """Return a mask of the objects with a picture visible on the web today or, at the desk, any."""
        now, known = get_public_version(db), self._pictured.get(at_desk)
        if known is None or known[0] != now:
            terms = "NOT scans.deleted" if at_desk else build_visibility_sql("web")
            ids = select_integers(db, "placements.object_id", f"{_PICTURED} AND {terms}")
            known = self._pictured[at_desk] = now, make_mask(self.size, ids)
        return known[1]


_lock = threading.Lock()
_latest = Snapshot()


def get_snapshot(db: Database) -> Snapshot:
    """Return the snapshot of the state that this connection is reading. Call it inside a transaction."""
    global _latest
    change, token = db.conn.execute("SELECT * FROM search_changes ORDER BY id DESC LIMIT 1").fetchone()
    with _lock:
        if (_latest.change, _latest.token) != (change, token):
            ours = "SELECT 1 FROM search_changes WHERE id = ? AND token = ?"
            is_earlier_state = db.execute(ours, [_latest.change, _latest.token]).fetchone()
            _latest = _apply_changes(db, _latest if is_earlier_state else Snapshot(), change, token)
        return _latest


def _apply_changes(db: Database, old: Snapshot, change: int, token: int) -> Snapshot:
    joined = ", ".join(f"group_concat({name})" for name in ("id", *_COLUMNS))
    since = f" WHERE change > {old.change}" if old.change else ""
    ids, *changed = map(parse_integers, db.execute(f"SELECT {joined} FROM search_entries{since}").fetchone())
    size = max(old.size, ids.max(initial=0) + 1)
    columns = {name: _pad(old.columns[name], size, 0) for name in _COLUMNS}
    for name, values in zip(_COLUMNS, changed, strict=True):
        columns[name][ids] = values

    new_codes: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
    code = old.code_count - 1
    for code, name, stored in db.execute(
        "SELECT * FROM search_values WHERE id >= ? ORDER BY id", [old.code_count]
    ):
        new_codes[name].append((code, stored))
    first_years = _pad(old.first_years, code + 1, NO_YEAR)
    for code, stored in new_codes["years"]:
        first_years[code] = min(parse_stored_years(stored), default=NO_YEAR)
    facets = {
        name: old.facets[name].extend((code, read(stored)) for code, stored in new_codes[source])
        for name, (source, read) in SOURCES.items()
    }
    return Snapshot(change, token, columns, facets, first_years, dict(old.orders))


def _pad(array: Integers, size: int, filler: int) -> Integers:
    return np.append(array, np.full(size - len(array), filler, dtype=np.intp))
