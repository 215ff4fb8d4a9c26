"""Receive picture files from a browser in chunks, and the jobs that add them to an object."""

import re
import shutil
import time
from contextlib import closing, suppress
from dataclasses import asdict
from pathlib import Path
from typing import IO, Any

from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.jobs import Progress
from exhibit.desk.scans import crops, file_batch
from exhibit.desk.scans.board import Board
from exhibit.errors import ExhibitError
from exhibit.scans.originals import MAX_GIGABYTES

MAX_CHUNK_BYTES = 8_000_000
_ABANDONED_AFTER_SECONDS = 24 * 60 * 60
_MIN_FREE_BYTES = 200_000_000  # for the catalogue and for games in progress


class UploadError(ExhibitError):
    """An upload was rejected or is incomplete."""


def get_staged_path(data: DataFolder, batch: str, number: int) -> Path:
    """Return an upload's temporary path. Files are numbered, so no name from a browser becomes a path."""
    if not re.fullmatch("[0-9a-f]{32}", batch):
        raise UploadError("That upload is not one of ours. Choose the files again.")
    if not 0 <= number < file_batch.MAX_FILES:
        raise UploadError(f"Add up to {file_batch.MAX_FILES:,} files at a time.")
    return data.jobs / "scans" / batch / str(number)


def write_chunk(data: DataFolder, batch: str, number: int, offset: int, piece: IO[bytes]) -> int:
    """Write a chunk at `offset`, and return the file's size so far. A chunk may safely be sent again."""
    path = get_staged_path(data, batch, number)
    if not path.parent.exists():
        clear_abandoned(data)
        path.parent.mkdir(parents=True, exist_ok=True)
    if shutil.disk_usage(path.parent).free < _MIN_FREE_BYTES:
        raise UploadError("The exhibit’s disk is nearly full.")
    if offset > MAX_GIGABYTES * 10**9:
        raise UploadError(f"It is larger than {MAX_GIGABYTES} GB.")
    path.touch()
    if not 0 <= offset <= path.stat().st_size:
        raise UploadError("Part of it went missing on the way.")
    with path.open("r+b") as file:
        file.seek(offset)
        shutil.copyfileobj(piece, file)
    return path.stat().st_size


def clear_abandoned(data: DataFolder) -> None:
    """Delete upload batches that have not been written to for a day."""
    for folder in (data.jobs / "scans").glob("*"):
        with suppress(OSError):  # another request may be clearing it too
            last_written = max(path.stat().st_mtime for path in (folder, *folder.iterdir()))
            if time.time() - last_written > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(folder)


def add_uploaded(
    data: DataFolder,
    author: str,
    progress: Progress,
    *,
    object_id: int,
    batch: str,
    files: list[tuple[str, int, str]],
    are_sheets: bool,
) -> dict[str, Any]:
    """Job task: add an uploaded batch to the object.

    Each of `files` is a name, a size, and an error message if the file could not be sent.
    """
    arrived, outcomes = [], []
    for number, (name, size, problem) in enumerate(files):
        path = get_staged_path(data, batch, number)
        if not problem and path.is_file() and path.stat().st_size == size:
            arrived.append((name, path))
        else:
            message = f"{name} was not sent. {problem or 'Part of it went missing on the way.'}"
            outcomes.append(file_batch.FileOutcome(name, "refused", message, needs_a_look=True))
    try:
        with closing(Catalogue(data.catalogue)) as catalogue:
            add = file_batch.add_sheets if are_sheets else file_batch.add_files
            outcomes += add(data, catalogue, author, object_id, arrived, progress)
            added = [each.scan_id for each in outcomes if each.scan_id]
            file_batch.make_thumbnails(data, Board(catalogue, object_id), added, progress)
    finally:
        shutil.rmtree(get_staged_path(data, batch, 0).parent, ignore_errors=True)
    return {"outcomes": [asdict(each) for each in outcomes]}


def cut_sheet(
    data: DataFolder, author: str, progress: Progress, *, object_id: int, scan_id: int
) -> dict[str, Any]:
    """Job task: cut into cards a sheet that was added as an ordinary picture."""
    with closing(Catalogue(data.catalogue)) as catalogue:
        crops.cut_sheets(data, catalogue, author, object_id, [scan_id], progress)
        file_batch.make_thumbnails(data, Board(catalogue, object_id), [scan_id], progress)
    return {}
