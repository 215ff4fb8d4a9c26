"""Finds the objects and parts that contain a query's terms, in English or the reader's language."""

import json
from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np
from sqlite_utils import Database

from exhibit.catalogue.records import Part
from exhibit.catalogue.rows import query_records
from exhibit.catalogue.search.arrays import Integers, Mask, make_mask, parse_integers, select_integers
from exhibit.catalogue.search.facets import SOURCES
from exhibit.catalogue.search.plurals import ENGLISH
from exhibit.catalogue.search.snapshot import Snapshot
from exhibit.catalogue.search.translations import GAME_IS_SEARCHED, TranslatedText, find_translated_texts
from exhibit.catalogue.search.words import Term
from exhibit.catalogue.search_index import IN_JSON_LIST

# The facets whose values have one translation for the whole collection, by the field that they come from.
SHARED_FIELDS = {
    SOURCES[name][0]: name for name in ("object_name", "technique", "place", "material", "subject")
} | {"other_places": "place", "other_techniques": "technique"}
_PARTS = """SELECT group_concat(id), group_concat(object_id)
    FROM part_words(?) CROSS JOIN parts ON id = part_words.rowid"""
_GAMES = f"""SELECT group_concat(object_id)
    FROM game_words(:expression) CROSS JOIN games ON id = game_words.rowid WHERE {GAME_IS_SEARCHED}"""
_OTHER_SPELLINGS = """
    SELECT 'maker', name FROM maker_words(:words) CROSS JOIN makers ON id = maker_words.rowid
    UNION ALL SELECT vocabulary, name FROM term_words(:words) CROSS JOIN terms ON id = term_words.rowid"""


@dataclass(frozen=True)
class Match:
    """The ids of the objects that contain one term, by where they contain it."""

    english: Term  # as it is looked for in the records' own text
    headings: Integers
    details: Integers
    games: Integers
    parts: Integers
    part_ids: Integers  # the part that each of `parts` stands for
    translated: list[TranslatedText]  # these are counted in the arrays too
    anywhere: Mask


@dataclass(frozen=True)
class Matcher:
    """The index as one reader may search it."""

    db: Database
    snapshot: Snapshot
    language: str
    at_desk: bool

    def match(self, term: Term) -> Match:
        # Another language's plurals would misread English: "Bäcker" is not more than one "back".
        english = term if term.language == ENGLISH else replace(term, language=ENGLISH)
        expression, translated = english.expression, self.find_translated(term.expression)
        headings, details = (self.find_ids(name, expression) for name in ("heading", "detail"))
        games, (part_ids, parts) = self.find_by_game(expression), self.find_parts(expression)
        if respelled := self._find_by_other_spelling(expression):
            details = np.concatenate([details, *respelled])
        if translated:
            of_objects = [each for each in translated if each.table == "objects"]
            of_parts = [each for each in translated if each.table == "parts"]
            headings = _append(headings, [each.object_id for each in of_objects if each.field == "title"])
            details = _append(details, [each.object_id for each in of_objects if each.field != "title"])
            details = np.concatenate([details, *self._find_sharing(of_objects)])
            games = _append(games, [each.object_id for each in translated if each.table == "games"])
            parts = _append(parts, [each.object_id for each in of_parts])
            part_ids = _append(part_ids, [each.record_id for each in of_parts])
        private = [self.find_ids("private", expression)] if self.at_desk else []
        anywhere = make_mask(self.snapshot.size, headings, details, games, parts, *private)
        return Match(english, headings, details, games, parts, part_ids, translated, anywhere)

    def find_ids(self, index: str, expression: str) -> Integers:
        return select_integers(self.db, "rowid", f"{index}_words(?)", [expression])

    def find_parts(self, expression: str) -> tuple[Integers, Integers]:
        """Return the ids of the parts that match in English, and the id of each one's object."""
        part_ids, object_ids = self.db.conn.execute(_PARTS, [expression]).fetchone()
        return parse_integers(part_ids), parse_integers(object_ids)

    def find_by_game(self, expression: str) -> Integers:
        found = self.db.conn.execute(_GAMES, {"expression": expression, "at_desk": self.at_desk})
        return parse_integers(found.fetchone()[0])

    def find_translated(self, expression: str) -> list[TranslatedText]:
        if self.language == ENGLISH and not self.at_desk:
            return []
        return find_translated_texts(self.db, expression, self.language, at_desk=self.at_desk)

    def _find_by_other_spelling(self, expression: str) -> list[Integers]:
        """Return the objects that have a maker or a term of which another spelling matches."""
        names = defaultdict(list)
        for vocabulary, name in self.db.conn.execute(_OTHER_SPELLINGS, {"words": expression}):
            names[vocabulary].append(name)
        return [self.snapshot.find_matching(facet, tuple(each)).nonzero()[0] for facet, each in names.items()]

    def _find_sharing(self, translated: list[TranslatedText]) -> list[Integers]:
        """Return the objects that have a value, such as a material, that a public object translates."""
        is_public, values = self.snapshot.in_state("public"), defaultdict(set)
        for each in translated:
            if each.field in SHARED_FIELDS and is_public[each.object_id]:
                values[SHARED_FIELDS[each.field]].add(each.english.strip())
        return [self.snapshot.find_matching(name, tuple(each)).nonzero()[0] for name, each in values.items()]


def _append(ids: Integers, more: list[int]) -> Integers:
    return np.append(ids, np.array(more, dtype=np.intp))


def find_matched_parts(db: Database, matches: list[Match], ids: list[int]) -> dict[int, list[Part]]:
    """Return, by object id, the parts that have every term, or else the terms that the object lacks."""
    chosen: list[int] = []
    for object_id in set(ids).intersection(np.concatenate([each.parts for each in matches]).tolist()):
        having = [set(each.part_ids[each.parts == object_id].tolist()) for each in matches]
        needed = [
            parts
            for each, parts in zip(matches, having, strict=True)
            if not any(object_id in own for own in (each.headings, each.details, each.games))
        ]
        if with_all := set.intersection(*having):
            chosen += with_all
        elif needed:
            chosen += set.intersection(*needed) or set.union(*needed)
    found: defaultdict[int, list[Part]] = defaultdict(list)
    if chosen:
        listed = f"SELECT * FROM parts WHERE id {IN_JSON_LIST} ORDER BY position, id"
        for part in query_records(db, Part, listed, [json.dumps(chosen)]):
            found[part.object_id].append(part)
    return found
