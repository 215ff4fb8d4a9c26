"""The configuration that the manual gives, run by a real nginx in front of a real server."""

import getpass
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
import requests

from exhibit.catalogue.records import MuseumObject, Placement, Scan
from exhibit.catalogue.visibility import find_any_picture
from exhibit.gallery.screens.screen_key import get_screen_key
from tests.curator_client import PASSWORD, add_user
from tests.support import change
from tools.running import free_port, serving

CONFIGURATION = (Path(__file__).parents[2] / "docs/nginx.conf").read_text(encoding="utf-8")


def configured(folder, exhibit_port, plain_port, secure_port):
    """Only ports and file names are changed."""
    text = CONFIGURATION
    for theirs, ours in {
        "server 127.0.0.1:8000": f"server 127.0.0.1:{exhibit_port}",
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        "listen 443": f"listen 127.0.0.1:{secure_port}",
        "/var/lib/nginx/exhibit": f"{folder}/cache",
        "/etc/ssl/certs/museum.example.pem": f"{folder}/site.pem",
        "/etc/ssl/private/museum.example.key": f"{folder}/site.key",
    }.items():
        assert text.count(theirs) == 1
        text = text.replace(theirs, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    return (
        f"daemon off; user {getpass.getuser()}; pid {folder}/nginx.pid; events {{}}"
        f" http {{ access_log off; {scratch}\n{text} }}"
    )


@contextmanager
def nginx(folder, *ports):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program or not shutil.which("openssl"):
        pytest.skip("the test of docs/nginx.conf needs nginx and openssl.")
    certificate = (
        "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -keyout site.key"
        " -out site.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(configured(folder, *ports), encoding="utf-8")
    with subprocess.Popen([program, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]) as process:
        try:
            while process.poll() is None:
                with socket.socket() as knock:
                    if not knock.connect_ex(("127.0.0.1", ports[-1])):
                        break
                time.sleep(0.02)
            assert process.poll() is None
            yield
        finally:
            process.terminate()


def test_the_exhibit_works_behind_the_manuals_nginx(data, catalogue, tmp_path):
    add_user(catalogue)
    pack = catalogue.find(MuseumObject, slug="temp-1")[0]
    gallery_only = catalogue.find(Placement, object_id=pack.id)[0].scan_id
    change(catalogue, Scan, {"id": gallery_only}, on_web=False)
    ports = exhibit_port, plain_port, secure_port = free_port(), free_port(), free_port()
    origin = f"https://127.0.0.1:{secure_port}"
    site = f"{origin}/games"

    def browser():
        session = requests.Session()
        session.verify, session.trust_env = str(tmp_path / "site.pem"), False
        return session

    with (
        nginx(tmp_path, *ports),
        serving(data.root, exhibit_port, "--public-url", site, "--trust-proxy", "127.0.0.1"),
        browser() as reader,
        browser() as screen,
        browser() as curator,
    ):
        moved = reader.get(f"http://127.0.0.1:{plain_port}/games/", allow_redirects=False)
        assert moved.headers["Location"] == "https://museum.example/games/"
        assert reader.get(site).url == f"{site}/"

        # A page is checked each time, even when compressed. A picture is kept, and keeps its age.
        page = reader.get(f"{site}/objects/temp-1")
        assert page.headers["Content-Encoding"] == "gzip"
        assert reader.get(page.url, headers={"If-None-Match": page.headers["ETag"]}).status_code == 304
        change(catalogue, MuseumObject, {"id": pack.id}, title="Renamed")
        assert "Renamed" in reader.get(page.url).text
        style = reader.get(origin + re.search(r'"(/games/static/[^"]+\.css)"', page.text)[1])
        assert "immutable" in style.headers["Cache-Control"]
        service = reader.get(f"{site}/api/objects/temp-1").json()["scans"][0]["iiif"]
        assert reader.get(service).url == f"{service}/info.json"
        first = reader.get(picture := f"{site}/pictures/web/{service.rpartition('/')[2]}/240.webp")
        time.sleep(1.1)
        second = reader.get(picture)
        assert [first.headers["X-Cache"], second.headers["X-Cache"]] == ["MISS", "HIT"]
        assert second.headers["Date"] == first.headers["Date"]

        # What the gallery may see never reaches a reader by way of the cache.
        assert screen.get(f"{site}/kiosk?screen={get_screen_key(data)}").ok
        assert {(cookie.path, cookie.secure) for cookie in screen.cookies} == {("/games", True)}
        key = find_any_picture(catalogue, gallery_only).key
        assert screen.get(hidden := f"{site}/pictures/kiosk/{key}/240.webp").ok
        assert reader.get(hidden).status_code == 404

        # A curator signs in, and sends more than nginx would allow unless told.
        form = curator.get(f"{site}/curate/people")
        token = re.search(r'name="csrf_token"[^>]* value="([^"]+)"', form.text)[1]
        typed = {"name": "Head Curator", "password": PASSWORD, "csrf_token": token}
        desk = curator.post(form.url, typed, headers={"Origin": origin})
        assert (desk.status_code, desk.url) == (200, f"{site}/curate/people")
        assert {(cookie.path, cookie.secure) for cookie in curator.cookies} == {("/games/curate", True)}
        token = re.search(r'name="csrf_token"[^>]* value="([^"]+)"', desk.text)[1]
        typed = {"csrf_token": token, "title": "Large", "more": "x" * 3_000_000}
        assert curator.post(f"{site}/curate/objects/new", typed, headers={"Origin": origin}).ok
        assert reader.get(desk.url).url.startswith(f"{site}/curate/sign-in")

        stored = [path.read_bytes() for path in (tmp_path / "cache").rglob("*") if path.is_file()]
        keys = {re.search(rb"KEY: (.*)", content)[1].decode() for content in stored}
        assert keys == {
            each.removeprefix("https://") for each in (style.url, picture, f"{service}/info.json")
        }


def test_nginx_takes_every_upload_that_the_desk_does(app):
    gigabytes = int(re.search(r"client_max_body_size (\d+)g", CONFIGURATION)[1])
    assert max(vars(view).get("largest_body", 0) for view in app.view_functions.values()) <= gigabytes * 2**30
