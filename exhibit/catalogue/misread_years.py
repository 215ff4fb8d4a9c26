"""Finds and corrects the stored years that the first release derived wrongly from a date.

A record does not say where its years came from, so its history decides. Years are taken as given, and are
left alone, if they were changed without the date, or came in a file that shows signs of year columns.
"""

import json
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from exhibit.catalogue import imports
from exhibit.catalogue.dates import DATE_FIELDS, NO_YEARS, YEAR_FIELDS, Years, first_reader, parse_years
from exhibit.catalogue.imports import Import
from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.store import Catalogue, Edit


def get_years(item: MuseumObject) -> Years:
    return item.earliest_year, item.latest_year


def matches_misreading(date: str, years: Years) -> bool:
    """Return whether the years are those that the first release read from the date, and are wrong."""
    return years != parse_years(date) and years == _parse_as_first_release(date)


class MisreadYears:
    """Tells misread years from given ones. It caches what it learns of imports, so use it for one task."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._gave_years: dict[int, bool] = {}

    def has(self, item: MuseumObject, revision: int | None = None) -> bool:
        """Return whether an object's years are misread. Give `revision` if `item` is as it was then."""
        return self.has_values(item.id, item.date, get_years(item), revision)

    def has_values(self, object_id: int, date: str, years: Years, revision: int | None = None) -> bool:
        if not matches_misreading(date, years):
            return False
        values: dict[str, Any] = dict(zip(DATE_FIELDS, (date, *years), strict=True))
        for step in reversed(imports.list_record_revisions(self._catalogue, MuseumObject.table, object_id)):
            if revision is not None and step.id > revision:
                continue
            before = json.loads(step.before) if step.before else None
            if step.batch_id not in self._void_batches and (before is None or before.keys() & YEAR_FIELDS):
                if before is not None and "date" not in before:
                    return False
                is_derived = _parse_as_first_release(values["date"]) == years
                return years == NO_YEARS or (is_derived and not self._is_from_file(step.batch_id))
            values |= before or {}
        return False

    @cached_property
    def _void_batches(self) -> set[int]:
        return imports.list_void_batches(self._catalogue)

    @cached_property
    def _imports(self) -> dict[int, Import]:
        return {each.batch_id: each for each in imports.list_imports(self._catalogue)}

    def _is_from_file(self, batch_id: int) -> bool:
        """Return whether a batch is an import whose years did not come from the first release's reader."""
        if batch_id not in self._gave_years:
            entry = self._imports.get(batch_id)
            self._gave_years[batch_id] = entry is not None and (
                entry.date_reader > 1 or bool(entry.checksum) or self._has_year_columns(entry)
            )
        return self._gave_years[batch_id]

    def _has_year_columns(self, entry: Import) -> bool:
        """Return whether an import wrote any year that it did not read from a date."""
        rows = self._catalogue.db.execute(
            "SELECT json_extract(after, '$.date', '$.earliest_year', '$.latest_year') FROM revisions"
            " WHERE id BETWEEN ? AND ? AND +record_table = 'objects' GROUP BY 1",
            [entry.first_revision, entry.last_revision],
        )
        return any(
            year not in (None, derived)
            for date, *years in (json.loads(row[0]) for row in rows.fetchall())
            for year, derived in zip(years, _parse_as_first_release(date or ""), strict=True)
        )


def correct(edit: Edit, item: MuseumObject) -> MuseumObject:
    """Save the years that the object's date gives."""
    return _save_years(edit, item, parse_years(item.date))


def keep(edit: Edit, item: MuseumObject) -> MuseumObject:
    """Mark an object's years as given, by saving them in a revision of their own."""
    return _save_years(edit, correct(edit, item), get_years(item))


def undo_corrections(edit: Edit, first_revision: int, last_revision: int) -> int:
    """Put back the years that these revisions changed, unless the date or years have changed again.

    Return the number of objects.
    """
    count = 0
    for step in list(imports.list_revisions_between(edit.catalogue, first_revision, last_revision)):
        before = json.loads(step.before or "{}")
        if step.table == MuseumObject.table and before and before.keys() <= set(YEAR_FIELDS):
            item = edit.catalogue.get(MuseumObject, step.record_id)
            if not any(each.after.keys() & DATE_FIELDS for each in edit.catalogue.history(item, step.id)):
                edit.save(replace(item, **before))
                count += 1
    return count


def _save_years(edit: Edit, item: MuseumObject, years: Years) -> MuseumObject:
    return edit.save(replace(item, earliest_year=years[0], latest_year=years[1]))


def _parse_as_first_release(date: str) -> Years:
    return first_reader.parse_years(date) or NO_YEARS
