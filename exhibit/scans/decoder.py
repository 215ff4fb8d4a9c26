"""Validation and decoding of scans: gives a page, or a picture cut from it, as upright sRGB."""

import errno
import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from exhibit.errors import ExhibitError
from exhibit.scans.geometry import Cut as Cut
from exhibit.scans.geometry import Size
from exhibit.scans.readers.base import DAMAGED, Reader, UnreadableError, check_size
from exhibit.scans.readers.base import MAX_MEGAPIXELS as MAX_MEGAPIXELS

if TYPE_CHECKING:
    from exhibit.scans.raster import Raster

FORMAT_NAMES = "JPEG, PNG, TIFF, WebP, JPEG 2000, HEIC or PDF"
MAX_PAGES = 200

_SIGNATURES = {
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG",
    "image/tiff": rb"II[*+]\0|MM\0[*+]",
    "image/webp": rb"RIFF....WEBP",
    "image/jp2": rb"\0\0\0\x0cjP|\xff\x4f\xff\x51",
    "image/heic": rb"....ftyp(he[iv][cxms]|m[is]f1)",
    "application/pdf": rb".*%PDF-",
}
_SIGNATURE_BYTES = 1024  # a PDF's may come this late


class ScanError(ExhibitError):
    """A file that cannot be used as a scan."""


@dataclass(frozen=True)
class ScanInfo:
    media_type: str
    pages: dict[int, Size]  # upright


def check_format(path: Path, name: str) -> None:
    """Refuse a file whose header shows that it is not a picture."""
    with _open_file(path, name):
        pass


def inspect_file(
    path: Path, name: str = "", read_page: Callable[[int, "Raster"], None] | None = None
) -> ScanInfo:
    """Validate a file, and return its media type and the sizes of its pictures, by page.

    Damage shows only when a page is decoded. To make use of that work, give a `read_page` that reads it all.
    """
    with _open_file(path, name or path.name) as reader:
        info = _list_pages(reader)
        for page in info.pages:
            reader.check_page(page)
            if read_page:
                read_page(page, reader.read(page))
            else:
                reader.read(page).check()
        return info


def inspect_trusted_file(path: Path, name: str) -> ScanInfo:
    """Like `inspect_file`, for files that the project made. A WebP is opened but not decoded.

    WebP is slow to decode, and a truncated one fails to open.
    """
    with _open_file(path, name) as reader:
        if reader.media_type == "image/webp":
            return _list_pages(reader)
    return inspect_file(path, name)


def read_page_size(path: Path, page: int) -> Size:
    with _open_page(path, page) as reader:
        return reader.get_size(page)


@contextmanager
def open_cut(path: Path, cut: Cut) -> Iterator["Raster"]:
    """Yield a picture that is decoded as it is read. A failure to read it in this block is a `ScanError`."""
    with _open_page(path, cut.page) as reader:
        yield reader.read(cut.page).cut(cut)


def decode_page(path: Path, page: int = 0) -> tuple[Image.Image, str]:
    """Return the whole page as upright sRGB on white, and the file's media type."""
    with _open_page(path, page) as reader:
        return reader.read(page).to_pillow(), reader.media_type


def cut_from_file(path: Path, cut: Cut) -> Image.Image:
    with open_cut(path, cut) as raster:
        return raster.to_pillow()


def _list_pages(reader: Reader) -> ScanInfo:
    pages = list(islice(reader.list_pictures(), MAX_PAGES + 1))
    if len(pages) > MAX_PAGES:
        raise UnreadableError(f"has more than {MAX_PAGES} pages. Split it into smaller files")
    sizes = {page: reader.get_size(page) for page in pages}
    for size in sizes.values():
        check_size(size)
    return ScanInfo(reader.media_type, sizes)


@contextmanager
def _open_page(path: Path, page: int) -> Iterator[Reader]:
    with _open_file(path, path.name) as reader:
        if not reader.has_page(page):
            raise UnreadableError(f"has no page {page + 1}")
        check_size(reader.get_size(page))
        yield reader


@contextmanager
def _open_file(path: Path, name: str) -> Iterator[Reader]:
    """Open a file, turning any failure while it is open into a `ScanError`."""
    try:
        with closing(_create_reader(path)) as reader:
            yield reader
    except (ExhibitError, ImportError):
        raise
    except Exception as error:  # decoders raise all kinds of error at a damaged file
        raise ScanError(f"{name} {_explain(error)}.") from error


def _create_reader(path: Path) -> Reader:
    """Choose a reader by how the file starts, and only then load its libraries."""
    with path.open("rb") as file:
        start = file.read(_SIGNATURE_BYTES)
    match next((kind for kind, mark in _SIGNATURES.items() if re.match(mark, start, re.DOTALL)), None):
        case None:
            raise UnreadableError(f"is not a {FORMAT_NAMES} file" if start else "is empty")
        case "image/tiff" as media_type:
            from exhibit.scans.readers.tiff import TiffReader

            return TiffReader(path, media_type)
        case "image/jp2" as media_type:
            from exhibit.scans.readers.jpeg2000 import Jpeg2000Reader

            return Jpeg2000Reader(path, media_type)
        case "application/pdf" as media_type:
            from exhibit.scans.readers.pdf import PdfReader

            return PdfReader(path, media_type)
        case media_type:
            from exhibit.scans.readers.photo import PhotoReader

            return PhotoReader(path, media_type)


def _explain(error: Exception) -> str:
    if isinstance(error, UnreadableError):
        return str(error)
    if isinstance(error, MemoryError) or "out of memory" in str(error).lower():
        return "is too large for this computer’s memory"
    if os.strerror(errno.ENOSPC) in str(error):
        return "cannot be read: the disk for temporary files is full"
    # EINVAL means a seek to a bad offset, which comes from a damaged file.
    if isinstance(error, OSError) and error.strerror and error.errno != errno.EINVAL:
        return f"cannot be read: {error.strerror.lower()}"
    return DAMAGED
