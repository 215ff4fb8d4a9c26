"""Sized pictures for screens, made on first use and kept in the cache."""

import io
from contextlib import suppress
from hashlib import sha256
from typing import Literal

from PIL import Image

from exhibit.data_folder import DataFolder, write_whole
from exhibit.scans.originals import original_path
from exhibit.scans.pixels import Cut, cut_from

Format = Literal["jpg", "webp"]
Size = tuple[int, int]

# A short list, so that no series of requests can fill the disk.
LONGEST_SIDES = (240, 480, 960, 1920)
_CHECKSUM_BYTES = 32


def fitted(size: Size, longest_side: int) -> Size:
    """The size scaled down, never up, to fit a square."""
    scale = min(1, longest_side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def sizes(size: Size) -> list[Size]:
    """The sizes in which a picture is offered, smallest first."""
    return sorted({fitted(size, side) for side in LONGEST_SIDES})


def derivative(data: DataFolder, original_sha256: str, cut: Cut, longest_side: int, form: Format) -> bytes:
    name = sha256(f"{original_sha256} {cut} {longest_side} {form}".encode()).hexdigest()
    cached = data.cache / "pictures" / name[:2] / name
    with suppress(OSError):
        # A cached file starts with the checksum of the rest, so that a damaged one is made again.
        stored = cached.read_bytes()
        if sha256(stored[_CHECKSUM_BYTES:]).digest() == stored[:_CHECKSUM_BYTES]:
            return stored[_CHECKSUM_BYTES:]

    image = cut_from(original_path(data, original_sha256), cut)
    image = image.resize(fitted(image.size, longest_side), Image.Resampling.LANCZOS, reducing_gap=3)
    encoded = io.BytesIO()
    if form == "webp":
        image.save(encoded, "WEBP", quality=88, method=2)
    else:
        image.save(encoded, "JPEG", quality=88, subsampling=0)
    content = encoded.getvalue()
    with suppress(OSError):  # a full disk costs speed, not the picture
        write_whole(cached, sha256(content).digest() + content)
    return content
