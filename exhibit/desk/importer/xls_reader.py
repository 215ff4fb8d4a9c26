"""Reads xls with xlrd, which gives each cell's number format. Calamine gives only the values."""

from collections.abc import Generator, Iterator
from io import StringIO
from pathlib import Path
from typing import Any

from exhibit.desk.importer import merged_cells
from exhibit.desk.importer.cells import Row
from exhibit.desk.importer.number_formats import format_cell
from exhibit.desk.importer.workbook_errors import translate_errors

_FIRST_SERIAL_TOO_LATE = 2_957_000  # in the year 9999, if the workbook counts from 1904


class XlsWorkbook:
    def __init__(self, path: Path) -> None:
        import xlrd  # type: ignore[import-untyped]

        with translate_errors():
            # It would print its warnings, and it calls some programs' harmless padding corruption.
            self._book = xlrd.open_workbook(
                path, StringIO(), formatting_info=True, ragged_rows=True, ignore_workbook_corruption=True
            )
        self.sheet_names = [
            each.name for each in sorted(self._book.sheets(), key=lambda each: each.visibility)
        ]
        formats = {key: each.format_str for key, each in self._book.format_map.items()}
        self._formats = [formats.get(style.format_key) or "General" for style in self._book.xf_list]

    def close(self) -> None:
        self._book.release_resources()

    def height(self, name: str) -> int:
        return int(self._book.sheet_by_name(name).nrows)

    def rows(self, name: str) -> Generator[Row, None, None]:
        sheet = self._book.sheet_by_name(name)
        spans = [merged_cells.Span(column, top + 1, end) for top, end, column, _ in sheet.merged_cells]
        return merged_cells.fill_down(self._read_rows(sheet), spans)

    def _read_rows(self, sheet: Any) -> Iterator[Row]:
        with translate_errors():
            for index in range(sheet.nrows):
                values = sheet.row_values(index)
                if values.count("") < len(values):
                    cells = [
                        value if isinstance(value, str) else self._format(sheet.cell(index, column))
                        for column, value in enumerate(values)
                    ]
                    yield Row(index + 1, cells)

    def _format(self, cell: Any) -> str:
        import xlrd

        value = cell.value
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code.get(value, "#N/A"))
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            value = bool(value)
        elif cell.ctype == xlrd.XL_CELL_DATE and 0 <= value < _FIRST_SERIAL_TOO_LATE:
            moment = xlrd.xldate_as_datetime(value, self._book.datemode)
            value = moment if value >= 1 else moment.time()
        return format_cell(value, self._formats[cell.xf_index])
