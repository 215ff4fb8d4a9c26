"""Opens a JSON file as a list of objects, within the limits on its size."""

import codecs
import mmap
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

import msgspec

from exhibit.desk.importer import limits, stamps, text_encodings
from exhibit.errors import ExhibitError

_START_BYTES = 400
# Such a start is not JSON, but the file should be refused as JSON and not as CSV.
_PREAMBLE = re.compile(r"\A(?:\s*+(?:(?://|#|```)[^\n]*+|/\*.*?\*/))++", re.DOTALL)
_SMALL_FILE_BYTES = 10_000_000  # too small to list more objects than fit in memory


def is_json(path: Path) -> bool:
    with path.open("rb") as file:
        codec = text_encodings.get_codec(text_encodings.detect_encoding(file, _START_BYTES))
    with path.open(encoding=codec, errors="replace") as opened:
        text = opened.read(_START_BYTES)
    return "".join(_PREAMBLE.sub("", text).split()).startswith(("[{", "[]", '{"'))


@contextmanager
def open_json(path: Path) -> Iterator[list[msgspec.Raw]]:
    """Yield the file's objects, not yet decoded. The file is memory-mapped, not loaded."""
    limits.check_size(path.stat().st_size, limits.MAX_FILE_BYTES, "The file")
    try:
        whole = _map_as_utf8(path)
        if len(whole) > _SMALL_FILE_BYTES:
            _check_object_count(whole)
        objects = msgspec.json.decode(whole, type=list[msgspec.Raw])
    except msgspec.ValidationError as error:
        raise ExhibitError("The JSON is not a list of objects, as an export is.") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        if str(error).endswith("(byte 0)"):
            raise ExhibitError("The JSON has a comment or other text before its “[”. Delete that.") from error
        raise ExhibitError(f"The JSON is damaged or cut short ({error}).") from error
    limits.check_rows(len(objects))
    for position, each in enumerate(objects, 1):
        limits.check_size(len(each), limits.MAX_JSON_OBJECT_BYTES, f"Object {position:,}")
    yield objects


def _map_as_utf8(path: Path) -> memoryview:
    """Memory-map the file, or a copy in UTF-8 if it is in UTF-16 or UTF-32. msgspec reads only UTF-8."""
    with path.open("rb") as file, TemporaryFile("w+", encoding="utf-8", newline="") as copy:
        encoding = text_encodings.detect_encoding(file, _START_BYTES)
        if is_wide := encoding.startswith(("UTF-16", "UTF-32")):
            with path.open(encoding=encoding, newline="") as text:
                shutil.copyfileobj(text, copy)
            copy.flush()
        whole = memoryview(mmap.mmap((copy if is_wide else file).fileno(), 0, access=mmap.ACCESS_READ))
    return whole[3:] if bytes(whole[:3]) == codecs.BOM_UTF8 else whole


def _check_object_count(whole: memoryview) -> None:
    """Count the objects without keeping their content, and stop at the first one past the limit."""
    positions = count(1)

    class Counted(msgspec.Struct):
        def __post_init__(self) -> None:
            limits.check_rows(next(positions))

    msgspec.json.decode(whole, type=list[Counted])


def is_stamped(objects: list[msgspec.Raw]) -> bool:
    name = f'"{stamps.FIELD}"'.encode()
    return any(name in bytes(each) for each in objects)
