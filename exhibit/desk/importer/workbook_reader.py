"""Reads xlsx, ods, xls and xlsb. Each cell becomes text, and a full date becomes its ISO form."""

import re
import zipfile
from collections.abc import Generator, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from exhibit.desk.importer import limits, merged_cells, ods_formats, workbook_limits
from exhibit.desk.importer.cells import Row
from exhibit.desk.importer.number_formats import format_cell, format_value
from exhibit.desk.importer.workbook_errors import translate_errors
from exhibit.desk.importer.xls_reader import XlsWorkbook
from exhibit.errors import ExhibitError

_ESCAPED = re.compile("_x(00[0189][0-9A-F]|005F|007F|FFF[EF])_")  # how xlsx stores control characters
_UNCALCULATED_FORMULA = re.compile(rb"</f>(?:<v ?/>|<v></v>|</c>)")


def open_workbook(path: Path) -> "XlsxWorkbook | XlsWorkbook | CalamineBook | None":
    """Open a workbook, or return None if the file is not one. Goes by content, as names are often wrong."""
    with path.open("rb") as file:
        start = file.read(4)
    if start == b"\xd0\xcf\x11\xe0":
        limits.check_size(path.stat().st_size, limits.MAX_UNSTREAMED_WORKBOOK_BYTES, "The file")
        workbook_limits.check_xls_size(path)
        return XlsWorkbook(path)
    if start != b"PK\x03\x04":
        return None
    with translate_errors(), zipfile.ZipFile(path) as archive:
        size, names = sum(each.file_size for each in archive.infolist()), archive.namelist()
    is_xlsx = "xl/workbook.xml" in names
    if not is_xlsx and "content.xml" not in names and "xl/workbook.bin" not in names:
        raise ExhibitError("This is a zip or a document, not a spreadsheet. Choose the spreadsheet itself.")
    limit = limits.MAX_FILE_BYTES if is_xlsx else limits.MAX_UNSTREAMED_WORKBOOK_BYTES
    limits.check_size(size, limit, "Unpacked, the file")
    return XlsxWorkbook(path) if is_xlsx else CalamineBook(path, is_ods="content.xml" in names)


def list_ignored_content(path: Path) -> list[str]:
    """List what a workbook holds that is not imported: comments and pictures. Always empty for xls."""
    if not zipfile.is_zipfile(path):
        return []
    with translate_errors(), zipfile.ZipFile(path) as archive:
        names = archive.namelist()
        has_comments = any(name.startswith(("xl/comments", "xl/threadedComments")) for name in names)
        if "content.xml" in names:
            with archive.open("content.xml") as content:
                has_comments = any(
                    b"<office:annotation" in block for block in merged_cells.read_blocks(content)
                )
    has_pictures = any(name.startswith(("xl/media/", "Pictures/")) for name in names)
    return ["comments on cells"] * has_comments + ["pictures"] * has_pictures


