"""The server's background work: filling the picture cache, scheduled backups and the disk reserve."""

import multiprocessing
import os
import signal
import threading
import time

from exhibit.cli.supervisor import exit_with_parent
from exhibit.data_folder import DataFolder
from exhibit.desk.backup.disk_reserve import DiskReserve
from exhibit.desk.backup.schedule import Schedule
from exhibit.desk.startup import remove_temp_files
from exhibit.gallery.sized_pictures import warm_picture_cache

_SCHEDULE_SECONDS = 60
_RESERVE_SECONDS = 2


def start_filling_cache(data: DataFolder) -> None:
    multiprocessing.get_context("spawn").Process(target=_fill_cache, args=(data,), daemon=True).start()


def start_worker_threads(data: DataFolder) -> None:
    """Start the threads for the backup schedule and the disk reserve."""
    threading.Thread(target=_run_schedule, args=(data,), daemon=True).start()
    threading.Thread(target=_maintain_reserve, args=(data,), daemon=True).start()


def _fill_cache(data: DataFolder) -> None:
    """Render pictures into the cache ahead of time. It runs in its own process, at low priority."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the main process, which ends this one
    exit_with_parent()
    if hasattr(os, "nice"):
        os.nice(15)
    warm_picture_cache(data)
    # Deleting a file that is still being written is harmless: it is rendered again.
    remove_temp_files(data.cache.rglob(".*"))


def _run_schedule(data: DataFolder) -> None:
    schedule = Schedule(data)
    while True:
        time.sleep(_SCHEDULE_SECONDS)  # sleep first, so that disks can be mounted and the clock set
        schedule.start_due_jobs(time.time())


def _maintain_reserve(data: DataFolder) -> None:
    reserve = DiskReserve(data)
    while True:
        time.sleep(_RESERVE_SECONDS)
        reserve.maintain()
