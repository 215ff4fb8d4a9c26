"""Every object that has ever been public, and when the public last saw it change."""

import sqlite3
from contextlib import closing
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path

from exhibit.catalogue.store import Catalogue

# A picture's end date passes without any write, so that change is worked out on reading.
_ENTRIES = """
    FROM (
      SELECT object_id, withdrawn, is_reconstruction,
        max(changed, CASE WHEN withdrawn THEN '' ELSE coalesce(ended, '') END) AS datestamp
      FROM harvest LEFT JOIN (
        SELECT placements.object_id,
          strftime('%Y-%m-%dT%H:%M:%SZ', max(shown_until), '+1 day', 'utc') AS ended
        FROM scans CROSS JOIN placements ON scan_id = scans.id
        WHERE shown_until != '' AND shown_until < date('now', 'localtime')
        AND on_web AND NOT withheld AND NOT scans.deleted AND NOT placements.deleted
        GROUP BY placements.object_id
      ) USING (object_id)
    )"""
_SELECT = f"""SELECT object_id, (SELECT slug FROM objects WHERE id = object_id),
    datestamp, withdrawn, is_reconstruction {_ENTRIES}"""
_IS_WANTED = """datestamp BETWEEN :earliest AND :latest
    AND (:reconstructions IS NULL OR is_reconstruction = :reconstructions)"""


@dataclass(frozen=True)
class Entry:
    object_id: int
    slug: str
    datestamp: str
    withdrawn: bool
    is_reconstruction: bool


@dataclass(frozen=True)
class Wanted:
    earliest: str
    latest: str
    reconstructions: bool | None  # None for both kinds


def entries(catalogue: Catalogue, wanted: Wanted, most: int, starting_at: int = 0) -> list[Entry]:
    """In the order of their ids, which no edit disturbs.

    The object at which to start is given even if it has changed since, so a promised page is never empty.
    """
    where = f"object_id >= :first AND (object_id = :first OR {_IS_WANTED})"
    values = {**asdict(wanted), "first": starting_at, "most": most}
    rows = catalogue.db.execute(f"{_SELECT} WHERE {where} ORDER BY object_id LIMIT :most", values)
    return [Entry(*row) for row in rows]


def count(catalogue: Catalogue, wanted: Wanted) -> int:
    found = catalogue.db.execute(f"SELECT count(*) {_ENTRIES} WHERE {_IS_WANTED}", asdict(wanted))
    return int(found.fetchone()[0])


def entry(catalogue: Catalogue, slug: str) -> Entry | None:
    query = f"{_SELECT} WHERE object_id = (SELECT id FROM objects WHERE slug = ?)"
    row = catalogue.db.execute(query, [slug]).fetchone()
    return Entry(*row) if row else None


def first_write(catalogue: Catalogue) -> str | None:
    """No datestamp can be earlier."""
    return _batch_time(catalogue, "min")


def settled_until(path: Path) -> str:
    """A time before which every change has been saved, and so will be seen by whatever is read next.

    A long import stamps its rows before anyone can read them. A harvester told the true time meanwhile would
    ask from then on, and never hear of those rows.
    """
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    with closing(Catalogue(path)) as catalogue:
        latest_save = _batch_time(catalogue, "max")
        catalogue.db.execute("PRAGMA busy_timeout = 100")
        try:
            catalogue.db.conn.execute("BEGIN IMMEDIATE")  # writes nothing, and is let go at once
        except sqlite3.OperationalError:
            return latest_save or now
    return now


def _batch_time(catalogue: Catalogue, end: str) -> str | None:
    row = catalogue.db.execute(
        f"SELECT strftime('%Y-%m-%dT%H:%M:%SZ', substr(time, 1, 19)) FROM batches"
        f" WHERE id = (SELECT {end}(id) FROM batches)"
    ).fetchone()
    return row[0] if row else None
