"""Files to import, and a short way to import them."""

import csv
import io
import struct
import zipfile
from datetime import date
from xml.sax.saxutils import escape

from msgspec.structs import replace
from xlsxwriter import Workbook

from exhibit.catalogue import bulk
from exhibit.catalogue.records import MuseumObject
from exhibit.desk.importer import pipeline
from exhibit.desk.jobs import ignore_progress


def as_csv(rows, separator=",", ending="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\r\n").writerows(rows)
    return text.getvalue().replace("\r\n", "\n").replace("\n", ending)


def as_xlsx(**sheets):
    """A cell may be a value and its number format."""
    content = io.BytesIO()
    with Workbook(content, {"strings_to_formulas": False}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    value, shown = cell if isinstance(cell, tuple) else (cell, "General")
                    sheet.write(row, column, value, book.add_format({"num_format": shown}))
    return content.getvalue()


def as_xls(rows):
    import xlwt

    book, content = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Objects")
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            value, shown = cell if isinstance(cell, tuple) else (cell, "General")
            sheet.write(row, column, value, xlwt.easyxf(num_format_str=shown))
    book.save(content)
    return content.getvalue()


def as_ods(rows, heights=None):
    """`heights` says how many rows a merged cell spans, by its row and column.

    A cell may be a date or a number, and the text shown for it.
    """

    def cell(text, place):
        if isinstance(text, tuple):
            kind, name = ("date", "date-value") if isinstance(text[0], date) else ("float", "value")
            value = f'office:value-type="{kind}" office:{name}="{text[0]}"'
            return f"<table:table-cell {value}><text:p>{text[1]}</text:p></table:table-cell>"
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.split("\n"))
        span = f' table:number-rows-spanned="{heights[place]}"' if place in (heights or {}) else ""
        return f'<table:table-cell office:value-type="string"{span}>{lines}</table:table-cell>'

    def row(number, cells):
        return "".join(cell(text, (number, column)) for column, text in enumerate(cells))

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = "".join(f"<table:table-row>{row(*each)}</table:table-row>" for each in enumerate(rows))
    return as_zip(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Objects">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def as_xlsb(cells):
    """`cells` holds texts, and dates' serial numbers, by row and column."""

    def record(kind, body=b""):
        return bytes([kind] if kind < 128 else [kind & 127 | 128, kind >> 7]) + bytes([len(body)]) + body

    def wide(text):
        return struct.pack("<I", len(text)) + text.encode("utf-16-le")

    rows, columns = zip(*cells, strict=True)
    sheet = record(129) + record(148, struct.pack("<4I", 0, max(rows), 0, max(columns))) + record(145)
    for (row, column), value in sorted(cells.items()):
        sheet += record(0, struct.pack("<I21x", row))
        if isinstance(value, str):
            sheet += record(6, struct.pack("<II", column, 0) + wide(value))
        else:
            sheet += record(5, struct.pack("<IId", column, 1, value))
    styles = (
        record(617, struct.pack("<I", 2)) + record(47, bytes(16)) + record(47, struct.pack("<2xH12x", 14))
    )
    listed = record(156, struct.pack("<II", 0, 1) + wide("rId1") + wide("Objects"))
    return as_zip(
        {
            "xl/workbook.bin": record(131) + record(143) + listed + record(144) + record(132),
            "xl/_rels/workbook.bin.rels": '<Relationships><Relationship Id="rId1"'
            ' Target="worksheets/sheet1.bin"/></Relationships>',
            "xl/styles.bin": styles,
            "xl/worksheets/sheet1.bin": sheet + record(146) + record(130),
        }
    )


def as_zip(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


def edit_zip(content, member, old, new):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    return as_zip(members | {member: members[member].replace(old.encode(), new.encode())})


def build_request(data, content, **options):
    if isinstance(content, str | bytes):
        path = data.root.parent / "file"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        content = path
    return pipeline.Request(path=str(content), file_name=content.name, **options)


def import_file(data, content, **options):
    """Import the good rows of a text, bytes or path. The importer comes back with the import's `id`."""
    with pipeline.plan_import(data, build_request(data, content, **options), ignore_progress) as importer:
        importer.id = importer.save("An import", skip_bad_rows=True)
    importer.refusals = importer.plan.refusals
    return importer


def get_objects(catalogue):
    """By number, and without what differs from one catalogue to another."""
    found = (catalogue.get(MuseumObject, each) for each in bulk.list_object_ids(catalogue))
    return {item.number: replace(item, id=0, modified="") for item in found}
