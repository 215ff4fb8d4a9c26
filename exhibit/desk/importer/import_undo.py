"""Undoes an import. Later changes, by hand or by another import, are retained and listed.

A revision is void once its import is undone. Each value goes back past all the void revisions that led to it,
so imports may be undone in any order.
"""

import json
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import msgspec
from msgspec import Struct

from exhibit.catalogue import bulk, fact_targets, imports
from exhibit.catalogue.bulk import Write
from exhibit.catalogue.imports import Import, RevisionRow
from exhibit.catalogue.records import (
    KINDS,
    Authority,
    Fact,
    GameRecord,
    MuseumObject,
    Part,
    Placement,
    Record,
    Scan,
    Translation,
    list_owned_kinds,
)
from exhibit.catalogue.rows import to_plain_values
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.importer.change_text import (
    FieldPath,
    describe_record,
    diff_by_path,
    format_field_path,
    format_short_value,
    spell_out,
)
from exhibit.desk.importer.object_matcher import find_blocked
from exhibit.desk.importer.plan import Values, build_update
from exhibit.desk.jobs import Progress
from exhibit.errors import ExhibitError

_WRITE_BATCH_SIZE = 1000
_NOT_DELETED, _DELETED = '{"deleted":false}', '{"deleted":true}'


class RetainedChange(Struct, frozen=True):
    """Something that an undo left in place, with a sentence that says why."""

    object_id: int
    number: str
    sentence: str


def undo_import(
    data: DataFolder, author: str, progress: Progress, import_id: int, may_repeat: bool = False
) -> dict[str, Any]:
    """Job: undo an import. With `may_repeat`, it is not an error if it is already undone."""
    with closing(Catalogue(data.catalogue)) as catalogue, bulk.edit(catalogue, author) as edit:
        past_import = imports.find(catalogue, import_id)
        if past_import is None:
            raise ExhibitError(f"There is no import {import_id}.")
        if past_import.undone_at and may_repeat:
            return {}
        if past_import.undone_at:
            raise ExhibitError(f"That import has already been undone, by {past_import.undone_by}.")
        planner = _UndoPlanner(catalogue, past_import, edit.batch_id)
        writes: list[Write] = []
        renumberings: list[Write] = []
        for step in imports.list_revisions_between(
            catalogue, past_import.first_revision, past_import.last_revision
        ):
            for write in planner.writes(step):
                (renumberings if _get_new_number(write) else writes).append(write)
            if len(writes) >= _WRITE_BATCH_SIZE:
                total = past_import.last_revision - past_import.first_revision + 1
                progress(step.id - past_import.first_revision, total, "Putting the records back")
                edit.write(writes)
                writes = []
        edit.write([*writes, *planner.without_taken_numbers(renumberings)])
        fact_targets.follow_cards(edit)
        imports.mark_undone(edit, past_import, planner.kept)
    return {}


def list_retained_changes(catalogue: Catalogue, undone: Import) -> list[RetainedChange]:
    return msgspec.convert(imports.get_kept_by_undo(catalogue, undone), list[RetainedChange])


