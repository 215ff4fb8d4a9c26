"""Decoding a scan to upright sRGB, and cutting a picture from it."""

import io
from contextlib import suppress
from dataclasses import dataclass
from math import dist
from pathlib import Path
from typing import cast

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from exhibit.errors import ExhibitError

FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "JPEG2000")
MOST_MEGAPIXELS = 250
# Pillow's own guard is lower than a large flatbed scan; decode() applies the limit above instead.
Image.MAX_IMAGE_PIXELS = None

Point = tuple[float, float]


class ScanError(ExhibitError):
    """A file that cannot be used as a scan."""


@dataclass(frozen=True)
class Cut:
    page: int = 0
    corners: tuple[Point, Point, Point, Point] | None = None  # clockwise from top left
    rotation: int = 0  # clockwise


def decode(path: Path, page: int = 0) -> tuple[Image.Image, str]:
    """The page as upright sRGB on white, and the file's media type."""
    try:
        with Image.open(path, formats=FORMATS) as stored:
            stored.seek(page)
            if _is_too_large(stored):
                raise ScanError(f"{path.name} is larger than {MOST_MEGAPIXELS} megapixels.")
            # Decoded whole, because Pillow's verify() passes a truncated file.
            stored.load()
            return _to_srgb(ImageOps.exif_transpose(stored)), Image.MIME[stored.format or ""]
    except UnidentifiedImageError as error:
        raise ScanError(f"{path.name} is not a JPEG, PNG, TIFF, WebP or JPEG 2000 picture.") from error
    except EOFError as error:
        raise ScanError(f"{path.name} has no page {page + 1}.") from error
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "it is damaged or cut short"
        raise ScanError(f"{path.name} cannot be read: {cause.lower()}.") from error


def measure(path: Path) -> tuple[tuple[int, int], str]:
    """The upright size and the media type of a file, having checked that none of it is missing."""
    # WebP is slow to decode, and unlike the other formats it will not even open if it is cut short.
    with suppress(OSError), Image.open(path, formats=["WEBP"]) as webp:
        if ExifTags.Base.Orientation not in webp.getexif() and not _is_too_large(webp):
            return webp.size, Image.MIME["WEBP"]
    image, media_type = decode(path)
    return image.size, media_type


def cut_from(path: Path, cut: Cut) -> Image.Image:
    image, _ = decode(path, cut.page)
    if cut.corners:
        top_left, top_right, bottom_right, bottom_left = cut.corners
        size = (max(1, round(dist(top_left, top_right))), max(1, round(dist(top_left, bottom_left))))
        quad = (*top_left, *bottom_left, *bottom_right, *top_right)
        image = image.transform(size, Image.Transform.QUAD, quad, Image.Resampling.BICUBIC, fillcolor="white")
    return image.rotate(-cut.rotation, expand=True) if cut.rotation else image


def _is_too_large(image: Image.Image) -> bool:
    return image.width * image.height > MOST_MEGAPIXELS * 1_000_000


def _to_srgb(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = _to_eight_bits(image)
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    if image.mode == "P":
        image = image.convert("RGBA")
    if image.mode not in ("RGB", "CMYK", "L"):
        image = image.convert("L" if image.mode in ("1", "LA") else "RGB")
    image = _through_profile(image, profile) if profile else image.convert("RGB")
    if alpha:
        image = Image.composite(image, Image.new("RGB", image.size, "white"), alpha)
    image.info = {}  # no camera data or position reaches a derivative
    return image


def _to_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow would clip 16-bit grey to white. A 12-bit scan is stretched, or it would be black."""
    wide = image.convert("I")
    darkest, lightest = cast(tuple[int, int], wide.getextrema())
    black, white = (darkest, lightest) if darkest < lightest < 4096 else (0, 65535)
    return wide.point(lambda value: (value - black) * (255 / (white - black)) + 0.5).convert("L")


def _through_profile(image: Image.Image, profile: bytes) -> Image.Image:
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        converted = ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode="RGB")
    except (OSError, ImageCms.PyCMSError):
        converted = None  # a broken profile is no reason to refuse the picture
    return converted or image.convert("RGB")
