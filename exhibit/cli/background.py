"""The server's background work: filling the picture cache, scheduled backups and the disk reserve."""

import multiprocessing
import os
import signal
import threading
import time

from exhibit.cli.supervisor import end_with_parent
from exhibit.data_folder import DataFolder
from exhibit.desk.keeping.reserve import Reserve
from exhibit.desk.keeping.schedule import Schedule
from exhibit.desk.starting_folder import remove_unfinished
from exhibit.gallery.pictures import size_ahead

_SCHEDULE_SECONDS = 60
_RESERVE_SECONDS = 2


def start_filling_cache(data: DataFolder) -> None:
    multiprocessing.get_context("spawn").Process(target=_fill_cache, args=(data,), daemon=True).start()


def start_in_worker(data: DataFolder) -> None:
    """Start the threads for the backup schedule and the disk reserve."""
    threading.Thread(target=_keep_to_schedule, args=(data,), daemon=True).start()
    threading.Thread(target=_tend_reserve, args=(data,), daemon=True).start()


def _fill_cache(data: DataFolder) -> None:
    """Render pictures into the cache ahead of time. It runs in its own process, at low priority."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the main process, which ends this one
    end_with_parent()
    if hasattr(os, "nice"):
        os.nice(15)
    size_ahead(data)
    # Deleting a file that is still being written is harmless: it is rendered again.
    remove_unfinished(data.cache.rglob(".*"))


def _keep_to_schedule(data: DataFolder) -> None:
    schedule = Schedule(data)
    while True:
        time.sleep(_SCHEDULE_SECONDS)  # sleep first, so that disks can be mounted and the clock set
        schedule.start_what_is_due(time.time())


def _tend_reserve(data: DataFolder) -> None:
    reserve = Reserve(data)
    while True:
        time.sleep(_RESERVE_SECONDS)
        reserve.tend()
