import time

import pytest

from exhibit.catalogue import settings
from exhibit.desk import jobs
from exhibit.desk.backup import schedule
from exhibit.desk.backup.alerts import list_alerts
from exhibit.desk.backup.schedule import DAY, HOUR, BackupSettings, Schedule

BACKUP, CHECK = "The scheduled backup", "The weekly check"


@pytest.fixture
def disk(museum):
    (folder := museum.root / "usb").mkdir()
    schedule.mark_backup_folder(museum.data, folder)
    with museum.catalogue() as catalogue, catalogue.edit("Ann") as edit:
        settings.save(edit, BackupSettings(folder=str(folder), keep=2))
    return folder


@pytest.fixture
def switch_on(museum, clock, monkeypatch):
    """Start a server some time later, and give what its schedule does. Jobs run in this process."""
    clock.now = 1_800_000_000
    monkeypatch.setattr(time, "time", clock)
    monkeypatch.setattr(
        jobs, "start", lambda data, task, title, **_: (task(data, "", jobs.ignore_progress), title)[1]
    )

    def after(seconds):
        clock.now += seconds
        return Schedule(museum.data).start_due_jobs(clock.now)

    return after


def numbers(disk):
    return sorted(path.stem.split("-", 6)[6] for path in disk.glob("exhibit-2*.zip"))


def said(museum):
    with museum.catalogue() as catalogue:
        return [
            (kind, text) for kind, text in list_alerts(museum.data, catalogue, time.time()) if kind != "good"
        ]


def test_backups_catch_up_and_only_our_own_old_ones_go(museum, disk, switch_on):
    others = [disk / "holiday.zip", disk / "exhibit-1999-01-01-000000-zzzzzz-1.zip"]
    for path in others:
        path.touch()
    assert [text for _, text in said(museum)] == [
        "There has been no backup yet.",
        "There has been no check yet.",
    ]
    assert switch_on(0) == [BACKUP, CHECK]
    assert switch_on(9 * HOUR) == []
    assert switch_on(14.5 * HOUR) == [BACKUP]
    assert switch_on(30 * DAY) == [BACKUP, CHECK]
    assert (numbers(disk), said(museum)) == (["2", "3"], [])
    assert all(path.exists() for path in others)


def test_an_unplugged_disks_mount_point_stays_empty_and_the_desk_says_so(museum, disk, switch_on):
    switch_on(0)
    unplugged = disk.rename(museum.root / "in a drawer")
    disk.mkdir()
    assert (switch_on(4 * DAY), list(disk.iterdir())) == ([], [])
    [(_, overdue), (kind, failure)] = said(museum)
    assert ("overdue" in overdue, kind, f"disk is not at {disk}" in failure) == (True, "problem", True)
    unplugged.replace(disk)
    assert (switch_on(60), said(museum)) == ([BACKUP], [])


def test_a_wrong_clock_neither_stops_backups_nor_costs_the_newest(museum, disk, switch_on, clock):
    switch_on(0)
    clock.now -= 400 * DAY
    assert "check this computer’s clock" in said(museum)[0][1]
    assert switch_on(0) == [BACKUP, CHECK]
    # With a flat battery, each morning starts at the same time.
    assert (switch_on(8 * HOUR), switch_on(-8 * HOUR), switch_on(60)) == ([], [BACKUP], [])
    assert numbers(disk) == ["2", "3"]


def test_the_last_whole_backup_outlasts_any_number_that_lack_an_original(museum, disk, switch_on):
    switch_on(0)
    museum.originals["Cat"].unlink()
    for _ in range(3):
        switch_on(7 * DAY)
    assert numbers(disk) == ["1", "3-incomplete", "4-incomplete"]
    [(_, backup), (_, check)] = said(museum)
    assert ("lacks 1 original" in backup, "found 1 problem" in check) == (True, True)


def test_a_backup_that_fails_is_not_started_again_every_minute(museum, disk, monkeypatch):
    monkeypatch.setattr(jobs, "start", lambda _data, _task, title, **_: title)
    running = Schedule(museum.data)
    assert [running.start_due_jobs(time.time()) for _ in range(2)] == [[BACKUP, CHECK], []]
