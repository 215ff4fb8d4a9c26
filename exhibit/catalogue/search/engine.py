"""The search engine: it matches the words, applies the filters, then counts the facets and sorts."""

import json
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import reduce
from itertools import chain, islice

import numpy as np
from sqlite_utils import Database

from exhibit.catalogue.folding import fold
from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.rows import query_records
from exhibit.catalogue.search import ranking, sort_order, spellcheck
from exhibit.catalogue.search.arrays import Integers, Mask, make_mask
from exhibit.catalogue.search.facets import FacetCounts
from exhibit.catalogue.search.matcher import Match, Matcher, find_matched_parts
from exhibit.catalogue.search.query import (
    FACETS,
    MAX_DECADES,
    MAX_FACET_VALUES,
    STATES,
    Hit,
    Results,
    Search,
    State,
)
from exhibit.catalogue.search.snapshot import Snapshot, get_snapshot
from exhibit.catalogue.search.words import Term, list_last_resorts, loosen_terms, parse_terms
from exhibit.catalogue.search_index import IN_JSON_LIST


def find_page(db: Database, criteria: Search, playable: Collection[int], *, at_desk: bool) -> Results:
    with _read_snapshot(db) as snapshot:
        run = _SearchRun(db, snapshot, criteria, playable, at_desk)
        end = criteria.page * criteria.page_size
        ids = run.sort_ids(end)[end - criteria.page_size :].tolist()
        columns = ", ".join(("id", *criteria.fields)) if criteria.fields else "*"
        listed = query_records(
            db, MuseumObject, f"SELECT {columns} FROM objects WHERE id {IN_JSON_LIST}", [json.dumps(ids)]
        )
        items = {item.id: item for item in listed}
        parts = find_matched_parts(db, run.matches, ids) if run.matches else {}
        pictured = run.flags["has_pictures"]
        facets = {name: run.count_facet(name) for name in FACETS}
        return Results(
            total=len(run.ids),
            hits=[Hit(items[n], parts.get(n, []), bool(pictured[n])) for n in ids],
            facets={name: list(counts.listed) for name, counts in facets.items()},
            facet_sizes={name: counts.size for name, counts in facets.items()},
            terms=run.terms,
            suggestion=None if len(run.ids) else run.suggest_spelling(),
            states=run.count_by_state() if at_desk else {},
        )


def find_all_ids(db: Database, criteria: Search, playable: Collection[int]) -> list[int]:
    with _read_snapshot(db) as snapshot:
        return list(
            _SearchRun(db, snapshot, criteria, playable, at_desk=True).sort_ids(snapshot.size).tolist()
        )


def list_facet_values(
    db: Database, criteria: Search, name: str, playable: Collection[int]
) -> list[tuple[str, int]]:
    with _read_snapshot(db) as snapshot:
        return _SearchRun(db, snapshot, criteria, playable, at_desk=False).count_values(name).listed


def suggest_values(db: Database, field: str, typed: str, limit: int) -> list[str]:
    with _read_snapshot(db) as snapshot:
        facet, needle = snapshot.facets[field], fold(typed.strip())
        live_ids = np.flatnonzero(snapshot.in_state("draft", "public"))
        names = facet.folded_names
        containing = [n for n in facet.commonest(snapshot.counts(field, live_ids)) if needle in names[n]]
        containing.sort(key=lambda number: not names[number].startswith(needle))
        return [facet.names[number] for number in islice(containing, limit)]


@contextmanager
def _read_snapshot(db: Database) -> Iterator[Snapshot]:
    """Yield the current snapshot inside a transaction, so that the arrays and the tables agree."""
    if db.conn.in_transaction:
        yield get_snapshot(db)
        return
    db.conn.execute("BEGIN")
    try:
        yield get_snapshot(db)
    finally:
        db.conn.rollback()


