"""Finds the objects that contain a query's terms, and scores their relevance."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from sqlite_utils import Database

from exhibit.catalogue.records import Part
from exhibit.catalogue.rows import query_records
from exhibit.catalogue.search.arrays import Integers, Mask, make_mask, select_integers
from exhibit.catalogue.search.words import MAX_WORDS, Term, split_words
from exhibit.catalogue.slugs import make_sort_key

# Past this many objects a word says little about any of them, and BM25 would cost more than all the rest.
_MAX_OBJECTS_FOR_BM25 = 1000
# The tiers of the ranking, each of which outweighs all those after it.
_EXACT_NUMBER = 1 << 38
_PHRASE_IN_HEADING = 1 << 37
_ALL_WHOLE_IN_HEADING = 1 << 36
_PHRASE_IN_DETAILS = 1 << 35
_ALL_IN_HEADING = 1 << 34
_IN_HEADING = 1 << 28  # this and the next two count once for each term
_WHOLE_IN_HEADING = 1 << 22
_IN_PART_TITLE = 1 << 16
_MAX_BM25_SCORE = 1000
_LONG_TITLE = 250


@dataclass(frozen=True)
class Match:
    """The ids of the objects that contain one term, by where they contain it."""

    term: Term
    headings: Integers
    details: Integers
    parts: Integers
    anywhere: Mask


def match_term(db: Database, term: Term, size: int, *, at_desk: bool) -> Match:
    headings, details = (_find_ids(db, name, term.expression) for name in ("heading", "detail"))
    parts = _find_ids_by_part(db, term.expression)
    private = [_find_ids(db, "private", term.expression)] if at_desk else []
    return Match(term, headings, details, parts, make_mask(size, headings, details, parts, *private))


def score_objects(
    db: Database, query: str, matches: list[Match], ids: Integers, title_lengths: Integers
) -> Integers:
    """Score each object's relevance: number or title counts most, then parts' titles, then the rest.

    `ids` must be sorted.
    """

    def among(some: Integers) -> Mask:
        return make_mask(len(title_lengths), some)[ids]

    score = np.zeros(len(ids), dtype=np.intp)
    for each in matches:
        for weight, some in _list_tiers(db, each):
            score += weight * among(some)
        if 1 < len(each.details) <= _MAX_OBJECTS_FOR_BM25:
            _add_bm25(db, each.term, ids, score)
    all_in_heading = score >= _IN_HEADING * len(matches)
    all_whole = score >= (_IN_HEADING + _WHOLE_IN_HEADING) * len(matches)

    if len(words := split_words(query)[:MAX_WORDS]) > 1:
        phrase = Term(words).whole
        if all_in_heading.any():
            score += _PHRASE_IN_HEADING * among(_find_ids(db, "heading", phrase))
        if not all_whole.all():
            score += _PHRASE_IN_DETAILS * (among(_find_ids(db, "detail", phrase)) & ~all_whole)
    numbered = "objects WHERE is_reconstruction IN (0, 1) AND number_order = ?"
    typed = query.strip(' "“”').encode(errors="replace").decode()
    if len(named := select_integers(db, "id", numbered, [make_sort_key(typed)])):
        score += _EXACT_NUMBER * among(named)
    if len(headed := all_in_heading.nonzero()[0]):
        # Of two titles with the same words, the shorter ranks higher.
        spare = _LONG_TITLE - np.minimum(title_lengths[ids[headed]], _LONG_TITLE)
        brevity = spare * (_IN_PART_TITLE // _LONG_TITLE)
        score[headed] += _ALL_IN_HEADING + brevity + all_whole[headed] * _ALL_WHOLE_IN_HEADING
    return score


def _list_tiers(db: Database, found: Match) -> Iterator[tuple[int, Integers]]:
    term = found.term
    if len(found.headings):
        yield _IN_HEADING, found.headings
        yield _WHOLE_IN_HEADING, found.headings if term.quoted else _find_ids(db, "heading", term.whole)
    if len(found.parts):
        yield _IN_PART_TITLE, _find_ids_by_part(db, f"title: {term.expression}")


def _add_bm25(db: Database, term: Term, ids: Integers, score: Integers) -> None:
    ranked = db.conn.execute("SELECT rowid, -rank * 30 FROM detail_words(?)", [term.expression])
    having, weights = np.array(ranked.fetchall()).astype(np.intp).T
    places = np.minimum(ids.searchsorted(having), len(ids) - 1)
    found = ids[places] == having
    score[places[found]] += np.minimum(weights[found], _MAX_BM25_SCORE)


def find_matched_parts(db: Database, matches: list[Match], ids: list[int]) -> dict[int, list[Part]]:
    """Return, by object id, the parts that have every term, or else the terms that the object lacks."""
    found: defaultdict[int, list[Part]] = defaultdict(list)
    for object_id in set(ids).intersection(np.concatenate([each.parts for each in matches]).tolist()):
        lacking = [
            each for each in matches if object_id not in each.headings and object_id not in each.details
        ]
        for joint, needed in ((" AND ", matches), (" AND ", lacking), (" OR ", lacking)):
            if needed and not found[object_id]:
                found[object_id] = _find_parts(
                    db, object_id, joint.join(each.term.expression for each in needed)
                )
    return found


def _find_parts(db: Database, object_id: int, expression: str) -> list[Part]:
    where = "object_id = ? AND +id IN (SELECT rowid FROM part_words(?))"
    return query_records(
        db, Part, f"SELECT * FROM parts WHERE {where} ORDER BY position, id", [object_id, expression]
    )


def _find_ids(db: Database, name: str, expression: str) -> Integers:
    return select_integers(db, "rowid", f"{name}_words(?)", [expression])


def _find_ids_by_part(db: Database, expression: str) -> Integers:
    return select_integers(db, "object_id", "part_words(?) JOIN parts ON id = part_words.rowid", [expression])
