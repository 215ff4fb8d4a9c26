"""The log of imports, and the queries on revisions that undoing an import needs."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from exhibit.catalogue.bulk import BulkEdit, to_compact_json
from exhibit.catalogue.records import Record
from exhibit.catalogue.store import Catalogue

_DATE_READER_VERSION = 2

_IMPORTS = """SELECT imports.id, batch_id, first_revision, last_revision, file_name, pack_id, counts,
      made.author, made.time, coalesce(undo.author, '') AS undone_by, coalesce(undo.time, '') AS undone_at
    FROM imports JOIN batches AS made ON made.id = batch_id
    LEFT JOIN batches AS undo ON undo.id = undo_batch_id"""
_REVISIONS = """SELECT revisions.id, batch_id, author, record_table, record_id, before, {after}
    FROM revisions JOIN batches ON batches.id = batch_id"""
# Leave out a new record's initial values, which are long and not needed for an undo.
_REVISIONS = _REVISIONS.format(after="iif(before IS NULL, '{}', after)")


@dataclass(frozen=True)
class Import:
    id: int
    batch_id: int
    first_revision: int
    last_revision: int
    file_name: str
    pack_id: int | None  # the object, if this was its card list
    counts: dict[str, int]  # of rows, by outcome
    author: str
    time: str
    undone_by: str
    undone_at: str
    checksum: str  # of the file, if it was an export
    date_reader: int  # the version of the date reader that derived its years


class RevisionRow(NamedTuple):
    """A revision with its batch and author. `before` and `after` are undecoded JSON."""

    id: int
    batch_id: int
    author: str
    table: str
    record_id: int
    before: str | None
    after: str


def add(
    edit: BulkEdit,
    *,
    file_name: str,
    pack_id: int | None,
    counts: dict[str, int],
    other_columns: list[str],
    rows_to_fix: bytes | None,
    checksum: str,
) -> int:
    """Log an import, and return its id."""
    # The table has no columns for these.
    summary = to_compact_json(counts | {"checksum": checksum, "date_reader": _DATE_READER_VERSION})
    revisions = edit.first_revision, edit.catalogue.latest_revision()
    added = edit.catalogue.db.execute(
        "INSERT INTO imports (batch_id, first_revision, last_revision, file_name, pack_id, counts,"
        " other_columns, rows_to_fix) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [edit.batch_id, *revisions, file_name, pack_id, summary, to_compact_json(other_columns), rows_to_fix],
    )
    return added.lastrowid or 0


def mark_undone(edit: BulkEdit, undone: Import, kept: list[Any]) -> None:
    edit.catalogue.db.execute(
        "UPDATE imports SET undo_batch_id = ?, kept = ? WHERE id = ?",
        [edit.batch_id, to_compact_json(kept), undone.id],
    )


def list_imports(catalogue: Catalogue) -> list[Import]:
    return _query_imports(catalogue, "ORDER BY imports.id DESC")


def find(catalogue: Catalogue, import_id: int) -> Import | None:
    return next(iter(_query_imports(catalogue, "WHERE imports.id = ?", min(import_id, 2**53))), None)


def find_by_checksum(catalogue: Catalogue, checksum: str, pack_id: int | None) -> Import | None:
    """Return the first import of this file that has not been undone."""
    same = (each for each in list_imports(catalogue) if (each.checksum, each.pack_id) == (checksum, pack_id))
    return next((each for each in reversed(list(same)) if not each.undone_at), None)


def get_kept_by_undo(catalogue: Catalogue, undone: Import) -> list[Any]:
    """Return what was left in place when this import was undone, as given to `mark_undone`."""
    found: list[Any] = json.loads(_read_column(catalogue, undone, "kept"))
    return found


def get_rows_to_fix(catalogue: Catalogue, entry: Import) -> bytes | None:
    found: bytes | None = _read_column(catalogue, entry, "rows_to_fix")
    return found


def list_column_names(catalogue: Catalogue) -> list[str]:
    """List the imported columns of objects that have no field of their own."""
    rows = catalogue.db.execute(
        "SELECT DISTINCT value FROM imports, json_each(other_columns)"
        " WHERE pack_id IS NULL AND (undo_batch_id IS NULL OR kept != '[]') ORDER BY value COLLATE NOCASE"
    )
    return [name for (name,) in rows]


def list_void_batches(catalogue: Catalogue) -> set[int]:
    """Return the ids of the batches that cancel out: undone imports, and the batches that undid them."""
    rows = catalogue.db.execute("SELECT batch_id, undo_batch_id FROM imports WHERE undo_batch_id IS NOT NULL")
    return {batch_id for pair in rows for batch_id in pair}


def was_undone(catalogue: Catalogue, deleted: Record) -> bool:
    """Return whether a record was deleted by undoing its import, rather than by a user's choice."""
    last = "SELECT batch_id FROM revisions WHERE record_table = ? AND record_id = ? ORDER BY id DESC LIMIT 1"
    found = catalogue.db.conn.execute(
        f"SELECT 1 FROM imports WHERE undo_batch_id = ({last})", [deleted.table, deleted.id]
    )
    return found.fetchone() is not None


def list_revisions_between(catalogue: Catalogue, first: int, last: int) -> Iterator[RevisionRow]:
    rows = catalogue.db.execute(f"{_REVISIONS} WHERE revisions.id BETWEEN ? AND ? ORDER BY 1", [first, last])
    return map(RevisionRow._make, rows)


def list_record_revisions(
    catalogue: Catalogue, table: str, record_id: int, after: int = 0
) -> list[RevisionRow]:
    rows = catalogue.db.conn.execute(
        f"{_REVISIONS} WHERE record_table = ? AND record_id = ? AND revisions.id > ? ORDER BY 1",
        [table, record_id, after],
    )
    return list(map(RevisionRow._make, rows))


def list_changed_records(catalogue: Catalogue, first: int, last: int) -> set[tuple[str, int]]:
    """Return the table and id of each record that this range of revisions changed."""
    query = "SELECT record_table, record_id FROM revisions WHERE id BETWEEN ? AND ?"
    return set(catalogue.db.execute(query, [first, last]))


def get_former_numbers(catalogue: Catalogue, revision: int) -> dict[str, int]:
    """Map each number given up since this revision to the id of the first object that gave it up."""
    rows = catalogue.db.execute(
        "SELECT json_extract(before, '$.number') AS number, record_id FROM revisions"
        " WHERE id > ? AND +record_table = 'objects' AND number IS NOT NULL ORDER BY id DESC",
        [revision],
    )
    return dict(rows)


def _query_imports(catalogue: Catalogue, clause: str, *values: int) -> list[Import]:
    found = []
    for row in catalogue.db.query(f"{_IMPORTS} {clause}", values):
        counts = json.loads(row["counts"])
        row["date_reader"] = counts.pop("date_reader", 1)
        found.append(Import(**row | {"checksum": counts.pop("checksum", ""), "counts": counts}))
    return found


def _read_column(catalogue: Catalogue, entry: Import, name: str) -> Any:
    return catalogue.db.execute(f"SELECT {name} FROM imports WHERE id = ?", [entry.id]).fetchone()[0]
