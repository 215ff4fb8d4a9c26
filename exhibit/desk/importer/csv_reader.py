"""Reads CSV and other delimited text, detecting the encoding, the separator and the line ending."""

import codecs
import csv
import gzip
import io
import re
import zlib
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator
from functools import partial
from pathlib import Path
from typing import IO

from exhibit.desk.importer import limits, text_encodings
from exhibit.desk.importer.cells import Row
from exhibit.desk.importer.row_samples import take_sample
from exhibit.desk.importer.text_encodings import CHOOSE_ENCODING
from exhibit.errors import ExhibitError

READING_ERRORS = (gzip.BadGzipFile, zlib.error, EOFError, UnicodeError)
UNCLOSED_QUOTE = "A quotation mark opens a cell and is never closed, or the file is cut short here."

_UNREADABLE = "\ufffd"  # what decoding puts in place of bad bytes
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|head|meta|table)\b", re.IGNORECASE)
_BLOCK_BYTES = 1 << 20
_START_BYTES = 8 << 20  # from which the encoding is told
_SAMPLE_ROWS = 60

csv.field_size_limit(limits.MAX_LINE_LENGTH)


class CsvFile:
    """A delimited text file, which may be gzipped."""

    def __init__(self, path: Path, encoding: str, count_names: Callable[[list[str]], int]) -> None:
        self._path = path
        with self._open_binary() as start:
            self.encoding = encoding or text_encodings.detect_encoding(start, _START_BYTES)
        self._codec = text_encodings.get_codec(self.encoding)
        self.lines = 0
        self.ends_abruptly = self._has_unreadable = False
        self._scan()
        with self._open_text() as file:
            first = file.readline(limits.MAX_LINE_LENGTH)
        if _MARKUP.match(first):
            raise ExhibitError(
                "This is a web page or XML, whatever its name. If a spreadsheet opens it, save it as xlsx."
            )
        if re.search("[\0-\b]", first) or first.startswith(("%PDF-", "{\\rtf")):
            raise ExhibitError(
                "This is not a spreadsheet that can be read, or it is cut short. Save it as xlsx or CSV."
            )
        stated = re.fullmatch(r'"?sep=(.)"?[,;\t|]*', first.strip("\ufeff\r\n "), re.IGNORECASE)
        self._has_sep_line = bool(stated)
        if stated and stated[1] != '"':
            self.separator = stated[1]
        else:
            self.separator = max(",;\t|", key=partial(self._score_separator, count_names))

    def rows(self, separator: str = "") -> Generator[Row, None, None]:
        with self._open_text() as file:
            if self._has_sep_line:
                file.readline()
            for row in _parse_rows(file, separator or self.separator):
                if len(row.cells) > limits.MAX_ROW_CELLS and not separator:
                    raise ExhibitError(
                        f"Row {row.number:,} has {len(row.cells):,} cells,"
                        f" far past the limit of {limits.MAX_COLUMNS:,} columns."
                    )
                if not separator and len("".join(row.cells)) > limits.MAX_TEXT_LENGTH:
                    limits.check_text_length(max(map(len, row.cells)), f"Row {row.number:,}")
                if self._has_unreadable and any(_UNREADABLE in cell for cell in row.cells):
                    problem = (
                        f"It holds a character that is not {self.encoding}. Retype it, or {CHOOSE_ENCODING}"
                    )
                    yield row._replace(problem=row.problem or problem)
                else:
                    yield row

    def describe_encoding(self) -> str:
        """Return a note for the user if the file is not Unicode, or ""."""
        return text_encodings.describe_encoding(self.encoding, self._read_blocks())

    def _open_binary(self) -> IO[bytes] | gzip.GzipFile:
        with self._path.open("rb") as file:
            is_gzipped = file.read(2) == b"\x1f\x8b"
        return gzip.open(self._path) if is_gzipped else self._path.open("rb")

    def _open_text(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self._open_binary(), self._codec, "replace", newline="")

    def _read_blocks(self) -> Iterator[bytes]:
        size = 0
        with self._open_binary() as file:
            while block := file.read(_BLOCK_BYTES):
                size += len(block)
                limits.check_size(size, limits.MAX_FILE_BYTES, "Unpacked, the file")
                yield block

    def _scan(self) -> None:
        """Read the whole file to check its size, count its lines and look for bad bytes."""
        has_replacements = False
        for text in codecs.iterdecode(self._read_blocks(), self._codec, "replace"):
            self.lines += text.count("\n") or text.count("\r")
            self.ends_abruptly = not text.endswith(("\n", "\r"))
            has_replacements |= _UNREADABLE in text
        if has_replacements:  # a sound file may hold that character too
            try:
                deque(codecs.iterdecode(self._read_blocks(), self._codec), maxlen=0)
            except UnicodeError:
                self._has_unreadable = True

    def _score_separator(
        self, count_names: Callable[[list[str]], int], separator: str
    ) -> tuple[int, float, int]:
        """Score a separator: by the known column names that it gives, then by how even the rows are."""
        rows = [row.cells for row in take_sample(self.rows(separator), _SAMPLE_ROWS, limits.MAX_TEXT_LENGTH)]
        if not rows:
            return 0, 0, 0
        width, count = Counter(map(len, rows)).most_common(1)[0]
        names = max(count_names(cells[: limits.MAX_COLUMNS]) for cells in rows)
        return names if names > 1 else 0, count / len(rows) if width > 1 else 0, width


