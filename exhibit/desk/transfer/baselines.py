"""What a record held when a file was exported, and what has been saved to it since."""

from functools import cached_property
from typing import Generic, NamedTuple

import msgspec

from exhibit.catalogue import imports
from exhibit.catalogue.imports import Import, Step
from exhibit.catalogue.records import AnyRecord, Record
from exhibit.catalogue.rows import default_values, plain_values
from exhibit.desk import starting
from exhibit.desk.transfer.plan import Plan, Values
from exhibit.desk.transfer.stamps import Stamps


class Save(NamedTuple):
    """A revision, with all the record's values on either side of it."""

    step: Step
    before: Values
    after: Values


class Baseline(msgspec.Struct, Generic[AnyRecord], frozen=True, gc=False):
    stored: AnyRecord
    seen: AnyRecord  # as the file's author saw it; blank if they never did
    revision: int | None = None  # None if the file does not say, so that all its values count as edits
    saves: tuple[Save, ...] = ()  # since that revision
    is_foreign: bool = False  # stamped by another catalogue, or by revisions that a restore took away

    @property
    def is_blank(self) -> bool:
        return bool(self.saves) and self.saves[0].step.before is None


class Baselines:
    def __init__(self, plan: Plan, *, is_export: bool, is_stamped: bool, earlier: Import | None) -> None:
        """`earlier` is an import of this very file."""
        self._plan, self._catalogue = plan, plan.catalogue
        self.is_export, self.is_stamped, self.earlier = is_export, is_stamped, earlier
        self.stamps = Stamps(plan.catalogue)
        self._saved: set[tuple[str, int]] = set()
        self._saved_after = plan.revision

    def find(self, stored: AnyRecord, stamp: str, *, is_copy: bool = False) -> Baseline[AnyRecord]:
        proven = self.stamps.read(stamp) if stamp else None
        is_foreign = False
        if is_copy or (self.is_stamped and not stamp):  # a row that was added to the export
            revision = 0
        elif proven:
            revision = proven.revision
            if not self._may_be_saved(stored, revision):
                return Baseline(stored, stored, revision)
        elif self.earlier:
            revision, is_foreign = self.earlier.first_revision - 1, bool(stamp)
        elif stamp:
            revision, is_foreign = self._plan.revision, True
        else:
            return Baseline(stored, stored)
        saves = self.saves(stored, revision)
        seen = msgspec.convert(saves[0].before, type(stored), strict=False) if saves else stored
        return Baseline(stored, seen, revision, saves, is_foreign)

    def saves(self, record: Record, after: int) -> tuple[Save, ...]:
        """Oldest first."""
        steps = imports.steps_of(self._catalogue, record.table, record.id, after)
        saves, values = [], plain_values(record) if steps else {}
        for step in reversed(steps):
            before = values | (
                msgspec.json.decode(step.before) if step.before else default_values(type(record))
            )
            saves.append(Save(step, before, values))
            values = before
        return tuple(reversed(saves))

    def edits(self, record: Record) -> list[Save]:
        """All its saves. Its making counts only if someone typed it in at the desk."""
        every = self.saves(record, 0)
        if not every or not (self.is_imported(every[0]) or every[0].step.author == starting.AUTHOR):
            return list(every)
        return [save for save in every if save.step.batch_id != every[0].step.batch_id]

    def _may_be_saved(self, record: Record, after: int) -> bool:
        """Most records have not been, and one query for them all is much quicker than one for each."""
        if after < self._saved_after:
            self._saved |= imports.records_saved(self._catalogue, after + 1, self._saved_after)
            self._saved_after = after
        return (record.table, record.id) in self._saved

    def is_imported(self, save: Save) -> bool:
        """Whether an import made it, and has not been undone."""
        return save.step.batch_id in self._imported

    def counts(self, save: Save) -> bool:
        """An undone import and its undoing are nobody's work."""
        return save.step.batch_id not in self._void

    @cached_property
    def _imported(self) -> set[int]:
        return {each.batch_id for each in imports.newest_first(self._catalogue) if not each.undone_at}

    @cached_property
    def _void(self) -> set[int]:
        return imports.void_batches(self._catalogue)
