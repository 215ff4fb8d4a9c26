"""The output folder of a static site, with a list of the files in it that publishing may change.

A name is listed before its file is written, and unlisted after its file is removed, so an interrupted run
leaves no file that the next run does not know about.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from filelock import FileLock, Timeout

from exhibit.data_folder import DataFolder
from exhibit.disk import rename, write_atomically
from exhibit.errors import ExhibitError

FILE_LIST_NAME = ".exhibit-files"
_TEMP_FILE_NAME = ".exhibit-unfinished"
_LOCK_NAME = ".exhibit-lock"
# No part of a name starts with a dot, so none can escape the folder or be one of the three above.
_VALID_NAME = re.compile(r"[\w,@+~-][\w.,@+~-]*(/[\w,@+~-][\w.,@+~-]*)*", re.ASCII)


class SiteFolder:
    def __init__(self, root: Path, file_list: TextIO) -> None:
        self._root = root
        self._file_list = file_list
        file_list.seek(0)
        *whole_lines, torn_line = file_list.read().split("\n")
        if torn_line:
            file_list.write("?\n")  # invalidate a half-written name, which might match someone else's file
        self._listed = set(filter(_VALID_NAME.fullmatch, whole_lines))
        self._current: set[str] = set()
        self.written = self.unchanged = self.removed = 0
        self.in_the_way: list[str] = []

    def keep(self, name: str) -> bool:
        """Keep a file whose content never changes. Return False if no earlier run wrote it."""
        with suppress(OSError):
            if name in self._listed and (self._root / name).stat().st_size:
                self._current.add(name)
                self.unchanged += 1
                return True
        return False

    def put(self, name: str, content: bytes) -> None:
        """Write a file if it has changed. If someone else's file blocks it, add its name to `in_the_way`."""
        if not _VALID_NAME.fullmatch(name):
            raise ValueError(f"{name!r} is not a name for a file of the site")
        path = self._root / name
        if name in self._listed and path.is_file() and path.read_bytes() == content:
            self.unchanged += 1
        elif self._can_write(name):
            self._write(name, content)
        else:
            self.in_the_way.append(name)
            return
        self._current.add(name)

    def remove_stale_files(self) -> None:
        """Remove listed files that this run neither wrote nor kept, and any folders left empty."""
        for name in self._listed - self._current:
            path = self._root / name
            if self._has_plain_path(name) and path.is_file():
                path.unlink()
                self.removed += 1
            with suppress(OSError):
                for folder in Path(name).parents[:-1]:
                    with suppress(FileNotFoundError):
                        (self._root / folder).rmdir()
        self._file_list.close()
        names = "".join(f"{name}\n" for name in sorted(self._current)).encode()
        if (self._root / FILE_LIST_NAME).read_bytes() != names:
            write_atomically(self._root / FILE_LIST_NAME, names)

    def _write(self, name: str, content: bytes) -> None:
        if name not in self._listed:
            self._file_list.write(f"{name}\n")
            self._file_list.flush()
            self._listed.add(name)
        path, temp_file = self._root / name, self._root / _TEMP_FILE_NAME
        path.parent.mkdir(parents=True, exist_ok=True)
        temp_file.write_bytes(content)
        rename(temp_file, path)
        self.written += 1

    def _can_write(self, name: str) -> bool:
        path = self._root / name
        is_vacant = path.is_file() if name in self._listed and path.exists() else not path.exists()
        return is_vacant and self._has_plain_path(name)

    def _has_plain_path(self, name: str) -> bool:
        """Return whether the path has no symlink, and no file where a folder should be.

        Publishing makes neither, so they would belong to someone else.
        """
        path = self._root / name
        folders = [self._root / folder for folder in Path(name).parents[:-1]]
        return not any(map(os.path.islink, (path, *folders))) and not any(map(os.path.isfile, folders))


@contextmanager
def open_site_folder(root: Path, data: DataFolder) -> Iterator[SiteFolder]:
    """Check that `root` is safe to publish to, lock it, and yield it as a `SiteFolder`."""
    root, data_root = Path(os.path.realpath(root)), data.root.resolve()
    if root.is_relative_to(data_root) or data_root.is_relative_to(root):
        raise ExhibitError(f"{root} overlaps the data folder, which must stay private: choose another.")
    if os.path.lexists(root) and not root.is_dir():
        raise ExhibitError(f"{root} is a file: choose a new or empty folder.")
    root.mkdir(parents=True, exist_ok=True)
    # Hidden entries, such as a git repository, do not count as another site.
    if not (root / FILE_LIST_NAME).exists() and any(not path.name.startswith(".") for path in root.iterdir()):
        raise ExhibitError(f"{root} holds files that were not published from here: choose an empty folder.")
    lock = FileLock(root / _LOCK_NAME)
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise ExhibitError(f"Another command is publishing to {root}: wait for it to finish.") from error
    try:
        with (root / FILE_LIST_NAME).open(
            "a+", encoding="ascii", errors="replace", newline="\n"
        ) as file_list:
            yield SiteFolder(root, file_list)
    finally:
        (root / _TEMP_FILE_NAME).unlink(missing_ok=True)
        lock.release()
