import io
import sqlite3
from contextlib import closing

import pytest
from PIL import Image

from exhibit.catalogue.records import Entry, GameRecord, MuseumObject, Part, Scan
from exhibit.gallery.screens.screen_key import get_screen_key
from exhibit.gallery.tables import service as limits
from exhibit.web.play.narrators.registry import create_narrator
from tests.apps import build_app
from tests.support import change, rescan, scan_id
from tests.web.player import Player


def card_titled(player, title):
    return next((card for card in player.look().json["deck"]["cards"] if card["title"] == title), None)


def test_a_card_renamed_in_the_database_changes_the_next_game_and_not_this_one(client, data):
    before = Player.deal(client, "happy-families", quick=False)
    with closing(sqlite3.connect(data.catalogue)) as db, db:
        db.execute("UPDATE parts SET title = 'Mr. Crumpet' WHERE title = 'Mr. Bun'")
    after = Player.deal(client, "happy-families", quick=False)
    assert (bool(card_titled(before, "Mr. Bun")), card_titled(before, "Mr. Crumpet")) == (True, None)
    assert (card_titled(after, "Mr. Bun"), bool(card_titled(after, "Mr. Crumpet"))) == (None, True)


def test_a_replaced_picture_is_in_the_next_game(client, data, catalogue, tmp_path):
    old = card_titled(Player.deal(client, "old-maid"), "Old Maid")["picture"]
    Image.new("RGB", (600, 900), "blue").save(tmp_path / "real.png")
    [part] = catalogue.find(Part, slug="old-maid")
    rescan(data, catalogue, part, tmp_path / "real.png")
    rescan(data, catalogue, part, tmp_path / "real.png", view="back")

    player = Player.deal(client, "old-maid")
    new = card_titled(player, "Old Maid")["picture"]
    assert (old["standIn"], new["standIn"], player.look().json["deck"]["back"]["standIn"]) == (
        True,
        False,
        False,
    )
    red, green, blue = Image.open(io.BytesIO(client.get(f"{new['address']}/480.webp").data)).getpixel((9, 9))
    assert max(red, green) < 10 < 245 < blue
    assert client.get("/play/games").json["notice"].startswith("Some cards are stand-ins")


def test_a_withdrawal_reaches_a_game_in_progress(client, catalogue):
    player = Player.deal(client, "old-maid")
    address = card_titled(player, "Old Maid")["picture"]["address"]
    change(catalogue, Scan, {"id": scan_id(address)}, on_web=False)
    assert client.get(f"{address}/480.webp").status_code == 404
    change(catalogue, MuseumObject, {"number": "MISC.331-1981"}, status="draft")
    assert (player.look().status_code, player.look().json) == (404, {"error": "This game has ended."})
    assert client.post("/play/tables", json={"game": "old-maid"}).status_code == 404


def test_the_menu_follows_the_game_records(client, catalogue):
    change(catalogue, GameRecord, {"slug": "old-maid"}, status="draft")
    game = change(catalogue, GameRecord, {"slug": "black-peter"}, title="The Cat")
    change(catalogue, Entry, {"game_id": game.id}, position=0)
    games = client.get("/play/games").json["games"]
    assert [game["title"] for game in games[:2]] == ["The Cat", "Happy Families"]
    assert len(games) == len(catalogue.find(GameRecord)) - 1


def test_a_repeated_stale_or_illegal_move_changes_nothing(client):
    player = Player.deal(client, "happy-families")
    first = player.look().json
    move = first["view"]["moves"][0]
    assert player.move(1, ["ask", first["view"]["hand"][0], move[2]]).status_code == 422
    assert player.move(1, ["draw", 0, 0]).status_code == 422
    assert player.look().json == first

    assert player.move(1, move).status_code == 200
    after = player.look().json
    assert [player.move(version, move).status_code for version in (1, 0, -1, 10**30)] == [409] * 4
    assert player.look().json == after


def test_a_screen_that_lost_a_reply_can_get_the_same_steps_again(client):
    player = Player.deal(client, "old-maid")
    lost = player.move(1, ["draw", 0, 0]).json
    assert player.look(since=1).json["steps"] == lost["steps"] != []
    assert player.look(since=lost["version"], stamp=lost["stamp"]).status_code == 204


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{", 400, "truncated"),
        (b"\xff", 400, "not valid"),
        (b'{"game": "\xff"}', 400, "not valid"),
        (b'{"game": "old-maid", "seed": "1"}', 400, "seed"),
        (b'{"game": "old-maid", "level": "psychic"}', 400, "level"),
        (b'{"game": "old-maid", "sitters": ["here"]}', 422, "3 to 6"),
        (b'{"game": "happy-families", "stake": 99}', 422, "1 to 10"),
        (b'{"game": "snap"}', 404, "not on offer"),
        (b'{"game": "' + b"x" * 20_000 + b'"}', 413, "too large"),
    ],
    ids=range(9),
)
def test_a_bad_set_up_is_refused_with_its_cause(client, body, status, cause):
    response = client.post("/play/tables", data=body, content_type="application/json")
    assert (response.status_code, cause in response.json["error"]) == (status, True)


