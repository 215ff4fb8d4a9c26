"""Records from a query. `Database.query` would wrap each in a savepoint, which costs more than a look-up."""

from collections.abc import Mapping, Sequence

from sqlite_utils import Database

from exhibit.catalogue.records import AnyRecord
from exhibit.catalogue.rows import from_row


def records(
    db: Database, kind: type[AnyRecord], sql: str, values: Sequence[object] | Mapping[str, object]
) -> list[AnyRecord]:
    cursor = db.conn.execute(sql, values)
    names = [column[0] for column in cursor.description]
    return [from_row(kind, dict(zip(names, row, strict=True))) for row in cursor]
