"""Validation and decoding of scans: gives a page, or a picture cut from it, as upright sRGB."""

import errno
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import ExifTags, Image, ImageFile, UnidentifiedImageError

from exhibit.errors import ExhibitError
from exhibit.scans.colour import ToSrgb, get_low_byte_tiles, is_twelve_bit, stretch_twelve_bit
from exhibit.scans.geometry import Cut as Cut
from exhibit.scans.geometry import Size, split_into_strips
from exhibit.scans.transform import CLOCKWISE, SIDEWAYS, copy_in_strips, straighten, straighten_in_strips

MEDIA_TYPES = {
    "JPEG": "image/jpeg",
    "PNG": "image/png",
    "TIFF": "image/tiff",
    "WEBP": "image/webp",
    "JPEG2000": "image/jp2",
    "HEIF": "image/heic",
}
FORMAT_NAMES = "JPEG, PNG, TIFF, WebP, JPEG 2000 or HEIC"
MAX_MEGAPIXELS = 250
MAX_PAGES = 200
# Pillow's own guard is lower than a large flatbed scan; the limit above is applied instead.
Image.MAX_IMAGE_PIXELS = None
# A damaged file raises `ScanError`, so Pillow's warnings add nothing.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")

_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*", b"II+\0", b"MM\0+", b"\0\0\0\x0cjP")
_Transpose = Image.Transpose
_TRANSPOSE_BY_ORIENTATION = {
    2: _Transpose.FLIP_LEFT_RIGHT,
    3: _Transpose.ROTATE_180,
    4: _Transpose.FLIP_TOP_BOTTOM,
    5: _Transpose.TRANSPOSE,
    6: _Transpose.ROTATE_270,
    7: _Transpose.TRANSVERSE,
    8: _Transpose.ROTATE_90,
}


class ScanError(ExhibitError):
    """A file that cannot be used as a scan."""


@dataclass(frozen=True)
class ScanInfo:
    media_type: str
    pages: dict[int, Size]  # upright


def inspect_file(path: Path, name: str = "") -> ScanInfo:
    """Validate a file, and return its media type and page sizes.

    Every page is fully decoded, because Pillow's verify() passes a truncated file.
    """
    name, pages = name or path.name, {}
    with _open_image(path, name) as stored:
        count = getattr(stored, "n_frames", 1) if stored.format == "TIFF" else 1
        if count > MAX_PAGES:
            raise ScanError(f"{name} has more than {MAX_PAGES} pages.")
        for page in range(count):
            _seek_page(stored, page, name)
            tags = getattr(stored, "tag_v2", {})
            is_preview = tags.get(ExifTags.Base.NewSubfileType, 0) & 1
            if is_preview and not page and ExifTags.Base.SubIFDs in tags:
                raise ScanError(f"{name} is a camera’s raw file. Save it as a TIFF or a JPEG first.")
            if not (is_preview and page):
                pages[page] = _get_upright_size(stored)
                stored.load()
                ToSrgb(stored)(stored.crop((0, 0, 1, 1)))
        return ScanInfo(_get_media_type(stored), pages)


def inspect_trusted_file(path: Path) -> ScanInfo:
    """Like `inspect_file`, for files that the project made. A WebP is opened but not decoded.

    WebP is slow to decode, and a truncated one fails to open.
    """
    with _open_image(path, path.name) as stored:
        if stored.format == "WEBP":
            _seek_page(stored, 0, path.name)
            return ScanInfo(_get_media_type(stored), {0: _get_upright_size(stored)})
    return inspect_file(path)


def read_page_size(path: Path, page: int) -> Size:
    with _open_image(path, path.name) as stored:
        _seek_page(stored, page, path.name)
        return _get_upright_size(stored)


def decode_page(path: Path, page: int = 0) -> tuple[Image.Image, str]:
    """Return the page as upright sRGB on white, and the file's media type."""
    with _open_image(path, path.name) as stored:
        return _decode_to_srgb(stored, Cut(page), path), _get_media_type(stored)


def cut_from_file(path: Path, cut: Cut) -> Image.Image:
    with _open_image(path, path.name) as stored:
        image = _decode_to_srgb(stored, cut, path)
    return copy_in_strips(image, transpose=CLOCKWISE[cut.rotation]) if cut.rotation else image


