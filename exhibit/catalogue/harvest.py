"""Queries for OAI-PMH: every object that has ever been public, and when its public data last changed."""

import sqlite3
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path

from exhibit.catalogue.harvest_clock import format_now
from exhibit.catalogue.store import Catalogue

# A picture's end date passes without any write, so the query computes that change.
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
_MATCHES_FILTER = """datestamp BETWEEN :earliest AND :latest
    AND (:reconstructions IS NULL OR is_reconstruction = :reconstructions)"""


@dataclass(frozen=True)
class Entry:
    object_id: int
    slug: str
    datestamp: str
    withdrawn: bool
    is_reconstruction: bool


@dataclass(frozen=True)
class HarvestFilter:
    earliest: str
    latest: str
    reconstructions: bool | None  # None for both kinds


def list_entries(
    catalogue: Catalogue, criteria: HarvestFilter, limit: int, starting_at: int = 0
) -> list[Entry]:
    """List the matching entries in order of object id, which edits do not change.

    The object `starting_at` is included even if it no longer matches, so that a resumed page is never empty.
    """
    where = f"object_id >= :first AND (object_id = :first OR {_MATCHES_FILTER})"
    values = {**asdict(criteria), "first": starting_at, "most": limit}
    rows = catalogue.db.execute(f"{_SELECT} WHERE {where} ORDER BY object_id LIMIT :most", values)
    return [Entry(*row) for row in rows]


def count_entries(catalogue: Catalogue, criteria: HarvestFilter) -> int:
    found = catalogue.db.execute(f"SELECT count(*) {_ENTRIES} WHERE {_MATCHES_FILTER}", asdict(criteria))
    return int(found.fetchone()[0])


def find_entry(catalogue: Catalogue, slug: str) -> Entry | None:
    query = f"{_SELECT} WHERE object_id = (SELECT id FROM objects WHERE slug = ?)"
    row = catalogue.db.execute(query, [slug]).fetchone()
    return Entry(*row) if row else None


def get_first_write_time(catalogue: Catalogue) -> str | None:
    """Return the time of the first save, which no datestamp can precede."""
    return _get_batch_time(catalogue, "min")


def get_safe_response_time(path: Path) -> str:
    """Return a time before which every change is committed, and so visible to the next read.

    That is now, unless a write is in progress. A long import stamps its rows before anyone can read them, so
    a harvester that was given the true time meanwhile would ask from then on, and miss those rows.
    """
    now = format_now()
    with closing(Catalogue(path)) as catalogue:
        latest_save = _get_batch_time(catalogue, "max")
        catalogue.db.execute("PRAGMA busy_timeout = 100")
        try:
            catalogue.db.conn.execute("BEGIN IMMEDIATE")  # tests the lock, which closing releases
        except sqlite3.OperationalError:
            return latest_save or now
    return now


def _get_batch_time(catalogue: Catalogue, aggregate: str) -> str | None:
    row = catalogue.db.execute(
        f"SELECT strftime('%Y-%m-%dT%H:%M:%SZ', substr(time, 1, 19)) FROM batches"
        f" WHERE id = (SELECT {aggregate}(id) FROM batches)"
    ).fetchone()
    return row[0] if row else None
