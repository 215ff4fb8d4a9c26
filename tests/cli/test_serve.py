import os
import socket
import subprocess
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest

from exhibit.catalogue.records import Part
from tests.support import change
from tools.running import THIS_CHECKOUT, free_port, serving


def failure(*arguments, **environment):
    """Run a command that should fail, and give the one sentence that it says."""
    command = [*THIS_CHECKOUT, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, env=os.environ | environment)
    assert done.returncode != 0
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
        assert "already in use" in failure("serve", "--data", tmp_path, "--port", other.getsockname()[1])


def test_an_unwritable_data_folder_gets_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    sentence = failure("serve", "--port", free_port(), EXHIBIT_DATA=str(folder))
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


def test_the_start_says_why_a_game_is_not_offered(data, catalogue, capfd):
    change(catalogue, Part, {"slug": "bun-son"}, deleted=True)
    with serving(data.root, free_port()):
        assert (
            capfd.readouterr().err
            == "“Happy Families” is not offered. The Bun family has three cards, not four.\n"
        )
