"""PDFs, which PDFium draws a page at a time. A scanned page keeps the scanner's own resolution."""

import os
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from math import hypot
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw
import pyvips

from exhibit.scans.geometry import Size
from exhibit.scans.raster import Raster
from exhibit.scans.readers.base import DAMAGED, Reader, UnreadableError, check_size

# Pixels to a point, for a page that is not mostly scanned: 300 dpi, or up to 600 for the pictures on it.
_MIN_SCALE, _MAX_SCALE = 300 / 72, 600 / 72
_MAX_PADDING_BYTES = 1_000_000
_END_MARKER_BYTES = 1024  # from the end, once any padding is taken off
_CHUNK_BYTES = 16_384
_CAUSES = {
    raw.FPDF_ERR_PASSWORD: "is locked with a password. Save a copy without one",
    raw.FPDF_ERR_SECURITY: "is encrypted in a way that cannot be read. Save a copy without encryption",
}

_lock = threading.RLock()  # PDFium may be called by only one thread at a time


class PdfReader(Reader):
    def __init__(self, path: Path, media_type: str) -> None:
        super().__init__(path, media_type)
        with self._open() as document:
            self._count = len(document)

    def has_page(self, page: int) -> bool:
        return page < self._count

    def list_pictures(self) -> range:
        with self.path.open("rb") as file:  # PDFium would draw what is left of a file that is cut short
            file.seek(max(0, self.path.stat().st_size - _MAX_PADDING_BYTES))
            if b"%%EOF" not in file.read().rstrip(b"\0 \r\n")[-_END_MARKER_BYTES:]:
                raise UnreadableError(DAMAGED)
        if self._count < 1:
            raise UnreadableError("has no pages that can be read")
        return range(self._count)

    def check_page(self, page: int) -> None:
        """Decode the page's JPEG and Flate pictures, because PDFium draws a damaged one without a word."""
        with self._open() as document:
            for picture in _list_pictures(document[page]):
                filters = picture.get_filters()
                if filters[-1:] == ["DCTDecode"]:
                    content = bytes(picture.get_data(decode_simple=True))
                    pyvips.Image.jpegload_buffer(content, shrink=8, fail_on="truncated").avg()
                elif filters == ["FlateDecode"]:
                    _check_flate(bytes(picture.get_data()))

    def get_size(self, page: int) -> Size:
        with self._open() as document:
            return _choose_size(document[page])

    def read(self, page: int) -> Raster:
        with self._open() as document:
            sheet = document[page]
            width, height = _choose_size(sheet)
            with closing(pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)) as bitmap:
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
                flags = raw.FPDF_ANNOT | raw.FPDF_REVERSE_BYTE_ORDER
                raw.FPDF_RenderPageBitmap(bitmap, sheet, 0, 0, width, height, 0, flags)
                return Raster(pyvips.Image.new_from_memory(bitmap.buffer, width, height, 3, "uchar"))

    @contextmanager
    def _open(self) -> Iterator[pdfium.PdfDocument]:
        """Open the document for one task, since PDFium keeps every page's pictures until it is closed."""
        with _lock:
            # `PdfDocument` would give an earlier file's error for one with no pages.
            if not (handle := raw.FPDF_LoadDocument(os.fsencode(self.path), None)):
                raise UnreadableError(_CAUSES.get(raw.FPDF_GetLastError(), DAMAGED))
            with closing(pdfium.PdfDocument(handle)) as document:
                yield document


def _list_pictures(page: pdfium.PdfPage) -> list[pdfium.PdfImage]:
    return list(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))


def _choose_size(page: pdfium.PdfPage) -> Size:
    """Return the size at which a page shows all the detail of its main pictures.

    Crops are stored in these pixels, so a change to this rule would move them.
    """
    width, height = page.get_size()  # once rotated and cropped
    pictures = [each for each in map(_measure_picture, _list_pictures(page)) if each]
    areas = [area for area, _ in pictures]
    largest = max(areas, default=0)
    scale = max((scale for area, scale in pictures if area >= largest / 10), default=0)
    if sum(areas) < width * height / 2:
        scale = min(max(scale, _MIN_SCALE), _MAX_SCALE)
    return max(1, round(width * scale)), max(1, round(height * scale))


def _measure_picture(picture: pdfium.PdfImage) -> tuple[float, float] | None:
    """Return the area that a picture covers and its pixels to a point, or None if it shows no detail."""
    check_size(size := picture.get_px_size())
    matrix, container = picture.get_matrix(), picture.container
    while container:
        matrix, container = matrix.multiply(container.get_matrix()), container.container
    across, down = hypot(matrix.a, matrix.b), hypot(matrix.c, matrix.d)
    if not across * down or max(size) == 1:
        return None
    return across * down, max(size[0] / across, size[1] / down)


def _check_flate(content: bytes) -> None:
    stream = zlib.decompressobj()
    for start in range(0, len(content), _CHUNK_BYTES):
        stream.decompress(content[start : start + _CHUNK_BYTES])
    if not stream.eof:
        raise UnreadableError(DAMAGED)
