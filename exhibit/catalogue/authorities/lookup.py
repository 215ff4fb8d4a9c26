"""Finds the records of makers and terms by name."""

import json
from collections import defaultdict
from collections.abc import Iterable

import msgspec

from exhibit.catalogue import spellings
from exhibit.catalogue.authorities.identifiers import SCHEMES
from exhibit.catalogue.records import Authority, MakerRecord, MuseumObject, TermRecord
from exhibit.catalogue.records.authorities import NAME_FIELDS
from exhibit.catalogue.records.fields import Vocabulary
from exhibit.catalogue.rows import query_records
from exhibit.catalogue.search_index import IN_JSON_LIST
from exhibit.catalogue.store import Catalogue

# By vocabulary and name. An object's text may have spaces around the name, so strip it first.
Authorities = dict[tuple[Vocabulary, str], Authority]


def get_kind(vocabulary: Vocabulary) -> type[Authority]:
    return MakerRecord if vocabulary == "maker" else TermRecord


def build_from_clause(vocabulary: Vocabulary) -> str:
    """Return SQL that selects a vocabulary's live records, and can be followed by AND."""
    if vocabulary == "maker":
        return "FROM makers WHERE NOT deleted"
    return f"FROM terms WHERE NOT deleted AND vocabulary = '{vocabulary}'"


def find_named(catalogue: Catalogue, vocabulary: Vocabulary, names: Iterable[str]) -> dict[str, Authority]:
    sql = f"SELECT * {build_from_clause(vocabulary)} AND name {IN_JSON_LIST}"
    found = _query(catalogue, vocabulary, sql, json.dumps(list(names)))
    return {record.name: record for record in found}


def find_by_spelling(catalogue: Catalogue, vocabulary: Vocabulary, spelling: str) -> Authority | None:
    """Return the record that has this as its name or as another spelling."""
    name = spellings.get_respellings(catalogue.db).get(vocabulary, {}).get(spelling, spelling)
    return find_named(catalogue, vocabulary, [name]).get(name)


def find_for_objects(catalogue: Catalogue, items: Iterable[MuseumObject]) -> Authorities:
    """Return the records of every maker and term that these objects name."""
    names: defaultdict[Vocabulary, set[str]] = defaultdict(set)
    for item in items:
        for field, vocabulary in NAME_FIELDS.items():
            if value := getattr(item, field):
                names[vocabulary].update(spellings.list_names(msgspec.to_builtins(value)))
    return {
        (vocabulary, name): record
        for vocabulary, own in names.items()
        for name, record in find_named(catalogue, vocabulary, own).items()
    }


def find_sharing_identifier(catalogue: Catalogue, record: Authority) -> list[Authority]:
    """Return the other records of its vocabulary that have one of its identifiers."""
    found: dict[int, Authority] = {}
    for field in SCHEMES:
        if value := getattr(record, field, ""):
            sql = f"SELECT * {build_from_clause(record.vocabulary)} AND {field} = ? AND id != ?"
            found |= {each.id: each for each in _query(catalogue, record.vocabulary, sql, value, record.id)}
    return list(found.values())


def _query(catalogue: Catalogue, vocabulary: Vocabulary, sql: str, *values: object) -> list[Authority]:
    return query_records(catalogue.db, get_kind(vocabulary), sql, values)