def cut_from_page(page: Image.Image, cut: Cut) -> Image.Image:
    """Cut a picture from a decoded page, leaving the page unchanged. With nothing to cut, return the page."""
    image = straighten(page, cut.corners) if cut.corners else page
    return image.transpose(CLOCKWISE[cut.rotation]) if cut.rotation else image


@contextmanager
def _open_image(path: Path, name: str) -> Iterator[ImageFile.ImageFile]:
    """Open an image file, turning any failure while it is open into a `ScanError`."""
    start = b""
    try:
        with path.open("rb") as file:
            start = file.read(12)
            with Image.open(file, formats=_choose_formats(start)) as stored:
                yield stored
    except ScanError:
        raise
    except MemoryError as error:
        raise ScanError(f"{name} is too large for this computer’s memory.") from error
    except Exception as error:  # decoders raise all kinds of error at a damaged file
        is_of_a_listed_format = start.startswith(_SIGNATURES) or start[4:11] == b"ftyphei" or b"WEBP" in start
        if isinstance(error, UnidentifiedImageError) and not is_of_a_listed_format:
            raise ScanError(
                f"{name} is not a {FORMAT_NAMES} picture." if start else f"{name} is empty."
            ) from error
        # EINVAL means a seek to a bad offset, which comes from a damaged file.
        cause = error.strerror if isinstance(error, OSError) and error.errno != errno.EINVAL else None
        raise ScanError(
            f"{name} cannot be read: {(cause or 'it is damaged or cut short').lower()}."
        ) from error


def _choose_formats(start: bytes) -> list[str]:
    if start[4:8] != b"ftyp":
        return [form for form in MEDIA_TYPES if form != "HEIF"]
    from pillow_heif import register_heif_opener  # slow to load, and seldom needed

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return ["HEIF"]


def _get_media_type(stored: Image.Image) -> str:
    return MEDIA_TYPES.get(stored.format or "", "image/jpeg")  # Pillow calls some cameras' JPEGs "MPO"


def _seek_page(stored: Image.Image, page: int, name: str) -> None:
    """Seek to a page and check its size.

    Only a TIFF has pages. Other formats open at their main picture, which may not be their first.
    """
    if page and (stored.format != "TIFF" or page >= getattr(stored, "n_frames", 1)):
        raise ScanError(f"{name} has no page {page + 1}.")
    if page:
        stored.seek(page)
    if stored.width * stored.height > MAX_MEGAPIXELS * 1_000_000:
        raise ScanError(f"{name} is larger than {MAX_MEGAPIXELS} megapixels.")


def _get_upright_transpose(stored: Image.Image) -> Image.Transpose | None:
    if stored.format == "TIFF":  # Pillow turns these itself
        return None
    try:
        # A PNG's own getexif() would decode it, in case the tags came after the pixels.
        return _TRANSPOSE_BY_ORIENTATION.get(Image.Image.getexif(stored).get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError):  # broken camera data is no reason to refuse the picture
        return None


def _get_upright_size(stored: Image.Image) -> Size:
    return (stored.height, stored.width) if _get_upright_transpose(stored) in SIDEWAYS else stored.size


def _decode_to_srgb(stored: Image.Image, cut: Cut, path: Path) -> Image.Image:
    _seek_page(stored, cut.page, path.name)
    transpose, low_bytes = _get_upright_transpose(stored), get_low_byte_tiles(stored)
    stored.load()
    if low_bytes and is_twelve_bit(stored):
        with _open_image(path, path.name) as again:
            _seek_page(again, cut.page, path.name)
            again.tile = low_bytes
            stretch_twelve_bit(stored, again)
            again.close()
    convert = ToSrgb(stored)
    if cut.corners and transpose is None:  # a card on a sheet: only its own pixels are converted
        image = straighten_in_strips(stored, cut.corners, convert)
    elif transpose is not None or stored.mode != "RGB" or stored.readonly:
        image = copy_in_strips(stored, convert, transpose)
    else:
        image = stored  # converted in place, since a copy would double the memory
        for box in split_into_strips(image.size) if convert.is_needed else ():
            image.paste(convert(image.crop(box)), box)
    if cut.corners and transpose is not None:
        image = straighten_in_strips(image, cut.corners)
    image.info = {}  # no camera data or position reaches a derivative
    return image
