"""Reads how an ods file shows its dates and numbers. Calamine gives only their values."""

import re
import zipfile
from collections import defaultdict
from math import isclose
from pathlib import Path
from xml.etree.ElementTree import Element, iterparse

from exhibit.desk.importer.cells import Row, StoredAsDate
from exhibit.desk.importer.merged_cells import read_blocks

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_PARAGRAPH = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}p"
_VALUE_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_VALUE = re.compile(rb'date-value|office:value=|value-type="error"')
_FRACTION = re.compile(r"\D*(?:(\d{1,15}) +)?(\d{1,15})/([1-9]\d{0,5})\D*")
_DECIMAL = re.compile(r"(\D*)(\d+(?:[.,]\d+)?)(\D*)")

ShownTexts = dict[int, dict[int, str]]  # by row number and column index


def find_shown_texts(path: Path) -> dict[str, ShownTexts]:
    """Find the cells whose text says more than their value, or that show part of a date, by sheet name."""
    sheets: dict[str, ShownTexts] = defaultdict(dict)
    with zipfile.ZipFile(path) as archive:
        with archive.open("content.xml") as content:
            if not any(map(_VALUE.search, read_blocks(content))):
                return sheets
        rows: ShownTexts = {}
        cells: dict[int, str] = {}
        row, column = 1, 0
        with archive.open("content.xml") as content:
            for _, element in iterparse(content):
                tag = element.tag.removeprefix(_TABLE)
                if tag in ("table-cell", "covered-table-cell"):
                    end = column + int(element.get(f"{_TABLE}number-columns-repeated", 1))
                    if shown := _read_shown_text(element):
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


def _read_shown_text(cell: Element) -> str:
    """Return the text that a date, number or error is shown as, or "" if its value should be read."""
    if cell.get(_VALUE_TYPE) == "error":  # its value is blank, which would empty a field
        return cell.findtext(_PARAGRAPH, "")
    day, value = cell.get(f"{_OFFICE}date-value"), cell.get(f"{_OFFICE}value")
    if not (day or value) or (paragraph := cell.find(_PARAGRAPH)) is None:
        return ""
    shown = "".join(paragraph.itertext()).strip()
    if not value:
        return shown if _is_partial(shown) else ""
    if found := _FRACTION.fullmatch(shown):
        number = int(found[1] or 0) + int(found[2]) / int(found[3])
    elif found := _DECIMAL.fullmatch(shown):
        number = float(found[2].replace(",", ".")) / (100 if "%" in shown else 1)
        if not (found[1] or found[3]):
            shown = shown.replace(",", ".")
    # A rounded number would lose digits, and one that is shown bare needs nothing more.
    return shown if found and shown != value and isclose(number, float(value), rel_tol=1e-13) else ""


def _is_partial(shown: str) -> bool:
    numbers = re.findall(r"\d+", shown)
    has_month_name = bool(re.search(r"[^\W\d]{3}", shown))
    is_full = len(numbers) + has_month_name > 2 or any(len(number) > 4 for number in numbers)
    return bool(numbers or has_month_name) and not is_full and ":" not in shown


def show_cells(row: Row, shown_texts: ShownTexts) -> Row:
    """Replace the row's values with the text shown, but with any two-digit year in full."""
    for index, cell in enumerate(row.cells):
        shown = shown_texts.get(row.number, {}).get(index, cell)
        if isinstance(cell, StoredAsDate) and (day := cell.day):
            is_automatic = str(day.year) not in shown
            if is_automatic and day.year % 100 not in (day.day, day.month):
                shown = re.sub(rf"\b{day.year % 100:02}\b", str(day.year), shown)
            shown = StoredAsDate(shown, day, "automatic" if is_automatic else "chosen")
        row.cells[index] = shown
    return row
