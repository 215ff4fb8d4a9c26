"""Validation and decoding of scans: gives a page, or a picture cut from it, as upright sRGB."""

import errno
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import ExifTags, Image, ImageFile, UnidentifiedImageError

from exhibit.errors import ExhibitError
from exhibit.scans.colour import ToSrgb, is_twelve_bit, low_byte_tiles, stretch
from exhibit.scans.geometry import Cut as Cut
from exhibit.scans.geometry import Size, strips
from exhibit.scans.reshaping import CLOCKWISE, SIDEWAYS, cut_down, redrawn, straightened

MEDIA_TYPES = {
    "JPEG": "image/jpeg",
    "PNG": "image/png",
    "TIFF": "image/tiff",
    "WEBP": "image/webp",
    "JPEG2000": "image/jp2",
    "HEIF": "image/heic",
}
FORMAT_NAMES = "JPEG, PNG, TIFF, WebP, JPEG 2000 or HEIC"
MOST_MEGAPIXELS = 250
MOST_PAGES = 200
# Pillow's own guard is lower than a large flatbed scan; the limit above is applied instead.
Image.MAX_IMAGE_PIXELS = None
# A damaged file raises `ScanError`, so Pillow's warnings add nothing.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")

_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*", b"II+\0", b"MM\0+", b"\0\0\0\x0cjP")
_Turn = Image.Transpose
_UPRIGHT_FROM = {
    2: _Turn.FLIP_LEFT_RIGHT,
    3: _Turn.ROTATE_180,
    4: _Turn.FLIP_TOP_BOTTOM,
    5: _Turn.TRANSPOSE,
    6: _Turn.ROTATE_270,
    7: _Turn.TRANSVERSE,
    8: _Turn.ROTATE_90,
}


class ScanError(ExhibitError):
    """A file that cannot be used as a scan."""


@dataclass(frozen=True)
class Survey:
    media_type: str
    pages: dict[int, Size]  # upright


def survey(path: Path, name: str = "") -> Survey:
    """Validate a file, and return its media type and page sizes.

    Every page is fully decoded, because Pillow's verify() passes a truncated file.
    """
    name, pages = name or path.name, {}
    with _opened(path, name) as stored:
        count = getattr(stored, "n_frames", 1) if stored.format == "TIFF" else 1
        if count > MOST_PAGES:
            raise ScanError(f"{name} has more than {MOST_PAGES} pages.")
        for page in range(count):
            _go_to(stored, page, name)
            tags = getattr(stored, "tag_v2", {})
            is_preview = tags.get(ExifTags.Base.NewSubfileType, 0) & 1
            if is_preview and not page and ExifTags.Base.SubIFDs in tags:
                raise ScanError(f"{name} is a camera’s raw file. Save it as a TIFF or a JPEG first.")
            if not (is_preview and page):
                pages[page] = _upright_size(stored)
                stored.load()
                ToSrgb(stored)(stored.crop((0, 0, 1, 1)))
        return Survey(_media_type(stored), pages)


def glance(path: Path) -> Survey:
    """Like `inspect_file`, for files that the project made. A WebP is opened but not decoded.

    WebP is slow to decode, and a truncated one fails to open.
    """
    with _opened(path, path.name) as stored:
        if stored.format == "WEBP":
            _go_to(stored, 0, path.name)
            return Survey(_media_type(stored), {0: _upright_size(stored)})
    return survey(path)


def page_size(path: Path, page: int) -> Size:
    with _opened(path, path.name) as stored:
        _go_to(stored, page, path.name)
        return _upright_size(stored)


def decode(path: Path, page: int = 0) -> tuple[Image.Image, str]:
    """Return the page as upright sRGB on white, and the file's media type."""
    with _opened(path, path.name) as stored:
        return _in_srgb(stored, Cut(page), path), _media_type(stored)


def cut_from(path: Path, cut: Cut) -> Image.Image:
    with _opened(path, path.name) as stored:
        image = _in_srgb(stored, cut, path)
    return redrawn(image, transpose=CLOCKWISE[cut.rotation]) if cut.rotation else image


def cut_out(page: Image.Image, cut: Cut) -> Image.Image:
    """Cut a picture from a decoded page, leaving the page unchanged. With nothing to cut, return the page."""
    image = straightened(page, cut.corners) if cut.corners else page
    return image.transpose(CLOCKWISE[cut.rotation]) if cut.rotation else image


@contextmanager
def _opened(path: Path, name: str) -> Iterator[ImageFile.ImageFile]:
    """Open an image file, turning any failure while it is open into a `ScanError`."""
    start = b""
    try:
        with path.open("rb") as file:
            start = file.read(12)
            with Image.open(file, formats=_formats_for(start)) as stored:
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


def _formats_for(start: bytes) -> list[str]:
    if start[4:8] != b"ftyp":
        return [form for form in MEDIA_TYPES if form != "HEIF"]
    from pillow_heif import register_heif_opener  # slow to load, and seldom needed

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return ["HEIF"]


def _media_type(stored: Image.Image) -> str:
    return MEDIA_TYPES.get(stored.format or "", "image/jpeg")  # Pillow calls some cameras' JPEGs "MPO"


def _go_to(stored: Image.Image, page: int, name: str) -> None:
    """Seek to a page and check its size.

    Only a TIFF has pages. Other formats open at their main picture, which may not be their first.
    """
    if page and (stored.format != "TIFF" or page >= getattr(stored, "n_frames", 1)):
        raise ScanError(f"{name} has no page {page + 1}.")
    if page:
        stored.seek(page)
    if stored.width * stored.height > MOST_MEGAPIXELS * 1_000_000:
        raise ScanError(f"{name} is larger than {MOST_MEGAPIXELS} megapixels.")


def _turn_needed(stored: Image.Image) -> Image.Transpose | None:
    if stored.format == "TIFF":  # Pillow turns these itself
        return None
    try:
        # A PNG's own getexif() would decode it, in case the tags came after the pixels.
        return _UPRIGHT_FROM.get(Image.Image.getexif(stored).get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError):  # broken camera data is no reason to refuse the picture
        return None


def _upright_size(stored: Image.Image) -> Size:
    return (stored.height, stored.width) if _turn_needed(stored) in SIDEWAYS else stored.size


def _in_srgb(stored: Image.Image, cut: Cut, path: Path) -> Image.Image:
    _go_to(stored, cut.page, path.name)
    transpose, low_bytes = _turn_needed(stored), low_byte_tiles(stored)
    stored.load()
    if low_bytes and is_twelve_bit(stored):
        with _opened(path, path.name) as again:
            _go_to(again, cut.page, path.name)
            again.tile = low_bytes
            stretch(stored, again)
            again.close()
    convert = ToSrgb(stored)
    if cut.corners and transpose is None:  # a card on a sheet: only its own pixels are converted
        image = cut_down(stored, cut.corners, convert)
    elif transpose is not None or stored.mode != "RGB" or stored.readonly:
        image = redrawn(stored, convert, transpose)
    else:
        image = stored  # converted in place, since a copy would double the memory
        for box in strips(image.size) if convert.is_needed else ():
            image.paste(convert(image.crop(box)), box)
    if cut.corners and transpose is not None:
        image = cut_down(image, cut.corners)
    image.info = {}  # no camera data or position reaches a derivative
    return image
