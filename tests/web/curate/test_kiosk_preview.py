import re

import pytest

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from tests.support import change
from tests.web.player import Player

ROOT = "/curate/trial"


@pytest.fixture
def proof(curator, catalogue):
    """The header that a trial's script sends, for a draft game of a draft pack."""
    game = change(catalogue, GameRecord, {"slug": "old-maid"}, status="draft")
    change(catalogue, MuseumObject, {"id": game.object_id}, status="draft")
    page = curator.client.get(f"{ROOT}?game=old-maid").text
    return {"X-CSRF-Token": re.search(r'"proof": "([^"]+)"', page)[1]}


def test_a_curator_plays_a_draft_to_its_end_with_its_pictures(curator, proof):
    desk = curator.client
    assert [game["slug"] for game in desk.get(f"{ROOT}/games?game=old-maid").json["games"]] == ["old-maid"]
    token = desk.post(f"{ROOT}/tables", json={"game": "old-maid"}, headers=proof).json["token"]
    while (reply := desk.get(f"{ROOT}/tables/{token}").json)["view"]["moves"]:
        move = {"version": reply["version"], "move": reply["view"]["moves"][0]}
        assert desk.post(f"{ROOT}/tables/{token}/moves", json=move, headers=proof).status_code == 200
    assert reply["view"]["result"]
    assert desk.get(f"{reply['deck']['back']['address']}/480.webp").status_code == 200
    assert desk.get("/play/games/old-maid").status_code == 404
    assert "old-maid" not in [game["slug"] for game in desk.get("/play/games?game=old-maid").json["games"]]


def test_a_token_works_only_at_the_door_that_gave_it(curator, proof):
    desk, set_up = curator.client, {"game": "happy-families"}
    trial = desk.post(f"{ROOT}/tables", json=set_up, headers=proof).json["token"]
    for tail in ("", "/deck", "/hint", "/invitation.svg"):
        assert desk.get(f"/play/tables/{trial}{tail}").status_code == 404
        assert desk.get(f"{ROOT}/tables/{trial}{tail}").status_code == 200
    assert desk.delete(f"/play/tables/{trial}").status_code == 404
    assert desk.get(f"{ROOT}/tables/{Player.deal(desk, **set_up).token}").status_code == 404
    shared = set_up | {"sitters": ["here", "invited", "computer"]}
    assert desk.post(f"{ROOT}/tables", json=shared, headers=proof).status_code == 422


def test_a_game_that_cannot_be_tried_says_why(curator, catalogue):
    change(catalogue, Part, {"title": "Mr. Bun"}, deleted=True)
    reply = curator.client.get(f"{ROOT}?game=happy-families")
    assert (reply.status_code, "Bun family has three cards" in reply.text) == (422, True)
    assert "no such game" in curator.client.get(f"{ROOT}?game=snap").text
