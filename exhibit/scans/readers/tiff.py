"""TIFF files. tifffile reads the tags, and libvips the pixels, a few rows at a time.

libvips lacks some compressions and layouts, and misreads others. tifffile decodes those, a page at a time.
"""

import logging
import os
import struct
from collections.abc import Iterator
from functools import partial
from math import dist, prod
from pathlib import Path
from typing import cast

import numpy as np
import pyvips
from tifffile import COMPRESSION, EXTRASAMPLE, PHOTOMETRIC, PLANARCONFIG, TIFF, TiffFile, TiffPage

from exhibit.scans.colour import CHANNELS, Alpha, Samples, Space, convert_to_srgb
from exhibit.scans.geometry import Size
from exhibit.scans.raster import Raster
from exhibit.scans.readers import levels
from exhibit.scans.readers.base import (
    DAMAGED,
    Reader,
    UnreadableError,
    check_size,
    check_unpacked_size,
    get_upright_size,
)

logging.getLogger("tifffile").disabled = True  # a damaged file raises an error

_MAX_DIRECTORIES = 4000  # far more than the most pages, each with all its levels
_MAX_CHANNELS = 16
_MAX_TILE_SIDE = 4096  # unless the page is about as large
_SPACES: dict[int, Space] = {
    PHOTOMETRIC.MINISWHITE: "grey",
    PHOTOMETRIC.MINISBLACK: "grey",
    PHOTOMETRIC.RGB: "rgb",
    PHOTOMETRIC.PALETTE: "rgb",
    PHOTOMETRIC.SEPARATED: "cmyk",
    PHOTOMETRIC.YCBCR: "ycbcr",
    PHOTOMETRIC.CIELAB: "lab",
    PHOTOMETRIC.ICCLAB: "lab",
}
_ALPHAS: dict[int, Alpha] = {EXTRASAMPLE.ASSOCALPHA: "premultiplied", EXTRASAMPLE.UNASSALPHA: "straight"}
_JPEG = (COMPRESSION.JPEG, COMPRESSION.OJPEG)
_LIBVIPS_COMPRESSIONS = (
    *(COMPRESSION.NONE, COMPRESSION.LZW, COMPRESSION.ADOBE_DEFLATE, COMPRESSION.DEFLATE),
    *(COMPRESSION.PACKBITS, COMPRESSION.CCITTRLE, COMPRESSION.CCITTFAX3, COMPRESSION.CCITTFAX4, *_JPEG),
)
_COLOUR_PLANES = (PHOTOMETRIC.RGB, PHOTOMETRIC.SEPARATED, PHOTOMETRIC.YCBCR)
_D65, _WHITE_TOLERANCE = (0.3127, 0.329), 0.005  # as chromaticities
_SAVE_AGAIN = "Save it as an RGB TIFF, with LZW or no compression"


