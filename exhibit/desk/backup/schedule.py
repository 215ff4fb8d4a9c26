"""Scheduled backups and integrity checks, which run while the server does."""

import logging
import re
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from filelock import FileLock
from msgspec import Meta
from msgspec.structs import replace

from exhibit.catalogue import settings
from exhibit.catalogue.settings import Topic
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder, load_or_create_secret
from exhibit.desk import jobs
from exhibit.desk.backup import archives, last_run, verify
from exhibit.desk.backup.last_run import RunResult
from exhibit.desk.jobs import Progress, Task
from exhibit.disk import rename, sync_folder, write_atomically
from exhibit.errors import ExhibitError

AUTHOR = "The schedule"
MAX_FOLDER_LENGTH = 1000
MAX_BACKUPS_KEPT = 365
HOUR = 60 * 60
DAY = 24 * HOUR
INTERVAL_SECONDS = {"day": DAY, "week": 7 * DAY}
CHECK_EVERY_SECONDS = 7 * DAY
CLOCK_SLACK_SECONDS = 5 * 60
# So that a computer switched on at about the same time each morning does not miss every other day.
_EARLY_SECONDS = 2 * HOUR
_RETRY_SECONDS = HOUR
_MARKER = "exhibit-backups.txt"
_MARKER_TEXT = b"The exhibit saves its backups here. It does so only while it can see this file.\n"
_RESULT_URL = "/curate/backups"

log = logging.getLogger(__name__)


class BackupSettings(Topic, frozen=True, kw_only=True):
    topic = "backups"

    folder: Annotated[str, Meta(max_length=MAX_FOLDER_LENGTH)] = ""  # blank for no schedule
    every: Literal["day", "week"] = "day"
    keep: Annotated[int, Meta(ge=1, le=MAX_BACKUPS_KEPT)] = 7


class _StoredBackup(NamedTuple):
    number: int  # counts up, so that the order does not rest on the clock
    is_whole: bool
    path: Path


def mark_backup_folder(data: DataFolder, folder: Path) -> None:
    """Validate a backup folder and write a marker file in it.

    The marker tells the folder from the empty mount point that an unplugged disk leaves behind.
    """
    if not folder.is_absolute():
        raise ExhibitError("Give the folder’s whole path, such as /media/usb/exhibit or E:\\exhibit.")
    try:
        if not folder.is_dir():
            raise ExhibitError(
                "The exhibit’s computer has no such folder. Plug the disk in, or make it first."
            )
        if folder.resolve().is_relative_to(data.root.resolve()):
            raise ExhibitError("That is inside the data folder, so its backups would be lost along with it.")
        write_atomically(folder / _MARKER, _MARKER_TEXT)
    except OSError as error:
        raise ExhibitError(f"The exhibit cannot write there ({str(error.strerror).lower()}).") from error


def shares_disk(data: DataFolder, folder: Path) -> bool:
    return folder.stat().st_dev == data.root.stat().st_dev


def back_up_to_folder(data: DataFolder, _author: str, progress: Progress) -> dict[str, Any]:
    """Job task: write a scheduled backup, and only then delete those beyond the number to keep."""
    config = _read_settings(data)
    with last_run.record_failure(data, "scheduled"):
        folder = _require_backup_folder(config)
        # The mark identifies our backups: other exhibits, or a restored copy, may share the folder.
        exhibit_mark = load_or_create_secret(data.notes / "backup-mark", 3)
        number = 1 + max((stored.number for stored in _list_backups(folder, exhibit_mark)), default=0)
        # The file is named "incomplete" until it is known to hold every original.
        stem = f"exhibit-{archives.format_timestamp()}-{exhibit_mark}-{number}"
        target = folder / f"{stem}-incomplete.zip"
        result = archives.write_archive(data, target, progress)
        if not result.problem_count:
            result = replace(result, path=str(rename(target, folder / f"{stem}.zip")))
            with suppress(OSError):
                sync_folder(folder)
        last_run.write(data, "backup", result)
        last_run.write(data, "scheduled", result)
        newest_first = sorted(_list_backups(folder, exhibit_mark), reverse=True)
        last_complete = next((stored for stored in newest_first if stored.is_whole), None)
        for stored in newest_first[config.keep :]:
            if stored != last_complete:
                stored.path.unlink()
    return {}


