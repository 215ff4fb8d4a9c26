"""JPEG 2000 files, which imagecodecs decodes whole. The header says what the decoded numbers mean."""

import io
import os
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import imagecodecs
import pyvips

from exhibit.scans.colour import CHANNELS, Samples, Space, convert_to_srgb
from exhibit.scans.geometry import Size
from exhibit.scans.raster import Raster
from exhibit.scans.readers.base import DAMAGED, Reader, UnreadableError, check_unpacked_size

_CODESTREAM_START = b"\xff\x4f\xff\x51"
_SIZE_MARKER = struct.Struct(">8x4I16xHB")  # far corner, near corner, channels and depth
_CMYK, _LAB = 12, 14  # among the numbered colour spaces
_MAX_HEADER_BYTES = 20_000_000


class Jpeg2000Reader(Reader):
    def __init__(self, path: Path, media_type: str) -> None:
        super().__init__(path, media_type)
        self._boxes: dict[bytes, bytes] = {}
        with path.open("rb") as file:
            self._start = 0 if file.read(4) == _CODESTREAM_START else self._read_header(file)
            file.seek(self._start)
            right, bottom, left, top, self._channels, depth = _SIZE_MARKER.unpack(
                file.read(_SIZE_MARKER.size)
            )
        self._size = right - left, bottom - top
        self._bits = (depth & 0x7F) + 1

    def get_size(self, page: int) -> Size:
        return self._size

    def read(self, page: int) -> Raster:
        check_unpacked_size(self._size[0] * self._size[1] * self._channels * -(-self._bits // 8))
        colour, has_palette = self._boxes.get(b"colr", b""), b"pclr" in self._boxes
        number = int.from_bytes(colour[3:7]) if colour[:1] == b"\1" else None
        if number == _LAB:
            raise UnreadableError("is a JPEG 2000 in Lab colour, which cannot be read. Save it as a TIFF")
        # Given the whole file, the decoder applies a profile itself, and rightly only at 8 and 16 bits.
        profile = colour[3:] if colour[:1] in (b"\2", b"\3") and not has_palette else None
        with self.path.open("rb") as file:
            file.seek(self._start if profile else 0)
            try:
                values = imagecodecs.jpeg2k_decode(file.read(), numthreads=os.cpu_count())
            except NotImplementedError as error:
                cause = "is a JPEG 2000 whose channels differ in size or depth, which cannot be read"
                raise UnreadableError(f"{cause}. Save it as a TIFF") from error
        image = pyvips.Image.new_from_array(values)
        if is_signed := values.dtype.kind == "i":
            image += 2 ** (self._bits - 1)
        is_cmyk = number == _CMYK or (profile or b"")[16:20] == b"CMYK"
        space: Space = "grey" if image.bands < CHANNELS["rgb"] else "cmyk" if is_cmyk else "rgb"
        samples = Samples(
            image,
            space,
            white=None if has_palette or (self._bits == 16 and not is_signed) else 2**self._bits - 1,
            alpha="straight" if image.bands > CHANNELS[space] else None,
            profile=profile,
        )
        return Raster(convert_to_srgb(samples))

    def _read_header(self, file: IO[bytes]) -> int:
        """Keep the first of each kind of box in the header, and return where the codestream starts."""
        for kind, length in _list_boxes(file):
            if kind == b"jp2h":
                header = io.BytesIO(file.read(min(length, _MAX_HEADER_BYTES)))
                for inner_kind, inner_length in _list_boxes(header):
                    self._boxes.setdefault(inner_kind, header.read(inner_length))
            elif kind == b"jp2c":
                return file.tell()
        raise UnreadableError(DAMAGED)


def _list_boxes(file: IO[bytes]) -> Iterator[tuple[bytes, int]]:
    """Yield the kind and length of each box's content, with the file at the start of that content."""
    end, position = file.seek(0, io.SEEK_END), 0
    while position < end:
        file.seek(position)
        length, kind = struct.unpack(">I4s", file.read(8))
        length = int.from_bytes(file.read(8)) if length == 1 else length or end - position
        position += max(length, 8)
        yield kind, position - file.tell()
