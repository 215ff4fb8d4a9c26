from exhibit.catalogue.records import GameRecord
from exhibit.gallery.sized_pictures import warm_picture_cache
from exhibit.scans.originals import get_original_path
from tests.support import change


def test_a_games_pictures_are_ready_before_anyone_asks(data, catalogue, client, decks):
    for slug in decks.keys() - {"black-peter"}:
        change(catalogue, GameRecord, {"slug": slug}, status="draft")
    warm_picture_cache(data)
    for card in decks["black-peter"].cards:
        get_original_path(data, card.picture.original_sha256).unlink(missing_ok=True)
    cards = client.get("/play/games/black-peter").json["deck"]["cards"]
    addresses = [f"{card['picture']['address']}/{side}.webp" for card in cards for side in (480, 960)]
    assert {client.get(address).status_code for address in addresses} == {200}
