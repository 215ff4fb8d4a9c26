import sqlite3
import time
import zipfile
from contextlib import closing
from pathlib import Path

import bagit
import pytest

from exhibit.catalogue import db_file
from exhibit.catalogue.records import MuseumObject
from exhibit.data_folder import DataFolder
from exhibit.desk.backup import archives, last_run
from exhibit.desk.backup.restore import restore
from exhibit.desk.backup.verify import verify
from exhibit.desk.jobs import ignore_progress
from exhibit.desk.seed import loader
from exhibit.errors import ExhibitError
from tests.desk.backup.small_museum import read_holdings, read_tree

FORMAT_1 = Path(__file__).parents[2] / "catalogue/released/format-1.sql"


def valid_bag(archive):
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(archive.with_suffix(""))
    bagit.Bag(str(archive.with_suffix(""))).validate()
    return archive.with_suffix("") / "data"


def test_a_backup_is_a_valid_bag_whose_payload_is_the_data_folder(museum):
    archive = museum.back_up()
    assert read_holdings(valid_bag(archive)) == read_holdings(museum.data.root)
    assert archive.stat().st_mode & 0o077 == 0


def test_a_backup_past_the_old_limits_of_zip_files_reads_back(museum, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 1000)
    restore(DataFolder(museum.root / "new"), museum.back_up(), ignore_progress)
    assert read_holdings(museum.root / "new") == read_holdings(museum.data.root)


def test_a_backup_is_of_one_moment_and_waits_for_no_writer(museum):
    before = read_holdings(museum.data.root)
    with museum.catalogue() as catalogue, catalogue.edit("An import") as edit:
        edit.save(MuseumObject(number="half done"))
        assert read_holdings(valid_bag(museum.back_up())) == before

    def carry_on_working(done, _total, _doing):
        if done:
            museum.add_card(f"Card {done}", (done % 256, 0, 0))

    before = read_holdings(museum.data.root)
    archives.back_up(museum.data, museum.root / "busy.zip", carry_on_working)
    assert read_holdings(valid_bag(museum.root / "busy.zip")) == before != read_holdings(museum.data.root)


def test_a_backup_that_is_stopped_leaves_the_earlier_one_and_nothing_else(museum):
    archive = museum.back_up()
    before, names = archive.read_bytes(), set(museum.root.iterdir())
    museum.retitle("Later")

    def stop(_done, _total, doing):
        assert archive.read_bytes() == before
        if "original 2" in doing:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        archives.back_up(museum.data, archive, stop)
    assert (archive.read_bytes(), set(museum.root.iterdir())) == (before, names)


def test_a_clock_from_before_zip_files_does_not_stop_a_backup(museum, monkeypatch):
    monkeypatch.setattr(time, "localtime", lambda *_: time.gmtime(0))
    assert read_holdings(valid_bag(museum.back_up())) == read_holdings(museum.data.root)


@pytest.mark.parametrize(
    ("name", "cause"), [("backup", r"ends in \.zip"), ("usb/backup.zip", "no folder called")]
)
def test_a_backup_goes_only_where_it_makes_sense(museum, name, cause):
    with pytest.raises(ExhibitError, match=cause):
        museum.back_up(name)


def test_damaged_originals_are_named_by_a_check_and_do_not_stop_the_rest_being_saved(museum):
    assert verify(museum.data, ignore_progress).problems == ()
    cat, dog = museum.originals.values()
    cat.unlink()
    dog.write_bytes(dog.read_bytes()[:-1] + b"?")
    assert [(each.sentence, each.object_id) for each in verify(museum.data, ignore_progress).problems] == [
        (
            f"“Cat.png” is missing. It gives the front of “Cat” in Pets (1981.10)."
            f" Its file is originals/{cat.name}.",
            1,
        ),
        (
            f"“Dog.png” is altered. It gives the front of “Dog” in Pets (1981.10)."
            f" Its file is originals/{dog.name}.",
            1,
        ),
    ]
    archive = museum.back_up()
    assert read_holdings(valid_bag(archive)) == read_holdings(museum.data.root)
    assert last_run.read(museum.data, "backup").problem_count == 2
    assert restore(DataFolder(museum.root / "new"), archive, ignore_progress).wanting == 2


def test_a_damaged_catalogue_is_found_by_a_check_and_never_saved_over_a_good_backup(museum):
    good = museum.back_up().read_bytes()
    with museum.catalogue() as catalogue:
        [(page,)] = catalogue.db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'revisions'")
    with museum.data.catalogue.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert verify(museum.data, ignore_progress).problems[0].sentence.startswith("The catalogue is damaged")
    with pytest.raises(ExhibitError, match="is damaged: put back a backup"):
        museum.back_up()
    assert (museum.root / "backup.zip").read_bytes() == good


@pytest.fixture
def released(tmp_path):
    data = DataFolder(tmp_path / "released")
    data.originals.mkdir(parents=True)
    with closing(sqlite3.connect(data.catalogue)) as old:
        old.executescript(FORMAT_1.read_text(encoding="utf-8") + "PRAGMA journal_mode = WAL;")
    return data


def test_an_upgrade_backs_up_once_before_it_migrates(museum, released):
    before = read_holdings(released.root)
    museum.start(released)
    museum.start(released)
    [saved] = released.backups.iterdir()
    assert db_file.get_format(released.catalogue).is_current
    restore(released, saved, ignore_progress)
    assert read_holdings(released.root) == before
    assert not museum.data.backups.exists()


def test_an_upgrade_that_cannot_back_up_does_not_migrate(museum, released):
    before = read_holdings(released.root)
    released.backups.touch()
    with pytest.raises(ExhibitError):
        museum.start(released)
    assert read_holdings(released.root) == before


def test_a_backup_of_the_records_alone_finds_its_originals_in_the_data_folder(museum, monkeypatch):
    monkeypatch.setattr(archives, "_MAX_UPGRADE_ORIGINALS_BYTES", 10)
    before, saved = (
        read_holdings(museum.data.root),
        archives.back_up_before_upgrade(museum.data, ignore_progress),
    )
    assert [path.name for path in valid_bag(saved).iterdir()] == ["catalogue.db"]
    assert restore(museum.data, saved, ignore_progress).wanting == 0
    assert read_holdings(museum.data.root) == before


@pytest.mark.parametrize("was_killed", [False, True])
def test_a_newer_data_folder_is_refused_with_nothing_changed(museum, was_killed):
    archive, newer = museum.back_up(), DataFolder(museum.root / "newer")
    newer.root.mkdir()
    with museum.catalogue() as catalogue:
        catalogue.db.table("_sqlite_migrations").insert({"migration_set": "catalogue", "name": "later"})
        if not was_killed:
            catalogue.close()
        for path in museum.data.root.glob("catalogue.db*"):
            (newer.root / path.name).write_bytes(path.read_bytes())
    before = read_tree(newer.root), newer.root.stat().st_mtime_ns
    for attempt in (loader.prepare_data_folder, lambda data: restore(data, archive, ignore_progress)):
        with pytest.raises(ExhibitError, match="newer version"):
            attempt(newer)
        assert (read_tree(newer.root), newer.root.stat().st_mtime_ns) == before


def test_a_start_with_nothing_to_do_does_not_need_the_write_lock(data, catalogue, monkeypatch):
    monkeypatch.setattr("exhibit.database.LOCK_WAIT_SECONDS", 0)
    with catalogue.edit("A long import") as edit:
        edit.save(MuseumObject(number="imported"))
        loader.prepare_data_folder(data)
    assert catalogue.find(MuseumObject, number="imported")
