"""Writes text that looks like one of xlsx's `_xHHHH_` escapes, so that it reads back unchanged.

XlsxWriter misses such text where it overlaps another escape, as in `_x000D_x000D_`, and has no option to turn
its escaping off. So it is given a placeholder, which is replaced once the workbook is written.
"""

import re
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4})")
_TO_ESCAPE = re.compile(rf"[\x00-\x08\x0b-\x1f\ufffe\uffff]|{_LIKE_AN_ESCAPE.pattern}")
_BLOCK_BYTES = 1 << 20


class Placeholders:
    def __init__(self) -> None:
        self._prefix = f" {secrets.token_hex(16)}"  # the space gets the cell marked xml:space="preserve"
        self._texts: list[bytes] = []

    def protect(self, text: str) -> str:
        """Return what to give XlsxWriter for a cell: nearly always the text itself."""
        if not _LIKE_AN_ESCAPE.search(text):
            return text
        self._texts.append(escape(_TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)).encode())
        return f"{self._prefix}{len(self._texts) - 1}"

    def restore(self, path: Path) -> None:
        """Replace the placeholders in a finished workbook with their texts."""
        if not self._texts:
            return
        placeholder = re.compile(self._prefix.encode() + rb"(\d+)")
        copy_path = path.with_name(f"{path.name}.restored")
        with ZipFile(path) as original, ZipFile(copy_path, "w", ZIP_DEFLATED) as copy:
            for member in original.infolist():
                # Excel may reject ZIP64, so use it only if the member could outgrow 2 GB.
                is_huge = member.file_size + sum(map(len, self._texts)) > 2_000_000_000
                with (
                    original.open(member) as source,
                    copy.open(member.filename, "w", force_zip64=is_huge) as target,
                ):
                    for block in _read_xml_blocks(source):
                        target.write(placeholder.sub(lambda found: self._texts[int(found[1])], block))
        copy_path.replace(path)


def _read_xml_blocks(file: IO[bytes]) -> Iterator[bytes]:
    """Read in blocks that are cut only at the start of a tag, so that no cell's text is split."""
    rest = b""
    while block := file.read(_BLOCK_BYTES):
        start, bracket, end = (rest + block).rpartition(b"<")
        yield start
        rest = bracket + end
    yield rest
