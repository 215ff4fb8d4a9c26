import io

import pytest
from PIL import Image

from exhibit.scans.card_faces import clip_to_curve, detect_outline, rate_pictorial
from tests.pictures import open_image
from tests.sample_scans import make_picture
from tests.shaped_cards import scan_as


def shrink(path):
    with Image.open(path) as image:
        image.thumbnail((240, 240))
        return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))


def encode(image):
    content = io.BytesIO()
    image.save(content, "WEBP", quality=88, method=0)
    return content.getvalue()


@pytest.fixture(scope="module")
def standard(samples):
    return {path.stem: encode(shrink(path)) for path in (samples / "packs/standard-52").glob("*.png")}


@pytest.fixture(scope="module")
def tarot(samples):
    return [shrink(path) for path in sorted((samples / "packs/rider-waite-1909").glob("*.jpg"))[::11]]


@pytest.mark.parametrize("background", ["black", "white", "#2050c0"])
@pytest.mark.parametrize("margin", [0, 4])
@pytest.mark.parametrize(("cut", "expected"), [("oval", "oval"), ("long", "oval"), ("round", "round")])
def test_curved_cards_are_found_on_any_background(tarot, background, margin, cut, expected):
    assert {detect_outline(scan_as(cut, face, background, margin)) for face in tarot} == {expected}


@pytest.mark.parametrize("shape", ["square", "rounded"])
def test_corners_are_told_apart(shape):
    assert detect_outline(scan_as(shape, Image.new("RGB", (160, 240), "wheat"))) == shape


def test_real_oblong_cards_are_never_taken_for_curved(standard, tarot):
    assert {detect_outline(each) for each in standard.values()} == {None}  # white, with no edge to see
    scans = [*map(encode, tarot), *(scan_as("square", face, margin=4) for face in tarot)]
    assert not {"oval", "round"} & {detect_outline(each) for each in scans}


@pytest.mark.parametrize("size", [(1, 1), (240, 2), (160, 240)])
def test_a_blank_picture_has_no_shape_and_no_interest(size):
    blank = make_picture("black", size)
    assert (detect_outline(blank), rate_pictorial(blank)) == (None, 0)
    assert open_image(clip_to_curve(blank, is_round=True)).size == size


def test_every_court_is_more_pictorial_than_any_pip(standard):
    ranked = sorted(standard, key=lambda name: -rate_pictorial(standard[name]))
    assert {name.partition("_")[0] for name in ranked[:12]} == {"jack", "queen", "king"}


@pytest.mark.parametrize(("is_round", "near_the_top"), [(False, 255), (True, 0)])
def test_clipping_clears_all_outside_the_curve(is_round, near_the_top):
    alpha = open_image(clip_to_curve(make_picture("red"), is_round=is_round)).getchannel("A")
    assert [alpha.getpixel(at) for at in ((10, 10), (80, 10), (5, 120), (80, 195))] == [
        0,
        near_the_top,
        255,
        255,
    ]
