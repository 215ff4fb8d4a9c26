from exhibit.catalogue.records import GameRecord
from exhibit.gallery.pictures import size_ahead
from exhibit.scans.originals import original_path
from tests.support import change


def test_a_games_pictures_are_ready_before_anyone_asks(data, catalogue, client, decks):
    for slug in decks.keys() - {"black-peter"}:
        change(catalogue, GameRecord, {"slug": slug}, status="draft")
    size_ahead(data)
    for card in decks["black-peter"].cards:
        original_path(data, card.picture.original_sha256).unlink(missing_ok=True)
    cards = client.get("/play/games/black-peter").json["deck"]["cards"]
    addresses = [f"{card['picture']['address']}/{side}.webp" for card in cards for side in (480, 960)]
    assert {client.get(address).status_code for address in addresses} == {200}
