import io
import zipfile

import pytest

from exhibit.catalogue import settings
from exhibit.desk.backup.schedule import BackupSettings


def test_the_button_makes_a_backup_to_download_and_keeps_only_the_newest(curator, data):
    assert curator.client.get("/curate/backups/download").status_code == 404
    data.backups.mkdir()
    (data.backups / "exhibit-backup-2999-01-01-000000.zip").touch()
    page = curator.open("/curate/backups")
    assert "There has been no backup yet." in page.text
    page = curator.after_job(curator.press(page, "Make a backup"))
    assert "The last backup was on" in page.text
    with curator.client.get("/curate/backups/download") as reply:
        with curator.client.get("/curate/backups/download") as second:
            assert second.status_code == 200
        assert "data/catalogue.db" in zipfile.ZipFile(io.BytesIO(reply.data)).namelist()
    with curator.client.get("/curate/backups/download", headers={"Range": "bytes=0-1"}) as resumed:
        assert resumed.data == b"PK"
    assert len(list(data.backups.iterdir())) == 1


def test_an_admin_chooses_a_folder_and_backs_up_to_it(curator, catalogue, tmp_path):
    (folder := tmp_path / "usb").mkdir()
    page = curator.open("/curate/backups")
    page = curator.press(page, "Save the schedule", folder=f'"{folder}"', every="week", keep="3")
    assert settings.read(catalogue, BackupSettings) == BackupSettings(
        folder=str(folder), every="week", keep=3
    )
    assert "on the exhibit’s own disk" in page.text
    page = curator.after_job(curator.press(page, "Back up to the folder now"))
    [saved] = folder.glob("*.zip")
    assert str(saved) in page.text


@pytest.mark.parametrize(
    ("folder", "cause"),
    [
        ("usb", "whole path"),
        ("{data}/../absent", "no such folder"),
        ("{data}/\0", "no such folder"),
        ("{data}/" + "long" * 100, "name too long"),
        ("{data}/cache", "inside the data folder"),
    ],
)
def test_a_folder_that_will_not_do_is_refused_with_the_cause(curator, catalogue, data, folder, cause):
    page = curator.press(curator.open("/curate/backups"), "Save", folder=folder.format(data=data.root))
    assert (page.status, cause in page.text) == (422, True)
    assert settings.read(catalogue, BackupSettings) == BackupSettings()
