import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from exhibit.catalogue import imports, search, settings, users
from exhibit.catalogue.authorities import lookup
from exhibit.catalogue.records import Authority, MuseumObject, Record
from exhibit.catalogue.rows import to_plain_values
from exhibit.catalogue.settings import Museum
from exhibit.catalogue.store import Catalogue
from exhibit.desk.auth import passwords
from exhibit.errors import ExhibitError
from tests.curator_client import PASSWORD

# One dump for each released format, with every field of every kind of record filled in.
RELEASED = sorted(Path(__file__).with_name("released").glob("format-*.sql"))


def schema(catalogue):
    return sorted(catalogue.db.execute("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL"))


@pytest.fixture(params=RELEASED, ids=lambda dump: dump.stem)
def upgraded(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(request.param.read_text(encoding="utf-8"))
    with closing(Catalogue(tmp_path / "old.db")) as catalogue:
        catalogue.migrate()
        yield catalogue


def test_a_released_catalogue_upgrades_to_the_schema_of_a_new_one(upgraded, catalogue):
    assert schema(upgraded) == schema(catalogue)


def test_a_released_catalogue_opens_whole(upgraded):
    for kind in Record.__subclasses__():
        records = upgraded.find(kind)
        if issubclass(kind, Authority):  # one that only repeats an object's text has no revision
            records = [record for record in records if upgraded.history(record)]
        assert len(records) == upgraded.db.table("revisions").count_where("record_table = ?", [kind.table])
        for record in records:
            as_saved = upgraded.history(record)[0].after
            assert {name: to_plain_values(record)[name] for name in as_saved} == as_saved
    assert [hit.item.title for hit in search.find_public_objects(upgraded.db, "unique").hits] == [
        "Ünique title"
    ]


def test_an_upgrade_gives_each_maker_and_term_a_record(upgraded):
    item = upgraded.get(MuseumObject, 1)
    assert {
        ("maker", item.makers[0].name),
        ("object_name", item.object_name),
        ("material", item.materials[0]),
        ("technique", item.technique),
        ("place", item.place),
        ("subject", item.subjects[0]),
    } <= lookup.find_for_objects(upgraded, [item]).keys()


@pytest.mark.parametrize("upgraded", RELEASED[1:], ids=lambda dump: dump.stem, indirect=True)
def test_a_released_catalogue_keeps_its_people_and_settings(upgraded):
    assert passwords.verify_password(users.find_by_name(upgraded, "Head Curator"), PASSWORD)
    assert settings.read(upgraded, Museum).public_columns == ("column",)
    assert imports.list_column_names(upgraded) == ["column"]


def test_a_catalogue_from_a_newer_version_is_refused_untouched(catalogue):
    catalogue.db.table("_sqlite_migrations").insert({"migration_set": "catalogue", "name": "from_the_future"})
    before = list(catalogue.db.iterdump())
    with pytest.raises(ExhibitError, match="newer version"):
        catalogue.migrate()
    assert list(catalogue.db.iterdump()) == before
