"""Writes a rename or a merge, or its undoing, into the objects and their translations."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from exhibit.catalogue import spellings
from exhibit.catalogue.authorities import usage
from exhibit.catalogue.bulk import BulkEdit, Write, to_compact_json
from exhibit.catalogue.record_translations import make_term_passage
from exhibit.catalogue.records import MuseumObject, Translation
from exhibit.catalogue.records.authorities import NAME_FIELDS
from exhibit.catalogue.records.fields import Vocabulary, get_field
from exhibit.catalogue.rows import query_records, to_plain_values
from exhibit.catalogue.search_index import IN_JSON_LIST
from exhibit.catalogue.store import Revision

Values = dict[str, Any]

_CHUNK_SIZE = 2000


class ObjectWriter:
    """Gives each object at most one revision, however many of its names change."""

    def __init__(self, edit: BulkEdit, vocabulary: Vocabulary, *, keep_translations: bool = True) -> None:
        self._edit, self._catalogue, self._vocabulary = edit, edit.catalogue, vocabulary
        self._fields = [get_field(MuseumObject, n) for n, each in NAME_FIELDS.items() if each == vocabulary]
        self._keeps_translations = keep_translations and any(each.translatable for each in self._fields)
        self._to_revert: dict[int, Revision] = {}
        self.left = 0

    def revert(self, object_id: int, revision: Revision) -> None:
        """Have `write` take back this change to an object."""
        self._to_revert[object_id] = revision

    def revert_translation(self, translation_id: int, revision: Revision) -> None:
        """Take back a change to a translation. One that was corrected since keeps its new text."""
        translation = self._catalogue.get(Translation, translation_id)
        now = to_plain_values(translation)
        if all(now[name] == value for name, value in revision.after.items()):
            self._edit.save(replace(translation, **(revision.before or {"deleted": True})))

    def write(self, names: Mapping[str, str], progress: Callable[[int, int, str], None]) -> int:
        """Put each name in place of its other spelling on every object. Return how many changed."""
        ids = sorted({*self._to_revert, *usage.list_object_ids(self._catalogue, self._vocabulary, names)})
        changed = 0
        for start in range(0, len(ids), _CHUNK_SIZE):
            progress(start, len(ids), "Changing the objects")
            chunk = json.dumps(ids[start : start + _CHUNK_SIZE])
            translations, writes = self._read_translations(chunk), []
            for object_id, stored in self._read_objects(chunk):
                values = stored | self._plan_revert(object_id, stored)
                respelled = spellings.respell(values, {self._vocabulary: names})
                if object_id in translations:
                    self._carry_translations(translations[object_id], values, names)
                after = {name: each for name, each in (values | respelled).items() if each != stored[name]}
                if after:
                    before = {name: stored[name] for name in after}
                    writes.append(
                        Write(MuseumObject.table, object_id, *map(to_compact_json, (before, after)))
                    )
            self._edit.write(writes)
            changed += len(writes)
        return changed

    def _read_objects(self, ids_json: str) -> Iterator[tuple[int, Values]]:
        columns = ", ".join(field.name for field in self._fields)
        rows = self._catalogue.db.execute(
            f"SELECT id, {columns} FROM objects WHERE id {IN_JSON_LIST}", [ids_json]
        )
        for object_id, *row in rows.fetchall():
            pairs = zip(self._fields, row, strict=True)
            yield object_id, {f.name: msgspec.json.decode(text) if f.is_json else text for f, text in pairs}

    def _read_translations(self, ids_json: str) -> dict[int, list[Translation]]:
        by_object = defaultdict(list)
        if self._keeps_translations:
            sql = f"SELECT * FROM translations WHERE record_table = 'objects' AND record_id {IN_JSON_LIST}"
            for each in query_records(self._catalogue.db, Translation, sql, [ids_json]):
                by_object[each.record_id].append(each)
        return by_object

    def _plan_revert(self, object_id: int, stored: Values) -> Values:
        """Return the values from before the change. In a field edited since, only the name goes back."""
        if not (revision := self._to_revert.get(object_id)):
            return {}
        values = {}
        for field, before in (revision.before or {}).items():
            old, new, now = (
                set(spellings.list_names(each)) for each in (before, revision.after[field], stored[field])
            )
            if stored[field] == revision.after[field]:
                values[field] = before
            elif len(old - new) == len(new - old) == 1:
                back = {self._vocabulary: dict(zip(new - old, old - new, strict=True))}
                values |= spellings.respell({field: stored[field]}, back)
            elif now & new:
                self.left += 1
        return values

    def _carry_translations(self, own: list[Translation], values: Values, names: Mapping[str, str]) -> None:
        """Let the translation of each old spelling on an object stand for its new name."""
        by_key = {(each.field, each.language): each for each in own}
        entries = {entry for value in values.values() if isinstance(value, list) for entry in value}
        for old in own:
            if old.deleted or not (name := names.get(old.english.strip())):
                continue
            if values.get(old.field) == old.english:
                self._edit.save(replace(old, english=name))
            elif old.english in entries and old.field == make_term_passage(old.record_id, old.english).field:
                # A copy, since a trait or another list on this object may share the old one.
                key = make_term_passage(old.record_id, name).field, old.language
                known = by_key.get(key)
                if not known or known.deleted or not known.text.strip():
                    copy = replace(old, id=known.id if known else 0, field=key[0], english=name)
                    by_key[key] = self._edit.save(copy)
