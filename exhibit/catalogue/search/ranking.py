"""Scores the relevance of the objects that a query found."""

from collections.abc import Iterable, Iterator

import numpy as np

from exhibit.catalogue.search.arrays import Integers, Mask, make_mask, select_integers
from exhibit.catalogue.search.matcher import Match, Matcher
from exhibit.catalogue.search.translations import TranslatedText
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


def score_objects(matcher: Matcher, query: str, matches: list[Match], ids: Integers) -> Integers:
    """Score each object's relevance: number or title counts most, then parts' titles, then the rest.

    `ids` must be sorted.
    """
    title_lengths = matcher.snapshot.columns["title_length"]

    def among(*some: Integers) -> Mask:
        return make_mask(len(title_lengths), *some)[ids]

    score = np.zeros(len(ids), dtype=np.intp)
    for each in matches:
        for weight, some in _list_tiers(matcher, each):
            score += weight * among(*some)
        if 1 < len(each.details) <= _MAX_OBJECTS_FOR_BM25:
            _add_bm25(matcher, each.english, ids, score)
    all_in_heading = score >= _IN_HEADING * len(matches)
    all_whole = score >= (_IN_HEADING + _WHOLE_IN_HEADING) * len(matches)

    if len(words := split_words(query)[:MAX_WORDS]) > 1:
        phrase = Term(words).whole
        translated = matcher.find_translated(phrase)
        if all_in_heading.any():
            score += _PHRASE_IN_HEADING * among(matcher.find_ids("heading", phrase), _titled(translated))
        if not all_whole.all():
            elsewhere = (
                matcher.find_ids("detail", phrase),
                matcher.find_by_game(phrase),
                _to_object_ids(each for each in translated if each.table != "parts"),
            )
            score += _PHRASE_IN_DETAILS * (among(*elsewhere) & ~all_whole)
    numbered = "objects WHERE is_reconstruction IN (0, 1) AND number_order = ?"
    typed = query.strip(' "“”').encode(errors="replace").decode()
    if len(named := select_integers(matcher.db, "id", numbered, [make_sort_key(typed)])):
        score += _EXACT_NUMBER * among(named)
    if len(headed := all_in_heading.nonzero()[0]):
        # Of two titles with the same words, the shorter ranks higher.
        spare = _LONG_TITLE - np.minimum(title_lengths[ids[headed]], _LONG_TITLE)
        brevity = spare * (_IN_PART_TITLE // _LONG_TITLE)
        score[headed] += _ALL_IN_HEADING + brevity + all_whole[headed] * _ALL_WHOLE_IN_HEADING
    return score


def _list_tiers(matcher: Matcher, found: Match) -> Iterator[tuple[int, list[Integers]]]:
    term = found.english
    if len(found.headings):
        yield _IN_HEADING, [found.headings]
        if term.quoted:
            yield _WHOLE_IN_HEADING, [found.headings]
        else:
            translated = matcher.find_translated(term.whole) if found.translated else []
            yield _WHOLE_IN_HEADING, [matcher.find_ids("heading", term.whole), _titled(translated)]
    if len(found.parts):
        _, by_part = matcher.find_parts(f"title: {term.expression}")
        yield _IN_PART_TITLE, [by_part, _titled(found.translated, "parts")]


def _titled(translated: list[TranslatedText], table: str = "objects") -> Integers:
    return _to_object_ids(each for each in translated if (each.table, each.field) == (table, "title"))


def _to_object_ids(translated: Iterable[TranslatedText]) -> Integers:
    return np.array([each.object_id for each in translated], dtype=np.intp)


def _add_bm25(matcher: Matcher, term: Term, ids: Integers, score: Integers) -> None:
    ranked = matcher.db.conn.execute("SELECT rowid, -rank * 30 FROM detail_words(?)", [term.expression])
    having, weights = np.array(ranked.fetchall()).astype(np.intp).reshape(-1, 2).T
    places = np.minimum(ids.searchsorted(having), len(ids) - 1)
    found = ids[places] == having
    score[places[found]] += np.minimum(weights[found], _MAX_BM25_SCORE)