def test_a_hint_names_a_legal_ask_and_says_why(client):
    player = Player.deal(client, "happy-families", quick=False)
    reasons = []
    while (reply := player.look().json)["view"]["part"] == 1 and reply["view"]["moves"]:
        hint = client.get(f"{player.address}/hint")
        if reply["view"]["wanted"]:
            assert hint.status_code == 409
            player.move(reply["version"], reply["view"]["moves"][0])
        else:
            reasons.append(hint.json["reason"])
            assert player.move(reply["version"], hint.json["move"]).status_code == 200
    assert any("so must have one of that family" in reason for reason in reasons)
    assert any("still has that card" in reason for reason in reasons)


def test_the_loser_is_spoken_to_kindly(client):
    results = set()
    for _ in range(12):
        player = Player.deal(client, "old-maid")
        while (reply := player.look().json)["view"]["moves"]:
            player.move(reply["version"], reply["view"]["moves"][0])
        if reply["view"]["result"]["loser"] == reply["you"]:
            results.add((reply["view"]["prompt"], *reply["view"]["result"]["lines"]))
    assert results == {
        ("You lose this time.", "You are left with the Old Maid!", "It is only luck. Try again?")
    }


def test_the_headline_names_the_winner_and_part_one_is_only_a_consolation(client, tables):
    endings = set()
    for _ in range(60):
        player = Player.deal(client, "happy-families")
        while (reply := player.look().json)["view"]["moves"]:
            view = reply["view"]
            hint = client.get(f"{player.address}/hint")
            player.move(reply["version"], hint.json["move"] if hint.status_code == 200 else view["moves"][0])
        game, _ = tables.read(tables.visit(player.token)).table.replay()
        you, view, winner = reply["you"], reply["view"], game.outcome.winner
        name = reply["seats"][winner]["name"]
        assert view["prompt"] == ("You win!" if winner == you else f"{name} wins this time.")
        assert view["result"]["winners"] == [winner]
        endings.add((winner == you, winner != you and you in game.first_winners, view["result"]["lines"][-1]))
        if len(endings) == 3:
            break
    assert endings == {
        (True, False, "Well done!"),
        (False, True, "You led after part one. So close!"),
        (False, False, "Good try! It takes a little luck, too."),
    }


@pytest.mark.parametrize(
    ("you", "winners", "headline"),
    [
        (0, [0], "You win!"),
        (0, [1], "Sam wins this time."),
        (None, [1], "Sam wins!"),
        (1, [0, 1, 2], "You share the win with Kit and Mina!"),
        (0, [1, 2], "Sam and Mina share the win!"),
    ],
)
def test_a_win_is_told_from_the_viewers_seat(app, client, tables, you, winners, headline):
    table = tables.read(tables.visit(Player.deal(client, "happy-families").token)).table
    with app.test_request_context():
        narrator = create_narrator(table, you)
        narrator.names = ["Kit", "Sam", "Mina"]
        assert narrator.describe_win(winners) == headline


def test_only_a_screen_with_the_key_escapes_the_online_limits(app, data, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ONLINE_TABLES", 0)
    stranger, screen = app.test_client(), app.test_client()
    assert stranger.get("/kiosk").status_code == 200
    assert stranger.get("/kiosk?screen=guéss").status_code == 403
    refusal = stranger.post("/play/tables", json={"game": "old-maid"})
    assert (refusal.status_code, "Please try again" in refusal.json["error"]) == (429, True)
    screen.get(f"/kiosk?screen={get_screen_key(data)}")
    assert Player.deal(screen, "old-maid").look().status_code == 200


@pytest.mark.parametrize(
    ("host", "offered"),
    [
        ("localhost", False),
        ("127.0.0.1:8000", False),
        ("[::1]", False),
        ("gallery-pc", False),
        ("games.example", True),
    ],
)
def test_phones_are_offered_only_at_an_address_that_they_could_reach(client, host, offered):
    assert ('"canInvite": true' in client.get("/kiosk", headers={"Host": host}).text) == offered


def test_a_public_address_is_the_one_that_invitations_use(data, tables):
    client = build_app(data, tables, "https://games.example").test_client()
    assert '"canInvite": true' in client.get("/kiosk").text
    host = Player.deal(client, "old-maid", sitters=["invited", "invited", "computer"])
    invitation = host.look().json["invitation"]
    assert invitation.startswith("https://games.example/play/join/")
    assert host.token not in invitation
    # A link preview opens the page, and must not take a seat.
    assert client.get(invitation.removeprefix("https://games.example")).status_code == 200
    assert sum(seat["isOpen"] for seat in host.look().json["seats"]) == 2
