"""Finds a text file's encoding, and tells the user how a file that is not Unicode was read."""

import codecs
import re
from collections.abc import Iterable, Iterator
from gzip import GzipFile
from itertools import islice
from typing import IO
from zipfile import ZipInfo

from charset_normalizer import CharsetMatch, from_bytes

NOT_UNICODE = "The file is not Unicode"
CHOOSE_ENCODING = (
    "choose another encoding: at the desk, under “Read the file another way” on the page of columns;"
    " in the command, with --encoding, such as cp1250 for Central European."
)

# Left to choose among more of the older encodings, charset-normalizer misreads short tables, on “£” for one.
_NAMES = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "utf_16_le": "UTF-16-LE",
    "utf_16_be": "UTF-16-BE",
    "utf_32": "UTF-32",
    "cp1252": "Windows-1252",
}
_BETWEEN_WORDS = re.compile(r'[\s,;|"]', re.ASCII)
_WORD_REACH = 20  # characters quoted on each side of an accent
_MAX_EXAMPLES = 5
_NAME_IS_UTF_8 = 0x800  # a zip member's flag


def detect_encoding(file: IO[bytes] | GzipFile, size: int) -> str:
    """Return the encoding of about the first `size` bytes, which must be a multiple of 4.

    If none fits, it is UTF-8, so that each row with other bytes is refused.
    """
    start = file.read(size)
    if len(start) == size:  # do not end inside a character
        start = start[: next((end for end in range(size, 0, -4) if start[end - 1 : end].isascii()), size)]
    match = _read_bytes(start, list(_NAMES))
    return _NAMES[match.encoding if match else "utf_8"]


def read_member_name(member: ZipInfo) -> str:
    """Return the name of a file in a zip. A Mac writes UTF-8 without saying so, and Windows cp437."""
    if member.flag_bits & _NAME_IS_UTF_8 or member.filename.isascii():
        return member.filename
    return str(_read_bytes(member.filename.encode("cp437"), ["utf_8", "cp437"]) or member.filename)


def _read_bytes(content: bytes, encodings: list[str]) -> CharsetMatch | None:
    # At the default threshold, a table of prices and sizes is too untidy to be taken for text.
    return from_bytes(content, cp_isolation=encodings, threshold=1, preemptive_behaviour=False).best()


def get_codec(encoding: str) -> str:
    """Return the codec that reads this encoding and drops a byte order mark."""
    name = codecs.lookup(encoding).name
    return "utf-8-sig" if name == "utf-8" else name


def describe_encoding(encoding: str, blocks: Iterable[bytes]) -> str:
    """Return a note that names the encoding and quotes accented words, or "" for Unicode or plain ASCII."""
    if get_codec(encoding).startswith("utf"):
        return ""
    words = _find_accented_words(codecs.iterdecode(blocks, encoding, "replace"))
    if not (examples := ", ".join(f"“{word}”" for word in islice(words, _MAX_EXAMPLES))):
        return ""
    return (
        f"{NOT_UNICODE}, so it is read as {encoding}."
        f" Check its accents, as in {examples}."
        f" If they are wrong, {CHOOSE_ENCODING}"
        " If “é” shows as “Ã©”, the file is UTF-8 with a few damaged characters, so choose UTF-8."
    )


def _find_accented_words(texts: Iterable[str]) -> Iterator[str]:
    """Yield each word that has an accent not yet seen, so that prices in “£” do not crowd out the names."""
    seen = ""
    for text in texts:
        while not text.isascii() and (accent := re.search(f"[^\0-\x7f{seen}]", text)):
            at = accent.start()
            before = _BETWEEN_WORDS.split(text[max(0, at - _WORD_REACH) : at])[-1]
            word = before + _BETWEEN_WORDS.split(text[at : at + _WORD_REACH])[0]
            seen += "".join(character for character in word if not character.isascii())
            yield word
