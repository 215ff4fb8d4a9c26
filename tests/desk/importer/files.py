"""Files to import, and a short way to import them."""

import csv
import io
import zipfile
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

    A cell may be a date and the text shown for it.
    """

    def cell(text, place):
        if isinstance(text, tuple):
            value = f'office:value-type="date" office:date-value="{text[0]}"'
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


def as_zip(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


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
