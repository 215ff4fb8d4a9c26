"""Pairs through the games' API, on paper and at the desk."""

import pypdfium2
import pytest

from exhibit.catalogue.records import GameRecord
from tests.web.player import Player


def read_game(tables, player):
    return tables.read(tables.visit(player.token)).table.replay()[0]


def turn(player, place):
    state = player.look().json
    [move] = [each for each in state["view"]["moves"] if each[1] == place]
    return player.move(state["version"], move).json


@pytest.mark.parametrize("slug", ["old-maid-pairs", "happy-families-pairs", "black-peter-pairs"])
def test_two_deals_get_the_same_responses_until_a_card_is_turned(client, tables, seeds, slug):
    seeds.extend(["one deal", "another"])
    players = [Player.deal(client, slug, sitters=["here", "computer"]) for _ in range(2)]
    assert len({frozenset(read_game(tables, player).grid) for player in players}) == 2
    for tail in ("", "?since=0", "?since=0&seat=1", "/deck", "/hint"):
        one, other = (client.get(player.address + tail) for player in players)
        assert (one.status_code, one.data) == (200, other.data)


def test_a_card_that_is_turned_back_leaves_the_view(client, tables):
    player = Player.deal(client, "happy-families-pairs", sitters=["here"])
    game = read_game(tables, player)
    stranger = next(n for n, card in enumerate(game.grid) if game.sets[card] != game.sets[game.grid[0]])
    before = player.look().json["view"]
    assert turn(player, 0)["view"]["faceUp"] == [[0, game.grid[0]]]
    after = turn(player, stranger)
    assert [step["code"] for step in after["steps"]] == ["shown", "missed"]
    assert after["view"] == before | {"turns": 1}


def test_people_who_share_a_screen_are_called_by_name(client):
    shared = Player.deal(client, "old-maid-pairs", sitters=["here", "here"])
    assert shared.look(seat=0).json["view"]["prompt"] == "Kit’s turn! Turn over a card."
    own = Player.deal(client, "old-maid-pairs", sitters=["here", "computer"])
    assert own.look().json["view"]["prompt"] == "Your turn! Turn over a card."


def test_the_menu_offers_both_lengths_and_the_label_does_not_call_the_rules_old(client):
    [game] = [
        each for each in client.get("/play/games").json["games"] if each["slug"] == "happy-families-pairs"
    ]
    assert (game["isOurWay"], game["seatsWithTwoLengths"]) == (True, [1, 2, 3, 4])
    [rules] = client.get("/play/games/happy-families-pairs").json["chapters"][-1]["facts"]
    assert rules["label"] == "Our way to play with this pack"


def test_the_desk_makes_a_game_with_its_own_rules_which_are_printed(catalogue, client, curator):
    [old] = catalogue.find(GameRecord, slug="old-maid-standard")
    page = curator.press(curator.open(f"/curate/objects/{old.object_id}/games"), "Make a game of memory")
    curator.press(page, "Publish")
    [game] = catalogue.find(GameRecord, object_id=old.object_id, rule_set="pairs")
    assert Player.deal(client, game.slug, sitters=["here"]).look().json["view"]["placeCount"] == 12
    with pypdfium2.PdfDocument(client.get(f"/print/a4/{game.slug}.pdf").data) as pdf:
        text = pdf[0].get_textpage().get_text_range()
    assert "Our way to play with this pack" in text
    assert "turn over two cards" in text
