"""Renames and merges makers and terms across all objects, and undoes that. Each is one save."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from exhibit.catalogue.authorities import lookup, queries, usage
from exhibit.catalogue.authorities.object_writer import ObjectWriter
from exhibit.catalogue.bulk import BulkEdit
from exhibit.catalogue.records import (
    KINDS,
    Authority,
    MakerRecord,
    MuseumObject,
    RecordError,
    TermRecord,
    Translation,
    build_validated,
)
from exhibit.catalogue.rows import to_plain_values
from exhibit.catalogue.store import Catalogue, Edit, Revision

Progress = Callable[[int, int, str], None]

_REVISIONS = """SELECT record_table, record_id, revisions.id, author, time, before, after
    FROM revisions JOIN batches ON batches.id = batch_id WHERE batch_id = ?"""


class Outcome(NamedTuple):
    changed: int  # objects
    left: int = 0  # objects that an undo left as they are, because they were edited since


def rename(
    edit: BulkEdit, record: Authority, name: str, progress: Progress, *, keep_translations: bool = True
) -> Outcome:
    """Rename a record. Its old name becomes another spelling, so that links and imports still find it."""
    _check_live(record)
    claim_spellings(edit, record, [name])
    others = tuple(each for each in (*record.other_names, record.name) if each != name)
    renamed = edit.save(replace(record, name=name, other_names=others))
    writer = ObjectWriter(edit, record.vocabulary, keep_translations=keep_translations)
    return Outcome(writer.write(dict.fromkeys(others, renamed.name), progress))


def merge(edit: BulkEdit, kept: Authority, others: Sequence[Authority], progress: Progress) -> Outcome:
    """Merge records into one. It gains their spellings, and any of their details that it lacks."""
    for each in (kept, *others):
        _check_live(each)
    merged = combine(kept, others)
    for each in others:
        edit.save(replace(each, deleted=True))
    edit.save(merged)
    _copy_translations(edit, merged, others)
    names = dict.fromkeys(merged.other_names, merged.name)
    return Outcome(ObjectWriter(edit, kept.vocabulary).write(names, progress))


def combine(kept: Authority, others: Sequence[Authority]) -> Authority:
    """Return the record that merging would leave."""
    records = (kept, *others)
    names = dict.fromkeys(name for each in records for name in (each.name, *each.other_names))
    apart = dict.fromkeys(name for each in records for name in each.not_same_as if name not in names)
    details = {
        field: next(filter(None, (getattr(each, field) for each in records)), "")
        for field in queries.list_detail_fields(type(kept))
    }
    return replace(kept, other_names=tuple(names)[1:], not_same_as=tuple(apart), **details)


def claim_spellings(edit: Edit, record: Authority, names: Sequence[str]) -> None:
    """Free these spellings for a record, where all that holds one is a bare name that no object has."""
    for other in lookup.find_named(edit.catalogue, record.vocabulary, names).values():
        if other.id != record.id and queries.is_leftover(edit.catalogue, other):
            edit.save(replace(other, deleted=True))


def mark_distinct(edit: Edit, records: Sequence[Authority]) -> None:
    """Record that no two of these are the same, so that they are not offered as duplicates again."""
    for record in records:
        names = (*record.not_same_as, *(each.name for each in records if each.id != record.id))
        edit.save(replace(record, not_same_as=tuple(dict.fromkeys(names))))


def list_respelled(catalogue: Catalogue, batch_id: int) -> list[Authority]:
    """Return the records that a save renamed or merged, or nothing if it was any other kind of save."""
    changes = _list_record_changes(catalogue, batch_id)
    is_respelling = any(step.after.keys() & {"name", "deleted"} for _, step in changes if step.before)
    return [record for record, _ in changes] if is_respelling else []


def count_affected(catalogue: Catalogue, records: Sequence[Authority]) -> int:
    return len(usage.list_object_ids(catalogue, records[0].vocabulary, (each.name for each in records)))


def undo(edit: BulkEdit, batch_id: int, progress: Progress) -> Outcome:
    """Undo a rename or a merge, or an undo of one. Whatever else was edited since then stays."""
    catalogue = edit.catalogue
    names: dict[str, str] = {}
    changes = _list_record_changes(catalogue, batch_id)
    for record, revision in reversed(changes):
        reverted = edit.save(_revert(record, revision))
        if not reverted.deleted:
            names |= dict.fromkeys((*reverted.other_names, record.name), reverted.name)
    first_record, first_revision = changes[0]
    writer = ObjectWriter(edit, first_record.vocabulary)
    rows = catalogue.db.execute(f"{_REVISIONS} AND revisions.id > ?", [batch_id, first_revision.id])
    for table, record_id, *row in rows.fetchall():
        revision = Revision.from_row(*row)
        if table == MuseumObject.table:
            writer.revert(record_id, revision)
        elif table == Translation.table:
            writer.revert_translation(record_id, revision)
    changed = writer.write({old: new for old, new in names.items() if old != new}, progress)
    return Outcome(changed, writer.left)


def _check_live(record: Authority) -> None:
    if record.deleted:
        raise RecordError(f"“{record.name}” has been merged into another {record.noun} in the meantime.")


def _list_record_changes(catalogue: Catalogue, batch_id: int) -> list[tuple[Authority, Revision]]:
    rows = catalogue.db.execute(
        f"{_REVISIONS} AND record_table IN ('{MakerRecord.table}', '{TermRecord.table}')", [batch_id]
    )
    changes = ((catalogue.get(KINDS[row[0]], row[1]), Revision.from_row(*row[2:])) for row in rows.fetchall())
    found = [(record, revision) for record, revision in changes if isinstance(record, Authority)]
    return sorted(found, key=lambda change: change[1].id)


def _revert(record: Authority, revision: Revision) -> Authority:
    """Return the record without this change. Its lists keep what was added or removed since."""
    now, before, after = to_plain_values(record), revision.before or {}, revision.after
    if (now["name"], now["deleted"]) != (after.get("name", now["name"]), after.get("deleted", False)):
        raise RecordError(
            f"“{record.name}” has been renamed, merged or put back since then. Undo that later save first."
        )
    values: dict[str, Any] = {}
    for field, old in before.items():
        if now[field] == after[field]:
            values[field] = old
        elif isinstance(old, list):
            kept = [each for each in now[field] if each in old or each not in after[field]]
            values[field] = [*dict.fromkeys([*kept, *(each for each in old if each not in after[field])])]
    return build_validated(type(record), now | values)


def _copy_translations(edit: Edit, merged: Authority, others: Sequence[Authority]) -> None:
    """Give the merged record the translations of the details that it took from the others."""

    def find(record: Authority) -> dict[tuple[str, str], Translation]:
        found = edit.catalogue.find(
            Translation, with_deleted=True, record_table=record.table, record_id=record.id
        )
        return {(each.field, each.language): each for each in found}

    def is_shown(each: Translation) -> bool:
        return bool(each.text) and not each.deleted and each.english == getattr(merged, each.field, None)

    own = find(merged)
    for key, theirs in (pair for other in others for pair in find(other).items()):
        if is_shown(theirs) and not (key in own and is_shown(own[key])):
            own[key] = edit.save(replace(theirs, id=own[key].id if key in own else 0, record_id=merged.id))
