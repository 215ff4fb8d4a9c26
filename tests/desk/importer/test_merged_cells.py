import io

import pytest
import xlwt
from openpyxl import Workbook

from tests.desk.importer.files import as_ods, get_objects, import_file

ROWS = [
    ["Number", "Maker", "Size", ""],
    ["", "", "Height", "Width"],
    ["1", "Jaques", "9", "6"],
    ["", "", "", ""],
    ["2", "", "8", "5"],
    ["3", "", "7", "4"],
]
SPANS = [(0, 0, 1), (1, 0, 1), (0, 2, 3), (1, 2, 4)]  # the column, the first row and the last, from 0


def xlsx():
    book, content = Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    for column, first, last in SPANS:
        book.active.merge_cells(None, first + 1, column + 1, last + 1, column + 1)
    book.save(content)
    return content.getvalue()


def xls():
    book, content = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Objects", cell_overwrite_ok=True)
    for row, cells in enumerate(ROWS):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    for column, first, last in SPANS:
        sheet.merge(first, last, column, column)
    book.save(content)
    return content.getvalue()


def ods():
    return as_ods(ROWS, {(first, column): last - first + 1 for column, first, last in SPANS})


@pytest.mark.parametrize("book", [xlsx, xls, ods])
def test_a_merged_cell_counts_for_each_of_its_rows(empty, book):
    data, catalogue = empty()
    assert import_file(data, book()).refusals == {}
    assert [
        (item.number, [maker.name for maker in item.makers], item.other_columns)
        for item in get_objects(catalogue).values()
    ] == [
        ("1", ["Jaques"], {"Size Height": "9", "Size Width": "6"}),
        ("2", ["Jaques"], {"Size Height": "8", "Size Width": "5"}),
        ("3", [], {"Size Height": "7", "Size Width": "4"}),
    ]
