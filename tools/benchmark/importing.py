"""Time importing and indexing a spreadsheet, against sqlite-utils. Whole commands are timed."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from exhibit.data_folder import DataFolder
from tools.benchmark.datasets import Datasets, build_import_command
from tools.benchmark.figures import Figure, require, run_alternately
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Command, run

_ROUNDS = 3


def _time_commands(*commands: Command) -> float:
    os.sync()  # so that the previous run's disk writes are not timed
    started = time.perf_counter()
    for command in commands:
        run(command)
    return time.perf_counter() - started


def _count_rows(database: Path, *tables: str) -> list[int]:
    with closing(sqlite3.connect(database)) as db:
        return [db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables]


def _count_records(datasets: Datasets) -> int:
    return sum(1 for _ in datasets.read_rows())


def _time_exhibit(datasets: Datasets, copies: int = 1) -> float:
    tables = ("objects", "revisions", "heading_words_content", "detail_words_content")
    with TemporaryDirectory(dir=datasets.folder) as scratch:
        data = DataFolder(datasets.create_data_folder(Path(scratch) / "data"))
        expected = [n + copies * _count_records(datasets) for n in _count_rows(data.catalogue, *tables)]
        seconds = _time_commands(build_import_command(datasets.get_spreadsheet(copies), data.root))
        require(_count_rows(data.catalogue, *tables) == expected, "We lost records.")
    return seconds


def _time_peer(datasets: Datasets, peers: Peers) -> float:
    with TemporaryDirectory(dir=datasets.folder) as scratch:
        program, database = peers.find_program("sqlite-utils"), Path(scratch) / "museum.db"
        seconds = _time_commands(
            [program, "insert", database, "objects", datasets.get_spreadsheet(), "--csv"],
            [program, "enable-fts", database, "objects", *next(datasets.read_rows())],
        )
        counts = _count_rows(database, "objects", "objects_fts_docsize")
        require(counts == [_count_records(datasets)] * 2, "The peer lost records.")
    return seconds


def measure(datasets: Datasets, peers: Peers) -> list[Figure]:
    sides = [lambda _turn: _time_exhibit(datasets), lambda _turn: _time_peer(datasets, peers)]
    ours, theirs = map(median, run_alternately(sides, _ROUNDS))
    return [Figure("Import, beside sqlite-utils", "s", ours, theirs)]


def measure_tenfold(datasets: Datasets, _peers: Peers) -> list[Figure]:
    once = median(_time_exhibit(datasets) for _ in range(_ROUNDS))
    return [Figure("Importing ten times the records", "times as long", _time_exhibit(datasets, 10) / once)]
