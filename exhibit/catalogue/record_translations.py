"""The translatable fields of records, and queries for their translations.

A translation is used only while its `english` matches the record's current text. So text that a curator has
corrected or removed cannot live on in another language.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from exhibit.catalogue.records import (
    KINDS,
    MuseumObject,
    Part,
    Record,
    Root,
    Scan,
    Translation,
    list_owned_kinds,
)
from exhibit.catalogue.records.fields import Lines, list_fields, order_names
from exhibit.catalogue.rows import query_records
from exhibit.catalogue.settings import Topic
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.catalogue.visibility import build_shown_object

# Each table's translatable text fields, with those that visitors read most at the start.
FIELDS = {
    table: names
    for table, kind in KINDS.items()
    if (
        names := order_names(
            (field for field in list_fields(kind) if field.translatable and field.shape == "text"),
            first=("title", "object_name", "label", "description"),
        )
    )
}
# An object's lists whose entries are translated one by one, as terms.
TERM_LISTS = tuple(
    field.name for field in list_fields(MuseumObject) if field.translatable and field.shape == "list"
)
TERM = "term"

_MAX_FIELD_NAME_LENGTH = 200
_PLACED = "SELECT scan_id FROM placements WHERE NOT placements.deleted AND placements.object_id = "
# A picture may be placed on more objects than the one that it was translated for.
_FROM_OBJECT_TRANSLATIONS = f"""
    FROM translations WHERE language = :language AND id IN (
        SELECT id FROM translations WHERE object_id = :id AND language = :language
        UNION ALL SELECT id FROM translations WHERE record_table = 'scans' AND record_id IN ({_PLACED}:id))"""

Key = tuple[str, int, str]  # a record's table and id, and one of its fields


class Languages(Topic, frozen=True, kw_only=True):
    topic = "languages"

    off: Lines = ()


class Passage(NamedTuple):
    """One piece of English text that can be translated."""

    table: str
    record_id: int
    field: str
    english: str

    @property
    def key(self) -> Key:
        return self.table, self.record_id, self.field

    @property
    def kind(self) -> str:
        return TERM if self.field.startswith(f"{TERM}:") else self.field


class Translated(NamedTuple):
    english: str
    text: str
    by_model: bool


def make_term_passage(object_id: int, english: str) -> Passage:
    """Return the passage for a term, such as a trait or a material, which is translated once per object."""
    return Passage(MuseumObject.table, object_id, f"{TERM}:{english}"[:_MAX_FIELD_NAME_LENGTH], english)


def list_record_passages(record: Record) -> Iterator[Passage]:
    for field in FIELDS.get(record.table, ()):
        if (english := getattr(record, field)).strip():
            yield Passage(record.table, record.id, field, english)


def list_term_passages(item: MuseumObject, parts: list[Part]) -> Iterator[Passage]:
    traits = [text for part in parts for pair in part.traits.items() for text in pair]
    entries = [entry for name in TERM_LISTS for entry in getattr(item, name)]
    entries += (each.part for each in item.measured_values)
    for english in dict.fromkeys([*traits, *(maker.role for maker in item.makers), *entries]):
        if any(character.isalpha() for character in english):
            yield make_term_passage(item.id, english)


def list_passages(catalogue: Catalogue, root: Record) -> list[Passage]:
    """List all the translatable passages of a record and of what it owns, drafts included."""
    owned = (
        record
        for kind, field in list_owned_kinds(type(root))
        if kind.table in FIELDS and kind is not Scan  # the pictures that count are the placed ones
        for record in catalogue.find(kind, with_deleted=False, **{field: root.id})
    )
    passages = [passage for record in (root, *owned) for passage in list_record_passages(record)]
    if isinstance(root, MuseumObject):
        shown = build_shown_object(catalogue, root, None)
        passages += list_term_passages(root, [each.part for each in shown.parts])
        passages += (passage for each in shown.pictures for passage in list_record_passages(each.scan))
    return passages


def get_stored(catalogue: Catalogue, root: Root, language: str) -> dict[Key, Translation]:
    """Return the translations of a record and of what it owns, deleted ones included."""
    found = query_records(
        catalogue.db,
        Translation,
        f"SELECT * {_build_from_clause(root.kind)}",
        {"id": root.id, "language": language},
    )
    return {(each.record_table, each.record_id, each.field): each for each in found}


def get_for_display(catalogue: Catalogue, root: Root, language: str) -> dict[Key, Translated]:
    """Like `get_stored`, but without deleted or blank translations, and fast enough for every game move."""
    rows = catalogue.db.execute(
        f"SELECT record_table, record_id, field, english, text, by_model {_build_from_clause(root.kind)}"
        " AND NOT deleted AND trim(text) != ''",
        {"id": root.id, "language": language},
    )
    return {row[:3]: Translated(*row[3:]) for row in rows}


def build_owned_sql(kind: type[Record]) -> str:
    """Return the SQL condition on `translations` for those of the record `:id` and of what it owns."""
    owned = (
        f"record_table = '{each.table}' AND record_id IN (SELECT id FROM {each.table} WHERE {field} = :id)"
        for each, field in list_owned_kinds(kind)
    )
    return f"({' OR '.join([f'record_table = {kind.table!r} AND record_id = :id', *owned])})"


def get_public_names(catalogue: Catalogue, language: str) -> dict[str, str]:
    """Map the English of public objects' titles, terms and other short names to its translation."""
    rows = catalogue.db.execute(
        f"""SELECT english, text FROM translations JOIN objects ON objects.id = translations.object_id
        LEFT JOIN parts ON record_table = 'parts' AND parts.id = record_id AND NOT parts.deleted
        WHERE language = ? AND NOT translations.deleted AND trim(text) != ''
        AND status = 'public' AND NOT objects.deleted AND CASE record_table
            WHEN 'parts' THEN field = 'title' AND english = parts.title
            WHEN 'objects'
            THEN english = {_build_current_text_sql("objects", "title", "object_name", "technique", "place")}
                OR field LIKE '{TERM}:%' AND (
                    EXISTS (SELECT 1 FROM json_each(materials) WHERE value = english)
                    OR EXISTS (SELECT 1 FROM json_each(subjects) WHERE value = english)
                    OR EXISTS (SELECT 1 FROM json_each(other_places) WHERE value = english)
                    OR EXISTS (SELECT 1 FROM json_each(other_techniques) WHERE value = english)
                    OR EXISTS (
                        SELECT 1 FROM parts AS card, json_each(card.traits)
                        WHERE card.object_id = objects.id AND NOT card.deleted AND value = english))
        END ORDER BY translations.id DESC""",
        [language],
    )
    return dict(rows)


