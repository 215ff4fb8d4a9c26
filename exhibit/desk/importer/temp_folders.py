"""Temporary folders for uploads and exports. Nothing in them is needed once the work is done."""

import re
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from exhibit.data_folder import DataFolder

RETENTION_HOURS = 48


def create_folder(data: DataFolder) -> Path:
    """Create a folder named by a random token, after clearing expired ones."""
    clear_old(data)
    folder = _get_root(data) / secrets.token_hex(12)
    folder.mkdir(parents=True)
    return folder


def create_scratch_folder(data: DataFolder) -> TemporaryDirectory[str]:
    """Create a temporary directory among the others, so that it expires even after a power cut."""
    _get_root(data).mkdir(parents=True, exist_ok=True)
    return TemporaryDirectory(dir=_get_root(data))


def find_folder(data: DataFolder, token: str) -> Path | None:
    return (
        _get_root(data) / token
        if re.fullmatch("[0-9a-f]{24}", token) and (_get_root(data) / token).is_dir()
        else None
    )


def discard(staged: Path) -> None:
    shutil.rmtree(staged, ignore_errors=True)


def clear_old(data: DataFolder) -> None:
    for each in _get_root(data).glob("*"):
        with suppress(FileNotFoundError):
            if each.stat().st_mtime < time.time() - RETENTION_HOURS * 60 * 60:
                discard(each)


def _get_root(data: DataFolder) -> Path:
    return data.jobs / "transfers"
