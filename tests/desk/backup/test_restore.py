import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import pytest
from filelock import FileLock

from exhibit.catalogue import users
from exhibit.data_folder import DataFolder
from exhibit.desk import jobs
from exhibit.desk.auth.sessions import Sessions
from exhibit.desk.backup import verify
from exhibit.desk.backup.restore import restore
from exhibit.desk.jobs import ignore_progress
from exhibit.errors import ExhibitError
from tests.desk.backup.small_museum import read_holdings, read_tree, repack


def refusal(museum, archive):
    """Why a restore is refused, having seen that it changed nothing here and made no new folder."""
    before = read_tree(museum.root)
    for data in (DataFolder(museum.root / "new/data"), museum.data):
        with pytest.raises(ExhibitError) as refused:
            restore(data, archive, ignore_progress)
        assert read_tree(museum.root) == before
    return str(refused.value)


def test_a_restore_keeps_what_it_replaces_and_ends_sessions_and_caches(museum):
    saved, archive = read_holdings(museum.data.root), museum.back_up("data ü #1?/inside.zip")
    museum.add_card("Later", "green")
    (museum.data.cache / "picture").touch()
    with museum.catalogue() as catalogue:
        token = Sessions(museum.data).begin(users.list_users(catalogue)[0])
    later = read_holdings(museum.data.root)

    restored = restore(museum.data, archive, ignore_progress)
    museum.start()
    assert (read_holdings(museum.data.root), read_holdings(restored.replaced)) == (saved, later)
    assert (list(museum.data.cache.iterdir()), archive.exists()) == ([], True)
    with museum.catalogue() as catalogue:
        assert Sessions(museum.data).find_session_user(catalogue, token) is None
    assert restore(museum.data, archive, ignore_progress).replaced != restored.replaced


def test_a_restore_works_into_nothing_and_over_damage(museum):
    saved, archive = read_holdings(museum.data.root), museum.back_up()
    assert restore(DataFolder(museum.root / "new/data"), archive, ignore_progress).replaced is None
    assert read_holdings(museum.root / "new/data") == saved
    for path in (museum.data.catalogue, museum.data.root / "catalogue.db-wal", museum.originals["Cat"]):
        path.write_text("rubbish" * 999)
    replaced = restore(museum.data, archive, ignore_progress).replaced
    assert read_holdings(museum.data.root) == saved
    for name in ("catalogue.db", "catalogue.db-wal", f"originals/{museum.originals['Cat'].name}"):
        assert (replaced / name).read_text() == "rubbish" * 999


def test_a_backup_that_was_unzipped_and_zipped_again_restores(museum):
    shutil.unpack_archive(museum.back_up(), museum.root / "again/My backup")
    for litter in ("My backup/data/.DS_Store", "__MACOSX/._bagit.txt"):
        (museum.root / "again" / litter).parent.mkdir(exist_ok=True)
        (museum.root / "again" / litter).touch()
    archive = Path(shutil.make_archive(museum.root / "again", "zip", museum.root / "again"))
    restore(DataFolder(museum.root / "new"), archive, ignore_progress)
    assert read_holdings(museum.root / "new") == read_holdings(museum.data.root)


@pytest.mark.parametrize(
    ("changes", "signed", "cause"),
    [
        ({"data/catalogue.db": b"x"}, False, "does not match its checksum"),
        ({"data/catalogue.db": b"x" * 5000}, True, "its catalogue is damaged"),
        ({"data/catalogue.db": b""}, True, "its catalogue is damaged"),
        ({"data/catalogue.db": None}, True, "not a backup"),
        ({"CAT": b"x"}, False, "does not match its checksum"),
        ({"CAT": b"x"}, True, "missing or altered"),
        ({"CAT": None}, False, "is missing"),
        ({"CAT": None}, True, "missing or altered"),
        ({"data/extra": b"x"}, False, "not on its list"),
        ({"data/screen-key": b"x"}, True, "not a backup"),
        ({"data/../../escaped": b"x"}, True, "leads outside"),
        ({"data\\..\\escaped": b"x"}, False, "leads outside"),
        ({"manifest-sha256.txt": b""}, False, "does not match its checksum"),
        ({"tagmanifest-sha256.txt": b"\xff"}, False, "is damaged"),
        ({"bagit.txt": None}, False, "not a backup"),
    ],
)
def test_a_damaged_archive_changes_nothing(museum, changes, signed, cause):
    archive, cat = museum.back_up(), f"data/originals/{museum.originals['Cat'].name}"
    repack(archive, {name.replace("CAT", cat): content for name, content in changes.items()}, signed=signed)
    assert cause in refusal(museum, archive)


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("INSERT INTO _sqlite_migrations VALUES (NULL, 'catalogue', 'later', '')", "newer version"),
        ("UPDATE originals SET sha256 = '../escaped' WHERE id = 1", "catalogue is damaged"),
        ("DELETE FROM objects", "catalogue is damaged"),
    ],
)
def test_an_archive_whose_catalogue_cannot_be_used_changes_nothing(museum, statement, cause):
    archive = museum.back_up()
    with zipfile.ZipFile(archive) as opened:
        path = Path(opened.extract("data/catalogue.db", museum.root / "unzipped"))
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)
    repack(archive, {"data/catalogue.db": path.read_bytes()}, signed=True)
    assert cause in refusal(museum, archive)


