"""The data folder, which holds everything that changes at run time."""

import secrets
import tempfile
from dataclasses import dataclass
from pathlib import Path

from exhibit.disk import sync_folder, write_atomically
from exhibit.errors import ExhibitError


@dataclass(frozen=True)
class DataFolder:
    """The paths of the files and folders inside a data folder."""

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
        """The folder of the background jobs' database and their input files."""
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
        """The database of the gallery screens' heartbeats and usage counts."""
        return self.root / "screens.db"

    @property
    def notes(self) -> Path:
        """The folder that records when the last backup, check and harvest ran."""
        return self.root / "notes"

    @property
    def backups(self) -> Path:
        return self.root / "backups"

    @property
    def replaced(self) -> Path:
        """The folder of the data that each restore replaced."""
        return self.root / "replaced"

    @property
    def logs(self) -> Path:
        return self.root / "logs"

    @property
    def reserve(self) -> Path:
        return self.root / "reserve"

    def prepare(self) -> None:
        """Create the folder and its subfolders, and check that they are writable."""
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


def load_or_create_secret(path: Path, size: int) -> str:
    """Return the secret in this file, creating it on first use.

    Delete the file to get a new secret at the next start.
    """
    try:
        secret = path.read_text("ascii", "ignore").strip() if path.exists() else ""
        if not secret:
            secret = secrets.token_hex(size)
            write_atomically(path, secret.encode())
            path.chmod(0o600)
    except OSError as error:
        raise ExhibitError(f"Cannot use {path} ({str(error.strerror).lower()}).") from error
    return secret
