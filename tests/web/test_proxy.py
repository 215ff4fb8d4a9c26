"""Behind a proxy: whose word is taken, and links under a path."""

import re
from ipaddress import ip_network

import pytest
from flask import request, url_for

from exhibit.errors import ExhibitError
from exhibit.gallery.screens.screen_key import get_screen_key
from exhibit.web import create_app, urls
from exhibit.web.middleware import proxy
from tests.apps import build_app
from tests.curator_client import add_user

FORWARDED = {
    "X-Forwarded-For": "192.0.2.1, 203.0.113.7, 10.0.0.2",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "museum.example",
    "X-Forwarded-Prefix": "/games",
}


@pytest.fixture
def seen(data, tables):
    """What the application makes of a request: the caller, a page's link, and a link for others."""

    def ask(path="/seen", headers=None, peer="10.0.0.1", public_url=None, trusted=()):
        app = create_app(data, tables, public_url, [ip_network(each) for each in trusted])

        @app.get("/seen")
        def report():
            return [
                request.remote_addr,
                url_for("report", _external=True),
                urls.build_public_url("report"),
            ]

        return app.test_client().get(path, headers=headers, environ_base={"REMOTE_ADDR": peer}).json

    return ask


def test_forwarded_headers_count_only_from_a_trusted_address(seen):
    direct = ["10.0.0.1", "http://localhost/seen", "http://localhost/seen"]
    assert seen(headers=FORWARDED) == seen(headers=FORWARDED, trusted=["10.0.0.2"]) == direct
    forwarded = ["203.0.113.7", "https://museum.example/games/seen", "https://museum.example/games/seen"]
    assert seen(headers=FORWARDED, trusted=["10.0.0.0/8"]) == forwarded
    assert seen(headers=FORWARDED, trusted=["10.0.0.0/8"], peer="::ffff:10.0.0.1") == forwarded
    assert seen(headers=FORWARDED, trusted=["10.0.0.0/8"], public_url="https://museum.example") == forwarded
    assert seen(headers=dict.fromkeys(FORWARDED, "//<odd>"), trusted=["10.0.0.1"]) == direct
    assert seen(headers={"X-Forwarded-For": "[2001:db8::1]:4711"}, trusted=["10.0.0.1"])[0] == "2001:db8::1"


def test_the_public_address_gives_the_path_whether_or_not_the_proxy_passes_it_on(seen):
    public, host = "https://museum.example/games", {"Host": "museum.example"}
    for path in ("/seen", "/games/seen"):
        assert seen(path, host, public_url=public)[1:] == [f"{public}/seen"] * 2
    assert seen(public_url=public)[1:] == ["http://localhost/seen", f"{public}/seen"]


def test_a_public_path_that_is_also_one_of_ours_confuses_nothing(seen):
    public = "https://museum.example/seen"
    assert seen(public_url=public)[1] == "http://localhost/seen"
    assert seen("/seen/seen", {"Host": "museum.example"}, public_url=public)[1] == f"{public}/seen"


def test_an_address_is_tidied_or_refused():
    assert proxy.normalize_site_url("HTTPS://Museum.example:443/Games/") == "https://museum.example/Games"
    assert proxy.normalize_site_url("http://[::1]:8080") == "http://[::1]:8080"
    for odd in (
        "museum.example",
        "ftp://a.b",
        "https://a.b/../c",
        "https://a.b/?c",
        "https://a.b//c",
        "https://",
    ):
        with pytest.raises(ExhibitError, match="Give an address such as"):
            proxy.normalize_site_url(odd)


def test_no_page_links_outside_the_path(data, tables, catalogue):
    site = "https://museum.example/games"
    app = build_app(data, tables, site)
    client = app.test_client()
    with client.session_transaction("/curate", base_url=site) as session:
        session["token"] = app.config["SESSIONS"].begin(add_user(catalogue))
    waiting, shapes = ["/games/", "/games/play", "/games/kiosk", "/games/curate"], set()
    routes, strays = app.url_map.bind("museum.example"), []
    shapes.add("api.description")  # its paths are relative to the server that it names
    while waiting:
        reply = client.get(waiting.pop(), base_url="https://museum.example")
        assert reply.status_code < 400, reply.request.url
        text = reply.text if reply.mimetype in ("text/html", "application/json") else ""
        for link in re.findall(r"""(?:["']|&#34;|, )((?:https://museum\.example)?/\w[^"'\s<]*)""", text):
            path = link.removeprefix("https://museum.example").replace("&amp;", "&").partition("&#")[0]
            if not f"{path}/".startswith("/games/"):
                strays.append(f"{reply.request.url} links to {link}")
            inner = re.split("[?#]", path.removeprefix("/games"))[0] or "/"
            has_no_links = re.search(r"\.(?!json$)", inner)  # a picture, a download, or a canvas's name
            if (
                not has_no_links
                and routes.test(inner, "GET")
                and (endpoint := routes.match(inner)[0]) not in shapes
            ):
                shapes.add(endpoint)
                waiting.append(path)
    assert strays == []
    assert {"browse.object.page", "curate.dashboard.page", "manifests.manifest"} <= shapes
    assert len([each for each in shapes if each.startswith("curate.")]) > 3


def test_pages_have_validators_and_a_gallery_screens_are_private(client, data):
    for address in ("/objects", "/objects/temp-1", "/api/objects", "/iiif/collection.json", "/play"):
        first = client.get(address)
        assert first.headers["Cache-Control"] == "no-cache"
        again = client.get(address, headers={"If-None-Match": f"W/{first.headers['ETag']}"})
        assert (again.status_code, again.data) == (304, b"")
    assert client.get("/curate/sign-in").headers["Cache-Control"] == "no-store"
    for address in (f"/kiosk?screen={get_screen_key(data)}", "/kiosk"):
        assert client.get(address).cache_control.private
