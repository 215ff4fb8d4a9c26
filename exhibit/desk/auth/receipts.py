"""Records of processed form submissions, so that a form sent twice is acted on only once."""

import time
from contextlib import AbstractContextManager
from typing import NamedTuple

from sqlite_utils import Database

from exhibit.data_folder import DataFolder
from exhibit.database import open_disposable_database

RETENTION_DAYS = 30

# Stored in the sessions database, so that a restore discards receipts along with the saves that they record.
_SCHEMA = """CREATE TABLE IF NOT EXISTS receipts (
    form TEXT, content TEXT, time REAL, leads_to TEXT, PRIMARY KEY (form, content))"""


class Receipt(NamedTuple):
    content: str  # a hash of the submitted data
    leads_to: str | None  # the redirect URL, or None if the work started but is not known to have finished


def read(data: DataFolder, form: str) -> list[Receipt]:
    with _open_database(data) as db:
        rows = db.execute("SELECT content, leads_to FROM receipts WHERE form = ? ORDER BY time", [form])
        return [Receipt(*row) for row in rows]


def write(data: DataFolder, form: str, receipt: Receipt) -> None:
    now = time.time()
    with _open_database(data) as db, db.atomic():
        db.execute("DELETE FROM receipts WHERE time < ?", [now - RETENTION_DAYS * 24 * 60 * 60])
        db.execute(
            "INSERT OR REPLACE INTO receipts VALUES (?, ?, ?, ?)",
            [form, receipt.content, now, receipt.leads_to],
        )


def remove(data: DataFolder, form: str, content: str) -> None:
    with _open_database(data) as db:
        db.execute("DELETE FROM receipts WHERE form = ? AND content = ?", [form, content])


def _open_database(data: DataFolder) -> AbstractContextManager[Database]:
    return open_disposable_database(data.sessions, _SCHEMA)
