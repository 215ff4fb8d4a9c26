"""The folder that holds a static site, and the list of the files in it that are ours to change.

A name goes on the list before its file is written and comes off after its file is removed, so a run that
is cut short leaves nothing that the next cannot account for.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from filelock import FileLock, Timeout

from exhibit.data_folder import DataFolder
from exhibit.disk import rename, write_whole
from exhibit.errors import ExhibitError

LIST_NAME = ".exhibit-files"
_UNFINISHED_NAME = ".exhibit-unfinished"
_LOCK_NAME = ".exhibit-lock"
# No part of a name starts with a dot, so none can climb out of the folder or be one of the three above.
_NAME = re.compile(r"[\w,@+~-][\w.,@+~-]*(/[\w,@+~-][\w.,@+~-]*)*", re.ASCII)


class SiteFolder:
    def __init__(self, root: Path, file_list: TextIO) -> None:
        self._root = root
        self._list = file_list
        file_list.seek(0)
        *whole_lines, torn_line = file_list.read().split("\n")
        if torn_line:
            file_list.write("?\n")  # spoil it, lest half of our name be the whole of another's
        self._ours = set(filter(_NAME.fullmatch, whole_lines))
        self._wanted: set[str] = set()
        self.written = self.unchanged = self.removed = 0
        self.in_the_way: list[str] = []

    def keep(self, name: str) -> bool:
        """Keep a file whose content never changes, if an earlier run wrote it."""
        with suppress(OSError):
            if name in self._ours and (self._root / name).stat().st_size:
                self._wanted.add(name)
                self.unchanged += 1
                return True
        return False

    def put(self, name: str, content: bytes) -> None:
        if not _NAME.fullmatch(name):
            raise ValueError(f"{name!r} is not a name for a file of the site")
        path = self._root / name
        if name in self._ours and path.is_file() and path.read_bytes() == content:
            self.unchanged += 1
        elif self._is_free(name):
            self._write(name, content)
        else:
            self.in_the_way.append(name)
            return
        self._wanted.add(name)

    def remove_the_rest(self) -> None:
        """Remove our files that this run neither wrote nor kept, and the folders which that leaves empty."""
        for name in self._ours - self._wanted:
            path = self._root / name
            if self._is_reached_directly(name) and path.is_file():
                path.unlink()
                self.removed += 1
            with suppress(OSError):
                for folder in Path(name).parents[:-1]:
                    with suppress(FileNotFoundError):
                        (self._root / folder).rmdir()
        self._list.close()
        names = "".join(f"{name}\n" for name in sorted(self._wanted)).encode()
        if (self._root / LIST_NAME).read_bytes() != names:
            write_whole(self._root / LIST_NAME, names)

    def _write(self, name: str, content: bytes) -> None:
        if name not in self._ours:
            self._list.write(f"{name}\n")
            self._list.flush()
            self._ours.add(name)
        path, unfinished = self._root / name, self._root / _UNFINISHED_NAME
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_bytes(content)
        rename(unfinished, path)
        self.written += 1

    def _is_free(self, name: str) -> bool:
        path = self._root / name
        is_vacant = path.is_file() if name in self._ours and path.exists() else not path.exists()
        return is_vacant and self._is_reached_directly(name)

    def _is_reached_directly(self, name: str) -> bool:
        """We make no links, so one on the way is somebody else's, as is a file where a folder should be."""
        path = self._root / name
        folders = [self._root / folder for folder in Path(name).parents[:-1]]
        return not any(map(os.path.islink, (path, *folders))) and not any(map(os.path.isfile, folders))


@contextmanager
def site_folder(root: Path, data: DataFolder) -> Iterator[SiteFolder]:
    root, data_root = Path(os.path.realpath(root)), data.root.resolve()
    if root.is_relative_to(data_root) or data_root.is_relative_to(root):
        raise ExhibitError(f"{root} overlaps the data folder, which must stay private: choose another.")
    if os.path.lexists(root) and not root.is_dir():
        raise ExhibitError(f"{root} is a file: choose a new or empty folder.")
    root.mkdir(parents=True, exist_ok=True)
    # Hidden things, such as a git repository, are no sign of another site.
    if not (root / LIST_NAME).exists() and any(not path.name.startswith(".") for path in root.iterdir()):
        raise ExhibitError(f"{root} holds files that were not published from here: choose an empty folder.")
    lock = FileLock(root / _LOCK_NAME)
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise ExhibitError(f"Another command is publishing to {root}: wait for it to finish.") from error
    try:
        with (root / LIST_NAME).open("a+", encoding="ascii", errors="replace", newline="\n") as file_list:
            yield SiteFolder(root, file_list)
    finally:
        (root / _UNFINISHED_NAME).unlink(missing_ok=True)
        lock.release()
