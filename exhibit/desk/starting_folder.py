"""Making a data folder fit to open: whole, tidy and in this version's format."""

import logging
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from exhibit.catalogue import copies
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.database import is_damage
from exhibit.desk import in_use, jobs
from exhibit.desk.keeping import backup, reserve, restore
from exhibit.errors import ExhibitError

log = logging.getLogger(__name__)


@contextmanager
def explained(data: DataFolder) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            raise backup.damaged(data) from error
        raise ExhibitError(f"Cannot write to {data.catalogue} ({error}).") from error
    except OSError as error:
        raise ExhibitError(f"Cannot write to the data folder {data.root} ({error.strerror}).") from error


def enter(data: DataFolder) -> None:
    """Become one of the folder's users. One from a newer version is refused before anything is written."""
    if not data.root.is_dir():
        data.prepare()
    if copies.format_of(data.catalogue).is_newer:
        raise ExhibitError(f"{data.catalogue} comes from a newer version of the exhibit: upgrade to open it.")
    reserve.give_up_if_full(data)
    with in_use.alone(data) as is_alone:
        if is_alone:
            restore.finish(data)
            for folder in (data.root, data.originals, data.backups, data.notes, data.jobs):
                remove_unfinished(folder.glob(".*"))
    in_use.join(data)
    if restore.is_unfinished(data):
        raise ExhibitError(f"A restore into {data.root} was cut short: try again, and it will be finished.")
    data.prepare()


def enter_existing(data: DataFolder) -> None:
    """For work that would give false comfort if a mistyped --data quietly made a new catalogue."""
    if not data.catalogue.exists() and not restore.is_unfinished(data):
        raise ExhibitError(f"There is no catalogue in {data.root}: name the data folder with --data.")
    with explained(data):
        enter(data)
        if copies.format_of(data.catalogue).is_blank:
            raise backup.damaged(data)


def upgrade(data: DataFolder) -> None:
    """Takes the write lock only if there is something to migrate, and backs up first."""
    if copies.format_of(data.catalogue).is_current:
        return
    with FileLock(data.jobs / "upgrade.lock"):
        found, saved = copies.format_of(data.catalogue), None
        if not found.is_blank and not found.is_current:
            try:
                saved = backup.before_upgrade(data, jobs.unwatched)
            except ExhibitError as error:
                raise ExhibitError(
                    f"The catalogue must be backed up before it is upgraded. {error}"
                ) from error
        try:
            with closing(Catalogue(data.catalogue)) as catalogue:
                catalogue.migrate()
        except sqlite3.OperationalError:
            if saved:  # nothing changed, and a service that keeps trying must not fill the disk
                saved.unlink()
            raise
        if saved:
            log.warning("The catalogue has been upgraded. A backup from before is at %s", saved)


def remove_unfinished(paths: Iterable[Path]) -> None:
    """Remove those that a write left behind when it was cut short."""
    for path in paths:
        if re.fullmatch(r"\..+\.[0-9a-f]{12}(-journal)?", path.name):
            with suppress(OSError):
                path.unlink()