class _UndoPlanner:
    """Builds the writes that undo one import, and lists what must be retained."""

    def __init__(self, catalogue: Catalogue, past_import: Import, batch_id: int) -> None:
        self._catalogue, self._import = catalogue, past_import
        others = imports.list_void_batches(catalogue)
        self._is_first_undo = not others
        self._void_batches = others | {past_import.batch_id, batch_id}
        later = imports.list_revisions_between(
            catalogue, past_import.last_revision + 1, catalogue.latest_revision()
        )
        self._touched = bulk.list_owner_ids(catalogue) | {
            step.record_id for step in later if step.table == MuseumObject.table
        }
        self._seen: set[tuple[str, int]] = set()
        self._retained: set[tuple[str, int]] = set()  # added records that stay, with all that came with them
        self.kept: list[RetainedChange] = []

    def writes(self, step: RevisionRow) -> tuple[Write, ...]:
        """Return the writes that reverse one revision of the import."""
        if step.table == MuseumObject.table and step.record_id not in self._touched:
            if _is_addition(step):
                return (Write(step.table, step.record_id, _NOT_DELETED, _DELETED),)
            if self._is_first_undo:
                return (Write(step.table, step.record_id, step.after, step.before or ""),)
        # Originals are never shown, and other pictures may since have been cut from them.
        if KINDS[step.table].is_immutable or (step.table, step.record_id) in self._seen:
            return ()
        self._seen.add((step.table, step.record_id))
        record = self._catalogue.get(KINDS[step.table], step.record_id)
        history = imports.list_record_revisions(self._catalogue, step.table, step.record_id)
        if isinstance(record, Authority):  # no revision added it
            return build_update(record, self._find_earlier_values(record, history))
        addition = [each for each in history if each.id <= step.id and _is_addition(each)][-1]
        if addition == step:
            return (
                ()
                if record.deleted or self._must_stay(record, step)
                else build_update(record, {"deleted": True})
            )
        values = self._find_earlier_values(record, [each for each in history if each.id > addition.id])
        # A record from an import undone earlier stayed only because this import changed it.
        if addition.batch_id in self._void_batches and not any(self._iter_later_steps(record, addition)):
            values["deleted"] = True
        return build_update(record, values)

    def without_taken_numbers(self, writes: list[Write]) -> Iterator[Write]:
        """Yield the writes, retaining the current number where another object now has the old one."""
        moves = {write.record_id: _get_new_number(write) for write in writes}
        blocked = find_blocked(moves, bulk.get_ids_by_number(self._catalogue)) if moves else set()
        for write in writes:
            if write.record_id not in blocked:
                yield write
                continue
            item = self._catalogue.get(MuseumObject, write.record_id)
            self._report_retained(
                item, f"Number stays “{item.number}”", f"another object has “{moves[item.id]}”"
            )
            current_number = {"number": item.number, "number_is_temporary": item.number_is_temporary}
            yield from build_update(item, json.loads(write.after) | current_number)

    def _must_stay(self, record: Record, addition: RevisionRow) -> bool:
        """Whether a record that the import added must stay, because of later work on it or its owner."""
        parents = ((MuseumObject.table, "object_id"), (Part.table, "part_id"))
        if any((table, getattr(record, name, None)) in self._retained for table, name in parents):
            self._retained.add((record.table, record.id))
            return True
        work = list(self._iter_later_steps(record, addition))
        if isinstance(record, Scan):
            parts = (
                (Part.table, each.part_id) for each in self._catalogue.find(Placement, scan_id=record.id)
            )
            if not work and not self._retained.isdisjoint(parts):
                return True
        if work:
            self._retained.add((record.table, record.id))
            if not isinstance(record, Placement):
                own = [each for each in work if (each.table, each.record_id) == (record.table, record.id)]
                labels = dict.fromkeys(format_field_path(path) for each in own for path in _diff_step(each))
                what = f"changed {', '.join(labels)}" if labels else f"worked on its {_format_kinds(work)}"
                self._report_retained(record, "stays", f"{_format_authors(work)} {what} after the import")
        return bool(work)

    def _iter_later_steps(self, record: Record, addition: RevisionRow) -> Iterator[RevisionRow]:
        """Yield the non-void revisions to a record and its related records since it was added."""
        for each in (record, *self._find_related(record)):
            steps = imports.list_record_revisions(self._catalogue, each.table, each.id)
            if isinstance(record, Part) and isinstance(each, GameRecord | Fact):
                steps = steps[:1]  # a game or a line that was made for these cards
            yield from (
                step for step in steps if step.id > addition.id and step.batch_id not in self._void_batches
            )

    def _find_related(self, record: Record) -> list[Record]:
        find = self._catalogue.find
        if isinstance(record, MuseumObject):
            owned = list_owned_kinds(MuseumObject)
            return [
                each for kind, field in owned for each in find(kind, with_deleted=False, **{field: record.id})
            ]
        related: list[Record] = [*find(Translation, record_table=record.table, record_id=record.id)]
        if isinstance(record, Part):
            placements = find(Placement, part_id=record.id)
            related += [*placements, *find(GameRecord, object_id=record.object_id)]
            related += [
                fact for fact in find(Fact, object_id=record.object_id) if fact_targets.is_about(fact, record)
            ]
            related += [each for placed in placements for each in find(Scan, id=placed.scan_id)]
        elif isinstance(record, Scan):
            related += find(Placement, scan_id=record.id)
        elif isinstance(record, Placement):
            related += find(Scan, id=record.scan_id)
        return related

    def _find_earlier_values(self, record: Record, history: list[RevisionRow]) -> Values:
        """Return the values to restore. Any that was changed after the import is listed instead."""
        current = to_plain_values(record)
        values: Values = {}
        changes = [(step, _diff_step(step)) for step in history]
        imported_paths = dict.fromkeys(
            path for step, each in changes if step.batch_id == self._import.batch_id for path in each
        )
        for path in imported_paths:
            field, key = path
            touching = [(step, each[path]) for step, each in changes if path in each]
            live = [step for step, _ in touching if step.batch_id not in self._void_batches]
            if later := [step for step in live if step.id > self._import.last_revision]:
                value = current[field] if key is None else current[field].get(key)
                text = format_short_value(spell_out(self._catalogue, path, value))
                shown = f"“{text}”" if text else "blank"
                self._report_retained(
                    record,
                    f"{format_field_path(path)} stays {shown}",
                    f"{_format_authors(later)} changed it after the import",
                )
                continue
            if field == "scan_id" and (Scan.table, current[field]) in self._retained:
                continue
            earlier = next(old for step, (old, _) in touching if not live or step.id > live[-1].id)
            if key is None:
                values[field] = earlier
            else:
                named = values.get(field, current[field]) | {key: earlier}
                values[field] = {name: value for name, value in named.items() if value is not None}
        return values

    def _report_retained(self, record: Record, outcome: str, cause: str) -> None:
        """Add a sentence to the list of retained changes."""
        if isinstance(record, MuseumObject):
            item, subject = record, "The object " if outcome == "stays" else ""
        else:
            owner = getattr(record, "object_id", None)
            if not owner:
                return
            item, name = self._catalogue.get(MuseumObject, owner), describe_record(record)
            subject = f"The {name} " if outcome == "stays" else f"In the {name}, "
        self.kept.append(RetainedChange(item.id, item.number, f"{subject}{outcome}, because {cause}."))


def _get_new_number(write: Write) -> str:
    may_have = write.table == MuseumObject.table and '"number"' in write.after
    return str(json.loads(write.after).get("number", "")) if may_have else ""


def _is_addition(step: RevisionRow) -> bool:
    return step.before is None or (
        '"deleted"' in step.after and json.loads(step.after).get("deleted") is False
    )


def _diff_step(step: RevisionRow) -> dict[FieldPath, tuple[Any, Any]]:
    return diff_by_path(json.loads(step.before), json.loads(step.after)) if step.before else {}


def _format_authors(steps: list[RevisionRow]) -> str:
    return " and ".join(dict.fromkeys(step.author for step in steps))


def _format_kinds(steps: list[RevisionRow]) -> str:
    names = {Scan.table: "pictures", Placement.table: "pictures", Fact.table: "lines"}
    return " and ".join(dict.fromkeys(names.get(step.table, step.table) for step in steps))
