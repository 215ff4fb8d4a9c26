"""A spreadsheet into a new catalogue with its search index, beside sqlite-utils. Whole commands are timed."""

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
from tools.benchmark.figures import Figure, in_turns, require
from tools.benchmark.materials import Materials, import_command
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Command, cost_of, run

_ROUNDS = 3


def _seconds(*commands: Command) -> float:
    os.sync()  # so that nobody waits for the last run's writing
    started = time.perf_counter()
    for command in commands:
        run(command)
    return time.perf_counter() - started


def _counts(database: Path, *tables: str) -> list[int]:
    with closing(sqlite3.connect(database)) as db:
        return [db.execute(f"SELECT max(rowid) FROM {table}").fetchone()[0] for table in tables]


def measure(materials: Materials, peers: Peers) -> list[Figure]:
    spreadsheet, columns = materials.spreadsheet(), list(next(materials.rows()))
    records = materials.record_count()

    peaks = []

    def ours(_turn: int) -> float:
        tables = ("objects", "revisions", "heading_words_content", "detail_words_content")
        with TemporaryDirectory(dir=materials.folder) as scratch:
            data = DataFolder(materials.new_data_folder(Path(scratch) / "data"))
            before = _counts(data.catalogue, *tables)
            os.sync()
            seconds, megabytes = cost_of(import_command(spreadsheet, data.root), peers.program("time"))
            peaks.append(megabytes)
            require(_counts(data.catalogue, *tables) == [n + records for n in before], "We lost records.")
        return seconds

    def theirs(options: list[str], _turn: int) -> float:
        with TemporaryDirectory(dir=materials.folder) as scratch:
            program, database = peers.program("sqlite-utils"), Path(scratch) / "museum.db"
            seconds = _seconds(
                [program, "insert", database, "objects", spreadsheet, "--csv", *options],
                [program, "enable-fts", database, "objects", *columns],
            )
            require(
                _counts(database, "objects", "objects_fts_docsize") == [records] * 2, "The peer lost records."
            )
        return seconds

    if materials.size == "tenfold":  # minutes for each, and what matters here is how our own cost grows
        return [Figure("Import", "s", ours(0)), Figure("Import, peak memory", "MB", max(peaks))]
    sides: list[Callable[[int], float]] = [ours, partial(theirs, []), partial(theirs, ["--no-detect-types"])]
    our_time, their_time, as_text = map(median, in_turns(sides, _ROUNDS))
    return [
        Figure("Import", "s", our_time, their_time),
        Figure("Import, with the peer's `--no-detect-types`", "s", our_time, as_text),
        Figure("Import, peak memory", "MB", max(peaks)),
    ]