class Schedule:
    """Starts backups and checks when they are due. Call `start_due_jobs` every minute or so."""

    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._last_tried: dict[Task, float] = {}

    def start_due_jobs(self, now: float) -> list[int]:
        """Start the jobs that are due, and return their ids."""
        try:
            # Two servers may share the data folder.
            with FileLock(self._data.jobs / "schedule.lock"):
                return [self._start(task, title) for task, title in self._list_due(now)]
        except (ExhibitError, OSError, sqlite3.Error) as error:
            log.warning("The scheduled backup or check could not start: %s", error)
            return []

    def _list_due(self, now: float) -> list[tuple[Task, str]]:
        """Return the task and title of each job that is due, is not running and was not tried recently."""
        data, config, due = self._data, _read_settings(self._data), []
        self._handle_clock_reset(now)
        last = last_run.read(data, "scheduled")
        has_moved = Path(last.path).parent != Path(config.folder)
        if config.folder and (has_moved or _is_due(last, INTERVAL_SECONDS[config.every], now)):
            # No job is started for an unplugged disk, so it is tried at every call until it is back.
            with suppress(ExhibitError, OSError), last_run.record_failure(data, "scheduled"):
                _require_backup_folder(config)
                due.append((back_up_to_folder, "The scheduled backup"))
        if _is_due(last_run.read(data, "check"), CHECK_EVERY_SECONDS, now):
            due.append((verify.run_check, "The weekly check"))
        running = jobs.list_unfinished(data) if due else []
        return [
            (task, title)
            for task, title in due
            if not any(job.is_run_of(task) for job in running) and not self._was_tried_recently(task)
        ]

    def _was_tried_recently(self, task: Task) -> bool:
        return task in self._last_tried and time.monotonic() - self._last_tried[task] < _RETRY_SECONDS

    def _start(self, task: Task, title: str) -> int:
        self._last_tried[task] = time.monotonic()
        return jobs.start(self._data, task, title=title, author=AUTHOR, leads_to=_RESULT_URL)

    def _handle_clock_reset(self, now: float) -> None:
        """Make a backup due if the clock has gone back.

        With a flat clock battery every start has the same date, so no backup would ever be a day old.
        """
        seen = last_run.read(self._data, "clock").time
        if seen is not None and now < seen - CLOCK_SLACK_SECONDS:
            last_run.write(self._data, "scheduled", replace(last_run.read(self._data, "scheduled"), path=""))
        if seen is None or abs(now - seen) > CLOCK_SLACK_SECONDS:
            last_run.write(self._data, "clock", RunResult(time=now))


def _is_due(last: RunResult, interval: int, now: float) -> bool:
    return last.time is None or not -CLOCK_SLACK_SECONDS < now - last.time < interval - _EARLY_SECONDS


def _read_settings(data: DataFolder) -> BackupSettings:
    with closing(Catalogue(data.catalogue)) as catalogue:
        return settings.read(catalogue, BackupSettings)


def _require_backup_folder(config: BackupSettings) -> Path:
    """Return the backup folder, or raise if none is set or its marker file is missing."""
    if not config.folder:
        raise ExhibitError("Choose a folder for the backups first.")
    if not (Path(config.folder) / _MARKER).exists():
        raise ExhibitError(
            f"The backup disk is not at {config.folder}. Plug it in or, if it is a new disk,"
            " save the schedule again."
        )
    return Path(config.folder)


def _list_backups(folder: Path, exhibit_mark: str) -> list[_StoredBackup]:
    """Return the scheduled backups in the folder that have this exhibit's mark."""
    pattern = re.compile(rf"exhibit-[0-9-]+-{re.escape(exhibit_mark)}-([0-9]+)(-incomplete)?\.zip")
    matches = filter(None, (pattern.fullmatch(path.name) for path in folder.iterdir()))
    return [_StoredBackup(int(match[1]), not match[2], folder / match[0]) for match in matches]