def test_any_flipped_byte_or_cut_is_refused_or_harmless(museum):
    archive, saved, chance = museum.back_up(), read_holdings(museum.data.root), random.Random(6)
    whole = archive.read_bytes()
    for attempt in range(60):
        at = chance.randrange(len(whole)) if attempt % 2 else len(whole) - chance.randrange(1, 700)
        rest = bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :] if attempt % 10 else b""
        archive.write_bytes(whole[:at] + rest)
        into = DataFolder(museum.root / str(attempt))
        try:
            restore(into, archive, ignore_progress)
        except ExhibitError:
            assert not into.root.exists()
        else:
            assert read_holdings(into.root) == saved


def test_an_archive_that_is_absent_or_too_large_for_the_disk_changes_nothing(museum, monkeypatch):
    assert "cannot be read (no such file" in refusal(museum, museum.root / "absent.zip")
    archive = museum.back_up()
    nearly_full = shutil.disk_usage(museum.root)._replace(free=500_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _path: nearly_full)
    assert "too full" in refusal(museum, archive)


@contextmanager
def another_user_of(data):
    code = "import sys, pathlib; from exhibit.desk import folder_lock as u"
    code += "; u.acquire_shared(u.DataFolder(pathlib.Path(sys.argv[1]))); print(flush=True); sys.stdin.read()"
    with subprocess.Popen([sys.executable, "-c", code, data.root], stdin=-1, stdout=-1) as process:
        process.stdout.readline()
        yield


def test_nothing_is_restored_or_cleared_away_while_another_process_uses_the_folder(museum):
    archive = museum.back_up()
    being_written = museum.data.originals / f".{'a' * 64}.0123456789ab"
    being_written.touch()
    before = read_tree(museum.root)
    with another_user_of(museum.data):
        museum.start()
        with pytest.raises(ExhibitError, match="still running"):
            restore(museum.data, archive, ignore_progress)
    assert read_tree(museum.root) == before
    museum.start()
    assert not being_written.exists()


def test_nothing_is_restored_under_a_job_that_outlived_its_server(museum):
    archive = museum.back_up()
    with FileLock(museum.data.jobs / f"{verify.__name__}.lock"):  # keeps the job waiting
        jobs.start(museum.data, verify.run_check, title="Checking", author="Ann", leads_to="/")
        with pytest.raises(ExhibitError, match="still running"):
            restore(museum.data, archive, ignore_progress)


def is_killed_at_step(step, work):
    """Do the work in a process that is killed just before its nth sync or rename."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
    steps = count(1)

    def fatal(function):
        return lambda *given: (
            os.kill(os.getpid(), signal.SIGKILL) if next(steps) == step else function(*given)
        )

    try:
        os.rename, os.fsync = fatal(os.rename), fatal(os.fsync)
        work()
    finally:
        os._exit(0)


def test_a_restore_killed_at_any_step_leaves_all_the_old_or_all_the_new(museum):
    saved, archive = read_holdings(museum.data.root), museum.back_up()
    museum.add_card("Later", "green")
    later, outcomes = read_holdings(museum.data.root), []
    for step in count(1):
        data = DataFolder(shutil.copytree(museum.data.root, museum.root / str(step)))
        if not is_killed_at_step(step, lambda data=data: restore(data, archive, ignore_progress)):
            break
        museum.start(data)
        outcomes.append([read_holdings(folder) for folder in (data.root, *data.replaced.glob("*"))])
        assert outcomes[-1] in ([later], [saved, later])
        assert list(data.root.glob(".*")) == []
    assert (outcomes[0], outcomes[-1]) == ([later], [saved, later])
