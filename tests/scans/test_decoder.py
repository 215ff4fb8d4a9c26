import io
import random

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageChops, ImageOps, ImageStat

from exhibit.scans import derivatives, originals
from exhibit.scans.decoder import (
    Cut,
    ScanError,
    cut_from_file,
    decode_page,
    inspect_file,
    read_page_size,
)
from exhibit.scans.geometry import get_straightened_size
from tests.pictures import make_blotches, measure_difference


def near(pixel, expected):
    return all(abs(got - wanted) <= 4 for got, wanted in zip(pixel, expected, strict=True))


@pytest.fixture
def quarters(tmp_path):
    """80 by 40: red and green above blue and white."""
    image = Image.new("RGB", (80, 40), "white")
    for colour, box in (("red", (0, 0, 40, 20)), ("lime", (40, 0, 80, 20)), ("blue", (0, 20, 40, 40))):
        image.paste(colour, box)
    image.save(tmp_path / "quarters.png")
    return tmp_path / "quarters.png"


@pytest.mark.parametrize(
    ("name", "top_left"),
    [
        ("colour/rocket.jpg", (0, 27, 56)),
        ("colour/fogra-0-100-100-0.tif", (227, 6, 20)),
        ("colour/p3.png", (255, 0, 0)),
        ("formats/chessboard_GRAY_U16.tif", (255, 255, 255)),
        ("formats/chessboard_GRAY_U16B.tif", (255, 255, 255)),
        ("formats/16_bit_binary_pgm.tiff", (255, 255, 255)),
        ("formats/pil123rgba.png", (255, 255, 255)),
        ("formats/pil123p.png", (255, 255, 255)),
    ],
)
def test_real_files_come_out_in_srgb_on_white(samples, name, top_left):
    image, _ = decode_page(samples / "images" / name)
    assert image.mode == "RGB"
    assert near(image.getpixel((0, 0)), top_left)


def test_sixteen_bit_grey_is_not_clipped(samples):
    assert decode_page(samples / "images/formats/16bit.cropped.tif")[0].getextrema()[0] == (0, 255)
    assert near(
        decode_page(samples / "images/formats/16_bit_binary_pgm.tiff")[0].getpixel((0, 50)), (127,) * 3
    )


def test_every_orientation_comes_out_upright(samples):
    upright, *turned = (decode_page(samples / f"images/orientation/Portrait_{n}.jpg")[0] for n in range(1, 9))
    assert all(max(ImageStat.Stat(ImageChops.difference(upright, image)).mean) < 8 for image in turned)


def test_a_later_page_can_be_cut(samples):
    path = samples / "images/formats/multipage.tiff"
    assert cut_from_file(path, Cut(page=2)).size == (20, 20)
    with pytest.raises(ScanError, match="no page 4"):
        decode_page(path, 3)


def test_a_cut_takes_its_corners_and_then_turns_clockwise(quarters):
    left_half = ((0, 0), (40, 0), (40, 40), (0, 40))
    image = cut_from_file(quarters, Cut(corners=left_half, rotation=90))
    assert (image.size, image.getpixel((5, 20)), image.getpixel((35, 20))) == (
        (40, 40),
        (0, 0, 255),
        (255, 0, 0),
    )


def test_a_file_that_is_no_whole_picture_is_refused_by_name_and_not_kept(data, tmp_path, monkeypatch):
    Image.effect_noise((300, 300), 50).save(tmp_path / "whole.jpg")
    (tmp_path / "short.jpg").write_bytes((tmp_path / "whole.jpg").read_bytes()[:9000])
    (tmp_path / "notes.png").write_text("not a picture")
    kept = set(data.originals.iterdir())
    with pytest.raises(ScanError, match=r"short\.jpg cannot be read: it is damaged"):
        originals.store_original(data, tmp_path / "short.jpg")
    with pytest.raises(ScanError, match=r"notes\.png is not a JPEG"):
        originals.store_original(data, tmp_path / "notes.png")
    monkeypatch.setattr("exhibit.scans.readers.base.MAX_MEGAPIXELS", 0.01)
    with pytest.raises(ScanError, match=r"whole\.jpg is larger than"):
        originals.store_original(data, tmp_path / "whole.jpg")
    assert set(data.originals.iterdir()) == kept


