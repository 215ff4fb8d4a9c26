"""Finds words in the translations of objects, parts and games.

The index holds out-of-date translations too. Each match is compared here with the record as it is now, so
no edit to the English, and no undoing of one, has to touch the index.
"""

from typing import Literal, NamedTuple

from sqlite_utils import Database

from exhibit.catalogue.record_translations import TERM, TERM_LISTS
from exhibit.catalogue.records import GameRecord, MuseumObject, Part, Record
from exhibit.catalogue.records.fields import Field, list_fields

GAME_IS_SEARCHED = f"(:at_desk AND NOT games.deleted OR {GameRecord.visible_when.format(row='games')})"


class TranslatedText(NamedTuple):
    """A text whose translation matched."""

    table: Literal["objects", "parts", "games"]
    record_id: int
    object_id: int
    field: str
    english: str


def find_translated_texts(
    db: Database, expression: str, language: str, *, at_desk: bool
) -> list[TranslatedText]:
    """Return the texts whose current translation matches: in this language or, at the desk, in any."""
    rows = db.conn.execute(_SQL, {"expression": expression, "language": language, "at_desk": at_desk})
    return list(map(TranslatedText._make, rows))


def _list_searched_fields(kind: type[Record]) -> list[Field]:
    return [field for field in list_fields(kind) if field.public and field.is_indexed and field.translatable]


def _is_current(kind: type[Record]) -> str:
    names = (field.name for field in _list_searched_fields(kind) if field.shape == "text")
    cases = " ".join(f"WHEN '{name}' THEN {kind.table}.{name}" for name in names)
    return f"record_table = '{kind.table}' AND english = CASE field {cases} END"


def _is_term_in(column: str, entry: str = "value") -> str:
    return (
        f"record_table = 'objects' AND field LIKE '{TERM}:%'"
        f" AND EXISTS (SELECT 1 FROM json_each({column}) WHERE {entry} = english)"
    )


def _select(table: str, field: str, where: str, joined_on: str = "id") -> str:
    object_id = "objects.id" if table == MuseumObject.table else f"{table}.object_id"
    return (
        f"SELECT '{table}', {table}.id, {object_id}, {field}, english"
        f" FROM found CROSS JOIN {table} ON {table}.{joined_on} = record_id WHERE {where}"
    )


_SELECTS = (
    _select("objects", "field", _is_current(MuseumObject)),
    *(
        _select("objects", f"'{field.name}'", _is_term_in(field.name))
        for field in _list_searched_fields(MuseumObject)
        if field.name in TERM_LISTS
    ),
    _select("objects", "'makers'", _is_term_in("makers", "json_extract(value, '$.role')")),
    _select("parts", "field", f"{_is_current(Part)} AND NOT parts.deleted"),
    _select("parts", "'traits'", f"{_is_term_in('traits')} AND NOT parts.deleted", joined_on="object_id"),
    _select("games", "field", f"{_is_current(GameRecord)} AND field = 'title' AND {GAME_IS_SEARCHED}"),
)
_SQL = f"""WITH found AS MATERIALIZED (
    SELECT record_table, record_id, field, english
    FROM translation_words(:expression) CROSS JOIN translations ON translations.id = translation_words.rowid
    WHERE :at_desk OR language = :language)
    {" UNION ALL ".join(_SELECTS)}"""
