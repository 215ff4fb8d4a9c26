"""A field or a kind of record is declared once, and the rest follows."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from exhibit.catalogue import derived_schema
from exhibit.catalogue.records import KINDS, find_field
from exhibit.catalogue.records.fields import list_fields

HERE = Path(__file__).parent
ROOT = HERE.parents[1]

NEW_OBJECT_FIELDS = """
    mock_colour: Annotated[
        Line, Field(section="making", public=True, translatable=True, import_names="carton colour")
    ] = ""
    mock_inks: Annotated[
        Lines, Field(item_label="Mock ink", section="printed", public=True, translatable=True)
    ] = ()
    mock_count: Annotated[Year | None, Field(label="Cards in the pack", section="game", public=True)] = None
    mock_value: Annotated[Line, Field(section="private")] = ""
"""
NEW_PART_FIELD = """
    mock_mark: Annotated[Line, Field(section="main", public=True)] = ""
    mock_value: Annotated[Line, Field(section="private")] = ""
"""
NEW_KIND = """

class Mock(Record, frozen=True, kw_only=True):
    table = "mocks"
    noun = "mock"
    owner = Owner(MuseumObject, "object_id")
    slug_source = "title"

    object_id: Id
    slug: Slug = ""
    title: Annotated[Line, Field(public=True, translatable=True)] = ""
"""
NEW_MIGRATION = """

@migrations()
def add_mocks(db):
    for table, column in (("objects", "mock_colour"), ("objects", "mock_value"), ("parts", "mock_mark")):
        db.execute(f"ALTER TABLE {table} ADD COLUMN {column} TEXT NOT NULL DEFAULT ''")
    db.execute("ALTER TABLE objects ADD COLUMN mock_inks TEXT NOT NULL DEFAULT '[]'")
    db.execute("ALTER TABLE parts ADD COLUMN mock_value TEXT NOT NULL DEFAULT ''")
    db.execute("ALTER TABLE objects ADD COLUMN mock_count INTEGER")
    db.execute("CREATE TABLE mocks (id INTEGER PRIMARY KEY, modified, deleted, object_id, slug, title)")
"""


def test_a_declaration_and_a_migration_are_all_that_a_field_or_kind_needs(data, tmp_path):
    package = shutil.copytree(ROOT / "exhibit", tmp_path / "project/exhibit")
    for name in ("catalogue", "scans", "templates"):
        shutil.copytree(ROOT / name, package.with_name(name))
    for path, text in {
        "records/objects.py": NEW_OBJECT_FIELDS,
        "records/parts.py": NEW_PART_FIELD + NEW_KIND,
        "migrations/__init__.py": NEW_MIGRATION,
    }.items():
        with (package / "catalogue" / path).open("a", encoding="utf-8") as file:
            file.write(text)
    search_path = f"pythonpath='{package.parent.as_posix()}' '{ROOT.as_posix()}'"
    command = [sys.executable, "-m", "pytest", "-o", search_path, HERE / "with_added_declarations.py"]
    environment = os.environ | {"OLD_DATA": str(data.root), "PYTEST_DEBUG_TEMPROOT": str(tmp_path)}
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_a_view_that_differs_from_the_declarations_is_rebuilt_with_its_index(catalogue):
    """As when a field that was public has been made private."""
    find = "SELECT count(*) FROM detail_words WHERE detail_words MATCH ?"
    with catalogue.db.conn:
        catalogue.db.execute("DROP VIEW detail_texts")
        catalogue.db.execute("CREATE VIEW detail_texts (id, text) AS SELECT id, lender FROM objects")
        catalogue.db.execute("UPDATE detail_words SET text = 'zzyzx'")
    assert not derived_schema.is_current(catalogue.db)
    catalogue.migrate()
    assert derived_schema.is_current(catalogue.db)
    assert [catalogue.db.execute(find, [word]).fetchone() for word in ("zzyzx", "Faulkner")] == [(0,), (1,)]


def test_an_upgrade_that_changes_no_declaration_leaves_harvesters_alone(catalogue):
    with catalogue.db.conn:
        catalogue.db.execute("UPDATE harvest SET changed = 'long ago'")
    catalogue.migrate()
    assert catalogue.db.execute("SELECT DISTINCT changed FROM harvest").fetchall() == [("long ago",)]


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_each_declared_field_has_a_column_and_one_label(catalogue, kind):
    fields = list_fields(kind)
    assert {field.name for field in fields} <= catalogue.db.table(kind.table).columns_dict.keys()
    assert [field.label for field in fields] == [find_field(field.name).label for field in fields]
    assert {field.refers_to for field in fields} <= {"", *KINDS}


def test_an_objects_form_puts_just_the_private_fields_under_private():
    for field in list_fields(KINDS["objects"]):
        assert not field.section or field.public == (field.section != "private"), field.name