class XlsxWorkbook:
    """Reads xlsx with openpyxl, which streams and gives number formats: 1981.1 may be shown as 1981.10."""

    def __init__(self, path: Path) -> None:
        from openpyxl import load_workbook

        self._file = path.open("rb")
        try:
            with translate_errors():
                workbook_limits.check_xlsx_size(path)
                self._books = [
                    load_workbook(self._file, read_only=True, data_only=data_only, keep_links=False)
                    for data_only in ((True, False) if _has_uncalculated_formulas(path) else (True,))
                ]
        except ExhibitError:
            self._file.close()
            raise
        sheets = sorted(self._books[0].worksheets, key=lambda sheet: sheet.sheet_state != "visible")
        self.sheet_names = [sheet.title for sheet in sheets]
        self._heights = {sheet.title: sheet.max_row or 0 for sheet in sheets}
        self._spans = cache(self._find_spans)

    def close(self) -> None:
        self._file.close()

    def height(self, name: str) -> int:
        return self._heights[name]

    def rows(self, name: str) -> Generator[Row, None, None]:
        return merged_cells.fill_down(self._read_rows(name), self._spans(name))

    def _find_spans(self, name: str) -> set[merged_cells.Span]:
        from openpyxl.reader.excel import ExcelReader

        with translate_errors():
            reader = ExcelReader(self._file, read_only=True, keep_links=False)
            reader.read_manifest()
            reader.read_workbook()
            member = next(link.target for sheet, link in reader.parser.find_sheets() if sheet.name == name)
        with translate_errors(), reader.archive.open(member) as source:
            return merged_cells.find_xlsx_spans(source)

    def _read_rows(self, name: str) -> Iterator[Row]:
        with translate_errors():
            for number, (cells, *formulas) in enumerate(
                zip(*(_iter_xlsx_rows(book, name) for book in self._books), strict=True), 1
            ):
                limits.check_row_number(number)
                if not cells:  # openpyxl makes up every row that the file skips
                    continue
                if formulas:
                    pairs = zip(cells, formulas[0], strict=True)
                    cells = [
                        typed if cell.value is None and cell.data_type == "n" else cell
                        for cell, typed in pairs
                    ]
                yield Row(number, [_format_xlsx_cell(cell) for cell in cells])


class CalamineBook:
    """Reads ods and xlsb with Calamine."""

    def __init__(self, path: Path, *, is_ods: bool) -> None:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        with translate_errors(), path.open("rb") as file:
            (workbook_limits.check_ods_size if is_ods else workbook_limits.check_xlsb_size)(path)
            self._book = CalamineWorkbook.from_filelike(file)
            self._ods_spans = merged_cells.find_ods_spans(path) if is_ods else None
            self._ods_shown = ods_formats.find_shown_texts(path) if is_ods else None
        sheets = sorted(self._book.sheets_metadata, key=lambda each: each.visible != SheetVisibleEnum.Visible)
        self.sheet_names = [each.name for each in sheets if each.typ == SheetTypeEnum.WorkSheet]

    def close(self) -> None:
        self._book.close()

    def height(self, name: str) -> int:
        with translate_errors():
            return self._book.get_sheet_by_name(name, load_merged_cells=False).height

    def rows(self, name: str) -> Generator[Row, None, None]:
        with translate_errors():
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=self._ods_spans is None)
            if self._ods_spans is None:
                ranges = sheet.merged_cell_ranges
                spans = [
                    merged_cells.Span(column, first + 1, last + 1) for (first, column), (last, _) in ranges
                ]
            else:
                spans = self._ods_spans.get(name, [])
            numbered = enumerate(sheet.to_python(False), 1)
            filled = ((at, row) for at, row in numbered if row.count("") < len(row))
            rows = (Row(at, list(map(format_value, values))) for at, values in filled)
            if self._ods_shown is not None:
                rows = (ods_formats.show_cells(row, self._ods_shown[name]) for row in rows)
            yield from merged_cells.fill_down(rows, spans)


def _has_uncalculated_formulas(path: Path) -> bool:
    """Whether any formula has no stored value.

    Some programs write text such as “=A” that way, so the formula is then imported as text.
    """
    with zipfile.ZipFile(path) as archive:
        for name in (name for name in archive.namelist() if name.startswith("xl/worksheets/")):
            with archive.open(name) as sheet:
                if any(map(_UNCALCULATED_FORMULA.search, merged_cells.read_blocks(sheet))):
                    return True
    return False


def _iter_xlsx_rows(book: Any, name: str) -> Iterator[Any]:
    book[name].reset_dimensions()  # some programs declare too few rows or columns
    yield from book[name].iter_rows()


def _format_xlsx_cell(cell: Any) -> str:
    """Return a cell's text, with escapes decoded and as its number format shows it."""
    value = cell.value
    if isinstance(value, str):
        return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value) if "_x" in value else value
    return "" if value is None else format_cell(value, cell.number_format or "General")
