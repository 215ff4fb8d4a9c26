"""Reads how an ods file shows its dates. Calamine gives only their values, which always have a day."""

import re
import zipfile
from collections import defaultdict
from pathlib import Path
from xml.etree.ElementTree import iterparse

from exhibit.desk.importer.cells import Row, StoredAsDate
from exhibit.desk.importer.merged_cells import read_blocks

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_DATE_VALUE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}date-value"
_PARAGRAPH = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}p"

PartialDates = dict[int, dict[int, str]]  # the text shown, by row number and column index


def find_partial_dates(path: Path) -> dict[str, PartialDates]:
    """Find the dates that are shown without their day, month or year, by sheet name."""
    sheets: dict[str, PartialDates] = defaultdict(dict)
    with zipfile.ZipFile(path) as archive:
        with archive.open("content.xml") as content:
            if not any(b"date-value" in block for block in read_blocks(content)):
                return sheets
        rows: PartialDates = {}
        cells: dict[int, str] = {}
        row, column = 1, 0
        with archive.open("content.xml") as content:
            for _, element in iterparse(content):
                tag = element.tag.removeprefix(_TABLE)
                if tag in ("table-cell", "covered-table-cell"):
                    end = column + int(element.get(f"{_TABLE}number-columns-repeated", 1))
                    paragraph = element.find(_PARAGRAPH) if element.get(_DATE_VALUE) else None
                    if paragraph is not None and _is_partial(shown := "".join(paragraph.itertext())):
                        cells |= dict.fromkeys(range(column, end), shown)
                    column = end
                elif tag == "table-row":
                    end = row + int(element.get(f"{_TABLE}number-rows-repeated", 1))
                    rows |= dict.fromkeys(range(row, end) if cells else (), cells)
                    row, column, cells = end, 0, {}
                    element.clear()
                elif tag == "table":
                    sheets[element.get(f"{_TABLE}name", "")], rows, row = rows, {}, 1
    return sheets


def _is_partial(shown: str) -> bool:
    numbers = re.findall(r"\d+", shown)
    has_month_name = bool(re.search(r"[^\W\d]{3}", shown))
    is_full = len(numbers) + has_month_name > 2 or any(len(number) > 4 for number in numbers)
    return bool(numbers or has_month_name) and not is_full and ":" not in shown


def show_dates(row: Row, partial: PartialDates) -> Row:
    """Replace the row's partial dates with the text shown, but with any two-digit year in full."""
    for index, cell in enumerate(row.cells):
        if isinstance(cell, StoredAsDate) and (day := cell.day):
            shown = partial.get(row.number, {}).get(index, cell)
            is_automatic = str(day.year) not in shown
            if is_automatic and day.year % 100 not in (day.day, day.month):
                shown = re.sub(rf"\b{day.year % 100:02}\b", str(day.year), shown)
            row.cells[index] = StoredAsDate(shown, day, "automatic" if is_automatic else "chosen")
    return row