class _SearchRun:
    """One run of a search: the ids that it found, with their order and their facet counts."""

    def __init__(
        self, db: Database, snapshot: Snapshot, criteria: Search, playable: Collection[int], at_desk: bool
    ) -> None:
        self._db, self._snapshot, self._criteria, self._at_desk = db, snapshot, criteria, at_desk
        self._matcher = Matcher(db, snapshot, criteria.language, at_desk)
        self.flags = {
            "has_pictures": snapshot.find_pictured(db, at_desk=at_desk),
            "playable": make_mask(snapshot.size, np.fromiter(playable, dtype=np.intp)),
        }
        states: tuple[State, ...] = criteria.states if at_desk else ("public",)
        # The masks that an object must pass, by name, so that each can be left out for its own counts.
        self._masks = {"state": snapshot.in_state(*states)}
        terms = parse_terms(criteria.query, criteria.language)
        self._match_terms(terms)
        if terms != loosen_terms(terms) and not self._combine_masks().any():
            self._match_terms(loosen_terms(terms))
        self._masks |= {
            name: self._filter(name, values) for name, values in criteria.filters.items() if values
        }
        self._found = self._combine_masks()
        self.ids = self._found.nonzero()[0]
        self._is_whole_collection = not at_desk and len(self._masks) == 1

    def _match_terms(self, terms: tuple[Term, ...]) -> None:
        self.terms = terms
        self.matches = []
        self._masks.pop("words", None)
        # Longest first: they are rarer, and once nothing is left the costly short ones can be skipped.
        for term in sorted(terms, key=lambda term: -len(term.words[-1])):
            used, match = self._match_first_reading(term)
            self.terms = tuple(used if each == term else each for each in self.terms)
            self.matches.append(match)
            self._masks["words"] = match.anywhere & self._masks.get("words", match.anywhere)
            if not self._masks["words"].any():
                break

    def _match_first_reading(self, term: Term) -> tuple[Term, Match]:
        """Return the first reading of the term that finds anything, or else the last, with its match."""
        for reading in chain([term], list_last_resorts(term)):
            match = self._matcher.match(reading)
            if (match.anywhere & self._masks["state"]).any():
                break
        return reading, match

    def _filter(self, name: str, values: tuple[str, ...]) -> Mask:
        if name in self.flags:
            return np.where(self.flags[name], "yes" in values, "no" in values)
        return self._snapshot.find_matching(name, values)

    def _combine_masks(self, except_for: str = "") -> Mask:
        masks = [mask for name, mask in self._masks.items() if name != except_for]
        return reduce(np.logical_and, masks) if masks else ~make_mask(self._snapshot.size)

    def sort_ids(self, limit: int) -> Integers:
        db, snapshot, criteria, ids = self._db, self._snapshot, self._criteria, self.ids
        scores = None
        if criteria.sort in ("number", "title") or (criteria.sort == "relevance" and not self.matches):
            return sort_order.sort_by_name(db, snapshot, self._found, criteria.sort, limit)
        if criteria.sort == "relevance" and len(ids) > 1:
            scores = ranking.score_objects(self._matcher, criteria.query, self.matches, ids)
        return sort_order.sort_ids(db, snapshot, ids, criteria.sort, scores, limit)

    def count_facet(self, name: str) -> FacetCounts:
        """Count the facet's commonest values, and any that are chosen."""
        if name in self.flags:
            found = self._combine_masks(except_for=name) if name in self._masks else self._found
            yes = int(np.count_nonzero(self.flags[name] & found))
            answers = (("yes", yes), ("no", int(np.count_nonzero(found)) - yes))
            listed = [(value, count) for value, count in answers if count]
            return FacetCounts(listed, len(listed))
        limit = MAX_DECADES if name == "decade" else MAX_FACET_VALUES
        if not self._is_whole_collection:
            return self.count_values(name, limit)
        cached = self._snapshot.public_counts
        if name not in cached:
            cached[name] = self.count_values(name, limit)
        return cached[name]

    def count_values(self, name: str, limit: int | None = None) -> FacetCounts:
        ids = self._combine_masks(except_for=name).nonzero()[0] if name in self._masks else self.ids
        facet, counts = self._snapshot.facets[name], self._snapshot.counts(name, ids)
        numbers = facet.commonest(counts, limit)
        chosen = (facet.numbers.get(value) for value in self._criteria.filters.get(name, ()))
        numbers += [number for number in chosen if number is not None and counts[number]]
        return FacetCounts(
            [(facet.names[number], int(counts[number])) for number in dict.fromkeys(numbers)],
            len(counts) if isinstance(counts, Counter) else int(np.count_nonzero(counts)),
        )

    def count_by_state(self) -> dict[State, int]:
        passing = self._combine_masks(except_for="state")
        return {state: int(np.count_nonzero(passing & self._snapshot.in_state(state))) for state in STATES}

    def suggest_spelling(self) -> str | None:
        if not self.terms or self._at_desk:
            return None
        return spellcheck.suggest_spelling(
            self._matcher, self._criteria.query, self._combine_masks(except_for="words")
        )
