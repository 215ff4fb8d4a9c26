import io
from datetime import date

import pytest
from xlsxwriter import Workbook

from exhibit.catalogue.records import Part
from exhibit.desk.importer import cells, mappings, markup, number_formats
from tests.desk.importer.files import as_ods, as_xls, as_xlsb, as_xlsx, edit_zip, get_objects, import_file

HTML = (
    "Number,Title,Maker,Subjects,Description\n"
    "H.1,Snap &amp; Grab,Harlow &amp; Sons,Caf&eacute;s; Toys; A&#59;B,<p>A pack of <i>forty</i> cards.</p>\n"
)


def find_note(importer, *words):
    return [note for note in importer.notes if all(word in note for word in words)]


def test_entities_are_decoded_and_tags_are_removed_only_by_choice(empty):
    data, catalogue = empty()
    assert find_note(import_file(data, HTML), "Row 2", "“Description” has HTML tags", "unless")
    item = get_objects(catalogue)["H.1"]
    assert (item.title, [maker.name for maker in item.makers]) == ("Snap & Grab", ["Harlow & Sons"])
    assert (item.subjects, item.description[:3]) == (("Cafés", "Toys", "A;B"), "<p>")
    import_file(data, HTML, remove_tags=True)
    assert get_objects(catalogue)["H.1"].description == "A pack of forty cards."


def test_an_entity_in_other_capitals_splits_no_name(empty):
    data, catalogue = empty()
    makers = (
        "Harlow &Amp; Sons; CAF&EACUTE; &AMP;AMP; CO; O&Apos;Neill&Nbsp;Ltd; A &#38;amp; B; Arts&Trade; Z"
    )
    import_file(data, f"number,maker\n1,{makers}\n")
    names = [maker.name for maker in get_objects(catalogue)["1"].makers]
    assert names == ["Harlow & Sons", "CAFÉ & CO", "O'Neill\xa0Ltd", "A & B", "Arts&Trade", "Z"]


def test_an_exports_text_is_left_as_it_is(empty):
    data, catalogue = empty()
    header = "number,number_is_temporary,title,makers,subjects\n"
    import_file(data, f"{header}1,no,A &amp; B,H &amp | Sons,Caf&eacute | s\n")
    assert get_objects(catalogue)["1"].title == "A &amp; B"
    assert import_file(data, f"{header}1,no,A &amp; B,H &amp; Sons,Caf&eacute; s\n").id is None


def test_only_real_markup_is_touched():
    for text, decoded in {"&amp;amp; &#233;&#xE9;": "& éé", "R&D; ?a&copy=1": "R&D; ?a&copy=1"}.items():
        assert markup.decode_entities(text) == decoded
    assert cells.split_list("H &amp; Sons; R&amp;D; R&D;\nB (a; b)") == [
        "H &amp; Sons",
        "R&amp;D",
        "R&D",
        "B (a; b)",
    ]
    for text, plain in {
        "<P class='a'>One<br/>two</P> <p>Three</p>": "One\ntwo\n\nThree",
        '<a href="http://a.org">See</a>': "See (http://a.org)",
        "<illegible> a <b and c> d": "<illegible> a <b and c> d",
    }.items():
        assert markup.remove_tags(text) == plain


def test_number_formats_are_applied():
    dates = {'"c. "yyyy': "c. 1925", "[$-409]mmm\\-yy;@": "Mar-1925", "mm/yyyy": "03/1925", "d/m/yy": None}
    assert {each: number_formats.format_date(date(1925, 3, 1), each) for each in dates} == dates
    numbers = {'0.00" cm"': "0.50 cm", "0%": "50%", '"£"0': "£0.5", "#,##0.00": None, "0.00E+00": None}
    assert {each: number_formats.format_number(0.5, each) for each in numbers} == numbers


