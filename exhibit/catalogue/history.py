"""The history of an object and its related records, and the values that restore or undo a change."""

import json
from dataclasses import dataclass
from itertools import groupby

from exhibit.catalogue.conflicts import Values, get_values_at
from exhibit.catalogue.record_translations import build_owned_sql
from exhibit.catalogue.records import (
    KINDS,
    Authority,
    Exhibition,
    GameRecord,
    MuseumObject,
    Part,
    Record,
    Root,
    Screen,
    Setting,
    Story,
    Translation,
    get_root,
    list_owned_kinds,
)
from exhibit.catalogue.records.fields import list_fields
from exhibit.catalogue.store import Catalogue, Revision

BATCHES_PER_PAGE = 20

_PLACED_SCANS = "SELECT 'scans', scan_id FROM placements WHERE object_id = :id"
_SETTINGS_RECORDS = """
    SELECT 'settings', id FROM settings
    UNION SELECT 'translations', id FROM translations WHERE record_table = 'settings'"""


@dataclass(frozen=True)
class Change:
    record: Record  # as it is now
    revision: Revision


@dataclass(frozen=True)
class Batch:
    """The changes made by one save."""

    id: int
    changes: list[Change]

    @property
    def has_parts(self) -> bool:
        return any(isinstance(change.record, Part) for change in self.changes)

    @property
    def last(self) -> Revision:
        return self.changes[-1].revision


class History:
    """The history of a record and all that it owns or, if `owner` is None, of the settings."""

    def __init__(self, catalogue: Catalogue, owner: Record | None) -> None:
        self._catalogue, self._id = catalogue, owner.id if owner else None
        self._with = (
            f"WITH mine (kind, id) AS ({_select_records(type(owner)) if owner else _SETTINGS_RECORDS})"
        )
        self._revisions = "mine JOIN revisions ON record_table = kind AND record_id = mine.id"

    def batch_ids(self) -> list[int]:
        """Return the ids of this history's saves, newest first."""
        query = f"{self._with} SELECT DISTINCT batch_id FROM {self._revisions} ORDER BY batch_id DESC"
        return [row[0] for row in self._catalogue.db.execute(query, {"id": self._id})]

    def batches(self, ids: list[int]) -> list[Batch]:
        rows = self._catalogue.db.execute(
            f"{self._with} SELECT batch_id, kind, record_id, revisions.id, author, time, before, after"
            f" FROM {self._revisions} JOIN batches ON batches.id = batch_id"
            " WHERE batch_id IN (SELECT value FROM json_each(:batches)) ORDER BY batch_id DESC, revisions.id",
            {"id": self._id, "batches": json.dumps(ids)},
        ).fetchall()
        return [
            Batch(
                batch_id,
                [
                    Change(self._catalogue.get(KINDS[row[1]], row[2]), Revision.from_row(*row[3:]))
                    for row in own
                ],
            )
            for batch_id, own in groupby(rows, key=lambda row: row[0])
        ]

    def contains_whole_batch(self, batch: Batch) -> bool:
        """Return whether this history has all of a save. An import, say, also changes other records."""
        tables = tuple(table for table, kind in KINDS.items() if not kind.is_immutable)
        query = f"SELECT count(*) FROM revisions WHERE batch_id = ? AND record_table IN {tables}"
        return bool(self._catalogue.db.execute(query, [batch.id]).fetchone()[0] == len(batch.changes))

    def get_restore_values(self, change: Change) -> Values:
        """Return the values that put a record back as this change left it.

        Its visibility fields keep their present values, unless this change altered them.
        """
        return _get_values_to_restore(
            self._catalogue, change.record, change.revision.id, change.revision.before
        )


def plan_restore_with_parts(
    catalogue: Catalogue, item: MuseumObject, revision: int
) -> list[tuple[Record, Values]]:
    """Return each record and the values that restore an object and its parts to a revision.

    Its games get back only the fields that say how cards match.
    """
    steps: list[tuple[Record, Values]] = [(item, _get_values_to_restore(catalogue, item, revision))]
    for part in catalogue.find(Part, with_deleted=True, object_id=item.id):
        existed = _existed_at(catalogue, part, revision)
        steps.append(
            (part, _get_values_to_restore(catalogue, part, revision) if existed else {"deleted": True})
        )
    for game in catalogue.find(GameRecord, object_id=item.id):
        if _existed_at(catalogue, game, revision):
            then = get_values_at(catalogue, game, revision)
            steps.append((game, {name: then[name] for name in ("match_traits", "left_out")}))
    return steps


def _select_records(kind: type[Record]) -> str:
    """Return SQL for the table and id of the record `:id`, and of each record that it owns."""
    owned = (
        f"SELECT '{each.table}', id FROM {each.table} WHERE {field} = :id"
        for each, field in list_owned_kinds(kind)
    )
    # A picture may be placed on more objects than the one that it was uploaded for.
    # An object owns its translations. Other kinds' are found by the record that they translate.
    translations = f"SELECT 'translations', id FROM translations WHERE {build_owned_sql(kind)}"
    others = _PLACED_SCANS if kind is MuseumObject else translations
    return " UNION ".join([f"SELECT '{kind.table}', :id", *owned, others])


def _existed_at(catalogue: Catalogue, record: Record, revision: int) -> bool:
    return all(later.before is not None for later in catalogue.history(record, after=revision))


def _get_values_to_restore(
    catalogue: Catalogue, record: Record, revision: int, changed: Values | None = None
) -> Values:
    # Restoring old text must not also publish a record, or show a picture that a lender has since refused.
    protected = [field.name for field in list_fields(type(record)) if field.controls_access]
    protected += ["deleted"] if isinstance(record, MuseumObject | Story | Exhibition | Screen) else []
    # Their names are on objects too, so only a rename or a merge may change them.
    fixed = ("name", "deleted") if isinstance(record, Authority) else ()
    left_out = {
        *fixed,
        "id",
        "modified",
        "slug",
        *(name for name in protected if name not in (changed or {})),
    }
    values = get_values_at(catalogue, record, revision)
    return {name: value for name, value in values.items() if name not in left_out}


def plan_undo(batch: Batch) -> list[tuple[Record, Values]]:
    """Return each record that a batch changed, with its earlier values. Records it created are deleted."""
    undone: dict[tuple[str, int], tuple[Record, Values]] = {}
    for change in reversed(batch.changes):
        record, before = change.record, change.revision.before
        if before is None:
            before = {"choices": {}} if isinstance(record, Setting) else {"deleted": True}
        undone.setdefault((record.table, record.id), (record, {}))[1].update(before)
    return list(undone.values())


def list_recently_edited(catalogue: Catalogue, count: int) -> list[tuple[Record, Revision]]:
    """Return the most recently edited objects, stories and exhibitions, each with its last revision."""
    found: dict[Root, tuple[Record, Revision]] = {}
    rows = catalogue.db.execute(
        "SELECT record_table, record_id, revisions.id, author, time, before, after"
        " FROM revisions JOIN batches ON batches.id = batch_id ORDER BY revisions.id DESC LIMIT 300"
    )
    for table, record_id, *revision in rows.fetchall():
        if len(found) < count:
            record = catalogue.get(KINDS[table], record_id)
            if isinstance(record, Translation) and not record.object_id:
                record = catalogue.get(KINDS[record.record_table], record.record_id)
            root = get_root(record)
            if root.kind in (MuseumObject, Story, Exhibition) and root not in found:
                found[root] = (catalogue.get(*root), Revision.from_row(*revision))
    return list(found.values())