@pytest.mark.parametrize("form", ["jpg", "webp"])
def test_a_derivative_is_sized_and_carries_no_camera_data(data, tmp_path, form):
    exif = Image.Exif()
    exif[0x010F] = "Secret Camera Co"
    Image.new("RGB", (1000, 1500)).save(tmp_path / "photo.jpg", exif=exif)
    content = derivatives.get_derivative(
        data, originals.store_original(data, tmp_path / "photo.jpg").sha256, Cut(), 480, form
    )
    assert Image.open(io.BytesIO(content)).size == (320, 480)
    assert b"Secret" not in content


def test_a_damaged_or_unusable_cache_costs_nothing(data, quarters):
    sha256 = originals.store_original(data, quarters).sha256
    first = derivatives.get_derivative(data, sha256, Cut(), 240, "webp")
    assert Image.open(io.BytesIO(first)).size == (80, 40)
    [cached] = (path for path in data.cache.rglob("*") if path.is_file())
    cached.write_bytes(cached.read_bytes()[:-9])
    assert derivatives.get_derivative(data, sha256, Cut(), 240, "webp") == first

    cached.unlink()
    cached.parent.rmdir()
    cached.parent.write_text("in the way")
    assert derivatives.get_derivative(data, sha256, Cut(), 240, "webp") == first


@pytest.mark.parametrize("form", ["webp", "jpg", "png", "tif"])
def test_a_file_is_measured_upright_and_refused_if_any_is_missing(tmp_path, form):
    path, on_its_side = tmp_path / f"scan.{form}", Image.Exif()
    on_its_side[ExifTags.Base.Orientation] = 6
    noise = Image.effect_noise((300, 200), 50).convert("RGB")
    noise.save(path, exif=on_its_side)
    assert inspect_file(path).pages[0] == (200, 300)
    noise.save(path)
    assert inspect_file(path).pages[0] == (300, 200)
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(ScanError, match=f"{path.name} cannot be read: it is damaged"):
        inspect_file(path)


def test_every_sample_picture_is_read_at_the_size_that_was_surveyed(samples):
    paths = [path for folder in ("colour", "formats") for path in (samples / "images" / folder).iterdir()]
    assert len(paths) == 16
    for path in paths:
        for page, size in inspect_file(path).pages.items():
            image, _ = decode_page(path, page)
            assert (image.mode, image.size, read_page_size(path, page), image.info) == ("RGB", size, size, {})


def test_a_heic_file_gives_its_main_picture(samples, tmp_path):
    path = samples / "images/formats/zPug_3.heic"
    image, media_type = decode_page(path)
    main = pillow_heif.open_heif(path)
    assert (media_type, main.primary_index, list(inspect_file(path).pages)) == ("image/heic", 1, [0])
    assert image.tobytes() == main.to_pillow().convert("RGB").tobytes()
    (tmp_path / "short.heic").write_bytes(path.read_bytes()[:900])
    with pytest.raises(ScanError, match="it is damaged"):
        inspect_file(tmp_path / "short.heic")


def test_black_suits_show_on_a_transparent_card(samples):
    card, _ = decode_page(samples / "packs/standard-52/ace_of_spades.png")
    assert card.getpixel((110, 30)) == (255, 255, 255)
    assert card.convert("L").getextrema()[0] < 20