class TiffReader(Reader):
    def __init__(self, path: Path, media_type: str) -> None:
        super().__init__(path, media_type)
        self._file = TiffFile(path)

    def close(self) -> None:
        self._file.close()

    def has_page(self, page: int) -> bool:
        return page == 0 or page < len(self._file.pages)

    def list_pictures(self) -> Iterator[int]:
        """Yield the pages that are not masks, previews or a pyramid's smaller levels."""
        if len(self._file.pages) > _MAX_DIRECTORIES:
            raise UnreadableError(f"has more than {_MAX_DIRECTORIES:,} pages, previews and levels")
        self._check_last_directory()
        self._check_not_raw()
        pages = [page for page in range(len(self._file.pages)) if not self._get_tags(page).is_mask]
        largest = max(prod(self.get_size(page)) for page in pages)
        pages = [
            page
            for page in pages
            if not self._get_tags(page).is_reduced or prod(self.get_size(page)) == largest
        ]
        return levels.drop_levels(self, pages)

    def get_size(self, page: int) -> Size:
        tags = self._get_tags(page)
        return get_upright_size((tags.imagewidth, tags.imagelength), _get_orientation(tags))

    def read(self, page: int) -> Raster:
        check_size(self.get_size(page))
        tags = self._get_tags(page)
        space = _get_space(tags)
        _check_layout(tags)
        samples = self._stream(page, space) if _suits_libvips(tags) else _decode_whole(tags, space)
        return Raster(convert_to_srgb(samples)).turn_upright(_get_orientation(tags))

    def _get_tags(self, page: int) -> TiffPage:
        return self._file.pages.get(page).aspage()

    def _stream(self, page: int, space: Space) -> Samples:
        tags = self._get_tags(page)
        load = partial(
            pyvips.Image.tiffload,
            os.fsencode(self.path),
            page=page,
            access="sequential",
            fail_on="warning" if tags.is_tiled else "error",  # a missing tile is only a warning
            unlimited=True,  # or it refuses a large scan that is stored as one strip
        )
        image = load()
        if space == "ycbcr" and (tags.compression in _JPEG or _is_subsampled(tags)):
            space = "rgb"  # libtiff has converted it
        if tags.photometric == PHOTOMETRIC.PALETTE and image.bands < CHANNELS["rgb"]:
            space = "grey"
        if space == "lab":
            image = image.colourspace("lab")
        alpha: Alpha | None = "straight" if _get_alpha(tags) else None  # libvips has divided by it
        return Samples(image, space, reload=load, alpha=alpha, is_d65=_is_d65(tags), profile=tags.iccprofile)

    def _check_last_directory(self) -> None:
        """Refuse a file whose last page points to another. tifffile passes over a page that is cut off."""
        handle, form = self._file.filehandle, self._file.tiff
        handle.seek(self._file.pages.next_page_offset or 0)
        if struct.unpack(form.offsetformat, handle.read(form.offsetsize))[0]:
            raise UnreadableError(DAMAGED)

    def _check_not_raw(self) -> None:
        first = self._get_tags(0)
        self._file.filehandle.seek(8)
        is_canon = self._file.filehandle.read(3) == b"CR\x02"
        is_mosaic = first.photometric in (PHOTOMETRIC.CFA, PHOTOMETRIC.LINEAR_RAW)
        if is_canon or is_mosaic or first.is_dng or (first.is_reduced and first.subifds):
            raise UnreadableError("is a camera’s raw file. Save it as a TIFF or a JPEG first")


def _get_space(tags: TiffPage) -> Space:
    """Return a page's colour space. Refuse a page that neither library can decode."""
    if tags.compression not in _LIBVIPS_COMPRESSIONS and tags.compression not in TIFF.DECOMPRESSORS:
        name = getattr(tags.compression, "name", f"number {tags.compression}")
        raise UnreadableError(f"has a compression that cannot be read, {name}. {_SAVE_AGAIN}")
    if (space := _SPACES.get(tags.photometric)) is None:
        name = getattr(tags.photometric, "name", f"number {tags.photometric}")
        raise UnreadableError(f"has a colour space that cannot be read, {name}. {_SAVE_AGAIN}")
    inks = tags.samplesperpixel - len(tags.extrasamples)
    if space == "cmyk" and (inks < CHANNELS["cmyk"] or tags.tags.valueof("InkSet", 1) != 1):
        raise UnreadableError(f"is separated into inks other than CMYK. {_SAVE_AGAIN}")
    if tags.dtype is None or tags.dtype.kind == "c" or tags.imagedepth > 1:
        raise UnreadableError(f"holds a kind of number that cannot be read as a picture. {_SAVE_AGAIN}")
    return space


def _check_layout(tags: TiffPage) -> None:
    """Refuse a page whose tags would have a decoder spend memory on pixels that the file does not hold."""
    if tags.samplesperpixel > _MAX_CHANNELS:
        raise UnreadableError(f"has more than {_MAX_CHANNELS} channels. {_SAVE_AGAIN}")
    if tags.is_tiled and (
        len(tags.dataoffsets) < prod(tags.chunked)
        or tags.tilewidth > max(tags.imagewidth * 2, _MAX_TILE_SIDE)
        or tags.tilelength > max(tags.imagelength * 2, _MAX_TILE_SIDE)
    ):
        raise UnreadableError(DAMAGED)


def _suits_libvips(tags: TiffPage) -> bool:
    if tags.compression not in _LIBVIPS_COMPRESSIONS:
        return False
    if tags.samplesperpixel == 1 and tags.bitspersample in (1, 2, 4):
        return True
    is_planar = tags.planarconfig == PLANARCONFIG.SEPARATE and tags.samplesperpixel > 1
    if is_planar and (tags.is_tiled or tags.compression in _JPEG or tags.photometric not in _COLOUR_PLANES):
        return False
    is_plain = tags.photometric in (PHOTOMETRIC.RGB, PHOTOMETRIC.MINISBLACK)
    is_premultiplied = _get_alpha(tags) == "premultiplied"
    if tags.dtype == np.float32 and tags.bitspersample == 32:
        return is_plain and not is_premultiplied
    if _SPACES[tags.photometric] == "lab" and (
        tags.photometric == PHOTOMETRIC.ICCLAB or tags.bitspersample != 16 or tags.extrasamples
    ):
        return False
    is_usual_depth = tags.dtype in (np.uint8, np.uint16) and tags.bitspersample in (8, 16)
    return is_usual_depth and (is_plain or not is_premultiplied)