@pytest.mark.parametrize("save", [as_xls, lambda rows: as_xlsx(Objects=rows)], ids=["xls", "xlsx"])
def test_a_workbook_is_read_as_shown_and_doubtful_dates_are_pointed_out(empty, save):
    data, catalogue = empty()
    rows = [
        ["Number", "Date", "Players"],
        ["X.1", (date(1925, 1, 1), "yyyy")],
        ["X.2", (date(1925, 3, 1), "mmmm yyyy")],
        ["X.3", (1932, "dd/mm/yyyy")],
        ["X.4", "", (date(2024, 4, 2), "d-mmm")],
        ["X.5", (date(1925, 3, 1), "dd/mm/yyyy")],
    ]
    importer = import_file(data, save(rows))
    read = [item.date or item.players for item in get_objects(catalogue).values()]
    assert read == ["1925", "March 1925", "1905-04-15", "2-Apr", "1925-03-01"]
    assert find_note(importer, "Row 4:", "shows 1932")
    assert find_note(importer, "Row 5:", "“Players”", "into a date")
    assert not find_note(importer, "Row 2") + find_note(importer, "Row 3") + find_note(importer, "Row 6")


def test_ods_dates_are_read_as_shown_and_an_xlsb_day_is_doubted(empty):
    data, catalogue = empty()
    day = date(1925, 3, 1)
    read = {"1925": "1925", "März 1925": "März 1925", "Mar-25": "Mar-1925", "1 March 25": "1925-03-01"}
    rows = [["Number", "Date"], *([f"X.{index}", (day, shown)] for index, shown in enumerate(read))]
    importer = import_file(data, as_ods(rows))
    assert [item.date for item in get_objects(catalogue).values()] == list(read.values())
    assert [note[:6] for note in find_note(importer, "spreadsheet")] == ["Row 4:"]
    book = as_xlsb({(0, 0): "Number", (0, 1): "Date", (1, 0): "X.9", (1, 1): 9192})
    assert find_note(import_file(data, book), "may not show", "1925-03-01")


# A number, its format, what a spreadsheet shows, and what is read if that differs.
SHOWN_NUMBERS = [
    (3.5, "# ?/?", "3 1/2"),
    (0.75, "# ?/?", "3/4"),
    (8.3125, '# ??/??" in"', "8 5/16 in"),
    (2.5, "#\\ ?/8", "2 4/8"),
    (1.25, "?/?", "5/4"),
    (1 / 3, "# ?/?", "1/3"),
    (4, "# ?/?", "4"),
    (0.3, "# ?/?", "2/7", "0.3"),
    (12, "0000", "0012"),
    (1981.1, "0.00", "1981,10", "1981.10"),
    (12, '0" cm"', "12 cm"),
    (0.07, "0%", "7%"),
    (1950, "#,##0", "1,950", "1950"),
    (2.25, "0", "2", "2.25"),
]


@pytest.mark.parametrize("form", ["xls", "xlsx", "ods"])
def test_numbers_and_fractions_are_read_as_shown_unless_that_loses_digits(empty, form):
    data, catalogue = empty()
    cells = [(each[0], each[2 if form == "ods" else 1]) for each in SHOWN_NUMBERS]
    rows = [["Number", "Size"], *([f"X.{index}", cell] for index, cell in enumerate(cells))]
    import_file(data, {"xls": as_xls, "ods": as_ods, "xlsx": lambda rows: as_xlsx(Objects=rows)}[form](rows))
    assert [item.dimensions for item in get_objects(catalogue).values()] == [
        each[-1] for each in SHOWN_NUMBERS
    ]


