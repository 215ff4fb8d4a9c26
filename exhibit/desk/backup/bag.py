"""Write and read a BagIt bag (RFC 8493) in a zip file, a chunk at a time."""

import hashlib
import lzma
import re
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import IO

from exhibit.errors import ExhibitError
from exhibit.text import drop_unprintable

PAYLOAD = "data/"
_MANIFEST, _TAG_MANIFEST = "manifest-sha256.txt", "tagmanifest-sha256.txt"
_CHUNK_BYTES = 1 << 20
_MAX_TAG_FILE_MB = 200  # a manifest of over a million originals
_MIN_ZIP_TIME, _MAX_ZIP_TIME = (1980, 1, 1, 0, 0, 0), (2107, 12, 31, 0, 0, 0)  # the range of zip timestamps
_READ_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError, RuntimeError, OSError)


class BagError(ExhibitError):
    """The bag is invalid. The message is a clause, such as "bagit.txt is missing"."""


def iter_chunks(file: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: file.read(_CHUNK_BYTES), b"")


class BagWriter:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._checksums: dict[str, str] = {}

    def add(self, name: str, chunks: Iterable[bytes], *, compressed: bool) -> str:
        """Add a payload file, and return its checksum."""
        self._checksums[PAYLOAD + name] = self._write(PAYLOAD + name, chunks, compressed=compressed)
        return self._checksums[PAYLOAD + name]

    def finish(self, about: dict[str, str], tag_files: dict[str, str]) -> None:
        """Write the manifests, bag-info.txt with the fields in `about`, and any other tag files."""
        size = sum(entry.file_size for entry in self._archive.infolist())
        about = about | {"Bagging-Date": str(date.today()), "Payload-Oxum": f"{size}.{len(self._checksums)}"}
        texts = {
            "bagit.txt": "BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n",
            "bag-info.txt": "".join(f"{label}: {value}\n" for label, value in about.items()),
            _MANIFEST: _format_manifest(self._checksums),
        } | tag_files
        written = {name: self._write(name, [text.encode()]) for name, text in texts.items()}
        self._write(_TAG_MANIFEST, [_format_manifest(written).encode()])

    def _write(self, name: str, chunks: Iterable[bytes], *, compressed: bool = True) -> str:
        entry = zipfile.ZipInfo(name, min(max(time.localtime()[:6], _MIN_ZIP_TIME), _MAX_ZIP_TIME))
        entry.compress_type = zipfile.ZIP_DEFLATED if compressed else zipfile.ZIP_STORED
        entry.external_attr = 0o100644 << 16
        digest = hashlib.sha256()
        with self._archive.open(entry, "w", force_zip64=name.startswith(PAYLOAD)) as file:
            for chunk in chunks:
                digest.update(chunk)
                file.write(chunk)
        return digest.hexdigest()


def _format_manifest(checksums: dict[str, str]) -> str:
    return "".join(f"{checksum}  {name}\n" for name, checksum in checksums.items())


@contextmanager
def open_bag(path: Path) -> Iterator["BagReader"]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise BagError(f"it cannot be read ({str(error.strerror).lower()})") from error
    with file:
        try:
            archive = zipfile.ZipFile(file)
        except _READ_ERRORS as error:
            raise BagError("it is not a zip file, or is cut short") from error
        yield BagReader(archive)


class BagReader:
    """Reads and verifies a bag, at the top of the zip file or in one folder (as after being zipped again)."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._entries = _find_bag_entries(archive)
        self._checksums: dict[str, str] = {}
        self._checksums |= self._read_manifest(_TAG_MANIFEST)
        for name in self._checksums:
            self.text(name)
        self._checksums |= self._read_manifest(_MANIFEST)
        for name in self._checksums.keys() - self._entries.keys():
            raise BagError(f"{_quote_name(name)} is missing")
        self.payload: dict[str, int] = {}  # each file's size
        for name, entry in self._entries.items():
            if name.startswith(PAYLOAD):
                if name not in self._checksums:
                    raise BagError(f"{_quote_name(name)} is not on its list of files")
                self.payload[name.removeprefix(PAYLOAD)] = entry.file_size

    def checksum(self, name: str) -> str | None:
        return self._checksums.get(name)

    def read_chunks(self, name: str) -> Iterator[bytes]:
        """Yield a file's content in chunks. Its checksum is verified only after the last one."""
        digest = hashlib.sha256()
        try:
            with self._archive.open(self._entries[name]) as file:
                for chunk in iter_chunks(file):
                    digest.update(chunk)
                    yield chunk
        except _READ_ERRORS as error:
            raise BagError(f"{_quote_name(name)} is damaged") from error
        if self._checksums.get(name, digest.hexdigest()) != digest.hexdigest():
            raise BagError(f"{_quote_name(name)} is damaged: it does not match its checksum")

    def text(self, name: str) -> str:
        if name not in self._entries:
            raise BagError(f"{_quote_name(name)} is missing")
        if self._entries[name].file_size > _MAX_TAG_FILE_MB * 10**6:
            raise BagError(f"{_quote_name(name)} is larger than {_MAX_TAG_FILE_MB} MB")
        return b"".join(self.read_chunks(name)).decode("utf-8-sig", errors="replace")

    def _read_manifest(self, name: str) -> dict[str, str]:
        lines = [re.fullmatch(r"([0-9a-f]{64})\s+(.+)", line) for line in self.text(name).splitlines()]
        if not all(lines):
            raise BagError(f"{name} is damaged")
        return {line[2]: line[1] for line in lines if line}


def _find_bag_entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Return the zip's entries by their path within the bag, rejecting unsafe or repeated names."""
    entries: dict[str, zipfile.ZipInfo] = {}
    for entry in archive.infolist():
        name = entry.filename.replace("\\", "/")
        if re.match("/|[A-Za-z]:", name) or ".." in name.split("/"):
            raise BagError(f"the name {_quote_name(name)} leads outside its folder")
        if name in entries:
            raise BagError(f"it holds {_quote_name(name)} twice")
        if not re.search(r"/$|^__MACOSX/|(^|/)(\.DS_Store|Thumbs\.db|desktop\.ini)$", name):
            entries[name] = entry
    tops = [name.removesuffix("bagit.txt") for name in entries if re.fullmatch(r"([^/]+/)?bagit\.txt", name)]
    if len(tops) != 1:
        raise BagError("it is not a backup of an exhibit")
    return {name.removeprefix(tops[0]): entry for name, entry in entries.items() if name.startswith(tops[0])}


def _quote_name(name: str) -> str:
    return "“" + drop_unprintable(name)[:120] + "”"
