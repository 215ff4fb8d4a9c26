"""A game against the clock, through the API, the desk and the printer."""

from io import BytesIO

from pypdf import PdfReader

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from tests.web.player import Player

GAME = "old-maid-snap"


def let_time_pass(player, state):
    return player.move(state["version"], state["timedMove"]["move"]).json


def play_until(player, is_wanted):
    state = player.look().json
    while not is_wanted(state["view"]):
        state = let_time_pass(player, state)
    return state


def list_calls(view):
    return [move for move in view["moves"] if move[0] == "call"]


def test_a_response_names_only_the_cards_that_have_been_turned(client, seeds, tables):
    seeds.append("snap secrets")
    player = Player.deal(client, GAME, sitters=["here", "computer", "here"])
    state = player.look(since=0).json
    assert [step["cards"] for step in state["steps"]] == [[]]
    parts = [card["part"] for card in state["deck"]["cards"]]
    assert parts == sorted(parts)  # so the order in which pictures are fetched tells nothing
    public = {"tops", "pileSizes", "stockSizes", "matching", "turnsLeft", "turnLimit"}
    shared = {"turn", "moves", "prompt", "result", "counters", "pool", "part", "wanted", "question"}
    while state["timedMove"]:
        before, state = state["view"]["tops"], let_time_pass(player, state)
        game, _ = tables.read(tables.visit(player.token)).table.replay()
        assert state["view"].keys() == public | shared
        assert state["view"]["tops"] == [pile[-1] if pile else None for pile in game.piles]
        assert {card for step in state["steps"] for card in step["cards"]} <= {
            *before,
            *state["view"]["tops"],
        }
    assert state["view"]["result"]["winners"]


def test_everyone_at_the_screen_may_call_and_the_second_call_changes_nothing(client):
    player = Player.deal(client, GAME, sitters=["here", "here", "computer"])
    state = play_until(player, lambda view: view["matching"])
    first, second = list_calls(state["view"])
    computers = state["timedMove"]["move"]
    assert computers[0] == "call"
    assert {first[2], second[2], computers[2]} == {0, 1, 2}
    won = player.move(state["version"], second).json
    assert (won["steps"][0]["code"], won["steps"][0]["seat"]) == ("called", second[2])
    for version in (state["version"], won["version"]):
        for late in (first, computers):
            assert player.move(version, late).status_code in (409, 422)
    assert player.look().json["view"] == won["view"]


def test_a_screen_cannot_make_a_computer_call_wrongly(client):
    player = Player.deal(client, GAME, sitters=["here", "computer"], level="expert")
    state = play_until(player, lambda view: list_calls(view) and not view["matching"])
    [(_, turn, seat)] = list_calls(state["view"])
    assert player.move(state["version"], ["call", turn, 1 - seat]).status_code == 422


def test_once_every_person_is_out_the_computers_finish_the_game(client):
    player = Player.deal(client, GAME, sitters=["here"] + ["computer"] * 3)
    state = player.look().json
    while state["timedMove"]:
        wrong = [] if state["view"]["matching"] else list_calls(state["view"])
        state = player.move(state["version"], [*wrong, state["timedMove"]["move"]][0]).json
    says = [step["say"] for step in state["steps"]]
    assert "You have run out of cards." in says[:4]
    assert len(says) > 10


def test_it_is_not_played_from_phones(client):
    response = client.post("/play/tables", json={"game": GAME, "sitters": ["here", "invited"]})
    assert response.status_code == 422


def test_the_printed_rules_are_ours_and_not_the_packs(client):
    pages = PdfReader(BytesIO(client.get(f"/print/a4/{GAME}.pdf").data)).pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert "Our way to play with this pack" in text
    assert "the first to call “Snap!” takes both piles" in text
    assert "There is no winner" not in text


def test_the_desk_makes_a_game_of_a_real_snap_pack_which_is_dealt_as_made(catalogue, curator, client):
    with catalogue.edit("Ann") as edit:
        pack = edit.save(MuseumObject(number="S.1", title="Farm Snap"))
        for position, title in enumerate(["Cow", "Pig", "Hen", "Goat", "Duck"] * 4):
            edit.save(Part(object_id=pack.id, title=title, position=position))
    page = curator.press(curator.open(f"/curate/objects/{pack.id}/games"), "Make a game of Snap")
    assert "five sets of four, dealt as they are in the Full game" in page.text
    curator.press(page, "Publish the game and its pack")
    [game] = catalogue.find(GameRecord, object_id=pack.id)
    state = Player.deal(client, game.slug, sitters=["here", "computer"], quick=False).look().json
    assert (len(state["deck"]["cards"]), state["view"]["stockSizes"]) == (20, [10, 10])
