"""Run one crash round: interrupt some writes, then check the data folder.

The work is first done undisturbed, to learn what the catalogue holds after each step. After an
interruption it must hold just what it did after the last acknowledged step, or after the next.
"""

import io
import os
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from exhibit.catalogue.records import Record
from exhibit.catalogue.rows import to_plain_values
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.backup.verify import verify
from exhibit.desk.jobs import ignore_progress
from exhibit.desk.seed import loader
from tools.crashes.work import WORK, Step, create_pack

_FAILED_CLEANLY, _CRASHED = 1, 2


class Outcome(NamedTuple):
    was_interrupted: bool
    faults: list[str]


@contextmanager
def open_trial(name: str, scratch: Path) -> Iterator["Trial"]:
    # Skip the seed data, which would only slow each round.
    with patch.object(loader, "read_seed_objects", return_value=[]):
        yield Trial(name, scratch)


@contextmanager
def mount_small_disk(folder: Path) -> Iterator[Path | None]:
    """Mount an 8 MB tmpfs and yield its path, or None if this user may not mount one."""
    folder.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", str(folder)]
    if not shutil.which("mount") or subprocess.run(command, capture_output=True, check=False).returncode:
        yield None
        return
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", str(folder)], check=True)


class Trial:
    def __init__(self, name: str, scratch: Path) -> None:
        self._scratch, self._first = scratch, DataFolder(scratch / "first")
        loader.prepare_data_folder(self._first)
        create_pack(self._first)
        self._steps = WORK[name](scratch)
        data = self._copy_data_folder(scratch)
        self._states = [_read_state(data)]
        for step in self._steps:
            _run_in_process(step, data)
            self._states.append(_read_state(data))
        self._growth = _measure_size(data) - _measure_size(self._first)
        data, began = self._copy_data_folder(scratch), time.monotonic()
        _run_in_child(self._steps, data)
        self._seconds = time.monotonic() - began

    def kill(self, rng: random.Random) -> Outcome:
        data, delay = self._copy_data_folder(self._scratch), rng.uniform(0, self._seconds)
        outcome = self._check_outcome(data, *_run_in_child(self._steps, data, kill_after=delay))
        # Follow the length of the work as the machine gets busier or quieter.
        self._seconds = self._seconds * 1.03 if outcome.was_interrupted else delay
        return outcome

    def fill_disk(self, rng: random.Random, disk: Path | None) -> Outcome:
        """Run the steps on a nearly full disk, or under a file size limit if `disk` is None."""
        data, room = self._copy_data_folder(disk or self._scratch), rng.randrange(self._growth + 100_000)
        if disk is None:
            return self._check_outcome(data, *_run_in_child(self._steps, data, max_file_bytes=room // 2))
        (disk / "filler").write_bytes(bytes(max(0, shutil.disk_usage(disk).free - room)))
        ended = _run_in_child(self._steps, data)
        (disk / "filler").unlink()
        return self._check_outcome(data, *ended)

    def _check_outcome(self, data: DataFolder, acknowledged: int, status: int) -> Outcome:
        loader.prepare_data_folder(data)
        faults = [problem.sentence for problem in verify(data, ignore_progress).problems]
        faults += [f"{path.name} was left behind." for path in data.root.rglob(".*")]
        if status not in (0, _FAILED_CLEANLY, -signal.SIGKILL):
            faults.append("The work crashed, where it should have said what was wrong.")
        state = _read_state(data)
        if state not in self._states[acknowledged : acknowledged + 2]:
            faults.append(f"After {acknowledged} acknowledged steps, one is lost or half done.")
        else:
            for step in self._steps[self._states.index(state) :]:
                _run_in_process(step, data)
            if _read_state(data) != self._states[-1]:
                faults.append("Carrying on afterwards gave another result.")
        return Outcome(acknowledged < len(self._steps), faults)

    def _copy_data_folder(self, place: Path) -> DataFolder:
        shutil.rmtree(place / "round", ignore_errors=True)
        return DataFolder(shutil.copytree(self._first.root, place / "round"))


def _read_state(data: DataFolder) -> object:
    """Return every record without its timestamp, and every table's row count."""
    with closing(Catalogue(data.catalogue)) as catalogue:
        kinds = Record.__subclasses__()
        records = [each for kind in kinds for each in catalogue.find(kind, with_deleted=True)]
    with closing(sqlite3.connect(data.catalogue)) as db:
        tables = [name for _, name, kind, *_ in db.execute("PRAGMA main.table_list") if kind != "shadow"]
        counts = {name: db.execute(f"SELECT count(*) FROM {name}").fetchone() for name in tables}
    return [to_plain_values(record) | {"modified": ""} for record in records], counts


def _measure_size(data: DataFolder) -> int:
    return sum(path.stat().st_size for path in data.root.rglob("*"))


def _run_in_process(step: Step, data: DataFolder) -> None:
    with patch.object(sys, "argv", []), redirect_stdout(io.StringIO()):
        step(data)


def _run_in_child(
    steps: Sequence[Step],
    data: DataFolder,
    *,
    kill_after: float | None = None,
    max_file_bytes: int | None = None,
) -> tuple[int, int]:
    """Run the steps in a fork, to skip startup. Return the steps acknowledged and the exit status."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            if max_file_bytes is not None:
                resource.setrlimit(resource.RLIMIT_FSIZE, (max_file_bytes, max_file_bytes))
            for step in steps:
                _run_in_process(step, data)
                os.write(writing, b".")
            os._exit(0)
        except (SystemExit, sqlite3.OperationalError):
            os._exit(_FAILED_CLEANLY)
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(_CRASHED)
    os.close(writing)
    if kill_after is not None:
        time.sleep(kill_after)
        os.kill(child, signal.SIGKILL)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    with os.fdopen(reading, "rb") as acknowledgements:
        return len(acknowledgements.read()), status
