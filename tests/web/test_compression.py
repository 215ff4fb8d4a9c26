import gzip
import re

import pytest

GZIP = {"Accept-Encoding": "gzip, deflate"}


def find_asset(client, ending):
    return re.search(rf'"(/static/[^"]+{ending})"', client.get("/play").text)[1]


def test_text_is_compressed_only_for_those_who_accept_it(client):
    for address in ("/", "/play", "/api/objects", find_asset(client, "js"), find_asset(client, "css")):
        plain, packed = client.get(address), client.get(address, headers=GZIP)
        refused = client.get(address, headers={"Accept-Encoding": "gzip;q=0"})
        assert (plain.content_encoding, refused.content_encoding) == (None, None)
        assert (packed.content_encoding, gzip.decompress(packed.data)) == ("gzip", plain.data)
        assert packed.content_length == len(packed.data) < len(plain.data)
        assert packed.headers["ETag"] == f"W/{plain.headers['ETag']}"
        assert "Accept-Encoding" in plain.vary
        assert "Accept-Encoding" in packed.vary


def test_an_unchanged_compressed_response_is_not_sent_again(client):
    pack = client.get("/api/objects").json["results"][0]["url"]
    for address in ("/", pack, find_asset(client, "js")):
        first = client.get(address, headers=GZIP)
        again = client.get(address, headers=GZIP | {"If-None-Match": first.headers["ETag"]})
        assert (again.status_code, again.data) == (304, b"")
        assert (again.headers["ETag"], again.vary) == (first.headers["ETag"], first.vary)


@pytest.mark.parametrize("address", ["/curate/sign-in?next=/curate/objects", "/play"])
def test_pages_of_the_desk_and_the_gallerys_screens_are_not_compressed(app, client, address):
    if address == "/play":
        client.set_cookie("exhibit-screen", app.config["SCREEN_KEY"])
    reply = client.get(address, headers=GZIP, follow_redirects=True)
    assert (reply.status_code, reply.content_encoding) == (200, None)