def _decode_whole(tags: TiffPage, space: Space) -> Samples:
    check_unpacked_size(tags.nbytes)
    if _is_subsampled(tags) and tags.compression not in _JPEG:
        raise UnreadableError(f"has subsampled YCbCr colour in a layout that cannot be read. {_SAVE_AGAIN}")
    planes = tags.asarray(squeeze=False)[:, 0]  # planes, rows, columns, samples
    values = planes[0] if len(planes) == 1 else np.concatenate(planes, axis=-1)
    bits, alpha = tags.bitspersample, _get_alpha(tags)
    white = 2**bits - 1 if values.dtype.kind in "ub" and bits not in (16, 32, 64) else None
    if tags.photometric == PHOTOMETRIC.PALETTE:
        colours = cast(np.ndarray, tags.colormap).T
        colours = (colours >> 8 if colours.max() > 255 else colours).astype(np.uint8)
        opacity = [(values[..., 1] * (255 / (2**bits - 1))).round().astype(np.uint8)] if alpha else []
        values, white = np.dstack([colours[values[..., 0].astype(np.uint16)], *opacity]), None
    if values.dtype.kind == "b":
        values = values.view(np.uint8)
    elif values.dtype == np.float16 or values.dtype.itemsize == 8:  # libvips has no type for most of these
        values = values.astype(np.float32)
    image = pyvips.Image.new_from_array(values)
    if space == "lab":
        image = _scale_lab(image, tags)
    if space == "ycbcr" and tags.compression in _JPEG and len(planes) == 1:
        space = "rgb"  # the decoder has converted it
    if space == "rgb" and tags.compression == COMPRESSION.JPEG_2000_LOSSY and image.bands == CHANNELS["rgb"]:
        space = "ycbcr"  # libvips, which writes this compression, stores it so but tags it as RGB
    is_negative = tags.photometric == PHOTOMETRIC.MINISWHITE
    return Samples(
        image,
        space,
        white=white,
        alpha=alpha,
        is_negative=is_negative,
        is_d65=_is_d65(tags),
        profile=tags.iccprofile,
    )


def _scale_lab(image: pyvips.Image, tags: TiffPage) -> pyvips.Image:
    """Return stored Lab values in Lab's own units, with any alpha from 0 to 1."""
    if image.format == "float":
        return image
    steps = 2**tags.bitspersample
    opponents = image[1:3].cast("float")
    if tags.photometric == PHOTOMETRIC.ICCLAB:
        opponents -= steps / 2
    else:
        opponents = (opponents >= steps / 2).ifthenelse(opponents - steps, opponents)
    alpha = [image[3] / (steps - 1)] if _get_alpha(tags) else []
    return (image[0] * (100 / (steps - 1))).bandjoin([opponents * (256 / steps), *alpha])


def _get_alpha(tags: TiffPage) -> Alpha | None:
    """Return the kind of alpha, if any. An unspecified channel, such as a scanner's infrared, is not."""
    if not tags.extrasamples:
        is_rgba = tags.photometric == PHOTOMETRIC.RGB and tags.samplesperpixel == 4
        return "straight" if is_rgba else None
    return _ALPHAS.get(tags.extrasamples[0])


def _is_d65(tags: TiffPage) -> bool:
    """Return whether a page states that its white is D65, as ImageMagick's do."""
    match tags.tags.valueof("WhitePoint"):
        case (x, x_divisor, y, y_divisor) if x_divisor and y_divisor:
            return dist((x / x_divisor, y / y_divisor), _D65) < _WHITE_TOLERANCE
    return False


def _is_subsampled(tags: TiffPage) -> bool:
    return tags.photometric == PHOTOMETRIC.YCBCR and tags.subsampling != (1, 1)


def _get_orientation(tags: TiffPage) -> int:
    return int(tags.tags.valueof("Orientation", 1))
