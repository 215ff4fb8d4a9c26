"""Conversion of any scanner's numbers to eight-bit sRGB on white."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, product
from typing import Literal

import pyvips
from PIL import Image, ImageChops, ImageCms

Space = Literal["grey", "rgb", "cmyk", "lab", "ycbcr"]
Alpha = Literal["straight", "premultiplied"]

CHANNELS: dict[Space, int] = {"grey": 1, "rgb": 3, "cmyk": 4, "lab": 3, "ycbcr": 3}

_LARGEST_VALUES = {
    **{"uchar": 2**8 - 1, "ushort": 2**16 - 1, "uint": 2**32 - 1},
    **{"char": 2**7 - 1, "short": 2**15 - 1, "int": 2**31 - 1},
}
_TWELVE_BIT_LEVELS = 4096
_BRIGHTEST_HIGHLIGHT = 16  # in a floating-point file whose white is 1
_YCBCR_TO_RGB = [[1, 0, 1.402], [1, -0.344136, -0.714136], [1, 1.772, 0]]
# For a profile of each space: Pillow's mode, and libvips' names at 8 and 16 bits.
_PROFILE_MODES = {
    "grey": ("L", "b-w", "grey16"),
    "rgb": ("RGB", "srgb", "rgb16"),
    "cmyk": ("CMYK", "cmyk", "cmyk"),
}


@dataclass(frozen=True)
class Samples:
    """A page's decoded numbers, and what they mean."""

    image: pyvips.Image  # the colour channels and then any alpha; Lab is in its own units
    space: Space
    reload: Callable[[], pyvips.Image] | None = None  # for an image that can be read only once
    white: float | None = None  # the full value, if the file states one
    alpha: Alpha | None = None
    is_negative: bool = False
    is_d65: bool = False  # whether that is the white of its Lab values, and not the usual D50
    profile: bytes | None = None


def convert_to_srgb(samples: Samples) -> pyvips.Image:
    """Return three channels, or one for a grey page with no profile."""
    colour = _take_colour(samples.image, samples.space)
    black, white = (0, 1) if samples.space == "lab" else _find_levels(samples)
    opacity = (samples.image[CHANNELS[samples.space]] - black) / (white - black) if samples.alpha else None
    if samples.alpha == "premultiplied":
        colour = (colour - black) / opacity + black
    if samples.space == "lab" and samples.is_d65:
        colour = colour.copy(interpretation="lab").colourspace("srgb")
    elif samples.space == "lab":  # by a profile, because the white of libvips' own Lab is D65
        colour = colour.copy(interpretation="lab").icc_export(output_profile="srgb", pcs="lab")
    else:
        colour = _convert_channels(
            colour, samples, *((white, black) if samples.is_negative else (black, white))
        )
    if opacity is not None:
        colour = opacity.linear(255, 0.5, uchar=True).ifthenelse(colour, 255, blend=True)
    return colour


def _take_colour(image: pyvips.Image, space: Space) -> pyvips.Image:
    return image if image.bands == CHANNELS[space] else image[: CHANNELS[space]]  # slicing copies each pixel


def _convert_channels(colour: pyvips.Image, samples: Samples, black: float, white: float) -> pyvips.Image:
    space = samples.space
    if space == "ycbcr":
        middle = (white + 1) / 2
        colour, space = (colour - [0, middle, middle]).recomb(_YCBCR_TO_RGB), "rgb"
    if samples.profile and _is_needed(samples.profile, space):
        is_deep = samples.image.format != "uchar"
        colour = _rescale(colour, black, white, "ushort" if is_deep else "uchar")
        colour = colour.copy(interpretation=_PROFILE_MODES[space][2 if is_deep else 1])
        colour.set_type(pyvips.GValue.blob_type, "icc-profile-data", samples.profile)
        return colour.icc_transform("srgb", embedded=True, intent="perceptual", depth=8)
    colour = _rescale(colour, black, white, "uchar")
    if space == "cmyk":
        return (colour[:3].invert() * colour[3].invert()).linear(1 / 255, 0.5, uchar=True)
    return colour


def _rescale(image: pyvips.Image, black: float, white: float, form: str) -> pyvips.Image:
    if (image.format, black, white) == (form, 0, _LARGEST_VALUES[form]):
        return image
    scale = _LARGEST_VALUES[form] / (white - black)
    return image.linear(scale, 0.5 - black * scale, uchar=form == "uchar").cast(form)


def _find_levels(samples: Samples) -> tuple[float, float]:
    """Return the values that stand for none and all. A 12-bit scan is stretched, or it would look black."""
    form = samples.image.format
    largest = _LARGEST_VALUES.get(form)
    if samples.white:
        return 0, samples.white
    may_stretch = samples.space in ("grey", "rgb") and not samples.alpha

    def load() -> pyvips.Image:
        return _take_colour(samples.reload() if samples.reload else samples.image, samples.space)

    if form == "uchar":
        return 0, 255
    if form == "ushort" and (not may_stretch or _starts_bright(load())):
        return 0, 65535
    found = load().stats()
    darkest, lightest = found(0, 0)[0], found(1, 0)[0]
    if largest is None and lightest < 256:
        return 0, 1 if lightest <= _BRIGHTEST_HIGHLIGHT else 255
    if may_stretch and darkest < lightest < _TWELVE_BIT_LEVELS and form != "char":
        return darkest, lightest
    if largest is None:
        return 0, max(lightest, 65535)
    if darkest < 0:
        return -largest - 1, largest
    return 0, min(largest, 65535) if lightest <= 65535 else largest


def _starts_bright(image: pyvips.Image) -> bool:
    """Return whether the top of a page uses more than 12 bits, which saves reading all of it twice."""
    return bool(image.crop(0, 0, image.width, max(1, image.height // 16)).max() >= _TWELVE_BIT_LEVELS)


@lru_cache(maxsize=4)
def _is_needed(profile: bytes, space: Space) -> bool:
    """Return whether a profile changes anything, as applying one is slow. A broken one is ignored."""
    try:
        source, mode = ImageCms.ImageCmsProfile(io.BytesIO(profile)), _PROFILE_MODES[space][0]
        transform = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, TypeError, ImageCms.PyCMSError):
        return False
    if space != "rgb":
        return True
    steps = (0, 8, 32, 64, 128, 192, 255)
    colours = Image.frombytes("RGB", (len(steps) ** 3, 1), bytes(chain(*product(steps, repeat=3))))
    return max(ImageChops.difference(transform.apply(colours), colours).tobytes()) > 1
