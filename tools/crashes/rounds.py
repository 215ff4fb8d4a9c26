"""One round: interrupt some work, then see what is left.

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
from tools.crashes.work import WORK, Step, fill

_REFUSED, _CRASHED = 1, 2


class Outcome(NamedTuple):
    was_interrupted: bool
    faults: list[str]


@contextmanager
def trial(name: str, scratch: Path) -> Iterator["Trial"]:
    # The starting records would only fill each round with reading.
    with patch.object(loader, "read_seed_objects", return_value=[]):
        yield Trial(name, scratch)


@contextmanager
def small_disk(folder: Path) -> Iterator[Path | None]:
    """A real file system of 8 MB, if this user may mount one."""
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
        fill(self._first)
        self._steps = WORK[name](scratch)
        data = self._fresh(scratch)
        self._states = [_state(data)]
        for step in self._steps:
            _in_this_process(step, data)
            self._states.append(_state(data))
        self._growth = _size(data) - _size(self._first)
        data, began = self._fresh(scratch), time.monotonic()
        _in_child(self._steps, data)
        self._seconds = time.monotonic() - began

    def kill(self, chance: random.Random) -> Outcome:
        data, delay = self._fresh(self._scratch), chance.uniform(0, self._seconds)
        outcome = self._judge(data, *_in_child(self._steps, data, kill_after=delay))
        # Follow the length of the work as the machine gets busier or quieter.
        self._seconds = self._seconds * 1.03 if outcome.was_interrupted else delay
        return outcome

    def fill_disk(self, chance: random.Random, disk: Path | None) -> Outcome:
        """Without a small disk, a limit on the size of any file stands in for one."""
        data, room = self._fresh(disk or self._scratch), chance.randrange(self._growth + 100_000)
        if disk is None:
            return self._judge(data, *_in_child(self._steps, data, largest_file=room // 2))
        (disk / "filler").write_bytes(bytes(max(0, shutil.disk_usage(disk).free - room)))
        ended = _in_child(self._steps, data)
        (disk / "filler").unlink()
        return self._judge(data, *ended)

    def _judge(self, data: DataFolder, acknowledged: int, status: int) -> Outcome:
        loader.prepare_data_folder(data)
        faults = [problem.sentence for problem in verify(data, ignore_progress).problems]
        faults += [f"{path.name} was left behind." for path in data.root.rglob(".*")]
        if status not in (0, _REFUSED, -signal.SIGKILL):
            faults.append("The work crashed, where it should have said what was wrong.")
        state = _state(data)
        if state not in self._states[acknowledged : acknowledged + 2]:
            faults.append(f"After {acknowledged} acknowledged steps, one is lost or half done.")
        else:
            for step in self._steps[self._states.index(state) :]:
                _in_this_process(step, data)
            if _state(data) != self._states[-1]:
                faults.append("Carrying on afterwards gave another result.")
        return Outcome(acknowledged < len(self._steps), faults)

    def _fresh(self, place: Path) -> DataFolder:
        shutil.rmtree(place / "round", ignore_errors=True)
        return DataFolder(shutil.copytree(self._first.root, place / "round"))


def _state(data: DataFolder) -> object:
    """Every record but for its time, and the number of rows in every table, history and search included."""
    with closing(Catalogue(data.catalogue)) as catalogue:
        kinds = Record.__subclasses__()
        records = [each for kind in kinds for each in catalogue.find(kind, with_deleted=True)]
    with closing(sqlite3.connect(data.catalogue)) as db:
        tables = [name for _, name, kind, *_ in db.execute("PRAGMA main.table_list") if kind != "shadow"]
        counts = {name: db.execute(f"SELECT count(*) FROM {name}").fetchone() for name in tables}
    return [to_plain_values(record) | {"modified": ""} for record in records], counts


def _size(data: DataFolder) -> int:
    return sum(path.stat().st_size for path in data.root.rglob("*"))


def _in_this_process(step: Step, data: DataFolder) -> None:
    with patch.object(sys, "argv", []), redirect_stdout(io.StringIO()):
        step(data)


def _in_child(
    steps: Sequence[Step],
    data: DataFolder,
    *,
    kill_after: float | None = None,
    largest_file: int | None = None,
) -> tuple[int, int]:
    """Fork, so that a round costs no start-up. Returns how many steps were acknowledged, and how it ended."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            if largest_file is not None:
                resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
            for step in steps:
                _in_this_process(step, data)
                os.write(writing, b".")
            os._exit(0)
        except (SystemExit, sqlite3.OperationalError):
            os._exit(_REFUSED)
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
