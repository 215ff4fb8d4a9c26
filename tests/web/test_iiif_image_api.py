import os
import shutil
import subprocess
import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from exhibit.catalogue.records import MuseumObject, Scan
from exhibit.gallery.screens.screen_key import get_screen_key
from exhibit.gallery.sized_pictures import get_source
from exhibit.scans import cache, decode_lock
from exhibit.scans.originals import get_original_path
from exhibit.web.iiif import image_api
from exhibit.web.media import assets, pictures
from tests.live_server import RemoteApp, serve_in_thread
from tests.pictures import make_blotches, measure_difference, open_image, publish_picture
from tests.support import change

SCAN = make_blotches((1301, 1100))
TILE = "512,0,512,512/512,512/0/default.jpg"
# The validator chooses its regions and sizes at random.
SEEDED = "import random, runpy, sys; random.seed(1); runpy.run_path(sys.argv.pop(1))"


@pytest.fixture
def picture(data, catalogue):
    return publish_picture(data, catalogue, SCAN)


@pytest.fixture
def client(app):
    """Through the server, which answers for ready tiles itself."""
    with serve_in_thread(lambda _address: app) as address:
        yield RemoteApp(address).test_client()


def test_a_redrawn_master_has_a_new_address_and_no_old_copy_is_served(data, catalogue, client, tmp_path):
    SCAN.save(tmp_path / "master.tif")
    picture = publish_picture(data, catalogue, tmp_path / "master.tif")
    old_key = f"{picture.scan.id}-{sha256(f'{picture.original_sha256} 0 None 0'.encode()).hexdigest()[:16]}"
    name = sha256(f"{get_source(picture).recipe} at (240, 203) webp".encode()).hexdigest()
    (stale := data.cache / "pictures" / name[:2] / name).parent.mkdir(parents=True, exist_ok=True)
    stale.write_bytes(cache.compute_checksum(b"a negative").to_bytes(4) + b"a negative")
    old_tag = sha256(f"{old_key} 240 webp".encode()).hexdigest()[:24]
    assert picture.key != old_key
    for key in (picture.key, old_key):
        response = client.get(f"/pictures/web/{key}/240.webp", headers={"If-None-Match": f'"{old_tag}"'})
        assert measure_difference(open_image(response.data), SCAN.resize((240, 203))) < 6
        assert client.get(f"/iiif/{key}/{TILE}").status_code == 200


def test_iiifs_own_validator_passes_all_of_level_2(app, data, catalogue, samples):
    [grid] = (samples / "conformance/iiif-image").glob("*.png")
    key = publish_picture(data, catalogue, grid).key
    validator = Path(sysconfig.get_path("scripts"), "iiif-validate.py")
    with serve_in_thread(lambda _address: app) as address:
        server = address.removeprefix("http://")
        options = f"--server {server} --prefix iiif --identifier {key} --version 3.0 --level 2"
        command = [sys.executable, "-c", SEEDED, validator, *options.split()]
        report = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"no_proxy": "*"})
    assert "Done (33 tests, 0 failures)" in report.stderr, report.stderr


def test_parts_are_cut_scaled_and_turned_as_asked(client, picture):
    turned = ImageOps.mirror(SCAN.crop((500, 300, 1100, 700)).resize((150, 100))).rotate(-90, expand=True)
    for asked, expected in {
        "full/max/0/default.png": SCAN,
        "full/480,406/0/default.webp": SCAN.resize((480, 406)),
        "square/,100/0/color.jpg": SCAN.crop((100, 0, 1200, 1100)).resize((100, 100)),
        "1000,1000,9999,9999/max/0/default.jpg": SCAN.crop((1000, 1000, 1301, 1100)),
        "pct:0,50.0,100,50/!260,900/180/default.jpg": SCAN.crop((0, 550, 1301, 1100))
        .resize((260, 110))
        .rotate(180),
        "500,300,600,400/pct:25/!90/gray.jpg": turned.convert("L"),
        "511,511,40,20/^80,/0/default.png": SCAN.crop((511, 511, 551, 531)).resize((80, 40)),
        "0,0,1301,1/10,/0/default.png": SCAN.crop((0, 0, 1301, 1)).resize((10, 1)),
        "1300,1099,1,1/1,1/0/default.png": SCAN.crop((1300, 1099, 1301, 1100)),
    }.items():
        assert (
            measure_difference(open_image(client.get(f"/iiif/{picture.key}/{asked}").data), expected) < 4
        ), asked
    for form in ("jpg", "png", "webp"):
        reply = client.get(f"/iiif/{picture.key}/full/50,/0/bitonal.{form}")
        assert reply.mimetype == Image.MIME[open_image(reply.data).format]


