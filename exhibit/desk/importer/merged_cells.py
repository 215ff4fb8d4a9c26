"""Handles vertically merged cells. A workbook stores the value once, but shows it beside every row."""

import re
import zipfile
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path
from typing import IO, NamedTuple
from xml.etree.ElementTree import iterparse

from exhibit.desk.importer.cells import Row

_XLSX_RANGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})["']""")
_ODS_SPAN = re.compile(rb"""number-rows-spanned=["'](?!1["'])\d""")
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


class Span(NamedTuple):
    """The rows that one merged cell covers."""

    column: int  # from 0
    first_row: int
    last_row: int


class CopiedFromAbove(str):
    """The text of a merged cell, in a row below its first."""


def fill_down(rows: Iterable[Row], spans: Iterable[Span]) -> Generator[Row, None, None]:
    """Copy each merged cell's value into the rows that it covers.

    An otherwise blank row stays blank, since it only makes the row above taller.
    """
    by_first_row = defaultdict(list)
    for span in spans:
        if span.last_row > span.first_row:
            by_first_row[span.first_row].append(span)
    active: dict[Span, str] = {}
    for row in rows:
        cells = row.cells
        if active:
            active = {span: cell for span, cell in active.items() if span.last_row >= row.number}
            for span, cell in active.items() if any(map(str.strip, cells)) else ():
                cells.extend([""] * (span.column + 1 - len(cells)))
                cells[span.column] = cell
        for span in by_first_row.pop(row.number, ()):
            if span.column < len(cells) and (cell := cells[span.column]):
                active[span] = CopiedFromAbove(cell) if type(cell) is str else cell
        yield row


def find_xlsx_spans(sheet: IO[bytes]) -> set[Span]:
    """Find the merged cells in a sheet's XML. openpyxl omits them when streaming, as they follow the rows."""
    from openpyxl.utils import column_index_from_string

    return {
        Span(column_index_from_string(found[1].decode()) - 1, int(found[2]), int(found[3]))
        for block in read_blocks(sheet)
        for found in _XLSX_RANGE.finditer(block)
    }


def find_ods_spans(path: Path) -> dict[str, list[Span]]:
    """Find the merged cells of an ods file, by sheet name. Calamine does not report them."""
    sheets: dict[str, list[Span]] = {}
    with zipfile.ZipFile(path) as archive:
        with archive.open("content.xml") as content:
            if not any(map(_ODS_SPAN.search, read_blocks(content))):
                return sheets
        spans: list[Span] = []
        row, column = 1, 0
        with archive.open("content.xml") as content:
            for _, element in iterparse(content):
                tag = element.tag.removeprefix(_ODS)
                if tag in ("table-cell", "covered-table-cell"):
                    if (height := int(element.get(f"{_ODS}number-rows-spanned", 1))) > 1:
                        spans.append(Span(column, row, row + height - 1))
                    column += int(element.get(f"{_ODS}number-columns-repeated", 1))
                elif tag == "table-row":
                    row, column = row + int(element.get(f"{_ODS}number-rows-repeated", 1)), 0
                    element.clear()
                elif tag == "table":
                    sheets[element.get(f"{_ODS}name", "")], spans, row = spans, [], 1
    return sheets


def read_blocks(file: IO[bytes]) -> Iterator[bytes]:
    """Read a file in overlapping blocks, so that any short text lies whole in one of them."""
    end = b""
    while block := file.read(1 << 20):
        yield end + block
        end = block[-100:]
