"""A few inks can be found in any picture, and together they come close to it."""

import pytest
from PIL import Image, ImageChops, ImageDraw

from exhibit.scans.inks.colour_names import name_colour
from exhibit.scans.inks.separation import MAX_INKS, print_inks, separate
from tests.pictures import make_blotches, measure_difference
from tests.story_builder import PAPER, draw_landscape


def overprint(image, separation):
    """Multiply the plates onto the paper, as the kiosk does."""
    card = Image.new("RGB", image.size, separation.paper)
    for index in range(len(separation.inks)):
        card = ImageChops.multiply(card, print_inks(image, separation, slice(index, index + 1), (255,) * 3))
    return card


def list_names(separation):
    return [ink.name for ink in separation.inks]


def test_the_inks_go_on_the_pictures_own_paper_lightest_first():
    image = draw_landscape((120, 180))
    separation = separate(image)
    assert (separation.paper, list_names(separation)) == (PAPER, ["yellow", "red", "black"])
    assert measure_difference(overprint(image, separation), image) < 3
    sun, outline = (90, 36), (73, 36)
    before_black = print_inks(image, separation, slice(2), separation.paper)
    assert name_colour(before_black.getpixel(sun)) == "yellow"
    assert min(before_black.getpixel(outline)) > 170


def test_a_real_card_is_printed_in_plausible_inks(samples):
    image = Image.open(samples / "packs/rider-waite-1909/Wands06.jpg").resize(
        (93, 160), Image.Resampling.NEAREST
    )
    separation = separate(image)
    assert {"yellow", "red"} < set(list_names(separation)[:-1])
    assert list_names(separation)[-1] == "black"
    assert measure_difference(overprint(image, separation), image) < 6


def make_nearly_blank():
    image = Image.new("RGB", (80, 120), PAPER)
    ImageDraw.Draw(image).line((10, 10, 30, 10), "#555")
    return image


@pytest.mark.parametrize(
    ("image", "names"),
    [
        (Image.linear_gradient("L").resize((64, 64)).convert("RGB"), ["grey", "black"]),
        (make_nearly_blank(), ["grey", "black"]),
        (Image.new("RGB", (1, 1), "white"), ["grey", "black"]),
        (Image.new("RGB", (9, 9), "black"), ["grey", "black"]),
        (Image.new("RGB", (9, 9), (200, 30, 30)), ["red"]),
    ],
)
def test_a_picture_with_little_in_it_still_has_inks(image, names):
    separation = separate(image)
    assert list_names(separation) == names
    assert measure_difference(overprint(image, separation), image) < 14


def test_a_picture_of_every_colour_has_only_a_few_inks_with_different_names():
    names = list_names(separate(make_blotches((48, 48))))
    assert 3 <= len(set(names)) == len(names) <= MAX_INKS