@pytest.mark.parametrize("form", ["png", "tif"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_turning_and_cutting_gives_the_same_pixels_as_pillow(tmp_path, monkeypatch, form, orientation):
    monkeypatch.setattr("exhibit.scans.raster._MAX_HELD_BYTES", 300 if orientation % 2 else 10**6)
    path, tags = tmp_path / f"scan.{form}", Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    Image.effect_noise((50, 41), 60).convert("RGB").save(path, exif=tags)
    upright = ImageOps.exif_transpose(Image.open(path))
    assert (read_page_size(path, 0), decode_page(path)[0].tobytes()) == (upright.size, upright.tobytes())
    cut = Cut(corners=((3, 5), (30, 5), (30, 39), (3, 39)), rotation=270)
    wanted = upright.crop((3, 5, 30, 39)).rotate(90, expand=True).tobytes()
    assert cut_from_file(path, cut).tobytes() == wanted


@pytest.mark.parametrize("mode", ["RGB", "L"])
@pytest.mark.parametrize(
    "corners",
    [
        ((50, 30), (350, 60), (320, 380), (20, 350)),
        ((350, 60), (320, 380), (20, 350), (50, 30)),
        ((100.5, 90), (300, 95.5), (380, 390), (10, 370)),
        ((-40, -20), (300, -10), (290, 440), (-50, 430)),
        ((-10, 350), (420, 350), (420, 410), (-10, 410)),
        ((500, 500), (520, 501), (520, 530), (500, 530)),
    ],
)
def test_a_slanting_cut_takes_the_pixels_within_its_corners_and_white_beyond_the_page(
    tmp_path, mode, corners
):
    page = make_blotches((400, 400)).convert(mode)
    page.save(tmp_path / "sheet.tif")
    found = cut_from_file(tmp_path / "sheet.tif", Cut(corners=corners))
    quad = (*corners[0], *corners[3], *corners[2], *corners[1])
    wanted = page.transform(
        found.size, Image.Transform.QUAD, quad, Image.Resampling.BICUBIC, fillcolor="white"
    )
    assert found.size == get_straightened_size(corners)
    assert measure_difference(found, wanted) < 0.7  # half a pixel out would give 2


@pytest.mark.parametrize("form", ["png", "tif"])
@pytest.mark.parametrize("white", [4095, 65535])
def test_deep_colour_is_scaled_or_stretched(tmp_path, form, white):
    blue_green_red = np.array([[(0, 0, white), (white // 2, white // 4, 0)]], np.uint16)
    cv2.imwrite(tmp_path / f"deep.{form}", blue_green_red)
    image, _ = decode_page(tmp_path / f"deep.{form}")
    assert near(image.getpixel((0, 0)), (255, 0, 0))
    assert near(image.getpixel((1, 0)), (0, 64, 127))


def test_a_scanners_preview_is_no_page_and_a_damaged_later_page_refuses_the_file(tmp_path):
    path, page = tmp_path / "scan.tif", Image.effect_noise((200, 200), 50)
    preview = page.resize((20, 20))
    preview.encoderinfo = {"tiffinfo": {ExifTags.Base.NewSubfileType: 1}}
    page.save(path, save_all=True, append_images=[preview, page.copy()])
    assert list(inspect_file(path).pages) == [0, 2]
    path.write_bytes(path.read_bytes()[:-5000])
    with pytest.raises(ScanError, match=r"scan\.tif cannot be read: it is damaged"):
        inspect_file(path)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_mangled_file_is_read_or_refused_by_name(samples, tmp_path):
    chance, path, refusals = random.Random(4), tmp_path / "mangled", []
    for source in sorted((samples / "images/formats").iterdir()):
        for _ in range(6 if source.stat().st_size < 100_000 else 0):
            content = bytearray(source.read_bytes())
            content[chance.randrange(8, 300)] ^= 0x21
            path.write_bytes(content[: chance.choice([None, len(content) // 2])])
            try:
                assert inspect_file(path, "mine.tif").pages[0] == decode_page(path)[0].size
            except ScanError as error:
                refusals.append(str(error))
    assert len(refusals) > 20
    assert all(words.startswith("mine.tif ") for words in refusals)


def test_handing_a_file_in_again_mends_its_kept_copy(data, quarters):
    kept = originals.get_original_path(data, originals.store_original(data, quarters).sha256)
    kept.write_bytes(b"rotted")
    originals.store_original(data, quarters)
    assert kept.read_bytes() == quarters.read_bytes()
