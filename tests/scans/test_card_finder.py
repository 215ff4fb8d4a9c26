import pytest
from PIL import Image

from exhibit.scans.detect.card_finder import find_cards
from exhibit.scans.geometry import get_centre
from tools.sheets import TOLERANCE, compose, load_cards, measure_errors


@pytest.fixture(scope="module")
def cards(samples):
    return load_cards(sorted((samples / "packs/rider-waite-1909").iterdir())[::6])


@pytest.mark.parametrize(("lid", "seed"), [("light", 1), ("light", 2), ("dark", 3)])
def test_nine_real_cards_are_found_in_reading_order(cards, lid, seed):
    sheet, truth = compose(cards, lid, seed)
    found = find_cards(sheet)
    assert len(found) == 9
    assert max(measure_errors([cut], [card])[0] for cut, card in zip(found, truth, strict=True)) <= TOLERANCE


def test_cards_that_touch_each_other_or_the_edge_of_the_glass_are_found(cards):
    sheet, card = Image.new("RGB", (900, 800), "#181818"), cards[0].resize((160, 280))
    places = [(0, 0), (250, 30), (500, 30), (60, 420), (220, 420), (600, 420)]
    for place in places:
        sheet.paste(card, place)
    found = [get_centre(cut) for cut in find_cards(sheet)]
    assert found == [pytest.approx((x + 80, y + 140), abs=3) for x, y in places]


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (300, 400)])
def test_an_empty_sheet_has_no_cards(size):
    assert find_cards(Image.new("RGB", size, "white")) == []
    assert find_cards(Image.effect_noise(size, 60).convert("RGB")) == []
