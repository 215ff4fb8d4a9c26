"""Start-up steps for a data folder: lock it, recover from interrupted work, and upgrade its catalogue."""

import logging
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from exhibit.catalogue import db_file, derived_schema
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.database import is_corruption
from exhibit.desk import folder_lock, jobs
from exhibit.desk.backup import archives, disk_reserve, restore
from exhibit.errors import ExhibitError

log = logging.getLogger(__name__)


@contextmanager
def explain_errors(data: DataFolder) -> Iterator[None]:
    """Turn database and file errors in the block into an `ExhibitError` about the data folder."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if is_corruption(error):
            raise archives.build_damage_error(data) from error
        raise ExhibitError(f"Cannot write to {data.catalogue} ({error}).") from error
    except OSError as error:
        raise ExhibitError(f"Cannot write to the data folder {data.root} ({error.strerror}).") from error


def open_folder(data: DataFolder) -> None:
    """Create the folder if need be, clean up after interrupted work, and take a shared lock on it.

    A folder from a newer version is refused before anything is written.
    """
    if not data.root.is_dir():
        data.prepare()
    if db_file.get_format(data.catalogue).is_newer:
        raise ExhibitError(f"{data.catalogue} comes from a newer version of the exhibit: upgrade to open it.")
    disk_reserve.release_if_disk_full(data)
    with folder_lock.try_exclusive(data) as is_exclusive:
        if is_exclusive:
            restore.finish(data)
            for folder in (data.root, data.originals, data.backups, data.notes, data.jobs):
                remove_temp_files(folder.glob(".*"))
    folder_lock.acquire_shared(data)
    if restore.is_unfinished(data):
        raise ExhibitError(f"A restore into {data.root} was cut short: try again, and it will be finished.")
    data.prepare()


def open_existing_folder(data: DataFolder) -> None:
    """Like `open_folder`, but refuse a folder with no catalogue, so that a mistyped --data is noticed."""
    if not data.catalogue.exists() and not restore.is_unfinished(data):
        raise ExhibitError(f"There is no catalogue in {data.root}: name the data folder with --data.")
    with explain_errors(data):
        open_folder(data)
        if db_file.get_format(data.catalogue).is_blank:
            raise archives.build_damage_error(data)


def upgrade_catalogue(data: DataFolder) -> None:
    """Back up and migrate the catalogue. If it is already current, do nothing and take no write lock."""
    if db_file.get_format(data.catalogue).is_current:
        with closing(Catalogue(data.catalogue)) as catalogue:
            if derived_schema.is_current(catalogue.db):
                return
    with FileLock(data.jobs / "upgrade.lock"):
        db_format, backup_path = db_file.get_format(data.catalogue), None
        if not db_format.is_blank and not db_format.is_current:
            try:
                backup_path = archives.back_up_before_upgrade(data, jobs.ignore_progress)
            except ExhibitError as error:
                raise ExhibitError(
                    f"The catalogue must be backed up before it is upgraded. {error}"
                ) from error
        try:
            with closing(Catalogue(data.catalogue)) as catalogue:
                catalogue.migrate()
        except sqlite3.OperationalError:
            if backup_path:  # nothing changed, and repeated restarts must not fill the disk
                backup_path.unlink()
            raise
        if backup_path:
            log.warning("The catalogue has been upgraded. A backup from before is at %s", backup_path)


def remove_temp_files(paths: Iterable[Path]) -> None:
    """Delete those of `paths` that are temporary files left by an interrupted write."""
    for path in paths:
        if re.fullmatch(r"\..+\.[0-9a-f]{12}(-journal)?", path.name):
            with suppress(OSError):
                path.unlink()
