"""A whole day's work through the real `exhibit serve`, in each kind of data folder that a museum may have."""

import io
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.backup.archives import back_up
from exhibit.desk.backup.restore import restore
from exhibit.desk.jobs import ignore_progress
from tests.curator_client import PASSWORD, DeskUser, add_user
from tests.live_server import RemoteApp
from tests.sample_scans import make_picture
from tests.web.player import Player
from tools.running import free_port, serving

RELEASED = {dump.stem: dump for dump in sorted(Path(__file__).parent.glob("catalogue/released/format-*.sql"))}
OLDEST, *LATER = RELEASED


@pytest.fixture(
    params=["new", OLDEST, *(pytest.param(name, marks=pytest.mark.slow) for name in ("restored", *LATER))]
)
def folder(request, data, tmp_path):
    folder = DataFolder(tmp_path / "museum")
    if request.param == "restored":
        with closing(Catalogue(data.catalogue)) as catalogue:
            add_user(catalogue)
        back_up(data, tmp_path / "backup.zip", ignore_progress)
        restore(folder, tmp_path / "backup.zip", ignore_progress)
    elif request.param in RELEASED:
        folder.prepare()
        with closing(sqlite3.connect(folder.catalogue)) as old:
            old.executescript(RELEASED[request.param].read_text(encoding="utf-8"))
    return folder


def sign_in(exhibit):
    curator = DeskUser(RemoteApp(exhibit.site))
    if link := exhibit.printed.get("Sign up"):
        welcome = curator.open(link.split()[0].removeprefix(exhibit.site))
        page = curator.press(welcome, "", name="Head Curator", password=PASSWORD, password_again=PASSWORD)
    else:
        page = curator.sign_in()
    assert "What needs doing" in page.text
    return curator


def play_to_the_end(exhibit):
    player = Player.deal(RemoteApp(exhibit.site).test_client(), "old-maid")
    table = player.look().json
    while not table["view"]["result"]:
        table = player.move(table["version"], table["view"]["moves"][0]).json
    return table["view"]["result"]


def test_a_day_at_the_museum(folder, tmp_path, request):
    is_upgraded = request.node.callspec.params["folder"] in RELEASED
    with serving(folder.root, free_port()) as exhibit:
        curator = sign_in(exhibit)
        page = curator.press(
            curator.open("/curate/objects/new"), "Save and publish", number="2030.1", title="Snap"
        )
        assert "is saved" in curator.press(page, "Save", label="Shout first.").text

        shutil.rmtree(folder.jobs)
        scan = [(io.BytesIO(make_picture("teal")), "box.png")]
        added = curator.after_job(
            curator.press(curator.open(f"{page.address}/pictures"), "Add the files", files=scan)
        )
        assert "Added 1 picture" in added.text

        sheet = (io.BytesIO(b"number,title,place\n2030.1,Snap,Leeds\n2030.2,Ludo,York\n"), "list.csv")
        columns = curator.after_job(
            curator.press(curator.open("/curate/import"), "Read the file", file=sheet)
        )
        preview = curator.after_job(curator.press(columns, "Preview"))
        assert "Imported list.csv" in curator.after_job(curator.press(preview, "Import 2")).text

        drafts = curator.open("/curate/new-drafts")
        assert ("Publish all" in drafts.text) == is_upgraded  # the dumps have none of the seed games
        if is_upgraded:
            curator.press(drafts, "Publish all")
        assert play_to_the_end(exhibit)
        record = exhibit.json("/api/objects/2030-1")
        assert (record["label"], record["place"]) == ("Shout first.", "Leeds")
        assert exhibit.fetch(f"{record['scans'][0]['iiif']}/full/max/0/default.jpg").startswith(b"\xff\xd8")

        curator.after_job(curator.press(curator.open("/curate/backups"), "Make a backup"))
        archive = curator.client.get("/curate/backups/download").data
    saved = zipfile.ZipFile(io.BytesIO(archive)).extract("data/catalogue.db", tmp_path)
    with closing(sqlite3.connect(saved)) as db:
        rows = db.execute(
            "SELECT title, label, place FROM objects WHERE number LIKE '2030.%' ORDER BY number"
        )
        assert rows.fetchall() == [("Snap", "Shout first.", "Leeds"), ("Ludo", "", "York")]
