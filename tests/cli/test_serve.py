import os
import shutil
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from exhibit.catalogue.records import MuseumObject, Original, Part, Placement, Scan
from exhibit.catalogue.store import Catalogue
from exhibit.scans.originals import get_original_path
from tests.cli.commands import run_command
from tests.curator_client import DeskUser, add_user
from tests.live_server import RemoteApp, start_request
from tests.support import change
from tests.web.player import Player
from tools.running import THIS_CHECKOUT, free_port, serving


def failure(*arguments):
    """Run a command that should fail, and return the one sentence that it prints."""
    done = run_command(*arguments)
    assert done.status != 0
    [sentence] = done.stderr.splitlines()
    return sentence


def statuses_after_a_late_body(port, token):
    """Of a request that has no use for its body, and of the next one on the same connection."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("POST", f"/play/tables/{token}/return", headers={"Content-Length": "2"})
        time.sleep(0.3)
        connection.send(b"{}")
        with connection.getresponse() as first:
            first.read()
        connection.request("GET", "/play/edition")
        with connection.getresponse() as second:
            return [first.status, second.status]


def test_a_first_start_prints_addresses_that_answer_and_a_second_cannot_share_the_port(tmp_path):
    port = free_port()
    with serving(tmp_path / "data", port) as exhibit:
        assert all(
            b"<html" in exhibit.fetch(exhibit.printed[name]) for name in ("Kiosk", "Play", "Collection")
        )
        assert exhibit.json("/api/objects")["total"] == 4
        token = exhibit.json("/play/tables", {"game": "old-maid"})["token"]
        assert statuses_after_a_late_body(port, token) == [204, 200]
        second = failure("serve", "--data", tmp_path / "other", "--port", port)
        assert second == f"Port {port} is already in use: choose another with --port."
        exhibit.process.terminate()
        assert exhibit.process.wait(timeout=30) == 0


@pytest.mark.usefixtures("no_pictures")
def test_a_server_that_is_killed_lets_go_of_its_port_and_keeps_its_screen_key(data):
    port = free_port()
    with serving(data.root, port) as first:
        first.process.kill()
        first.process.stdout.read()  # ends when the worker does
    time.sleep(0.1)
    with serving(data.root, port) as second:
        assert second.printed["Kiosk"] == first.printed["Kiosk"]


def test_a_port_that_another_program_holds_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        command = [*THIS_CHECKOUT, "serve", "--data", tmp_path, "--port", str(other.getsockname()[1])]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    [sentence] = done.stderr.splitlines()
    assert (done.returncode, "already in use" in sentence) == (1, True)


def test_an_unwritable_data_folder_gets_one_sentence(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    monkeypatch.setenv("EXHIBIT_DATA", str(folder))
    sentence = failure("serve", "--port", free_port())
    assert sentence.startswith(f"Cannot write to the data folder {folder} (a file is in the way)")


def test_a_damaged_catalogue_is_reported_and_left_alone(data):
    data.catalogue.write_text("rubbish" * 999)
    assert "catalogue.db is damaged" in failure("serve", "--data", data.root, "--port", free_port())
    assert data.catalogue.read_text() == "rubbish" * 999


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--port", "70000"], "65535"),
        (["--public-url", "games.example"], "https://"),
        (["--colour"], "--colour"),
    ],
)
def test_a_bad_option_gets_one_sentence(tmp_path, options, cause):
    assert cause in failure("serve", "--data", tmp_path, *options)


@pytest.mark.parametrize("name", ["screen-key", "tables.db"])
def test_a_working_file_that_cannot_be_used_gets_one_sentence(data, name):
    (data.root / name).mkdir()
    assert name in failure("serve", "--data", data.root, "--port", free_port())


@pytest.mark.usefixtures("no_pictures")
def test_the_start_says_why_a_game_is_not_offered(data, catalogue, capfd):
    change(catalogue, Part, {"slug": "bun-son"}, deleted=True)
    with serving(data.root, free_port()):
        assert (
            capfd.readouterr().err
            == "“Happy Families” is not offered. The Bun family has three cards, not four.\n"
        )


@pytest.mark.usefixtures("no_pictures")
def test_stalled_clients_and_waiting_saves_hold_up_nobody(data, catalogue):
    add_user(catalogue)
    [scan] = catalogue.find(Scan, id=1)
    original = get_original_path(data, catalogue.get(Original, scan.original_id).sha256)
    object_id = catalogue.find(Placement, scan_id=scan.id)[0].object_id
    with serving(data.root, free_port()) as exhibit, ExitStack() as stack:
        original.unlink()  # it is a link to a file that other tests share
        original.write_bytes(bytes(30_000_000))
        curator = DeskUser(RemoteApp(exhibit.site))
        curator.sign_in()
        cookie = curator.client.get_cookie("exhibit-desk", path="/curate").value
        forms = [curator.open("/curate/objects/new") for _ in range(10)]
        download = (
            f"GET /curate/objects/{object_id}/pictures/1/original HTTP/1.1\nCookie: exhibit-desk={cookie}\n\n"
        )
        for _ in range(20):
            assert stack.enter_context(start_request(exhibit.site, download)).recv(12) == b"HTTP/1.1 200"
        for _ in range(200):
            stack.enter_context(
                start_request(exhibit.site, "POST /play/tables HTTP/1.1\nContent-Length: 99\n\n{")
            )
        pool = stack.enter_context(ThreadPoolExecutor(len(forms)))
        with catalogue.edit("An import"):
            saves = [pool.submit(curator.press, form, "Save", title="Waited") for form in forms]
            player = Player.deal(RemoteApp(exhibit.site).test_client(), "old-maid")
            table = player.look().json
            assert player.move(table["version"], table["view"]["moves"][0]).status_code == 200
            assert (exhibit.json("/api/objects")["total"], curator.open("/curate").status) == (4, 200)
            assert not any(save.done() for save in saves)
        assert [save.result().status for save in saves] == [200] * 10
    assert len(catalogue.find(MuseumObject, title="Waited")) == 10


@pytest.mark.usefixtures("no_pictures")
def test_a_stop_is_quiet_and_leaves_every_save_in_the_catalogues_own_file(data, tmp_path, capfd):
    with serving(data.root, free_port()) as exhibit:
        exhibit.json("/api/objects")
        with closing(Catalogue(data.catalogue)) as catalogue, catalogue.edit("Ada") as edit:
            edit.save(MuseumObject(number="A.1"))
        with start_request(exhibit.site, "POST /play/tables HTTP/1.1\nHost: a\nContent-Length: 9\n\n"):
            exhibit.json("/healthz")
            exhibit.process.terminate()
            assert exhibit.process.wait(timeout=30) == 0
    with closing(Catalogue(shutil.copy(data.catalogue, tmp_path / "copy.db"))) as copy:
        assert (len(copy.find(MuseumObject, number="A.1")), capfd.readouterr().err) == (1, "")


@pytest.mark.usefixtures("no_pictures")
def test_a_crashed_server_comes_back_and_closing_the_terminal_stops_it(data):
    with serving(data.root, free_port()) as exhibit:
        for child in exhibit.processes()[1:]:
            if b"multiprocessing" not in (child / "cmdline").read_bytes():  # a helper, not the server
                os.kill(int(child.name), signal.SIGKILL)
        assert "running" in exhibit.process.stdout.readline()
        assert exhibit.json("/healthz") == {"status": "ok"}
        exhibit.process.send_signal(signal.SIGHUP)
        assert exhibit.process.wait(timeout=30) == 0
        with pytest.raises(OSError, match="refused"):
            exhibit.json("/healthz")


@pytest.mark.parametrize("command", [["backup", "out.zip"], ["export", "out.csv"], ["user", "reset", "Ada"]])
def test_a_mistyped_data_folder_is_not_made(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    assert "There is no catalogue" in failure(*command, "--data", tmp_path / "dtaa")
    assert list(tmp_path.iterdir()) == []
