"""When backups and checks were last done, and how they went. A lost note only makes them due again."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal

import msgspec
from msgspec import Struct

from exhibit.data_folder import DataFolder
from exhibit.database import cause_of
from exhibit.disk import write_whole
from exhibit.errors import ExhibitError

Subject = Literal["backup", "scheduled", "check", "clock"]


class Problem(Struct, frozen=True):
    sentence: str
    object_id: int | None = None


class Note(Struct, frozen=True, kw_only=True):
    time: float | None = None  # when it last ran to its end
    path: str = ""
    size: int = 0
    originals: int = 0
    problem_count: int = 0
    problems: tuple[Problem, ...] = ()  # the first of them
    failure: str = ""  # why the latest attempt did not reach its end


def read(data: DataFolder, subject: Subject) -> Note:
    try:
        return msgspec.json.decode((data.notes / f"{subject}.json").read_bytes(), type=Note)
    except (OSError, UnicodeError, msgspec.DecodeError):
        return Note()


def write(data: DataFolder, subject: Subject, note: Note) -> None:
    with suppress(OSError):  # a full disk is just when a backup to another one must not fail
        write_whole(data.notes / f"{subject}.json", msgspec.json.encode(note))


@contextmanager
def noting_failure(data: DataFolder, subject: Subject) -> Iterator[None]:
    try:
        yield
    except (ExhibitError, OSError, sqlite3.Error) as error:
        failure = str(error) if isinstance(error, ExhibitError) else cause_of(error)
        if (earlier := read(data, subject)).failure != failure:
            write(data, subject, msgspec.structs.replace(earlier, failure=failure))
        raise