def test_a_request_that_cannot_be_met_is_told_why(client, picture):
    good = {"region": "full", "size": "9,9", "rotation": "0", "quality": "default", "format": "jpg"}
    for part, wrong_values in {
        "region": [
            "1301,0,1,1",
            "0,0,0,5",
            "-1,0,5,5",
            "pct:100,0,5,5",
            "pct:nan,0,1,1",
            "٣,0,9,9",
            "9" * 5000,
        ],
        "size": [
            "full",
            ",",
            "0,5",
            "pct:0",
            "!0,0",
            "1302,",
            "pct:101",
            "^^max",
            "pct:1e9",
            "9" * 5000 + ",",
        ],
        "rotation": ["45", "-90", "450", "!!0", "%00"],
        "quality": ["native", ""],
        "format": ["gif", "JPG", ""],
    }.items():
        for wrong in wrong_values:
            asked = "{region}/{size}/{rotation}/{quality}.{format}".format(**good | {part: wrong})
            reply = client.get(f"/iiif/{picture.key}/{asked}")
            assert (reply.status_code, reply.headers["Access-Control-Allow-Origin"]) == (400, "*"), asked
            assert f"The {part}" in reply.json["error"], asked
    assert "3000 pixels" in client.get(f"/iiif/{picture.key}/full/^3001,1/0/default.jpg").json["error"]
    assert open_image(client.get(f"/iiif/{picture.key}/0,0,1000,10/^max/0/default.jpg").data).size == (
        3000,
        30,
    )


def test_every_level_0_path_is_the_right_part_at_the_size_that_it_names(client, picture):
    info = client.get(f"/iiif/{picture.key}/info.json").json
    assert info["tiles"] == [{"width": 512, "height": 512, "scaleFactors": [1, 2, 4]}]
    assert [size["width"] for size in info["sizes"]] == [326, 651, 1301]
    paths = list(image_api.list_level0_paths(picture))
    assert len(set(paths)) == 1 + 3 + 9 + 4
    for path in paths[1:]:
        region, size, *_ = path.replace("full", "0,0,1301,1100").split("/")
        x, y, width, height = map(int, region.split(","))
        expected = SCAN.crop((x, y, x + width, y + height)).resize(tuple(map(int, size.split(","))))
        assert measure_difference(open_image(client.get(f"/iiif/{picture.key}/{path}").data), expected) < 4, (
            path
        )


def test_no_request_has_more_detail_than_the_largest_size_allows(client, data, catalogue):
    stripes = Image.frombytes("L", (1200, 600), b"\0\0\xff\xff" * 180_000)
    key = publish_picture(data, catalogue, stripes, largest_side=200, downloadable=True).key
    info = client.get(f"/iiif/{key}/info.json").json
    assert (info["width"], info["height"], info["sizes"]) == (200, 100, [{"width": 200, "height": 100}])
    for address in (f"/pictures/web/{key}/1920.webp", f"/pictures/download/{key}.jpg"):
        assert open_image(client.get(address).data).size == (200, 100)
    darkest, lightest = open_image(client.get(f"/iiif/{key}/50,50,20,20/^480,/0/gray.png").data).getextrema()
    assert lightest - darkest < 30


def test_a_withdrawal_shuts_every_route_although_the_cache_is_full(client, catalogue, picture):
    where, key = {"id": picture.scan.id}, picture.key
    download = f"/pictures/download/{key}.jpg"
    assert client.get(download).status_code == 404
    change(catalogue, Scan, where, downloadable=True)
    addresses = [f"/iiif/{key}/{TILE}", f"/iiif/{key}/info.json", f"/pictures/web/{key}/240.webp", download]
    replies = {address: client.get(address) for address in addresses}
    assert {reply.headers["Cache-Control"] for reply in replies.values()} == {"public, max-age=3600"}
    assert replies[download].headers["Content-Disposition"].startswith("attachment")

    def statuses():
        asked = (
            client.get(each, headers={"If-None-Match": replies[each].headers["ETag"]}) for each in replies
        )
        return {reply.status_code for reply in asked} | {client.get(addresses[0]).status_code}

    for terms in ({"withheld": True}, {"on_web": False}, {"shown_until": "2001-01-01"}):
        assert statuses() == {200, 304}
        change(catalogue, Scan, where, **terms)
        assert statuses() == {404}
        change(catalogue, Scan, where, withheld=False, on_web=True, shown_until="")


