"""The time and result of the last backup and check. Losing a result only makes that task due again."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal

import msgspec
from msgspec import Struct

from exhibit.data_folder import DataFolder
from exhibit.database import describe_error
from exhibit.disk import write_atomically
from exhibit.errors import ExhibitError

Subject = Literal["backup", "scheduled", "check", "clock"]


class Problem(Struct, frozen=True):
    sentence: str
    object_id: int | None = None


class RunResult(Struct, frozen=True, kw_only=True):
    time: float | None = None  # when it last completed
    path: str = ""
    size: int = 0
    originals: int = 0
    problem_count: int = 0
    problems: tuple[Problem, ...] = ()  # may be only the first few
    failure: str = ""  # the error message, if the latest attempt failed


def read(data: DataFolder, subject: Subject) -> RunResult:
    try:
        return msgspec.json.decode((data.notes / f"{subject}.json").read_bytes(), type=RunResult)
    except (OSError, UnicodeError, msgspec.DecodeError):
        return RunResult()


def write(data: DataFolder, subject: Subject, result: RunResult) -> None:
    with suppress(OSError):  # a backup to another disk must succeed even if this one is full
        write_atomically(data.notes / f"{subject}.json", msgspec.json.encode(result))


@contextmanager
def record_failure(data: DataFolder, subject: Subject) -> Iterator[None]:
    """Store the message of an error raised in the block as the subject's `failure`, and re-raise it."""
    try:
        yield
    except (ExhibitError, OSError, sqlite3.Error) as error:
        failure = str(error) if isinstance(error, ExhibitError) else describe_error(error)
        if (earlier := read(data, subject)).failure != failure:
            write(data, subject, msgspec.structs.replace(earlier, failure=failure))
        raise
