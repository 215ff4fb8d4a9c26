"""What differs between operating systems, with stand-ins for those that are not here."""

import fcntl
import sqlite3
import sys
from contextlib import closing, nullcontext
from pathlib import Path

import pytest
from click.testing import CliRunner

from exhibit import cli, disk
from exhibit.catalogue.store import Catalogue


def test_a_catalogue_that_has_lost_its_settings_gets_them_back(data):
    with closing(sqlite3.connect(data.catalogue)) as db:
        assert db.execute("PRAGMA journal_mode = DELETE").fetchone() == ("delete",)
    with closing(Catalogue(data.catalogue)) as catalogue:
        names = ("journal_mode", "fullfsync", "synchronous", "foreign_keys")
        assert [catalogue.db.execute(f"PRAGMA {name}").fetchone()[0] for name in names] == ["wal", 1, 2, 1]


def test_too_old_a_sqlite_is_refused_before_anything_is_made(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    result = CliRunner().invoke(cli.exhibit, ["user", "list", "--data", str(tmp_path / "new")])
    assert "needs SQLite 3.35 or later, and this Python has 3.34.1" in str(result.exception)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("platform", "refusals", "is_written"), [("win32", 3, True), ("win32", 99, False), ("linux", 1, False)]
)
def test_a_rename_outlasts_a_virus_scanner_on_windows(monkeypatch, tmp_path, platform, refusals, is_written):
    replace, tries = Path.replace, []

    def scanned(source, target):
        tries.append(target)
        if len(tries) <= refusals:
            raise PermissionError
        return replace(source, target)

    with monkeypatch.context() as patch, nullcontext() if is_written else pytest.raises(PermissionError):
        patch.setattr(Path, "replace", scanned)
        patch.setattr(disk.time, "sleep", lambda _seconds: None)
        patch.setattr(sys, "platform", platform)
        disk.write_atomically(tmp_path / "note", b"text")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"text"] * is_written


@pytest.mark.parametrize(("is_share", "calls"), [(False, ["full"]), (True, ["full", "plain"])])
def test_macos_is_asked_to_empty_the_drives_cache(monkeypatch, tmp_path, is_share, calls):
    made = []

    def control(_descriptor, command):
        made.append(command)
        if is_share:
            raise OSError

    with monkeypatch.context() as patch:
        patch.setattr(fcntl, "F_FULLFSYNC", "full", raising=False)
        patch.setattr(fcntl, "fcntl", control)
        patch.setattr(disk.os, "fsync", lambda _descriptor: made.append("plain"))
        patch.setattr(sys, "platform", "darwin")
        disk.write_atomically(tmp_path / "original", b"pixels")
    assert made == calls
