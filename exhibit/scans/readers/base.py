"""What every reader provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from exhibit.scans.geometry import Size

if TYPE_CHECKING:
    from exhibit.scans.raster import Raster

MAX_MEGAPIXELS = 250
MAX_SIDE = 200_000  # whole rows are held in memory
MAX_UNPACKED_GIGABYTES = 2
DAMAGED = "cannot be read: it is damaged or cut short"


class UnreadableError(Exception):
    """Why a file is refused, in words that follow its name."""


class Reader(ABC):
    """An open file. Pages are numbered from 0 as the file has them, counting those that are not pictures."""

    def __init__(self, path: Path, media_type: str) -> None:
        self.path, self.media_type = path, media_type

    def close(self) -> None:  # noqa: B027
        """Release the file."""

    def has_page(self, page: int) -> bool:
        return page == 0

    def list_pictures(self) -> Iterable[int]:
        """Return the pages that are pictures in their own right."""
        return [0]

    def check_page(self, page: int) -> None:  # noqa: B027
        """Raise an error for any damage that reading the page would pass over."""

    @abstractmethod
    def get_size(self, page: int) -> Size:
        """Return a page's upright size, without decoding it."""

    @abstractmethod
    def read(self, page: int) -> "Raster":
        """Return a page as upright sRGB on white."""


def check_size(size: Size) -> None:
    if size[0] * size[1] > MAX_MEGAPIXELS * 1_000_000:
        raise UnreadableError(f"is larger than {MAX_MEGAPIXELS} megapixels, at {size[0]:,} × {size[1]:,} px")
    if max(size) > MAX_SIDE:
        raise UnreadableError(f"has a side of more than {MAX_SIDE:,} px")


def check_unpacked_size(size_in_bytes: int) -> None:
    """Refuse a page that must be held in memory whole, if it is too large for that."""
    if size_in_bytes > MAX_UNPACKED_GIGABYTES * 10**9:
        raise UnreadableError(
            f"unpacks to more than {MAX_UNPACKED_GIGABYTES} GB. Save it as a TIFF of 8 or 16 bits, with LZW"
        )


def get_upright_size(size: Size, orientation: int) -> Size:
    """Return a size as it is once its Exif orientation has been applied."""
    return (size[1], size[0]) if orientation in (5, 6, 7, 8) else size
