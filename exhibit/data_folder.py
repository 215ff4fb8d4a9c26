"""The one folder that holds everything that changes at run time."""

import secrets
import tempfile
from dataclasses import dataclass
from pathlib import Path

from exhibit.disk import sync_folder, write_whole
from exhibit.errors import ExhibitError


@dataclass(frozen=True)
class DataFolder:
    root: Path

    @property
    def catalogue(self) -> Path:
        return self.root / "catalogue.db"

    @property
    def tables(self) -> Path:
        return self.root / "tables.db"

    @property
    def sessions(self) -> Path:
        return self.root / "sessions.db"

    @property
    def jobs(self) -> Path:
        """Holds the list of long work, and the files that are waiting for it."""
        return self.root / "jobs"

    @property
    def cookie_key(self) -> Path:
        return self.root / "cookie-key"

    @property
    def screen_key(self) -> Path:
        return self.root / "screen-key"

    @property
    def originals(self) -> Path:
        return self.root / "originals"

    @property
    def cache(self) -> Path:
        return self.root / "cache"

    @property
    def screens(self) -> Path:
        """The gallery screens' heartbeats, and counts of their use."""
        return self.root / "screens.db"

    @property
    def notes(self) -> Path:
        """Holds when the last backup and check were."""
        return self.root / "notes"

    @property
    def backups(self) -> Path:
        return self.root / "backups"

    @property
    def replaced(self) -> Path:
        """Holds what each restore took the place of."""
        return self.root / "replaced"

    @property
    def logs(self) -> Path:
        return self.root / "logs"

    @property
    def reserve(self) -> Path:
        return self.root / "reserve"

    def prepare(self) -> None:
        """Make the folder and prove that it can be written to."""
        try:
            for folder in (self.root, self.originals, self.cache, self.jobs):
                folder.mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=folder).close()
            sync_folder(self.root)
        except OSError as error:
            in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
            cause = "a file is in the way" if in_the_way else str(error.strerror).lower()
            raise ExhibitError(
                f"Cannot write to the data folder {self.root} ({cause}): choose another with --data."
            ) from error


def lasting_secret(path: Path, size: int) -> str:
    """Made on first use. Deleting its file makes a new one at the next start."""
    try:
        secret = path.read_text("ascii", "ignore").strip() if path.exists() else ""
        if not secret:
            secret = secrets.token_hex(size)
            write_whole(path, secret.encode())
            path.chmod(0o600)
    except OSError as error:
        raise ExhibitError(f"Cannot use {path} ({str(error.strerror).lower()}).") from error
    return secret
