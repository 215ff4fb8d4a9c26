"""Walks the whole route map, so that a new route is covered without being remembered."""

import re

import pytest

from tests.curator_client import DeskUser, add_user

OPEN_TO_ALL = {"curate.sign_in.page", "curate.sign_in.first_admin", "curate.sign_in.by_link"}
FOR_ADMINS = ("/curate/people", "/curate/settings", "/curate/backups")
ELSEWHERE = {"Origin": "https://elsewhere.example"}


def requests_to(app):
    for rule in app.url_map.iter_rules():
        address = re.sub(r"<any\(['\"]?([\w-]+)[^>]*>", r"\1", rule.rule)
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield rule.endpoint, method, re.sub("<[^>]*>", "1", address)


@pytest.fixture
def desk_requests(app):
    found = [each for each in requests_to(app) if each[2].startswith("/curate")]
    assert found == [each for each in requests_to(app) if each[0].startswith("curate.")]
    assert {endpoint for endpoint, _, _ in found} > OPEN_TO_ALL
    return found


def test_every_desk_route_refuses_a_stranger(app, curator, catalogue, desk_requests):
    stranger = DeskUser(app)
    token, before = stranger.open("/curate").csrf_token, list(catalogue.db.iterdump())
    for endpoint, method, address in desk_requests:
        if endpoint not in OPEN_TO_ALL:
            reply = stranger.client.open(address, method=method, data={"csrf_token": token})
            if method == "GET":
                assert reply.location.startswith("/curate/sign-in?"), address
            else:
                assert reply.status_code == 401, address
            assert (
                stranger.client.open(address, method=method, headers={"X-CSRF-Token": token}).status_code
                == 401
            )
    assert list(catalogue.db.iterdump()) == before


def test_every_desk_route_refuses_a_forged_post(app, curator, catalogue, desk_requests):
    anothers_token, before = DeskUser(app).open("/curate").csrf_token, list(catalogue.db.iterdump())
    curator.open("/curate")
    for _, method, address in desk_requests:
        for proof in ({}, {"csrf_token": anothers_token}, {"csrf_token": "é"}) if method != "GET" else ():
            reply = curator.client.open(
                address, method=method, data={"title": "FORGED", **proof}, headers=ELSEWHERE
            )
            assert (reply.status_code, "not sent from the desk" in reply.text) == (400, True), address
            assert "FORGED" not in reply.text
    assert list(catalogue.db.iterdump()) == before


def test_another_sites_post_is_not_held_for_after_signing_in(app, curator):
    reply = DeskUser(app).client.post("/curate/people", data={"name": "FORGED"}, headers=ELSEWHERE)
    assert (reply.status_code, "FORGED" in reply.text) == (403, False)


def test_an_editor_is_kept_from_the_admins_pages(app, curator, catalogue, desk_requests):
    add_user(catalogue, "An Editor", "editor")
    editor = DeskUser(app)
    proof = {"csrf_token": editor.sign_in("An Editor").csrf_token}
    for _, method, address in desk_requests:
        if address.startswith(FOR_ADMINS):
            assert editor.client.open(address, method=method, data=proof).status_code == 403, address


def test_every_page_has_the_strict_policy_and_only_the_desk_knows_the_cookie(app, curator):
    for _, method, address in requests_to(app):
        if method == "GET":
            reply = curator.client.get(address)
            assert reply.status_code < 500, address
            policy = reply.headers["Content-Security-Policy"]
            assert policy.startswith("default-src 'self';"), address
            assert "unsafe" not in policy
            if address.startswith("/curate"):
                assert re.search("no-store|private", reply.headers["Cache-Control"]), address
            else:
                assert "exhibit-desk" not in reply.headers.get("Set-Cookie", ""), address
