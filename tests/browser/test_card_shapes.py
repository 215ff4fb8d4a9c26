"""A pack's shape reaches every card on the kiosk."""

import pytest

from exhibit.catalogue.records import GameRecord, MuseumObject
from tests.support import change

CORNERS = "(cards) => [...new Set(cards.map((card) => getComputedStyle(card).borderRadius))]"


@pytest.mark.parametrize(
    ("game", "shape", "radius"), [("old-maid", "oval", "50%"), ("old-maid-pairs", "square", "0px")]
)
def test_fronts_and_backs_take_the_shape(deal, catalogue, game, shape, radius):
    [record] = catalogue.find(GameRecord, slug=game)
    change(catalogue, MuseumObject, {"id": record.object_id}, card_shape=shape)
    cards = deal(game).page.locator(".board .card")
    cards.first.wait_for()
    assert cards.evaluate_all(CORNERS) == [radius]
