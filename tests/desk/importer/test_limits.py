"""A small file that stands for a huge table is refused before the table is built.

Each file is only just past its limit, so that a broken check fails the test and not the machine.
"""

import io
import json

import pytest
import xlwt

from exhibit.desk.importer import json_reader, limits
from exhibit.desk.importer.cells import Row
from exhibit.desk.importer.row_samples import take_sample
from exhibit.errors import ExhibitError
from tests.desk.importer.files import as_ods, as_xlsb, as_xlsx, edit_zip, get_objects, import_file

ROWS = [["number", "title"], ["1", "Snap"]]
HUGE = "x" * 7_000_000
BLANK_ROWS = '<table:table-row table:number-rows-repeated="{}"><table:table-cell/></table:table-row>'
TEXT_ROW = (
    '<table:table-row><table:table-cell office:value-type="string" table:number-columns-repeated="{}">'
    "<text:p>{}</text:p></table:table-cell></table:table-row>"
)


def build_ods(rows):
    return edit_zip(as_ods(ROWS), "content.xml", "</table:table>", f"{rows}</table:table>")


def build_xlsx(row):
    return edit_zip(as_xlsx(Objects=ROWS), "xl/worksheets/sheet1.xml", "</sheetData>", f"{row}</sheetData>")


def build_stray_xls():
    book, content = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Objects")
    sheet.write(0, 0, "number")
    sheet.write(200, 99, "x")
    book.save(content)
    return content.getvalue()


PAST_A_LIMIT = {
    "stray cell in ods": (lambda: build_ods(BLANK_ROWS.format(200) + TEXT_ROW.format(100, "x")), "row 203"),
    "repeated text in ods": (lambda: build_ods(TEXT_ROW.format(100, "x" * 9000)), "repeated cells"),
    "spaces in ods": (lambda: build_ods(TEXT_ROW.format(1, '<text:s text:c="900000"/>')), "repeated cells"),
    "stray cell in xls": (build_stray_xls, "row 201 and column 100"),
    "stray cell in xlsb": (lambda: as_xlsb({(0, 0): "number", (200, 99): "x"}), "row 201 and column 100"),
    "huge cell in CSV": (lambda: f"number,title\n1,{HUGE}", "Row 2 has a text that is far past"),
    "huge cell in ods": (lambda: build_ods(TEXT_ROW.format(1, HUGE)), "Row 3 has a text that is far past"),
    "huge cell in xlsx": (
        lambda: edit_zip(as_xlsx(Objects=ROWS), "xl/sharedStrings.xml", "Snap", HUGE),
        "far past the limit of 200,000",
    ),
    "far row in xlsx": (lambda: build_xlsx('<row r="9000"><c><v>1</v></c></row>'), "counting blank"),
    "wide row in xlsx": (lambda: build_xlsx(f"<row>{'<c />' * 450_000}</row>"), "1,000 columns"),
    "far row in CSV": (lambda: "number" + "\n" * 9000, "counting blank"),
    "wide row": (lambda: "number,title\n1" + "," * 20_000, "Row 2 has 20,001 cells"),
    "very wide row": (lambda: "number,title\n1" + "," * 300_000, "Row 2 has 300,000 separators"),
    "wide row of many lines": (lambda: 'number,title\n"' + f'\n"{"," * 100_000}"' * 3, "300,000 separators"),
    "endless quotation": (lambda: 'number,title\n1,"' + "x\n" * 3000, "Row 2 runs on past"),
    "long row of many lines": (lambda: 'number,title\n1,"' + f'{"x" * 400_000}\n","' * 3, "Row 2 runs on"),
    "large object": (lambda: json.dumps([{"number": "1", "title": "x" * 2000}]), "Object 1 is over"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_file_past_a_limit_gets_a_sentence(empty, monkeypatch, name):
    monkeypatch.setattr(limits, "MAX_IMPLIED_CELLS", 10_000)
    monkeypatch.setattr(limits, "MAX_ROW_NUMBER", 5000)
    monkeypatch.setattr(limits, "MAX_ROW_LINES", 2000)
    monkeypatch.setattr(limits, "MAX_ROW_LENGTH", 1_000_000)
    monkeypatch.setattr(limits, "MAX_JSON_OBJECT_BYTES", 1000)
    build, cause = PAST_A_LIMIT[name]
    with pytest.raises(ExhibitError, match=cause):
        import_file(empty()[0], build())


def test_a_huge_text_in_json_gets_a_sentence(empty):
    with pytest.raises(ExhibitError, match="Object 1 has a text that is far past"):
        import_file(empty()[0], json.dumps([{"number": "1", "parts": [{"description": HUGE}]}]))


def test_blank_rows_after_the_last_value_do_not_count(empty):
    data, catalogue = empty()
    import_file(data, build_ods(BLANK_ROWS.format(6_000_000)))
    assert list(get_objects(catalogue)) == ["1"]


def test_objects_are_counted_before_the_rest_of_the_json_is_read(empty, monkeypatch):
    monkeypatch.setattr(json_reader, "_SMALL_FILE_BYTES", 0)
    monkeypatch.setattr(limits, "MAX_ROWS", 2)
    with pytest.raises(ExhibitError, match="the limit of 2 rows"):
        import_file(empty()[0], "[{}, {}, {}, never reached")


def test_an_object_has_too_many_parts_only_if_they_are_not_stored_already(empty, monkeypatch):
    data, _ = empty()
    parts = [{"title": title} for title in "ABC"]
    import_file(data, json.dumps([{"number": "1", "parts": parts}]))
    monkeypatch.setattr(limits, "MAX_CARDS", 2)
    again = import_file(data, json.dumps([{"number": number, "parts": parts} for number in "12"]))
    assert again.refusals == {2: "It has 3 parts, and the limit is 2."}


def test_a_sample_of_very_large_rows_is_short():
    row = Row(1, ["x" * 15_000_000])
    assert len(take_sample([row] * 30)) == 2


def test_a_list_of_too_many_entries_is_refused_in_plain_words(empty):
    subjects = ";".join(map(str, range(1001)))
    importer = import_file(empty()[0], f"number,title,subjects\n1,Snap,{subjects}\n2,Lotto,Toys\n")
    assert "more than the limit of 1,000 entries" in str(importer.refusals)
