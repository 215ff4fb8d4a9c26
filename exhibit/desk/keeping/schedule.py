"""Backups and checks that happen by themselves while the server runs."""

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
from exhibit.data_folder import DataFolder, lasting_secret
from exhibit.desk import jobs
from exhibit.desk.jobs import Progress, Task
from exhibit.desk.keeping import backup, notes, verify
from exhibit.desk.keeping.notes import Note
from exhibit.disk import rename, sync_folder, write_whole
from exhibit.errors import ExhibitError

AUTHOR = "The schedule"
LONGEST_FOLDER = 1000
MOST_KEPT = 365
HOUR = 60 * 60
DAY = 24 * HOUR
SECONDS = {"day": DAY, "week": 7 * DAY}
CHECK_EVERY_SECONDS = 7 * DAY
CLOCK_SLACK_SECONDS = 5 * 60
# So that a computer switched on at about the same time each morning does not miss every other day.
_EARLY_SECONDS = 2 * HOUR
_RETRY_SECONDS = HOUR
_MARKER = "exhibit-backups.txt"
_MARKER_TEXT = b"The exhibit saves its backups here. It does so only while it can see this file.\n"
_PAGE = "/curate/backups"

log = logging.getLogger(__name__)


class Backups(Topic, frozen=True, kw_only=True):
    topic = "backups"

    folder: Annotated[str, Meta(max_length=LONGEST_FOLDER)] = ""  # blank for no schedule
    every: Literal["day", "week"] = "day"
    keep: Annotated[int, Meta(ge=1, le=MOST_KEPT)] = 7


class _Kept(NamedTuple):
    number: int  # counts up, so that the order does not rest on the clock
    is_whole: bool
    path: Path


def adopt(data: DataFolder, folder: Path) -> None:
    """Mark the folder, so that it can be told from the empty one that an unplugged disk leaves behind."""
    if not folder.is_absolute():
        raise ExhibitError("Give the folder’s whole path, such as /media/usb/exhibit or E:\\exhibit.")
    try:
        if not folder.is_dir():
            raise ExhibitError(
                "The exhibit’s computer has no such folder. Plug the disk in, or make it first."
            )
        if folder.resolve().is_relative_to(data.root.resolve()):
            raise ExhibitError("That is inside the data folder, so its backups would be lost along with it.")
        write_whole(folder / _MARKER, _MARKER_TEXT)
    except OSError as error:
        raise ExhibitError(f"The exhibit cannot write there ({str(error.strerror).lower()}).") from error


def shares_disk(data: DataFolder, folder: Path) -> bool:
    return folder.stat().st_dev == data.root.stat().st_dev


def back_up_to_folder(data: DataFolder, _author: str, progress: Progress) -> dict[str, Any]:
    """The job. Older backups go only once the new one is safely written."""
    chosen = _chosen(data)
    with notes.noting_failure(data, "scheduled"):
        folder = _plugged_in(chosen)
        # Other exhibits may share the folder, and a restored copy of this one may too.
        ours = lasting_secret(data.notes / "backup-mark", 3)
        number = 1 + max((kept.number for kept in _kept(folder, ours)), default=0)
        # It is called whole only once it is known to be.
        stem = f"exhibit-{backup.time_in_name()}-{ours}-{number}"
        target = folder / f"{stem}-incomplete.zip"
        note = backup.write_archive(data, target, progress)
        if not note.problem_count:
            note = replace(note, path=str(rename(target, folder / f"{stem}.zip")))
            with suppress(OSError):
                sync_folder(folder)
        notes.write(data, "backup", note)
        notes.write(data, "scheduled", note)
        newest_first = sorted(_kept(folder, ours), reverse=True)
        last_whole = next((kept for kept in newest_first if kept.is_whole), None)
        for kept in newest_first[chosen.keep :]:
            if kept != last_whole:
                kept.path.unlink()
    return {}


class Schedule:
    """Call `start_what_is_due` every minute or so."""

    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._tried: dict[Task, float] = {}

    def start_what_is_due(self, now: float) -> list[int]:
        """Returns the jobs that it started."""
        try:
            # Two servers may share the data folder.
            with FileLock(self._data.jobs / "schedule.lock"):
                return [self._start(task, title) for task, title in self._due(now)]
        except (ExhibitError, OSError, sqlite3.Error) as error:
            log.warning("The scheduled backup or check could not start: %s", error)
            return []

    def _due(self, now: float) -> list[tuple[Task, str]]:
        data, chosen, due = self._data, _chosen(self._data), []
        self._notice_clock_going_back(now)
        last = notes.read(data, "scheduled")
        has_moved = Path(last.path).parent != Path(chosen.folder)
        if chosen.folder and (has_moved or _is_due(last, SECONDS[chosen.every], now)):
            # No job is started for an unplugged disk, so it is tried at every call until it is back.
            with suppress(ExhibitError, OSError), notes.noting_failure(data, "scheduled"):
                _plugged_in(chosen)
                due.append((back_up_to_folder, "The scheduled backup"))
        if _is_due(notes.read(data, "check"), CHECK_EVERY_SECONDS, now):
            due.append((verify.check, "The weekly check"))
        under_way = {job.task for job in jobs.unfinished(data)} if due else set()
        return [
            (task, title)
            for task, title in due
            if f"{task.__module__}:{task.__name__}" not in under_way and not self._has_just_failed(task)
        ]

    def _has_just_failed(self, task: Task) -> bool:
        return task in self._tried and time.monotonic() - self._tried[task] < _RETRY_SECONDS

    def _start(self, task: Task, title: str) -> int:
        self._tried[task] = time.monotonic()
        return jobs.start(self._data, task, title=title, author=AUTHOR, leads_to=_PAGE)

    def _notice_clock_going_back(self, now: float) -> None:
        """With a flat battery every morning is the same morning, and no backup would ever be a day old."""
        seen = notes.read(self._data, "clock").time
        if seen is not None and now < seen - CLOCK_SLACK_SECONDS:
            notes.write(self._data, "scheduled", replace(notes.read(self._data, "scheduled"), path=""))
        if seen is None or abs(now - seen) > CLOCK_SLACK_SECONDS:
            notes.write(self._data, "clock", Note(time=now))


def _is_due(last: Note, every: int, now: float) -> bool:
    return last.time is None or not -CLOCK_SLACK_SECONDS < now - last.time < every - _EARLY_SECONDS


def _chosen(data: DataFolder) -> Backups:
    with closing(Catalogue(data.catalogue)) as catalogue:
        return settings.read(catalogue, Backups)


def _plugged_in(chosen: Backups) -> Path:
    if not chosen.folder:
        raise ExhibitError("Choose a folder for the backups first.")
    if not (Path(chosen.folder) / _MARKER).exists():
        raise ExhibitError(
            f"The backup disk is not at {chosen.folder}. Plug it in or, if it is a new disk,"
            " save the schedule again."
        )
    return Path(chosen.folder)


def _kept(folder: Path, ours: str) -> list[_Kept]:
    pattern = re.compile(rf"exhibit-[0-9-]+-{re.escape(ours)}-([0-9]+)(-incomplete)?\.zip")
    matches = filter(None, (pattern.fullmatch(path.name) for path in folder.iterdir()))
    return [_Kept(int(match[1]), not match[2], folder / match[0]) for match in matches]