def test_each_door_has_tiles_of_only_its_own_pictures(app, data, catalogue, curator, picture):
    web, kiosk = app.test_client(), app.test_client()
    kiosk.get(f"/kiosk?screen={get_screen_key(data)}")

    def tiles_for(page, door):
        with app.test_request_context(page):
            return f"{pictures.build_zoom_source(picture, door)['tiles']}/{TILE}"

    def statuses(address):
        return [client.get(address).status_code for client in (web, kiosk, curator.client)]

    in_gallery, at_desk = tiles_for("/kiosk", "kiosk"), tiles_for("/curate", "web")
    change(catalogue, Scan, {"id": picture.scan.id}, on_web=False)
    assert statuses(tiles_for("/", "web")) == [404, 404, 404]
    assert statuses(in_gallery) == [404, 200, 404]
    assert kiosk.get(in_gallery).cache_control.private
    change(catalogue, MuseumObject, {"number": f"PICTURE.{picture.scan.id}"}, status="draft")
    assert statuses(in_gallery) == [404, 404, 404]
    assert statuses(at_desk) == [303, 303, 200]
    assert curator.client.get(at_desk).cache_control.private


def test_a_missing_original_is_said_to_be_so_and_the_failure_is_not_kept(client, data, picture):
    get_original_path(data, picture.original_sha256).unlink()
    for address in (f"/iiif/{picture.key}/{TILE}", f"/pictures/web/{picture.key}/240.webp"):
        reply = client.get(address)
        assert (reply.status_code, reply.cache_control.max_age) == (503, None)
        assert "missing or damaged" in reply.text
        assert picture.original_sha256 not in reply.text


@contextmanager
def another_thread_decoding():
    started, finished = threading.Event(), threading.Event()

    def decode():
        with decode_lock.hold_decode_lock(is_large=True):
            started.set()
            finished.wait()

    thread = threading.Thread(target=decode)
    thread.start()
    started.wait()
    try:
        yield
    finally:
        finished.set()
        thread.join()


def test_requests_that_wait_for_a_large_picture_do_not_hold_up_small_ones(app, picture):
    slow, arrived = f"/iiif/{picture.key}/full/^1302,/0/default.png", threading.Semaphore(0)
    app.before_request(lambda: arrived.release())
    with serve_in_thread(lambda _address: app) as address, ThreadPoolExecutor(3) as clients:
        with another_thread_decoding():
            waiting = [clients.submit(RemoteApp(address).test_client().get, slow) for _ in range(3)]
            assert all(arrived.acquire(timeout=30) for _ in range(4))  # each once, and the first again
            assert RemoteApp(address).test_client().get(f"/iiif/{picture.key}/{TILE}").status_code == 200
            assert not any(each.done() for each in waiting)
        assert [open_image(each.result().data).width for each in waiting] == [1302] * 3


def test_a_ready_tile_takes_the_short_cut_and_gets_the_same_answer(app, client, picture):
    reached = []
    app.before_request(lambda: reached.append(1))
    cut, ready = (client.get(f"/iiif/{picture.key}/{TILE}") for _ in range(2))
    assert (ready.data, len(reached)) == (cut.data, 1)
    assert all(cut.headers[name] == value for name, value in ready.headers if name.lower() != "date")
    assert all(name in ready.headers for name in ("ETag", "Cache-Control", "Access-Control-Allow-Origin"))
    for region in ("512,0,0,512", "1536,0,512,512", "0,0,0,0"):
        assert client.get(f"/iiif/{picture.key}/{region}/0,0/0/default.jpg").status_code == 400


def test_odd_requests_add_nothing_to_the_cache(client, data, picture):
    shutil.rmtree(data.cache)
    for width in range(20, 30):
        assert client.get(f"/iiif/{picture.key}/full/{width},/0/default.jpg").status_code == 200
    assert len([path for path in data.cache.rglob("*") if path.is_file()]) == 1


def test_assets_are_kept_for_good_only_under_their_own_edition(app, client):
    with app.test_request_context():
        address = assets.get_asset_url("leaflet/leaflet.js")
    reply = client.get(address)
    assert reply.cache_control.immutable
    assert client.get(address, headers={"If-None-Match": reply.headers["ETag"]}).status_code == 304
    assert not client.get("/static/older/leaflet/leaflet.js").cache_control.immutable
