"""Files as people save them."""

import codecs
import gzip
from datetime import date

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment

from exhibit.catalogue.records import Maker
from exhibit.desk.importer import limits
from exhibit.desk.importer.table_reader import ReadOptions
from exhibit.errors import ExhibitError
from tests.desk.importer.files import as_csv, as_ods, as_xls, as_xlsx, as_zip, get_objects, import_file

NAMES = ["Accession No.", "Title", "Maker", "Description", "Shelf"]
BODY = [
    ["001.1998", "Jeu de familles, “café”", "Faulkner, C. W.", 'Two lines;\nand a 5" card | box', "4"],
    ["1981.10", "", "One; Two (English; 1900)", "€5", ""],
    ["93.1.57", "Snap", "", "", "5"],
]
ROWS = [NAMES, *BODY]
CLEAN = as_csv(ROWS)
TITLED = [["Inventory of games, 2020"], [], ["Checked by:", "A. N."], *ROWS]
SPACED = [[], *(each for row in ROWS for each in (["", *row[:2], "", *row[2:], ""], [""] * 8))]
SAVED = {
    "clean": CLEAN,
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": as_csv(ROWS, "\t", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 with no BOM": CLEAN.encode("utf-16-le"),
    "Windows-1252": as_csv(ROWS, ";", "\r\n").encode("cp1252"),
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "pipes": as_csv(ROWS, "|"),
    "sep line": f"sep=;\r\n{as_csv(ROWS, ';')}".encode("utf-8-sig"),
    "old Mac endings": as_csv(ROWS, ending="\r"),
    "no last ending": CLEAN.rstrip(),
    "end-of-file mark": f"{CLEAN}\x1a",
    "title rows": as_csv(TITLED, ";"),
    "blank rows and columns": as_csv(SPACED),
    "shouting names": as_csv([[" ACCESSION_NO ", "title\xa0", "MAKER", " Description", " Shelf "], *BODY]),
    "padded cells": as_csv([[f" {cell} " for cell in row] for row in ROWS]),
    "separator after each row": as_csv([NAMES, *([*row, ""] for row in BODY)]),
    "last blanks left off": as_csv([NAMES, BODY[0], BODY[1][:4], BODY[2]]),
    "numbers forced to text": as_csv([NAMES, *([f'="{row[0]}"', *row[1:]] for row in BODY)]),
    "gzip": gzip.compress(CLEAN.encode()),
    "xlsx": as_xlsx(Objects=SPACED),
    "xlsx of several sheets": as_xlsx(
        Notes=[["Read me"]], Blank=[], Objects=TITLED, People=[["name", "phone"]]
    ),
    "xlsx of formatted numbers": as_xlsx(
        Objects=[NAMES, [(1.1998, "000.0000"), *BODY[0][1:4], 4], [(1981.1, "0.00"), *BODY[1][1:]], BODY[2]]
    ),
    "xls": as_xls(TITLED),
    "ods": as_ods(ROWS),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_gives_the_same_records_however_it_was_saved(empty, form):
    data, catalogue = empty()
    assert import_file(data, SAVED[form]).refusals == {}
    found = get_objects(catalogue).values()
    assert [
        (each.number, each.title, each.makers, each.description, each.other_columns) for each in found
    ] == [
        ("001.1998", BODY[0][1], (Maker("Faulkner, C. W."),), BODY[0][3], {"Shelf": "4"}),
        ("93.1.57", "Snap", (), "", {"Shelf": "5"}),
        ("1981.10", "", (Maker("One"), Maker("Two (English; 1900)")), "€5", {}),
    ]


@pytest.mark.parametrize(
    ("rows", "causes"),
    [
        (b",Blank,x", {3: "number is blank"}),
        (b"7,One,x\n7,Two,x", {3: "repeated in row 4", 4: "repeated from row 3"}),
        (b'7,"Never closed,x', {3: "quotation mark"}),
        (b'7,"Never closed,x\n8,"Nor this,x', {3: "quotation mark", 4: "quotation mark"}),
        (b'7,"Snap,x\n8,Pets,x\n9,Dogs 5",x', {3: "drawn the next 2 rows"}),
        (b'7,"Snap,x\r8,Pets,5"', {3: "drawn the next row"}),
        (b'7,Snap,"x\r\n\r\n8,Dogs 5",x', {3: "drawn the next row"}),
        (b"7,Cards, boxed,x", {3: "4 cells for 3 columns"}),
        (b"7,Cards, boxed,", {3: "4 cells for 3 columns"}),
        (b"7,Broken\nhalf,x", {3: "between rows 3 and 4", 4: "between rows 3 and 4"}),
        (b"7,Short", {3: "only 2 of the 3"}),
        (b"01-Mar,A,x\nMar-98,B,x\n3/4/1998,C,x\n1998-03-04,D,x", dict.fromkeys(range(3, 7), "into a date")),
        (b"1.98E+11,A,x\n#REF!,B,x", {3: "rounded", 4: "error"}),
        (b"7,Gar\x8don,x", {3: "not UTF-8"}),
        (b"number,title,notes\nTotal,,", {3: "heading", 4: "total"}),
        (b"7," + b"x" * 10_001 + b",x", {3: "“title” has 10,001 characters, and the limit is 10,000"}),
        (b"7,A," + b"x" * 200_001, {3: "limit is 200,000"}),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_damaged_row_is_refused_with_its_cause_and_spoils_no_other(empty, rows, causes):
    data, catalogue = empty()
    refusals = import_file(
        data, "number,title,notes\n1,Café,\n".encode() + rows + b'\n2,"A, B",x\n3,C,x\n'
    ).refusals
    assert refusals.keys() == causes.keys()
    assert all(cause in refusals[row] for row, cause in causes.items()), refusals
    assert {number: item.title for number, item in get_objects(catalogue).items()} == {
        "1": "Café",
        "2": "A, B",
        "3": "C",
    }


def test_a_file_that_quotes_nothing_keeps_its_quotation_marks(empty):
    data, catalogue = empty()
    import_file(data, 'number|title|notes\n1|"Snap" in a box|5" wide\n')
    assert (get_objects(catalogue)["1"].title, get_objects(catalogue)["1"].internal_notes) == (
        '"Snap" in a box',
        '5" wide',
    )


def test_commas_on_each_line_of_a_cell_are_not_taken_for_rows(empty):
    data, catalogue = empty()
    import_file(data, 'number,title,notes\n1,"Snap, boxed\nRed, blue",x\n')
    assert get_objects(catalogue)["1"].title == "Snap, boxed\nRed, blue"


def test_a_list_of_one_column_may_have_a_title(empty):
    data, catalogue = empty()
    import_file(data, "Games in store\n\nAccession number\n1981.10\n1981.11\n")
    assert list(get_objects(catalogue)) == ["1981.10", "1981.11"]


def test_a_doubtful_reading_is_pointed_out(empty):
    data, _ = empty()
    assert (
        "“1981.10” is not imported"
        in import_file(data, "1981.10,A\n2,B\n", chosen={"1981.10": "number"}).notes[0]
    )
    assert "as in “CafŽ”" in import_file(data, "number,title\n1,A Café\n".encode("mac-roman")).notes[0]


def test_a_workbook_that_may_have_altered_a_number_is_believed_only_when_told(empty):
    data, catalogue = empty()
    day = (date(1998, 3, 4), "dd/mm/yy")
    book = as_xlsx(Objects=[["Number", "Date"], [1981.1, 1950], [day], [12, day], [12345678901234567]])
    refusals = import_file(data, book).refusals
    assert ("lost zeros" in refusals[2], "into a date" in refusals[3], 5 in refusals) == (True, True, True)
    assert get_objects(catalogue)["12"].date == "1998-03-04"
    import_file(data, book, trust_numbers=True)
    assert get_objects(catalogue)["1981.1"].date == "1950"


def test_text_that_a_program_wrote_as_a_formula_is_not_lost(empty, tmp_path):
    data, catalogue = empty()
    book = Workbook()
    for row in (["Number", "Title", "Notes"], ["1", "=Snap=", "#N/A"]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    import_file(data, tmp_path / "a.xlsx")
    assert (get_objects(catalogue)["1"].title, get_objects(catalogue)["1"].internal_notes) == (
        "=Snap=",
        "#N/A",
    )


def test_comments_are_not_dropped_in_silence(empty, tmp_path):
    book = Workbook()
    for row in (["Number", "Title"], ["1", "Snap"]):
        book.active.append(row)
    book.active["B2"].comment = Comment("Check this", "")
    book.save(tmp_path / "a.xlsx")
    assert import_file(empty()[0], tmp_path / "a.xlsx").notes == [
        "The workbook holds comments on cells, which are not imported."
    ]


def test_a_file_cut_off_in_its_last_row_loses_only_that_row(empty):
    assert list(import_file(empty()[0], "number,title,notes\n1,Snap,x\n2,Lot").refusals) == [3]


def test_the_sheet_the_header_and_the_encoding_can_be_chosen(empty):
    data, catalogue = empty()
    book = as_xlsx(
        First=[["Number", "Title"], ["1", "A"]], Second=[["Id", "Title"], ["Number", "x"], ["2", "B"]]
    )
    assert "not “Second”" in import_file(data, book).notes[0]
    import_file(data, book, reading=ReadOptions(sheet="second", header_row=2))
    import_file(data, "number,title\n3,Карты\n".encode("cp1251"), reading=ReadOptions(encoding="cp1251"))
    assert [(item.title, item.other_columns) for item in get_objects(catalogue).values()] == [
        ("A", {}),
        ("", {"x": "B"}),
        ("Карты", {}),
    ]


def test_a_cell_under_no_name_is_kept_however_far_down_it_is(empty):
    data, catalogue = empty()
    import_file(
        data,
        as_xlsx(Objects=[["Number", "Title"], *([str(n)] for n in range(600)), ["last", "", "", "Stray"]]),
    )
    assert get_objects(catalogue)["last"].other_columns == {"Column D": "Stray"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\n \n\t\n", "empty"),
        (b"\x89PNG\0\0\0\rIHDR\0\1", "not a spreadsheet"),
        (b"%PDF-1.4\n1 0 obj", "not a spreadsheet"),
        (b"<html><table><tr><td>Number", "a web page"),
        (as_zip({"a.csv": CLEAN}), "a zip"),
        (SAVED["xlsx"][:900], "damaged"),
        (SAVED["xls"][:900], "damaged"),
        (SAVED["gzip"][:-20], "cut short"),
        (as_zip({"xl/workbook.xml": "<"}), "damaged"),
        (b'[{"number": "1"', "cut short"),
        (b'{"number": "1"}', "not a list"),
        (b'// Ours\n[{"number": "1"}]', "text before its"),
        (b'```json\n[{"number": "1"}]\n```', "text before its"),
        (b"colour,weight\nred,1\n", "which column"),
        (b'"number,title\n1,A\n', "quotation mark"),
        (b"number" + b",x" * 1000, "1,000 columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(empty, content, cause):
    with pytest.raises(ExhibitError, match=cause):
        import_file(empty()[0], content)


@pytest.mark.parametrize(
    ("limit", "most", "content"),
    [
        ("MAX_FILE_BYTES", 100, CLEAN),
        ("MAX_FILE_BYTES", 1000, gzip.compress(CLEAN.encode() + b"\n" * 1000)),
        ("MAX_FILE_BYTES", len(SAVED["xlsx"]), SAVED["xlsx"]),
        ("MAX_UNSTREAMED_WORKBOOK_BYTES", 1000, SAVED["ods"]),
        ("MAX_ROWS", 2, CLEAN),
        ("MAX_ROWS", 2, SAVED["xlsx"]),
        ("MAX_ROWS", 2, "[{}, {}, {}]"),
    ],
    ids=lambda value: str(value)[:12] if isinstance(value, str) else "",
)
def test_a_file_past_a_limit_is_refused(empty, monkeypatch, limit, most, content):
    monkeypatch.setattr(limits, limit, most)
    with pytest.raises(ExhibitError, match="the limit of"):
        import_file(empty()[0], content)
