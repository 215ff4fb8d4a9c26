"""What a record held when a file was exported, and what has been saved to it since."""

from functools import cached_property
from typing import Generic, NamedTuple

import msgspec

from exhibit.catalogue import imports
from exhibit.catalogue.imports import Import, RevisionRow
from exhibit.catalogue.records import AnyRecord, Record
from exhibit.catalogue.rows import get_default_values, to_plain_values
from exhibit.desk.importer.plan import Plan, Values
from exhibit.desk.importer.stamps import Stamps
from exhibit.desk.seed import loader


class Save(NamedTuple):
    """A revision, with all the record's values before and after it."""

    step: RevisionRow
    before: Values
    after: Values


class Baseline(msgspec.Struct, Generic[AnyRecord], frozen=True, gc=False):
    """A record as it is now and as it was exported: the base of a three-way merge."""

    stored: AnyRecord
    seen: AnyRecord  # as it was exported; blank if it did not exist then
    revision: int | None = None  # None if the file does not say, so that all its values count as edits
    saves: tuple[Save, ...] = ()  # since that revision
    is_foreign: bool = False  # stamped by another catalogue, or with a revision lost in a restore

    @property
    def is_blank(self) -> bool:
        """Whether the record was created after the export."""
        return bool(self.saves) and self.saves[0].step.before is None


class Baselines:
    """Finds each record's baseline, and its history since then."""

    def __init__(self, plan: Plan, *, is_export: bool, is_stamped: bool, earlier: Import | None) -> None:
        """`earlier` is a previous import of the same file, if there was one."""
        self._plan, self._catalogue = plan, plan.catalogue
        self.is_export, self.is_stamped, self.earlier = is_export, is_stamped, earlier
        self.stamps = Stamps(plan.catalogue)
        self._saved: set[tuple[str, int]] = set()
        self._saved_after = plan.revision

    def find(self, stored: AnyRecord, stamp: str, *, is_copy: bool = False) -> Baseline[AnyRecord]:
        """Return the record's baseline, going by the row's stamp or else by an earlier import of the file."""
        valid_stamp = self.stamps.read(stamp) if stamp else None
        is_foreign = False
        if is_copy or (self.is_stamped and not stamp):  # a row that was added to the export
            revision = 0
        elif valid_stamp:
            revision = valid_stamp.revision
            if not self._may_be_saved(stored, revision):
                return Baseline(stored, stored, revision)
        elif self.earlier:
            revision, is_foreign = self.earlier.first_revision - 1, bool(stamp)
        elif stamp:
            revision, is_foreign = self._plan.revision, True
        else:
            return Baseline(stored, stored)
        saves = self.list_saves(stored, revision)
        seen = msgspec.convert(saves[0].before, type(stored), strict=False) if saves else stored
        return Baseline(stored, seen, revision, saves, is_foreign)

    def list_saves(self, record: Record, after: int) -> tuple[Save, ...]:
        """Return the record's saves after revision `after`, oldest first."""
        steps = imports.list_record_revisions(self._catalogue, record.table, record.id, after)
        saves, values = [], to_plain_values(record) if steps else {}
        for step in reversed(steps):
            before = values | (
                msgspec.json.decode(step.before) if step.before else get_default_values(type(record))
            )
            saves.append(Save(step, before, values))
            values = before
        return tuple(reversed(saves))

    def list_edits(self, record: Record) -> list[Save]:
        """Return all the record's saves, without its creation if an import or the seed data created it."""
        all_saves = self.list_saves(record, 0)
        if not all_saves or not (self.is_imported(all_saves[0]) or all_saves[0].step.author == loader.AUTHOR):
            return list(all_saves)
        return [save for save in all_saves if save.step.batch_id != all_saves[0].step.batch_id]

    def _may_be_saved(self, record: Record, after: int) -> bool:
        """Whether the record may have been saved after revision `after`.

        Most have not, and one query for all records is much quicker than one for each.
        """
        if after < self._saved_after:
            self._saved |= imports.list_changed_records(self._catalogue, after + 1, self._saved_after)
            self._saved_after = after
        return (record.table, record.id) in self._saved

    def is_imported(self, save: Save) -> bool:
        """Whether the save was made by an import that has not been undone."""
        return save.step.batch_id in self._import_batches

    def is_effective(self, save: Save) -> bool:
        """Whether the save still counts: it belongs neither to an undone import nor to an undo."""
        return save.step.batch_id not in self._void_batches

    @cached_property
    def _import_batches(self) -> set[int]:
        return {each.batch_id for each in imports.list_imports(self._catalogue) if not each.undone_at}

    @cached_property
    def _void_batches(self) -> set[int]:
        return imports.list_void_batches(self._catalogue)
