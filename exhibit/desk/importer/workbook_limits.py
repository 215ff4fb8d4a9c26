"""Measures a workbook before a library opens it, since a small file can stand for millions of cells."""

import mmap
import re
import struct
import zipfile
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from xml.parsers import expat

from exhibit.desk.importer import limits, merged_cells
from exhibit.errors import ExhibitError

_XLSX_CELL = re.compile(rb"<(?:\w+:)?c[\s/>]")
_XLSX_ROW = re.compile(rb"<(/?)(?:\w+:)?row\b[^<>]*?(/?)>")
# A sheet's DIMENSIONS record: its first row, its height, its first column and its width.
_XLS_DIMENSIONS = re.compile(rb"\0\x02\x0e\0..\0\0(..[\0\x01]\0).\0(.[\0\x01])\0\0", re.DOTALL)
# The same in xlsb: its first row, last row, first column and last column.
_XLSB_DIMENSIONS = re.compile(rb"\x94\x01\x10(.{16})", re.DOTALL)
_XLSB_HEADER_BYTES = 1000
_XLS_CELL_BYTES = 6  # the least that a value takes in the file
_ODS_CELLS = ("table:table-cell", "table:covered-table-cell")
_CELL_BYTES = 50  # repeated text of this length takes about the memory of one cell


def check_xlsx_size(path: Path) -> None:
    """Raise `ExhibitError` if something that openpyxl reads all at once is past the limit."""
    with zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            if member.filename.startswith("xl/worksheets/"):
                with archive.open(member) as sheet:
                    _check_xlsx_rows(sheet)
            elif member.filename.casefold() in ("xl/sharedstrings.xml", "xl/styles.xml", "xl/workbook.xml"):
                subject = "Unpacked, the workbook’s text or formatting"
                limits.check_size(member.file_size, limits.MAX_UNSTREAMED_WORKBOOK_BYTES, subject)
                with archive.open(member) as content:
                    deque(_read_checked_blocks(content), maxlen=0)


def _read_checked_blocks(xml: IO[bytes]) -> Iterator[bytes]:
    """Yield the XML's blocks, and raise `ExhibitError` if one text runs on through too many of them."""
    length = 0
    for block in merged_cells.read_blocks(xml):
        length = 0 if b"<" in block else length + len(block)
        limits.check_text_length(length, "The workbook")
        yield block


def _check_xlsx_rows(sheet: IO[bytes]) -> None:
    """Measure each row that is longer than a block. Shorter ones are harmless."""
    size = cells = 0
    is_in_row = False
    for block in _read_checked_blocks(sheet):
        if tags := _XLSX_ROW.findall(block):
            size, cells, is_in_row = 0, 0, not any(tags[-1])
        elif is_in_row:
            size, cells = size + len(block), cells + len(_XLSX_CELL.findall(block))
            limits.check_size(size, limits.MAX_LINE_LENGTH, "Unpacked, one row")
            if cells > limits.MAX_ROW_CELLS:
                raise ExhibitError(f"A row has more than the limit of {limits.MAX_COLUMNS:,} columns.")


def check_xls_size(path: Path) -> None:
    """Raise `ExhibitError` if the sheets reach over far more cells than the file can hold values."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        implied = -len(content) // _XLS_CELL_BYTES
        sheets = _XLS_DIMENSIONS.findall(content)
    for sheet in sheets:
        height, width = (int.from_bytes(each, "little") for each in sheet)
        implied += height * width
        _check_implied_cells(implied, "A sheet", height, width)


def check_xlsb_size(path: Path) -> None:
    """Raise `ExhibitError` if the sheets reach over far more cells than they can hold values."""
    implied = 0
    with zipfile.ZipFile(path) as archive:
        for member in (each for each in archive.infolist() if each.filename.startswith("xl/worksheets/")):
            with archive.open(member) as sheet:
                found = _XLSB_DIMENSIONS.search(sheet.read(_XLSB_HEADER_BYTES))
            if found:
                height, width = (last + 1 for last in struct.unpack("<4xI4xI", found[1]))
                implied += height * width - member.file_size // _XLS_CELL_BYTES
                _check_implied_cells(implied, "A sheet", height, width)


def _check_implied_cells(cells: int, subject: str, height: int, width: int) -> None:
    if cells > limits.MAX_IMPLIED_CELLS:
        raise ExhibitError(
            f"{subject} reaches row {height:,} and column {width:,}, and is over the limit of"
            f" {limits.MAX_IMPLIED_CELLS:,} blank or repeated cells."
            " Delete any stray cell far from the table, or save it as xlsx or CSV."
        )


def check_ods_size(path: Path) -> None:
    """Raise `ExhibitError` if the file's blank and repeated cells are past the limit."""
    counter = _CellCounter()
    parser = expat.ParserCreate()  # without namespaces, since Calamine goes by the usual prefixes too
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = counter.start, counter.end
    parser.CharacterDataHandler = counter.add_text
    with zipfile.ZipFile(path) as archive, archive.open("content.xml") as content:
        parser.ParseFile(content)


class _CellCounter:
    """Counts the cells from A1 to each sheet's last value, less those that the file writes out one by one."""

    def __init__(self) -> None:
        self._implied = 0
        self._sheet = ""
        self._row = self._column = self._height = self._width = 0
        self._row_repeats = self._cell_repeats = 1
        self._text_length = 0  # of the cell being read

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in _ODS_CELLS:
            self._cell_repeats = max(1, int(attributes.get("table:number-columns-repeated", 1)))
            self._column += self._cell_repeats
            if "office:value-type" in attributes or any(
                name.endswith(("value", "formula")) for name in attributes
            ):
                self._height, self._width = self._row, max(self._width, self._column)
                self._implied -= 1
                self.add_text(attributes.get("office:string-value", "") + attributes.get("table:formula", ""))
        elif tag == "table:table-row":
            self._row_repeats = max(1, int(attributes.get("table:number-rows-repeated", 1)))
            self._row, self._column = self._row + self._row_repeats, 0
        elif tag == "text:s":  # a run of spaces
            spaces = max(0, int(attributes.get("text:c", 1)))
            self._implied += spaces * self._cell_repeats * self._row_repeats // _CELL_BYTES
        elif tag == "table:table":
            self._sheet = attributes.get("table:name", "")
            self._row = self._height = self._width = 0

    def add_text(self, text: str) -> None:
        self._text_length += len(text)
        if self._text_length > limits.MAX_CELL_LENGTH:
            limits.check_text_length(self._text_length, f"Row {self._row:,}")
        self._implied += len(text) * (self._cell_repeats * self._row_repeats - 1) // _CELL_BYTES

    def end(self, tag: str) -> None:
        if tag in _ODS_CELLS:
            self._cell_repeats, self._text_length = 1, 0
        elif tag == "table:table-row":
            self._row_repeats = 1
        elif tag == "table:table":
            limits.check_row_number(self._height)
            self._implied += self._height * self._width
            _check_implied_cells(self._implied, f"The sheet “{self._sheet}”", self._height, self._width)
