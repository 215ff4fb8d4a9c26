"""The server's own work, over real sockets: waiting for clients, and keeping kinds of request apart."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from flask import request
from werkzeug.test import EnvironBuilder

from exhibit.gallery.screens.screen_key import get_screen_key
from exhibit.web import create_app
from exhibit.web.curate import auth
from exhibit.web.middleware import proxy
from exhibit.web.server import lanes
from exhibit.web.server.connections import ConnectionTracker
from tests.apps import build_app
from tests.live_server import RemoteApp, read_to_end, serve_in_thread, start_request
from tests.web.player import Player

LARGE = bytes(range(256)) * 120_000


@pytest.fixture
def site(data, tables):
    app = create_app(data, tables)
    app.add_url_rule("/large", "large", lambda: (LARGE, {"Cache-Control": "no-store"}))
    app.add_url_rule("/echo", "echo", lambda: request.get_data(), methods=["POST"])
    with serve_in_thread(lambda _address: app, stall_seconds=1) as address:
        yield address


def answer(site, head, body=b""):
    return read_to_end(start_request(site, f"{head}\nHost: localhost\nConnection: close\n\n", body))


def test_a_client_that_stalls_at_any_stage_is_dropped(site):
    download = start_request(site, "GET /large HTTP/1.1\nHost: localhost\n\n")
    assert download.recv(12) == b"HTTP/1.1 200"
    unfinished = ("", "GET / HTTP/1.1\nHost: loc", "POST /echo HTTP/1.1\nContent-Length: 9\n\nhalf")
    assert [read_to_end(each) for each in [start_request(site, head) for head in unfinished]] == [b""] * 3
    assert len(read_to_end(download)) < len(LARGE)


def test_a_client_that_is_slow_but_moving_is_not(site):
    upload = start_request(site, "POST /echo HTTP/1.1\nConnection: close\nContent-Length: 4\n\n")
    for letter in "slow":
        threading.Event().wait(0.3)
        upload.sendall(letter.encode())
    assert read_to_end(upload).endswith(b"\r\n\r\nslow")
    assert answer(site, "GET /large HTTP/1.1").endswith(LARGE)


def test_a_body_in_chunks_arrives_whole_and_has_the_same_limit(site):
    head = "POST /echo HTTP/1.1\nTransfer-Encoding: chunked"
    assert answer(site, head, b"2\r\nab\r\n1\r\nc\r\n0\r\n\r\n").endswith(b"\r\n\r\nabc")
    assert answer(site, head, b"5000\r\n" + bytes(0x5000)).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize(
    "path", ["/curate/sign-in", "/curate/import", "/curate/objects/new", "/oai", "/absent"]
)
def test_a_strangers_large_body_is_refused_before_it_is_sent(site, path):
    head = f"POST {path} HTTP/1.1\nContent-Type: application/x-www-form-urlencoded\nContent-Length: 1000000"
    assert answer(site, head).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("ending", ["", "\n\n"])
def test_endless_headers_are_refused(site, ending):
    request = start_request(site, f"GET / HTTP/1.1\nConnection: close\nX-Long: {'a' * 70_000}{ending}")
    assert read_to_end(request).startswith(b"HTTP/1.1 431")


def test_an_endless_address_is_refused(site):
    assert read_to_end(start_request(site, f"GET /?q={'a' * 70_000} HTTP/1.1\n\n"))[9:12] == b"431"


def test_what_curl_and_java_send_is_understood(site):
    search = start_request(site, "GET /?q=garçon HTTP/1.1\nHost: a\nConnection: close\n\n")
    assert 'value="garçon"' in read_to_end(search).decode()
    upgrade = "Connection: close, Upgrade, HTTP2-Settings\nUpgrade: h2c\nHTTP2-Settings: AAMAAABk"
    form = "Content-Type: application/x-www-form-urlencoded\nContent-Length: 13"
    harvest = start_request(site, f"POST /oai HTTP/1.1\nHost: a\n{upgrade}\n{form}\n\n", b"verb=Identify")
    assert b"<Identify>" in read_to_end(harvest)


def test_moves_go_on_while_every_other_lane_is_stuck_and_a_full_one_says_so(app, data, curator, monkeypatch):
    monkeypatch.setattr(lanes, "MAX_QUEUED_REQUESTS", 0)
    stuck, let_go = threading.Semaphore(0), threading.Event()

    @app.before_request
    def stick():
        if "stick" in request.args:
            stuck.release()
            let_go.wait(60)

    desk = f"exhibit-desk={curator.client.get_cookie('exhibit-desk', path='/curate').value}"
    screen = f"exhibit-screen={get_screen_key(data)}"
    one_for_each = {
        "screen media": ("GET /play/speech", screen),
        "pages": ("GET /", ""),
        "pictures": ("GET /iiif/1/full/max/0/default.jpg", ""),
        "feeds": ("GET /sitemap.xml", ""),
        "sign-in": ("GET /curate/sign-in", ""),
        "desk": ("GET /curate", desk),
        "saves": ("POST /curate/objects/new", desk),
    }
    assert {*one_for_each, "games"} == set(lanes.THREADS)
    with serve_in_thread(lambda _address: app) as site, ExitStack() as stack:
        stack.callback(let_go.set)
        for lane, (line, cookie) in one_for_each.items():
            for _ in range(lanes.THREADS[lane]):
                stack.enter_context(start_request(site, f"{line}?stick HTTP/1.1\nCookie: {cookie}\n\n"))
                assert stuck.acquire(timeout=30), lane
        kiosk = RemoteApp(site).test_client()
        kiosk.set_cookie(*screen.split("="))
        assert [kiosk.get(path).status_code for path in ("/healthz", "/fr/kiosk", "/play/games")] == [200] * 3
        player = Player.deal(kiosk, "old-maid")
        table = player.look().json
        assert player.move(table["version"], table["view"]["moves"][0]).json["version"] > table["version"]
        refused = kiosk.get("/api/objects")
        assert (refused.status_code, "busy" in refused.json["error"]) == (503, True)


@pytest.mark.parametrize(
    ("path", "lane"),
    [
        ("/games/de/play/tables/x", "games"),
        ("/games/oai", "feeds"),
        ("/fr/print/a4/x.pdf", "feeds"),
        ("/iiif/collection/2.json", "feeds"),
        ("/play/games", "pages"),
        ("/play/speech", "pages"),
        ("/pictures/kiosk/1/240.webp", "pictures"),
        ("//absent", "pages"),
    ],
)
def test_a_request_finds_its_lane_under_a_path_and_in_any_language(data, tables, path, lane):
    app = build_app(data, tables, "https://museum.example/games")
    environ = EnvironBuilder(path=path, base_url="http://localhost").get_environ()
    assert lanes.choose_lane(app, proxy.build_client_environ(app, environ)) == lane


def test_the_connection_that_has_waited_longest_makes_way_for_a_new_one():
    class Stub:
        is_aborted = False

        def abort(self):
            self.is_aborted = True

    async def arrive():
        watchlist, (served, idle, lively, new) = (
            ConnectionTracker(60, most_connections=3),
            [Stub() for _ in range(4)],
        )
        for each in (served, lively, idle):
            watchlist.add(each)
        watchlist.stop_timer(served)
        watchlist.start_timer(lively)
        watchlist.add(new)
        return [each.is_aborted for each in (served, idle, lively, new)]

    with ThreadPoolExecutor(1) as thread:  # Playwright may have an event loop running in this one
        assert thread.submit(asyncio.run, arrive()).result() == [False, True, False, False]


@pytest.mark.parametrize(
    ("path", "most"),
    [("/oai", 1000), ("/curate/sign-in", auth.MAX_ANONYMOUS_FORM_FIELDS), ("/curate/objects/new", 100_000)],
)
def test_every_form_has_a_limit_on_its_fields(client, curator, path, most):
    sender = curator.client if "objects" in path else client
    for count, is_refused in ((most, False), (most + 1, True)):
        reply = sender.post(
            path, data="&".join(["a=1"] * count), content_type="application/x-www-form-urlencoded"
        )
        assert (reply.status_code == 413) == is_refused
    assert sender.get(f"{path}?{'a=1&' * 1000}").status_code == 414


@pytest.mark.parametrize(
    ("host", "status"),
    [("xn--", 200), ("xn--fa-hia.example", 200), ("[::1]:80", 200), ("[:::]", 400), ("a b", 400)],
)
def test_no_host_name_breaks_a_page(site, host, status):
    for path in ("/", "/kiosk", "/api/objects", "/sitemap.xml", "/iiif/collection.json", "/objects//temp-1"):
        reply = read_to_end(start_request(site, f"GET {path} HTTP/1.1\nHost: {host}\nConnection: close\n\n"))
        assert int(reply[9:12]) == (308 if "//" in path and status == 200 else status), path


def test_deeply_nested_json_is_refused_wherever_it_is_sent(curator, client):
    nested = '{"address": "/curate", "fields": [], "move": {"x": ' + "[" * 7000 + "]" * 7000 + "}}"
    page = curator.press(curator.open("/curate/sign-in"), "Sign in", name="x", password="y", held=nested)
    assert page.status == 401
    table = Player.deal(client, "old-maid").address
    for path in ("/play/tables", f"{table}/moves"):
        assert client.post(path, data=nested, content_type="application/json").status_code == 400
