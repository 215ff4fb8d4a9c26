"""Background jobs. Each runs in its own process, and any worker can read its state.

A task is a module-level function, `task(data, author, progress, **arguments)`. Its arguments and its
result are JSON values. Tasks from one module run one at a time, which caps the memory that they take.
"""

import json
import logging
import os
import sqlite3
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Literal

from filelock import FileLock, Timeout
from sqlite_utils import Database

from exhibit.data_folder import DataFolder
from exhibit.database import describe_error, open_disposable_database
from exhibit.errors import ExhibitError

# A callback that takes the amount done, the total (0 if not yet known) and a short status message.
Progress = Callable[[int, int, str], None]
Task = Callable[..., dict[str, Any]]

MAX_UNFINISHED_JOBS = 20
_RETENTION_DAYS = 30
_START_TIMEOUT_SECONDS = 60
_REPORT_EVERY_SECONDS = 0.2
_INTERRUPTED_MESSAGE = (
    "The work was interrupted, perhaps because the computer was switched off. Start it again."
)

# A row stores its task's path. Add a line here when you move a task whose result has a page.
_FORMER_TASK_PATHS = {
    "exhibit.desk.uploads:add_uploaded": "exhibit.desk.scans.uploads:add_uploaded",
    "exhibit.desk.keeping.backup:for_download": "exhibit.desk.backup.archives:back_up_for_download",
}

_SCHEMA = """CREATE TABLE IF NOT EXISTS jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT, author TEXT, leads_to TEXT, started REAL,
    task TEXT, arguments TEXT, state TEXT DEFAULT 'waiting', done INTEGER DEFAULT 0, total INTEGER DEFAULT 0,
    doing TEXT DEFAULT '', result TEXT DEFAULT '{}', error TEXT DEFAULT '')"""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    id: int
    title: str
    author: str
    leads_to: str  # the URL of the page that shows its result
    started: float
    task: str
    arguments: dict[str, Any]
    state: Literal["waiting", "running", "done", "failed"]
    done: int
    total: int
    doing: str
    result: dict[str, Any]
    error: str

    @property
    def is_finished(self) -> bool:
        return self.state in ("done", "failed")

    def is_run_of(self, task: Task) -> bool:
        return _FORMER_TASK_PATHS.get(self.task, self.task) == _get_task_path(task)


def _get_task_path(task: Task) -> str:
    return f"{task.__module__}:{task.__name__}"


def ignore_progress(_done: int, _total: int, _doing: str) -> None:
    """A `Progress` callback that does nothing."""


def start(data: DataFolder, task: Task, *, title: str, author: str, leads_to: str, **arguments: Any) -> int:
    """Start `task` in a new process, and return the job's id."""
    if len(list_unfinished(data)) >= MAX_UNFINISHED_JOBS:
        raise ExhibitError(
            f"{MAX_UNFINISHED_JOBS} pieces of work are already under way. Wait for one to finish."
        )
    with _open_database(data) as db:
        db.execute("DELETE FROM jobs WHERE started < ?", [time.time() - _RETENTION_DAYS * 24 * 60 * 60])
        added = db.execute(
            "INSERT INTO jobs (title, author, leads_to, started, task, arguments) VALUES (?, ?, ?, ?, ?, ?)",
            [
                title,
                author,
                leads_to,
                time.time(),
                _get_task_path(task),
                json.dumps(arguments),
            ],
        )
    job_id = added.lastrowid or 0
    # -P keeps the working folder, where anything might be called "exhibit", off the import path.
    command = [sys.executable, "-P", "-m", __name__, str(data.root), str(job_id)]
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    threading.Thread(target=_wait_for, args=(data, job_id, process), daemon=True).start()
    return job_id


def read(data: DataFolder, job_id: int) -> Job | None:
    return next(iter(_query_jobs(data, "id = ?", job_id)), None)


def list_unfinished(data: DataFolder) -> list[Job]:
    return [job for job in _query_jobs(data, "state IN (?, ?)", "waiting", "running") if not job.is_finished]


def find_latest(data: DataFolder, task: Task, **arguments: Any) -> Job | None:
    """Return the newest run of the task with exactly these arguments, unless it failed."""
    runs = _query_jobs(data, "task = ? AND arguments = ?", _get_task_path(task), json.dumps(arguments))
    return runs[-1] if runs and runs[-1].state != "failed" else None


