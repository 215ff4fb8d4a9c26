"""What the server tells a screen about a game's lines and its ending."""

import pytest

from exhibit.catalogue.records import Exhibition, Fact, MuseumObject
from tests.browser.shortcuts import rehearse
from tests.support import change
from tests.web.player import Player


@pytest.mark.parametrize("game", ["old-maid", "happy-families", "black-peter"])
def test_every_set_has_a_line_that_fits_the_table_in_each_language(client, game):
    lines = [client.get(f"{code}/play/games/{game}").json["deck"]["setLines"] for code in ("", "/fr", "/de")]
    every_line = [line for each in lines for line in each]
    assert len(set(every_line)) == len(every_line)
    assert all(0 < len(line) <= 90 for line in every_line)


def test_a_draft_line_is_shown_only_in_a_trial(client, curator, catalogue):
    change(catalogue, Fact, {"value": "Rugby"}, status="draft", text="Not yet.")
    for path in ("/games/old-maid", "/games/old-maid/ending"):
        assert "Not yet." not in client.get(f"/play{path}").text
        assert "Not yet." in curator.client.get(f"/curate/trial{path}").text


def test_the_ending_says_only_what_the_record_does(client, catalogue):
    def get_origin(game):
        return client.get(f"/play/games/{game}/ending").json["origin"]

    assert get_origin("black-peter") == ["Our reconstruction, not a museum object"]
    assert get_origin("old-maid") == ["Made by Tower Press", "Played with stand-in cards."]
    change(catalogue, MuseumObject, {"title": "Old Maid"}, date="1950s", on_display="Case 4", location="Safe")
    assert get_origin("old-maid")[:2] == ["Made by Tower Press · 1950s", "On display: Case 4"]


def test_the_ending_offers_a_story_about_the_pack_only_from_an_open_exhibition(client, catalogue):
    assert client.get("/play/games/happy-families/ending").json["story"]["objects"] == ["temp-1"]
    change(catalogue, Exhibition, {}, status="draft")
    assert client.get("/play/games/happy-families/ending").json["story"] is None


@pytest.mark.parametrize("people", [1, 2])
def test_a_screen_is_told_of_no_pair_but_its_viewers(client, tables, people):
    player = Player.deal(client, "old-maid", sitters=["here"] * people + ["computer"] * (3 - people))
    assert player.look().json["ownSets"] == []
    access = tables.visit(player.token)
    for table, _seat, move in rehearse(tables.read(access).table):
        tables.play(access, table.version, move)
    state, game = player.look(since=0).json, tables.read(access).table.replay()[0]
    own = [sorted(pair) for pair in game.pairs[state["you"]]] if people == 1 else []
    assert state["ownSets"] == own == [sorted(step["madeSet"]) for step in state["steps"] if step["madeSet"]]
    assert bool(own) == (people == 1)
