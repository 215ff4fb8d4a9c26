"""Time importing and indexing a spreadsheet, against sqlite-utils. Whole commands are timed."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from exhibit.data_folder import DataFolder
from tools.benchmark.datasets import Datasets, build_import_command
from tools.benchmark.figures import Figure, require, run_alternately
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Command, measure_command, run

_ROUNDS = 3


def _time_commands(*commands: Command) -> float:
    os.sync()  # so that the previous run's disk writes are not timed
    started = time.perf_counter()
    for command in commands:
        run(command)
    return time.perf_counter() - started


def _count_rows(database: Path, *tables: str) -> list[int]:
    with closing(sqlite3.connect(database)) as db:
        return [db.execute(f"SELECT max(rowid) FROM {table}").fetchone()[0] for table in tables]


def measure(datasets: Datasets, peers: Peers) -> list[Figure]:
    spreadsheet, columns = datasets.get_spreadsheet(), list(next(datasets.read_rows()))
    records = datasets.count_records()

    peaks = []

    def run_exhibit(_turn: int) -> float:
        tables = ("objects", "revisions", "heading_words_content", "detail_words_content")
        with TemporaryDirectory(dir=datasets.folder) as scratch:
            data = DataFolder(datasets.create_data_folder(Path(scratch) / "data"))
            before = _count_rows(data.catalogue, *tables)
            os.sync()
            seconds, megabytes, _ = measure_command(
                build_import_command(spreadsheet, data.root), peers.find_program("time")
            )
            peaks.append(megabytes)
            require(_count_rows(data.catalogue, *tables) == [n + records for n in before], "We lost records.")
        return seconds

    def run_peer(options: list[str], _turn: int) -> float:
        with TemporaryDirectory(dir=datasets.folder) as scratch:
            program, database = peers.find_program("sqlite-utils"), Path(scratch) / "museum.db"
            seconds = _time_commands(
                [program, "insert", database, "objects", spreadsheet, "--csv", *options],
                [program, "enable-fts", database, "objects", *columns],
            )
            require(
                _count_rows(database, "objects", "objects_fts_docsize") == [records] * 2,
                "The peer lost records.",
            )
        return seconds

    if datasets.size == "tenfold":  # each run takes minutes, and only the exhibit's growth matters here
        return [Figure("Import", "s", run_exhibit(0)), Figure("Import, peak memory", "MB", max(peaks))]
    sides: list[Callable[[int], float]] = [
        run_exhibit,
        partial(run_peer, []),
        partial(run_peer, ["--no-detect-types"]),
    ]
    our_time, their_time, as_text = map(median, run_alternately(sides, _ROUNDS))
    return [
        Figure("Import", "s", our_time, their_time),
        Figure("Import, with the peer's `--no-detect-types`", "s", our_time, as_text),
        Figure("Import, peak memory", "MB", max(peaks)),
    ]
