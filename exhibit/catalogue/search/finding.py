"""Answering a search: its words, then its filters, then the counts and the order."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import reduce
from itertools import islice

import numpy as np
from sqlite_utils import Database

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.rows import from_query
from exhibit.catalogue.search import matching, ordering, spelling
from exhibit.catalogue.search.arrays import Integers, Mask, mask_of
from exhibit.catalogue.search.asking import (
    FACETS,
    MOST_DECADES,
    MOST_FACET_VALUES,
    STATES,
    Hit,
    Results,
    Search,
    State,
)
from exhibit.catalogue.search.indexing import AMONG
from exhibit.catalogue.search.snapshot import Snapshot, current
from exhibit.catalogue.search.words import Term, folded, loosened, respaced, terms_of


def page(db: Database, wanted: Search, playable: Collection[int], *, at_desk: bool) -> Results:
    with _reading(db) as snapshot:
        finding = _Finding(db, snapshot, wanted, playable, at_desk)
        end = wanted.page * wanted.page_size
        ids = finding.in_order(end)[end - wanted.page_size :].tolist()
        columns = ", ".join(("id", *wanted.fields)) if wanted.fields else "*"
        listed = from_query(
            db, MuseumObject, f"SELECT {columns} FROM objects WHERE id {AMONG}", [json.dumps(ids)]
        )
        items = {item.id: item for item in listed}
        parts = matching.matched_parts(db, finding.matches, ids) if finding.matches else {}
        pictured = finding.flags["has_pictures"]
        return Results(
            total=len(finding.ids),
            hits=[Hit(items[n], parts.get(n, []), bool(pictured[n])) for n in ids],
            facets={name: finding.counted(name) for name in FACETS},
            terms=finding.terms,
            suggestion=None if len(finding.ids) else finding.suggestion(),
            states=finding.by_state() if at_desk else {},
        )


def all_ids(db: Database, wanted: Search, playable: Collection[int]) -> list[int]:
    with _reading(db) as snapshot:
        return list(_Finding(db, snapshot, wanted, playable, at_desk=True).in_order(snapshot.size).tolist())


def values_in_use(db: Database, field: str, typed: str, most: int) -> list[str]:
    with _reading(db) as snapshot:
        facet, wanted = snapshot.facets[field], folded(typed.strip())
        kept = np.flatnonzero(snapshot.in_state("draft", "public"))
        names = facet.folded_names
        containing = [n for n in facet.commonest(snapshot.counts(field, kept)) if wanted in names[n]]
        containing.sort(key=lambda number: not names[number].startswith(wanted))
        return [facet.names[number] for number in islice(containing, most)]


@contextmanager
def _reading(db: Database) -> Iterator[Snapshot]:
    """The arrays and the tables must be of one moment."""
    if db.conn.in_transaction:
        yield current(db)
        return
    db.conn.execute("BEGIN")
    try:
        yield current(db)
    finally:
        db.conn.rollback()


class _Finding:
    def __init__(
        self, db: Database, snapshot: Snapshot, wanted: Search, playable: Collection[int], at_desk: bool
    ) -> None:
        self._db, self._snapshot, self._wanted, self._at_desk = db, snapshot, wanted, at_desk
        self.flags = {
            "has_pictures": snapshot.pictured(db, at_desk=at_desk),
            "playable": mask_of(snapshot.size, np.fromiter(playable, dtype=np.intp)),
        }
        states: tuple[State, ...] = wanted.states if at_desk else ("public",)
        # What an object must pass, by name, so that each can be left out in turn for its own counts.
        self._tests = {"state": snapshot.in_state(*states)}
        terms = terms_of(wanted.query)
        self._look_for(terms)
        if terms != loosened(terms) and not self._passing().any():
            self._look_for(loosened(terms))
        self._tests |= {name: self._filter(name, values) for name, values in wanted.filters.items() if values}
        self._found = self._passing()
        self.ids = self._found.nonzero()[0]
        self._is_whole_collection = not at_desk and len(self._tests) == 1

    def _look_for(self, terms: tuple[Term, ...]) -> None:
        self.terms = terms
        self.matches = []
        self._tests.pop("words", None)
        # Long words are the rarer, and once nothing is left the costly short ones need not be looked up.
        for term in sorted(terms, key=lambda term: -len(term.words[-1])):
            match = matching.match(self._db, term, self._snapshot.size, at_desk=self._at_desk)
            if (other := respaced(term)) and not (match.anywhere & self._tests["state"]).any():
                match = matching.match(self._db, other, self._snapshot.size, at_desk=self._at_desk)
                self.terms = tuple(other if each == term else each for each in self.terms)
            self.matches.append(match)
            self._tests["words"] = match.anywhere & self._tests.get("words", match.anywhere)
            if not self._tests["words"].any():
                break

    def _filter(self, name: str, values: tuple[str, ...]) -> Mask:
        if name in self.flags:
            return np.where(self.flags[name], "yes" in values, "no" in values)
        return self._snapshot.having(name, values)

    def _passing(self, but_for: str = "") -> Mask:
        tests = [mask for name, mask in self._tests.items() if name != but_for]
        return reduce(np.logical_and, tests) if tests else ~mask_of(self._snapshot.size)

    def in_order(self, most: int) -> Integers:
        db, snapshot, wanted, ids = self._db, self._snapshot, self._wanted, self.ids
        scores = None
        if wanted.sort in ("number", "title") or (wanted.sort == "relevance" and not self.matches):
            return ordering.first_by_name(db, snapshot, self._found, wanted.sort, most)
        if wanted.sort == "relevance" and len(ids) > 1:
            scores = matching.scores(db, wanted.query, self.matches, ids, snapshot.columns["title_length"])
        return ordering.first(db, snapshot, ids, wanted.sort, scores, most)

    def counted(self, name: str) -> list[tuple[str, int]]:
        found = self._passing(but_for=name) if name in self._tests else self._found
        ids = found.nonzero()[0] if name in self._tests else self.ids
        if name in self.flags:
            yes = int(np.count_nonzero(self.flags[name] & found))
            return [(value, count) for value, count in (("yes", yes), ("no", len(ids) - yes)) if count]
        if not self._is_whole_collection:
            return self._commonest(name, ids)
        remembered = self._snapshot.public_counts
        if name not in remembered:
            remembered[name] = self._commonest(name, ids)
        return list(remembered[name])

    def _commonest(self, name: str, ids: Integers) -> list[tuple[str, int]]:
        facet, counts = self._snapshot.facets[name], self._snapshot.counts(name, ids)
        numbers = facet.commonest(counts, MOST_DECADES if name == "decade" else MOST_FACET_VALUES)
        chosen = (facet.numbers.get(value) for value in self._wanted.filters.get(name, ()))
        numbers += [number for number in chosen if number is not None and counts[number]]
        return [(facet.names[number], int(counts[number])) for number in dict.fromkeys(numbers)]

    def by_state(self) -> dict[State, int]:
        passing = self._passing(but_for="state")
        return {state: int(np.count_nonzero(passing & self._snapshot.in_state(state))) for state in STATES}

    def suggestion(self) -> str | None:
        if not self.terms or self._at_desk:
            return None
        return spelling.suggestion(self._db, self._wanted.query, self._passing(but_for="words"))
