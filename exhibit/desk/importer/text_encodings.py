"""Finds a text file's encoding, and tells the user how a file that is not Unicode was read."""

import codecs
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from charset_normalizer import from_bytes

NOT_UNICODE = "The file is not Unicode"

# Left to choose among the older encodings, charset-normalizer misreads short tables, on “£” for one.
_NOT_UNICODE_ENCODING = "Windows-1252"
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_NON_ASCII_BYTES = re.compile(rb"[\x80-\xff]+")
_BETWEEN_WORDS = re.compile(r'[\s,;|"]', re.ASCII)
_WORD_REACH = 20  # characters quoted on each side of an accent
_SAMPLE_BLOCKS = 3
_SAMPLE_MATCHES = 2000
_MAX_EXAMPLES = 5


def detect_encoding(blocks: Iterator[bytes]) -> str:
    """Return the name of a file's Unicode encoding, or Windows-1252 if it has none."""
    sample = _take_sample(blocks)
    match = from_bytes(sample, cp_isolation=_WIDE_ENCODINGS if b"\0" in sample else ["utf_8"]).best()
    return match.encoding.upper().replace("_", "-") if match else _NOT_UNICODE_ENCODING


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
        " If they are wrong, choose another encoding: at the desk, under “Read the file another way”"
        " on the page of columns; in the command, with --encoding, such as cp1250 for Central European."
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


def _take_sample(blocks: Iterator[bytes]) -> bytes:
    """Return the bytes that show a file's encoding, since the whole file may not fit in memory.

    They are the first line of UTF-16 or UTF-32. Otherwise they are the commonest accent, however late the
    first one comes, so that one damaged row does not change how the others are read.
    """
    first = next(blocks, b"")
    line_length = first.find(b"\n", 0, 400) + 1 or min(400, len(first) // 4 * 4)
    line = first[: line_length + -line_length % 4]  # whole characters
    if b"\0" in line:
        return line
    if first.startswith(codecs.BOM_UTF8):
        return codecs.BOM_UTF8
    accented = islice((block for block in chain([first], blocks) if not block.isascii()), _SAMPLE_BLOCKS)
    runs = (found[0] for found in _NON_ASCII_BYTES.finditer(b"".join(accented)))
    counts = Counter(islice(runs, _SAMPLE_MATCHES))
    return max(counts, key=counts.__getitem__, default=b"")
