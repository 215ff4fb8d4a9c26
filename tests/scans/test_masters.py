"""Archival masters, generated in many forms and checked against the pixels that went in."""

import io
import struct
from itertools import product

import imagecodecs
import numpy as np
import pytest
import tifffile
from PIL import Image

from exhibit.scans.decoder import Cut, ScanError, cut_from_file, decode_page, inspect_file
from tests.pictures import make_blotches

COLOUR = np.asarray(make_blotches((50, 40))) / 255
GREY = COLOUR[..., :1]
OPACITY = np.broadcast_to(np.linspace(0, 1, 40)[:, None, None], GREY.shape)
BLACK_INK = GREY / 4
# What each colour space stores, and what should be seen.
SPACES = {
    "minisblack": (GREY, GREY),
    "miniswhite": (1 - GREY, GREY),
    "rgb": (COLOUR, COLOUR),
    "separated": (np.dstack([1 - COLOUR, BLACK_INK]), COLOUR * (1 - BLACK_INK)),
}
LAYOUTS = [
    {"planarconfig": planes, "tile": tile, "byteorder": order, "bigtiff": is_big, "compression": compression}
    for planes, tile, (order, is_big, compression) in product(
        ("contig", "separate"), (None, (16, 32)), (("<", False, None), (">", True, "lzw"))
    )
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "master"


def quantise(values, depth):
    if np.dtype(depth).kind == "f":
        return values.astype(depth)
    return np.round(values * np.iinfo(depth).max).astype(depth)


def write_tiff(path, values, **options):
    if values.shape[-1] == 1:
        values, options["planarconfig"] = values[..., 0], None
    elif options.get("planarconfig") == "separate":
        values = np.moveaxis(values, -1, 0)
    tifffile.imwrite(path, values, metadata=None, **{"rowsperstrip": 16, **options})


def measure_error(path, wanted):
    """The largest difference, of 255."""
    return np.abs(np.asarray(decode_page(path)[0]) - wanted * 255).max()


def set_tag(path, name, value):
    with tifffile.TiffFile(path, mode="r+") as file:
        file.pages[0].tags[name].overwrite(value)


@pytest.mark.parametrize("alpha", [None, "unassalpha", "assocalpha", "unspecified"])
@pytest.mark.parametrize("space", SPACES)
def test_every_depth_and_layout_of_tiff_gives_the_pixels_that_went_in(path, space, alpha):
    stored, seen = SPACES[space]
    if alpha:
        stored = np.dstack([stored * OPACITY if alpha == "assocalpha" else stored, OPACITY])
        seen = seen if alpha == "unspecified" else seen * OPACITY + 1 - OPACITY
    rarer = product(("uint32", "int16", "float16", "float64"), LAYOUTS[1::5])
    for depth, layout in (*product(("uint8", "uint16", "float32"), LAYOUTS), *rarer):
        write_tiff(path, quantise(stored, depth), photometric=space, extrasamples=alpha and [alpha], **layout)
        assert measure_error(path, seen) <= 2.5, (depth, layout)


@pytest.mark.parametrize(
    "compression",
    ["adobe_deflate", "deflate", "lzw", "packbits", "lzma", "zstd", "jpeg2000", "jpegxl", "png"],
)
def test_every_lossless_compression_gives_the_pixels_that_went_in(path, compression):
    predictor = compression in ("adobe_deflate", "lzw", "zstd")
    for space, depth, tile in product(("miniswhite", "rgb"), ("uint8", "uint16"), (None, (32, 32))):
        stored, seen = SPACES[space]
        options = {"compression": compression, "predictor": predictor, "tile": tile}
        write_tiff(path, quantise(stored, depth), photometric=space, **options)
        assert measure_error(path, seen) <= 1, (space, depth, tile)


@pytest.mark.parametrize("bits", [1, 2, 4, 10, 12, 14])
def test_packed_samples_are_scaled_by_their_depth(path, bits):
    white = 2**bits - 1
    for space in ("minisblack", "miniswhite", "rgb"):
        stored = np.round(SPACES[space][0] * white).astype("uint8" if bits < 8 else "uint16")
        write_tiff(path, stored, photometric=space, bitspersample=bits)
        assert measure_error(path, 1 - stored / white if space == "miniswhite" else stored / white) <= 1, (
            space
        )


@pytest.mark.parametrize(
    ("mode", "compression"),
    [("1", "group4"), ("1", "zstd"), ("P", "tiff_lzw"), ("P", "zstd"), ("RGB", "jpeg"), ("CMYK", "jpeg")]
    + [("YCbCr", each) for each in ("raw", "tiff_lzw", "zstd", "jpeg")],
)
def test_fax_palette_and_jpeg_tiffs_are_read(path, mode, compression):
    image = make_blotches((200, 160)).convert(mode)
    image.save(path, "TIFF", compression=compression, **({"quality": 100} if compression == "jpeg" else {}))
    assert measure_error(path, np.asarray(image.convert("RGB")) / 255) <= (
        6 if compression == "jpeg" else 2.5
    )


@pytest.mark.parametrize("space", ["cielab", "icclab"])
def test_lab_is_read_with_its_d50_white(path, space):
    lab = np.tile([[100, 0, 0], [29.57, 68.3, -112.03], [53.59, 0, 0], [43.9, 63.6, 45.2]], (20, 5, 1))
    seen = np.tile([[255, 255, 255], [0, 0, 255], [128, 128, 128], [200, 30, 33]], (20, 5, 1)) / 255
    for bits, layout, has_alpha in product((8, 16), LAYOUTS, (False, True)):
        steps = 2**bits
        opponents = np.round(lab[..., 1:] * steps / 256) + (steps / 2 if space == "icclab" else 0)
        alpha = [np.full((20, 20), steps / 2)] if has_alpha else []
        stored = np.dstack([np.round(lab[..., 0] * (steps - 1) / 100), opponents % steps, *alpha])
        extra = ["unassalpha"] if has_alpha else None
        write_tiff(path, stored.astype(f"uint{bits}"), photometric=space, extrasamples=extra, **layout)
        assert measure_error(path, (seen + 1) / 2 if has_alpha else seen) <= 7, (bits, layout, has_alpha)


@pytest.mark.parametrize("bits", [8, 16])
def test_lab_that_states_a_d65_white_is_read_with_it(path, bits):
    lab = np.tile([[100, 0, 0], [32.3, 79.19, -107.86]], (20, 10, 1))
    stored = np.round(lab * [(2**bits - 1) / 100, 2**bits / 256, 2**bits / 256]) % 2**bits
    white_point = (318, "2I", 2, (3127, 10000, 3290, 10000))
    write_tiff(path, stored.astype(f"uint{bits}"), photometric="cielab", extratags=[white_point])
    assert measure_error(path, np.tile([[1, 1, 1], [0, 0, 1]], (20, 10, 1))) <= 4


def test_a_palette_keeps_its_alpha(path):
    indices, colours = quantise(GREY, "uint8"), np.tile(np.arange(256, dtype="uint16") * 257, (3, 1))
    for compression in ("lzw", "zstd"):
        write_tiff(
            path,
            np.dstack([indices, quantise(OPACITY, "uint8")]),
            photometric="minisblack",
            extrasamples=["unassalpha"],
            extratags=[(320, "H", colours.size, colours.ravel().tolist())],
            compression=compression,
        )
        set_tag(path, "PhotometricInterpretation", tifffile.PHOTOMETRIC.PALETTE)
        assert measure_error(path, GREY * OPACITY + 1 - OPACITY) <= 2.5, compression


def test_jpeg_2000_tiles_as_libvips_writes_them_are_ycbcr(path):
    stored = np.asarray(make_blotches((50, 40)).convert("YCbCr"))
    write_tiff(path, stored, photometric="rgb", compression="jpeg2000", tile=(32, 32))
    set_tag(path, "Compression", 33004)
    assert measure_error(path, COLOUR) <= 4


def add_jpeg2000_profile(content, profile):
    header, old = content.index(b"jp2h") - 4, content.index(b"colr") - 4
    header_length, old_length = (int.from_bytes(content[at : at + 4]) for at in (header, old))
    new = struct.pack(">I4s3B", 11 + len(profile), b"colr", 2, 0, 0) + profile
    start = content[:header] + (header_length - old_length + len(new)).to_bytes(4)
    return start + content[header + 4 : old] + new + content[old + old_length :]


def test_a_profile_is_applied_at_every_depth_and_a_broken_one_is_ignored(samples, path):
    adobe = Image.open(samples / "images/colour/rocket.jpg").info["icc_profile"]
    stored, seen = np.full((40, 40, 3), (200, 60, 60)) / 255, np.array([231, 57, 57]) / 255
    for profile, wanted in ((adobe, seen), (adobe[:200], stored)):
        for depth, compression in product(("uint8", "uint16", "float32"), (None, "zstd")):
            write_tiff(
                path, quantise(stored, depth), photometric="rgb", iccprofile=profile, compression=compression
            )
            assert measure_error(path, wanted) <= 1.5, (depth, compression)
        for bits in (8, 12, 16):
            values = np.round(stored * (2**bits - 1)).astype("uint8" if bits == 8 else "uint16")
            content = imagecodecs.jpeg2k_encode(values, bitspersample=bits, codecformat="jp2")
            path.write_bytes(add_jpeg2000_profile(content, profile))
            assert measure_error(path, wanted) <= 1.5, bits


@pytest.mark.parametrize("bits", [8, 10, 12, 16])
def test_every_depth_of_jpeg_2000_keeps_its_whites(path, bits):
    for colour, has_alpha, form in product((GREY, COLOUR), (False, True), ("jp2", "j2k")):
        colour = np.where(GREY > 0.7, 1, colour)
        stored = np.dstack([colour, OPACITY]) if has_alpha else colour
        values = np.round(stored * (2**bits - 1)).astype("uint8" if bits == 8 else "uint16")
        path.write_bytes(
            imagecodecs.jpeg2k_encode(values, bitspersample=bits, codecformat=form, planar=False)
        )
        assert inspect_file(path).pages == {0: (50, 40)}
        assert measure_error(path, colour * OPACITY + 1 - OPACITY if has_alpha else colour) <= 2


@pytest.mark.parametrize("depth", ["uint8", "uint16"])
def test_every_depth_of_png_gives_the_pixels_that_went_in(path, depth):
    for colour, has_alpha in product((GREY, COLOUR), (False, True)):
        path.write_bytes(
            imagecodecs.png_encode(quantise(np.dstack([colour, OPACITY]) if has_alpha else colour, depth))
        )
        assert measure_error(path, colour * OPACITY + 1 - OPACITY if has_alpha else colour) <= 2


def test_a_sixteen_bit_scan_that_starts_dark_is_not_stretched_and_a_bright_float_is_clipped(path):
    stored = np.vstack([GREY / 100, GREY])
    write_tiff(path, quantise(stored, "uint16"))
    assert measure_error(path, stored) <= 1
    write_tiff(path, quantise(GREY * 1.5, "float32"))
    assert measure_error(path, np.minimum(GREY * 1.5, 1)) <= 1
    write_tiff(path, quantise(GREY * 255, "float32"))
    assert measure_error(path, GREY) <= 1


@pytest.mark.parametrize(
    ("tag", "value", "cause"),
    [
        ("Compression", 34661, "has a compression that cannot be read, JBIG"),
        ("Compression", 4242, "has a compression that cannot be read, number 4242"),
        ("PhotometricInterpretation", 32845, "has a colour space that cannot be read, LOGLUV"),
        ("PhotometricInterpretation", 5, "is separated into inks other than CMYK"),
        ("PhotometricInterpretation", 32803, "is a camera’s raw file"),
        ("ImageWidth", 7_000_000, "is larger than 250 megapixels, at 7,000,000 × 40 px"),
        ("ImageWidth", 200_001, "has a side of more than 200,000 px"),
        ("SamplesPerPixel", 17, "has more than 16 channels"),
        ("SampleFormat", (6, 6, 6), "holds a kind of number that cannot be read"),
    ],
)
def test_a_sound_tiff_that_cannot_be_read_is_refused_by_its_cause(path, tag, value, cause):
    write_tiff(path, quantise(COLOUR, "float64"), photometric="rgb")
    set_tag(path, tag, value)
    with pytest.raises(ScanError, match=f"^master {cause}"):
        inspect_file(path)


def test_a_page_that_must_be_held_whole_is_refused_before_it_is_unpacked(path):
    write_tiff(path, quantise(COLOUR, "float64"), photometric="rgb")
    set_tag(path, "ImageWidth", 15_000)
    set_tag(path, "ImageLength", 15_000)
    with pytest.raises(ScanError, match="unpacks to more than 2 GB"):
        inspect_file(path)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_tiff_that_is_cut_short_is_refused_in_every_layout(path, layout):
    write_tiff(path, quantise(COLOUR, "uint16"), photometric="rgb", **layout)
    path.write_bytes(path.read_bytes()[:-300])
    with pytest.raises(ScanError, match="it is damaged or cut short"):
        inspect_file(path)


@pytest.mark.parametrize("tag", ["ImageWidth", "TileWidth", "TileLength"])
def test_a_tiff_whose_tiles_do_not_fit_its_size_is_refused(path, tag):
    write_tiff(path, quantise(COLOUR, "uint8"), photometric="rgb", tile=(16, 16))
    set_tag(path, tag, 160_000)
    with pytest.raises(ScanError, match="it is damaged or cut short"):
        inspect_file(path)


def write_pages(path, *pages):
    with tifffile.TiffWriter(path) as file:
        for image, options in pages:
            file.write(np.asarray(image), metadata=None, **options)


def test_a_tiff_that_is_cut_short_between_pages_is_refused(path):
    write_pages(path, (make_blotches((50, 40)), {}), (make_blotches((50, 40)), {}))
    with tifffile.TiffFile(path) as file:
        second = file.pages[1].offset
    path.write_bytes(path.read_bytes()[:second])
    with pytest.raises(ScanError, match="it is damaged or cut short"):
        inspect_file(path)


@pytest.mark.parametrize("options", [{}, {"subfiletype": 1}, {"subfiletype": 2, "tile": (64, 64)}])
@pytest.mark.parametrize("factor", [2, 4])
def test_a_pyramid_is_one_picture_however_its_levels_are_marked(path, options, factor):
    front = make_blotches((515, 387))
    back = front.rotate(180)
    levels = [(np.asarray(front)[::step, ::step], options) for step in (factor, factor**2, factor**3)]
    write_pages(path, (front, {}), *levels, (back, {}), (back.reduce(factor), options))
    assert inspect_file(path).pages == {0: front.size, 4: front.size}
    assert cut_from_file(path, Cut(page=1)).tobytes() == levels[0][0].tobytes()  # if it is stored as a scan


def test_levels_within_a_page_a_leading_thumbnail_and_a_mask_are_not_pictures(path):
    page = make_blotches((200, 160))
    write_pages(
        path,
        (page.reduce(8), {"subfiletype": 1}),
        (page, {"subifds": 1}),
        (page.reduce(2), {"subfiletype": 1}),
        (page.convert("1"), {"subfiletype": 4, "photometric": "mask"}),
    )
    assert inspect_file(path).pages == {1: page.size}


def test_another_page_of_half_the_size_and_a_repeated_page_are_pictures(path):
    page = make_blotches((512, 384))
    write_pages(path, (page, {}), (page, {}), (page.rotate(180).reduce(2), {}))
    assert list(inspect_file(path).pages) == [0, 1, 2]


def test_a_twelve_bit_jpeg_is_refused_by_its_cause(path):
    path.write_bytes(imagecodecs.jpeg8_encode(np.round(COLOUR * 4095).astype("uint16"), bitspersample=12))
    with pytest.raises(ScanError, match="is a JPEG of more than 8 bits"):
        inspect_file(path)


def test_a_cmyk_jpeg_is_not_a_negative(path):
    content = io.BytesIO()
    make_blotches((200, 160)).convert("CMYK").save(content, "JPEG", quality=100)
    path.write_bytes(content.getvalue())
    assert measure_error(path, np.asarray(make_blotches((200, 160))) / 255) <= 4