def find_outdated_by(edit: Edit) -> list[Translation]:
    """Return the translations that were being shown until this edit changed their English."""
    catalogue = edit.catalogue
    replaced: list[Passage] = []
    for table, record_id, revision in edit.revisions():
        before, after = revision.before or {}, revision.after
        for field in FIELDS.get(table, ()):
            if before.get(field) and after.get(field) and before[field] != after[field]:
                replaced.append(Passage(table, record_id, field, before[field]))
        if table in (MuseumObject.table, Part.table) and (
            gone := _collect_terms(before) - _collect_terms(after)
        ):
            object_id = catalogue.get(Part, record_id).object_id if table == Part.table else record_id
            added = (
                make_term_passage(object_id, english)
                for english in _collect_terms(after) - _collect_terms(before)
            )
            if any(not _find_translations(catalogue, each) for each in added):
                replaced += [make_term_passage(object_id, english) for english in sorted(gone)]
    return [each for passage in dict.fromkeys(replaced) for each in _find_translations(catalogue, passage)]


def _collect_terms(values: dict[str, Any]) -> set[str]:
    traits, roles = values.get("traits", {}), (maker["role"] for maker in values.get("makers", ()))
    return {
        *traits,
        *traits.values(),
        *roles,
        *(each["part"] for each in values.get("measured_values", ())),
        *(entry for name in TERM_LISTS for entry in values.get(name, ())),
    }


def _find_translations(catalogue: Catalogue, passage: Passage) -> list[Translation]:
    table, record_id, field, english = passage
    found = catalogue.find(Translation, record_table=table, record_id=record_id, field=field)
    return [each for each in found if each.english == english and each.text.strip()]


def _build_from_clause(kind: type[Record]) -> str:
    if kind is MuseumObject:
        return _FROM_OBJECT_TRANSLATIONS
    return f"FROM translations WHERE language = :language AND {build_owned_sql(kind)}"


def _build_current_text_sql(table: str, *fields: str) -> str:
    """Return a SQL expression for the current English of the field that a translation is for."""
    return f"CASE field {' '.join(f'WHEN {field!r} THEN {table}.{field}' for field in fields)} END"


# Returns a row, with its object's id if it has one, for each translation hidden because its English changed.
ENGLISH_CHANGED = " UNION ALL ".join(
    f"""SELECT translations.object_id AS id, record_table, record_id
    FROM translations JOIN {table} ON {table}.id = record_id
    WHERE record_table = '{table}' AND NOT translations.deleted AND NOT {table}.deleted
    AND {_build_current_text_sql(table, *fields)} NOT IN (english, '')"""
    + (f" AND record_id IN ({_PLACED}translations.object_id)" if table == Scan.table else "")
    for table, fields in FIELDS.items()
)