def _parse_rows(file: io.TextIOWrapper, separator: str) -> Iterator[Row]:
    """Parse the file's rows. A bad quotation mark spoils only its own line: later lines are parsed again."""
    consumed: list[str] = []
    to_reread: deque[str] = deque()

    def lines() -> Iterator[str]:
        separators = length = 0
        while line := to_reread.popleft() if to_reread else file.readline(limits.MAX_LINE_LENGTH):
            if len(line) == limits.MAX_LINE_LENGTH:
                raise ExhibitError(f"Row {number + 1:,} is over the limit of {len(line):,} characters.")
            if not consumed:
                limits.check_row_number(number)
                separators, length = line.count(separator), len(line)
            else:
                length += len(line)
                if '"' in line:  # any other line lies wholly inside one cell
                    separators += line.count(separator)
                if len(consumed) > limits.MAX_ROW_LINES or length > limits.MAX_ROW_LENGTH:
                    raise ExhibitError(
                        f"Row {number + 1:,} runs on past the limit of {limits.MAX_ROW_LINES:,} lines or"
                        f" {limits.MAX_ROW_LENGTH:,} characters. Look for a stray quotation mark in it."
                    )
            if separators > limits.MAX_ROW_SEPARATORS:
                raise ExhibitError(
                    f"Row {number + 1:,} has {separators:,} separators,"
                    f" far past the limit of {limits.MAX_COLUMNS:,} columns."
                )
            if line != "\x1a":  # how old programs end a file
                consumed.append(line)
                yield line

    number = 0
    while True:
        try:
            for cells in csv.reader(lines(), delimiter=separator, strict=True, skipinitialspace=True):
                number += 1
                consumed.clear()
                yield Row(number, cells)
            return
        except csv.Error:
            number += 1
            first, *swallowed = consumed
            consumed.clear()
            to_reread.extendleft(reversed(swallowed))
            yield _parse_line_leniently(number, first.rstrip("\r\n"), separator)


def describe_stray_quote(cells: list[str], width: int, separator: str) -> str:
    """Return an error message if a cell seems to contain whole rows, or "".

    That happens when one stray quotation mark is closed by another, rows later, which is still valid CSV.
    """
    for index, cell in enumerate(cells):
        lines = [line for line in re.split("[\r\n]", cell) if line]
        # In prose a space follows the comma.
        if len(lines) < 2 or cell.count(f"{separator} ") * 2 >= cell.count(separator):
            continue
        widths = [line.count(separator) + 1 for line in lines]
        widths[0] += index
        widths[-1] += len(cells) - 1 - index
        if widths.count(width) * 2 > len(widths):
            rest = "the next row" if len(lines) == 2 else f"the next {len(lines) - 1:,} rows"
            return (
                f"A stray quotation mark seems to have drawn {rest} into one cell of this one."
                " Take it out of the original file, in a text editor."
            )
    return ""


def _parse_line_leniently(number: int, line: str, divider: str) -> Row:
    """Parse a line that strict CSV rejects. Some systems quote nothing, so a cell may start with a quote."""
    separator = re.escape(divider)
    cell = rf'{separator}(?: *"((?:[^"]|"")*+)" *(?={separator}|$)|([^{separator}]*))'
    found = re.findall(cell, divider + line)
    is_unclosed = any(bare.lstrip().startswith('"') and bare.count('"') % 2 for _, bare in found)
    return Row(
        number, [bare or quoted.replace('""', '"') for quoted, bare in found], UNCLOSED_QUOTE * is_unclosed
    )