def test_an_error_in_ods_is_not_read_as_a_blank(empty):
    data, catalogue = empty()
    error = (
        'office:value-type="string" office:string-value="" calcext:value-type="error"'
        ' xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    )
    book = as_ods([["Number", "Size"], ["X.1", (0, "#DIV/0!")]])
    import_file(data, edit_zip(book, "content.xml", 'office:value-type="float" office:value="0"', error))
    assert get_objects(catalogue)["X.1"].dimensions == "#DIV/0!"


def test_a_link_is_pointed_out_unless_its_text_is_its_address(empty):
    data, _ = empty()
    url = "https://example.org/noc?a=1&b=2"
    for text, is_noted in (("No copyright", True), (url, False)):
        content = io.BytesIO()
        with Workbook(content) as book:
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, ["Number", "Rights"])
            sheet.write(1, 0, "X.1")
            sheet.write_url(1, 1, url, string=text)
        assert bool(find_note(import_file(data, content.getvalue()), "link", url)) == is_noted


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("Snap,A.1,9133,,", "“9133” would be 1925-01-01"),
        ("Snap,A.1,,02-Apr,", "“Players” seems to have been turned into a date"),
        ("Snap,A.1,,,04/02/2024", "“Height” seems to have been turned into a date"),
        ("Subtotal,,,,40", "seems to be a total"),
        ("Total,25,,,", "seems to be a total"),
        (",Total: 25 objects,,,", "a heading or a total"),
        (",-,yyyy,,cm", "units or notes"),
        ("As printed,Must be unique,,,", "units or notes"),
        (",1,,,(cm)", "units or notes"),
        ("Total War,SUM 12,1925,2-4,12000", ""),
    ],
)
def test_doubtful_cells_and_rows_are_pointed_out_or_refused(empty, rows, said):
    importer = import_file(empty()[0], f"Title,Number,Date,Players,Height\n{rows}\nLudo,A.2,1930,2,3\n")
    message = " ".join([*importer.notes, *importer.refusals.values()])
    assert said in message
    assert bool(said) == bool(message)


@pytest.mark.parametrize(
    "header",
    [
        "id,main_reference_number,title,artist_title,DateBegin,DateEnd",
        "priref,object_number,title,creator.name,production.date.start,production.date.end",
        "Acquisition/Person,ObjectIdentity/Number,Identification/Title,Production/Person/PersonIdentity,"
        "Production/Date/DateBegin,Production/Date/DateEnd",
    ],
)
def test_other_systems_columns_are_recognized_and_private_ones_stay_private(empty, header):
    data, catalogue = empty()
    private = "Constituents,DisplayName,BeginDate,acquisition.source,CuratorialRemarks,Attribution"
    importer = import_file(data, f"{header},{private}\n501,1931.204,Tin robot,Marsh Works,1950,1959,,,,,,\n")
    item = get_objects(catalogue)["1931.204"]
    assert (item.title, item.makers[0].name) == ("Tin robot", "Marsh Works")
    assert (item.earliest_year, item.latest_year) == (1950, 1959)
    assert {importer.mapping[name] for name in private.split(",")} == {"other"}


def test_a_position_may_end_in_point_zero(empty):
    data, catalogue = empty()
    assert import_file(data, "number\nA.1\nA.2\nA.2\n").new_drafts == 1
    importer = import_file(data, "title,position\nMr Oak,1.0\nMrs Oak,2.0\nMiss Oak,2.5\n", pack_id=1)
    assert [part.position for part in catalogue.find(Part, object_id=1)] == [1, 2]
    assert (list(importer.refusals), importer.new_drafts) == ([4], 0)


def test_a_corrected_mapping_is_remembered_for_the_same_columns(empty):
    data, catalogue = empty()
    import_file(data, "Kenn,Title,Was\nA.1,x,Snap\n", chosen={"Kenn": "number"})
    import_file(data, "Kenn,Title,Was\nA.1,x,Snap\n", chosen={"Was": "title"})
    assert find_note(import_file(data, "Was,Kenn,Title\nLudo,A.2,x\n"), "Corrected for file")
    assert [item.title for item in get_objects(catalogue).values()] == ["Snap", "Ludo"]
    assert import_file(data, "Number,Title,Was\nA.3,x,y\n").mapping["Was"] == "other"
    assert list(mappings.list_saved(catalogue, for_cards=False)) == ["Corrected for file"]
