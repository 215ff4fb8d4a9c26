"""An export in a registrar's hands, and a colleague at the desk meanwhile."""

import csv
import json

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook

from exhibit.catalogue import bulk
from exhibit.catalogue.records import MuseumObject
from exhibit.desk.exporter import export_files
from exhibit.desk.importer import pipeline
from exhibit.desk.jobs import ignore_progress
from tests.desk.importer.files import as_csv, as_xlsx, build_request, import_file

STOCK = """number,title,date,materials,maker,shelf
A.1,Snap,1890,Card; Ink,Jaques,4
A.2,Ludo,1900,Wood,,5
A.3,Whist,,,,
"""

every_format = pytest.mark.parametrize("form", export_files.FORMATS)


class Sheet:
    """`rows` may be edited freely, and `sheet["A.1"]` is the first with that number or key."""

    def __init__(self, data, catalogue, form="csv", pack=None):
        self._data, self._form, self._pack_id = data, form, pack and pack.id
        self.path = data.root.parent / f"export.{form}"
        if pack:
            export_files.export_cards(catalogue, pack, self.path)
        else:
            export_files.export_objects(
                catalogue, bulk.list_object_ids(catalogue), self.path, ignore_progress
            )
        if form == "json":
            self.rows = json.loads(self.path.read_bytes())
        elif form == "csv":
            with self.path.open(encoding="utf-8-sig", newline="") as file:
                self.rows = list(csv.DictReader(file))
        else:
            names, *rows = load_workbook(self.path).active.values
            self.rows = [dict(zip(names, row, strict=True)) for row in rows]

    def __getitem__(self, name):
        return next(row for row in self.rows if name in (row.get("number"), row.get("key")))

    def drop(self, *columns):
        self.rows = [{name: row[name] for name in row if name not in columns} for row in self.rows]

    def save(self):
        names = list(dict.fromkeys(name for row in self.rows for name in row))
        table = [names, *([row.get(name) for name in names] for row in self.rows)]
        if self._form == "xlsx":
            self.path.write_bytes(as_xlsx(Records=table))
        else:
            self.path.write_bytes((json.dumps(self.rows) if self._form == "json" else as_csv(table)).encode())
        return self.path

    def send(self, **options):
        self.save()
        return self.send_again(**options)

    def send_again(self, **options):
        return import_file(self._data, self.path, pack_id=self._pack_id, **options)

    def clashes(self, **options):
        request = build_request(self._data, self.save(), pack_id=self._pack_id, **options)
        with pipeline.plan_import(self._data, request, ignore_progress) as importer:
            return [clash for entry in importer.plan.iter_entries() for clash in entry.clashes]


def edit_at_desk(catalogue, which, kind=MuseumObject, /, **values):
    """Bea edits the object with this number, or the part with this slug."""
    [record] = catalogue.find(kind, **{"number" if kind is MuseumObject else "slug": which})
    with catalogue.edit("Bea") as edit:
        return edit.save(replace(record, **values))