def list_done(data: DataFolder, tasks: Sequence[Task], limit: int) -> list[Job]:
    """Return the latest runs of these tasks that succeeded, newest first."""
    latest = """id IN (SELECT id FROM jobs
        WHERE state = 'done' AND task IN (SELECT value FROM json_each(?)) ORDER BY id DESC LIMIT ?)"""
    return _query_jobs(data, latest, json.dumps(list(map(_get_task_path, tasks))), limit)[::-1]


def _query_jobs(data: DataFolder, where: str, *values: object) -> list[Job]:
    """Return the jobs that match an SQL condition, first marking as failed any whose process has died."""

    def load_jobs() -> list[Job]:
        with _open_database(data) as db:
            rows = list(db.query(f"SELECT * FROM jobs WHERE {where} ORDER BY id", values))
        return [
            Job(**row | {name: json.loads(row[name]) for name in ("arguments", "result")}) for row in rows
        ]

    jobs = load_jobs()
    dead = [job for job in jobs if not job.is_finished and not _is_alive(data, job)]
    for job in dead:
        _update(data, job.id, state="failed", error=_INTERRUPTED_MESSAGE)
    return load_jobs() if dead else jobs


def _is_alive(data: DataFolder, job: Job) -> bool:
    """Return whether the job has only just been queued, or its process still holds the job's lock.

    The operating system releases the lock however the process ends.
    """
    if job.state == "waiting" and abs(time.time() - job.started) < _START_TIMEOUT_SECONDS:
        return True
    try:
        with FileLock(_get_lock_path(data, job.id), timeout=0):
            return False
    except Timeout:
        return True


def _wait_for(data: DataFolder, job_id: int, process: subprocess.Popen[bytes]) -> None:
    """Wait for the job's process, and mark the job as failed if it exits abnormally."""
    if process.wait():
        with suppress(OSError, sqlite3.Error):
            _update(data, job_id, state="failed", error=_INTERRUPTED_MESSAGE)
    _get_lock_path(data, job_id).unlink(missing_ok=True)


def _run(data: DataFolder, job_id: int) -> None:
    """Run the job in this process, and store its result or error."""
    reported = 0.0

    def progress(done: int, total: int, doing: str) -> None:
        nonlocal reported
        if time.monotonic() - reported > _REPORT_EVERY_SECONDS:
            reported = time.monotonic()
            with suppress(sqlite3.Error):  # a failed progress update must not stop the job
                _update(data, job_id, done=done, total=total, doing=doing)

    with FileLock(_get_lock_path(data, job_id)):
        job = read(data, job_id)
        if job is None or job.is_finished:
            return
        with FileLock(_get_lock_path(data, job.task.partition(":")[0])):
            _update(data, job_id, state="running")
            try:
                result = resolve_name(job.task)(data, job.author, progress, **job.arguments)
            except Exception as error:
                _update(data, job_id, state="failed", error=_describe_error(error))
            else:
                _update(data, job_id, state="done", result=json.dumps(result))


def _describe_error(error: Exception) -> str:
    """Return a message for curators about the error, and log it if it is unexpected."""
    if isinstance(error, ExhibitError):
        return str(error)
    if isinstance(error, OSError | sqlite3.OperationalError):
        return describe_error(error)
    log.error("A job failed.", exc_info=error)
    return "Something went wrong at our end. The server’s log has the details."


def _update(data: DataFolder, job_id: int, **values: object) -> None:
    """Set columns of a job's row, unless the job has already finished."""
    settings = ", ".join(f"{name} = :{name}" for name in values)
    with _open_database(data) as db:
        db.execute(
            f"UPDATE jobs SET {settings} WHERE id = :id AND state IN ('waiting', 'running')",
            values | {"id": job_id},
        )


def _get_lock_path(data: DataFolder, name: int | str) -> Path:
    return data.jobs / f"{name}.lock"


def _open_database(data: DataFolder) -> AbstractContextManager[Database]:
    return open_disposable_database(data.jobs / "jobs.db", _SCHEMA)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)  # give the server priority
    _run(DataFolder(Path(sys.argv[1])), int(sys.argv[2]))
